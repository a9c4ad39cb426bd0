#include "engine/training/training.h"

#include <math.h>

#include "base/error.h"
#include "engine/network/network-file.h"
#include "engine/training/duel.h"
#include "engine/training/fitting.h"
#include "engine/training/inheritance.h"
#include "engine/training/practice.h"

/* So many minutes of one thread about fill the journal. More go to longer searches. */
#define FULL_JOURNAL_MINUTES 120
#define LEAST_NODES 600
#define NAP (20 * G_TIME_SPAN_MILLISECOND)
/* The match is given moves so short that it has time for about this many. */
#define DUEL_MOVES 40000
#define LEAST_MOVETIME 2
#define MOST_MOVETIME 50

/* When each round's fitting starts, and when it must be over, as shares of the whole time. The
 * match has the rest. */
static const double rounds[][2] = {
  { 0.10, 0.14 }, { 0.30, 0.36 }, { 0.54, 0.62 }, { 0.80, 0.90 }
};

typedef struct
{
  const MgTrainingPlan *plan;
  MgTrainingState *state;
  MgJournal *journal;
  /* What the game plays with, and the latest that was fitted. Either may be NULL. */
  MgNetwork *holder;
  MgNetwork *network;
  MgPractice *practice;
  guint earlier_games;
  gint64 start;
  gint64 next_report;
} Training;

static gint64
count_time_until (const Training *self, double share)
{
  return self->start + (gint64) (share * self->plan->minutes * G_TIME_SPAN_MINUTE)
         - g_get_monotonic_time ();
}

static void
pulse (gpointer data)
{
  Training *self = data;

  if (g_get_monotonic_time () < self->next_report)
    return;
  self->next_report = g_get_monotonic_time () + G_TIME_SPAN_SECOND;
  self->state->seconds_left = (guint) ceil (MAX (count_time_until (self, 1), 0) / 1e6);
  if (self->practice != NULL)
    self->state->games = self->earlier_games + mg_practice_count (self->practice);
  self->plan->report (self->state, self->plan->data);
}

static void
enter (Training *self, MgTrainingStage stage)
{
  self->state->stage = stage;
  self->next_report = 0;
  pulse (self);
}

/* A resumed training must not play the same games again. */
static guint32
make_seed (const Training *self)
{
  return self->plan->seed * 2654435761U + self->state->games;
}

/* Not the player's own network, which has learnt the journal's games already. */
static MgNetwork *
make_origin (const MgTrainingPlan *plan, GError **error)
{
  MgNetwork *origin = plan->relative == NULL ? mg_network_find_packaged (plan->rules, NULL) : NULL;

  if (origin == NULL)
    origin = mg_network_new (plan->rules, error);
  if (origin != NULL && plan->relative != NULL)
    mg_network_inherit (origin, plan->relative);
  return origin;
}

/* A short training has no time for all the games of a long one, and then keeps its network. */
static gboolean
fit (Training *self, double end, GError **error)
{
  g_autoptr (MgArchive) archive = mg_journal_read (self->journal);
  const MgFittingPlan plan = { MAX (count_time_until (self, end), 1), make_seed (self), pulse,
                               self };
  g_autofree char *path = mg_journal_dup_network_path (self->journal);
  g_autoptr (MgNetwork) fresh = make_origin (self->plan, error);

  enter (self, MG_TRAINING_FITTING);
  if (fresh == NULL)
    return FALSE;
  if (!mg_network_fit (fresh, archive, &plan) && self->network != NULL)
    return TRUE;
  g_clear_pointer (&self->network, mg_network_unref);
  self->network = g_steal_pointer (&fresh);
  return mg_training_keep (self->plan, self->network, path, error);
}

static void
start_practice (Training *self, MgNetwork *player)
{
  const MgTrainingPlan *plan = self->plan;
  const double fullness = plan->minutes * plan->threads / FULL_JOURNAL_MINUTES;

  enter (self, MG_TRAINING_PLAYING);
  self->earlier_games = self->state->games;
  self->practice = mg_practice_start (&(MgPracticePlan){
    plan->rules, player, self->journal, (guint64) (LEAST_NODES * MAX (fullness, 1)), plan->threads,
    make_seed (self) });
}

