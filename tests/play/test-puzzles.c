/* The shipped puzzles, the making of new ones, and how they are set and solved. */
#include <glib/gstdio.h>

#include "engine/engine.h"
#include "game/document.h"
#include "host/fixtures.h"
#include "play/puzzles/choice.h"
#include "play/puzzles/collection.h"
#include "play/puzzles/solving.h"
#include "rules/win-proof.h"
#include "support/each-game.h"

#define LEAST_SHIPPED 100
#define LEAST_WINS_IN_TWO 10
#define SECOND_OPINION_NODES 2000000

#define BACK_RANK "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
#define LADDER "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"
#define DECOY "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"

static MgProgress *
new_progress (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "progress.ini", NULL);

  return mg_progress_new (path);
}

static GPtrArray *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *puzzles = mg_puzzles_parse (test_load_rules ("chess"), text, &error);

  g_assert_no_error (error);
  return puzzles;
}

/* The move that last settled the matter, for each side. Trying it first only saves time. */
static guint32 last_decisive[2];

/* Plain minimax, which shares no code with the miner's proof. */
static gboolean
is_won (const MgRules *rules, const MgPosition *position, guint solver, guint steps)
{
  const guint result = mg_rules_get_outcome (rules, position, 1).result;
  const gboolean is_own = position->side == solver;
  const guint32 likely = last_decisive[is_own];
  MgMove moves[MG_MAX_MOVES];
  MgPositionBuffer next;
  guint count;

  if (result != MG_RESULT_NONE)
    return mg_result_get_sign (result, solver) > 0;
  if (is_own && steps == 0)
    return FALSE;
  count = mg_rules_list_moves (rules, position, moves);
  for (guint round = 0; round < 2; round++)
    for (guint i = 0; i < count; i++)
      if ((moves[i].code == likely) == (round == 0)
          && mg_rules_play (rules, position, moves[i].code, &next.position)
          && is_won (rules, &next.position, solver, steps - is_own) == is_own)
        {
          last_decisive[is_own] = moves[i].code;
          return is_own;
        }
  return !is_own;
}

static guint
count_winning_moves (const MgRules *rules, const MgPosition *position, guint steps)
{
  MgMove moves[MG_MAX_MOVES];
  MgPositionBuffer next;
  guint count = 0;

  for (guint left = mg_rules_list_moves (rules, position, moves); left > 0; left--)
    count += mg_rules_play (rules, position, moves[left - 1].code, &next.position)
             && is_won (rules, &next.position, position->side, steps - 1);
  return count;
}

static void
check_win (const MgPuzzle *puzzle, guint steps)
{
  g_autoptr (MgTrail) after = mg_puzzle_follow (puzzle, 1);

  g_assert_cmpuint (count_winning_moves (puzzle->rules, puzzle->position, steps), ==, 1);
  g_assert_true (is_won (puzzle->rules, &after->now.position, puzzle->position->side, steps - 1));
  if (steps > 1)
    g_assert_cmpuint (count_winning_moves (puzzle->rules, puzzle->position, steps - 1), ==, 0);
}

/* Returns in how many moves the puzzle is won, or 0 if it only gains. */
static guint
check_puzzle (MgPuzzle *puzzle, MgProgress *progress)
{
  g_autoptr (MgSolving) solving = mg_solving_new (puzzle, progress);
  g_autofree char *line = mg_puzzle_dup_line (puzzle);
  const guint steps = mg_puzzle_is_win (puzzle) ? mg_puzzle_count_steps (puzzle) : 0;

  g_test_message ("%s", line);
  g_assert_cmpint (mg_solving_get_state (solving), ==, MG_SOLVING_ASKING);
  /* This spares a write to the disk for each. */
  solving->failed = TRUE;
  for (guint i = 0; i < puzzle->length; i++)
    g_assert_true (mg_solving_play (solving, puzzle->moves[i]));
  g_assert_cmpint (mg_solving_get_state (solving), ==, MG_SOLVING_FINISHED);
  g_assert_cmpuint (solving->previous->side, ==, puzzle->position->side);
  if (steps > 0 && (steps <= 2 || g_test_thorough ()))
    check_win (puzzle, steps);
  return steps;
}

