/* Which game is open, and the one that is set aside while the player only tries another. */
#include "config.h"

#include "ui/shell/window-private.h"

#include <glib/gi18n.h>

#include "game/examples.h"
#include "game/game-file.h"
#include "game/library.h"
#include "ui/common/dialogs.h"
#include "ui/gallery/recent-games.h"

static void
keep_game (MgGame *game)
{
  mg_library_set_game (mg_library_get_default (), game);
  if (game != NULL)
    mg_recent_games_add (mg_rules_get_id (mg_game_get_rules (game)));
}

void
mg_window_keep_first_game (MgWindow *self)
{
  if (self->keep_source == 0)
    return;
  g_clear_handle_id (&self->keep_source, g_source_remove);
  keep_game (mg_window_get_game (self));
}

static gboolean
has_moves (MgGame *game)
{
  return mg_game_get_root (game)->child != NULL;
}

static void
load_game (MgWindow *self, MgGame *game)
{
  self->is_trying = FALSE;
  self->game_covers_puzzles = FALSE;
  mg_window_keep_first_game (self);
  /* A new entry waits for the disk, which must not hold up the first frame. One that exists is
   * taken at once, or the library would miss a move made meanwhile. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) && game != NULL
      && mg_library_get_game_id (game) == NULL)
    self->keep_source = g_idle_add_once ((GSourceOnceFunc) mg_window_keep_first_game, self);
  else
    keep_game (game);
  mg_play_view_set_game (self->play_view, game);
  g_clear_object (&self->set_aside);
}

static gboolean
is_only_trying (MgWindow *self)
{
  MgGame *game = mg_window_get_game (self);

  return self->is_trying && (!has_moves (game) || mg_game_is_example (game));
}

void
mg_window_end_trial (MgWindow *self)
{
  if (is_only_trying (self))
    load_game (self, self->set_aside);
}

/* A board on which nothing has been set up, played or agreed is nothing to go back to. */
MgGame *
mg_window_get_game_to_continue (MgWindow *self)
{
  MgGame *game = mg_window_get_game (self);

  if (game == NULL || has_moves (game) || mg_game_get_tag (game, "FEN") != NULL
      || !mg_session_can_edit (mg_play_view_get_session (self->play_view)))
    return game;
  return NULL;
}

void
mg_window_open_game (GtkWidget *window, MgGame *game)
{
  MgWindow *self = MG_WINDOW (window);
  g_autofree char *warning = mg_game_dup_revision_warning (game);

  load_game (self, game);
  mg_window_show_page (self, GTK_WIDGET (self->play_view));
  gtk_widget_grab_focus (GTK_WIDGET (self->play_view));
  if (warning != NULL)
    {
      gtk_window_present (GTK_WINDOW (self));
      mg_show_message (window, _ ("The Rules Have Changed"), warning);
    }
}

void
mg_window_try_game (MgWindow *self, MgGame *game)
{
  MgGame *open = mg_window_get_game (self);
  MgGame *real = is_only_trying (self) ? self->set_aside : open;
  g_autoptr (MgGame) before = real != NULL ? g_object_ref (real) : NULL;

  mg_window_open_game (GTK_WIDGET (self), game);
  self->is_trying = TRUE;
  self->set_aside = g_steal_pointer (&before);
}

MgGame *
mg_window_get_game (MgWindow *self)
{
  return mg_play_view_get_game (self->play_view);
}
