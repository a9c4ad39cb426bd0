/* What the files of MgWindow share. */
#pragma once

#include "ui/friend/friend-bar.h"
#include "ui/puzzles/puzzles-page.h"
#include "ui/shell/file-banner.h"
#include "ui/shell/window.h"
#include "ui/workshop/workshop-view.h"

G_BEGIN_DECLS

struct _MgWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *back_button;
  GtkWidget *library_button;
  GtkWidget *workshop_button;
  GtkPopoverMenuBar *menu_bar;
  GtkMenuButton *menu_button;
  AdwWindowTitle *title;
  GtkWidget *spinner;
  MgFileBanner *banner;
  GtkBox *page_column;
  GtkStack *pages;
  MgFriendBar *friend_bar; /* NULL until a game with a friend is shown */

  /* Each page but the game's is built when it is first shown. */
  MgPlayView *play_view;
  GtkWidget *gallery;
  GtkWidget *library;
  GtkWidget *retry;
  GtkWidget *editor;
  GtkWidget *lesson;
  MgPuzzlesPage *puzzles;
  MgWorkshopView *workshop;

  const MgRules *lesson_rules;
  gboolean library_covers_game;
  gboolean puzzles_cover_game;
  gboolean game_covers_puzzles;

  gboolean is_trying;
  MgGame *set_aside; /* what was open before that, or NULL */
  guint keep_source;

  GActionGroup *file_actions;
  char *last_problem;
  GCancellable *wait;
  guint patience_source;
  gboolean may_lose_moves;
};

/* window-pages.c */

void mg_window_pages_class_init (GtkWidgetClass *widget_class);
void mg_window_pages_init (MgWindow *self);
/* PAGE is NULL if it has not been built. */
gboolean mg_window_is_showing (MgWindow *self, gconstpointer page);
void mg_window_show_page (MgWindow *self, GtkWidget *page);

/* window-chrome.c */

void mg_window_update_chrome (MgWindow *self);
void mg_window_update_titles (MgWindow *self);

/* window-game.c */

/* Puts the game that the window began with in the library now, if that is still to be done. */
void mg_window_keep_first_game (MgWindow *self);
/* Brings back the game that was set aside, unless the player has made the tried one their own. */
void mg_window_end_trial (MgWindow *self);
MgGame *mg_window_get_game_to_continue (MgWindow *self);

G_END_DECLS