static void
test_shipped (const MgRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) puzzles = mg_puzzles_load (rules, &error);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (MgProgress) progress = new_progress ();
  guint wins_in_two = 0;

  g_assert_no_error (error);
  g_assert_cmpuint (puzzles->len, >=, LEAST_SHIPPED);
  for (guint i = 0; i < puzzles->len; i++)
    {
      g_assert_true (g_hash_table_add (ids, mg_puzzle_dup_id (puzzles->pdata[i])));
      wins_in_two += check_puzzle (puzzles->pdata[i], progress) == 2;
    }
  g_assert_cmpuint (wins_in_two, >=, LEAST_WINS_IN_TWO);
}

static void
test_second_opinion (const MgRules *rules)
{
  g_autoptr (GPtrArray) puzzles = mg_puzzles_load (rules, NULL);
  g_autoptr (MgEngine) engine = mg_engine_new ();

  for (guint i = 0; i < puzzles->len; i++)
    {
      const MgPuzzle *puzzle = puzzles->pdata[i];
      g_autoptr (MgTrail) trail = mg_puzzle_follow (puzzle, 0);
      g_autofree char *line = mg_puzzle_dup_line (puzzle);
      const MgSearchRequest request = { trail, { .nodes = SECOND_OPINION_NODES } };

      if (mg_engine_search (engine, &request).line.moves[0] != puzzle->moves[0])
        g_test_fail_printf ("A deeper search disagrees with %s", line);
    }
}

static gboolean
is_proven (const char *fen, guint steps)
{
  const MgRules *rules = test_load_rules ("chess");
  MgPositionBuffer buffer;
  g_autoptr (MgPuzzle) puzzle = mg_puzzle_new (rules, test_parse_fen (rules, fen, &buffer), 0);

  return mg_prove_win (puzzle, steps);
}

static void
test_proof (void)
{
  const MgRules *rules = test_load_rules ("chess");
  MgPositionBuffer buffer;

  g_assert_true (is_proven (BACK_RANK, 1));
  g_assert_false (is_proven (BACK_RANK, 2));
  g_assert_true (is_proven (DECOY, 2));
  g_assert_false (is_proven (DECOY, 1));
  /* Either Rook may go to the seventh rank. */
  g_assert_cmpuint (count_winning_moves (rules, test_parse_fen (rules, LADDER, &buffer), 2), ==, 2);
  g_assert_false (is_proven (LADDER, 2));
}

static MgDocument *
read_output (const TestOutput *output)
{
  g_autoptr (GBytes) bytes = g_bytes_new (output->out, strlen (output->out));

  g_assert_cmpint (output->status, ==, 0);
  return mg_document_new_from_bytes (bytes, NULL);
}

static void
test_printed (void)
{
  const MgRules *rules = test_load_rules ("horus");
  g_autoptr (GPtrArray) puzzles = mg_puzzles_load (rules, NULL);
  g_autoptr (TestOutput) output = test_cli (NULL, "puzzles", "horus", NULL);
  g_autoptr (MgDocument) document = read_output (output);

  g_assert_cmpuint (mg_document_get_count (document), ==, puzzles->len);
  for (guint i = 0; i < puzzles->len; i++)
    {
      const MgPuzzle *puzzle = puzzles->pdata[i];
      g_autoptr (MgGame) game = mg_document_read_game (document, i, NULL);
      g_autofree char *fen = mg_rules_dup_fen (rules, puzzle->position);

      g_assert_cmpstr (mg_game_get_tag (game, "FEN"), ==, fen);
      g_assert_cmpuint (mg_game_get_end (game)->ply, ==, puzzle->length);
      g_assert_cmpuint (mg_game_get_root (game)->child->code, ==, puzzle->moves[0]);
    }
  assert_cli (1, "has no puzzles yet", "puzzles", "losalamos");
  assert_cli (2, "make", "puzzles", "chess", "--make", "0");
}

