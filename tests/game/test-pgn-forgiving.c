/* What real files hold beside proper PGN, and what we write for other programs. */
#include "games.h"

#include <string.h>

#include "base/files.h"

#define ITALIAN "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"

static void
assert_holds (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("%s lacks %s", text, part);
}

/* TEXT must be written as MOVES, with REMARK or none, and that must read back unchanged. */
static void
assert_read_as (const char *text, const char *moves, const char *remark)
{
  g_autoptr (MgGame) game = read_game (text);
  g_autofree char *written = mg_pgn_dup_text (game);
  g_autoptr (MgGame) again = read_game (written);
  g_autofree char *remarks = g_strjoinv (" ", (char **) mg_pgn_get_remarks (game));

  assert_moves (game, moves);
  if (remark != NULL)
    assert_holds (remarks, remark);
  else
    g_assert_cmpstr (remarks, ==, "");
  assert_same_game (game, again);
  g_assert_null (*mg_pgn_get_remarks (again));
}

static void
test_samples (void)
{
  g_autofree char *table_path = test_data_path ("pgn-faults/expected.tsv");
  g_autofree char *table = mg_file_read (table_path, G_MAXSIZE, NULL, NULL);
  g_auto (GStrv) rows = g_strsplit (g_strchomp (table), "\n", -1);

  g_assert_cmpuint (g_strv_length (rows), >, 14);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) fields = g_strsplit (*row, "\t", 3);
      g_autofree char *name = g_strconcat ("pgn-faults/", fields[0], NULL);
      g_autofree char *path = test_data_path (name);
      g_autoptr (TestOutput) output = test_cli (NULL, "pgn", path, "--final-fen", NULL);

      g_assert_cmpint (output->status, ==, 0);
      g_assert_cmpstr (g_strchomp (output->out), ==, fields[1]);
    }
}

/* Each row of glyphs is too long for one move, and repeats the one of the move before. */
static void
test_too_many_glyphs (void)
{
  static const char *const places[] = {
    "1. e4 $1 e5 %s *",           "1. e4 $1 e5 (%s 1... c5) *", "1. e4 $1 e5 (%s) *",
    "1. e4 $1 e5 (%s 1... e4) *", "[Event \"?\"] %s 1. e4 *",
  };
  g_autoptr (GString) row = g_string_new (NULL);

  for (guint nag = 2; nag <= G_MAXUINT8; nag++)
    g_string_append_printf (row, nag == MG_MAX_NAGS + 2 ? "$1 $%u " : "$%u ", nag);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *text = g_strdup_printf (places[i], row->str);
      g_autoptr (MgGame) game = read_game (text);
      g_autofree char *written = mg_pgn_dup_text (game);

      for (guint nag = 1; nag <= G_MAXUINT8; nag++)
        {
          g_autofree char *pattern = g_strdup_printf ("\\$%u\\b", nag);

          g_assert_true (g_regex_match_simple (pattern, written, 0, 0));
        }
    }
}

