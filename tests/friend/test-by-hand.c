/* The course of a game with a friend, with each message carried across by the test. */
#include "base/files.h"
#include "friend/seat.h"
#include "game/games.h"
#include "host/fixtures.h"
#include "play/remote/guest-rules.h"

#define SAMPLES SOURCE_ROOT "/tests/compatibility/samples/friends/"

typedef struct
{
  Seat *ana;
  Seat *ben;
} Pair;

static void
set_up (Pair *pair, gconstpointer unused)
{
  pair->ana = seat_invite ((Plan){ 0 });
  g_assert_false (mg_session_can_play (pair->ana->session));
  pair->ben = seat_join (pair->ana);
}

static void
tear_down (Pair *pair, gconstpointer unused)
{
  seat_free (pair->ana);
  seat_free (pair->ben);
}

static void
assert_result (Pair *pair, guint result, const char *reason)
{
  g_assert_cmpuint (mg_game_get_outcome (seat_game (pair->ana)).result, ==, result);
  g_assert_cmpuint (mg_game_get_outcome (seat_game (pair->ben)).result, ==, result);
  g_assert_cmpstr (mg_game_get_outcome (seat_game (pair->ana)).reason, ==, reason);
}

static void
assert_help (MgSession *session, gboolean allowed)
{
  g_assert_cmpint (mg_session_can_analyse (session), ==, allowed);
  g_assert_cmpint (mg_session_can_edit (session), ==, allowed);
  g_assert_false (mg_session_can_hint (session));
}

static void
test_whole_game (Pair *pair, gconstpointer unused)
{
  seat_exchange (pair->ana, pair->ben, "f2f3 e7e5");
  assert_help (pair->ana->session, FALSE);
  seat_close (pair->ana);
  seat_reopen (pair->ana);
  g_assert_true (mg_meeting_is_own_turn (pair->ana->meeting));
  seat_exchange (pair->ana, pair->ben, "g2g4 d8h4");
  assert_result (pair, MG_RESULT_BLACK_WINS, "checkmate");
  assert_help (pair->ana->session, TRUE);
  g_assert_cmpstr (pair->ben->news->str, ==, "Ana played f3.\nAna played g4.\n");

  mg_library_refresh (pair->ana->library);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (pair->ana->library)), ==, 1);
}

/* All of it, so that no key can be in it. */
static void
test_pgn (Pair *pair, gconstpointer unused)
{
  g_autofree char *pgn = NULL;

  seat_exchange (pair->ana, pair->ben, "e2e4 e7e5");
  mg_game_set_tag (seat_game (pair->ben), "Date", "2000.01.01");
  pgn = mg_pgn_dup_text (seat_game (pair->ben));
  g_assert_cmpstr (
    pgn, ==,
    "[Event \"?\"]\n[Site \"?\"]\n[Date \"2000.01.01\"]\n[Round \"1\"]\n"
    "[White \"Ana\"]\n[Black \"Ben\"]\n[Result \"*\"]\n[RulesRevision \"1\"]\n\n1. e4 e5 *\n\n");
}

static void
test_draw (Pair *pair, gconstpointer unused)
{
  seat_exchange (pair->ana, pair->ben, "e2e4 e7e5");
  for (int accepts = FALSE; accepts <= TRUE; accepts++)
    {
      g_assert_false (mg_game_is_over (seat_game (pair->ana)));
      mg_session_offer_draw (pair->ana->session);
      seat_hand_over (pair->ana, pair->ben);
      seat_close (pair->ben);
      seat_reopen (pair->ben);
      g_assert_cmpint (mg_meeting_get_friends_offer (pair->ben->meeting), ==, MG_OFFER_DRAW);
      mg_session_answer (pair->ben->session, accepts);
      seat_hand_over (pair->ben, pair->ana);
    }
  g_assert_nonnull (strstr (pair->ana->news->str, "Ben declines the draw."));
  assert_result (pair, MG_RESULT_DRAW, "agreement");
}

static void
test_crossed_draws (Pair *pair, gconstpointer unused)
{
  g_autoptr (GBytes) bens = NULL;

  mg_session_offer_draw (pair->ana->session);
  mg_session_offer_draw (pair->ben->session);
  bens = seat_dup_message (pair->ben);
  seat_hand_over (pair->ana, pair->ben);
  g_assert_true (mg_meeting_receive (pair->ana->meeting, bens, NULL));
  assert_result (pair, MG_RESULT_DRAW, "agreement");
}

