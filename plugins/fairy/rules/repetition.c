/* Repeated positions, and who is to blame for them. */
#include "rules/families.h"
#include "rules/outcome.h"
#include "teach/lists.h"

/* A piece's arrival, and then four moves to and fro. */
#define LOSING_SHUFFLE 5

static const char *const chasing_choices[] = { "none", "axf", NULL };

static const Key keys[] = {
  { KEY ("nFoldRule", KEY_NUMBER, 0, n_fold_rule), 0, 100 },
  { KEY ("nFoldValue", KEY_CHOICE, 0, n_fold_value), .choices = value_choices },
  { KEY ("nFoldValueAbsolute", KEY_BOOL, 0, n_fold_value_absolute) },
  { KEY ("perpetualCheckIllegal", KEY_BOOL, 0, perpetual_check_illegal) },
  { KEY ("moveRepetitionIllegal", KEY_BOOL, 0, move_repetition_illegal) },
  { KEY ("chasingRule", KEY_CHOICE, 0, chasing_rule), .choices = chasing_choices },
  { NULL },
};

/* A piece that is kept away from the enemy King may go to and fro for ever. */
static bool
can_reach_enemy (const Game *game, int side, int kind)
{
  const Set own = game->rules.types[game->kinds[kind].slot].region[side];
  const Set theirs = game->rules.types[SLOT_KING].region[!side];

  return set_is_empty (own) || set_is_empty (theirs) || sets_meet (own, theirs);
}

void
repetition_note (const Game *game, const Position *position, Position *next, const Move *move)
{
  const int side = position->head.side;
  Shuffle *shuffle = &next->shuffles[side];
  const bool goes_on = shuffle->length > 0 && move->from == shuffle->to;

  if (next->head.clock == 0)
    next->shuffles[!side].length = 0;
  if (move->action == ACTION_PASS && shuffle->length == LOSING_SHUFFLE - 1)
    return;
  if (move->action != ACTION_PLAIN || next->head.clock == 0
      || (position->marks & MARK_KING_ATTACKED) != 0 || !can_reach_enemy (game, side, move->kind))
    shuffle->length = 0;
  else if (goes_on && move->to == shuffle->from && shuffle->length > 1)
    shuffle->length += shuffle->length < LOSING_SHUFFLE;
  else
    shuffle->length = goes_on ? 2 : 1;
  shuffle->from = (uint8_t) move->from;
  shuffle->to = (uint8_t) move->to;
}

bool
repetition_is_shuffling (const Game *game, const Position *position)
{
  return position->shuffles[!position->head.side].length == LOSING_SHUFFLE
         && position->head.clock > 0;
}

uint8_t
repetition_get_result (const Game *game, const Position *position)
{
  const uint8_t result = result_for (
    game->rules.n_fold_value_absolute ? MG_WHITE : position->head.side, game->rules.n_fold_value);

  return result == MG_RESULT_DRAW ? counting_settle (game, position) : result;
}

static bool
always_checks (const Game *game, const MgCycle *cycle, int side)
{
  for (uint32_t i = 0; i < cycle->length; i++)
    if (cycle->positions[i]->side == side
        && (position_of (cycle->positions[i + 1])->marks & MARK_KING_ATTACKED) == 0)
      return false;
  return game->rules.perpetual_check_illegal;
}

/* Whether every move of SIDE chases one and the same piece. */
static bool
always_chases (const Game *game, const MgCycle *cycle, int side)
{
  Set hunted = game->rules.chasing_rule != CHASING_NONE ? SET_ALL : SET_NONE;

  for (uint32_t i = 0; i < cycle->length && !set_is_empty (hunted); i++)
    {
      const Position *position = position_of (cycle->positions[i]);
      const Move move = move_decode (game, position, cycle->moves[i]);

      if (position->head.side == side)
        hunted = set_and (
          hunted, chase_find (game, position, position_of (cycle->positions[i + 1]), &move));
      else if (set_has (&hunted, move.from))
        hunted = set_or (set_minus (hunted, set_of (move.from)), set_of (move.to));
    }
  return !set_is_empty (hunted);
}

static bool
find_culprit (const Game *game, const MgCycle *cycle,
              bool (*offends) (const Game *, const MgCycle *, int), Verdict verdict,
              MgOutcome *outcome)
{
  const bool white = offends (game, cycle, MG_WHITE), black = offends (game, cycle, MG_BLACK);

  if (white && black)
    *outcome =
      outcome_make (VERDICT_REPETITION, counting_settle (game, position_of (cycle->positions[0])));
  else if (white || black)
    *outcome = outcome_make (verdict, result_for (white ? MG_WHITE : MG_BLACK, VALUE_LOSS));
  return white || black;
}

static void
repetition_judge (const MgVariant *self, const MgCycle *cycle, MgOutcome *outcome)
{
  const Game *game = game_of (self);

  if (!find_culprit (game, cycle, always_checks, VERDICT_PERPETUAL_CHECK, outcome)
      && !find_culprit (game, cycle, always_chases, VERDICT_PERPETUAL_CHASE, outcome))
    *outcome = outcome_make (VERDICT_REPETITION,
                             repetition_get_result (game, position_of (cycle->positions[0])));
}

static bool
prepare (Game *game, MgFault *fault)
{
  Description *rules = &game->rules;

  if (rules->n_fold_value == VALUE_NONE)
    rules->n_fold_rule = 0;
  if (rules->n_fold_rule == 1)
    rules->n_fold_rule = 2;
  rules->move_repetition_illegal &= rules->n_fold_rule > 0;
  if (rules->chasing_rule != CHASING_NONE && game->king == MG_NONE)
    return refuse_together (fault, "chasingRule", "king = -");
  game->repetition = (MgRepetitionExtension){ (uint32_t) rules->n_fold_rule, repetition_judge };
  return true;
}

static void
describe (const Game *game, Page *page)
{
  const Description *rules = &game->rules;
  const MgArgument times = number_argument (rules->n_fold_rule);

  if (rules->n_fold_rule == 0)
    return;
  page_start (page, TOPIC_DRAWS);
  if (rules->n_fold_value_absolute && rules->n_fold_value != VALUE_DRAW)
    /* Translators: in these sentences %1$s is a number from 2, mostly 3 or 4, and %2$s a player. */
    SAY (page, MG_TEXT ("If the same position occurs %1$s times, %2$s wins."), times,
         name_of_side (game, rules->n_fold_value == VALUE_WIN ? MG_WHITE : MG_BLACK));
  else
    SAY (page,
         by_value (
           rules->n_fold_value,
           MG_TEXT ("If the same position occurs %1$s times, the player who repeated it loses."),
           MG_TEXT ("If the same position occurs %1$s times, the player who repeated it wins."),
           MG_TEXT ("If the same position occurs %1$s times, the game is drawn.")),
         times);
  if (rules->perpetual_check_illegal)
    SAY (page, MG_TEXT ("But a player who gave check with every move of the repetition loses."));
  if (rules->chasing_rule == CHASING_AXF)
    SAY (
      page,
      MG_TEXT (
        "A player who chased one piece with every move loses, as the Asian rules of xiangqi define a chase."));
  if (rules->move_repetition_illegal)
    SAY (
      page,
      MG_TEXT (
        "A player who moves one piece five times running, the last four to and fro, loses. Moves out of check, and those of pieces kept to a palace, do not count."));
}

const Family repetition_family = { keys, prepare, describe };
