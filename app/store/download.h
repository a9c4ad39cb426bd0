/* Reads one file of a source, from a folder or from the web. */
#pragma once

#include "store/sources.h"

G_BEGIN_DECLS

typedef struct
{
  goffset limit;           /* in bytes */
  MgProgressFunc progress; /* may be NULL */
  gpointer data;
} MgTransfer;

/* FALSE for a folder. */
gboolean mg_source_is_address (const char *source);

/* A file that is over the limit comes back cut off, but still over it. */
GByteArray *mg_download (const char *source, const char *name, const MgTransfer *transfer,
                         GCancellable *cancellable, GError **error);

/* Says that not all of NAME has arrived, and returns FALSE. */
gboolean mg_download_fail_cut_short (const char *name, GError **error);

G_END_DECLS
