#include "config.h"

#include "ui/gallery/progress-button.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "engine/search-limits.h"
#include "play/progress.h"
#include "ui/common/widgets.h"
#include "ui/gallery/progress-sheet.h"
#include "ui/teach/progress.h"

/* A rung for each level, filled up to the best that the player has beaten. */
static GtkWidget *
ladder_new (int beaten, int next)
{
  GtkWidget *ladder = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 3, NULL);

  gtk_widget_add_css_class (ladder, "ladder");
  for (int level = 1; level <= MG_ENGINE_LEVELS; level++)
    {
      GtkWidget *rung = adw_bin_new ();

      mg_widget_set_css_class (rung, "beaten", level <= beaten);
      mg_widget_set_css_class (rung, "next", level == next && level > beaten);
      gtk_box_append (GTK_BOX (ladder), rung);
    }
  return ladder;
}

static GStrv
list_lines (MgPackage *package)
{
  MgProgress *progress = mg_progress_get_default ();
  const char *id = mg_package_get_id (package);
  const int next = mg_progress_get_suggested_level (progress, id);
  const MgResults results = mg_progress_get_results (progress, id, 0);
  const guint games = mg_results_count (&results);
  const guint puzzles = mg_progress_count_solved (progress, id);
  GPtrArray *lines = g_ptr_array_new_null_terminated (4, NULL, TRUE);
  guint total;
  const guint lessons = mg_progress_count_lessons (package, &total);

  if (next > 0)
    /* Translators: the computer's level that the player should try next. Keep it short. */
    g_ptr_array_add (lines, g_strdup_printf (_ ("Next: level %d"), next));
  if (games > 0)
    g_ptr_array_add (
      lines, g_strdup_printf (ngettext ("%1$u of %2$u game won", "%1$u of %2$u games won", games),
                              results.wins, games));
  if (lessons > 0)
    g_ptr_array_add (lines, g_strdup_printf (ngettext ("%1$u of %2$u lesson done",
                                                       "%1$u of %2$u lessons done", total),
                                             lessons, total));
  if (puzzles > 0)
    g_ptr_array_add (
      lines,
      g_strdup_printf (ngettext ("%u puzzle solved", "%u puzzles solved", puzzles), puzzles));
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

static GtkWidget *
summary_new (const char *id, char *const *lines)
{
  const int next = mg_progress_get_suggested_level (mg_progress_get_default (), id);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 1, "hexpand", TRUE, NULL);

  if (next > 0)
    gtk_box_append (GTK_BOX (box),
                    ladder_new (mg_progress_get_best_level (mg_progress_get_default (), id), next));
  for (guint i = 0; lines[i] != NULL; i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", lines[i], "xalign", 0.0, "wrap",
                                       TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

      gtk_widget_add_css_class (label, i == 0 && next > 0 ? "caption-heading" : "caption");
      gtk_box_append (GTK_BOX (box), label);
    }
  return box;
}

static void
create_sheet (GtkMenuButton *button, gpointer id)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, mg_progress_sheet_new (id));
}

GtkWidget *
mg_progress_button_new (MgPackage *package)
{
  const char *id = mg_package_get_id (package);
  g_auto (GStrv) lines = list_lines (package);
  g_autofree char *name = g_strconcat ("progress-", id, NULL);
  g_autofree char *spoken = g_strjoinv ("\n", lines);
  GtkWidget *button;

  if (lines[0] == NULL)
    return NULL;
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "name", name, "child", summary_new (id, lines),
                         "has-frame", FALSE, "tooltip-text", _ ("Your Progress"), NULL);
  /* A menu button centres its child in a box of its own. */
  gtk_widget_set_halign (
    gtk_widget_get_parent (gtk_menu_button_get_child (GTK_MENU_BUTTON (button))), GTK_ALIGN_FILL);
  gtk_widget_add_css_class (button, "progress");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Your Progress"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                  -1);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_sheet, g_strdup (id),
                                         g_free);
  return button;
}
