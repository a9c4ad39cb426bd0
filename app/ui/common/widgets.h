#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

static inline void
mg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static inline void
mg_action_map_enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

/* Keeps a dialog from opening wider than the window that it belongs to. */
static inline void
mg_fit_to_parent (GtkWindow *dialog)
{
  int room = gtk_widget_get_width (GTK_WIDGET (gtk_window_get_transient_for (dialog)));
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (room > 0 && room < width)
    gtk_window_set_default_size (dialog, room, height);
}

G_END_DECLS
