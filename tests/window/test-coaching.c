/* The coach, the progress on a game's card and the library's filters, in the real window. */
#include "game/games.h"
#include "play/progress.h"
#include "window/driver.h"

#define WHITE_MATES "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"

static void
seat_computer (MgGame *game, int level)
{
  mg_game_set_seat (game, MG_BLACK, &(MgSeat){ MG_PLAYER_COMPUTER, level });
}

static void
open_against (const char *id, const char *moves, int level)
{
  g_autoptr (MgGame) game = mg_game_new (test_load_rules (id), NULL, NULL);

  play_moves (game, moves);
  seat_computer (game, level);
  mg_window_open_game (GTK_WIDGET (driver_window ()), game);
  driver_settle ();
}

static void
test_warning_and_its_switch (void)
{
  static const char warning[] = "Black threatens to take the Flag on d1.";

  open_against ("flag", "c3 b4 d3 Ba4", 1);
  g_assert_cmpstr (driver_detail (), ==, warning);
  driver_activate ("app.warnings");
  g_assert_cmpstr (driver_detail (), !=, warning);
  driver_activate ("app.warnings");
  g_assert_cmpstr (driver_detail (), ==, warning);
}

static void
test_hint (void)
{
  driver_open ("chess", WHITE_MATES);
  driver_activate ("game.hint");
  DRIVER_WAIT (g_str_equal (driver_detail (), "White can checkmate in 1 move."));
  g_assert_true (g_str_has_prefix (driver_status (), "Try Rd8#."));
}

static void
test_review_and_retry (void)
{
  open_against ("chess", "e4 e5 Nf3 d6 Ng5 Qxg5", 1);
  driver_activate ("game.review");
  driver_click ("This loses the Knight on g5.");
  g_assert_true (g_str_has_prefix (driver_status (), "Ng5 is a blunder."));
  g_assert_true (g_str_has_suffix (driver_read (driver_find ("white-accuracy")), "%"));

  driver_click ("retry");
  driver_find ("You played Ng5 here. Find a better move.");
  driver_pick ("f1 a6");
  driver_click ("Try Again");
  driver_pick ("b1 c3");
  driver_click ("Continue");
  driver_find ("You put 1 of 1 mistake right.");
  driver_click ("Back to Review");
  driver_find ("white-accuracy");
  g_assert_cmpstr (driver_moves (), ==, "e4 e5 Nf3 d6 Ng5 Qxg5");
}

static void
test_results_show_on_the_card (void)
{
  open_against ("flag", "c3 b4", 2);
  mg_session_resign (driver_session ());
  g_assert_cmpuint (mg_progress_get_results (mg_progress_get_default (), "flag", 2).losses, ==, 1);
  mg_progress_add_result (mg_progress_get_default (), "flag", 2, 1);
  driver_activate ("win.gallery");
  driver_find ("1 of 2 games won");
  g_assert_null (driver_look_for ("progress-horus"));
  driver_click ("progress-flag");
  driver_click ("Play Level 3");
  driver_find ("MgPlayView");
  g_assert_cmpint (mg_game_get_seat (driver_game (), MG_BLACK).level, ==, 3);

  driver_activate ("win.new-game");
  driver_find ("3 – Casual");
  driver_keys ("Escape");
  DRIVER_WAIT (driver_dialog () == NULL);
}

static void
wait_for_total (const char *name, const char *number)
{
  DRIVER_WAIT (g_str_equal (driver_read (driver_find (name)), number));
}

static void
test_library (void)
{
  open_against ("eagles", "a2b3 a8b7", 4);
  open_against ("eagles", "a2b3 a8b7", 5);
  mg_session_resign (driver_session ());
  driver_activate ("win.library");
  driver_click ("search-library");
  driver_type ("eagles");
  wait_for_total ("total-games", "2");
  wait_for_total ("total-lost", "1");
  gtk_widget_activate_action (driver_find ("filter-opponent"), "filter.opponent", "i", 4);
  wait_for_total ("total-games", "1");
  wait_for_total ("total-lost", "0");

  driver_click ("search-library");
  driver_type ("xyz");
  driver_click ("Show All Games");
  DRIVER_WAIT (driver_look_for ("No Game Found") == NULL);
  driver_click ("search-library");
  driver_keys ("Escape");
  driver_find ("MgPlayView");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/coaching/warning-and-its-switch", test_warning_and_its_switch);
  g_test_add_func ("/coaching/hint", test_hint);
  g_test_add_func ("/coaching/review-and-retry", test_review_and_retry);
  g_test_add_func ("/coaching/results-show-on-the-card", test_results_show_on_the_card);
  g_test_add_func ("/coaching/library", test_library);
  return test_run ();
}
