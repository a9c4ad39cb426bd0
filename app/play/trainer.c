#include "play/trainer.h"

#include <sys/resource.h>

#include "engine/seed.h"
#include "engine/trials/crew.h"
#include "isolation/child-lines.h"
#include "isolation/child.h"
#include "rules/rules-load.h"

/* The child gives way to all other work, and may have many games to read. */
#define DEADLINE_FACTOR 30
#define NICENESS 19
/* A line of the child's is an MgTrainingState as the text of a GVariant, or else the last word. */
#define STATE_TYPE "(uuuuuu)"
#define KEPT_LINE "kept"

struct _MgTrainer
{
  GObject parent_instance;

  GCancellable *cancellable; /* NULL unless it is running */
  double minutes;
  gboolean has_begun;
  gboolean is_kept;
  MgTrainingState state;
};

G_DEFINE_FINAL_TYPE (MgTrainer, mg_trainer, G_TYPE_OBJECT)

enum
{
  PROP_RUNNING = 1,
  PROP_BEGUN,
  PROP_FRACTION,
  PROP_STAGE,
  PROP_SECONDS_LEFT,
  PROP_GAMES,
  PROP_RESULTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint ended_signal;

static void
set_state (MgTrainer *self, const MgTrainingState *state, gboolean has_begun)
{
  self->state = *state;
  self->has_begun = has_begun;
  for (guint id = PROP_BEGUN; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static gboolean
parse_state (const char *line, MgTrainingState *state)
{
  g_autoptr (GVariant) numbers =
    g_variant_parse (G_VARIANT_TYPE (STATE_TYPE), line, NULL, NULL, NULL);
  guint stage;

  if (numbers == NULL)
    return FALSE;
  g_variant_get (numbers, STATE_TYPE, &stage, &state->seconds_left, &state->games,
                 &state->results.wins, &state->results.draws, &state->results.losses);
  state->stage = stage;
  return stage <= MG_TRAINING_TESTING;
}

static void
hear (GObject *owner, const char *line, gpointer unused)
{
  MgTrainer *self = MG_TRAINER (owner);
  MgTrainingState state = { 0 };

  if (g_str_equal (line, KEPT_LINE))
    self->is_kept = TRUE;
  else if (parse_state (line, &state))
    set_state (self, &state, TRUE);
}

static MgTrainerOutcome
judge (const MgTrainer *self, const GError *error)
{
  if (self->is_kept)
    return MG_TRAINER_PROVED;
  if (error == NULL)
    return MG_TRAINER_UNPROVED;
  return g_cancellable_is_cancelled (self->cancellable) ? MG_TRAINER_STOPPED : MG_TRAINER_FAILED;
}

static void
on_child_gone (GObject *owner, GAsyncResult *result, gpointer unused)
{
  MgTrainer *self = MG_TRAINER (owner);
  g_autoptr (GError) error = NULL;
  MgTrainerOutcome outcome;

  mg_child_follow_finish (result, &error);
  outcome = judge (self, error);
  g_clear_object (&self->cancellable);
  g_object_notify_by_pspec (owner, properties[PROP_RUNNING]);
  g_signal_emit (self, ended_signal, 0, outcome, outcome == MG_TRAINER_FAILED ? error : NULL);
}

void
mg_trainer_start (MgTrainer *self, MgPackage *game, double minutes)
{
  const MgLineListener listener = { DEADLINE_FACTOR * mg_child_get_deadline (), hear };
  char time[G_ASCII_DTOSTR_BUF_SIZE];
  const char *arguments[] = { "plugin", "train", mg_package_get_folder (game),
                              g_ascii_dtostr (time, sizeof time, minutes), NULL };

  g_return_if_fail (!mg_trainer_is_running (self));
  self->cancellable = g_cancellable_new ();
  self->minutes = minutes;
  self->is_kept = FALSE;
  mg_child_follow_async (G_OBJECT (self), arguments, &listener, self->cancellable, on_child_gone);
  set_state (self, &(MgTrainingState){ .seconds_left = (guint) (minutes * 60) }, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

void
mg_trainer_stop (MgTrainer *self)
{
  g_cancellable_cancel (self->cancellable);
}

gboolean
mg_trainer_is_running (MgTrainer *self)
{
  return self->cancellable != NULL;
}

const MgTrainingState *
mg_trainer_get_state (MgTrainer *self)
{
  return &self->state;
}

static double
get_fraction (const MgTrainer *self)
{
  return self->has_begun ? MAX (1 - self->state.seconds_left / (self->minutes * 60), 0) : 0;
}

static void
mg_trainer_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  MgTrainer *self = MG_TRAINER (object);

  if (id == PROP_RUNNING)
    g_value_set_boolean (value, mg_trainer_is_running (self));
  else if (id == PROP_BEGUN)
    g_value_set_boolean (value, self->has_begun);
  else if (id == PROP_FRACTION)
    g_value_set_double (value, get_fraction (self));
  else if (id == PROP_STAGE)
    g_value_set_uint (value, self->state.stage);
  else if (id == PROP_SECONDS_LEFT)
    g_value_set_uint (value, self->state.seconds_left);
  else if (id == PROP_GAMES)
    g_value_set_uint (value, self->state.games);
  else
    g_value_set_pointer (value, &self->state.results);
}

static void
mg_trainer_class_init (MgTrainerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mg_trainer_get_property;
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, flags);
  properties[PROP_BEGUN] = g_param_spec_boolean ("begun", NULL, NULL, FALSE, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_STAGE] =
    g_param_spec_uint ("stage", NULL, NULL, 0, MG_TRAINING_TESTING, 0, flags);
  properties[PROP_SECONDS_LEFT] =
    g_param_spec_uint ("seconds-left", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_GAMES] = g_param_spec_uint ("games", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_RESULTS] = g_param_spec_pointer ("results", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  ended_signal = g_signal_new ("ended", MG_TYPE_TRAINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_ERROR);
}

static void
mg_trainer_init (MgTrainer *self)
{
}

/* The child */

static void
write_state (const MgTrainingState *state, gpointer report)
{
  (void) fprintf (report, "(%u, %u, %u, %u, %u, %u)\n", state->stage, state->seconds_left,
                  state->games, state->results.wins, state->results.draws, state->results.losses);
}

static void
train (const MgRules *rules, double minutes, FILE *report, GError **error)
{
  const MgTrainingPlan plan = {
    .rules = rules,
    .minutes = minutes,
    .threads = mg_crew_get_full_size (),
    .seed = mg_seed_choose (),
    .report = write_state,
    .data = report,
  };
  MgTrainingState state;
  g_autoptr (MgNetwork) network = mg_training_run (&plan, &state, error);

  if (network == NULL)
    return;
  write_state (&state, report);
  if (mg_training_is_proved (&state.results) && mg_training_keep (&plan, network, NULL, error))
    (void) fputs (KEPT_LINE "\n", report);
}

int
mg_trainer_serve (const char *folder, double minutes)
{
  FILE *report = mg_child_begin ();
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_rules_load_folder (folder, &error);

  /* The threads of the training inherit it. */
  (void) setpriority (PRIO_PROCESS, 0, NICENESS);
  if (rules != NULL)
    train (rules, minutes, report, &error);
  return mg_child_finish (report, error);
}
