/* The first and the last step in making a plugin. */
#pragma once

#include "package/package.h"
#include "store/modules.h"

G_BEGIN_DECLS

/* Writes the template game, called ID, to FOLDER, which must be missing or empty. The full
 * one has its own position and move generator. */
gboolean mg_authoring_create (const char *id, const char *folder, gboolean is_full, GError **error);

/* Writes PACKAGE's folder, and EXTRA unless it is NULL, to the package file at PATH. */
gboolean mg_authoring_pack (MgPackage *package, const MgExtraFile *extra, const char *path,
                            GError **error);

G_END_DECLS
