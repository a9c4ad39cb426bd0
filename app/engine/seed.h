/* Where the computer's random choices begin. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns a number from 1 to G_MAXINT32: MENAGERIE_ENGINE_SEED if that is one, or else any. */
guint32 mg_seed_choose (void);

G_END_DECLS
