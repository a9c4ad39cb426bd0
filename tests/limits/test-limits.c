/* Tries the limits of docs/limits.md that no subject's own tests reach. The numbers are the
 * manual's, and so are not taken from the headers. */
#include <glib/gstdio.h>

#include "engine/network/network-file.h"
#include "friend/seat.h"
#include "host/fixtures.h"
#include "play/puzzles/collection.h"
#include "render/own-drawing.h"
#include "store/import.h"
#include "store/invention.h"

#define KIB 1024
#define MIB (KIB * KIB)
#define PUZZLE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\t-\ta1a8\t700\n"

typedef struct
{
  const char *name;
  int most;
  /* Returns whether an input of that size is accepted. */
  gboolean (*try) (int size, GError **error);
  const char *refusal; /* a part of the message for one more */
} Limit;

/* Returns START followed by COUNT copies of PART. */
static GString *
repeat (const char *start, const char *part, int count)
{
  GString *text = g_string_new (start);

  while (count-- > 0)
    g_string_append (text, part);
  return text;
}

static GString *
pad (const char *start, int size)
{
  return repeat (start, " ", size - (int) strlen (start));
}

/* Takes TEXT, which defines “game”. */
static gboolean
define (GString *text, GError **error)
{
  g_autoptr (GString) taken = text;
  g_autoptr (GPtrArray) found =
    mg_import_find (text->str, "game", (const char *[]){ "game", NULL }, NULL, error);
  const MgDefinition *last =
    found != NULL ? ((const MgCandidate *) found->pdata[found->len - 1])->definition : NULL;

  if (last != NULL && last->problem != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, last->problem);
  return last != NULL && last->problem == NULL;
}

static gboolean
try_definition (int bytes, GError **error)
{
  return define (pad ("[game:chess]\n", bytes), error);
}

static gboolean
try_settings (int count, GError **error)
{
  return define (repeat ("[game:chess]\n", "castling = false\n", count), error);
}

/* Chess is the first of them. */
static gboolean
try_ancestors (int count, GError **error)
{
  GString *text = g_string_new ("[a2:chess]\n");

  for (int i = 2; i < count; i++)
    g_string_append_printf (text, "[a%d:a%d]\n", i + 1, i);
  g_string_append_printf (text, "[game:a%d]\n", count);
  return define (text, error);
}

static gboolean
try_pieces (int count, GError **error)
{
  GString *text = repeat ("[game:crazyhouse]\nstartFen = 4k3/8/8/8/8/8/8/4K3[", "NnBb", 63);

  g_string_append_printf (text, "%.*s] w - - 0 1\n", count - 2 - 4 * 63, "Rr");
  return define (text, error);
}

/* Beside a King. */
static GString *
list_custom_pieces (const char *start, int count)
{
  GString *text = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "customPiece%d = %c:W\n", i + 1, "abcdefghijlmnopqrstuvwxyz"[i]);
  return text;
}

#define BARE_GAME                                                                                  \
  "[game]\nking = k\ncastling = false\npawn = -\nknight = -\nbishop = -\nrook = -\nqueen = -\n"    \
  "promotionPieceTypes = -\nstartFen = 4k3/8/8/8/8/8/8/A3K3 w - - 0 1\n"

/* A King and 25 others, some of which can be promoted. */
static gboolean
try_kinds (int count, GError **error)
{
  GString *text = list_custom_pieces (BARE_GAME, 25);

  g_string_append (text, "promotedPieceType =");
  for (int i = 0; i < count - 26; i++)
    g_string_append_printf (text, " %c:a", "bcdefghijlmnopqrstuvwxyz"[i]);
  return define (text, error);
}

static gboolean
try_hand (int count, GError **error)
{
  return define (list_custom_pieces (
                   BARE_GAME "pieceDrops = true\ncapturesToHand = true\ndropLoop = true\n", count),
                 error);
}

static gboolean
try_moves_text (int length, GError **error)
{
  return define (repeat ("[game:chess]\ncustomPiece1 = a:", "W", length), error);
}

static gboolean
try_legs (int count, GError **error)
{
  GString *text = repeat ("files=8\nranks=8\nking::K::e1\nrook::", "af", count - 1);

  return define (g_string_append (text, "W::a1\n"), error);
}

