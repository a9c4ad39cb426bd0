#include "config.h"

#include "render/own-drawing.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"

#define MAX_SIZE ((gsize) 512 * 1024)
#define CANVAS 100
#define INSET 23
/* Ink is measured in whole units. */
#define MEASURING_SIZE 4000

static const char medallion[] =
  "\n<circle class=\"body\" cx=\"50\" cy=\"50\" r=\"45\" stroke-width=\"2.8\"/>"
  "\n<circle cx=\"50\" cy=\"50\" r=\"35\" fill=\"#fbf7ee\"/>";

static gboolean
is_plain_attribute (const char *name, const char *value)
{
  g_autofree char *both = g_strconcat (name, "=", value, NULL);

  return !g_regex_match_simple ("^on|href=|url|\\\\", both, G_REGEX_CASELESS, 0);
}

static void
check_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer has_body, GError **error)
{
  static const char *const shapes[] = { "svg",     "g",        "path", "circle", "ellipse", "rect",
                                        "polygon", "polyline", "line", "title",  "desc",    NULL };
  gboolean is_plain = g_strv_contains (shapes, element);

  for (guint i = 0; names[i] != NULL; i++)
    {
      is_plain &= is_plain_attribute (names[i], values[i]);
      *(gboolean *) has_body |=
        g_str_equal (names[i], "class") && strstr (values[i], "body") != NULL;
    }
  if (!is_plain)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, element);
}

static void
check_aside (GMarkupParseContext *context, const char *text, gsize length, gpointer has_body,
             GError **error)
{
  if (!g_str_has_prefix (text, "<?xml ") && !g_str_has_prefix (text, "<!--"))
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "");
}

static gboolean
is_like_shared_art (const char *svg, gsize length)
{
  static const GMarkupParser parser = { .start_element = check_element,
                                        .passthrough = check_aside };
  gboolean has_body = FALSE;
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&parser, 0, &has_body, NULL);

  return g_utf8_validate_len (svg, length, NULL)
         && g_markup_parse_context_parse (context, svg, (gssize) length, NULL)
         && g_markup_parse_context_end_parse (context, NULL) && has_body;
}

static cairo_status_t
append (void *text, const unsigned char *data, unsigned length)
{
  g_string_append_len (text, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
draw (RsvgHandle *handle, cairo_surface_t *surface, RsvgRectangle viewport)
{
  cairo_t *cr = cairo_create (surface);
  const gboolean is_drawn = rsvg_handle_render_document (handle, cr, &viewport, NULL);

  cairo_destroy (cr);
  return is_drawn;
}

/* Finds where the page must lie for its ink to fill the medallion, as a drawing often sits in a
 * corner of a sheet. Returns FALSE if there is no ink. */
static gboolean
fit_ink (RsvgHandle *handle, RsvgRectangle *viewport)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_rectangle_t ink = { 0 };
  double scale;

  if (draw (handle, recording, (RsvgRectangle){ 0, 0, MEASURING_SIZE, MEASURING_SIZE }))
    cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  if (ink.width <= 0 || ink.height <= 0)
    return FALSE;
  scale = (CANVAS - 2 * INSET) / MAX (ink.width, ink.height);
  *viewport = (RsvgRectangle){ CANVAS / 2.0 - scale * (ink.x + ink.width / 2),
                               CANVAS / 2.0 - scale * (ink.y + ink.height / 2),
                               scale * MEASURING_SIZE, scale * MEASURING_SIZE };
  return TRUE;
}

/* Cairo writes only what was painted, so no script, link or text survives. */
static char *
trace (RsvgHandle *handle, RsvgRectangle viewport)
{
  GString *svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append, svg, CANVAS, CANVAS);
  const char *root;

  draw (handle, surface, viewport);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  root = strstr (svg->str, "<svg");
  if (root != NULL)
    g_string_insert (svg, root + strcspn (root, ">") + 1 - svg->str, medallion);
  return g_string_free (svg, root == NULL);
}

static char *
convert (RsvgHandle *handle, const char *svg, gsize length, const char *name, GError **error)
{
  g_autofree char *converted = NULL;
  const gsize mark = mg_skip_byte_order_mark (svg) - svg;
  RsvgRectangle viewport;

  if (!fit_ink (handle, &viewport))
    {
      mg_fail (error, MG_ERROR_INVALID, _ ("“%s” shows nothing. A drawing cannot use other files."),
               name);
      return NULL;
    }
  converted = is_like_shared_art (svg + mark, length - mark) ? g_strdup (svg + mark)
                                                             : trace (handle, viewport);
  if (converted != NULL && strlen (converted) <= MAX_SIZE)
    return g_steal_pointer (&converted);
  mg_fail (error, MG_ERROR_TOO_LARGE, _ ("“%s” has too much detail for a piece."), name);
  return NULL;
}

/* Loaded from memory, a drawing cannot refer to other files. */
char *
mg_own_drawing_read (const char *path, GError **error)
{
  gsize length = 0;
  g_autofree char *svg = mg_file_read (path, MAX_SIZE, &length, error);
  g_autofree char *name = g_filename_display_basename (path);
  RsvgHandle *handle;
  char *converted;

  if (svg == NULL)
    return NULL;
  handle = length > 0 ? rsvg_handle_new_from_data ((const guint8 *) svg, length, NULL) : NULL;
  if (handle == NULL)
    {
      mg_fail (error, MG_ERROR_INVALID, _ ("“%s” is not an SVG drawing."), name);
      return NULL;
    }
  converted = convert (handle, svg, length, name, error);
  g_object_unref (handle);
  return converted;
}
