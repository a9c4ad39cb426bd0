#include "engine/training/fitting.h"

#include "engine/training/model.h"

#define PASSES 4
#define BATCH 2048
#define WARM_UP 0.02
#define FEW_POSITIONS 1e6F

typedef struct
{
  const MgFittingPlan *plan;
  MgModel *model;
  MgExamples *examples;
  GRand *random;
  gint64 start;
  guint64 studied;
  guint64 wanted;
} Fitting;

static double
get_progress (const Fitting *self)
{
  const gint64 elapsed = g_get_monotonic_time () - self->start;

  return MAX ((double) self->studied / self->wanted, (double) elapsed / self->plan->microseconds);
}

/* The steps shrink to nothing by the end, however it comes. */
static void
study_examples (Fitting *self)
{
  const MgExamples *examples = self->examples;
  double progress;

  for (guint first = 0; first < examples->count && (progress = get_progress (self)) < 1;
       first += BATCH)
    {
      const guint count = MIN (BATCH, examples->count - first);

      mg_model_learn (self->model, examples->examples + first, count,
                      (float) (MIN (progress / WARM_UP, 1 - progress) * count / BATCH));
      self->studied += count;
      self->plan->pulse (self->plan->data);
    }
}

static void
shuffle (GPtrArray *records, GRand *random)
{
  for (guint i = records->len; i > 1; i--)
    {
      const int other = g_rand_int_range (random, 0, (int) i);
      gpointer record = records->pdata[other];

      records->pdata[other] = records->pdata[i - 1];
      records->pdata[i - 1] = record;
    }
}

static void
study_games (Fitting *self, GPtrArray *records)
{
  shuffle (records, self->random);
  for (guint first = 0; first < records->len && get_progress (self) < 1;)
    {
      first += mg_examples_fill (self->examples, (const MgRecord **) records->pdata + first,
                                 records->len - first, self->random);
      study_examples (self);
    }
}

/* The more there is to learn from, the less a weight need be held back. */
static float
get_caution (const MgArchive *archive)
{
  return MIN (sqrtf (FEW_POSITIONS / (float) MAX (archive->positions, 1)), 1);
}

gboolean
mg_network_fit (MgNetwork *network, MgArchive *archive, const MgFittingPlan *plan)
{
  const gint64 start = g_get_monotonic_time ();
  const int scale = mg_network_is_blank (network) ? mg_archive_fit_scale (archive) : network->scale;
  g_autoptr (GRand) random = g_rand_new_with_seed (plan->seed);
  g_autoptr (MgModel) model = mg_model_new (network, get_caution (archive), random);
  g_autoptr (MgExamples) examples = mg_examples_new (network->rules, network->inputs, scale);
  Fitting self = { plan, model, examples, random, start, .wanted = PASSES * archive->positions };

  while (self.wanted > 0 && get_progress (&self) < 1)
    study_games (&self, archive->records);
  network->scale = scale;
  mg_model_write (model, network);
  return self.studied >= archive->positions;
}
