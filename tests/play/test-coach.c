/* The coach's sentences, from the real engine's lines in composed positions. */
#include <glib/gstdio.h>

#include "engine/network/network-file.h"
#include "engine/training/training.h"
#include "game/games.h"
#include "play/accuracy.h"
#include "play/analysis.h"
#include "play/retry.h"
#include "play/review.h"
#include "play/stranger.h"
#include "play/threat.h"
#include "support/each-game.h"

#define LIMITS ((MgSearchLimits){ .depth = 8 })
#define SCHOLARS_MATE "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"

typedef struct
{
  const char *name; /* begins with the game's id and a slash */
  const char *fen;  /* NULL for the start */
  const char *moves;
  const char *sentence; /* a glob; NULL for none */
} Case;

#include "coach-cases.inc"

static char *
name_move (const MgRules *rules, const MgPosition *position, guint32 code)
{
  return mg_rules_dup_move_text (rules, position, code, MG_NOTATION_ALGEBRAIC);
}

static void
forget_network (gpointer path)
{
  g_remove (path);
  g_free (path);
}

/* The cases quote lines, which must not change with each new training of a game. A network of zeros
 * hides the one that comes with it until the test ends. */
static const MgRules *
load_untrained (const char *id)
{
  const MgRules *rules = test_load_rules (id);
  g_autoptr (MgNetwork) blank = mg_network_new (rules, NULL);

  g_assert_true (mg_training_keep (&(MgTrainingPlan){ rules }, blank, NULL, NULL));
  g_test_queue_destroy (forget_network, mg_network_dup_own_path (rules));
  return rules;
}

static MgGame *
set_up (const Case *self)
{
  g_autofree char *id = g_strndup (self->name, strcspn (self->name, "/"));
  g_autoptr (GError) error = NULL;
  MgGame *game = mg_game_new (load_untrained (id), self->fen, &error);

  g_assert_no_error (error);
  if (self->moves != NULL)
    play_moves (game, self->moves);
  return game;
}

static void
assert_says (const char *said, const char *sentence)
{
  if (said == NULL || sentence == NULL ? said != sentence
                                       : !g_pattern_match_simple (sentence, said))
    g_test_fail_printf ("Said “%s”, not “%s”", said, sentence);
}

static void
review (MgGame *game)
{
  g_autoptr (GAsyncResult) result = NULL;

  mg_review_async (game, &LIMITS, NULL, NULL, test_keep_result, &result);
  g_assert_true (mg_review_finish (test_await (&result), NULL));
}

static MgGame *
save_and_read (MgGame *game)
{
  g_autofree char *text = mg_pgn_dup_text (game);

  return read_game (text);
}

static void
test_mistake (gconstpointer data)
{
  g_autoptr (MgGame) game = set_up (data);
  g_autoptr (MgGame) saved = NULL;
  g_auto (MgAdvice) advice = MG_NO_ADVICE;

  review (game);
  saved = save_and_read (game);
  g_assert_cmpuint (mg_review_get_fault (mg_game_get_end (saved)), !=, 0);
  advice = mg_advice_explain_fault (saved, mg_game_get_end (saved), name_move);
  assert_says (advice.reason, ((const Case *) data)->sentence);
  g_assert_cmpint (advice.arrows[advice.arrow_count - 1].colour, ==, 'G');
  if (advice.arrow_count == 2)
    g_assert_false (advice.arrows[0].from == advice.arrows[1].to
                    && advice.arrows[0].to == advice.arrows[1].from);
}

static void
test_hint (gconstpointer data)
{
  g_autoptr (MgGame) game = set_up (data);
  const MgRules *rules = mg_game_get_rules (game);
  g_autoptr (MgEngineClient) engine = mg_engine_client_new (rules, NULL);
  g_autofree char *fen = mg_rules_dup_fen (rules, mg_game_get_position (game));
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MgEngineLine) found = NULL;
  g_autofree char *said = NULL;
  MgAnalysisLine line;

  mg_engine_client_search_async (engine, fen, NULL, &LIMITS, NULL, test_keep_result, &result);
  found = mg_engine_client_search_finish (test_await (&result), NULL);
  line = mg_score_read_line (rules, mg_game_get_position (game), found);
  said = mg_remark_on_line (rules, mg_game_get_position (game), &line);
  assert_says (said, ((const Case *) data)->sentence);
}

/* The computer has the side that is not to move. */
static MgSession *
sit_down (MgGame *game, int level)
{
  MgSession *session;

  mg_game_set_seat (game, !mg_game_get_position (game)->side,
                    &(MgSeat){ MG_PLAYER_COMPUTER, level });
  session = mg_session_new (game, NULL);
  mg_session_begin (session);
  return session;
}

static void
test_warning (gconstpointer data)
{
  g_autoptr (MgGame) game = set_up (data);
  g_autoptr (MgSession) session = sit_down (game, 1);
  g_auto (MgAdvice) advice = mg_advice_find (session, NULL, TRUE, name_move);

  assert_says (advice.reason, ((const Case *) data)->sentence);
}

