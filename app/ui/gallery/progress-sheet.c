#include "config.h"

#include "ui/gallery/progress-sheet.h"

#include <glib/gi18n.h>

#include "engine/search-limits.h"
#include "play/progress.h"

static GtkWidget *
label_new (const char *text, const char *style, double alignment)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", alignment, "hexpand", TRUE,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static void
add_level (GtkGrid *table, const char *id, int level)
{
  const MgResults results = mg_progress_get_results (mg_progress_get_default (), id, level);
  const guint counts[] = { results.wins, results.draws, results.losses };
  g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);

  if (mg_results_count (&results) == 0)
    return;
  gtk_grid_attach (table, label_new (name, "body", 0), 0, level, 1, 1);
  for (int i = 0; i < (int) G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", counts[i]);

      gtk_grid_attach (table, label_new (number, counts[i] > 0 ? "heading" : "dim-label", 0.5),
                       1 + i, level, 1, 1);
    }
}

static GtkWidget *
table_new (const char *id)
{
  const char *const headings[] = { C_ ("games", "Won"), C_ ("games", "Drawn"),
                                   C_ ("games", "Lost") };
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "column-spacing", 16, "row-spacing", 4, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (headings); i++)
    gtk_grid_attach (table, label_new (headings[i], "caption", 0.5), 1 + i, 0, 1, 1);
  for (int level = 1; level <= MG_ENGINE_LEVELS; level++)
    add_level (table, id, level);
  return GTK_WIDGET (table);
}

static GtkWidget *
play_button_new (const char *id, int level, GtkWidget *popover)
{
  /* Translators: a button that starts a game against the computer at that level. */
  g_autofree char *label = g_strdup_printf (_ ("Play Level %d"), level);
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_add_css_class (button, "suggested-action");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.play-suggested");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  return button;
}

GtkWidget *
mg_progress_sheet_new (const char *id)
{
  MgProgress *progress = mg_progress_get_default ();
  const int next = mg_progress_get_suggested_level (progress, id);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  g_autofree char *rating =
    g_strdup_printf (_ ("Puzzle rating: %d"), mg_progress_get_rating (progress, id));

  gtk_widget_add_css_class (GTK_WIDGET (box), "progress-sheet");
  gtk_box_append (box, next > 0 ? table_new (id)
                                : label_new (_ ("No games against the computer yet"), "body", 0));
  if (mg_progress_count_solved (progress, id) > 0)
    gtk_box_append (box, label_new (rating, "body", 0));
  gtk_box_append (box, play_button_new (id, MAX (next, 1), popover));
  return popover;
}
