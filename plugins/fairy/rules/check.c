/* Check, mate and stalemate, and what some games add to them. */
#include "rules/families.h"
#include "teach/lists.h"

/* In hundredths of a pawn: what the checks before the winning one share. */
#define CHECKS_GAIN 600

static const Key keys[] = {
  { KEY ("checking", KEY_BOOL, 0, checking) },
  { KEY ("checkCounting", KEY_BOOL, 0, check_counting) },
  { KEY ("flyingGeneral", KEY_BOOL, 0, flying_general) },
  { KEY ("bikjangRule", KEY_BOOL, 0, bikjang_rule) },
  { KEY ("makpongRule", KEY_BOOL, 0, makpong_rule) },
  { KEY ("shatarMateRule", KEY_BOOL, 0, shatar_mate_rule) },
  { KEY ("checkmateValue", KEY_CHOICE, 0, checkmate_value), .choices = value_choices },
  { KEY ("stalemateValue", KEY_CHOICE, 0, stalemate_value), .choices = value_choices },
  { KEY ("stalematePieceCount", KEY_BOOL, 0, stalemate_piece_count) },
  { NULL },
};

/* Whether SIDE's King, on CELL, would see the other along a rank or a file. */
bool
check_kings_face (const Game *game, const Position *position, int cell, int side)
{
  const int other = position->kings[!side];
  int step;

  if (other == MG_NONE || (file_of (cell) != file_of (other) && rank_of (cell) != rank_of (other)))
    return false;
  step = (file_of (cell) == file_of (other) ? SPAN : 1) * (other > cell ? 1 : -1);
  for (int at = cell + step; at != other && cell != other; at += step)
    if (position->board[at] != EMPTY && at != position->kings[side])
      return false;
  return true;
}

static Set
find_checkers (const Game *game, const Position *position)
{
  const int side = position->head.side;

  return find_attackers (game, position, position->kings[side], !side, position->occupied);
}

Bar
check_king_rules (const Game *game, const Position *position, const Position *next,
                  const Move *move)
{
  const int side = position->head.side;

  if ((game->rules.flying_general || (position->marks & MARK_BIKJANG) != 0)
      && check_kings_face (game, next, next->kings[side], side))
    return BAR_KINGS_FACE;
  if (game->rules.makpong_rule && (position->marks & MARK_KING_ATTACKED) != 0
      && move->kind == game->king
      && !sets_equal (find_checkers (game, position), set_of (move->to)))
    return BAR_KING_MAY_NOT_FLEE;
  return BAR_NONE;
}

void
check_set_left (Position *position, int side, int count)
{
  position->head.hash ^= kit_key (KEYS_CHECKS + (uint64_t) (2 * position->checks_left[side] + side))
                         ^ kit_key (KEYS_CHECKS + (uint64_t) (2 * count + side));
  position->checks_left[side] = (uint8_t) count;
}

static bool
is_checked_by (const Game *game, const Position *position, Types types)
{
  return sets_meet (find_checkers (game, position),
                    position_find (position, !position->head.side, game_get_kinds (game, types)));
}

Bar
check_note (const Game *game, const Position *position, Position *next, const Move *move)
{
  const Description *rules = &game->rules;
  const int side = next->head.side;
  const bool checks = (next->marks & MARK_KING_ATTACKED) != 0;

  if (rules->bikjang_rule && next->kings[side] != MG_NONE
      && check_kings_face (game, next, next->kings[side], side))
    next->marks |= MARK_BIKJANG;
  if (rules->shatar_mate_rule)
    next->in_shak[side] =
      checks
      && (next->in_shak[side]
          || is_checked_by (game, next,
                            types_of (SLOT_KNIGHT) | types_of (SLOT_ROOK) | types_of (SLOT_BERS)));
  if (!checks)
    return BAR_NONE;
  if (!rules->checking)
    return BAR_GIVES_CHECK;
  if (rules->sittuyin_promotion && move->action == ACTION_PROMOTE)
    return BAR_PROMOTION_GIVES_CHECK;
  if (rules->check_counting && next->checks_left[!side] > 0)
    check_set_left (next, !side, next->checks_left[!side] - 1);
  return move->action == ACTION_DROP ? drops_check (game, next, move) : BAR_NONE;
}

