/* Why a piece on the board cannot get to a cell at all. */
#include <stdlib.h>

#include "rules/families.h"
#include "teach/hints.h"
#include "teach/lists.h"

/* What a piece's paths say about one cell. */
typedef struct
{
  PathVisitor visitor;
  const Game *game;
  const Position *position;
  int from, to;
  bool has_suitable; /* one may end on what stands there */
  Snag snag;         /* of the best of those */
  bool lands_behind; /* that one is a Grasshopper's */
  Set blockers;
  unsigned other_modes; /* of the open paths that may not */
} Approach;

static bool
approach (PathVisitor *visitor, const Path *path)
{
  Approach *self = (Approach *) visitor;
  int blocker;
  Snag snag;

  if (path->end != self->to)
    return true;
  snag = path_find_snag (self->position, self->from, path, &blocker);
  if (!path_suits_end (self->game, self->position, self->from, path))
    {
      self->other_modes |= snag >= SNAG_BLOCKED ? path->modes : 0;
      return true;
    }
  if (snag == SNAG_BLOCKED)
    set_add (&self->blockers, blocker);
  if (path->is_barred && snag >= SNAG_BLOCKED)
    snag = SNAG_REGION;
  if (!self->has_suitable || snag > self->snag)
    {
      self->snag = snag;
      self->lands_behind =
        path->line != NULL && path->line->legs[path->line->leg_count - 1].most == 1;
    }
  self->has_suitable = true;
  return true;
}

static void
explain_blocker (const Game *game, const Position *position, int cell, MgMessage *why)
{
  /* The numbers around a board of xiangqi name no points. */
  if (!is_piece (position->board[cell]) || game->rules.appearance.notation == NOTATION_XIANGQI)
    kit_say (why, MG_TEXT ("The way is blocked."));
  else
    *why = (MgMessage){ MG_TEXT ("The piece on %1$s is in the way."),
                        .arguments = { name_of_cell (game, cell) } };
}

static void
explain_region (const Game *game, int side, int slot, int to, MgMessage *why)
{
  const Set region = set_and (game->rules.types[slot].region[side], game->cells);
  const bool has_river = game->rules.appearance.river;
  const bool is_across = relative_rank (game, side, rank_of (to)) >= game->rules.ranks / 2;

  if (set_is_empty (region) || set_has (&region, to))
    {
      if (has_river && game->rules.soldier_promotion_rank == game->rules.ranks / 2)
        kit_say (why, MG_TEXT ("This piece moves sideways only after crossing the river."));
      else
        *why =
          (MgMessage){ MG_TEXT ("This piece moves sideways only from its rank %1$s onward."),
                       .arguments = { number_argument (game->rules.soldier_promotion_rank + 1) } };
    }
  else if (game->rules.appearance.pattern == PATTERN_POINTS
           && sets_equal (region, find_palace (game, side)))
    kit_say (why, MG_TEXT ("This piece may not leave the palace."));
  else if (has_river && is_across && set_count (region) == set_count (game->cells) / 2)
    kit_say (why, MG_TEXT ("This piece may not cross the river."));
  else
    kit_say (why, MG_TEXT ("That lies outside the area to which this piece is confined."));
}

/* For a path that is open, but that the rules make no move of. */
static void
explain_arrival (const Game *game, const Position *position, int kind, int to, MgMessage *why)
{
  const int side = position->head.side;
  const Content victim = position->board[to];

  if (belongs_to (victim, side))
    kit_say (why, MG_TEXT ("Your own piece stands there."));
  else if (game->kinds[kind].is_pawn[side] && set_has (&game->rules.promotion_region[side], to))
    kit_say (
      why,
      MG_TEXT ("This piece would have to promote there, but there is nothing that it may become."));
  else if (set_has (&game->sides[side].dead_ends[kind], to))
    kit_say (why, MG_TEXT ("This piece could never move again from there."));
  else if (game->rules.walling_rule != WALLING_NONE)
    kit_say (why, MG_TEXT ("After this move there would be no square left to block."));
  else
    kit_say (why, MG_TEXT ("This piece cannot go there."));
}

static void
explain_snag (const Approach *self, MgMessage *why)
{
  const Game *game = self->game;
  const int kind = kind_of (self->position->board[self->from]);

  switch (self->snag)
    {
    case SNAG_NO_VICTIM:
      kit_say (why, MG_TEXT ("This piece can get there only by capturing on the way."));
      break;
    case SNAG_SCREEN:
      kit_say (why,
               self->lands_behind
                 ? MG_TEXT ("This piece must jump exactly one piece, and land directly behind it.")
                 : MG_TEXT ("For that, this piece must jump exactly one piece."));
      break;
    case SNAG_BLOCKED:
      if (set_count (self->blockers) > 1)
        kit_say (why, MG_TEXT ("Every path there is blocked."));
      else
        explain_blocker (game, self->position, set_first (self->blockers), why);
      break;
    case SNAG_KIN:
      kit_say (why, MG_TEXT ("This piece can neither jump nor capture one of its own kind."));
      break;
    case SNAG_HAS_MOVED:
      kit_say (why, MG_TEXT ("This piece can move like that only on its first move."));
      break;
    case SNAG_REGION:
      explain_region (game, self->position->head.side, game->kinds[kind].slot, self->to, why);
      break;
    default:
      explain_arrival (game, self->position, kind, self->to, why);
    }
}

