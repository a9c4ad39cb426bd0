/* A network in floating point, while it is fitted by gradient descent. */
#pragma once

#include "engine/network/network.h"
#include "engine/training/examples.h"

G_BEGIN_DECLS

typedef struct MgModel MgModel;

/* It starts out judging as ORIGIN does, and CAUTION, from 0 to 1, draws it back toward that. */
MgModel *mg_model_new (const MgNetwork *origin, float caution, GRand *random);
void mg_model_free (MgModel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgModel, mg_model_free)

/* Takes one step toward COUNT EXAMPLES. PACE, from 0 to 1, scales it. */
void mg_model_learn (MgModel *self, const MgExample *examples, guint count, float pace);

/* Rounds the weights into NETWORK, which has its scale. */
void mg_model_write (const MgModel *self, MgNetwork *network);

G_END_DECLS