static MgAdviceKind
get_advice (MgSession *session, const MgAnalysisLine *hint, gboolean warns)
{
  g_auto (MgAdvice) advice = mg_advice_find (session, hint, warns, name_move);

  return advice.kind;
}

static void
test_warnings_are_for_beginners (void)
{
  g_autoptr (MgGame) game = set_up (&warnings[0]);
  g_autoptr (MgSession) session = sit_down (game, MG_WARNING_LEVELS);
  const int opponent = !mg_game_get_position (game)->side;

  g_assert_cmpint (get_advice (session, NULL, TRUE), ==, MG_ADVICE_WARNING);
  g_assert_cmpint (get_advice (session, NULL, FALSE), ==, MG_ADVICE_NONE);
  mg_game_set_seat (game, opponent, &(MgSeat){ MG_PLAYER_COMPUTER, MG_WARNING_LEVELS + 1 });
  g_assert_cmpint (get_advice (session, NULL, TRUE), ==, MG_ADVICE_NONE);
  mg_game_set_seat (game, opponent, &(MgSeat){ MG_PLAYER_PERSON });
  g_assert_cmpint (get_advice (session, NULL, TRUE), ==, MG_ADVICE_NONE);
}

static void
test_silent_where_forbidden (void)
{
  g_autoptr (MgGame) game = set_up (&warnings[0]);
  g_autoptr (MgSession) session = sit_down (game, 1);

  MgMove moves[MG_MAX_MOVES];
  MgAnalysisLine hint = { { TRUE }, 1 };

  mg_rules_list_moves (mg_game_get_rules (game), mg_game_get_position (game), moves);
  hint.moves[0] = moves[0].code;
  mg_game_set_nag (game, mg_game_get_end (game), MG_NAG_BLUNDER, TRUE);
  g_assert_cmpint (get_advice (session, &hint, TRUE), ==, MG_ADVICE_HINT);
  g_assert_cmpint (get_advice (session, NULL, TRUE), ==, MG_ADVICE_BLUNDER);
  test_stranger_seat (session);
  g_assert_cmpint (get_advice (session, &hint, TRUE), ==, MG_ADVICE_NONE);
}

