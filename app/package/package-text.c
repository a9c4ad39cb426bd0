#include "config.h"

#include "package/package-text.h"

#include <glib/gi18n.h>

#include "base/encoding.h"
#include "base/files.h"

#define MAX_TEXT_SIZE (256 * 1024)

char *
mg_package_read_text (MgPackage *package, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (mg_package_get_folder (package), name, NULL);
  g_autofree char *text = NULL;
  gsize length;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup ("");
  text = mg_file_read (path, MAX_TEXT_SIZE, &length, error);
  if (text == NULL)
    return NULL;
  if (g_utf8_validate_len (text, length, NULL))
    return g_strdup (mg_skip_byte_order_mark (text));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               /* Translators: a file's name, then a number. */
               _ ("%1$s must be UTF-8 text of at most %2$d KiB"), name, MAX_TEXT_SIZE / 1024);
  return NULL;
}
