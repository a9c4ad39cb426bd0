/* Writes a game in text to a file, for someone else to install. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MG_DEFINITION_SUFFIX ".ini"

typedef enum
{
  MG_SHARE_PACKAGE,
  MG_SHARE_DEFINITION,
} MgShareForm;

/* It may wait for a child process; any thread may call it. */
gboolean mg_share_game (const char *name, MgShareForm form, const char *path, GError **error);

G_END_DECLS
