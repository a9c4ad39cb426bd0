/* What a package's folder must hold, and what it must not. */
#pragma once

#include "package/package.h"

G_BEGIN_DECLS

/* Returns the relative paths of the files under FOLDER that a package is made of: all but those
 * that are hidden, or in a hidden folder. */
GStrv mg_package_list_content (const char *folder);

/* Fails if a package of native code lacks its module. */
gboolean mg_package_check_module (MgPackage *package, GError **error);

/* Fails if a game in text, which is installed without a warning, holds a program or a catalogue
 * that could crash its reader. Any other package passes. */
gboolean mg_package_check_data (MgPackage *package, GError **error);

G_END_DECLS