static void
test_take_back (Pair *pair, gconstpointer unused)
{
  seat_exchange (pair->ana, pair->ben, "e2e4 e7e5 d1h5 b8c6");
  for (int accepts = FALSE; accepts <= TRUE; accepts++)
    {
      mg_session_undo (pair->ana->session);
      seat_hand_over (pair->ana, pair->ben);
      g_assert_cmpuint (seat_count_moves (pair->ana), ==, 4);
      g_assert_cmpuint (seat_count_moves (pair->ben), ==, 4);
      mg_session_answer (pair->ben->session, accepts);
      seat_hand_over (pair->ben, pair->ana);
    }
  seat_exchange (pair->ana, pair->ben, "g1f3");
  g_assert_cmpstr (seat_moves (pair->ana), ==, "e2e4 e7e5 g1f3");
  g_assert_cmpstr (seat_moves (pair->ben), ==, "e2e4 e7e5 g1f3");
}

static void
test_rematch (Pair *pair, gconstpointer unused)
{
  seat_exchange (pair->ana, pair->ben, "e2e4");
  mg_session_resign (pair->ana->session);
  mg_meeting_ask_for_rematch (pair->ana->meeting);
  seat_hand_over (pair->ana, pair->ben);
  assert_result (pair, MG_RESULT_BLACK_WINS, "resignation");
  mg_meeting_ask_for_rematch (pair->ben->meeting);
  seat_exchange (pair->ben, pair->ana, "d2d4 d7d5");
  g_assert_cmpstr (mg_game_get_tag (seat_game (pair->ana), "White"), ==, "Ben");
  g_assert_cmpstr (seat_moves (pair->ben), ==, "d2d4 d7d5");

  mg_library_refresh (pair->ana->library);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (pair->ana->library)), ==, 2);
}

static void
resign_and_start_again (Seat *ana, Seat *ben)
{
  mg_session_resign (ana->session);
  mg_meeting_ask_for_rematch (ana->meeting);
  seat_hand_over (ana, ben);
  mg_meeting_ask_for_rematch (ben->meeting);
  seat_hand_over (ben, ana);
}

static void
assert_start (Seat *seat, int side, const char *fen)
{
  g_assert_cmpint (mg_session_get_own_side (seat->session), ==, side);
  g_assert_cmpstr (mg_game_get_tag (seat_game (seat), "FEN"), ==, fen);
}

static void
test_odds_stay_with_the_player (void)
{
  const char *white_gives = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
  const char *black_gives = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  g_autoptr (Seat) ana = seat_invite ((Plan){ .fen = white_gives });
  g_autoptr (Seat) ben = seat_join (ana);

  seat_exchange (ana, ben, "e1d1");
  resign_and_start_again (ana, ben);
  seat_close (ana);
  seat_reopen (ana);
  assert_start (ana, MG_BLACK, black_gives);
  assert_start (ben, MG_WHITE, black_gives);
  seat_exchange (ben, ana, "e2e4 e8d8 d1h5");
  resign_and_start_again (ana, ben);
  assert_start (ana, MG_WHITE, white_gives);
}

static void
test_named_handicap_keeps_the_sides (void)
{
  const char *handicap = test_load_rules ("shogi")->starts->named[0].fen;
  g_autoptr (Seat) ana = seat_invite ((Plan){ "shogi", .fen = handicap });
  g_autoptr (Seat) ben = seat_join (ana);
  g_autofree char *fen = mg_game_dup_start_fen (seat_game (ana));

  seat_exchange (ben, ana, "c7c6 c3c4");
  resign_and_start_again (ana, ben);
  assert_start (ana, MG_WHITE, fen);
  assert_start (ben, MG_BLACK, fen);
  seat_exchange (ben, ana, "g7g6 g3g4");
  g_assert_cmpstr (seat_moves (ben), ==, "g7g6 g3g4");
}

static void
test_edited_afterwards (Pair *pair, gconstpointer unused)
{
  seat_exchange (pair->ana, pair->ben, "e2e4");
  mg_session_resign (pair->ana->session);
  mg_session_set_result (pair->ana->session, MG_RESULT_NONE);
  g_assert_null (mg_meetings_find_id (pair->ana->meetings, pair->ana->id));
  g_assert_true (mg_session_can_hint (pair->ana->session));
}

