/* Fits a network to the games of an archive. */
#pragma once

#include "engine/network/network.h"
#include "engine/training/journal.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 microseconds; /* it takes fewer passes over the games if it must */
  guint32 seed;
  GHookFunc pulse; /* called many times a second */
  gpointer data;
} MgFittingPlan;

/* Adds to what NETWORK knows, and shuffles ARCHIVE. Returns FALSE if there was no time to see every
 * position once. */
gboolean mg_network_fit (MgNetwork *network, MgArchive *archive, const MgFittingPlan *plan);

G_END_DECLS
