/* The monkey works the window at random. */
#pragma once

#include "window/driver.h"

#define ANY(array) ((array)[g_test_rand_int_range (0, G_N_ELEMENTS (array))])
#define ANY_INDEX(count) ((guint) g_test_rand_int_range (0, (int) (count)))
#define ONE_IN(n) (ANY_INDEX (n) == 0)

/* A part of the app that the monkey keeps coming back to. BEGIN leads there and waits for proof of
 * it, so that no run can pass without it. END checks what the visit has left. */
typedef struct
{
  void (*begin) (void);
  void (*act) (void);
  void (*end) (void);
} Haunt;

extern const Haunt definitions_haunt, friend_haunt, puzzles_haunt, training_haunt, workshop_haunt;

/* controls.c */

/* Presses, turns or types into whatever is on show at or below WITHIN. */
void monkey_use_any_control (gpointer within);
/* Enters the first MOST_PICKS picks of a legal move through the cells of the board on show. */
void monkey_pick (guint most_picks);
/* Returns TEXT with a slip in it. */
char *monkey_garble (const char *text);
void monkey_paste (const char *text);

/* anywhere.c */

/* The page on show in the main window. */
GtkWidget *monkey_page (void);
gboolean monkey_is_playing (void);
void monkey_answer (GtkWindow *dialog);
/* Any action on the main window, which no dialog may be blocking. */
void monkey_act_on_window (void);
/* The same, or an answer to the dialog if there is one. */
void monkey_act (void);
