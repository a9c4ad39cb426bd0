#include "ui/shell/menus.h"

#include "ui/shell/recent-files.h"
#include "ui/shell/shortcuts.h"

/* One model serves every window, since the menu bar of GTK 4.8 never lets go of a submenu. */
static GMenuModel *
get_menus (void)
{
  static GtkBuilder *builder;

  if (builder == NULL)
    {
      builder = gtk_builder_new_from_resource ("/org/menagerie/Menagerie/shell/menus.ui");
      mg_recent_files_fill_menu (G_MENU (gtk_builder_get_object (builder, "recent")));
    }
  return G_MENU_MODEL (gtk_builder_get_object (builder, "menubar"));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_shortcuts_show (window, get_menus ());
}

static void
create_folded_menu (GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, get_menus ());
}

void
mg_menus_install (GtkApplicationWindow *window, GtkPopoverMenuBar *bar, GtkMenuButton *button)
{
  static const GActionEntry entries[] = { { "shortcuts", show_shortcuts } };

  gtk_popover_menu_bar_set_menu_model (bar, get_menus ());
  gtk_menu_button_set_create_popup_func (button, create_folded_menu, NULL, NULL);
  mg_shortcuts_install (GTK_WIDGET (window), get_menus ());
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
