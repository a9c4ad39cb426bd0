/* Definitions as people paste them, and the refusal of what is mistaken or past a limit. */
#include "definitions.h"

#define INI                                                                                        \
  "[mini:chess]\nmaxRank = 6\nstartFen = rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\ndoubleStep = false\n"
#define DIAGRAM                                                                                    \
  "files=6\nranks=6\npromoChoice=G\npawn::::a2-f2\niron general:G:fhK::a1,f1\nking::K::d1\n"

static void
check_same (const char *clean, const char *const *forms, gsize count)
{
  g_autoptr (GPtrArray) wanted = definitions_read (clean);

  g_assert_nonnull (((MgDefinition *) wanted->pdata[0])->text);
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GPtrArray) found = definitions_read (forms[i]);

      g_assert_cmpuint (found->len, ==, 1);
      g_assert_cmpstr (((MgDefinition *) found->pdata[0])->problem, ==, NULL);
      g_assert_cmpstr (((MgDefinition *) found->pdata[0])->text, ==,
                       ((MgDefinition *) wanted->pdata[0])->text);
    }
}

static void
test_pasted_ini (void)
{
  static const char *const forms[] = {
    "Here is my game:\n```ini\n" INI "```\n",
    "\ufeff[mini:chess]\r\nmaxRank=6\r\nstartFen=rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\r\ndoubleStep=false",
    "[mini:chess]\rmaxRank = 6\rstartFen = rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\rdoubleStep = false\r",
    ("  [ mini : chess ]\n\tdoublestep\u00a0=\u00a0False  # as in shatranj\n; a remark\n  maxRank = 9\n  maxRank = 6 \n"
     "  startFen = rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n  pocketSize = 3\n"),
  };

  check_same (INI, forms, G_N_ELEMENTS (forms));
}

static void
test_pasted_diagram (void)
{
  static const char *const forms[] = {
    "files=6 ranks=6 graphicsDir= promoChoice=G pawn::::a2-f2 iron general:G:fhK::a1,f1 king::K::d1",
    ("<p>My game: x=1</p>\n<div class=\"idiagram\">\n  files=6<br>\n  ranks=6<br>ranks=9 was too long\n  promoChoice=G<br />\n"
     "  pawn::::a2-f2<br>\n&nbsp;iron general:G:fhK::a1,f1<br>\n  king::K::d1<br>\n</div>\n<p>files=12</p>"),
    "<div id=\"diagram\">files=6<br>ranks=6<br>promoChoice=G<br>pawn::::a2-f2<br>iron general:G:fhK::a1,f1<br>king::K::d1</div>",
    "A remark of mine\r\nfiles = 6\r\nranks = 6\r\npromoChoice=G\r\nlightShade=#FFFFCC\r\npawn::::a2-f2\r\niron general:G:fhK::a1, f1\r\nking::K::d1",
  };

  check_same (DIAGRAM, forms, G_N_ELEMENTS (forms));
}

static const MgRules *
open_with_weights (const char *weights, GError **error)
{
  g_autoptr (GPtrArray) definitions = definitions_read (INI);
  g_autoptr (MgPackage) package = definition_make_package (definitions->pdata[0]);
  g_autofree char *path = g_build_filename (mg_package_get_folder (package), "weights.txt", NULL);

  g_assert_true (g_file_set_contents (path, weights, -1, NULL));
  return mg_rules_load (package, error);
}

/* The tempo is the last group. */
static void
test_edited_weights (void)
{
  static const char *const forms[] = {
    "# Fitted\ntempo: 71 -43\n",           "# Fitted\rtempo: 71 -43\r",
    "\ufeff# Fitted\r\ntempo: 71 -43\r\n", "\n  tempo :\t71\u00a0-43",
    "tempo: 71 -43  # it was 12 12\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      const MgRules *rules = open_with_weights (forms[i], &error);
      g_autofree gint32 *weights = NULL;

      g_assert_no_error (error);
      weights = g_new (gint32, rules->tuning->term_count);
      mg_rules_get_weights (rules, weights);
      g_assert_cmpint (weights[rules->tuning->term_count - 2], ==, 71);
      g_assert_cmpint (weights[rules->tuning->term_count - 1], ==, -43);
    }
}

