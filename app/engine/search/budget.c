#include "engine/search/budget.h"

#include "engine/score.h"

/* What it takes for a move to reach the other program, in milliseconds. */
#define MOVE_OVERHEAD 30
/* Thought is spread over the first number of moves, and overhead is kept for the second. */
#define EXPECTED_MOVES 24
#define POSSIBLE_MOVES 80
/* Even of the reserve, one part in so many may go to thought: some beats none. */
#define RESERVE_PARTS 40

typedef struct
{
  int depth;
  int exchange;
  guint64 nodes;
  int misjudgment;
} Level;

/* A weak level errs as people do: it looks less far, and misjudges moves that are close in worth.
 * The first also overlooks that a piece is defended. None ever passes over a win that it sees. */
static const Level levels[MG_ENGINE_LEVELS] = {
  { 1, 0, 2000, 70 },
  { 1, 2, 2000, 60 },
  { 2, MG_MAX_EXCHANGE, 4000, 45 },
  { 4, MG_MAX_EXCHANGE, 8000, 28 },
  { 6, MG_MAX_EXCHANGE, 16000, 18 },
  { 9, MG_MAX_EXCHANGE, 40000, 10 },
  { 13, MG_MAX_EXCHANGE, 200000, 5 },
  { MG_MAX_DEPTH, MG_MAX_EXCHANGE, G_MAXUINT64, 0 },
};

/* Chess can afford the first, but most games have more quiet threats. The lower levels keep it. */
static const MgHaste hasty = { 3, 6, 160 };
static const MgHaste careful = { 0, 4, 300 };

/* Returns the microseconds that are left for thought when every move to come has paid what the
 * increment does not cover of its overhead. */
static gint64
count_spare_time (const MgSearchLimits *limits, guint side)
{
  const gint64 left = MAX ((gint64) limits->time[side] - MOVE_OVERHEAD, 1) * 1000;
  const gint64 later_moves =
    (limits->moves_to_go > 0 ? MIN (limits->moves_to_go, POSSIBLE_MOVES) : POSSIBLE_MOVES) - 1;
  const gint64 drain = MAX (MOVE_OVERHEAD - (gint64) limits->increment[side], 0) * 1000;

  return MAX (left - later_moves * drain, left / RESERVE_PARTS);
}

static void
share_clock (MgBudget *self, const MgSearchLimits *limits, guint side)
{
  const gint64 left = count_spare_time (limits, side);
  const gint64 gain = MAX ((gint64) limits->increment[side] - MOVE_OVERHEAD, 0) * 1000;
  const gint64 moves = limits->moves_to_go > 0 ? MIN (limits->moves_to_go, 40) : EXPECTED_MOVES;
  const gint64 share = MAX (left / moves + gain * 3 / 4, 2);
  const gint64 most = MIN (4 * share, moves == 1 ? left * 9 / 10 : left / 2);

  self->most = self->most > 0 ? MIN (self->most, most) : most;
  self->aim = MIN (share * 7 / 10, self->most);
}

MgBudget
mg_budget_new (const MgSearchLimits *limits, guint side)
{
  const guint number = limits->level > 0 ? MIN (limits->level, MG_ENGINE_LEVELS) : MG_ENGINE_LEVELS;
  const Level *level = &levels[number - 1];
  MgBudget self = {
    .haste = number < MG_ENGINE_LEVELS ? hasty : careful,
    .depth = limits->depth > 0 ? (int) MIN (limits->depth, (guint) level->depth) : level->depth,
    .exchange = level->exchange,
    .nodes = limits->nodes > 0 ? MIN (limits->nodes, level->nodes) : level->nodes,
    .start = g_get_monotonic_time (),
    .misjudgment = level->misjudgment,
  };

  if (limits->infinite)
    return self;
  self.most = (gint64) limits->movetime * 1000;
  if (limits->time[side] > 0)
    share_clock (&self, limits, side);
  return self;
}

gint64
mg_budget_get_elapsed (const MgBudget *self)
{
  return g_get_monotonic_time () - self->start;
}

static gboolean
is_pondering (const MgBudget *self)
{
  return self->ponder_hit != NULL && *self->ponder_hit == 0;
}

gboolean
mg_budget_is_overdrawn (const MgBudget *self)
{
  if (self->most == 0 || is_pondering (self))
    return FALSE;
  return g_get_monotonic_time ()
           - MAX (self->start, self->ponder_hit != NULL ? *self->ponder_hit : 0)
         >= self->most;
}

gboolean
mg_budget_allows_iteration (const MgBudget *self, int steady, double share, int fall)
{
  const double doubt = 1.3 - 0.06 * MIN (steady, 8);
  const double rivalry = 1.7 - share;
  const double worry = 1 + CLAMP (fall, 0, 60) / 100.0;

  /* Time spent pondering counts as thought, though not against the clock. */
  return self->aim == 0 || is_pondering (self)
         || mg_budget_get_elapsed (self) < self->aim * doubt * rivalry * worry;
}
