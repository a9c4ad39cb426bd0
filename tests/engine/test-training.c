#include <glib/gstdio.h>
#include <signal.h>

#include "base/files.h"
#include "base/paths.h"
#include "engine/training/duel.h"
#include "engine/training/fitting.h"
#include "engine/training/inheritance.h"
#include "engine/training/practice.h"
#include "engine/training/training.h"
#include "network-support.h"

#define NAP 10000

static char *
dup_cache (void)
{
  return g_build_filename (g_get_user_cache_dir (), "menagerie", "training", NULL);
}

static MgJournal *
open_empty_journal (const MgRules *rules)
{
  g_autofree char *cache = dup_cache ();

  mg_folder_remove (cache);
  return mg_journal_open (rules, NULL);
}

static guint
count_games (const MgJournal *journal)
{
  g_autoptr (MgArchive) archive = mg_journal_read (journal);

  return archive->records->len;
}

static guint
practise (const MgRules *rules, MgJournal *journal, guint games)
{
  const MgPracticePlan plan = { rules, NULL, journal, 100, 2, 1 };
  MgPractice *practice = mg_practice_start (&plan);

  while (mg_practice_count (practice) < games)
    g_usleep (NAP);
  g_assert_true (mg_practice_finish (practice, NULL));
  return count_games (journal);
}

static void
ignore (gpointer data)
{
}

static MgNetwork *
fit (const MgRules *rules, const MgJournal *journal)
{
  g_autoptr (MgArchive) archive = mg_journal_read (journal);
  MgNetwork *network = mg_network_new (rules, NULL);

  mg_network_fit (network, archive, &(MgFittingPlan){ G_TIME_SPAN_HOUR, 1, ignore });
  return network;
}

static void
test_games_replay (const MgRules *rules)
{
  g_autoptr (MgJournal) journal = open_empty_journal (rules);
  g_autoptr (MgArchive) archive = NULL;
  g_autoptr (MgNetwork) network = NULL;

  g_assert_cmpuint (practise (rules, journal, 3), >=, 3);
  archive = mg_journal_read (journal);
  for (guint i = 0; i < archive->records->len; i++)
    {
      const MgRecord *record = archive->records->pdata[i];
      MgPositionBuffer positions[2];

      g_assert_true (mg_record_get_start (record, rules, &positions[0].position));
      for (guint ply = 0; ply < record->length; ply++)
        g_assert_true (mg_rules_play (rules, &positions[ply % 2].position, record->plies[ply].code,
                                      &positions[(ply + 1) % 2].position));
    }
  network = fit (rules, journal);
  g_assert_cmpint (network->scale, >, 1);
}

/* Adds a game in which MOVE leads to SCORE, and to a win for the side that this favours. */
static void
add_lesson (MgJournal *journal, const MgRules *rules, const char *move, int score)
{
  g_autofree MgRecord *record = mg_record_new ();
  g_autoptr (MgTrail) trail = mg_trail_new (rules, NULL, NULL);

  *record = (MgRecord){ 0, MG_NONE, score > 0 ? MG_RESULT_WHITE_WINS : MG_RESULT_BLACK_WINS, 2 };
  record->plies[0] = (MgPly){ mg_rules_find_move (rules, &trail->now.position, move) };
  mg_trail_play (trail, record->plies[0].code);
  record->plies[1] =
    (MgPly){ mg_rules_find_move (rules, &trail->now.position, "a7a6"), score, TRUE };
  g_assert_true (mg_journal_add (journal, record, NULL));
}

static int
judge_for_white (const MgNetwork *network, const char *move)
{
  g_autoptr (MgTrail) trail = mg_trail_new (network->rules, NULL, NULL);

  mg_trail_play_texts (trail, (const char *[]){ move, NULL }, NULL);
  return -test_evaluate (network, &trail->now.position);
}

