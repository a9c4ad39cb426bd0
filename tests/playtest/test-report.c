/* Play-tests of games whose faults are known, mostly through the command. */
#include "base/files.h"
#include "host/fixtures.h"
#include "play/playtest/web-page.h"
#include "support/each-game.h"

/* Little thought keeps the games short. */
#define QUICK "--nodes", "30"
#define SMALL_BOARD                                                                                \
  "maxRank = 6\nmaxFile = f\ndoubleStep = false\ncastling = false\npromotionRank = 6\n"
#define EVEN_START "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1"
#define ODDS_START "3k2/2ppp1/6/6/PPPPPP/RNQKNR w - - 0 1"

#define assert_has(text, part) check_has (G_STRLOC, text, part)

static void
check_has (const char *place, const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("%s: “%s” is missing from:\n%s", place, part, text);
}

/* Installs the game ID: chess on a small board, with the further KEYS. */
static void
invent (const char *id, const char *fen, const char *keys)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "variants.ini", NULL);
  g_autofree char *text =
    g_strdup_printf ("[%s:chess]\n" SMALL_BOARD "startFen = %s\n%s\n", id, fen, keys);

  write_file (folder, "variants.ini", text);
  assert_cli (0, id, "plugin", "import", path);
}

/* Takes OUTPUT. */
static char *
take_report (TestOutput *output)
{
  g_autoptr (TestOutput) owned = output;

  if (owned->status != 0)
    g_error ("The status is %d: %s", owned->status, owned->err);
  return g_strdup (owned->out);
}

#define playtest(...) take_report (test_cli (NULL, "playtest", __VA_ARGS__, NULL))

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static guint
count_parts (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_counts (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "games.pgn", NULL);
  g_autofree char *report = playtest ("flag", "--games", "12", QUICK, "--pgn", path);
  g_autofree char *games = read_text (path);
  g_autofree char *head = g_strdup_printf (
    "white: %u\nblack: %u\ndraws: %u\ndistinct: 12\n", count_parts (games, "[Result \"1-0\"]"),
    count_parts (games, "[Result \"0-1\"]"), count_parts (games, "[Result \"1/2-1/2\"]"));

  g_assert_cmpuint (count_parts (games, "[Event "), ==, 12);
  g_assert_true (g_str_has_prefix (report, head));
  assert_has (report, "That is clearly less than in Chess");
  assert_has (report, "Never moved in any game: Flag.");
  assert_cli (0, "[Round \"12\"]", "pgn", path);
}

static void
test_seed (void)
{
  g_autofree char *alone = playtest ("horus", "--games", "6", QUICK, "--threads", "1");
  g_autofree char *together = playtest ("horus", "--games", "6", QUICK, "--threads", "3");
  g_autofree char *other = playtest ("horus", "--games", "6", QUICK, "--seed", "2");

  g_assert_cmpstr (alone, ==, together);
  g_assert_cmpstr (alone, !=, other);
}

static void
test_lopsided (void)
{
  g_autofree char *report = NULL;

  invent ("odds", "rnqknr/pppppp/6/6/2PPP1/3K2 w - - 0 1", "");
  report = playtest ("odds", "--games", "12", QUICK);
  assert_has (report, "white: 0\n");
  assert_has (report, "The game is lopsided: Black has a large advantage.");
  assert_has (report, "Worth a look: First Player’s Score");
}

static void
test_first_player_is_black (void)
{
  g_autofree char *report = NULL;

  invent ("late", "rnqknr/pppppp/6/6/2PPP1/3K2 b - - 0 1", "");
  report = playtest ("late", "--games", "12", QUICK);
  assert_has (report, "Black moves first and scores ");
  g_assert_cmpfloat (g_ascii_strtod (strstr (report, "score: ") + strlen ("score: "), NULL), >, 75);
}

static void
test_forced_win (void)
{
  g_autofree char *report = NULL;

  invent ("race", "5k/6/6/6/6/K5 w - - 0 1",
          "flagPiece = k\nflagRegionWhite = a4\nflagRegionBlack = f3");
  report = playtest ("race", "--games", "12", QUICK);
  assert_has (report, "White can force a win from the start, in 3 moves.");
  assert_has (report, "Winning may be too easy.");
  assert_has (report, "move for move, which widens the errors.");
  assert_has (report, "No Pawns start on the board.");
}