static void
test_edits_outlast_chat (Pair *pair, gconstpointer unused)
{
  MgGame *game = seat_game (pair->ana);

  seat_exchange (pair->ana, pair->ben, "e2e4 e7e5");
  mg_session_resign (pair->ana->session);
  seat_hand_over (pair->ana, pair->ben);
  mg_game_set_current (game, mg_game_get_root (game));
  seat_play (pair->ana, "d2d4");
  mg_session_make_main_line (pair->ana->session, mg_game_get_current (game));
  g_assert_true (mg_meeting_say (pair->ben->meeting, "Thanks", NULL));
  seat_hand_over (pair->ben, pair->ana);
  g_assert_cmpstr (seat_moves (pair->ana), ==, "d2d4");
  g_assert_nonnull (mg_game_get_end (game)->sibling);
}

static void
test_chat (Pair *pair, gconstpointer unused)
{
  gboolean is_own;

  g_assert_true (mg_meeting_say (pair->ana->meeting, " <b>Hello</b>\n\xe2\x80\xae%s; 象 ", NULL));
  seat_exchange (pair->ana, pair->ben, "e2e4 e7e5 g1f3");
  g_assert_cmpuint (mg_meeting_count_unseen_lines (pair->ben->meeting), ==, 1);
  seat_close (pair->ben);
  seat_reopen (pair->ben);
  g_assert_cmpuint (mg_meeting_count_lines (pair->ben->meeting), ==, 1);
  g_assert_cmpstr (mg_meeting_get_line (pair->ben->meeting, 0, &is_own), ==, "<b>Hello</b> %s; 象");
  g_assert_false (is_own);
}

/* As mail programs and chats pass it on. */
static void
test_mangled_link (Pair *pair, gconstpointer unused)
{
  static const char *const breaks[] = { "\n", "\r\n> ", " ", "\xc2\xa0", "\xe2\x80\x8b" };
  g_autofree char *link = mg_meeting_dup_invitation (pair->ana->meeting);
  g_autoptr (GBytes) clean = mg_link_read (link, MG_LINK_INVITATION, NULL);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (breaks); i++)
    {
      g_autoptr (GString) text = g_string_new (link);
      g_autoptr (GBytes) read = NULL;

      for (gssize at = (gssize) text->len - 5; at > 0; at -= 60)
        g_string_insert (text, at, breaks[i]);
      g_string_append (g_string_prepend (text, "\xef\xbb\xbfLet’s play: <"), "> see you");
      read =
        mg_link_read (i % 2 ? g_string_ascii_up (text)->str : text->str, MG_LINK_INVITATION, NULL);
      g_assert_true (read != NULL && g_bytes_equal (read, clean));
    }
  link[strlen (link) - 9] = '\0';
  g_assert_null (mg_link_read (link, MG_LINK_INVITATION, &error));
  g_assert_cmpstr (error->message, ==, "The end of the link is missing. Copy all of it.");
}

static void
test_link_lengths (void)
{
  for (gsize size = 0; size < 12; size++)
    {
      g_autoptr (GBytes) content = g_bytes_new_static ("\xff\0abcdefghij", size);
      g_autofree char *link = mg_link_write (MG_LINK_MOVE, content);
      g_autoptr (GBytes) read = mg_link_read (link, MG_LINK_MOVE, NULL);

      g_assert_true (read != NULL && g_bytes_equal (read, content));
    }
}

static void
play_at_random (const char *id, GRand *random)
{
  g_autoptr (Seat) ana = seat_invite ((Plan){ .game = id });
  g_autoptr (Seat) ben = seat_join (ana);
  g_autofree char *moves = NULL;

  for (int ply = 0; ply < (g_test_thorough () ? 200 : 4) && !mg_meeting_is_over (ana->meeting);
       ply++)
    {
      Seat *mover = mg_meeting_is_own_turn (ana->meeting) ? ana : ben;

      mg_session_play (mover->session,
                       pick_move (mg_game_get_rules (seat_game (mover)),
                                  mg_game_get_position (seat_game (mover)), random));
      seat_hand_over (mover, mover == ana ? ben : ana);
    }
  moves = g_strdup (seat_moves (ana));
  g_assert_cmpstr (moves, !=, "");
  g_assert_cmpstr (seat_moves (ben), ==, moves);
  g_assert_cmpint (mg_meeting_is_over (ana->meeting), ==, mg_meeting_is_over (ben->meeting));
}

static void
test_every_game (void)
{
  GListModel *catalog = G_LIST_MODEL (mg_catalog_get_default ());
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_cmpuint (g_list_model_get_n_items (catalog), >, 6);
  for (guint i = 0; i < g_list_model_get_n_items (catalog); i++)
    {
      g_autoptr (MgPackage) package = g_list_model_get_item (catalog, i);

      play_at_random (mg_package_get_id (package), random);
    }
}

