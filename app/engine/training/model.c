/* An input's row is learnt as a sum of parts: one of its own, and some that it shares with the same
 * piece anywhere, on its rank and on its file, and with anything on its cell. So a rare input
 * learns from its neighbours. The steps are Adam's, with a decay toward the origin. */
#include "engine/training/model.h"

#include <math.h>

#include "engine/training/adam.h"
#include "engine/training/pair-model.h"

#define WIDTH MG_NETWORK_WIDTH
#define SHARED_PARTS 4
#define NO_PART G_MAXUINT

#define RATE 0.003F
#define SHARED_DECAY 1.0F
#define OWN_DECAY 4.0F
#define FIRST_SPREAD 0.05
#define FIRST_BIAS 0.3F

/* The loader's choice of a clone comes too early for ThreadSanitizer. */
#if defined(__x86_64__) && defined(__OPTIMIZE__) && __GNUC__ >= 12 && !defined(__SANITIZE_THREAD__)
#define HOT __attribute__ ((flatten, target_clones ("arch=x86-64-v3", "default")))
#else
#define HOT
#endif

typedef struct
{
  _Alignas(64) float values[WIDTH];
} Row;

typedef struct
{
  Row weights, origin, slopes, mean_slopes, mean_squares;
} Part;

struct MgModel
{
  const MgInputs *inputs;
  guint row_count;  /* as in a network */
  guint part_count; /* each row's own comes first */
  Row *rows;
  Row *slopes; /* by row, summed over the examples of one step */
  Part *parts;
  guint (*shares)[SHARED_PARTS]; /* by input */
  MgPairModel *pairs;
  float caution;
  float tempo;
  float tempo_slope;
};

static Row *
new_rows (gsize count)
{
  return g_aligned_alloc0 (count, sizeof (Row), _Alignof(Row));
}

static void
add_row (Row *restrict sum, const Row *restrict row)
{
  for (int j = 0; j < WIDTH; j++)
    sum->values[j] += row->values[j];
}

static guint
find_part (MgModel *self, GHashTable *parts, char *name)
{
  const guint known = GPOINTER_TO_UINT (g_hash_table_lookup (parts, name));
  const guint part = known != 0 ? known : self->part_count++;

  g_hash_table_insert (parts, name, GUINT_TO_POINTER (part));
  return part;
}

static void
share_parts (MgModel *self, const MgGeometry *geometry)
{
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint input = 0; input < self->inputs->count; input++)
    {
      const MgFeature feature = mg_inputs_get_feature (self->inputs, input);
      const MgCell *cell = feature.cell != MG_NONE ? &geometry->cells[feature.cell] : NULL;
      const guint piece = 2 * feature.plane + feature.owner;
      guint *shares = self->shares[input];

      shares[0] =
        find_part (self, parts, g_strdup_printf ("cell %d %u", feature.cell, feature.owner));
      shares[1] = shares[2] = shares[3] = NO_PART;
      if (cell == NULL || cell->role == MG_ROLE_HAND)
        continue;
      shares[1] = find_part (self, parts, g_strdup_printf ("piece %u %u", piece, cell->role));
      shares[2] = find_part (self, parts, g_strdup_printf ("rank %u %.1f", piece, cell->centre.y));
      shares[3] = find_part (self, parts, g_strdup_printf ("file %u %.1f", piece, cell->centre.x));
    }
}

static void
sum_parts (MgModel *self)
{
  for (guint row = 0; row < self->row_count; row++)
    self->rows[row] = self->parts[row].weights;
  for (guint input = 0; input < self->inputs->count; input++)
    for (int i = 0; i < SHARED_PARTS && self->shares[input][i] != NO_PART; i++)
      add_row (&self->rows[MG_ROW_INPUTS + input], &self->parts[self->shares[input][i]].weights);
}

static void
scatter (Row *row, float middle, GRand *random)
{
  for (int j = 0; j < WIDTH; j++)
    row->values[j] = middle + (float) g_rand_double_range (random, -FIRST_SPREAD, FIRST_SPREAD);
}

/* Columns that start alike would learn alike. */
static void
start_afresh (MgModel *self, GRand *random)
{
  for (guint part = self->row_count; part < self->part_count; part++)
    scatter (&self->parts[part].weights, 0, random);
  scatter (&self->parts[MG_ROW_BIASES].weights, FIRST_BIAS, random);
  self->parts[MG_ROW_BIASES + 1] = self->parts[MG_ROW_BIASES];
}

static float
get_unit (guint row)
{
  return row < MG_ROW_BIASES ? MG_OUTPUT_UNIT : MG_HIDDEN_UNIT;
}

static void
start_from (MgModel *self, const MgNetwork *origin)
{
  for (guint row = 0; row < self->row_count; row++)
    {
      Part *part = &self->parts[row];

      for (int j = 0; j < WIDTH; j++)
        part->origin.values[j] = (float) origin->rows[row].values[j] / get_unit (row);
      part->weights = part->origin;
    }
  self->tempo = (float) origin->tempo / (float) origin->scale;
}

MgModel *
mg_model_new (const MgNetwork *origin, float caution, GRand *random)
{
  MgModel *self = g_new0 (MgModel, 1);

  self->inputs = origin->inputs;
  self->caution = caution;
  self->part_count = self->row_count = origin->row_count;
  self->pairs = mg_pair_model_new (origin, caution);
  self->rows = new_rows (self->row_count);
  self->slopes = new_rows (self->row_count);
  self->shares = g_malloc_n (self->inputs->count, sizeof *self->shares);
  share_parts (self, origin->rules->variant->geometry);
  self->parts = g_aligned_alloc0 (self->part_count, sizeof (Part), _Alignof(Part));
  if (mg_network_is_blank (origin))
    start_afresh (self, random);
  else
    start_from (self, origin);
  sum_parts (self);
  return self;
}

