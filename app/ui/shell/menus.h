/* The menus of menus.ui, and their shortcuts. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* BUTTON stands in for BAR in a narrow window. */
void mg_menus_install (GtkApplicationWindow *window, GtkPopoverMenuBar *bar, GtkMenuButton *button);

G_END_DECLS
