/* Train the Computer. Whether so short a training wins its match is left open. */
#include <glib/gstdio.h>

#include "base/files.h"
#include "engine/network/network-file.h"
#include "host/fixtures.h"
#include "ui/gallery/game-picker.h"
#include "ui/training/training-window.h"
#include "ui/training/words.h"
#include "window/driver.h"
#include "window/notifications.h"

#define GAME "flag"
#define SHORT_MINUTES 0.04
/* Longer than any wait of the driver's, so that it is always the test that ends it. */
#define LONG_MINUTES 30.0

static const GString *notifications;

static GtkWidget *
open_window (double minutes)
{
  GtkWidget *window;

  driver_open (GAME, NULL);
  driver_keys ("ctrl+shift+m");
  window = gtk_widget_get_ancestor (driver_find ("training-start"), MG_TYPE_TRAINING_WINDOW);
  g_object_set (window, "minutes", minutes, NULL);
  return window;
}

static void
close_window (void)
{
  driver_keys ("Escape");
  DRIVER_WAIT (driver_dialog () == NULL);
}

/* A page that is fading away would take the click. */
static void
press (const char *name)
{
  GtkStack *pages = GTK_STACK (gtk_widget_get_ancestor (driver_find (name), GTK_TYPE_STACK));

  DRIVER_WAIT (!gtk_stack_get_transition_running (pages));
  driver_click (name);
}

static gboolean
shows (GtkWidget *widget, const char *pattern)
{
  gboolean found = g_pattern_match_simple (pattern, driver_read (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); !found && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = shows (child, pattern);
  return found && gtk_widget_get_mapped (widget);
}

static MgTrainer *
trainer_of (GtkWidget *window)
{
  return MG_TRAINER (gtk_widget_get_template_child (window, MG_TYPE_TRAINING_WINDOW, "trainer"));
}

static guint
count_games (void)
{
  return g_ascii_strtoull (driver_read (driver_find ("training-games")), NULL, 10);
}

static gboolean
has_own_network (void)
{
  g_autofree char *path = mg_network_dup_own_path (test_load_rules (GAME));

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
ignore_state (const MgTrainingState *state, gpointer data)
{
}

static void
keep_any_network (void)
{
  const MgTrainingPlan plan = { test_load_rules (GAME), SHORT_MINUTES / 4, 1, 1, ignore_state };
  MgTrainingState state;
  g_autoptr (MgNetwork) network = mg_training_run (&plan, &state, NULL);

  g_assert_nonnull (network);
  g_assert_true (mg_training_keep (&plan, network, NULL, NULL));
}

static void
forget (GtkWidget *window)
{
  press ("training-forget");
  driver_click ("Forget");
  DRIVER_WAIT (driver_look_for ("training-forget") == NULL);
  g_assert_false (has_own_network ());
  g_assert_true (shows (window, "None") || shows (window, "The one that came with the game"));
}

static void
note_first_count (MgTrainer *trainer, GParamSpec *property, guint *games)
{
  gboolean has_begun;

  g_object_get (trainer, "begun", &has_begun, NULL);
  if (has_begun && *games == G_MAXUINT)
    *games = mg_trainer_get_state (trainer)->games;
}

static void
test_stop_and_resume (void)
{
  static guint resumed = G_MAXUINT;
  GtkWidget *window = open_window (LONG_MINUTES);
  guint played;

  press ("training-start");
  DRIVER_WAIT (count_games () > 0);
  driver_find ("Playing Against Itself");
  g_assert_true (shows (window, "About * minutes left"));
  DRIVER_WAIT (gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (driver_find ("training-progress")))
               > 0);
  played = count_games ();
  press ("training-stop");
  driver_find ("Resume Training");
  g_assert_true (shows (window, "Stopped. Training will go on from the * played so far."));
  g_assert_false (has_own_network ());

  g_signal_connect (trainer_of (window), "notify::games", G_CALLBACK (note_first_count), &resumed);
  press ("training-start");
  DRIVER_WAIT (resumed != G_MAXUINT);
  g_assert_cmpuint (resumed, >=, played);
  press ("training-stop");
  driver_find ("Resume Training");
  close_window ();
}

static void
test_verdict (void)
{
  GtkWidget *window = open_window (SHORT_MINUTES);
  gboolean is_proved;

  press ("training-start");
  driver_find ("training-more");
  is_proved = mg_training_is_proved (&mg_trainer_get_state (trainer_of (window))->results);
  g_assert_cmpint (has_own_network (), ==, is_proved);
  driver_find (is_proved ? "The Computer Got Stronger" : "Not Proved Stronger");
  press ("training-more");
  driver_find ("Start Training");
  if (is_proved)
    forget (window);
  close_window ();
}

static void
test_verdict_out_of_sight (void)
{
  GtkWidget *window = open_window (SHORT_MINUTES);
  const gsize seen = notifications->len;

  driver_focus (GTK_WINDOW (window));
  driver_hover ("analyse");
  driver_focus (GTK_WINDOW (driver_window ()));
  DRIVER_WAIT (!gtk_window_is_active (GTK_WINDOW (window)));
  gtk_widget_activate_action (window, "training.start", NULL);
  DRIVER_WAIT (notifications->len > seen);
  g_assert_cmpstr (notifications->str + seen, ==,
                   has_own_network () ? "The Computer Got Stronger\n" : "Not Proved Stronger\n");

  driver_open ("chess", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "show-training",
                                  g_variant_new_string (""));
  press ("training-more");
  if (has_own_network ())
    forget (window);
  close_window ();
}

static void
test_words (void)
{
  g_autofree char *proved = mg_training_dup_verdict (&(MgResults){ 30, 6, 4 }, TRUE);
  g_autofree char *unproved = mg_training_dup_verdict (&(MgResults){ 0 }, FALSE);
  g_autofree char *minute = mg_training_dup_time_left (61);
  g_autofree char *hours = mg_training_dup_time_left (8 * 3600 - 1);

  g_assert_true (
    g_pattern_match_simple ("In 40 games * won 30, drew 6 and lost 4.*now stronger*", proved));
  g_assert_true (g_pattern_match_simple ("*ran out of time*nothing has changed*", unproved));
  g_assert_cmpstr (minute, ==, "About 1 minute left");
  g_assert_cmpstr (hours, ==, "About 8 hours left");
}

static void
test_forget (void)
{
  GtkWidget *window;

  keep_any_network ();
  window = open_window (SHORT_MINUTES);
  driver_find ("The one trained here");
  press ("training-forget");
  driver_click ("Cancel");
  g_assert_true (has_own_network ());
  forget (window);
  close_window ();
}

static void
test_refusal (void)
{
  g_autofree char *path = mg_network_dup_own_path (test_load_rules (GAME));
  g_autofree char *folder = g_path_get_dirname (path);
  GtkWidget *window;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, "scribble", -1, NULL));
  window = open_window (SHORT_MINUTES);
  DRIVER_WAIT (shows (window, "*The network “" GAME ".*” is damaged."));
  forget (window);
  close_window ();
}