static bool
checks_directly (const Game *game, const Position *position, int from, int to)
{
  const int side = position->head.side, king = position->kings[!side];
  Set occupied = position->occupied;

  if (king == MG_NONE || !set_has (&game->sides[side].suspects[king], to))
    return false;
  set_remove (&occupied, from);
  for (uint32_t at = game->sides[side].first_way[king][to]; at != 0; at = game->ways[at].next)
    {
      const Way *way = &game->ways[at];

      if (!way->needs_walk && kinds_have (way->takers, kind_of (position->board[from]))
          && way_is_open (way, &occupied))
        return true;
    }
  return false;
}

/* It may overlook a check but never invents one, so a line of such moves ends with the count. */
int
check_get_gain (const Game *game, const Position *position, uint32_t code)
{
  const int left = position->checks_left[position->head.side];

  if (!game->rules.check_counting || left == 0 || game->has_additions
      || code_action (code) != ACTION_PLAIN
      || !checks_directly (game, position, code_from (code), code_to (code)))
    return 0;
  return left == 1 ? WINNING_GAIN : CHECKS_GAIN / left;
}

/* A check ends when its piece is taken, a cell on its way is filled, or its screen leaves. */
Set
check_find_remedies (const Game *game, const Position *position, Set *screens)
{
  const int side = position->head.side, king = position->kings[side];
  Set remedies = SET_ALL;

  *screens = SET_NONE;
  FOR_EACH_CELL (from, find_checkers (game, position))
    for (uint32_t at = game->sides[!side].first_way[king][from]; at != 0; at = game->ways[at].next)
      {
        const Way *way = &game->ways[at];

        if (way->needs_walk || !kinds_have (way->takers, kind_of (position->board[from]))
            || !way_is_open (way, &position->occupied))
          continue;
        remedies = set_and (remedies, set_or (way->clear, set_of (from)));
        if (way->screen != MG_NONE)
          set_add (screens, way->screen);
      }
  return remedies;
}

/* In shatar a Knight may not give the mate, and a mate with no shak before it is a draw. */
static uint8_t
judge_mate (const Game *game, const Position *position)
{
  const int side = position->head.side;

  if (game->rules.shatar_mate_rule && (position->marks & MARK_KING_ATTACKED) != 0)
    {
      if (!is_checked_by (game, position,
                          description_get_types (&game->rules) & ~types_of (SLOT_KNIGHT)))
        return result_for (side, VALUE_WIN);
      if (!position->in_shak[side]
          && !is_checked_by (game, position,
                             types_of (SLOT_KNIGHT) | types_of (SLOT_ROOK) | types_of (SLOT_BERS)))
        return MG_RESULT_DRAW;
    }
  return result_for (side, game->rules.checkmate_value);
}

uint8_t
check_judge_stuck (const Game *game, const Position *position)
{
  const int side = position->head.side, lead = position->totals[side] - position->totals[!side];
  uint8_t result = result_for (side, game->rules.stalemate_value);

  if ((position->head.flags & MG_POSITION_IN_CHECK) != 0)
    return judge_mate (game, position);
  if (game->rules.stalemate_piece_count)
    result = lead == 0 ? MG_RESULT_DRAW
                       : result_for (lead < 0 ? side : !side, game->rules.stalemate_value);
  return result == MG_RESULT_DRAW ? counting_settle (game, position) : result;
}

static bool
prepare (Game *game, MgFault *fault)
{
  const Description *rules = &game->rules;
  const char *undecided = MG_TEXT ("A game in which a side cannot move needs a result.");

  if (rules->checkmate_value == VALUE_NONE)
    return refuse (fault, "checkmateValue", undecided, NULL);
  if (rules->stalemate_value == VALUE_NONE)
    return refuse (fault, "stalemateValue", undecided, NULL);
  if (rules->check_counting && !rules->checking)
    return refuse_together (fault, "checkCounting", "checking = false");
  game->has_king_rules =
    rules->flying_general || rules->bikjang_rule || rules->makpong_rule || rules->shatar_mate_rule;
  game->has_goals |= rules->check_counting || rules->bikjang_rule;
  return true;
}

