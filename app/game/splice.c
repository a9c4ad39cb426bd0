#include "config.h"

#include "game/splice.h"

#include <string.h>

#include "base/encoding.h"
#include "game/document-private.h"
#include "game/pgn-scan.h"

typedef struct
{
  const char *start, *end;
} Span;

static Span
get_span (GBytes *bytes)
{
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";

  return (Span){ data, data + size };
}

static const char *
get_line_end (Span text)
{
  const char *first = mg_scan_find_line_end (text.start, text.end);

  if (first == text.end || *first == '\n')
    return "\n";
  return mg_text_ends_line (first, text.end) ? "\r" : "\r\n";
}

char *
mg_splice_dup_fitted (MgDocument *document, const char *game)
{
  g_auto (GStrv) lines = g_strsplit (game, "\n", -1);

  return g_strjoinv (get_line_end (get_span (mg_document_get_bytes (document))), lines);
}

/* Returns the start of the line in RAW that has PLACE in TEXT. Decoding keeps every line end. */
static const char *
find_raw_line (Span raw, Span text, const char *place)
{
  const char *line = raw.start;

  if (mg_scan_begins_with (line, raw.end, MG_BYTE_ORDER_MARK))
    line += strlen (MG_BYTE_ORDER_MARK);
  for (const char *p = text.start; (p = mg_scan_find_line_end (p, place)) < place; p++)
    {
      line = mg_scan_find_line_end (line, raw.end);
      line += line < raw.end;
    }
  return line;
}

static guint
count_closing_lines (Span text)
{
  guint count = 0;

  for (const char *p = text.end; p > text.start && mg_scan_is_line_end (p[-1]); p--)
    count += mg_text_ends_line (p - 1, text.end);
  return count;
}

static void
append_game (GString *lines, Span text, const char *game)
{
  const char *line_end = get_line_end (text);

  for (guint i = count_closing_lines (text); i < 2 && text.start < text.end; i++)
    g_string_append (lines, line_end);
  g_string_append_printf (lines, "%s%s%s", game, line_end, line_end);
}

/* Whatever shares a line with the old game gets a line of its own. */
static void
replace_game (GString *lines, Span text, const MgPgnText *old, const char *game)
{
  const char *start = old->start;
  const char *end = mg_scan_find_line_end (old->end, text.end);

  while (start > text.start && !mg_scan_is_line_end (start[-1]))
    start--;
  g_string_append_len (lines, start, old->start - start);
  if (start < old->start)
    g_string_append (lines, get_line_end (text));
  g_string_append (lines, game);
  if (end > old->end || end == text.end)
    g_string_append (lines, get_line_end (text));
  g_string_append_len (lines, old->end, end - old->end);
}

static GBytes *
join (Span raw, Span gap, const char *middle, gsize size)
{
  GString *out = g_string_sized_new (raw.end - raw.start + size);

  g_string_append_len (out, raw.start, gap.start - raw.start);
  g_string_append_len (out, middle, (gssize) size);
  return g_string_free_to_bytes (g_string_append_len (out, gap.end, raw.end - gap.end));
}

/* In the file's own encoding other programs can read the game, and even a wrong guess at that
 * encoding gives back the bytes that were there. Returns NULL unless it would be read as written.
 */
static GBytes *
join_encoded (Span raw, Span gap, const GString *lines, const char *encoding)
{
  gsize size;
  g_autofree char *encoded =
    g_convert (lines->str, (gssize) lines->len, encoding, MG_UTF8, NULL, &size, NULL);
  g_autoptr (GBytes) whole = encoded != NULL ? join (raw, gap, encoded, size) : NULL;
  g_autoptr (GBytes) again = whole != NULL ? mg_decode (whole, NULL, NULL, NULL) : NULL;

  if (again == NULL
      || memmem (get_span (again).start, g_bytes_get_size (again), lines->str, lines->len) == NULL)
    return NULL;
  return g_steal_pointer (&whole);
}

GBytes *
mg_splice (GBytes *raw, MgDocument *document, guint index, const char *game)
{
  const char *encoding = mg_document_get_encoding (document);
  const gboolean keeps_bytes = encoding == NULL || mg_encoding_extends_ascii (encoding);
  const Span text = get_span (mg_document_get_bytes (document));
  const Span old = keeps_bytes ? get_span (raw) : text;
  g_autoptr (GString) lines = g_string_new (NULL);
  Span gap = { old.end, old.end };
  GBytes *whole = NULL;

  if (index < mg_document_get_count (document))
    {
      const MgPgnText place = mg_document_get_text (document, index);

      replace_game (lines, text, &place, game);
      gap.start = find_raw_line (old, text, place.start);
      gap.end = mg_scan_find_line_end (find_raw_line (old, text, place.end), old.end);
    }
  else
    append_game (lines, text, game);

  if (keeps_bytes && encoding != NULL)
    whole = join_encoded (old, gap, lines, encoding);
  return whole != NULL ? whole : join (old, gap, lines->str, lines->len);
}