static gboolean
try_draft (int bytes, GError **error)
{
  g_autoptr (GString) text = pad ("[game:chess]\n", bytes);
  g_autofree char *edited =
    mg_workshop_edit (mg_inventions_find_workshop (NULL), text->str,
                      &(const MgEdit){ MG_EDIT_NAME, .text = "Mine" }, NULL, error);

  return edited != NULL;
}

/* Takes TEXT. */
static void
write_text (const char *path, GString *text)
{
  g_autoptr (GString) taken = text;
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
}

static char *
dup_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "menagerie", name, NULL);
}

static gboolean
try_import_file (int bytes, GError **error)
{
  g_autofree char *path = dup_data_path ("variants.ini");
  g_autofree char *text = NULL;

  write_text (path, pad ("", bytes));
  text = mg_import_read_file (path, error);
  return text != NULL;
}

static gboolean
try_drawing (int bytes, GError **error)
{
  g_autofree char *path = dup_data_path ("mine.svg");
  g_autofree char *svg = NULL;

  write_text (path, pad ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                         "<circle cx='4' cy='4' r='4'/></svg>",
                         bytes));
  svg = mg_own_drawing_read (path, error);
  return svg != NULL;
}

static gboolean
try_solution (int plies, GError **error)
{
  static const char *const moves[] = { "a2a3", "a7a6", "b2b3", "b7b6", "c2c3", "c7c6",
                                       "d2d3", "d7d6", "e2e3", "e7e6", "f2f3", "f7f6",
                                       "g2g3", "g7g6", "h2h3", "h7h6", "a3a4" };
  const MgRules *rules = test_load_rules ("chess");
  g_autoptr (GString) line = g_string_new (rules->variant->start_fen);
  g_autoptr (MgPuzzle) puzzle = NULL;

  g_string_append (line, "\t-\t");
  for (int i = 0; i < plies; i++)
    g_string_append_printf (line, "%s ", moves[i]);
  puzzle = mg_puzzle_parse (rules, g_string_append (line, "\t700")->str, error);
  return puzzle != NULL;
}

static gboolean
try_shipped_puzzles (int bytes, GError **error)
{
  g_autofree char *folder = make_package_folder ((Recipe){ 0 });
  g_autofree char *path = g_build_filename (folder, "puzzles.tsv", NULL);
  g_autoptr (MgPackage) package = mg_package_new (folder, NULL);
  const MgRules rules = { test_load_rules ("chess")->variant, package };
  g_autoptr (GPtrArray) puzzles = NULL;

  write_text (path, pad (PUZZLE "#", bytes));
  puzzles = mg_puzzles_load (&rules, error);
  return puzzles != NULL && puzzles->len == 1;
}

static gboolean
try_made_puzzles (int bytes, GError **error)
{
  g_autofree char *path = dup_data_path ("puzzles/fischerandom.1.tsv");
  g_autoptr (GPtrArray) puzzles = NULL;

  write_text (path, pad (PUZZLE, bytes));
  puzzles = mg_collection_load (test_load_rules ("fischerandom"), error);
  return puzzles != NULL && puzzles->len == 1;
}

static gboolean
try_waiting_chat (int count, GError **error)
{
  g_autoptr (Seat) ana = seat_invite ((Plan){ 0 });
  g_autoptr (Seat) ben = seat_join (ana);

  while (count > 0 && mg_meeting_say (ana->meeting, "Hello", error))
    count--;
  return count == 0;
}

static const Limit limits[] = {
  { "text-to-import", 4 * MIB, try_import_file, "4.0" },
  { "definition", MIB, try_definition, "1024 KiB" },
  { "settings", 512, try_settings, "512 settings" },
  { "ancestors", 32, try_ancestors, "32 others" },
  { "pieces", 255, try_pieces, "255 pieces" },
  { "kinds", 48, try_kinds, "48 kinds" },
  { "kinds-in-hand", 16, try_hand, "16 kinds" },
  { "moves-of-a-piece", 159, try_moves_text, "159 bytes" },
  { "legs", 32, try_legs, "afafaf" },
  { "draft", 64 * KIB - 1, try_draft, "64 KiB" },
  { "own-drawing", 512 * KIB, try_drawing, "512.0" },
  { "solution", 16, try_solution, "too long" },
  { "shipped-puzzles", 256 * KIB, try_shipped_puzzles, "256.0" },
  { "made-puzzles", 16 * MIB, try_made_puzzles, "16.0" },
  { "waiting-chat", 20, try_waiting_chat, "still waiting" },
};

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autoptr (GError) error = NULL;
  const gboolean is_accepted = limit->try (limit->most, &error);

  g_assert_no_error (error);
  g_assert_true (is_accepted);
  g_assert_false (limit->try (limit->most + 1, &error));
  if (strstr (error->message, limit->refusal) == NULL)
    g_test_fail_printf ("The refusal is: %s", error->message);
}

