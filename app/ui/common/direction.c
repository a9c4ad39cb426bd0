#include "ui/common/direction.h"

#include "base/language.h"

void
mg_steps_keep_direction (GtkWidget *steps)
{
  gtk_widget_set_direction (steps, GTK_TEXT_DIR_LTR);
  for (GtkWidget *button = gtk_widget_get_first_child (steps); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
}

void
mg_line_append_apart (GString *line, const char *text)
{
  mg_language_isolate_end (g_string_append (line, text), strlen (text));
}

void
mg_string_remove_direction_marks (GString *text)
{
  static const char *const marks[] = { "\u200f", "\u2068", "\u2069" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    g_string_replace (text, marks[i], "", 0);
}
