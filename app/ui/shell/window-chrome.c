/* What surrounds the page and follows it: titles, buttons, bars and which actions are enabled. */
#include "config.h"

#include "ui/shell/window-private.h"

#include <glib/gi18n.h>

#include "game/game-file.h"
#include "play/remote/meetings.h"
#include "store/catalog.h"
#include "ui/analysis/retry-view.h"
#include "ui/common/widgets.h"
#include "ui/editor/editor-view.h"
#include "ui/shell/file-actions.h"

static void
set_titles (MgWindow *self, const char *title, const char *subtitle)
{
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static char *
dup_file_label (MgGame *game)
{
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;

  if (mg_game_get_file (game) == NULL)
    return NULL;
  path = g_file_get_parse_name (mg_game_get_file (game));
  name = g_filename_display_basename (path);
  return g_strconcat (mg_game_is_modified (game) ? "• " : "", name, NULL);
}

static void
set_workshop_titles (MgWindow *self)
{
  MgInvention *invention = mg_workshop_view_get_invention (self->workshop);

  if (invention != NULL)
    set_titles (self, mg_invention_get_name (invention), _ ("Workshop"));
  else
    set_titles (self, _ ("Workshop"), NULL);
}

void
mg_window_update_titles (MgWindow *self)
{
  MgGame *game = mg_window_get_game (self);

  if (mg_window_is_showing (self, self->play_view) && game != NULL)
    {
      g_autofree char *file = dup_file_label (game);

      set_titles (self, mg_package_get_name (mg_game_get_rules (game)->package), file);
    }
  else if (mg_window_is_showing (self, self->retry) && game != NULL)
    set_titles (self, _ ("Retry Mistakes"),
                mg_package_get_name (mg_game_get_rules (game)->package));
  else if (mg_window_is_showing (self, self->editor))
    set_titles (
      self, _ ("Set Up Position"),
      mg_package_get_name (mg_editor_view_get_rules (MG_EDITOR_VIEW (self->editor))->package));
  else if (mg_window_is_showing (self, self->workshop))
    set_workshop_titles (self);
  else if (mg_window_is_showing (self, self->lesson))
    set_titles (self, _ ("Lessons"), mg_package_get_name (self->lesson_rules->package));
  else if (mg_window_is_showing (self, self->puzzles))
    set_titles (self, _ ("Puzzles"),
                mg_package_get_name (mg_puzzles_page_get_rules (self->puzzles)->package));
  else
    set_titles (self, mg_window_is_showing (self, self->library) ? _ ("Library") : _ ("Menagerie"),
                NULL);
}

static void
update_friend_bar (MgWindow *self, MgSession *session)
{
  if (self->friend_bar == NULL && session != NULL
      && mg_meetings_find_game (mg_meetings_get_default (), mg_session_get_game (session)) != NULL)
    {
      self->friend_bar = g_object_new (MG_TYPE_FRIEND_BAR, NULL);
      gtk_box_prepend (self->page_column, GTK_WIDGET (self->friend_bar));
    }
  if (self->friend_bar != NULL)
    mg_friend_bar_set_session (self->friend_bar, session);
}

static void
update_actions (MgWindow *self, gboolean playing)
{
  GActionMap *actions = G_ACTION_MAP (self);
  MgGame *game = mg_window_get_game (self);
  MgSession *session = mg_play_view_get_session (self->play_view);

  mg_file_actions_update (self->file_actions, playing);
  mg_action_map_enable (actions, "continue", game != NULL);
  mg_action_map_enable (actions, "lessons", playing);
  mg_action_map_enable (actions, "puzzles", playing);
  mg_action_map_enable (actions, "retry-mistakes", playing && mg_retry_view_can_start (session));
  mg_action_map_enable (actions, "edit-position",
                        playing && mg_game_get_rules (game)->setup != NULL
                          && mg_session_can_edit (session));
  mg_action_map_enable (actions, "new-game", !mg_catalog_is_empty (mg_catalog_get_default ()));
}

void
mg_window_update_chrome (MgWindow *self)
{
  MgGame *game;
  gboolean playing;

  if (self->file_actions == NULL)
    return;
  game = mg_window_get_game (self);
  playing = game != NULL && mg_window_is_showing (self, self->play_view);
  mg_window_update_titles (self);
  gtk_widget_set_visible (self->back_button, !mg_window_is_showing (self, self->gallery));
  gtk_widget_set_visible (self->library_button, mg_window_is_showing (self, self->gallery));
  gtk_widget_set_visible (self->workshop_button, mg_window_is_showing (self, self->gallery));
  mg_file_banner_set_game (self->banner, playing ? game : NULL);
  update_friend_bar (self, playing ? mg_play_view_get_session (self->play_view) : NULL);
  update_actions (self, playing);
}
