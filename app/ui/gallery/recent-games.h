/* The games that were played last: as many as fill a row of the gallery. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns their ids, the latest first. */
GStrv mg_recent_games_list (void);
void mg_recent_games_add (const char *id);

G_END_DECLS