static TestOutput *
make (const char *id)
{
  return test_cli (NULL, "puzzles", id, "--make", "1", "--seed", "3", "--tsv", NULL);
}

static void
test_made (void)
{
  g_autoptr (TestOutput) first = make ("losalamos");
  g_autoptr (TestOutput) again = make ("losalamos");
  g_autoptr (GPtrArray) puzzles =
    mg_puzzles_parse (test_load_rules ("losalamos"), first->out, NULL);
  g_autoptr (MgProgress) progress = new_progress ();

  g_assert_cmpint (first->status, ==, 0);
  g_assert_cmpstr (first->out, ==, again->out);
  g_assert_cmpuint (puzzles->len, ==, 1);
  check_puzzle (puzzles->pdata[0], progress);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_puzzles_parse (test_load_rules ("chess"), text, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_reading (void)
{
  g_autoptr (GPtrArray) puzzles =
    parse ("# Mine\r\n\r\n" BACK_RANK " \t-\t a1a8 \t700\t\r\n" DECOY "\t-\te2e8  c8e8 e1e8\t900");

  g_assert_cmpuint (puzzles->len, ==, 2);
  g_assert_cmpuint (mg_puzzle_count_steps (puzzles->pdata[1]), ==, 2);
  assert_refused ("\n" BACK_RANK " - a1a8 700", "puzzles.tsv, line 2: A puzzle needs");
  assert_refused (BACK_RANK "\t-\t\t700", "A puzzle needs");
  assert_refused (BACK_RANK "\t-\ta1b8\t700", "“a1b8” is not a legal move");
  assert_refused (BACK_RANK "\t-\ta1a8 g8h8\t700", "“g8h8” is not a legal move");
  assert_refused (BACK_RANK "\t-\ta1a8\thard", "hard");
}

/* The player's own file, after an editor has saved it. A damaged line hides no other. */
static void
test_edited_collection (void)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  const MgRules *rules = test_load_rules ("chess");
  g_autoptr (GPtrArray) shipped = mg_puzzles_load (rules, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "menagerie", "puzzles", NULL);
  g_autofree char *path =
    g_strdup_printf ("%s/chess.%u.tsv", folder, mg_package_get_rules_revision (rules->package));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
    {
      g_autofree char *text =
        g_strjoin (line_ends[i], "\ufeff" BACK_RANK "\t-\ta1a8\t700", "damaged \xff",
                   DECOY "\t-\te2e8 c8e8 e1e8\t900", "", NULL);
      g_autoptr (GPtrArray) puzzles = NULL;

      g_assert_true (g_file_set_contents (path, text, -1, NULL));
      puzzles = mg_collection_load (rules, NULL);
      g_assert_cmpuint (puzzles->len, ==, shipped->len + 2);
      g_assert_cmpint (((MgPuzzle *) puzzles->pdata[shipped->len])->grade, ==, 700);
      g_assert_cmpint (((MgPuzzle *) puzzles->pdata[shipped->len + 1])->grade, ==, 900);
    }
  g_assert_no_errno (g_remove (path));
}

static gboolean
play (MgSolving *solving, const char *move)
{
  const MgTrail *trail = solving->trail;

  return mg_solving_play (solving, mg_rules_find_move (trail->rules, &trail->now.position, move));
}

static void
test_wrong_move (void)
{
  g_autoptr (GPtrArray) puzzles = parse (DECOY "\t-\te2e8 c8e8 e1e8\t1000");
  g_autoptr (MgProgress) progress = new_progress ();
  g_autoptr (MgSolving) solving = mg_solving_new (puzzles->pdata[0], progress);
  int rating;

  g_assert_false (play (solving, "e2e7"));
  rating = mg_progress_get_rating (progress, "chess");
  g_assert_cmpint (rating, <, MG_FIRST_RATING);
  g_assert_false (play (solving, "e2e6"));
  g_assert_true (play (solving, "e2e8"));
  g_assert_cmpint (mg_solving_get_state (solving), ==, MG_SOLVING_REPLYING);
  g_assert_true (play (solving, "c8e8") && play (solving, "e1e8"));
  g_assert_cmpint (mg_progress_get_rating (progress, "chess"), ==, rating);
  g_assert_cmpuint (mg_puzzles_count_solved (puzzles, progress), ==, 0);
}

static void
test_any_win_will_do (void)
{
  g_autoptr (GPtrArray) puzzles = parse ("6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1\t-\ta1a8\t1000");
  g_autoptr (MgProgress) progress = new_progress ();
  g_autoptr (MgSolving) solving = mg_solving_new (puzzles->pdata[0], progress);

  g_assert_true (play (solving, "b1b8"));
  g_assert_cmpint (mg_solving_get_state (solving), ==, MG_SOLVING_FINISHED);
  g_assert_cmpint (mg_progress_get_rating (progress, "chess"), >, MG_FIRST_RATING);
  g_assert_cmpuint (mg_puzzles_count_solved (puzzles, progress), ==, 1);
}

/* Returns the grade of the puzzle that is set after eight which the solver SOLVES, or fails. */
static int
find_later_grade (const GPtrArray *puzzles, gboolean solves)
{
  g_autoptr (MgProgress) progress = new_progress ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < 8; i++)
    {
      g_autoptr (MgSolving) solving =
        mg_solving_new (mg_puzzles_choose (puzzles, progress, seen), progress);

      if (!solves)
        mg_solving_fail (solving);
      while (mg_solving_get_state (solving) != MG_SOLVING_FINISHED)
        mg_solving_play (solving, mg_solving_get_next_move (solving));
    }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 8);
  return mg_puzzles_choose (puzzles, progress, seen)->grade;
}

