#include "config.h"

#include "ui/shell/window-private.h"

#include <glib/gi18n.h>

#include "game/library.h"
#include "play/progress.h"
#include "play/remote/meetings.h"
#include "store/catalog.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/play/game-actions.h"
#include "ui/shell/file-actions.h"
#include "ui/shell/launch-actions.h"
#include "ui/shell/menus.h"

/* A shorter wait goes unnoticed. */
#define PATIENCE_MS 400

G_DEFINE_FINAL_TYPE (MgWindow, mg_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
on_drop (MgWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  for (const GSList *file = files; file != NULL; file = file->next)
    mg_open_file (GTK_WIDGET (self), file->data);
  return files != NULL;
}

/* A full disk fails every autosave, but one dialog is enough. */
static void
on_library_problem (MgWindow *self, const char *message)
{
  if (g_strcmp0 (message, self->last_problem) == 0)
    return;
  g_free (self->last_problem);
  self->last_problem = g_strdup (message);
  /* A save may come before the window is shown. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
  mg_show_message (GTK_WIDGET (self), _ ("Problem with the Library"), message);
}

static void
set_up_actions (MgWindow *self)
{
  GActionGroup *game_actions = mg_game_actions_new (self->play_view);
  g_autoptr (GPropertyAction) fullscreen =
    g_property_action_new ("fullscreen", self, "fullscreened");

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (fullscreen));
  mg_launch_actions_add (self);
  self->file_actions = mg_file_actions_new (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "file", self->file_actions);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", game_actions);
  g_object_unref (game_actions);
}

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (mg_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 0), MAX (height, 0));
  if (g_settings_get_boolean (mg_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
}

static void
save_size (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (mg_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (mg_settings_get (), "window-maximized", gtk_window_is_maximized (window));
}

/* Returns a sentence about what could not be saved, or NULL. */
static const char *
flush (MgWindow *self)
{
  mg_window_keep_first_game (self);
  if (!mg_library_flush (mg_library_get_default ()) && !self->may_lose_moves)
    return _ ("Some moves could not be saved to the library, and will be lost.");
  if (self->workshop != NULL && !mg_workshop_view_flush (self->workshop) && !self->may_lose_moves)
    return _ ("Some changes to a draft could not be saved, and will be lost.");
  return NULL;
}

static void
close_anyway (GtkWidget *window)
{
  MG_WINDOW (window)->may_lose_moves = TRUE;
  gtk_window_close (GTK_WINDOW (window));
}

static gboolean
mg_window_close_request (GtkWindow *window)
{
  MgWindow *self = MG_WINDOW (window);
  const char *loss = flush (self);

  save_size (window);
  if (loss != NULL)
    {
      mg_confirm (GTK_WIDGET (self), _ ("Quit Without Saving?"), loss, _ ("_Quit"),
                  ADW_RESPONSE_DESTRUCTIVE, close_anyway);
      return GDK_EVENT_STOP;
    }
  mg_window_end_wait (self);
  mg_play_view_set_game (self->play_view, NULL);
  /* That has added any comment which was still being written. */
  mg_library_flush (mg_library_get_default ());
  /* The action holds a reference to the window. */
  g_action_map_remove_action (G_ACTION_MAP (self), "fullscreen");
  return GTK_WINDOW_CLASS (mg_window_parent_class)->close_request (window);
}

static void
mg_window_dispose (GObject *object)
{
  MgWindow *self = MG_WINDOW (object);

  mg_window_end_wait (self);
  g_clear_handle_id (&self->keep_source, g_source_remove);
  g_clear_object (&self->file_actions);
  g_clear_object (&self->set_aside);
  g_clear_pointer (&self->last_problem, g_free);
  G_OBJECT_CLASS (mg_window_parent_class)->dispose (object);
}

static void
mg_window_class_init (MgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mg_window_close_request;
  mg_window_pages_class_init (widget_class);
  g_type_ensure (MG_TYPE_FILE_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, library_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, workshop_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, menu_bar);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, page_column);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, mg_window_update_chrome);
}

static void
mg_window_init (MgWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  mg_window_pages_init (self);
  set_up_actions (self);
  mg_menus_install (GTK_APPLICATION_WINDOW (self), self->menu_bar, self->menu_button);

  g_signal_connect_swapped (self->play_view, "changed", G_CALLBACK (mg_window_update_chrome), self);
  g_signal_connect_object (mg_catalog_get_default (), "items-changed",
                           G_CALLBACK (mg_window_update_chrome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mg_catalog_get_default (), "rescanned",
                           G_CALLBACK (mg_window_update_chrome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mg_meetings_get_default (), "changed",
                           G_CALLBACK (mg_window_update_chrome), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mg_library_get_default (), "problem", G_CALLBACK (on_library_problem),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mg_progress_get_default (), "problem", G_CALLBACK (mg_window_notify),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  restore_size (GTK_WINDOW (self));
}

MgWindow *
mg_window_new (GtkApplication *application)
{
  return g_object_new (MG_TYPE_WINDOW, "application", application, NULL);
}

static void
show_wait (gpointer data)
{
  MgWindow *self = data;

  self->patience_source = 0;
  gtk_widget_set_visible (self->spinner, TRUE);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    mg_window_present (self);
}

GCancellable *
mg_window_begin_wait (MgWindow *self)
{
  mg_window_end_wait (self);
  self->wait = g_cancellable_new ();
  self->patience_source = g_timeout_add_once (PATIENCE_MS, show_wait, self);
  return g_object_ref (self->wait);
}

void
mg_window_end_wait (MgWindow *self)
{
  if (self->wait == NULL)
    return;
  g_cancellable_cancel (self->wait);
  g_clear_object (&self->wait);
  g_clear_handle_id (&self->patience_source, g_source_remove);
  gtk_widget_set_visible (self->spinner, FALSE);
}

MgPlayView *
mg_window_get_play_view (MgWindow *self)
{
  return self->play_view;
}

void
mg_window_notify (MgWindow *self, const char *text)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  mg_window_update_titles (self);
  mg_show_toast (GTK_WIDGET (self->pages), text);
}
