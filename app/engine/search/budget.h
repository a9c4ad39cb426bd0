/* Turns a search's limits, level and clocks into how much it may do. */
#pragma once

#include "engine/search-limits.h"

G_BEGIN_DECLS

#define MG_MAX_EXCHANGE 16

/* What a search dares to overlook. */
typedef struct
{
  int razoring_depth; /* up to it, a position that stands far too low gets only forcing moves */
  int singular_depth; /* from it on, a move that alone is good gets a deeper look */
  int delta_margin;   /* how much more than its prey a capture may bring */
} MgHaste;

typedef struct
{
  MgHaste haste;
  int depth;
  int exchange; /* how many forcing half-moves it follows past that depth */
  guint64 nodes;
  gint64 start;    /* on the monotonic clock */
  gint64 aim;      /* microseconds that an ordinary move deserves; 0 without a clock */
  gint64 most;     /* microseconds after which it must stop; 0 for no limit */
  int misjudgment; /* how far it typically errs about a move, in hundredths of a pawn */
  const _Atomic gint64 *ponder_hit; /* as in MgSearchRequest */
} MgBudget;

/* Starts the clock for SIDE. */
MgBudget mg_budget_new (const MgSearchLimits *limits, guint side);

gint64 mg_budget_get_elapsed (const MgBudget *self);
/* Whether the search must stop at once, for time. */
gboolean mg_budget_is_overdrawn (const MgBudget *self);

/* Whether another iteration is worth starting, when the best move has stood for STEADY iterations
 * and taken SHARE of the work, and its score has just fallen by FALL. */
gboolean mg_budget_allows_iteration (const MgBudget *self, int steady, double share, int fall);

static inline gboolean
mg_budget_is_full_strength (const MgBudget *self)
{
  return self->misjudgment == 0;
}

G_END_DECLS