/* Lines that somebody has edited, or that belong to other rules, give no sentence. */
static void
test_unproved_marks (void)
{
  static const char *const notes[] = {
    "",
    "{ [%eval #1] [%better e2e4] [%reply h5f7] }",
    "{ [%eval #1] [%better g7g6] [%reply ?] }",
    "{ [%better g7g6] [%reply h5f7] }",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    {
      g_autofree char *text =
        g_strdup_printf ("1. e4 e5 2. Qh5 Nc6 3. Bc4 { [%%eval 0] } Nf6?? %s *", notes[i]);
      g_autoptr (MgGame) game = read_game (text);
      g_auto (MgAdvice) advice = mg_advice_explain_fault (game, mg_game_get_end (game), name_move);

      g_assert_cmpstr (advice.headline, ==, "Nf6 is a blunder.");
      g_assert_null (advice.reason);
    }
}

static void
test_stored_review (void)
{
  g_autofree char *text = NULL;
  g_autoptr (MgGame) game = NULL;
  g_auto (MgAdvice) advice = MG_NO_ADVICE;

  g_assert_true (g_file_get_contents (SOURCE_ROOT "/tests/compatibility/samples/reviewed.pgn",
                                      &text, NULL, NULL));
  game = read_game (text);
  advice = mg_advice_explain_fault (game, mg_game_get_end (game)->parent, name_move);
  g_assert_cmpstr (advice.headline, ==, "Nf6 is a blunder. g6 was better.");
  g_assert_cmpstr (advice.reason, ==, "This lets White checkmate in 1 move.");
}

static void
test_accuracy (void)
{
  g_autoptr (MgGame) game = read_game (
    "{ [%eval 0] } 1. e4 { [%eval 0] } e5 { [%eval 0] } 2. Nf3 { [%eval 0.2] } f6 { [%eval 1.9] } *");
  double percent;

  g_assert_true (mg_accuracy_get (game, MG_WHITE, &percent));
  g_assert_cmpfloat_with_epsilon (percent, 100, 0.01);
  /* Marks of 100 and 50 have the means 75 and 66.7. */
  g_assert_true (mg_accuracy_get (game, MG_BLACK, &percent));
  g_assert_cmpfloat_with_epsilon (percent, 70.8, 0.3);
  mg_game_set_evaluation (game, mg_game_get_end (game), NULL);
  g_assert_false (mg_accuracy_get (game, MG_BLACK, &percent));
}

static MgRetryState
try_move (MgRetry *retry, const char *move)
{
  mg_retry_again (retry);
  mg_retry_try (
    retry, mg_rules_find_move (mg_retry_get_rules (retry), mg_retry_get_position (retry), move));
  while (mg_retry_get_state (retry) == MG_RETRY_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return mg_retry_get_state (retry);
}

static void
test_retry (void)
{
  g_autoptr (MgGame) game = read_game (SCHOLARS_MATE);
  g_autoptr (MgRetry) retry = NULL;

  g_assert_cmpuint (mg_retry_count_mistakes (game, MG_NONE), ==, 0);
  review (game);
  retry = mg_retry_new (game, MG_BLACK, &LIMITS, name_move);
  g_clear_object (&game);
  g_assert_cmpuint (mg_retry_get_count (retry), ==, 1);

  g_assert_cmpint (try_move (retry, "g8f6"), ==, MG_RETRY_WRONG);
  g_assert_cmpint (try_move (retry, "a7a6"), ==, MG_RETRY_WRONG);
  assert_says (mg_retry_get_advice (retry)->reason, "This lets White checkmate in 1 move.");
  g_assert_cmpint (try_move (retry, "d8g5"), ==, MG_RETRY_WRONG);
  g_assert_cmpuint (mg_retry_count_solved (retry), ==, 0);
  /* At least one of these is not the review's own move. */
  g_assert_cmpint (try_move (retry, "g7g6"), ==, MG_RETRY_RIGHT);
  g_assert_cmpint (try_move (retry, "d8e7"), ==, MG_RETRY_RIGHT);
  assert_says (mg_retry_get_advice (retry)->reason, "White threatens to checkmate. This stops it.");
  mg_retry_next (retry);
  g_assert_cmpint (mg_retry_get_state (retry), ==, MG_RETRY_FINISHED);
  g_assert_cmpuint (mg_retry_count_solved (retry), ==, 1);
}

static void
test_answer_is_no_solution (void)
{
  g_autoptr (MgGame) game = read_game (SCHOLARS_MATE);
  g_autoptr (MgRetry) retry = NULL;

  review (game);
  retry = mg_retry_new (game, MG_BLACK, &LIMITS, name_move);
  mg_retry_show_answer (retry);
  g_assert_cmpuint (mg_retry_get_move (retry), ==, mg_game_get_end (game)->parent->sibling->code);
  g_assert_cmpint (try_move (retry, "g7g6"), ==, MG_RETRY_RIGHT);
  g_assert_cmpuint (mg_retry_count_solved (retry), ==, 0);
}

/* Random play is full of mistakes. Whatever the rules, each gets a whole sentence. */
static void
test_any_game (const MgRules *rules)
{
  g_autoptr (MgGame) game = mg_game_new (rules, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (GAsyncResult) result = NULL;
  guint marked = 0;

  for (guint i = 0; i < 40 && !mg_game_is_over (game); i++)
    mg_game_play (game, pick_move (rules, mg_game_get_position (game), random));
  mg_review_async (game, &(MgSearchLimits){ .nodes = 5000 }, NULL, NULL, test_keep_result, &result);
  g_assert_true (mg_review_finish (test_await (&result), NULL));
  for (const MgNode *node = mg_game_get_root (game)->child; node != NULL; node = node->child)
    {
      g_auto (MgAdvice) advice = MG_NO_ADVICE;
      g_autofree char *hint = NULL;
      g_autofree char *fen = mg_rules_dup_fen (rules, node->parent->position);
      MgMistake mistake;

      if (mg_review_get_fault (node) == 0)
        continue;
      g_assert_true (mg_mistake_read (game, node, &mistake));
      advice = mg_advice_explain_fault (game, node, name_move);
      hint = mg_remark_on_line (rules, node->parent->position, &mistake.better);
      g_test_message ("%s %s | %s | %s %s", advice.headline, advice.reason, hint, fen,
                      node->commands);
      g_assert_true (g_regex_match_simple ("^[A-Z][^%(]+\\.$", hint, 0, 0));
      g_assert_true (g_regex_match_simple ("^[A-Z][^%]+\\.$", advice.reason, 0, 0));
      marked++;
    }
  g_assert_cmpuint (marked, >, 0);
}

static void
add_cases (const char *kind, const Case *cases, gsize count, GTestDataFunc test)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("/coach/%s/%s", kind, cases[i].name);

      g_test_add_data_func (path, &cases[i], test);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_cases ("mistake", mistakes, G_N_ELEMENTS (mistakes), test_mistake);
  add_cases ("hint", hints, G_N_ELEMENTS (hints), test_hint);
  add_cases ("warning", warnings, G_N_ELEMENTS (warnings), test_warning);
  g_test_add_func ("/coach/warnings-are-for-beginners", test_warnings_are_for_beginners);
  g_test_add_func ("/coach/silent-where-forbidden", test_silent_where_forbidden);
  g_test_add_func ("/coach/unproved-marks", test_unproved_marks);
  g_test_add_func ("/coach/stored-review", test_stored_review);
  g_test_add_func ("/coach/accuracy", test_accuracy);
  g_test_add_func ("/coach/retry", test_retry);
  g_test_add_func ("/coach/answer-is-no-solution", test_answer_is_no_solution);
  test_add_for_each_game ("/coach/any-game", test_any_game);
  return test_run ();
}
