/* A learnt correction to a game's evaluation: one hidden layer, seen from each side, and a weight
 * for each pair of things on the board. docs/training.md has the design. */
#pragma once

#include "engine/network/pairs.h"

G_BEGIN_DECLS

#define MG_NETWORK_WIDTH 64
/* What stands for 1 in the hidden layer and among the output's weights. */
#define MG_HIDDEN_UNIT 255
#define MG_OUTPUT_UNIT 127
#define MG_PAIR_UNIT 1024
#define MG_NETWORK_MAX_SCALE 2000

/* Sums of these wrap around, so the order of additions never matters. */
typedef struct
{
  _Alignas(64) gint16 values[MG_NETWORK_WIDTH];
} MgRow;

/* What a network keeps up to date from move to move. */
typedef struct
{
  MgRow sides[2]; /* the hidden layer before its activation, as each side sees it */
  MgPairSum pairs;
} MgSums;

/* The rows that come before the inputs'. */
enum
{
  MG_ROW_OUTPUTS,    /* for the mover's view and for the other's; within MG_OUTPUT_UNIT of 0 */
  MG_ROW_BIASES = 2, /* by side */
  MG_ROW_INPUTS = 4,
};

typedef struct MgNetwork MgNetwork;

/* The arithmetic, for one kind of processor. All give the same numbers. */
typedef struct
{
  void (*update) (const MgNetwork *network, const MgSums *before, const MgFeatures *lost,
                  const MgFeatures *gained, MgSums *after);
  gint32 (*read) (const MgNetwork *network, const MgSums *sums, guint side);
} MgKernel;

/* Nothing changes it once it is filled, so threads may share it. */
struct MgNetwork
{
  const MgRules *rules;
  MgInputs *inputs;
  MgPairs *pairs;
  const MgKernel *kernel;
  int scale; /* the lead, in hundredths of a pawn, that makes the odds of winning e to 1 */
  int tempo; /* added for the side to move */
  guint row_count;
  MgRow *rows;
  gint16 *pair_weights; /* for White */
};

/* Returns a network whose weights are all 0. */
MgNetwork *mg_network_new (const MgRules *rules, GError **error);
MgNetwork *mg_network_ref (MgNetwork *self);
void mg_network_unref (MgNetwork *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgNetwork, mg_network_unref)

/* Whether it has learnt nothing yet. */
gboolean mg_network_is_blank (const MgNetwork *self);

/* Works SUMS out from nothing. */
void mg_network_sum (const MgNetwork *self, const MgPosition *position, MgSums *sums);

/* Returns the game's own EVALUATION for SIDE, who is to move, as the network corrects it. */
int mg_network_correct (const MgNetwork *self, const MgSums *sums, guint side, int evaluation);

G_END_DECLS