/* Play goes on during the fitting, which has only one thread. */
static gboolean
play_round (Training *self, double fitting_start, double end, GError **error)
{
  g_autoptr (MgNetwork) latest = self->network != NULL ? mg_network_ref (self->network) : NULL;
  gboolean is_fitted;

  start_practice (self, latest != NULL ? latest : self->holder);
  while (count_time_until (self, fitting_start) > 0 && !mg_practice_has_failed (self->practice))
    {
      g_usleep (NAP);
      pulse (self);
    }
  is_fitted = mg_practice_has_failed (self->practice) || fit (self, end, error);
  self->state->games = self->earlier_games + mg_practice_count (self->practice);
  return mg_practice_finish (g_steal_pointer (&self->practice), is_fitted ? error : NULL)
         && is_fitted;
}

static gboolean
learn (Training *self, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rounds); i++)
    if (!play_round (self, rounds[i][0], rounds[i][1], error))
      return FALSE;
  return TRUE;
}

static void
test (Training *self)
{
  const gint64 milliseconds = count_time_until (self, 1) / 1000 * self->plan->threads;
  const MgDuelPlan plan = { self->network, self->holder,
                            CLAMP (milliseconds / DUEL_MOVES, LEAST_MOVETIME, MOST_MOVETIME),
                            self->plan->threads, make_seed (self) };
  MgDuel *duel = mg_duel_start (&plan);

  for (enter (self, MG_TRAINING_TESTING); count_time_until (self, 1) > 0; pulse (self))
    {
      g_usleep (NAP);
      self->state->results = mg_duel_get_results (duel);
    }
  self->state->results = mg_duel_finish (duel);
  self->state->seconds_left = 0;
}

static void
resume (Training *self)
{
  g_autoptr (MgArchive) archive = mg_journal_read (self->journal);
  g_autofree char *path = mg_journal_dup_network_path (self->journal);

  *self->state = (MgTrainingState){ .games = archive->records->len };
  self->network = mg_network_load (self->plan->rules, path, NULL);
}

MgNetwork *
mg_training_run (const MgTrainingPlan *plan, MgTrainingState *state, GError **error)
{
  g_autoptr (MgInputs) inputs = mg_inputs_new (plan->rules, error);
  g_autoptr (MgJournal) journal = inputs != NULL ? mg_journal_open (plan->rules, error) : NULL;
  g_autoptr (MgNetwork) holder = mg_network_find (plan->rules, NULL);
  Training self = { plan, state, journal, holder, .start = g_get_monotonic_time () };

  if (journal == NULL)
    return NULL;
  resume (&self);
  if (learn (&self, error))
    test (&self);
  else
    g_clear_pointer (&self.network, mg_network_unref);
  return self.network;
}

gboolean
mg_training_is_proved (const MgResults *results)
{
  return mg_results_get_score (results).low > 0.5;
}

static char *
dup_command (const MgTrainingPlan *plan)
{
  char minutes[G_ASCII_DTOSTR_BUF_SIZE];
  GString *command = g_string_new (NULL);

  g_string_printf (command, "menagerie-cli train %s --minutes %s --threads %u --seed %u",
                   mg_rules_get_id (plan->rules),
                   g_ascii_formatd (minutes, sizeof minutes, "%g", plan->minutes), plan->threads,
                   plan->seed);
  if (plan->relative != NULL)
    g_string_append_printf (command, " --from %s", mg_rules_get_id (plan->relative->rules));
  return g_string_free (command, FALSE);
}

gboolean
mg_training_keep (const MgTrainingPlan *plan, const MgNetwork *network, const char *path,
                  GError **error)
{
  g_autofree char *own = mg_network_dup_own_path (plan->rules);
  g_autofree char *folder = g_path_get_dirname (own);
  g_autofree char *command = dup_command (plan);

  if (path == NULL && g_mkdir_with_parents (folder, 0700) != 0)
    return mg_fail_errno (error, folder);
  return mg_network_save (network, command, path != NULL ? path : own, error);
}
