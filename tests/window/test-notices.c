/* What the window says in passing, and that it goes on drawing while an engine says too much. */
#include "ui/common/settings.h"
#include "ui/shell/file-actions.h"
#include "window/driver.h"

#define FRAMES 10
/* In a queue, so many toasts would outlast the driver's deadline. */
#define TOASTS 30

static void
test_newest_toast_shows (void)
{
  driver_open ("chess", NULL);
  for (int i = 0; i < TOASTS; i++)
    driver_activate ("file.copy-game");
  driver_activate ("file.copy-position");
  driver_find ("Position copied");
  DRIVER_WAIT (driver_look_for ("Game copied") == NULL);
}

static void
test_failure_ends_the_toast (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (GFile) good = g_file_new_build_filename (folder, "game.pgn", NULL);
  g_autoptr (GFile) bad = g_file_new_build_filename (folder, "no folder", "game.pgn", NULL);
  GtkWidget *window = GTK_WIDGET (driver_window ());

  driver_open ("chess", NULL);
  mg_save_game (window, good);
  driver_find ("Game saved");
  for (int i = 0; i < TOASTS; i++)
    mg_save_game (window, good);
  mg_save_game (window, bad);
  DRIVER_WAIT (driver_dialog () != NULL);
  DRIVER_WAIT (driver_look_for ("Game saved") == NULL);
  driver_click ("Close");
}

static graphene_rect_t
get_bounds (const char *name)
{
  graphene_rect_t bounds;

  /* That waits until it has stopped moving. */
  driver_hover (name);
  g_assert_true (
    gtk_widget_compute_bounds (driver_find (name), GTK_WIDGET (driver_window ()), &bounds));
  return bounds;
}

static void
test_toast_spares_the_offers (void)
{
  static const int sizes[][2] = { { 960, 680 }, { 720, 560 }, { 360, 640 } };
  GtkWidget *window = GTK_WIDGET (driver_window ());

  driver_open_against ("chess", NULL, 1);
  mg_session_resign (driver_session ());
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      graphene_rect_t offers, toast;

      gtk_window_set_default_size (GTK_WINDOW (window), sizes[i][0], sizes[i][1]);
      DRIVER_WAIT (gtk_widget_get_allocated_width (window) == sizes[i][0]);
      offers = get_bounds ("MgEndOffers");
      mg_window_notify (driver_window (), "News that is long enough to reach the buttons");
      toast = get_bounds ("AdwToastWidget");
      g_assert_false (graphene_rect_intersection (&offers, &toast, NULL));
    }
}

static void
test_flooding_opponent (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *flooding = g_build_filename (folder, "flooding", NULL);
  g_autofree char *command =
    g_strconcat (SOURCE_ROOT "/tests/window/flooding-engine ", flooding, NULL);
  MgGame *game = driver_open ("chess", NULL);

  g_settings_set_value (mg_settings_get (), "engines",
                        g_variant_new_parsed ("[('Flood', %s, @as [])]", command));
  /* With an hour to think, it is never taken for hung. */
  mg_game_set_time_control (game, 3600000, 0);
  mg_game_set_seat (game, MG_WHITE, &(MgSeat){ MG_PLAYER_ENGINE, 8, "Flood" });
  DRIVER_WAIT (g_file_test (flooding, G_FILE_TEST_EXISTS));
  for (int frame = 0; frame < FRAMES; frame++)
    driver_activate ("game.flip");
  g_assert_cmpstr (driver_status (), ==, "The computer is thinking…");
  g_assert_cmpstr (driver_detail (), ==, "Point at a piece to see how it moves.");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/notices/flooding-opponent", test_flooding_opponent);
  g_test_add_func ("/notices/newest-toast-shows", test_newest_toast_shows);
  g_test_add_func ("/notices/failure-ends-the-toast", test_failure_ends_the_toast);
  g_test_add_func ("/notices/toast-spares-the-offers", test_toast_spares_the_offers);
  return test_run ();
}