static void
test_options (void)
{
  static const char *const cases[][4] = {
    { "puzzles", "chess", "--make=1001", "1 and 1000." },
    { "playtest", "chess", "--games=100001", "1 and 100000." },
    { "playtest", "chess", "--nodes=200001", "1 and 200000." },
    { "playtest", "chess", "--threads=33", "1 and 32." },
    { "train", "chess", "--threads=33", "1 and 32." },
  };
  static const char *const pictures[][4] = {
    { "diagram", "chess", "--size=8193", "64 and 8192." },
    { "animate", "-", "--size=2049", "160 and 2048." },
    { "animate", "-", "--delay=60001", "20 and 60000." },
  };
  g_autofree char *path = dup_data_path ("picture.gif");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_cli (2, cases[i][3], cases[i][0], cases[i][1], cases[i][2]);
  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    assert_cli (2, pictures[i][3], pictures[i][0], pictures[i][1], pictures[i][2], "-o", path);
}

static void
test_network_file (void)
{
  g_autofree char *path = dup_data_path ("network.bin");
  g_autoptr (GError) error = NULL;

  write_text (path, pad ("", 16 * MIB + 1));
  g_assert_null (mg_network_load (test_load_rules ("chess"), path, &error));
  g_assert_nonnull (strstr (error->message, "limit of 16.0"));
}

/* 127 cells and the place for facts without one, twice for each of 256 planes, make 65,536. */
static void
test_network_inputs (void)
{
  MgRules rules = *test_load_rules ("chess");
  MgVariant variant = *rules.variant;
  MgGeometry geometry = *variant.geometry;
  g_autoptr (GError) error = NULL;

  geometry.cell_count = 127;
  variant.geometry = &geometry;
  rules.variant = &variant;
  rules.features = &(const MgFeaturesExtension){ .plane_count = 256 };
  g_assert_null (mg_network_new (&rules, &error));
  g_assert_nonnull (strstr (error->message, "too many squares"));
}

/* These are cut, not refused. */
static void
test_friends_words (void)
{
  g_autoptr (GString) long_text = repeat ("", "象", 300);
  g_autoptr (Seat) ana = seat_invite ((Plan){ 0 });
  g_autofree char *invitation = mg_meeting_dup_invitation (ana->meeting);
  g_autoptr (Seat) ben = seat_accept (invitation, long_text->str);
  gboolean is_own;

  seat_hand_over (ben, ana);
  g_assert_cmpint (g_utf8_strlen (mg_meeting_get_friend_name (ana->meeting), -1), ==, 40);
  for (int i = 0; i <= 100; i++)
    {
      g_assert_true (mg_meeting_say (ana->meeting, i == 0 ? "First" : "Go on", NULL));
      seat_hand_over (ana, ben);
      g_assert_true (mg_meeting_say (ben->meeting, long_text->str, NULL));
      seat_hand_over (ben, ana);
    }
  g_assert_cmpuint (mg_meeting_count_lines (ana->meeting), ==, 200);
  g_assert_cmpstr (mg_meeting_get_line (ana->meeting, 0, &is_own), ==, "Go on");
  g_assert_cmpint (g_utf8_strlen (mg_meeting_get_line (ana->meeting, 199, &is_own), -1), ==, 280);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autofree char *path = g_strconcat ("/limits/", limits[i].name, NULL);

      g_test_add_data_func (path, &limits[i], test_limit);
    }
  g_test_add_func ("/limits/options", test_options);
  g_test_add_func ("/limits/network-file", test_network_file);
  g_test_add_func ("/limits/network-inputs", test_network_inputs);
  g_test_add_func ("/limits/friends-words", test_friends_words);
  return test_run ();
}