static void
describe_mate (const Game *game, MgArgument royal, Page *page)
{
  const Description *rules = &game->rules;

  page_start (page, TOPIC_GOAL);
  if (!rules->checking)
    {
      /* Translators: %1$s is the name of the royal piece, such as King. */
      SAY (page, MG_TEXT ("No move may give check, nor leave your own %1$s attacked."), royal);
      return;
    }
  SAY (page,
       /* Translators: %1$s is the name of the royal piece, such as King or General. */
       by_value (rules->checkmate_value, MG_TEXT ("You win if your own %1$s is checkmated."),
                 MG_TEXT ("Checkmate the enemy %1$s: attack it so that no move can save it."),
                 MG_TEXT ("Checkmating the %1$s only draws the game.")),
       royal);
  SAY (page, MG_TEXT ("You may never leave your own %1$s attacked."), royal);
  if (rules->shatar_mate_rule)
    SAY (
      page,
      MG_TEXT (
        "Mate by a Knight alone loses. Mate wins only if its unbroken series of checks includes one by a Rook, a Knight or a piece that moves as Rook and King. Any other mate draws."));
}

static void
describe_counting (const Game *game, Page *page)
{
  const bool is_even = game->start_checks[MG_WHITE] == game->start_checks[MG_BLACK];

  page_start (page, TOPIC_GOAL);
  for (int side = MG_WHITE; side <= (is_even ? MG_WHITE : MG_BLACK) && game->rules.check_counting;
       side++)
    {
      if (!is_even)
        SAY (page, MG_TEXT ("For %1$s:"), name_of_side (game, side));
      SAY_COUNT (
        page,
        MG_PLURAL ("You also win by giving %1$s check.", "You also win by giving %1$s checks."),
        game->start_checks[side]);
    }
}

static void
describe_kings (const Game *game, MgArgument royal, Page *page)
{
  page_start (page, TOPIC_MOVING);
  if (game->rules.flying_general)
    SAY (page, MG_TEXT ("Your %1$s may not face the enemy’s with nothing between them."), royal);
  if (game->rules.makpong_rule)
    SAY (page, MG_TEXT ("In check, your %1$s may move only to capture the attacker."), royal);
  page_start (page, TOPIC_DRAWS);
  if (game->rules.bikjang_rule)
    SAY (
      page,
      /* Translators: the rule of bikjang in janggi. %1$s is the name of the royal piece. */
      MG_TEXT (
        "If your %1$s faces the enemy’s with nothing between them, you must end that, or else pass and so draw the game."),
      royal);
}

static void
describe_stalemate (const Game *game, Page *page)
{
  const Description *rules = &game->rules;
  const bool has_check = game->king != MG_NONE || rules->extinction_pseudo_royal;

  page_start (page, rules->stalemate_value == VALUE_DRAW ? TOPIC_DRAWS : TOPIC_LESSER_GOAL);
  if (rules->stalemate_piece_count && rules->stalemate_value != VALUE_DRAW)
    SAY (page,
         rules->stalemate_value == VALUE_WIN
           ? MG_TEXT (
             "When a player has no move, the side with fewer pieces wins. Equal numbers draw.")
           : MG_TEXT (
             "When a player has no move, the side with more pieces wins. Equal numbers draw."));
  else if (has_check)
    SAY (page,
         by_value (
           rules->stalemate_value,
           MG_TEXT ("A player who has no legal move and is not in check wins."),
           MG_TEXT ("A player who has no legal move loses, even when not in check."),
           MG_TEXT ("Stalemate, when a player has no legal move and is not in check, is a draw.")));
  else
    SAY (page, by_value (rules->stalemate_value, MG_TEXT ("A player who has no move wins."),
                         MG_TEXT ("A player who has no move loses."),
                         MG_TEXT ("If a player has no move, the game is drawn.")));
}

static void
describe (const Game *game, Page *page)
{
  if (game->king != MG_NONE)
    {
      describe_mate (game, name_of_kind (game, game->king), page);
      describe_counting (game, page);
      describe_kings (game, name_of_kind (game, game->king), page);
      say_of_pieces (page, types_of (SLOT_KING), MG_TEXT ("It may never move into check."));
    }
  describe_stalemate (game, page);
}

const Family check_family = { keys, prepare, describe };