static void
test_adapts (void)
{
  g_autoptr (GPtrArray) puzzles = mg_puzzles_load (test_load_rules ("chess"), NULL);

  g_assert_cmpint (find_later_grade (puzzles, TRUE), >, MG_FIRST_RATING + 200);
  g_assert_cmpint (find_later_grade (puzzles, FALSE), <, MG_FIRST_RATING - 200);
}

static void
test_failed_come_back (void)
{
  g_autoptr (GPtrArray) puzzles = parse (BACK_RANK "\t-\ta1a8\t1000");
  g_autoptr (MgProgress) progress = new_progress ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (MgSolving) first =
    mg_solving_new (mg_puzzles_choose (puzzles, progress, seen), progress);
  g_autoptr (MgSolving) second = NULL;

  mg_solving_fail (first);
  second = mg_solving_new (mg_puzzles_choose (puzzles, progress, seen), progress);
  g_assert_true (play (second, "a1a8"));
  g_assert_null (mg_puzzles_choose (puzzles, progress, seen));
}

int
main (int argc, char **argv)
{
  static const char *const ids[] = { "chess", "eagles", "flag", "hannibal", "horus", "stealth" };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *shipped = g_strconcat ("/puzzles/shipped/", ids[i], NULL);
      g_autofree char *searched = g_strconcat ("/puzzles/second-opinion/", ids[i], NULL);

      test_add_for_game (ids[i], shipped, test_shipped);
      if (g_test_thorough ())
        test_add_for_game (ids[i], searched, test_second_opinion);
    }
  g_test_add_func ("/puzzles/proof", test_proof);
  g_test_add_func ("/puzzles/printed", test_printed);
  g_test_add_func ("/puzzles/made", test_made);
  g_test_add_func ("/puzzles/reading", test_reading);
  g_test_add_func ("/puzzles/edited-collection", test_edited_collection);
  g_test_add_func ("/puzzles/wrong-move", test_wrong_move);
  g_test_add_func ("/puzzles/any-win-will-do", test_any_win_will_do);
  g_test_add_func ("/puzzles/adapts", test_adapts);
  g_test_add_func ("/puzzles/failed-come-back", test_failed_come_back);
  return test_run ();
}
