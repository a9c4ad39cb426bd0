/* Work whose every step is saved. */
#include "kills/work.h"
#include "play/progress.h"
#include "play/puzzles/collection.h"
#include "store/import.h"
#include "store/invention-install.h"
#include "store/invention.h"

/* The number of a step is that of the move with which its game starts. */
#define DEFINITION "[counted:chess]\nstartFen = 4k3/8/8/8/8/8/8/R3K3 w - - 0 %u\n"
#define BEFORE_NUMBER " w - - 0 "
/* A game that comes with no puzzles. */
#define PUZZLE_GAME "fischerandom"
#define PUZZLE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\t-\ta1a8\t700"

static guint
read_number (const char *text)
{
  const char *place = strstr (text, BEFORE_NUMBER);

  g_assert_nonnull (place);
  return g_ascii_strtoull (place + strlen (BEFORE_NUMBER), NULL, 10);
}

static guint
recall_installed (const char *id)
{
  g_autoptr (TestOutput) shown = test_cli (NULL, "show", id, NULL);
  g_autoptr (TestOutput) listed = test_cli (NULL, "plugin", "list", NULL);

  g_assert_cmpstr (shown->err, ==, "");
  g_assert_null (strstr (listed->out, "\tbroken"));
  return read_number (shown->out);
}

static void
import_game (guint number)
{
  g_autofree char *text = g_strdup_printf (DEFINITION, number);
  g_autoptr (GPtrArray) candidates = mg_import_find (text, "counted", NULL, NULL, NULL);

  mg_import_install (candidates, NULL);
}

static guint
recall_imported (void)
{
  return recall_installed ("counted");
}

/* There is one, which the first step makes. */
static MgInvention *
load_draft (void)
{
  const MgWorkshop *workshop = mg_inventions_find_workshop (NULL);
  g_autoptr (GPtrArray) drafts = mg_inventions_load (workshop);

  g_assert_cmpuint (drafts->len, <=, 1);
  return drafts->len > 0 ? g_object_ref (drafts->pdata[0])
                         : mg_invention_new (workshop, "[counted:chess]", "Counted", NULL);
}

static MgInvention *
get_own_draft (void)
{
  static MgInvention *draft;

  return draft != NULL ? draft : (draft = load_draft ());
}

static void
edit_draft (guint number)
{
  g_autofree char *text = g_strdup_printf (DEFINITION, number);

  mg_invention_set_text (get_own_draft (), text);
}

static guint
recall_draft (void)
{
  g_autoptr (MgInvention) draft = load_draft ();

  g_assert_nonnull (mg_invention_get_design (draft));
  return read_number (mg_invention_get_text (draft));
}

static void
play_draft (guint number)
{
  g_autofree char *text = g_strdup_printf (DEFINITION, number);

  g_assert_true (
    mg_invention_install (mg_invention_get_package (get_own_draft ()), text, "Counted", NULL));
}

static guint
recall_played_draft (void)
{
  g_autoptr (MgInvention) draft = load_draft ();

  return recall_installed (mg_package_get_id (mg_invention_get_package (draft)));
}

static void
keep_puzzle (guint number)
{
  g_autoptr (MgPuzzle) puzzle = mg_puzzle_parse (test_load_rules (PUZZLE_GAME), PUZZLE, NULL);

  g_assert_true (mg_collection_keep (puzzle, NULL));
}

static guint
recall_kept_puzzles (void)
{
  g_autoptr (GPtrArray) puzzles = mg_collection_load (test_load_rules (PUZZLE_GAME), NULL);

  return puzzles->len;
}

static void
solve_puzzle (guint number)
{
  g_autofree char *id = g_strdup_printf ("%u", number);

  mg_progress_add_puzzle (mg_progress_get_default (), PUZZLE_GAME, id, 700, TRUE);
}

static guint
recall_solved_puzzles (void)
{
  g_autofree char *path =
    g_build_filename (g_get_user_data_dir (), "menagerie", "progress.ini", NULL);
  g_autoptr (MgProgress) progress = mg_progress_new (path);

  return mg_progress_count_solved (progress, PUZZLE_GAME);
}

const Work importing = { "import", import_game, recall_imported };
const Work editing_a_draft = { "edit-draft", edit_draft, recall_draft };
const Work playing_a_draft = { "play-draft", play_draft, recall_played_draft };
const Work keeping_puzzles = { "keep-puzzle", keep_puzzle, recall_kept_puzzles };
const Work solving_puzzles = { "solve-puzzle", solve_puzzle, recall_solved_puzzles };