static void
teach (MgNetwork *network, const char *good, const char *bad)
{
  g_autoptr (MgJournal) journal = open_empty_journal (network->rules);
  g_autoptr (MgArchive) archive = NULL;

  for (int i = 0; i < 12000; i++)
    {
      add_lesson (journal, network->rules, good, 100);
      add_lesson (journal, network->rules, bad, -100);
    }
  archive = mg_journal_read (journal);
  mg_network_fit (network, archive, &(MgFittingPlan){ G_TIME_SPAN_HOUR, 1, ignore });
}

/* The lessons go against the game's own evaluation, and hold for their mirror images too. */
static void
test_learns (void)
{
  g_autoptr (MgNetwork) network = mg_network_new (test_load_rules ("chess"), NULL);

  teach (network, "h2h4", "g1f3");
  g_assert_cmpint (judge_for_white (network, "h2h4"), >, 20);
  g_assert_cmpint (judge_for_white (network, "g1f3"), <, -20);
  g_assert_cmpint (judge_for_white (network, "a2a4"), >, 20);
}

static void
test_remembers (void)
{
  g_autoptr (MgNetwork) network = mg_network_new (test_load_rules ("chess"), NULL);

  teach (network, "h2h4", "g1f3");
  teach (network, "f2f3", "e2e4");
  g_assert_cmpint (judge_for_white (network, "f2f3"), >, judge_for_white (network, "e2e4") + 40);
  g_assert_cmpint (judge_for_white (network, "h2h4"), >, judge_for_white (network, "g1f3") + 40);
}

static MgNetwork *
new_heir (const char *id, const MgNetwork *relative)
{
  MgNetwork *heir = mg_network_new (test_load_rules (id), NULL);

  mg_network_inherit (heir, relative);
  return heir;
}

static int
get_correction (const MgNetwork *network, const char *fen)
{
  g_autoptr (MgTrail) trail = mg_trail_new (network->rules, fen, NULL);
  MgSums sums;

  mg_network_sum (network, &trail->now.position, &sums);
  return mg_network_correct (network, &sums, trail->now.position.side, 0);
}

static void
test_inherits (void)
{
  static const char fen[] = "r1bqk3/ppp5/2n5/8/3P4/5N2/PP6/2R1K3 b - - 0 1";
  g_autoptr (MgNetwork) chess = mg_network_find_packaged (test_load_rules ("chess"), NULL);
  g_autoptr (MgNetwork) same_board = new_heir ("kingofthehill", chess);
  g_autoptr (MgNetwork) wider = new_heir ("capablanca", chess);
  g_autoptr (MgNetwork) back = new_heir ("chess", wider);

  g_assert_cmpint (get_correction (chess, fen), !=, 0);
  g_assert_cmpint (get_correction (same_board, fen), ==, get_correction (chess, fen));
  g_assert_true (mg_network_is_blank (wider));
  g_assert_cmpmem (back->pair_weights, back->pairs->count * sizeof (gint16), chess->pair_weights,
                   chess->pairs->count * sizeof (gint16));
}

/* Any game may be named as a relative, however unlike. */
static void
test_strange_relatives (const MgRules *rules)
{
  g_autoptr (MgNetwork) hannibal = mg_network_find_packaged (test_load_rules ("hannibal"), NULL);
  g_autoptr (MgNetwork) heir = new_heir (mg_rules_get_id (rules), hannibal);
  g_autoptr (MgNetwork) back = new_heir ("hannibal", heir);

  for (guint pair = 0; pair < back->pairs->count; pair++)
    g_assert_true (back->pair_weights[pair] == 0
                   || back->pair_weights[pair] == hannibal->pair_weights[pair]);
}

static char *
find_page (void)
{
  g_autofree char *cache = dup_cache ();
  g_auto (GStrv) files = mg_folder_list_files (cache);

  for (char **file = files; *file != NULL; file++)
    if (strstr (*file, "/games-") != NULL)
      return g_build_filename (cache, *file, NULL);
  return NULL;
}

