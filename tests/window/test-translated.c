/* What goes wrong on a page only in another language. */
#include "base/language.h"
#include "game/games.h"
#include "ui/workshop/workshop-view.h"
#include "window/driver.h"

static void
close_dialog (void)
{
  gtk_window_close (driver_dialog ());
  DRIVER_WAIT (driver_dialog () == NULL);
}

/* Returns how many labels at or below WIDGET were checked. */
static guint
assert_labels_are_whole (GtkWidget *widget)
{
  guint count = GTK_IS_LABEL (widget);

  if (GTK_IS_LABEL (widget))
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += assert_labels_are_whole (child);
  return count;
}

static void
assert_subtitle_runs_leftward (GtkWidget *row)
{
  g_autoptr (PangoLayout) layout =
    gtk_widget_create_pango_layout (row, adw_action_row_get_subtitle (ADW_ACTION_ROW (row)));

  for (const GSList *line = pango_layout_get_lines_readonly (layout); line != NULL;
       line = line->next)
    g_assert_cmpint (pango_layout_line_get_resolved_direction (line->data), ==,
                     PANGO_DIRECTION_RTL);
}

static void
test_latin_names_do_not_turn_rows (void)
{
  MgGame *game;

  mg_language_init ("ar");
  game = driver_open ("chess", NULL);
  mg_game_set_tag (game, "White", "Ana");
  mg_game_set_tag (game, "Black", "Ben");
  play_moves (game, "e4");
  driver_activate ("win.library");
  assert_subtitle_runs_leftward (driver_find ("AdwActionRow"));
  driver_activate ("win.variants");
  assert_subtitle_runs_leftward (driver_find ("chess"));
  close_dialog ();
}

static void
test_name_of_draft (void)
{
  GtkWidget *view;
  const char *name;

  mg_language_init ("ar");
  driver_activate ("win.workshop");
  gtk_widget_activate_action (driver_find ("MgStarterGrid"), "drafts.copy", "s", "shogi");
  view = gtk_widget_get_ancestor (driver_find ("play-draft"), MG_TYPE_WORKSHOP_VIEW);
  name = mg_invention_get_name (mg_workshop_view_get_invention (MG_WORKSHOP_VIEW (view)));
  g_assert_true (g_str_has_prefix (name, "تنويعة "));
  for (; *name != '\0'; name = g_utf8_next_char (name))
    g_assert_cmpint (g_unichar_type (g_utf8_get_char (name)), !=, G_UNICODE_FORMAT);
}

/* Long names leave the workshop's tabs no room at the top, just as a narrow window does. */
static void
test_tabs_move_down (void)
{
  mg_language_init ("de");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  driver_window ();
  driver_close_window ();
  gtk_window_set_default_size (GTK_WINDOW (driver_window ()), 700, 680);
  driver_activate ("win.workshop");
  gtk_widget_activate_action (driver_find ("MgStarterGrid"), "drafts.start", "u", 1);
  DRIVER_WAIT (gtk_widget_get_height (driver_find ("AdwViewSwitcherBar")) > 0);
  driver_click ("Regeln");
  driver_find ("Über das Spiel");
}

static void
test_summary_of_pasted_game (void)
{
  mg_language_init ("de");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())),
                          "[drops:chess]\npieceDrops = true\ncapturesToHand = true\n");
  driver_activate ("file.paste");
  g_assert_true (
    g_str_has_prefix (driver_read (driver_find ("import-details")),
                      "Ein Spiel, in dem geschlagene Figuren aufs Brett zurückkehren.\n"));
  close_dialog ();
}

/* The language is chosen before the window is built, so this comes first. */
static void
test_review_table_fits (void)
{
  MgGame *game;

  mg_language_init ("de");
  game = driver_open ("chess", NULL);
  gtk_window_set_default_size (GTK_WINDOW (driver_window ()), 900, 680);
  play_moves (game, "e4");
  driver_activate ("game.review");
  driver_find ("Ungenauigkeiten");
  driver_settle ();
  g_assert_cmpuint (assert_labels_are_whole (driver_find ("MgReviewSummary")), ==, 14);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/translated/review-table-fits", test_review_table_fits);
  g_test_add_func ("/translated/summary-of-pasted-game", test_summary_of_pasted_game);
  g_test_add_func ("/translated/latin-names-do-not-turn-rows", test_latin_names_do_not_turn_rows);
  g_test_add_func ("/translated/name-of-draft", test_name_of_draft);
  g_test_add_func ("/translated/tabs-move-down", test_tabs_move_down);
  return test_run ();
}
