#include "config.h"

#include "ui/gallery/gallery.h"

#include <glib/gi18n.h>

#include "package/search.h"
#include "store/catalog.h"
#include "ui/gallery/arrangement.h"
#include "ui/gallery/shelf.h"

struct _MgGallery
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkWidget *games;
  GtkWidget *empty;
  GtkSearchEntry *search;
  GtkScrolledWindow *scroller;
  GtkBox *sections;
  GtkWidget *nothing_found;
  GtkWidget *resume;
  AdwActionRow *resume_row;

  gboolean can_resume;
};

G_DEFINE_FINAL_TYPE (MgGallery, mg_gallery, ADW_TYPE_BIN)

static const char *
get_query (MgGallery *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->search));
}

static GPtrArray *
find_games (MgGallery *self)
{
  return mg_packages_search (G_LIST_MODEL (mg_catalog_get_default ()), get_query (self));
}

static void
add_section (MgGallery *self, const MgSection *section)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", section->title, "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                   (const char *[]){ "title-4", "shelf-title", NULL }, NULL);
  GtkWidget *shelf = mg_shelf_new (section->games);

  gtk_accessible_update_property (GTK_ACCESSIBLE (shelf), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  section->title, -1);
  gtk_box_append (self->sections, title);
  gtk_box_append (self->sections, shelf);
}

static void
add_all_games (MgGallery *self)
{
  g_autoptr (GPtrArray) sections = mg_arrange_games ();

  for (guint i = 0; i < sections->len; i++)
    add_section (self, sections->pdata[i]);
}

static void
add_found_games (MgGallery *self)
{
  g_autoptr (GPtrArray) found = find_games (self);
  g_autofree char *title =
    g_strdup_printf (ngettext ("%u Game Found", "%u Games Found", found->len), found->len);

  if (found->len > 0)
    add_section (self, &(MgSection){ title, found });
}

static void
show_games (MgGallery *self)
{
  const gboolean is_searching = *get_query (self) != '\0';
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (mg_catalog_get_default ()));
  GtkWidget *sections = GTK_WIDGET (self->sections);

  while (gtk_widget_get_first_child (sections) != NULL)
    gtk_box_remove (self->sections, gtk_widget_get_first_child (sections));
  (is_searching ? add_found_games : add_all_games) (self);
  gtk_widget_set_visible (self->resume, self->can_resume && !is_searching);
  gtk_widget_set_visible (self->nothing_found,
                          is_searching && gtk_widget_get_first_child (sections) == NULL);
  gtk_stack_set_visible_child (self->states,
                               count > 0 || self->can_resume ? self->games : self->empty);
}

static void
on_search_changed (MgGallery *self)
{
  show_games (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_search_stopped (MgGallery *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static void
on_search_activated (MgGallery *self)
{
  g_autoptr (GPtrArray) found = find_games (self);

  if (*get_query (self) != '\0' && found->len > 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play-variant", "s",
                                mg_package_get_id (found->pdata[0]));
}

static void
on_search_started (MgGallery *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

/* A bar with nothing to scroll keeps its room, so that the cards keep their size during a search.
 */
static void
on_extent_changed (MgGallery *self, GtkAdjustment *extent)
{
  const gboolean can_scroll =
    gtk_adjustment_get_upper (extent) > gtk_adjustment_get_page_size (extent);

  gtk_widget_set_opacity (gtk_scrolled_window_get_vscrollbar (self->scroller), can_scroll ? 1 : 0);
}

/* Typing anywhere searches. The field does not take the focus before that, which would call up an
 * on-screen keyboard. */
static void
mg_gallery_map (GtkWidget *widget)
{
  MgGallery *self = MG_GALLERY (widget);

  GTK_WIDGET_CLASS (mg_gallery_parent_class)->map (widget);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (gtk_widget_get_root (widget)));
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
}

static void
mg_gallery_unmap (GtkWidget *widget)
{
  gtk_search_entry_set_key_capture_widget (MG_GALLERY (widget)->search, NULL);
  GTK_WIDGET_CLASS (mg_gallery_parent_class)->unmap (widget);
}

static void
mg_gallery_class_init (MgGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = mg_gallery_map;
  widget_class->unmap = mg_gallery_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/gallery/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, MgGallery, states);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, games);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, empty);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, search);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, sections);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, nothing_found);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, resume);
  gtk_widget_class_bind_template_child (widget_class, MgGallery, resume_row);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_started);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
mg_gallery_init (MgGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_extent_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mg_catalog_get_default (), "items-changed", G_CALLBACK (show_games),
                           self, G_CONNECT_SWAPPED);
}

void
mg_gallery_show_open_game (MgGallery *self, MgGame *game)
{
  self->can_resume = game != NULL && !mg_game_is_over (game);
  if (self->can_resume)
    adw_action_row_set_subtitle (self->resume_row,
                                 mg_package_get_name (mg_game_get_rules (game)->package));
  on_search_stopped (self);
  show_games (self);
}