static void
test_torn_page (void)
{
  const MgRules *rules = test_load_rules ("flag");
  g_autoptr (MgJournal) journal = open_empty_journal (rules);
  const guint games = practise (rules, journal, 10);
  g_autofree char *page = find_page ();
  gsize size;
  g_autofree char *bytes = mg_file_read (page, G_MAXINT, &size, NULL);

  g_file_set_contents (page, bytes, (gssize) size - 3, NULL);
  g_assert_cmpuint (count_games (journal), ==, games - 1);
  bytes[size - 5] ^= 1;
  g_file_set_contents (page, bytes, (gssize) size, NULL);
  g_assert_cmpuint (count_games (journal), ==, games - 1);
  g_clear_pointer (&journal, mg_journal_close);
  journal = mg_journal_open (rules, NULL);
  g_assert_cmpuint (practise (rules, journal, 10), >=, games + 9);
}

static void
test_disk_is_bounded (void)
{
  g_autoptr (MgJournal) journal = open_empty_journal (test_load_rules ("flag"));
  g_autofree MgRecord *record = mg_record_new ();
  const gsize size = sizeof *record + MG_RECORD_MAX_PLIES * sizeof (MgPly);
  g_autoptr (MgArchive) archive = NULL;

  record->length = MG_RECORD_MAX_PLIES;
  for (; record->start * size < MG_JOURNAL_MAX_SIZE / 4 * 5; record->start++)
    g_assert_true (mg_journal_add (journal, record, NULL));
  archive = mg_journal_read (journal);
  g_assert_cmpuint (archive->records->len * size, >, MG_JOURNAL_MAX_SIZE);
  g_assert_cmpuint (archive->records->len * size, <, MG_JOURNAL_MAX_SIZE / 10 * 11);
  for (guint i = 0; i < archive->records->len; i++)
    g_assert_cmpint (((const MgRecord *) archive->records->pdata[i])->start, >=,
                     record->start - (int) archive->records->len);
}

static const MgRules *
import (const char *id, const char *keys)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "variants.ini", NULL);
  g_autofree char *text = g_strdup_printf ("[%s:chess]\ncastling = false\n%s\n", id, keys);

  write_file (folder, "variants.ini", text);
  assert_cli (0, "", "plugin", "import", path);
  mg_catalog_rescan (mg_catalog_get_default ());
  return test_load_rules (id);
}

/* It has too many kinds, on too large a board, for pairs. */
static void
test_large_game (void)
{
  const MgRules *rules = import (
    "vast",
    "maxFile = 16\nmaxRank = 16\npromotionRegionWhite = *16\n"
    "archbishop = a\nchancellor = c\nfers = f\nwazir = w\nalfil = e\namazon = z\nsilver = s\n"
    "gold = g\nlance = l\ncannon = o\nhorse = h\ncentaur = t\n"
    "startFen = rnbqkacfwezsgoht/16/16/16/16/16/16/16/16/16/16/16/16/16/16/RNBQKACFWEZSGOHT w - - 0 1");
  g_autoptr (MgJournal) journal = open_empty_journal (rules);
  g_autoptr (MgNetwork) network = NULL;

  practise (rules, journal, 1);
  network = fit (rules, journal);
  g_assert_cmpuint (network->pairs->count, ==, 0);
  g_assert_cmpint (network->scale, >, 1);
}

static void
test_lopsided_board (void)
{
  const MgRules *rules =
    import ("lopsided", "startFen = rnbqkbnr/pppppppp/8/*7/*7/8/PPPPPPPP/RNBQKBNR w - - 0 1");
  g_autoptr (MgInputs) inputs = mg_inputs_new (rules, NULL);

  g_assert_cmpuint (rules->variant->geometry->cell_count, ==, 62);
  for (guint input = 0; input < inputs->count; input++)
    g_assert_cmpuint (inputs->mirrored[input], ==, input);
}

