#pragma once

#include <adwaita.h>

#include "ui/play/play-view.h"

G_BEGIN_DECLS

/* The app's one window. It shows one page at a time: the gallery, the library, the open game, the
 * position editor, a lesson, the puzzles, mistakes to retry or the workshop. */
#define MG_TYPE_WINDOW (mg_window_get_type ())
G_DECLARE_FINAL_TYPE (MgWindow, mg_window, MG, WINDOW, AdwApplicationWindow)

MgWindow *mg_window_new (GtkApplication *application);

/* With the gallery, if it has no page yet. */
void mg_window_present (MgWindow *self);

void mg_window_show_gallery (MgWindow *self);
void mg_window_show_puzzles (MgWindow *self, const MgRules *rules);

/* For a game that will open once its plugin has loaded. If that takes long, the window shows itself
 * and a spinner. Returns a reference to what is cancelled when the wait ends, as it does when the
 * player goes to any page, begins another wait or closes the window. */
GCancellable *mg_window_begin_wait (MgWindow *self);
void mg_window_end_wait (MgWindow *self);

/* The game that was open stays in the library. */
void mg_window_open_game (GtkWidget *window, MgGame *game);

/* The same, but a player who goes to the gallery without having moved, or from an example, gets
 * that game back. */
void mg_window_try_game (MgWindow *self, MgGame *game);
/* Returns NULL if none is open. */
MgGame *mg_window_get_game (MgWindow *self);
MgPlayView *mg_window_get_play_view (MgWindow *self);

/* Shows plain TEXT for a moment. */
void mg_window_notify (MgWindow *self, const char *text);

G_END_DECLS
