/* What needs libarchive or libsoup, as modules of base/lazy-module.h. */
#pragma once

#include <gio/gio.h>

#include "base/lazy-module.h"

G_BEGIN_DECLS

#define MG_MAX_PACKAGE_SIZE ((goffset) 64 * 1024 * 1024)
#define MG_MAX_UNPACKED_SIZE ((goffset) 256 * 1024 * 1024)
#define MG_MAX_PACKAGE_ENTRIES 4096

/* A file from elsewhere that goes into a package under NAME, in place of any that has that name. */
typedef struct
{
  const char *name;
  const char *path;
} MgExtraFile;

typedef struct
{
  /* Unpacks the package at PATH into the empty FOLDER, within the limits above. */
  gboolean (*unpack) (const char *path, const char *folder, GCancellable *cancellable,
                      GError **error);
  /* Returns a package of FILES, which are relative to FOLDER. EXTRA may be NULL. */
  GBytes *(*pack) (const char *folder, const char *const *files, const MgExtraFile *extra,
                   GError **error);
} MgArchiveModule;

typedef struct
{
  /* Returns the body at ADDRESS, following no redirection to a less safe one. It waits until
   * it is cancelled: see store/pace.h. */
  GInputStream *(*open) (const char *address, GCancellable *cancellable, GError **error);
} MgHttpModule;

static inline const MgArchiveModule *
mg_archive_module_get (GError **error)
{
  return mg_lazy_module_load ("archive", error);
}

static inline const MgHttpModule *
mg_http_module_get (GError **error)
{
  return mg_lazy_module_load ("http", error);
}

G_END_DECLS
