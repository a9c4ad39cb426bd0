/* The record of the player's progress, and the searches of their library. */
#include "game/games.h"
#include "game/library.h"
#include "play/library-query.h"
#include "support/support.h"

#define OWN_NAME "Zoë"

static char *
dup_new_path (void)
{
  g_autofree char *folder = test_make_folder ();

  return g_build_filename (folder, "progress.ini", NULL);
}

static void
assert_results (MgResults results, guint won, guint drawn, guint lost)
{
  g_assert_cmpuint (results.wins, ==, won);
  g_assert_cmpuint (results.draws, ==, drawn);
  g_assert_cmpuint (results.losses, ==, lost);
}

static void
test_levels (void)
{
  static const struct
  {
    int level, sign, suggested;
  } games[] = {
    { 1, 1, 2 },  { 2, 1, 3 },  { 1, 1, 3 }, { 8, -1, 3 }, { 3, -1, 3 },
    { 3, -1, 3 }, { 3, -1, 2 }, { 4, 0, 4 }, { 8, 1, 8 },
  };
  g_autofree char *path = dup_new_path ();
  g_autoptr (MgProgress) progress = mg_progress_new (path);
  g_autoptr (MgProgress) later = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      mg_progress_add_result (progress, "flag", games[i].level, games[i].sign);
      g_assert_cmpint (mg_progress_get_suggested_level (progress, "flag"), ==, games[i].suggested);
    }
  later = mg_progress_new (path);
  assert_results (mg_progress_get_results (later, "flag", 0), 4, 1, 4);
  assert_results (mg_progress_get_results (later, "flag", 3), 0, 0, 3);
  assert_results (mg_progress_get_results (later, "horus", 0), 0, 0, 0);
}

static void
test_two_copies (void)
{
  g_autofree char *path = dup_new_path ();
  g_autoptr (MgProgress) first = mg_progress_new (path);
  g_autoptr (MgProgress) second = mg_progress_new (path);

  mg_progress_add_result (first, "flag", 1, 1);
  mg_progress_add_result (second, "flag", 1, -1);
  assert_results (mg_progress_get_results (second, "flag", 1), 1, 0, 1);
}

static void
keep_text (char **kept, const char *text)
{
  *kept = g_strdup (text);
}

static void
test_damaged_file (void)
{
  g_autofree char *path = dup_new_path ();
  g_autoptr (MgProgress) progress = NULL;
  g_autofree char *problem = NULL;

  g_assert_true (g_file_set_contents (path, "[flag\n\xff", -1, NULL));
  progress = mg_progress_new (path);
  g_signal_connect_swapped (progress, "problem", G_CALLBACK (keep_text), &problem);
  mg_progress_add_result (progress, "flag", 1, 1);
  g_assert_true (g_pattern_match_simple ("*damaged*progress.ini.*.damaged*", problem));
  assert_results (mg_progress_get_results (progress, "flag", 0), 1, 0, 0);
}

/* The sample never changes, however it is saved. */
static void
test_stored_format (void)
{
  static const char *const forms[][2] = { { "", "\n" }, { "\uFEFF", "\r\n" } };
  g_autofree char *sample = NULL;

  g_assert_true (g_file_get_contents (SOURCE_ROOT "/tests/compatibility/samples/progress.ini",
                                      &sample, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = dup_new_path ();
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (MgProgress) progress = NULL;

      g_string_replace (text, "\n", forms[i][1], 0);
      g_string_prepend (text, forms[i][0]);
      g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
      progress = mg_progress_new (path);
      assert_results (mg_progress_get_results (progress, "flag", 2), 1, 1, 2);
      g_assert_cmpint (mg_progress_get_suggested_level (progress, "flag"), ==, 3);
      g_assert_cmpint (mg_progress_get_rating (progress, "flag"), ==, 1064);
      g_assert_cmpint (mg_progress_get_puzzle (progress, "flag", "b 2"), ==, MG_PUZZLE_SOLVED);
      g_assert_cmpint (mg_progress_get_puzzle (progress, "flag", "c3"), ==, MG_PUZZLE_FAILED);
    }
}

/* LEVEL is that of the computer, which has Black; or 0 for Björn, who has White. */
static void
store (MgLibrary *library, const char *id, int level, const char *result)
{
  g_autoptr (MgGame) game = mg_game_new (test_load_rules (id), NULL, NULL);
  MgMove moves[MG_MAX_MOVES];

  if (level > 0)
    mg_game_set_seat (game, MG_BLACK, &(MgSeat){ MG_PLAYER_COMPUTER, level });
  else
    mg_game_set_tag (game, "White", "Björn");
  mg_game_name_players (game, OWN_NAME, level > 0 ? MG_WHITE : MG_BLACK);
  mg_library_set_game (library, game);
  mg_rules_list_moves (mg_game_get_rules (game), mg_game_get_position (game), moves);
  mg_game_play (game, moves[0].code);
  mg_game_set_tag (game, "Result", result);
  mg_library_set_game (library, NULL);
}

static void
test_library_queries (void)
{
  static const struct
  {
    MgLibraryQuery query;
    guint count;
    MgResults results;
  } searches[] = {
    { { OWN_NAME }, 6, { 2, 1, 2 } },
    { { "Somebody Else" }, 6, { 2, 1, 1 } },
    { { OWN_NAME, "  FLAG " }, 3, { 1, 0, 1 } },
    { { OWN_NAME, "bjorn" }, 1, { 0, 0, 1 } },
    { { OWN_NAME, "level 2" }, 2, { 1, 1, 0 } },
    { { OWN_NAME, "eag, zoe" }, 2, { 1, 1, 0 } },
    { { OWN_NAME, "flag eagles" }, 0 },
    { { OWN_NAME, NULL, "eagles" }, 2, { 1, 1, 0 } },
    { { OWN_NAME, .fate = MG_FATE_LOST }, 2, { 0, 0, 2 } },
    { { OWN_NAME, .fate = MG_FATE_UNFINISHED }, 1 },
    { { OWN_NAME, .opponent = MG_OPPONENT_PERSON }, 1, { 0, 0, 1 } },
    { { OWN_NAME, .opponent = MG_OPPONENT_COMPUTER }, 5, { 2, 1, 1 } },
    { { OWN_NAME, "capture", "flag", MG_FATE_WON, 2 }, 1, { 1, 0, 0 } },
  };
  g_autofree char *folder = test_make_folder ();
  g_autoptr (MgLibrary) library = mg_library_new (folder);

  store (library, "flag", 2, "1-0");
  store (library, "flag", 3, "0-1");
  store (library, "flag", 3, "*");
  store (library, "eagles", 1, "1-0");
  store (library, "eagles", 2, "1/2-1/2");
  store (library, "chess", 0, "1-0");
  mg_library_refresh (library);
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      const MgLibraryQuery *query = &searches[i].query;
      const MgResults *results = &searches[i].results;
      g_autoptr (GPtrArray) found = mg_library_query_run (query, G_LIST_MODEL (library));

      g_test_message ("Search %zu", i);
      g_assert_cmpuint (found->len, ==, searches[i].count);
      assert_results (mg_library_query_add_up (query, found), results->wins, results->draws,
                      results->losses);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/progress/levels", test_levels);
  g_test_add_func ("/progress/two-copies", test_two_copies);
  g_test_add_func ("/progress/damaged-file", test_damaged_file);
  g_test_add_func ("/progress/stored-format", test_stored_format);
  g_test_add_func ("/progress/library-queries", test_library_queries);
  return test_run ();
}