static void
test_kept_as_comments (void)
{
  static const char *const cases[][3] = {
    { "1. e4 (1. d4 d5 2. d5 (2. c4) e6) e5", "1. e4 (1. d4 d5 {2. d5 (2. c4) e6}) 1... e5 *",
      "line 1, move 2: “d5” is illegal" },
    { "1. e4 ($142 1. e5 e6) e5", "1. e4 {($142 1. e5 e6)} 1... e5 *", "variation was kept" },
    { "1. d4 d5 2. Nf3 Nf6 3. c4 (3. Nd2) *", "1. d4 d5 2. Nf3 Nf6 3. c4 {(3. Nd2)} *",
      "ambiguous" },
    { "1. e4 -- 2. d4 (2. c4) d5 1-0", "1. e4 {-- 2. d4 (2. c4) d5} 1-0", "no null move" },
    { "1. e4 e5 2. 0000 Nc6 *", "1. e4 e5 {2. 0000 Nc6} *", "rest of the game" },
    { "1. e4 D e5 RR 2. Nf3", "1. e4 {D} 1... e5 {RR} 2. Nf3 *", "“RR” is not a move" },
    { "1. e4 e5 is better for 2. Nf3", "1. e4 e5 {is better for} 2. Nf3 *", "“is better for”" },
    { "[Event \"?\"] (1. d4 d5) 1. e4", "{(1. d4 d5)} 1. e4 *", "comes before" },
    { "[Event \"A\"]\n[Event \"B\"]\n1. e4", "{Event: A} 1. e4 *", "stands twice" },
    { "1. e4\\$1 e5 \\$2", "1. e4 $1 e5 $2 *", NULL },
    { "[Event \"?\"] $142 1. e4 $300 (⌓ 1. d4) ($140 $142 1. c4) ($5)",
      "1. e4 $142 $5 {$300} (1. d4 $142) (1. c4 $140 $142) *", NULL },
    { "1. e4 {[%eval 31,20]} e5 {[%eval -5,9]} 2. d4 {[%eval 2]} d5 {[%eval #-3,20]}",
      "1. e4 {[%eval 0.31,20]} 1... e5 {[%eval -0.05,9]} 2. d4 {[%eval 2.00]} 2... d5 "
      "{[%eval #-3,20]} *",
      NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_read_as (cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_results (void)
{
  /* The tag, the last word; then the tags and the moves as they are written. */
  static const char *const cases[][4] = {
    { "0-0", "0-0", "[Result \"0-0\"]", ITALIAN " *" },
    { "0-0", "4. 0-0 Nf6 5. d3 0-0 0-0", "[Result \"0-0\"]", ITALIAN " 4. O-O Nf6 5. d3 O-O *" },
    { "*", "0-0 {both absent}", "[Result \"0-0\"]", ITALIAN " {both absent} *" },
    { "*", "4. 0-0", "[Result \"*\"]", ITALIAN " 4. O-O *" },
    { "*", "4. d3 Nf6 5. c3 0-0", "[Result \"*\"]", ITALIAN " 4. d3 Nf6 5. c3 O-O *" },
    { "1-0", "0-0", "[Result \"1-0\"]", ITALIAN " 4. O-O 1-0" },
    { "+--", "+--", "[OriginalResult \"+--\"]", ITALIAN " 1-0" },
    { "-/+", "-/+", "[OriginalResult \"-/+\"]", ITALIAN " 0-1" },
    { "+:-", "", "[Result \"1-0\"]", ITALIAN " 1-0" },
    { "*", "-/+", "[Result \"*\"]", ITALIAN " $17 *" },
    { "1/2-0", "1/2-0", "[Result \"1/2-0\"]", ITALIAN " *" },
    { "*", "0–½", "[Result \"0-1/2\"]", ITALIAN " *" },
    { "remis", "", "[OriginalResult \"remis\"]", ITALIAN " *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
        g_strdup_printf ("[Result \"%s\"]\n" ITALIAN " %s", cases[i][0], cases[i][1]);
      g_autoptr (MgGame) game = read_game (text);
      g_autofree char *written = mg_pgn_dup_text (game);

      assert_holds (written, cases[i][2]);
      assert_read_as (text, cases[i][3], NULL);
    }
}

static void
test_repeated_tags (void)
{
  static const struct
  {
    const char *text;
    guint games;
  } cases[] = {
    { "[Event \"A\"]\n[White \"a\"]\n[Event \"A\"]\n\n1. e4 *", 1 },
    { "[Site \"A\"]\n[Site \"A\"]\n[White \"a\"]\n\n1. e4 *", 1 },
    { "[Event \"A\"]\n[White \"a\"]\n\n[Event \"A\"]\n[White \"a\"]\n\n1. e4 *", 1 },
    { "[Event \"A\"]\n[White \"a\"]\n[Event \"A\"]\n[White \"b\"]\n\n1. e4 *", 2 },
    { "[Event \"A\"]\n\n[Event \"B\"]\n\n1. e4 *", 2 },
    { "[Event \"A\"]\n\n+--\n\n[Event \"A\"]\n\n1. e4 *", 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgDocument) document = read_document (cases[i].text, -1);

      g_assert_cmpuint (mg_document_get_count (document), ==, cases[i].games);
    }
}

static void
test_other_letters (void)
{
  static const char *const cases[][2] = {
    { "Sf3 Sc6 3. Lc4 De7 4. Tg1 Kd8", "S L T D K" },
    { "Cf3 Cc6 3. Fc4 De7 4. Tg1 Rd8", "C F T D R" },
    { "Cf3 Cc6 3. Ac4 De7 4. Tg1 Rd8", "C A T D R" },
    { "Кf3 Кc6 3. Сc4 Фe7 4. Лg1 Крd8", "К С Л Ф Кр" },
    { "Kf3 Kс6 3. Cс4 Фе7 4. Лg1 Kpd8", "К С Л Ф Кр" },
    { "Pf3 Pc6 3. Lc4 De7 4. Tg1 Kd8", "P L T D K" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("1. e4 e5 2. ", cases[i][0], NULL);

      assert_read_as (text, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Rg1 Kd8 *", cases[i][1]);
    }
  assert_read_as ("1. e4 (1. Sf3) e5", "1. e4 (1. Nf3) 1... e5 *", "S L T D K");
  assert_read_as ("1. e4 e5 2. Sf3 (2. Sf4) *", "1. e4 e5 2. Nf3 {(2. Sf4)} *", "“Sf4” is illegal");
  assert_read_as ("[FEN \"7k/P7/8/8/8/8/8/1R3K2 w - -\"] 1. Re1 *", "1. Re1 *", NULL);
  assert_read_as ("[FEN \"7k/P7/8/8/8/8/8/1R3K2 w - -\"] 1. Re1 Rh7 2. a8=D *",
                  "1. Ke1 Kh7 2. a8=Q *", "C F T D R");
}

/* A game's own pieces take their letters from its translations. */
static void
test_letters_of_other_games (void)
{
  assert_read_as ("[Variant \"eagles\"]\n1. Rdc3 Rdc7 2. Ad2", "1. Rdc3 Rdc7 2. Ed2 *", "R H A K");
  assert_read_as ("[Variant \"crazyhouse\"]\n1. e4 d5 2. exd5 Dxd5 3. Sc3 @e6 4. B@e4",
                  "1. e4 d5 2. exd5 Qxd5 3. Nc3 P@e6 4. P@e4 *", "read as");
}

static void
test_loose_positions (void)
{
  static const char *const cases[][2] = {
    { "w KQkq", "w KQkq - 0 1" },
    { "b", "b - - 0 1" },
    { "w HAha - 3 9", "w KQkq - 3 9" },
    { "w Hq", "w Kq - 0 1" },
    { "w KQ 3 9", "w KQ - 3 9" },
    { "w KQkq - bm O-O; id \"x; y\";", "w KQkq - 0 1" },
    { "w KQkq - bm O-O", "w KQkq - 0 1" },
    { "w KQkq - c0 \"hi\"; hmvc 4; fmvn 30;", "w KQkq - 4 30" },
    { "w KQkq - 2 5 ;D1 26 ;D2 568", "w KQkq - 2 5" },
    { "w KQkq -;", "w KQkq - 0 1" },
    { "w\u00a0KQkq – 0 1", "w KQkq - 0 1" },
    { "", NULL },
    { "w GBgb - 0 1", NULL },
    { "w KQkq z9", NULL },
    { "w KQkq - 0 1 junk", NULL },
  };
  const MgRules *rules = test_load_rules ("chess");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *fen = g_strconcat ("r3k2r/8/8/8/8/8/8/R3K2R ", cases[i][0], NULL);
      g_autoptr (MgGame) game = mg_game_new (rules, fen, NULL);

      g_assert_cmpstr (game != NULL ? strchr (mg_game_get_tag (game, "FEN"), ' ') + 1 : NULL, ==,
                       cases[i][1]);
    }
}

static void
test_loose_uci (void)
{
  g_autoptr (TestOutput) output =
    test_cli ("position fen r3k2r/8/8/8/8/8/8/R3K2R w HAha moves e1h1\n"
              "go depth 1 searchmoves e8a8\n",
              "uci", NULL);

  assert_holds (output->out, "bestmove e8c8");
}

static void
test_written_tags (void)
{
  static const char *const cases[][3] = {
    { "[Variant \"chess\"]", "[RulesRevision", "Variant" },
    { "[Variant \"Classical\"]", "[RulesRevision", "Variant" },
    { "[Variant \"Horus\"]", "[Variant \"horus\"]", "VariantId" },
    { "[Variant \"3check\"]", "[Variant \"Three-check\"]\n[VariantId \"3check\"]", "FEN" },
    { "[Variant \"Chess 960\"]", "[FEN ", "Chess 960" },
    { "[Variant \"Horus\"]\n[VariantId \"3check\"]", "[Variant \"horus\"]", "VariantId" },
    { "[Termination \"resignation\"]", "[Termination \"normal\"]", "n \"resignation" },
    { "[Termination \"agreement\"]", "[TerminationDetails \"agreement\"]", "n \"agreement" },
    { "[Termination \"Ann won\"]", "[Termination \"Ann won\"]", "Details" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgGame) game = read_game (cases[i][0]);
      g_autofree char *written = mg_pgn_dup_text (game);
      g_autoptr (MgGame) again = read_game (written);

      assert_holds (written, cases[i][1]);
      g_assert_null (strstr (written, cases[i][2]));
      assert_same_game (game, again);
    }
}

static void
test_stored_tags (void)
{
  g_autofree char *path = test_data_path ("../compatibility/samples/games/standard-tags.pgn");
  g_autofree char *text = mg_file_read (path, G_MAXSIZE, NULL, NULL);
  g_autoptr (MgGame) game = read_game (text);

  g_assert_cmpstr (mg_rules_get_id (mg_game_get_rules (game)), ==, "3check");
  g_assert_cmpstr (mg_game_get_outcome (game).reason, ==, "resignation");
  assert_moves (game, "1. e4 e5 2. Bc4 Nc6 3. Bxf7+ 1-0");
}

static void
test_command_remarks (void)
{
  g_autoptr (TestOutput) output = test_cli ("1. e4 *\n\n1. d4 RR *\n", "pgn", "-", NULL);

  g_assert_cmpint (output->status, ==, 0);
  assert_holds (output->err, "Game 2, line 3, move 1: “RR” is not a move");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pgn/fault-samples", test_samples);
  g_test_add_func ("/pgn/kept-as-comments", test_kept_as_comments);
  g_test_add_func ("/pgn/too-many-glyphs", test_too_many_glyphs);
  g_test_add_func ("/pgn/results", test_results);
  g_test_add_func ("/pgn/repeated-tags", test_repeated_tags);
  g_test_add_func ("/pgn/other-letters", test_other_letters);
  g_test_add_func ("/pgn/letters-of-other-games", test_letters_of_other_games);
  g_test_add_func ("/pgn/loose-positions", test_loose_positions);
  g_test_add_func ("/pgn/loose-uci", test_loose_uci);
  g_test_add_func ("/pgn/written-tags", test_written_tags);
  g_test_add_func ("/pgn/stored-tags", test_stored_tags);
  g_test_add_func ("/pgn/command-remarks", test_command_remarks);
  return test_run ();
}