static void
test_other_build (void)
{
  const MgRules *rules = test_load_duel (NULL);
  g_autoptr (MgJournal) journal = open_empty_journal (rules);
  const guint games = practise (rules, journal, 5);

  g_clear_pointer (&journal, mg_journal_close);
  journal = mg_journal_open (test_load_duel ("Name=Reinstalled"), NULL);
  g_assert_cmpuint (count_games (journal), ==, games);
  g_clear_pointer (&journal, mg_journal_close);
  write_file (mg_package_get_folder (rules->package), "weights.txt", "changed");
  journal = mg_journal_open (rules, NULL);
  g_assert_cmpuint (count_games (journal), ==, 0);
}

/* It thinks that its own pieces are a burden. */
static MgNetwork *
new_fool (const MgRules *rules)
{
  MgNetwork *network = mg_network_new (rules, NULL);

  network->scale = MG_NETWORK_MAX_SCALE;
  for (int j = 0; j < MG_NETWORK_WIDTH; j++)
    {
      network->rows[MG_ROW_OUTPUTS].values[j] = -MG_OUTPUT_UNIT;
      network->rows[MG_ROW_OUTPUTS + 1].values[j] = MG_OUTPUT_UNIT;
      for (guint input = 0; input < network->inputs->count; input += 2)
        network->rows[MG_ROW_INPUTS + input].values[j] = 4;
    }
  return network;
}

static MgResults
play_duel (MgNetwork *challenger, MgNetwork *holder)
{
  MgDuel *duel = mg_duel_start (&(MgDuelPlan){ challenger, holder, 2, 2, 1 });

  for (MgResults so_far = { 0 }; mg_results_count (&so_far) < 16; g_usleep (NAP))
    so_far = mg_duel_get_results (duel);
  return mg_duel_finish (duel);
}

static void
test_duel (void)
{
  g_autoptr (MgNetwork) fool = new_fool (test_load_rules ("chess"));
  g_autoptr (MgNetwork) plain = mg_network_new (fool->rules, NULL);
  const MgResults lost = play_duel (fool, NULL);
  const MgResults won = play_duel (plain, fool);

  g_assert_cmpuint (lost.losses, >, lost.wins);
  g_assert_false (mg_training_is_proved (&lost));
  g_assert_true (mg_training_is_proved (&won));
  g_assert_false (mg_training_is_proved (&(MgResults){ 0 }));
  g_assert_false (mg_training_is_proved (&(MgResults){ 55, 0, 45 }));
}

static void
test_command (void)
{
  const MgRules *rules = test_load_rules ("minishogi");
  g_autofree char *folder = test_make_folder ();
  g_autofree char *file = g_build_filename (folder, "learnt.bin", NULL);
  g_autofree char *own = mg_network_dup_own_path (rules);
  g_autoptr (TestOutput) written =
    test_cli (NULL, "train", "minishogi", "--minutes", "0.02", "--from", "chess", "-o", file, NULL);
  g_autoptr (MgNetwork) network = mg_network_load (rules, file, NULL);
  g_autofree char *heading = mg_file_read (file, G_MAXINT, NULL, NULL);
  g_autoptr (TestOutput) kept = NULL;

  g_assert_cmpint (written->status, ==, 0);
  test_assert_matches (written->out, "^self-play: \\d+\ngames: \\d+\nwins: ");
  g_assert_nonnull (network);
  test_assert_matches (heading,
                       "^Command=menagerie-cli train minishogi --minutes 0.02 .* --from chess$");
  g_assert_false (g_file_test (own, G_FILE_TEST_EXISTS));

  kept = test_cli (NULL, "train", "minishogi", "--minutes", "0.02", NULL);
  g_assert_cmpint (kept->status, ==, 0);
  g_assert_cmpint (g_file_test (own, G_FILE_TEST_EXISTS), ==,
                   strstr (kept->out, "stronger: yes") != NULL);
}

