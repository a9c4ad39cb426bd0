/* Every thread searches the whole tree, and they help each other through the hash table. They are
 * pthreads, as ThreadSanitizer does not know GLib's locks. */
#include "engine/engine.h"

#include <math.h>
#include <pthread.h>

#include "engine/search/root.h"
#include "engine/seed.h"

#define OPENING_MOVES 6
#define OPENING_MISJUDGMENT 7

struct MgEngine
{
  guint megabytes;
  guint thread_count;
  GRand *random;
  MgNetwork *network;

  /* What searches have learnt. It is made on first use, for one game and one evaluation. */
  const MgRules *rules;
  gboolean used_network;
  MgTable table;
  MgFollowUp *follow_ups;
  MgWorker *workers[MG_ENGINE_MAX_THREADS];
};

MgEngine *
mg_engine_new (void)
{
  MgEngine *self = g_new0 (MgEngine, 1);

  self->megabytes = MG_ENGINE_DEFAULT_HASH;
  self->thread_count = 1;
  self->random = g_rand_new_with_seed (mg_seed_choose ());
  return self;
}

void
mg_engine_free (MgEngine *self)
{
  mg_engine_clear (self);
  g_rand_free (self->random);
  g_clear_pointer (&self->network, mg_network_unref);
  g_free (self);
}

void
mg_engine_clear (MgEngine *self)
{
  self->rules = NULL;
  mg_table_release (&self->table);
  g_free (self->follow_ups);
  self->follow_ups = NULL;
  for (guint i = 0; i < MG_ENGINE_MAX_THREADS; i++)
    g_clear_pointer (&self->workers[i], mg_worker_free);
}

void
mg_engine_set_hash (MgEngine *self, guint megabytes)
{
  self->megabytes = CLAMP (megabytes, 1, MG_ENGINE_MAX_HASH);
  mg_engine_clear (self);
}

void
mg_engine_set_threads (MgEngine *self, guint count)
{
  self->thread_count = CLAMP (count, 1, MG_ENGINE_MAX_THREADS);
}

void
mg_engine_set_seed (MgEngine *self, guint32 seed)
{
  g_rand_set_seed (self->random, seed);
}

void
mg_engine_set_network (MgEngine *self, MgNetwork *network)
{
  g_autoptr (MgNetwork) old = self->network;

  self->network = network != NULL ? mg_network_ref (network) : NULL;
  if (self->rules != NULL && old != network)
    mg_engine_clear (self);
}

void
mg_engine_warm_up (MgEngine *self)
{
  if (self->follow_ups != NULL)
    return;
  mg_table_reset (&self->table, self->megabytes);
  self->follow_ups = g_new0 (MgFollowUp, MG_FOLLOW_UP_COUNT);
}

static const MgNetwork *
choose_network (const MgEngine *self, const MgRules *rules, const MgBudget *budget)
{
  return self->network != NULL && self->network->rules == rules
             && mg_budget_is_full_strength (budget)
           ? self->network
           : NULL;
}

static void
prepare (MgEngine *self, const MgRules *rules, gboolean uses_network, guint thread_count)
{
  if (self->rules != NULL && (self->rules != rules || self->used_network != uses_network))
    mg_engine_clear (self);
  self->rules = rules;
  self->used_network = uses_network;
  mg_engine_warm_up (self);
  mg_table_grow_older (&self->table);
  for (guint i = 0; i < thread_count; i++)
    if (self->workers[i] == NULL)
      self->workers[i] = mg_worker_new (rules);
  self->workers[0]->is_leader = TRUE;
}

static gboolean
is_candidate (const GArray *candidates, guint32 code)
{
  for (guint i = 0; candidates != NULL && i < candidates->len; i++)
    if (g_array_index (candidates, guint32, i) == code)
      return TRUE;
  return candidates == NULL;
}

static int
compare_gains (gconstpointer a, gconstpointer b)
{
  return ((const MgChoice *) b)->move.gain - ((const MgChoice *) a)->move.gain;
}

/* With biases from the Gumbel distribution, a move that is worse by MISJUDGMENT is chosen e times
 * less often, and a blunder next to never. */
static GArray *
list_choices (MgEngine *self, const MgSearchRequest *request, int misjudgment)
{
  const MgPosition *position = &request->trail->now.position;
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (MgChoice));
  MgMove moves[MG_MAX_MOVES];
  const guint count = mg_rules_list_moves (request->trail->rules, position, moves);

  if (request->vary_opening && position->move_number <= OPENING_MOVES)
    misjudgment = MAX (misjudgment, OPENING_MISJUDGMENT);
  for (guint i = 0; i < count; i++)
    {
      const MgChoice choice = {
        .move = moves[i],
        .bias = -misjudgment * log (-log (g_rand_double_range (self->random, 0.001, 0.999))),
        .line = { .length = 1, .moves = { moves[i].code } },
      };

      if (is_candidate (request->candidates, moves[i].code))
        g_array_append_val (choices, choice);
    }
  g_array_sort (choices, compare_gains);
  return choices;
}

static void *
help (void *data)
{
  MgWorker *worker = data;

  mg_root_search (worker, worker->search);
  return NULL;
}

static MgReport
describe_ending (const MgTrail *trail)
{
  const guint result = mg_trail_get_outcome (trail).result;

  return (MgReport){ .rank = 1,
                     .line.score =
                       MG_SCORE_WIN * mg_result_get_sign (result, trail->now.position.side) };
}

MgReport
mg_engine_search (MgEngine *self, const MgSearchRequest *request)
{
  const MgBudget budget = mg_budget_new (&request->limits, request->trail->now.position.side);
  /* A level's strength must not depend on the machine. */
  const guint thread_count = mg_budget_is_full_strength (&budget) ? self->thread_count : 1;
  g_autoptr (GArray) choices = list_choices (self, request, budget.misjudgment);
  MgSearch search = { request, budget, &self->table, .choices = choices };
  pthread_t threads[MG_ENGINE_MAX_THREADS];
  guint started;
  MgReport report;

  if (choices->len == 0)
    return describe_ending (request->trail);
  search.network = choose_network (self, request->trail->rules, &budget);
  prepare (self, request->trail->rules, search.network != NULL, thread_count);
  search.budget.ponder_hit = request->ponder_hit;
  search.follow_ups = self->follow_ups;

  for (started = 1; started < thread_count; started++)
    {
      self->workers[started]->search = &search;
      if (pthread_create (&threads[started], NULL, help, self->workers[started]) != 0)
        break;
    }
  report = mg_root_search (self->workers[0], &search);
  atomic_store (&search.done, true);
  for (guint i = 1; i < started; i++)
    pthread_join (threads[i], NULL);
  report.nodes = atomic_load (&search.nodes);
  return report;
}
