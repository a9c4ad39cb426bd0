#include "config.h"

#include "base/encoding.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "base/charset.h"
#include "base/lazy-module.h"

/* uchardet is slow, and learns nothing from more. */
#define MAX_SAMPLE ((gsize) 256 * 1024)

/* Moves *LINE on to the next line that is not UTF-8, and returns its end; NULL if there is none. */
static const char *
find_foreign_line (const char **line, const char *end)
{
  const char *at;

  if (g_utf8_validate_len (*line, end - *line, &at))
    return NULL;
  while (at > *line && at[-1] != '\n' && at[-1] != '\r')
    at--;
  for (*line = at; at < end && *at != '\n' && *at != '\r';)
    at++;
  return at + (at < end);
}

static char *
detect (const char *text, const char *end, GError **error)
{
  const MgCharsetModule *module = mg_lazy_module_load ("charset", error);
  g_autoptr (GString) sample = g_string_new (NULL);
  g_autofree char *name = NULL;

  if (module == NULL)
    return NULL;
  for (const char *stop; sample->len < MAX_SAMPLE && (stop = find_foreign_line (&text, end));
       text = stop)
    g_string_append_len (sample, text, MIN (stop - text, (gssize) MAX_SAMPLE));
  name = module->detect (sample->str, sample->len);
  return g_strdup (*name != '\0' ? name : "WINDOWS-1252");
}

static gboolean
convert (GCharsetConverter *converter, const char *text, const char *end, GString *out)
{
  g_converter_reset (G_CONVERTER (converter));
  while (text < end)
    {
      char chunk[4096];
      gsize read, written;

      if (g_converter_convert (G_CONVERTER (converter), text, end - text, chunk, sizeof chunk,
                               G_CONVERTER_INPUT_AT_END, &read, &written, NULL)
          == G_CONVERTER_ERROR)
        return FALSE;
      g_string_append_len (out, chunk, (gssize) written);
      text += read;
    }
  return TRUE;
}

static gboolean
convert_foreign_lines (GCharsetConverter *converter, const char *text, const char *end,
                       GString *out)
{
  for (const char *line = text, *stop; (stop = find_foreign_line (&line, end)); text = line = stop)
    if (!convert (converter, line, stop, g_string_append_len (out, text, line - text)))
      return FALSE;
  g_string_append_len (out, text, end - text);
  return TRUE;
}

gboolean
mg_encoding_extends_ascii (const char *encoding)
{
  g_autofree char *sample = g_convert ("[a]\n", -1, encoding, MG_UTF8, NULL, NULL, NULL);

  return g_strcmp0 (sample, "[a]\n") == 0;
}

/* With GNU libiconv, g_charset_converter_new () crashes on a name that is not known. */
static GCharsetConverter *
open_converter (const char *encoding)
{
  g_autofree char *nothing = g_convert ("", 0, MG_UTF8, encoding, NULL, NULL, NULL);

  return nothing != NULL ? g_charset_converter_new (MG_UTF8, encoding, NULL) : NULL;
}

static GBytes *
convert_text (const char *text, const char *end, const char *encoding, gboolean is_guess,
              GError **error)
{
  g_autoptr (GCharsetConverter) converter = open_converter (encoding);
  g_autoptr (GString) out = g_string_sized_new (end - text);
  const gboolean is_mixable =
    mg_encoding_extends_ascii (encoding) && !g_utf8_validate_len (text, end - text, NULL);

  if (converter == NULL)
    {
      g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
                   _ ("The encoding “%s” is not known."), encoding);
      return NULL;
    }
  /* One stray byte, which comes out as "\81", must not hide a whole file. */
  g_charset_converter_set_use_fallback (converter, is_guess && is_mixable);
  if ((is_mixable ? convert_foreign_lines : convert) (converter, text, end, out))
    return g_string_free_to_bytes (g_steal_pointer (&out));

  g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE,
               _ ("The text is damaged, or is not in the encoding “%s”."), encoding);
  return NULL;
}

const char *
mg_skip_byte_order_mark (const char *text)
{
  return g_str_has_prefix (text, MG_BYTE_ORDER_MARK) ? text + strlen (MG_BYTE_ORDER_MARK) : text;
}

static GBytes *
without_mark (GBytes *text)
{
  const gsize mark = strlen (MG_BYTE_ORDER_MARK);
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  if (size < mark || memcmp (data, MG_BYTE_ORDER_MARK, mark) != 0)
    return g_bytes_ref (text);
  return g_bytes_new_from_bytes (text, mark, size - mark);
}

GBytes *
mg_decode (GBytes *bytes, const char *encoding, char **taken, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *name = NULL;
  g_autoptr (GBytes) text = NULL;

  if (encoding == NULL && g_utf8_validate_len (data, size, NULL))
    {
      name = g_strdup (MG_UTF8);
      text = g_bytes_ref (bytes);
    }
  else if ((name = encoding != NULL ? g_strdup (encoding) : detect (data, data + size, error)))
    text = convert_text (data, data + size, name, encoding == NULL, error);
  if (text == NULL)
    return NULL;

  if (taken != NULL)
    *taken = g_steal_pointer (&name);
  return without_mark (text);
}
