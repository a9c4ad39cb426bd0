/* The ways to each page, and back from it. */
#include "ui/shell/window-private.h"

#include "ui/analysis/retry-view.h"
#include "ui/editor/editor-view.h"
#include "ui/gallery/gallery.h"
#include "ui/record/library-view.h"
#include "ui/shell/new-game-dialog.h"
#include "ui/shell/next-game.h"
#include "ui/teach/lesson-view.h"

gboolean
mg_window_is_showing (MgWindow *self, gconstpointer page)
{
  return page != NULL && gtk_stack_get_visible_child (self->pages) == page;
}

static void
turn_to_page (MgWindow *self, GtkWidget *page)
{
  MgSession *session = mg_play_view_get_session (self->play_view);

  /* Nobody's time runs behind another page, nor does analysis or a game between computers. */
  if (page != GTK_WIDGET (self->play_view) && session != NULL)
    {
      mg_analysis_set_active (mg_play_view_get_analysis (self->play_view), FALSE);
      if (mg_session_can_pause (session))
        mg_session_set_paused (session, TRUE);
    }
  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_child (self->pages, page);
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->pages, page);
  mg_window_update_chrome (self);
}

void
mg_window_show_page (MgWindow *self, GtkWidget *page)
{
  mg_window_end_wait (self);
  turn_to_page (self, page);
}

static void
continue_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mg_window_show_page (self, GTK_WIDGET (MG_WINDOW (self)->play_view));
}

static GtkWidget *
prepare_gallery (MgWindow *self)
{
  if (self->gallery == NULL)
    self->gallery = g_object_new (MG_TYPE_GALLERY, NULL);
  mg_gallery_show_open_game (MG_GALLERY (self->gallery), mg_window_get_game_to_continue (self));
  return self->gallery;
}

void
mg_window_show_gallery (MgWindow *self)
{
  mg_window_end_trial (self);
  mg_window_show_page (self, prepare_gallery (self));
}

static void
open_gallery (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mg_window_show_gallery (self);
}

void
mg_window_present (MgWindow *self)
{
  if (gtk_stack_get_visible_child (self->pages) == NULL
      || (mg_window_is_showing (self, self->play_view) && mg_window_get_game (self) == NULL))
    turn_to_page (self, prepare_gallery (self));
  gtk_window_present (GTK_WINDOW (self));
}

static void
leave_lesson (MgWindow *self)
{
  MgGame *game = mg_window_get_game (self);

  if (game != NULL && mg_game_get_rules (game) == self->lesson_rules)
    mg_window_show_page (self, GTK_WIDGET (self->play_view));
  else
    mg_window_show_gallery (self);
}

static void
play_after_lessons (MgWindow *self)
{
  g_autoptr (MgGame) game = mg_game_new (self->lesson_rules, NULL, NULL);

  g_return_if_fail (game != NULL);
  mg_next_game_open_first (self, game);
}

static gboolean
start_lesson (MgWindow *self, const MgRules *rules, guint index, GError **error)
{
  if (self->lesson == NULL)
    {
      self->lesson = mg_lesson_view_new ();
      gtk_stack_add_child (self->pages, self->lesson);
      g_signal_connect_swapped (self->lesson, "done", G_CALLBACK (leave_lesson), self);
      g_signal_connect_swapped (self->lesson, "completed", G_CALLBACK (play_after_lessons), self);
    }
  if (!mg_lesson_view_start (MG_LESSON_VIEW (self->lesson), rules, index, error))
    return FALSE;
  self->lesson_rules = rules;
  mg_window_show_page (self, self->lesson);
  return TRUE;
}

static void
start_lesson_of_open_game (MgWindow *self, guint index)
{
  g_autoptr (GError) error = NULL;

  if (!start_lesson (self, mg_game_get_rules (mg_window_get_game (self)), index, &error))
    mg_window_notify (self, error->message);
}

static void
open_lessons (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_lesson_of_open_game (self, G_MAXUINT);
}

static void
on_edited_play (MgWindow *self, const char *fen, MgEditorView *editor)
{
  mg_new_game_dialog_show (GTK_WINDOW (self), mg_rules_get_id (mg_editor_view_get_rules (editor)),
                           fen, mg_window_open_game);
}

static void
on_edited_analyse (MgWindow *self, const char *fen, MgEditorView *editor)
{
  g_autoptr (MgGame) game = mg_game_new (mg_editor_view_get_rules (editor), fen, NULL);

  g_return_if_fail (game != NULL);
  mg_window_open_game (GTK_WIDGET (self), game);
  mg_board_view_set_flipped (mg_play_view_get_board (self->play_view),
                             mg_editor_view_get_flipped (editor));
  mg_analysis_set_active (mg_play_view_get_analysis (self->play_view), TRUE);
}

static void
edit_position (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MgWindow *self = data;
  MgGame *game = mg_window_get_game (self);

  if (self->editor == NULL)
    {
      self->editor = mg_editor_view_new ();
      g_signal_connect_swapped (self->editor, "play", G_CALLBACK (on_edited_play), self);
      g_signal_connect_swapped (self->editor, "analyse", G_CALLBACK (on_edited_analyse), self);
    }
  mg_editor_view_edit (MG_EDITOR_VIEW (self->editor), mg_game_get_rules (game),
                       mg_game_get_position (game));
  mg_editor_view_set_flipped (MG_EDITOR_VIEW (self->editor),
                              mg_board_view_get_flipped (mg_play_view_get_board (self->play_view)));
  mg_window_show_page (self, self->editor);
}