static void
test_wrong_weights (void)
{
  static const char *const texts[] = { "#\ntempo: 71", "#\rtempo: 71 -43 5", "#\r\ntempo: 7.1 -43",
                                       "#\npace: 71 -43", "#\ntempo: 71 # -43" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_with_weights (texts[i], &error));
      g_assert_nonnull (strstr (error->message, "Line 2, “weights.txt”"));
    }
}

/* The problem must name the line, the key and the cause. */
static void
test_refusals (void)
{
  static const struct
  {
    const char *text, *line, *key, *cause;
  } cases[] = {
    { INI "mustCaptures = true\n", "5", "mustCaptures", "no such setting" },
    { INI "mustCapture true\n", "5", "mustCapture", "neither a setting" },
    { INI "mustCapture = yes\n", "5", "mustCapture", "“yes”" },
    { INI "maxFile = 17\n", "5", "maxFile", "from 1 to 16" },
    { INI "flagRegion = d4 z9\n", "5", "flagRegion", "“z9”" },
    { INI "promotionPieceTypes = qx\n", "5", "promotionPieceTypes", "“X”" },
    { INI "promotionLimit = q\n", "5", "promotionLimit", "a colon" },
    { INI "stalemateValue = lose\n", "5", "stalemateValue", "“lose”" },
    { INI "customPiece1 = g:WyafsF\n", "5", "customPiece1", "“yafsF”" },
    { INI "customPiece1 = g:nC\n", "5", "customPiece1", "“nC”" },
    { INI "customPiece1 = g\n", "5", "customPiece1", "moves" },
    { INI "rook = r:RF\n", "5", "rook", "custom pieces" },
    { INI "twoBoards = true\n", "5", "twoBoards", "two boards" },
    { INI "blastOnCapture = true\n", "5", "blastOnCapture", "“king”" },
    { INI "promotedPieceType = q:k\n", "5", "promotedPieceType", "only one King" },
    { INI "maxFile = 9\n", "3", "startFen", "wrong length" },
    { INI "startFen = k7/8/8/8/8/R6K w\n", "5", "startFen", "not to move is in check" },
    { INI "shuffle = QX\n", "5", "shuffle", "cannot be shuffled" },
    { INI "namedStarts = Odds: 8/8\n", "5", "namedStarts", "number of rows" },
    { INI "[mini:chess]\n", "5", "", "earlier game" },
    { INI "[other:mine]\n", "5", "", "“mine”" },
    { INI "[a:b]\n[b:a]\n", "6", "", "from itself" },
    { INI "bad = 1\n[child:mini]\n", "5", "bad", "no such setting" },
    { "[big:duck]\nmaxFile = 16\nmaxRank = 16\nstartFen = k15/16/16/16/16/16/16/16/16/16/16/16/16/16/16/1Q13K\n",
      "1", "", "more than 4095 moves" },
    { DIAGRAM "morph=QQ\n", "7", "morph", "not supported" },
    { DIAGRAM "files=many\n", "7", "files", "“many”" },
    { DIAGRAM "royal=9\n", "7", "royal", "“9”" },
    { DIAGRAM "promoChoice=GZ\n", "7", "promoChoice", "“Z”" },
    { DIAGRAM "rook::::g1\n", "7", "rook", "“g1”" },
    { DIAGRAM "wyvern::::b1\n", "7", "wyvern", "not known" },
    { DIAGRAM "joker::fI::b1\n", "7", "joker", "“fI”" },
    { DIAGRAM "mao::nN::b1\n", "7", "mao", "“nN”" },
    { DIAGRAM "glutton::cacaK::b1\n", "7", "glutton", "two pieces" },
    { DIAGRAM "wanderer::(a)K::b1\n", "7", "wanderer", "1024 ways" },
    { "files=16\nranks=16\nking::K::a1\nroyal=1\nmaze::aaQ::b1\n", "5", "maze", "too many paths" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found = definitions_read (cases[i].text);
      const MgDefinition *last = found->pdata[found->len - 1];
      g_autofree char *pattern =
        g_strdup_printf ("\\b%s\\b.*%s.*%s", cases[i].line, cases[i].key, cases[i].cause);

      g_test_message ("%s", cases[i].cause);
      g_assert_null (last->text);
      if (!g_regex_match_simple (pattern, last->problem, 0, 0))
        g_error ("“%s” does not match “%s”", last->problem, pattern);
    }
}

static void
test_refusal_hides_no_other (void)
{
  g_autoptr (GPtrArray) found = definitions_read ("[two:bughouse]\n[one:two]\ntwoBoards = false\n");

  g_assert_null (((MgDefinition *) found->pdata[0])->text);
  g_assert_nonnull (((MgDefinition *) found->pdata[1])->text);
}

static void
check_unread (const char *text, const char *cause)
{
  g_autoptr (MgPackage) interpreter = mg_package_new (BUILD_ROOT "/games/fairy", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_interpreter_read (interpreter, text, "game", NULL, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_whole_texts (void)
{
  g_autofree char *huge = g_strnfill (1024 * 1024 + 1, '#');
  g_autoptr (GString) many = g_string_new (NULL);
  g_autoptr (GPtrArray) refused = NULL;

  for (int i = 0; i <= 1024; i++)
    g_string_append_printf (many, "[game%d:chess]\n", i);
  check_unread (huge, "1024 KiB");
  refused = definitions_read (many->str);
  g_assert_cmpuint (refused->len, ==, 1);
  g_assert_nonnull (strstr (((MgDefinition *) refused->pdata[0])->problem, "at most 1024 games"));
  check_unread ("", "no game");
  check_unread (
    "[Event \"a:b\"]\n[Site \"x=y\"]\n\n1. e4 {[%clk 0:01:02]}\n{\n[%clk 0:01:02]\n} e5 2. a8=Q *\n",
    "no game");
  check_unread ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1", "no game");
}

static void
test_rules_hash (void)
{
  g_autoptr (GPtrArray) found = definitions_read (
    "[a:chess]\n[b:chess]\ngameName = Other\npieceNames = q:Lady\n[c:chess]\nnMoveRule = 40\n");
  const MgDefinition *const *games = (const MgDefinition *const *) found->pdata;

  g_assert_cmpstr (games[0]->rules_hash, ==, games[1]->rules_hash);
  g_assert_cmpstr (games[0]->rules_hash, !=, games[2]->rules_hash);
}

static void
test_export_for_engine (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mg_rules_export_text (definition_open_text (INI "pieceNames = q:Lady\n"),
                                                MG_EXPORT_ENGINE, NULL);
  g_autoptr (MgTrail) trail = definition_play (definition_open_text (text), NULL, "");
  g_autofree char *moves = definition_list_moves (trail, "a");

  g_assert_true (g_str_has_prefix (text, "[menagerie-mini]\n"));
  g_assert_null (strstr (text, "Lady"));
  g_assert_cmpstr (moves, ==, "a2a3");
  g_assert_null (mg_rules_export_text (definition_open_text (DIAGRAM), MG_EXPORT_ENGINE, &error));
  g_assert_nonnull (strstr (error->message, "xbetza"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reading/pasted-ini", test_pasted_ini);
  g_test_add_func ("/reading/pasted-diagram", test_pasted_diagram);
  g_test_add_func ("/reading/edited-weights", test_edited_weights);
  g_test_add_func ("/reading/wrong-weights", test_wrong_weights);
  g_test_add_func ("/reading/refusals", test_refusals);
  g_test_add_func ("/reading/refusal-hides-no-other", test_refusal_hides_no_other);
  g_test_add_func ("/reading/whole-texts", test_whole_texts);
  g_test_add_func ("/reading/rules-hash", test_rules_hash);
  g_test_add_func ("/reading/export-for-engine", test_export_for_engine);
  return test_run ();
}