static void
test_failure (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "menagerie", NULL);
  g_autofree char *games = g_build_filename (folder, "training", NULL);

  /* A file is where the folder of games belongs. */
  mg_folder_remove (games);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  write_file (folder, "training", "");
  open_window (SHORT_MINUTES);
  press ("training-start");
  driver_find ("Could Not Train the Computer");
  driver_keys ("Escape");
  driver_find ("Start Training");
  close_window ();
  g_assert_cmpint (g_remove (games), ==, 0);
}

static void
test_close (void)
{
  GtkWidget *window = open_window (LONG_MINUTES);

  press ("training-start");
  driver_find ("Playing Against Itself");
  driver_keys ("Escape");
  driver_click ("Cancel");
  g_assert_true (mg_trainer_is_running (trainer_of (window)));

  /* The main window is free, and leads back to this training. */
  g_assert_false (gtk_window_get_modal (GTK_WINDOW (window)));
  driver_open ("chess", NULL);
  driver_activate ("win.train");
  g_assert_true (driver_dialog () == GTK_WINDOW (window));
  driver_find ("training-stop");

  driver_keys ("Escape");
  driver_click ("Stop and Close");
  DRIVER_WAIT (driver_dialog () == NULL && !driver_has_children ());
}

/* A training outlasts the Variants window that it came from, but not the main one. */
static void
test_parents (void)
{
  GtkWindow *variants;

  driver_open ("chess", NULL);
  driver_activate ("win.variants");
  variants = GTK_WINDOW (gtk_widget_get_root (driver_find (GAME)));
  gtk_widget_activate_action (driver_find (GAME), "row.train", NULL);
  press ("training-start");
  gtk_window_close (variants);
  driver_find ("Playing Against Itself");
  g_assert_true (
    shows (GTK_WIDGET (driver_dialog ()), mg_package_get_name (test_load_rules (GAME)->package)));

  driver_keys ("Escape");
  driver_find ("Stop Training?");
  driver_close_window ();
  DRIVER_WAIT (driver_dialog () == NULL && !driver_has_children ());
}

static void
test_workshop (void)
{
  GtkWidget *window;
  GObject *picker;

  driver_activate ("win.workshop");
  driver_click ("Chess");
  driver_click ("Test");
  driver_scroll_to ("Train the Computer");
  driver_click ("Train the Computer");
  window = gtk_widget_get_ancestor (driver_find ("training-start"), MG_TYPE_TRAINING_WINDOW);
  picker = gtk_widget_get_template_child (window, MG_TYPE_TRAINING_WINDOW, "game_row");
  g_assert_cmpint (mg_package_get_kind (mg_game_picker_get_game (MG_GAME_PICKER (picker))), ==,
                   MG_KIND_TEXT_GAME);
  driver_find ("None");
  close_window ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  notifications = serve_notifications ();
  g_test_add_func ("/training/words", test_words);
  g_test_add_func ("/training/stop-and-resume", test_stop_and_resume);
  g_test_add_func ("/training/verdict", test_verdict);
  g_test_add_func ("/training/verdict-out-of-sight", test_verdict_out_of_sight);
  g_test_add_func ("/training/forget", test_forget);
  g_test_add_func ("/training/refusal", test_refusal);
  g_test_add_func ("/training/failure", test_failure);
  g_test_add_func ("/training/close", test_close);
  g_test_add_func ("/training/parents", test_parents);
  g_test_add_func ("/training/workshop", test_workshop);
  return test_run ();
}
