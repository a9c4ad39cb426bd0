/* The weights of a network's pairs while they are fitted. */
#pragma once

#include "engine/network/network.h"
#include "engine/training/examples.h"

G_BEGIN_DECLS

typedef struct MgPairModel MgPairModel;

/* The arguments are as for mg_model_new (). */
MgPairModel *mg_pair_model_new (const MgNetwork *origin, float caution);
void mg_pair_model_free (MgPairModel *self);

/* Returns what the pairs of EXAMPLE are worth to the side to move. */
float mg_pair_model_judge (MgPairModel *self, const MgExample *example);

/* Notes that the example last judged was overrated by MISS. */
void mg_pair_model_blame (MgPairModel *self, float miss);

/* Moves the weights against the blame so far. */
void mg_pair_model_step (MgPairModel *self, float pace);

void mg_pair_model_write (const MgPairModel *self, MgNetwork *network);

G_END_DECLS