static MgTerms *
make_terms (const char *id)
{
  g_autoptr (MgGame) model = mg_game_new (test_load_rules (id), NULL, NULL);

  return mg_terms_new (model, MG_WHITE, NULL, NULL);
}

static void
assert_unplayable (const MgTerms *terms, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_guest_rules_find (terms, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("The refusal was: %s", error->message);
}

static void
test_native_code_stays (void)
{
  g_autoptr (MgTerms) terms = make_terms ("chess");

  g_assert_null (terms->definition);
  terms->rules_revision = 77;
  assert_unplayable (terms, "Your friend has revision 77 of the rules of Chess, and you have *");
  g_free (terms->variant);
  terms->variant = g_strdup ("absent");
  assert_unplayable (terms, "*plugin “absent” is not installed*");
}

/* The host has changed a rule of a game that the guest has too. */
static void
test_text_comes_along (void)
{
  g_autoptr (MgTerms) terms = make_terms ("3check");
  g_autoptr (MgGuestRules) same = mg_guest_rules_find (terms, NULL);
  g_autofree char *usual = terms->definition;
  g_autoptr (MgGuestRules) other = NULL;
  g_autoptr (MgGuestRules) installed = NULL;

  g_assert_true (same->rules == test_load_rules ("3check"));
  terms->definition = g_strconcat (usual, "\nmustCapture = true\n", NULL);
  other = mg_guest_rules_find (terms, NULL);
  g_assert_true (other->rules == NULL && other->has_namesake);
  assert_cli (1, "", "perft", other->candidate->id, "1");

  g_assert_true (mg_guest_rules_install (other, NULL));
  mg_catalog_rescan (mg_catalog_get_default ());
  installed = mg_guest_rules_find (terms, NULL);
  g_assert_true (installed->rules == test_load_rules (other->candidate->id));
  g_assert_true (installed->rules != same->rules);
}

/* A host's file and the guest's next link, both from version 1. */
static void
test_first_version (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "host.ini", NULL);
  g_autofree char *text = NULL;
  g_autofree char *link = NULL;
  g_autoptr (GBytes) message = NULL;
  g_autoptr (MgMeeting) meeting = NULL;

  g_assert_true (g_file_get_contents (SAMPLES "host.ini", &text, NULL, NULL));
  g_assert_true (g_file_get_contents (SAMPLES "link.txt", &link, NULL, NULL));
  write_file (folder, "host.ini", text);
  meeting = mg_meeting_load (path, NULL);
  g_assert_true (mg_meeting_create_game (meeting, test_load_rules ("chess"), NULL));
  message = mg_link_read (link, MG_LINK_MOVE, NULL);
  g_assert_true (mg_meeting_receive (meeting, message, NULL));
  assert_moves (mg_meeting_get_game (meeting), "1. e4 e5 *");
  g_assert_cmpstr (mg_meeting_get_friend_name (meeting), ==, "Ben");
  g_assert_cmpstr (mg_meeting_get_line (meeting, 0, &(gboolean){ 0 }), ==, "Good luck");
  g_assert_cmpint (mg_meeting_get_friends_offer (meeting), ==, MG_OFFER_DRAW);
}

static void
add (const char *path, void (*test) (Pair *, gconstpointer))
{
  g_test_add (path, Pair, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add ("/by-hand/whole-game", test_whole_game);
  add ("/by-hand/pgn", test_pgn);
  add ("/by-hand/draw", test_draw);
  add ("/by-hand/crossed-draws", test_crossed_draws);
  add ("/by-hand/take-back", test_take_back);
  add ("/by-hand/rematch", test_rematch);
  g_test_add_func ("/by-hand/odds-stay-with-the-player", test_odds_stay_with_the_player);
  g_test_add_func ("/by-hand/named-handicap-keeps-the-sides", test_named_handicap_keeps_the_sides);
  add ("/by-hand/edited-afterwards", test_edited_afterwards);
  add ("/by-hand/edits-outlast-chat", test_edits_outlast_chat);
  add ("/by-hand/chat", test_chat);
  add ("/by-hand/mangled-link", test_mangled_link);
  g_test_add_func ("/by-hand/link-lengths", test_link_lengths);
  g_test_add_func ("/by-hand/every-game", test_every_game);
  g_test_add_func ("/by-hand/native-code-stays", test_native_code_stays);
  g_test_add_func ("/by-hand/text-comes-along", test_text_comes_along);
  g_test_add_func ("/by-hand/first-version", test_first_version);
  return test_run ();
}
