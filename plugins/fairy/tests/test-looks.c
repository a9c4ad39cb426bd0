/* Pictures, boards and notations of games that are defined in text. */
#include "support/quick.h"
#include "teaching-support.h"

/* Names each layer, with "made" for one that is drawn at run time. */
static char *
list_layers (const MgRules *rules, const MgLayer *layers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MG_MAX_LAYERS && layers[i].art != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            mg_rules_get_drawing (rules, layers[i].art) != NULL ? "made"
                                                                                : layers[i].art);
  return g_string_free (text, FALSE);
}

static void
test_art (void)
{
  static const struct
  {
    const char *id, *piece, *layers;
  } cases[] = {
    { "t-zoo", "Archbishop", "archbishop" },
    { "t-zoo", "War Machine", "dabbaba" },
    { "t-zoo", "Rook", "rook" },
    { "t-zoo", "Piece O", "made" },
    { "t-zoo", "Piece G", "made made" },
    { "t-diagram", "Eagle", "griffon" },
    { "t-diagram", "Lion", "lion" },
    { "t-diagram", "Pawn", "pawn" },
    { "t-diagram", "Checker", "made" },
    { "t-crazyhouse", "Promoted Queen", "queen promoted" },
    { "t-shogi", "Tokin", "pawn promoted" },
    { "t-xiangqi", "General", "king" },
    { "t-duck", "Duck", "duck" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const MgRules *rules = test_load_rules (cases[i].id);
      g_autofree char *layers = list_layers (
        rules, rules->variant->pieces[teaching_find_piece (rules, cases[i].piece)].layers);

      g_assert_cmpstr (layers, ==, cases[i].layers);
    }
}

/* This finds any two pictures that are alike in a set, and any two moves with one text. */
static void
test_conformance (gconstpointer id)
{
  g_autoptr (TestOutput) output =
    test_cli (NULL, "plugin", "check", "--games", test_is_quick () ? "1" : "2", id, NULL);

  g_assert_cmpstr (output->err, ==, "");
  g_assert_cmpint (output->status, ==, 0);
}

static void
test_characters (void)
{
  const MgRules *rules = test_load_rules ("t-xiangqi");
  const MgPicture *pictures =
    rules->look->sets[0].pictures + 2 * teaching_find_piece (rules, "General");

  g_assert_cmpuint (rules->look->set_count, ==, 2);
  g_assert_cmpstr (pictures[MG_WHITE].layers[0].art, ==, "disc");
  g_assert_cmpstr (rules->look->sets[1].pictures[MG_WHITE].layers[0].art, ==, "disc-inlaid");
  g_assert_nonnull (
    strstr (mg_rules_get_drawing (rules, pictures[MG_WHITE].layers[1].art), ">帥<"));
  g_assert_nonnull (
    strstr (mg_rules_get_drawing (rules, pictures[MG_BLACK].layers[1].art), ">將<"));
  g_assert_cmpuint (test_load_rules ("t-shogi")->look->sets[1].flags, ==, MG_SET_FACES_OPPONENT);
  g_assert_cmpuint (test_load_rules ("t-chess")->look->set_count, ==, 0);
}

static void
test_white_stays_light (void)
{
  const MgPicture *pictures = test_load_rules ("t-discs")->look->sets[0].pictures;

  g_assert_cmpstr (pictures[MG_WHITE].layers[0].art, ==, "disc");
  g_assert_cmpstr (pictures[MG_BLACK].layers[0].art, ==, "disc-inlaid");
}

static guint
count_decorations (const char *id, guint kind)
{
  const MgGeometry *geometry = test_load_rules (id)->variant->geometry;
  guint count = 0;

  for (guint i = 0; i < geometry->decoration_count; i++)
    count += geometry->decorations[i].kind == kind;
  return count;
}

static void
test_markings (void)
{
  g_assert_cmpuint (count_decorations ("t-chess", MG_DECORATION_BAR), ==, 0);
  g_assert_cmpuint (count_decorations ("t-grand", MG_DECORATION_BAR), ==, 2);
  g_assert_cmpuint (count_decorations ("t-hill", MG_DECORATION_GOAL), ==, 4);
  g_assert_cmpuint (count_decorations ("t-shogi", MG_DECORATION_LINE), ==, 10 + 10 + 4);
  g_assert_cmpuint (count_decorations ("t-janggi", MG_DECORATION_LINE), ==, 10 + 9 + 4);
  g_assert_cmpuint (count_decorations ("t-sittuyin", MG_DECORATION_LINE), ==, 9 + 9 + 2);
}

static void
test_notations (void)
{
  static const struct
  {
    const char *id, *fen, *move, *texts[2];
  } cases[] = {
    { "t-shogi", NULL, "c3c4", { "P-7f", "▲７六歩" } },
    { "t-shogi", NULL, "d1e2", { "G6i-5h", "▲５八金左" } },
    { "t-shogi", "4k4/9/9/9/9/9/9/9/K2GG4[] w 0 1", "e1e2", { "G5i-5h", "▲５八金直" } },
    { "t-shogi", "4k4/9/9/9/9/9/9/5G3/K2G5[] w 0 1", "f2e2", { "G4h-5h", "▲５八金寄" } },
    { "t-shogi", "4k4/9/9/9/9/9/9/5G3/K2G1G3[] w 0 1", "f1e2", { "G4i-5h", "▲５八金右上" } },
    { "t-shogi", "3gkg3/9/9/9/9/9/9/9/K8[] b 0 1", "d9e8", { "G6a-5b", "△５二金右" } },
    { "t-shogi", "4k4/9/9/9/9/9/9/9/K2G5[G] w 0 1", "G@e2", { "G*5h", "▲５八金打" } },
    { "t-shogi", "4k4/9/9/9/9/9/9/9/K8[G] w 0 1", "G@e2", { "G*5h", "▲５八金" } },
    { "t-shogi", "4k4/7b1/9/9/9/9/9/1B7/4K4[] w 0 1", "b2h8+", { "Bx2b+", "▲２二角成" } },
    { "t-shogi", "4k4/7b1/9/9/9/9/9/1B7/4K4[] w 0 1", "b2h8", { "Bx2b=", "▲２二角不成" } },
    { "t-shogi", "4k4/9/9/9/+S8/9/9/9/4K4[] w 0 1", "a5a6", { "+S-9d", "▲９四成銀" } },
    { "t-xiangqi", NULL, "h3e3", { "C2=5", "炮二平五" } },
    { "t-xiangqi", NULL, "a1a3", { "R9+2", "俥九進二" } },
    { "t-xiangqi",
      "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 0 1",
      "h10g8",
      { "H8+7", "馬８進７" } },
    { "t-xiangqi", "3k5/9/9/9/R8/9/R8/9/9/4K4 w - - 0 1", "a4a2", { "R--2", "後俥退二" } },
    { "t-xiangqi", "3k5/9/2P6/2P6/2P6/9/9/9/9/4K4 w - - 0 1", "c7b7", { "27=8", "中兵平八" } },
    { "t-janggi", NULL, "b1c3", { "H02-83", "02마83" } },
    { "t-janggi", NULL, "e2e2", { "pass", "한수쉼" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint index = 0; index < 2; index++)
      {
        const MgRules *rules = test_load_rules (cases[i].id);
        g_autofree MgPosition *position = game_position (rules, cases[i].fen);
        const guint32 code = mg_rules_find_move (rules, position, cases[i].move);
        g_autofree char *text = mg_rules_dup_native_text (rules, position, code, index);

        g_assert_cmpstr (text, ==, cases[i].texts[index]);
      }
}

static void
test_bad_looks (void)
{
  static const struct
  {
    const char *settings, *reason;
  } cases[] = {
    { "boardColor = green", "“green” is not a colour." },
    { "sideName = Red", "The two sides need different names." },
    { "sideColor = #ff0000", "The two sides need different colours" },
  };
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "bad.ini", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("[bad:chess]\n%s\n", cases[i].settings);
      g_autoptr (TestOutput) output = NULL;
      g_autofree char *said = NULL;

      g_assert_true (g_file_set_contents (path, text, -1, NULL));
      output = test_cli (NULL, "plugin", "import", path, NULL);
      said = g_strconcat (output->out, output->err, NULL);
      g_assert_cmpint (output->status, !=, 0);
      g_assert_nonnull (strstr (said, cases[i].reason));
    }
}

int
main (int argc, char **argv)
{
  static const char *const pictured[] = {
    "t-crazyhouse", "t-duck",   "t-spartan", "t-shogi",  "t-kyoto", "t-tori", "t-xiangqi",
    "t-manchu",     "t-janggi", "t-zoo",     "t-wedges", "t-discs", NULL
  };

  test_init (&argc, &argv);
  teaching_import_games ();
  g_test_add_func ("/pictures/art", test_art);
  g_test_add_func ("/pictures/characters", test_characters);
  g_test_add_func ("/pictures/white-stays-light", test_white_stays_light);
  g_test_add_func ("/board/markings", test_markings);
  g_test_add_func ("/notations", test_notations);
  g_test_add_func ("/refused", test_bad_looks);
  for (const char *const *id = pictured; *id != NULL; id++)
    {
      g_autofree char *name = g_strconcat ("/conformance/", *id, NULL);

      g_test_add_data_func (name, *id, test_conformance);
    }
  return test_run ();
}
