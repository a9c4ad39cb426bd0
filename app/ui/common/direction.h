/* What a language that runs from right to left asks of widgets and their text. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Moves run left to right in every language, and so does a box of buttons that step through them.
 */
void mg_steps_keep_direction (GtkWidget *steps);

/* Appends TEXT, such as a name, so that it neither turns LINE round nor mixes with its neighbours.
 * LINE is a single one. */
void mg_line_append_apart (GString *line, const char *text);

/* Removes the invisible marks with which a translation sets its placeholders apart. They do not
 * belong in a name that is stored. */
void mg_string_remove_direction_marks (GString *text);

G_END_DECLS
