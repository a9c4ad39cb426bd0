/* The order in which the gallery shows the games. */
#pragma once

#include "package/package.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title;
  GPtrArray *games; /* of MgPackage, borrowed from the catalog; never empty */
} MgSection;

/* Returns an array of MgSection: the featured games, the recently played, then each family. */
GPtrArray *mg_arrange_games (void);

G_END_DECLS
