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
fill_titles (gpointer titles)
{
  for (int i = 0; i < g_menu_model_get_n_items (titles); i++)
    {
      g_autoptr (GMenuModel) empty = g_menu_model_get_item_link (titles, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GMenuModel) full =
        g_menu_model_get_item_link (get_menus (), i, G_MENU_LINK_SUBMENU);

      for (int j = 0; j < g_menu_model_get_n_items (full); j++)
        {
          g_autoptr (GMenuItem) item = g_menu_item_new_from_model (full, j);

          g_menu_append_item (G_MENU (empty), item);
        }
    }
}

/* The bar builds a widget for every item at once, but the first frame needs only the titles. So it
 * gets a copy of the menus whose items come later. */
static GMenuModel *
get_bar_menus (void)
{
  static GMenu *titles;

  if (titles != NULL)
    return G_MENU_MODEL (titles);
  titles = g_menu_new ();
  for (int i = 0; i < g_menu_model_get_n_items (get_menus ()); i++)
    {
      g_autoptr (GMenuItem) title = g_menu_item_new_from_model (get_menus (), i);
      g_autoptr (GMenu) empty = g_menu_new ();

      g_menu_item_set_submenu (title, G_MENU_MODEL (empty));
      g_menu_append_item (titles, title);
    }
  g_idle_add_once (fill_titles, titles);
  return G_MENU_MODEL (titles);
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

  gtk_popover_menu_bar_set_menu_model (bar, get_bar_menus ());
  gtk_menu_button_set_create_popup_func (button, create_folded_menu, NULL, NULL);
  mg_shortcuts_install (GTK_WIDGET (window), get_menus ());
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
