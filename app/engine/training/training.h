/* Teaches the computer a game: rounds of self-play and fitting, and then a match. It may be killed
 * at any moment, and the next training goes on from the games that it has played. */
#pragma once

#include "engine/network/network.h"
#include "engine/trials/tally.h"

G_BEGIN_DECLS

#define MG_TRAINING_MAX_MINUTES (24 * 60)

typedef enum
{
  MG_TRAINING_PLAYING,
  MG_TRAINING_FITTING,
  MG_TRAINING_TESTING,
} MgTrainingStage;

typedef struct
{
  MgTrainingStage stage;
  guint seconds_left;
  guint games;       /* of self-play, those of earlier trainings included */
  MgResults results; /* the new network's, against what the game played with before */
} MgTrainingState;

typedef struct
{
  const MgRules *rules;
  double minutes;
  guint threads;
  guint32 seed;
  /* Called on the calling thread, at each new stage and about once a second. */
  void (*report) (const MgTrainingState *state, gpointer data);
  gpointer data;
  const MgNetwork *relative; /* another game's, to start from; may be NULL */
} MgTrainingPlan;

/* Returns the new network, however it fared, and writes the last STATE. */
MgNetwork *mg_training_run (const MgTrainingPlan *plan, MgTrainingState *state, GError **error);

/* Whether RESULTS are too good to be luck. */
gboolean mg_training_is_proved (const MgResults *results);

/* Saves NETWORK at PATH or, if that is NULL, as the one that the game plays with from now on. */
gboolean mg_training_keep (const MgTrainingPlan *plan, const MgNetwork *network, const char *path,
                           GError **error);

G_END_DECLS