/* Capablanca's setup is known for this fault. */
static void
test_unguarded (void)
{
  g_autofree char *report = playtest ("capablanca", "--games", "2", QUICK);

  assert_has (report, "The setup leaves 2 Pawns unguarded, as early targets: i2, i7.");
  assert_has (report, "Chess leaves no Pawn unguarded.");
  assert_has (report, "found no forced win");
}

static void
test_versions (void)
{
  g_autofree char *changed = NULL;
  g_autofree char *alike = NULL;

  invent ("mine", EVEN_START, "");
  invent ("mine", ODDS_START, "");
  changed = playtest ("mine", "--games", "24", QUICK, "--compare", "mine@1.0");
  assert_has (changed, "That is clearly more than in Revision 1 (");
  assert_has (changed, "  Revision 2  #");

  invent ("twin", EVEN_START, "");
  alike = playtest ("twin", "--games", "24", QUICK, "--seed", "7", "--compare", "mine@1.0");
  assert_has (alike, "Every difference from Mine is within the noise.");
  assert_cli (1, "Version 9 of “Mine” is not installed.", "playtest", "mine@9");
}

static void
test_usage (void)
{
  assert_cli (2, "games", "playtest", "chess", "--games", "0");
  assert_cli (1, "nonesuch", "playtest", "nonesuch");
  assert_cli (1, "nonesuch", "playtest", "chess", "--compare", "nonesuch");
  assert_cli (1, "white: ", "playtest", "chess", "--games", "1", QUICK, "--html",
              "/no/such/folder");
}

/* Chess's games are kept for the next comparison, and played again if that file is spoilt. */
static void
test_spoilt_cache (void)
{
  g_autofree char *cache =
    g_build_filename (g_get_user_cache_dir (), "menagerie", "playtests", NULL);
  g_autofree char *expected = NULL;
  g_auto (GStrv) names = NULL;
  g_autofree char *path = NULL;
  g_autofree char *record = NULL;
  gsize length;

  mg_folder_remove (cache);
  expected = playtest ("flag", "--games", "2", QUICK);
  names = mg_folder_list (cache);
  g_assert_true (g_str_has_prefix (names[0], "chess-"));
  path = g_build_filename (cache, names[0], NULL);
  g_assert_true (g_file_get_contents (path, &record, &length, NULL));
  memset (record + length / 2, 0x7f, 16);
  for (gsize kept = 0; kept <= 2; kept++)
    {
      g_autofree char *report = NULL;

      g_assert_true (g_file_set_contents (path, record, (gssize) (length * kept / 2), NULL));
      report = playtest ("flag", "--games", "2", QUICK);
      g_assert_cmpstr (report, ==, expected);
    }
}

static MgPlaytestOrder
quick_order (MgPackage *game)
{
  return (MgPlaytestOrder){ { game }, { .games = 2, .nodes = 10, .seed = 1, .threads = 1 } };
}

static void
test_any_game (const MgRules *rules)
{
  const MgPlaytestOrder order = quick_order (rules->package);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPlaytest) report = mg_playtest_run (&order, NULL, &error);
  const MgStatistics *own;

  g_assert_no_error (error);
  own = report->field.figures[MG_SERIES_GAME];
  g_assert_cmpuint (own->wins[MG_WHITE] + own->wins[MG_BLACK] + own->draws, ==, 2);
  g_assert_cmpint (own->setup, !=, MG_SETUP_UNKNOWN);
  g_assert_null (own->forced_win.played);
  for (guint i = 0; i < own->count; i++)
    {
      g_autoptr (MgGame) game = mg_playtest_dup_game (report, own->games[i].played);

      g_assert_cmpuint (mg_game_get_outcome (game).result, ==, own->games[i].outcome.result);
    }
  for (guint i = 0; i < report->findings->len; i++)
    {
      const char *text = ((const MgFinding *) report->findings->pdata[i])->text->str;

      g_assert_true (g_str_has_suffix (text, "."));
      g_assert_false (g_regex_match_simple ("\\b(nan|inf|null)\\b", text, 0, 0));
    }
}

