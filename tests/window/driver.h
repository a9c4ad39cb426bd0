/* Runs the real application in this process, and works it with real X input from xdotool. */
#pragma once

#include "support/support.h"
#include "ui/shell/window.h"

/* In place of test_init (). */
void driver_init (int *argc, char ***argv);

/* The window, which is opened on first use. */
MgWindow *driver_window (void);
MgGame *driver_game (void);
MgSession *driver_session (void);
void driver_close_window (void);

/* Opens a game between two people. FEN may be NULL. */
MgGame *driver_open (const char *id, const char *fen);
/* The same with the computer as Black. */
MgGame *driver_open_against (const char *id, const char *fen, int level);

/* Runs the main loop until CONDITION holds. The deadline only turns a hang into a failure. */
#define DRIVER_WAIT(condition)                                                                     \
  for (const gint64 deadline_ = driver_deadline (); !(condition);)                                 \
  driver_iterate (deadline_, G_STRLOC ": " #condition)
gint64 driver_deadline (void);
void driver_iterate (gint64 deadline, const char *awaited);

/* Runs the main loop until input has been handled and the window laid out. */
void driver_settle (void);

/* The text of a label or a paragraph; empty for any other widget. */
const char *driver_read (GtkWidget *widget);

/* Returns the widget on show, in any window, that has NAME or else that label; or NULL. */
GtkWidget *driver_look_for (const char *name);
/* The same, but waits for it. */
GtkWidget *driver_find (const char *name);
/* Returns the dialog on show, or NULL. */
GtkWindow *driver_dialog (void);

/* Turns the wheel over the scrolled window around the widget, until that is in view. */
void driver_scroll_to (const char *name);
void driver_hover (const char *name);
void driver_click (const char *name);
/* Turns the wheel by one notch: down if DIRECTION is 1, and up if it is -1. */
void driver_scroll (const char *name, int direction);
/* BUTTON is 1 for the left and 3 for the right. */
void driver_drag (const char *from, const char *to, int button);
/* The same by drag and drop, which may be between windows. */
void driver_drop (const char *from, const char *to);
/* Clicks the cells in the space-separated NAMES. */
void driver_pick (const char *names);
void driver_focus (GtkWindow *toplevel);
/* Space-separated, in xdotool's names: "ctrl+z Return". They go to the dialog, if there is one. */
void driver_keys (const char *keys);
void driver_type (const char *text);
void driver_activate (const char *action);
/* Waits for a file chooser, and opens or saves FILE in it. */
void driver_choose_file (GFile *file);

/* The main line in algebraic notation, separated by spaces. The text lasts until the next call. */
const char *driver_moves (void);
const char *driver_status (void);
const char *driver_detail (void);

/* One that spins out of sight, at or below WIDGET, keeps an idle window awake. */
void driver_assert_no_hidden_spinner (GtkWidget *widget);

/* Whether any process that this one started is still there. */
gboolean driver_has_children (void);