void
mg_model_free (MgModel *self)
{
  g_aligned_free (self->rows);
  g_aligned_free (self->slopes);
  g_aligned_free (self->parts);
  mg_pair_model_free (self->pairs);
  g_free (self->shares);
  g_free (self);
}

static guint
get_row (const MgModel *self, guint input, guint side)
{
  return MG_ROW_INPUTS + (side == MG_WHITE ? input : self->inputs->for_black[input]);
}

/* Writes the hidden layer as SIDE sees it, clipped but not yet squared, and returns its share of
 * the output. */
static float
look (const MgModel *self, const MgExample *example, guint side, Row *restrict hidden)
{
  const Row *outputs = &self->rows[MG_ROW_OUTPUTS + (side != example->side)];
  Row sum = self->rows[MG_ROW_BIASES + side];
  float lanes[8] = { 0 };

  for (guint i = 0; i < example->count; i++)
    add_row (&sum, &self->rows[get_row (self, example->inputs[i], side)]);
  for (int j = 0; j < WIDTH; j++)
    {
      const float positive = MAX (sum.values[j], 0);

      hidden->values[j] = MIN (positive, 1);
    }
  for (int j = 0; j < WIDTH; j += 8)
    for (int k = 0; k < 8; k++)
      lanes[k] += hidden->values[j + k] * hidden->values[j + k] * outputs->values[j + k];
  return lanes[0] + lanes[1] + lanes[2] + lanes[3] + lanes[4] + lanes[5] + lanes[6] + lanes[7];
}

static void
blame (MgModel *self, const MgExample *example, guint side, const Row *restrict hidden, float miss)
{
  const guint output = MG_ROW_OUTPUTS + (side != example->side);
  Row slope, output_slope;

  for (int j = 0; j < WIDTH; j++)
    {
      const float value = hidden->values[j];
      const float unclipped = value < 1 ? value : 0;

      output_slope.values[j] = miss * value * value;
      slope.values[j] = 2 * miss * self->rows[output].values[j] * unclipped;
    }
  add_row (&self->slopes[output], &output_slope);
  add_row (&self->slopes[MG_ROW_BIASES + side], &slope);
  for (guint i = 0; i < example->count; i++)
    add_row (&self->slopes[get_row (self, example->inputs[i], side)], &slope);
}

/* The loss is the cross-entropy, whose slope is the miss. */
static void
study (MgModel *self, const MgExample *example, float share)
{
  Row hidden[2];
  const float lead = example->evaluation + self->tempo + mg_pair_model_judge (self->pairs, example)
                     + look (self, example, MG_WHITE, &hidden[0])
                     + look (self, example, MG_BLACK, &hidden[1]);
  const float miss = share * (mg_expect_points (lead) - example->target);

  self->tempo_slope += miss;
  mg_pair_model_blame (self->pairs, miss);
  for (guint side = MG_WHITE; side <= MG_BLACK; side++)
    blame (self, example, side, &hidden[side], miss);
}

static void
hand_slopes_to_parts (MgModel *self)
{
  for (guint row = 0; row < self->row_count; row++)
    self->parts[row].slopes = self->slopes[row];
  for (guint input = 0; input < self->inputs->count; input++)
    for (int i = 0; i < SHARED_PARTS && self->shares[input][i] != NO_PART; i++)
      add_row (&self->parts[self->shares[input][i]].slopes, &self->slopes[MG_ROW_INPUTS + input]);
  memset (self->slopes, 0, self->row_count * sizeof (Row));
}

/* No weight goes beyond 1 either way. */
static void
step (Part *part, float rate, float decay)
{
  for (int j = 0; j < WIDTH; j++)
    {
      const float stride = mg_adam_stride (part->slopes.values[j], &part->mean_slopes.values[j],
                                           &part->mean_squares.values[j]);
      const float drift = part->weights.values[j] - part->origin.values[j];
      const float weight = part->weights.values[j] - rate * (stride + decay * drift);
      const float floored = MAX (weight, -1);

      part->weights.values[j] = MIN (floored, 1);
      part->slopes.values[j] = 0;
    }
}

HOT static void
learn (MgModel *self, const MgExample *examples, guint count, float pace)
{
  self->tempo_slope = 0;
  for (guint i = 0; i < count; i++)
    study (self, &examples[i], 1.0F / (float) count);
  self->tempo -= pace * self->tempo_slope;
  mg_pair_model_step (self->pairs, pace);
  hand_slopes_to_parts (self);
  for (guint part = 0; part < self->part_count; part++)
    step (&self->parts[part], pace * RATE,
          self->caution
            * (part >= MG_ROW_INPUTS && part < self->row_count ? OWN_DECAY : SHARED_DECAY));
  sum_parts (self);
}

void
mg_model_learn (MgModel *self, const MgExample *examples, guint count, float pace)
{
  learn (self, examples, count, pace);
}

void
mg_model_write (const MgModel *self, MgNetwork *network)
{
  for (guint row = 0; row < self->row_count; row++)
    for (int j = 0; j < WIDTH; j++)
      network->rows[row].values[j] = (gint16) lrintf (self->rows[row].values[j] * get_unit (row));
  mg_pair_model_write (self->pairs, network);
  network->tempo = (int) lrintf (CLAMP (self->tempo, -5, 5) * (float) network->scale);
}
