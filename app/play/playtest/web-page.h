/* A game's rules, pieces and play-test as one web page, which needs no other file and has no
 * script. It draws, so it is for the main thread. */
#pragma once

#include "play/playtest/playtest.h"

G_BEGIN_DECLS

/* Replaces FILE atomically. */
gboolean mg_web_page_write (const MgPlaytest *playtest, GFile *file, GError **error);

G_END_DECLS
