#include "config.h"

#include "store/download.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "store/modules.h"
#include "store/pace.h"

#define CHUNK_SIZE (64 * 1024)

gboolean
mg_source_is_address (const char *source)
{
  return g_uri_peek_scheme (source) != NULL;
}

static GInputStream *
open_file (const char *source, const char *name, GCancellable *cancellable, GError **error)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, FALSE);
  g_autofree char *place =
    g_strconcat (source, "/", mg_source_is_address (source) ? escaped : name, NULL);
  g_autoptr (GFile) file = NULL;

  if (mg_source_is_address (source))
    {
      const MgHttpModule *http = mg_http_module_get (error);

      return http != NULL ? http->open (place, cancellable, error) : NULL;
    }
  /* Opening a pipe would wait for ever. */
  if (!g_file_test (place, G_FILE_TEST_IS_REGULAR))
    {
      mg_fail (error, MG_ERROR_NOT_FOUND, _ ("The file “%s” is missing."), place);
      return NULL;
    }
  file = g_file_new_for_path (place);
  return (GInputStream *) g_file_read (file, cancellable, error);
}

/* Stops as soon as it has more than the limit. */
static GByteArray *
read_all (GInputStream *input, const MgTransfer *transfer, MgPace *pace, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (CHUNK_SIZE);
  gssize length = 1;

  while (length > 0 && bytes->len <= transfer->limit)
    {
      guint8 chunk[CHUNK_SIZE];

      length =
        g_input_stream_read (input, chunk, sizeof chunk, mg_pace_get_cancellable (pace), error);
      if (length < 0)
        return NULL;
      g_byte_array_append (bytes, chunk, length);
      mg_pace_add (pace, length);
      if (length > 0 && transfer->progress != NULL)
        transfer->progress (MIN (bytes->len, transfer->limit), transfer->limit, transfer->data);
    }
  return g_steal_pointer (&bytes);
}

gboolean
mg_download_fail_cut_short (const char *name, GError **error)
{
  return mg_fail (error, MG_ERROR_FAILED,
                  /* Translators: %s is a file's name. */
                  _ ("The download of “%s” ended before the whole file had arrived. Try again."),
                  name);
}

static gboolean
is_lost_connection (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT)
         || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_CLOSED)
         || g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_EOF);
}

GByteArray *
mg_download (const char *source, const char *name, const MgTransfer *transfer,
             GCancellable *cancellable, GError **error)
{
  g_autoptr (MgPace) pace = mg_pace_new (cancellable);
  g_autoptr (GError) problem = NULL;
  g_autoptr (GInputStream) input =
    open_file (source, name, mg_pace_get_cancellable (pace), &problem);
  GByteArray *bytes = input != NULL ? read_all (input, transfer, pace, &problem) : NULL;

  /* Left to itself, closing would wait for the rest of the body. */
  if (input != NULL)
    g_input_stream_close (input, mg_pace_get_cancellable (pace), NULL);
  if (bytes != NULL || !mg_pace_check (pace, name, error))
    return bytes;
  if (is_lost_connection (problem))
    mg_download_fail_cut_short (name, error);
  else
    g_propagate_error (error, g_steal_pointer (&problem));
  return NULL;
}
