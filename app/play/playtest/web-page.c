#include "config.h"

#include "play/playtest/web-page.h"

#include <glib/gi18n.h>

#include "base/language.h"
#include "play/playtest/html.h"
#include "rules/rules-hints.h"
#include "rules/rules-page.h"

#define BOARD_SIZE 340
#define REACH_SIZE 200
#define PIECE_SIZE 44
/* More derived pieces than this go without their diagrams, which would swell the page. */
#define MOST_DERIVED_DIAGRAMS 12

static const char style[] =
#include "play/playtest/web-page-style.inc"
  ;

static void
add_head (GString *html, MgPackage *package)
{
  /* Translators: the code of your language on the web, such as "de" or "pt-BR". */
  const char *language = C_ ("language code", "en");

  mg_html_add (html,
               "<!DOCTYPE html>\n<html lang=\"%s\" dir=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" "
               "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
               "<title>%s</title>\n",
               language, mg_language_is_right_to_left () ? "rtl" : "ltr",
               mg_package_get_name (package));
  g_string_append_printf (html, "<style>\n%s</style>\n</head>\n", style);
}

static void
add_header (GString *html, MgPackage *package)
{
  const char *inventor = mg_package_get_inventor (package);

  mg_html_add (html, "<header>\n<h1>%s</h1>\n<p>%s</p>\n", mg_package_get_name (package),
               mg_package_get_summary (package));
  if (inventor != NULL)
    {
      /* Translators: %s is a person's name. */
      g_autofree char *credit = g_strdup_printf (_ ("Invented by %s"), inventor);

      mg_html_add (html, "<p class=\"dim\">%s</p>\n", credit);
    }
  mg_html_add (html,
               "<nav><a href=\"#rules\">%s</a> <a href=\"#pieces\">%s</a> "
               "<a href=\"#playtest\">%s</a></nav>\n</header>\n",
               _ ("Rules"), _ ("Pieces"), _ ("Play-Test"));
}

/* CAPTION is markup. */
static void
add_figure (GString *html, const MgRules *rules, const MgPosition *position, const GArray *marks,
            const char *caption)
{
  const MgScene scene = { rules, position, .shapes = marks != NULL ? (MgShape *) marks->data : NULL,
                          .n_shapes = marks != NULL ? marks->len : 0 };
  g_autofree char *fen = mg_rules_dup_fen (rules, position);

  g_string_append (html, "<figure>");
  mg_html_add_board (html, &scene, BOARD_SIZE, fen);
  g_string_append_printf (html, "<figcaption>%s</figcaption></figure>\n", caption);
}

static gboolean
is_kind (const GPtrArray *blocks, guint index, MgBlockKind kind)
{
  return index < blocks->len && ((const MgBlock *) blocks->pdata[index])->kind == kind;
}

/* A block's markup is Pango's, whose bold and escapes are HTML's too. */
static void
add_block (GString *html, const MgRules *rules, const GPtrArray *blocks, guint index)
{
  const MgBlock *block = blocks->pdata[index];
  g_autofree char *markup = mg_block_dup_markup (block);

  if (block->kind == MG_BLOCK_DIAGRAM)
    add_figure (html, rules, block->position, block->marks, markup);
  else if (block->kind == MG_BLOCK_ITEM)
    g_string_append_printf (html, "%s<li>%s</li>\n%s",
                            is_kind (blocks, index - 1, MG_BLOCK_ITEM) ? "" : "<ul>\n", markup,
                            is_kind (blocks, index + 1, MG_BLOCK_ITEM) ? "" : "</ul>\n");
  else
    g_string_append_printf (html, block->kind == MG_BLOCK_HEADING ? "<h3>%s</h3>\n" : "<p>%s</p>\n",
                            markup);
}

static gboolean
shows (const GPtrArray *blocks, const MgPosition *position)
{
  for (guint i = 0; i < blocks->len; i++)
    if (is_kind (blocks, i, MG_BLOCK_DIAGRAM)
        && ((const MgBlock *) blocks->pdata[i])->position->hash == position->hash)
      return TRUE;
  return FALSE;
}