/* The holder is so bad that only a match with too few games could spare it. */
static void
test_winner_is_kept (void)
{
  const MgRules *rules = test_load_rules ("flag");
  g_autoptr (MgNetwork) fool = new_fool (rules);
  g_autoptr (MgNetwork) kept = NULL;

  g_assert_true (mg_training_keep (&(MgTrainingPlan){ rules }, fool, NULL, NULL));
  for (int seconds = 6; kept == NULL || kept->scale == fool->scale; seconds *= 2)
    {
      g_autofree char *minutes = g_strdup_printf ("%de-2", seconds * 100 / 60);

      g_assert_cmpint (seconds, <, 200);
      assert_cli (0, "stronger: ", "train", "flag", "--minutes", minutes);
      g_clear_pointer (&kept, mg_network_unref);
      kept = mg_network_find (rules, NULL);
    }
}

static void
test_refusals (void)
{
  g_autoptr (MgJournal) journal = open_empty_journal (test_load_rules ("horus"));

  assert_cli (1, "already training", "train", "horus");
  assert_cli (1, "/no/such", "train", "flag", "-o", "/no/such/network.bin");
  assert_cli (1, "nonesuch", "train", "nonesuch");
  assert_cli (1, "nonesuch", "train", "flag", "--from", "nonesuch");
  assert_cli (1, "no network", "train", "flag", "--from", "duck");
  assert_cli (2, "more than 0 minutes", "train", "flag", "--minutes", "0");
  assert_cli (2, "more than 0 minutes", "train", "flag", "--minutes", "nan");
  assert_cli (2, "at most a day", "train", "flag", "--minutes", "1441");
}

static void
test_kills (void)
{
  const MgRules *rules = test_load_rules ("flag");
  g_autoptr (MgJournal) journal = open_empty_journal (rules);
  g_autofree char *resumed = NULL;

  for (guint games = 0, kills = 0; kills < 4; kills++)
    {
      g_autoptr (GSubprocess) child = NULL;

      g_clear_pointer (&journal, mg_journal_close);
      child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, mg_path_get (MG_PATH_CLI),
                                "train", "flag", "--minutes", "0.2", NULL);
      g_usleep (200000 + kills * 450000);
      g_subprocess_send_signal (child, SIGKILL);
      g_subprocess_wait (child, NULL, NULL);
      journal = mg_journal_open (rules, NULL);
      g_assert_cmpuint (count_games (journal), >=, games);
      games = count_games (journal);
    }
  resumed = g_strdup_printf ("Games played: %u.", practise (rules, journal, 1));
  g_clear_pointer (&journal, mg_journal_close);
  assert_cli (0, resumed, "train", "flag", "--minutes", "0.01");
}

static void
count_report (const MgTrainingState *state, gpointer stages)
{
  *(guint *) stages |= 1U << state->stage;
}

static void
test_whole (void)
{
  guint stages = 0;
  const MgTrainingPlan plan = { test_load_duel (NULL), 0.02, 3, 1, count_report, &stages };
  MgTrainingState state;
  g_autoptr (MgNetwork) network = mg_training_run (&plan, &state, NULL);

  g_assert_nonnull (network);
  g_assert_cmpuint (stages, ==, 7);
  g_assert_cmpuint (mg_results_count (&state.results) % 2, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_for_each_game ("/training/games-replay", test_games_replay);
  test_add_for_game ("fischerandom", "/training/drawn-starts", test_games_replay);
  g_test_add_func ("/training/learns", test_learns);
  g_test_add_func ("/training/remembers", test_remembers);
  g_test_add_func ("/training/inherits", test_inherits);
  test_add_for_each_game ("/training/strange-relatives", test_strange_relatives);
  g_test_add_func ("/training/torn-page", test_torn_page);
  g_test_add_func ("/training/disk-is-bounded", test_disk_is_bounded);
  g_test_add_func ("/training/large-game", test_large_game);
  g_test_add_func ("/training/lopsided-board", test_lopsided_board);
  g_test_add_func ("/training/other-build", test_other_build);
  g_test_add_func ("/training/duel", test_duel);
  g_test_add_func ("/training/command", test_command);
  g_test_add_func ("/training/refusals", test_refusals);
  g_test_add_func ("/training/kills", test_kills);
  g_test_add_func ("/training/winner-is-kept", test_winner_is_kept);
  g_test_add_func ("/threads/training", test_whole);
  return test_run ();
}