static void
retry_mistakes (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MgWindow *self = data;

  if (self->retry == NULL)
    self->retry = g_object_new (MG_TYPE_RETRY_VIEW, NULL);
  mg_window_show_page (self, self->retry);
  mg_retry_view_start (MG_RETRY_VIEW (self->retry), mg_play_view_get_session (self->play_view));
}

static void
open_library (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MgWindow *self = data;

  if (self->library == NULL)
    {
      self->library = mg_library_view_new ();
      g_signal_connect_swapped (self->library, "game-opened", G_CALLBACK (mg_window_open_game),
                                self);
    }
  if (!mg_window_is_showing (self, self->library))
    self->library_covers_game =
      mg_window_is_showing (self, self->play_view) && mg_window_get_game (self) != NULL;
  mg_window_show_page (self, self->library);
}

static gboolean
leave_library (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  MgWindow *self = MG_WINDOW (widget);

  if (!mg_window_is_showing (self, self->library))
    return FALSE;
  if (self->library_covers_game)
    continue_game (NULL, NULL, self);
  else
    mg_window_show_gallery (self);
  return TRUE;
}

static void
on_leave_library (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  leave_library (self, NULL, NULL);
}

static void
open_workshop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MgWindow *self = data;

  if (self->workshop == NULL)
    {
      self->workshop = g_object_new (MG_TYPE_WORKSHOP_VIEW, NULL);
      g_signal_connect_swapped (self->workshop, "changed", G_CALLBACK (mg_window_update_chrome),
                                self);
      g_signal_connect_swapped (self->workshop, "play", G_CALLBACK (mg_window_open_game), self);
    }
  mg_window_show_page (self, GTK_WIDGET (self->workshop));
}

static void
show_puzzles_page (MgWindow *self)
{
  mg_window_show_page (self, GTK_WIDGET (self->puzzles));
  gtk_widget_grab_focus (GTK_WIDGET (self->puzzles));
}

static gboolean
do_puzzles_cover_game (MgWindow *self)
{
  return mg_window_is_showing (self, self->puzzles) && self->puzzles_cover_game
         && mg_window_get_game (self) != NULL;
}

static void
analyse_puzzle (MgWindow *self, MgGame *game)
{
  mg_window_try_game (self, game);
  self->game_covers_puzzles = TRUE;
  mg_board_view_set_flipped (mg_play_view_get_board (self->play_view),
                             mg_game_get_position (game)->side == MG_BLACK);
  mg_analysis_set_active (mg_play_view_get_analysis (self->play_view), TRUE);
}

void
mg_window_show_puzzles (MgWindow *self, const MgRules *rules)
{
  g_autoptr (GError) error = NULL;

  if (self->puzzles == NULL)
    {
      self->puzzles = g_object_new (MG_TYPE_PUZZLES_PAGE, NULL);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->puzzles));
      g_signal_connect_swapped (self->puzzles, "analyse", G_CALLBACK (analyse_puzzle), self);
    }
  if (!mg_puzzles_page_start (self->puzzles, rules, &error))
    {
      mg_window_notify (self, error->message);
      return;
    }
  if (self->game_covers_puzzles)
    mg_window_end_trial (self);
  else
    self->puzzles_cover_game = mg_window_is_showing (self, self->play_view);
  show_puzzles_page (self);
}

static void
open_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mg_window_show_puzzles (self, mg_game_get_rules (mg_window_get_game (self)));
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MgWindow *self = data;

  if (mg_window_is_showing (self, self->lesson))
    leave_lesson (self);
  else if (mg_window_is_showing (self, self->play_view) && self->game_covers_puzzles)
    {
      mg_window_end_trial (self);
      show_puzzles_page (self);
    }
  else if (mg_window_is_showing (self, self->editor) || mg_window_is_showing (self, self->retry)
           || do_puzzles_cover_game (self))
    continue_game (action, parameter, self);
  else if (mg_window_is_showing (self, self->play_view) && self->workshop != NULL
           && mg_workshop_view_is_trying (self->workshop, mg_window_get_game (self)))
    open_workshop (action, parameter, self);
  else if (!mg_window_is_showing (self, self->workshop)
           || !mg_workshop_view_close_draft (self->workshop))
    mg_window_show_gallery (self);
}

static const GActionEntry entries[] = {
  { "back", go_back },
  { "continue", continue_game },
  { "edit-position", edit_position },
  { "gallery", open_gallery },
  { "leave-library", on_leave_library },
  { "lessons", open_lessons },
  { "library", open_library },
  { "puzzles", open_puzzles },
  { "retry-mistakes", retry_mistakes },
  { "workshop", open_workshop },
};

void
mg_window_pages_class_init (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_library, NULL);
}

void
mg_window_pages_init (MgWindow *self)
{
  /* GTK styles a visible page, and loads its icons, even while another covers it. */
  self->play_view = g_object_new (MG_TYPE_PLAY_VIEW, "visible", FALSE, NULL);
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->play_view));
  g_signal_connect_swapped (self->play_view, "lesson-activated",
                            G_CALLBACK (start_lesson_of_open_game), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