/* Whether one of KIND's first moves goes so many files to the RIGHT and ranks AHEAD. */
static bool
is_first_move (const Kind *kind, int right, int ahead)
{
  FOR_EACH_LINE (line, &kind->gait)
    {
      const Leg *last = &line->legs[line->leg_count - 1];
      int x = right, y = ahead;

      for (const Leg *leg = line->legs; leg < last; leg++)
        {
          x -= leg->least * leg->step.x;
          y -= leg->least * leg->step.y;
        }
      for (int count = last->least; count <= last->most && (line->flags & LINE_INITIAL) != 0;
           count++)
        if (x == count * last->step.x && y == count * last->step.y)
          return true;
    }
  return false;
}

/* Returns false if the attempt is not to castle. */
static bool
explain_castling (const Game *game, const Position *position, int from, int to, MgMessage *why)
{
  const int side = position->head.side, wing = to > from ? WING_KING : WING_QUEEN;
  const int partner = position->partners[side][wing];
  const Set landings = castling_find_landings (game, side, from, wing);
  const Content start = game->start_board[from];
  Set crossed;

  if (!game->rules.castling || rank_of (from) != game->sides[side].castling_rank
      || rank_of (to) != rank_of (from)
      || game->kinds[kind_of (position->board[from])].slot != game->rules.castling_king_piece[side]
      || (to != partner && (!set_has (&landings, to) || abs (to - from) < 2))
      || (from != position->castlers[side] && start != position->board[from]))
    return false;
  if (partner == MG_NONE || from != position->castlers[side])
    return !kit_say (why, MG_TEXT ("You have no right to castle on that side."));

  crossed = set_or (find_between (from, to), set_of (to));
  if (!game->rules.fast_castling)
    crossed = set_or (crossed, find_between (from, partner));
  set_remove (&crossed, partner);
  if (sets_meet (crossed, position->occupied))
    explain_blocker (game, position, set_first (set_and (crossed, position->occupied)), why);
  else if ((position->head.flags & MG_POSITION_IN_CHECK) != 0)
    kit_say (why, MG_TEXT ("You cannot castle out of check."));
  else
    kit_say (why, MG_TEXT ("The way is blocked."));
  return true;
}

static bool
is_beside_enemy_pawn (const Game *game, const Position *position, int from, int to)
{
  const int side = position->head.side;
  const Content beside = position->board[cell_at (file_of (to), rank_of (from))];

  return game->rules.double_step && belongs_to (beside, !side)
         && game->kinds[kind_of (beside)].slot == SLOT_PAWN
         && game->kinds[kind_of (position->board[from])].slot == SLOT_PAWN
         && set_has (&game->rules.en_passant_region[side], to)
         && set_has (&game->rules.double_step_region[!side],
                     2 * to - cell_at (file_of (to), rank_of (from)));
}

static void
explain_shape (const Approach *self, MgMessage *why)
{
  const Game *game = self->game;
  const Position *position = self->position;
  const int facing = position->head.side == MG_WHITE ? 1 : -1;
  const bool is_empty = position->board[self->to] == EMPTY;
  const bool has_last_rank = rank_of (self->to) > 0 && rank_of (self->to) < game->rules.ranks - 1;

  if (is_empty && self->other_modes != 0 && has_last_rank
      && is_beside_enemy_pawn (game, position, self->from, self->to))
    kit_say (why, MG_TEXT ("En passant is allowed only right after the double step."));
  else if (is_empty && self->other_modes != 0)
    kit_say (why, MG_TEXT ("This piece can go there only to capture."));
  else if ((self->other_modes & MODE_CAPTURE_ROYAL) != 0)
    kit_say (why, MG_TEXT ("This piece can capture only a royal piece that way."));
  else if (self->other_modes != 0)
    kit_say (why, MG_TEXT ("This piece does not capture like that."));
  else if (game->rules.double_step
           && is_first_move (&game->kinds[kind_of (position->board[self->from])],
                             facing * (file_of (self->to) - file_of (self->from)),
                             facing * (rank_of (self->to) - rank_of (self->from))))
    kit_say (why, MG_TEXT ("This piece cannot make its opening move from where it stands."));
  else
    kit_say (why, MG_TEXT ("This piece does not move like that."));
}

void
explain_step (const Game *game, const Position *position, int from, int to, MgMessage *why)
{
  const Content content = position->board[to];
  Approach found = { { approach }, game, position, from, to };

  paths_visit (game, position->head.side, kind_of (position->board[from]), from, &found.visitor);
  if (!found.has_suitable && explain_castling (game, position, from, to, why))
    return;
  if (content == WALL)
    kit_say (why, game->rules.walling_rule == WALLING_DUCK
                    ? MG_TEXT ("The Duck cannot be captured.")
                    : MG_TEXT ("That square is walled off."));
  else if (found.has_suitable && (found.snag > SNAG_NO_VICTIM || found.other_modes == 0))
    explain_snag (&found, why);
  else if (belongs_to (content, position->head.side))
    kit_say (why, MG_TEXT ("Your own piece stands there."));
  else
    explain_shape (&found, why);
}
