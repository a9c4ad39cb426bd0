#include "config.h"

#include "ui/record/library-row.h"

#include <glib/gi18n.h>

#include "play/library-query.h"
#include "store/catalog.h"
#include "ui/board/diagram.h"
#include "ui/common/direction.h"
#include "ui/common/rules-loader.h"
#include "ui/record/move-text.h"
#include "ui/record/turn-badge.h"

#define PICTURE_SIZE 76
#define ENTRY_KEY "entry"

static char *
dup_when (MgLibraryEntry *entry)
{
  g_autoptr (GDateTime) time =
    g_date_time_new_from_unix_local (mg_library_entry_get_time (entry) / G_USEC_PER_SEC);

  /* Translators: when a game was last played, in the format of g_date_time_format (). */
  return time != NULL ? g_date_time_format (time, _ ("%-d %b %Y, %H:%M")) : g_strdup ("");
}

static char *
dup_subtitle (MgLibraryEntry *entry, gboolean is_installed)
{
  const MgRules *rules = mg_rules_find_loaded (mg_library_entry_get_variant (entry));
  guint count = mg_library_entry_get_move_count (entry);
  g_autofree char *white = mg_library_entry_dup_player_name (entry, rules, MG_WHITE);
  g_autofree char *black = mg_library_entry_dup_player_name (entry, rules, MG_BLACK);
  g_autofree char *moves = g_strdup_printf (ngettext ("%u move", "%u moves", count), count);
  g_autofree char *when = dup_when (entry);
  g_autoptr (GString) players = g_string_new (NULL);

  mg_line_append_apart (players, white);
  mg_line_append_apart (g_string_append (players, " – "), black);
  return g_markup_printf_escaped ("%s\n%s · %s%s%s", players->str, moves, when,
                                  is_installed ? "" : "\n",
                                  is_installed ? "" : _ ("This game is not installed."));
}

static void
fill_frame (GtkWidget *frame, const MgRules *rules, const GError *problem)
{
  MgLibraryEntry *entry = g_object_get_data (G_OBJECT (frame), ENTRY_KEY);
  MgPositionBuffer buffer;
  GtkWidget *picture;

  if (rules != NULL
      && mg_rules_parse_fen (rules, mg_library_entry_get_fen (entry), &buffer.position, NULL))
    {
      picture = g_object_new (MG_TYPE_DIAGRAM, "show-coordinates", FALSE, "natural-size",
                              PICTURE_SIZE, NULL);
      mg_diagram_set_position (MG_DIAGRAM (picture), rules, &buffer.position);
    }
  else
    picture =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size", 32, NULL);
  adw_bin_set_child (ADW_BIN (frame), picture);
}

/* The sides may have names of their own, which are not known before. */
static void
on_loaded (GtkWidget *frame, const MgRules *rules, const GError *problem)
{
  GtkWidget *row = gtk_widget_get_ancestor (frame, ADW_TYPE_ACTION_ROW);

  fill_frame (frame, rules, problem);
  if (rules != NULL && row != NULL)
    {
      g_autofree char *subtitle =
        dup_subtitle (g_object_get_data (G_OBJECT (frame), ENTRY_KEY), TRUE);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
    }
}

/* It holds a spinner until the game's plugin has loaded. */
static GtkWidget *
picture_new (MgLibraryEntry *entry)
{
  const char *id = mg_library_entry_get_variant (entry);
  const MgRules *rules = mg_rules_find_loaded (id);
  GtkWidget *frame =
    g_object_new (ADW_TYPE_BIN, "width-request", PICTURE_SIZE, "height-request", PICTURE_SIZE,
                  "margin-top", 9, "margin-bottom", 9, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data_full (G_OBJECT (frame), ENTRY_KEY, g_object_ref (entry), g_object_unref);
  if (rules != NULL)
    fill_frame (frame, rules, NULL);
  else
    {
      adw_bin_set_child (ADW_BIN (frame),
                         g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign",
                                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL));
      mg_rules_load_for (frame, id, on_loaded);
    }
  return frame;
}

static void
set_action (GtkWidget *widget, const char *action, MgLibraryEntry *entry)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", mg_library_entry_get_id (entry));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
}

GtkWidget *
mg_library_row_new (MgLibraryEntry *entry)
{
  MgPackage *package =
    mg_catalog_find (mg_catalog_get_default (), mg_library_entry_get_variant (entry));
  g_autofree char *title = g_markup_escape_text (mg_library_entry_get_title (entry), -1);
  g_autofree char *subtitle = dup_subtitle (entry, package != NULL);
  guint result = mg_library_entry_get_result (entry);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable", TRUE, NULL);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                  "tooltip-text", _ ("Delete"), "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_prefix (row, picture_new (entry));
  adw_action_row_add_suffix (row, mg_turn_badge_new (entry));
  if (result != MG_RESULT_NONE)
    {
      GtkWidget *score = gtk_label_new (mg_result_get_score_text (result));

      gtk_widget_add_css_class (score, "heading");
      adw_action_row_add_suffix (row, score);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Delete"), -1);
  adw_action_row_add_suffix (row, button);
  set_action (button, "library.delete", entry);
  set_action (GTK_WIDGET (row), "library.open", entry);
  return GTK_WIDGET (row);
}
