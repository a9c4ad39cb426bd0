/* Turns a user's file into UTF-8, with uchardet and GLib's converter. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MG_UTF8 "UTF-8"
#define MG_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Returns BYTES as UTF-8 without a byte order mark. It may hold zeros, and need not end in one.
 * ENCODING is a name that iconv knows, or NULL to have it detected. TAKEN, unless it is NULL, gets
 * the name of the one used. Errors are in G_CONVERT_ERROR. Any thread.
 *
 * Where the rest of a file is in another encoding, lines of UTF-8 stay as they are: files grow by
 * having text from other programs added. */
GBytes *mg_decode (GBytes *bytes, const char *encoding, char **taken, GError **error);

/* Returns where TEXT, which is UTF-8 already, starts after any byte order mark. */
const char *mg_skip_byte_order_mark (const char *text);

/* Whether ENCODING writes ASCII as ASCII, which UTF-16 and UTF-32 do not. */
gboolean mg_encoding_extends_ascii (const char *encoding);

G_END_DECLS
