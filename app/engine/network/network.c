#include "engine/network/network.h"

#include "engine/network/kernels.h"

/* In multiples of the scale. Self-play teaches nothing about leads that always win, so there the
 * correction fades, and the game's own evaluation leads to the end. */
#define FADE_START 5
#define FADE_END 10

MgNetwork *
mg_network_new (const MgRules *rules, GError **error)
{
  MgInputs *inputs = mg_inputs_new (rules, error);
  MgNetwork *self;

  if (inputs == NULL)
    return NULL;
  self = g_atomic_rc_box_new0 (MgNetwork);
  self->rules = rules;
  self->inputs = inputs;
  self->pairs = mg_pairs_new (inputs, rules->variant->geometry);
  self->kernel = mg_kernel_get_fastest ();
  self->scale = 1;
  self->row_count = MG_ROW_INPUTS + inputs->count;
  self->rows = g_aligned_alloc0 (self->row_count, sizeof (MgRow), _Alignof(MgRow));
  self->pair_weights = g_new0 (gint16, self->pairs->count);
  return self;
}

MgNetwork *
mg_network_ref (MgNetwork *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MgNetwork *self = data;

  mg_inputs_free (self->inputs);
  g_free (self->pair_weights);
  mg_pairs_free (self->pairs);
  g_aligned_free (self->rows);
}

void
mg_network_unref (MgNetwork *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
mg_network_is_blank (const MgNetwork *self)
{
  static const MgRow zeros;

  return memcmp (&self->rows[MG_ROW_OUTPUTS], &zeros, sizeof zeros) == 0;
}

void
mg_network_sum (const MgNetwork *self, const MgPosition *position, MgSums *sums)
{
  static const MgFeatures none;
  MgFeatures features;
  MgSums empty;

  /* An initialiser would clear all the room for pairs. */
  memcpy (empty.sides, &self->rows[MG_ROW_BIASES], sizeof empty.sides);
  empty.pairs.total = empty.pairs.count = 0;
  mg_rules_list_features (self->rules, position, &features);
  self->kernel->update (self, &empty, &none, &features, sums);
}

int
mg_network_correct (const MgNetwork *self, const MgSums *sums, guint side, int evaluation)
{
  const gint64 unit = (gint64) MG_HIDDEN_UNIT * MG_HIDDEN_UNIT * MG_OUTPUT_UNIT;
  const int room = FADE_END * self->scale - ABS (evaluation);
  const int span = (FADE_END - FADE_START) * self->scale;
  gint64 correction;

  if (room <= 0)
    return evaluation;
  correction = (gint64) self->kernel->read (self, sums, side) * self->scale / unit
               + (side == MG_WHITE ? 1 : -1) * sums->pairs.total * self->scale / MG_PAIR_UNIT;
  correction = CLAMP (correction + self->tempo, -span, span);
  return evaluation + (int) (room < span ? correction * room / span : correction);
}