static void
cancel (const char *status, double fraction, gpointer cancellable)
{
  g_assert_true (g_str_has_prefix (status, "Playing Chess: "));
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MgPlaytestOrder order = quick_order (test_load_rules ("chess")->package);
  g_autoptr (GError) error = NULL;

  order.plan.games = 1000000;
  order.apart = TRUE;
  order.progress = cancel;
  order.data = cancellable;
  g_assert_null (mg_playtest_run (&order, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The page's own tags and attributes, and its pictures as data. */
static void
assert_inert (const char *html)
{
  g_assert_false (g_regex_match_simple (
    "<(?!/?(!DOCTYPE|html|head|meta|title|style|body|header|nav|main|footer|section|div|span|h[123]|"
    "p|ul|li|b|i|a|br|code|img|figure|figcaption|details|summary)[ >])",
    html, 0, 0));
  g_assert_false (
    g_regex_match_simple ("<[^>]*(src=\"(?!data:image/png;)|href=\"(?!#))", html, 0, 0));
  g_assert_null (strstr (html, "url("));
}

static char *
dup_page (const char *game)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "game.html", NULL);

  g_free (playtest (game, "--games", "2", QUICK, "--html", path));
  return read_text (path);
}

static void
test_page (void)
{
  g_autofree char *html = dup_page ("eagles");

  assert_inert (html);
  assert_has (html, "<h1>Where Eagles Fly</h1>");
  assert_has (html, "Move your Condor to <b>e5</b>");
  assert_has (html, "<figcaption>Start Position</figcaption>");
  assert_has (html, "alt=\"Move diagram: Hawk\"");
  assert_has (html, "White moves first and scores ");
  assert_has (html, "<span class=\"series2\">Chess</span>");
  assert_has (html, "<b>1.</b>");
}

static void
test_page_of_markup (void)
{
  g_autofree char *folder = make_package_folder (
    (Recipe){ .keys = "Summary=</p><script>alert(1)</script>\nInventor=\"><iframe src=x>" });
  g_autofree char *html = NULL;

  write_file (folder, "rules.md", "# <u>Goal</u>\n\nTake **<em>it</em>** & win.\n\n- <object>\n");
  html = dup_page (folder);
  assert_inert (html);
  assert_has (html, "<h1>The &lt;b&gt;Duel&lt;/b&gt; &amp; Co</h1>");
  assert_has (html, "&lt;script&gt;alert(1)");
  assert_has (html, "Take <b>&lt;em&gt;it&lt;/em&gt;</b> &amp; win.");
  g_assert_null (strstr (html, "<b>Duel"));
}

static void
test_crash (void)
{
  g_autofree char *folder = make_package_folder ((Recipe){ .fault = "late-abort" });
  g_autoptr (MgPackage) package = mg_package_new (folder, NULL);
  MgPlaytestOrder order = quick_order (package);
  g_autoptr (GError) error = NULL;

  order.plan.games = 50;
  order.apart = TRUE;
  g_assert_null (mg_playtest_run (&order, NULL, &error));
  assert_has (error->message, "could not be tested. The plugin crashed");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/report/counts", test_counts);
  g_test_add_func ("/threads/playtest", test_seed);
  g_test_add_func ("/report/lopsided", test_lopsided);
  g_test_add_func ("/report/first-player-is-black", test_first_player_is_black);
  g_test_add_func ("/report/forced-win", test_forced_win);
  g_test_add_func ("/report/unguarded", test_unguarded);
  g_test_add_func ("/report/versions", test_versions);
  g_test_add_func ("/report/usage", test_usage);
  g_test_add_func ("/report/spoilt-cache", test_spoilt_cache);
  g_test_add_func ("/report/cancel", test_cancel);
  g_test_add_func ("/report/crash", test_crash);
  g_test_add_func ("/report/page", test_page);
  g_test_add_func ("/report/page-of-markup", test_page_of_markup);
  test_add_for_all_games ("/report/any-game", test_any_game);
  return test_run ();
}
