/* A pair shares one weight with itself in the other order, with its mirror image and, negated, with
 * the same pair as Black sees it. */
#include "engine/training/pair-model.h"

#include <math.h>

#include "engine/training/adam.h"

#define RATE 0.001F
#define PULL_TO_ORIGIN 0.002F
#define MOST_WEIGHT 8

typedef struct
{
  guint32 leader; /* its place among the weights, from 1; 0 for a pair that cannot be */
  float sign;
} Tie;

typedef struct
{
  float value, origin, slope, mean_slope, mean_square;
} Weight;

struct MgPairModel
{
  const MgPairs *pairs;
  Tie *ties; /* by pair */
  Weight *weights;
  guint leader_count;
  float pull;
  float *values; /* by pair, for White */
  float *slopes;
  /* Of the example last judged. */
  gint32 firsts[MG_MAX_FEATURES], seconds[MG_MAX_FEATURES];
  guint count;
  float sign;
};

static void
tie (MgPairModel *self, guint pair, float sign)
{
  Tie *known = &self->ties[pair];

  if (known->leader == 0)
    *known = (Tie){ self->leader_count, sign };
  /* It is its own opposite, as two Kings that face each other are. */
  else if (known->leader == self->leader_count && known->sign != sign)
    known->sign = 0;
}

static void
tie_orders (MgPairModel *self, guint one, guint another, float sign)
{
  tie (self, mg_pairs_number (self->pairs, one, another), sign);
  tie (self, mg_pairs_number (self->pairs, another, one), sign);
}

static void
tie_images (MgPairModel *self, const MgInputs *inputs, guint input, guint other)
{
  const guint16 *mirrored = inputs->mirrored, *for_black = inputs->for_black;

  self->leader_count++;
  tie_orders (self, input, other, 1);
  tie_orders (self, mirrored[input], mirrored[other], 1);
  tie_orders (self, for_black[input], for_black[other], -1);
  tie_orders (self, for_black[mirrored[input]], for_black[mirrored[other]], -1);
}

static void
start_from (MgPairModel *self, const MgNetwork *origin)
{
  for (guint pair = 0; pair < self->pairs->count; pair++)
    {
      const Tie tie = self->ties[pair];
      Weight *weight = &self->weights[tie.leader];

      self->values[pair] = (float) origin->pair_weights[pair] / MG_PAIR_UNIT;
      if (tie.sign != 0)
        weight->value = weight->origin = tie.sign * self->values[pair];
    }
}

MgPairModel *
mg_pair_model_new (const MgNetwork *origin, float caution)
{
  const MgPairs *pairs = origin->pairs;
  MgPairModel *self = g_new0 (MgPairModel, 1);

  self->pairs = pairs;
  self->pull = caution * PULL_TO_ORIGIN;
  self->ties = g_new0 (Tie, pairs->count);
  self->values = g_new0 (float, pairs->count);
  self->slopes = g_new0 (float, pairs->count);
  for (guint input = 0; input < origin->inputs->count; input++)
    for (guint other = 0; other < input && mg_pairs_has (pairs, input); other++)
      if (mg_pairs_has (pairs, other)
          && self->ties[mg_pairs_number (pairs, input, other)].leader == 0)
        tie_images (self, origin->inputs, input, other);
  self->weights = g_new0 (Weight, self->leader_count + 1);
  start_from (self, origin);
  return self;
}

void
mg_pair_model_free (MgPairModel *self)
{
  g_free (self->ties);
  g_free (self->weights);
  g_free (self->values);
  g_free (self->slopes);
  g_free (self);
}

float
mg_pair_model_judge (MgPairModel *self, const MgExample *example)
{
  float sum = 0;

  self->count = 0;
  self->sign = example->side == MG_WHITE ? 1 : -1;
  for (guint i = 0; i < example->count; i++)
    if (mg_pairs_has (self->pairs, example->inputs[i]))
      {
        const MgPairing pairing = self->pairs->pairings[example->inputs[i]];
        float share = 0;

        for (guint j = 0; j < self->count; j++)
          share += self->values[pairing.first + self->seconds[j]];
        sum += share;
        self->firsts[self->count] = pairing.first;
        self->seconds[self->count++] = pairing.second;
      }
  return self->sign * sum;
}

void
mg_pair_model_blame (MgPairModel *self, float miss)
{
  const float slope = self->sign * miss;

  for (guint i = 0; i < self->count; i++)
    {
      float *slopes = self->slopes + self->firsts[i];

      for (guint j = 0; j < i; j++)
        slopes[self->seconds[j]] += slope;
    }
}

static void
step (Weight *weight, float rate, float pull)
{
  const float slope = weight->slope + pull * (weight->value - weight->origin);

  weight->value -= rate * mg_adam_stride (slope, &weight->mean_slope, &weight->mean_square);
  weight->slope = 0;
}

void
mg_pair_model_step (MgPairModel *self, float pace)
{
  for (guint pair = 0; pair < self->pairs->count; pair++)
    {
      self->weights[self->ties[pair].leader].slope += self->ties[pair].sign * self->slopes[pair];
      self->slopes[pair] = 0;
    }
  for (guint leader = 1; leader <= self->leader_count; leader++)
    step (&self->weights[leader], pace * RATE, self->pull);
  for (guint pair = 0; pair < self->pairs->count; pair++)
    self->values[pair] = self->ties[pair].sign * self->weights[self->ties[pair].leader].value;
}

void
mg_pair_model_write (const MgPairModel *self, MgNetwork *network)
{
  for (guint pair = 0; pair < self->pairs->count; pair++)
    network->pair_weights[pair] =
      (gint16) lrintf (CLAMP (self->values[pair], -MOST_WEIGHT, MOST_WEIGHT) * MG_PAIR_UNIT);
}