/* A rules page may take the setup for granted, as the window has the board beside it. */
static void
add_rules (GString *html, const MgRules *rules, const GPtrArray *blocks)
{
  g_autofree char *caption = g_markup_escape_text (_ ("Start Position"), -1);
  MgPositionBuffer start;

  mg_html_add (html, "<h2 id=\"rules\">%s</h2>\n<section class=\"card\">\n", _ ("Rules"));
  if (mg_rules_parse_fen (rules, NULL, &start.position, NULL) && !shows (blocks, &start.position))
    add_figure (html, rules, &start.position, NULL, caption);
  for (guint i = 0; i < blocks->len; i++)
    add_block (html, rules, blocks, i);
  g_string_append (html, "</section>\n");
}

static void
add_piece (GString *html, const MgRules *rules, int piece, gboolean with_diagram)
{
  g_autofree char *name = mg_rules_dup_piece_name (rules, piece, MG_NONE);
  g_autofree char *description = mg_rules_dup_piece_description (rules, piece);
  g_autofree char *label = g_strdup_printf (_ ("Move diagram: %s"), name);
  MgPositionBuffer buffer;
  const int cell = with_diagram ? mg_rules_demonstrate (rules, piece, &buffer) : MG_NONE;
  const MgScene scene = { rules, &buffer.position, .hide_coordinates = TRUE, .show_reach = TRUE,
                          .reach_cell = cell };

  g_string_append (html, "<section class=\"card piece\">\n<h3>");
  mg_html_add_piece (html, rules, piece, PIECE_SIZE);
  mg_html_add (html, "%s</h3>\n<p>%s</p>\n", name, description != NULL ? description : "");
  if (cell != MG_NONE)
    mg_html_add_board (html, &scene, REACH_SIZE, label);
  g_string_append (html, "</section>\n");
}

static void
add_pieces (GString *html, const MgRules *rules)
{
  const MgVariant *variant = rules->variant;
  guint derived = 0;

  mg_html_add (html, "<h2 id=\"pieces\">%s</h2>\n<div class=\"pieces\">\n", _ ("Pieces"));
  for (guint piece = 0; piece < variant->piece_count; piece++)
    if (variant->pieces[piece].flags & MG_PIECE_DERIVED)
      derived++;
    else
      add_piece (html, rules, (int) piece, TRUE);
  g_string_append (html, "</div>\n");
  if (derived == 0)
    return;
  mg_html_add (html, "<details>\n<summary>%s</summary>\n<div class=\"pieces\">\n",
               _ ("Other Pieces"));
  for (guint piece = 0; piece < variant->piece_count; piece++)
    if (variant->pieces[piece].flags & MG_PIECE_DERIVED)
      add_piece (html, rules, (int) piece, derived <= MOST_DERIVED_DIAGRAMS);
  g_string_append (html, "</div>\n</details>\n");
}

static char *
dup_html (const MgPlaytest *playtest, GError **error)
{
  const MgRules *rules = mg_playtest_get_rules (playtest);
  g_autoptr (GPtrArray) blocks = mg_rules_page_load (rules, error);
  g_autofree char *edition =
    /* Translators: the foot of a game's web page. %1$s is the game's version. */
    g_strdup_printf (_ ("Version %1$s, rules revision %2$u. Made with Menagerie."),
                     mg_package_get_version (rules->package),
                     mg_package_get_rules_revision (rules->package));
  GString *html;

  if (blocks == NULL)
    return NULL;
  html = g_string_new (NULL);
  add_head (html, rules->package);
  g_string_append (html, "<body>\n");
  add_header (html, rules->package);
  g_string_append (html, "<main>\n");
  add_rules (html, rules, blocks);
  add_pieces (html, rules);
  mg_html_add_report (html, playtest);
  mg_html_add (html, "</main>\n<footer class=\"dim\">%s</footer>\n</body>\n</html>\n", edition);
  return g_string_free (html, FALSE);
}

gboolean
mg_web_page_write (const MgPlaytest *playtest, GFile *file, GError **error)
{
  g_autofree char *html = dup_html (playtest, error);

  return html != NULL
         && g_file_replace_contents (file, html, strlen (html), NULL, FALSE, G_FILE_CREATE_NONE,
                                     NULL, NULL, error);
}
