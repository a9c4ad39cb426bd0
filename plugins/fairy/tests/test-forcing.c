/* Which moves the search is told to follow to the end of a line. */
#include "definitions.h"

#define ROOK_AND_KNIGHT "4k3/8/4p3/8/6N1/8/8/R3K3 w - - "

static void
assert_forcing (const char *definition, const char *fen, const char *expected)
{
  const MgRules *rules = definition_open_text (definition);
  g_autoptr (MgTrail) trail = definition_play (rules, fen, "");
  const MgPosition *position = &trail->now.position;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *listed = NULL;
  MgMove moves[MG_MAX_MOVES];

  for (guint i = rules->variant->generate (rules->variant, position, MG_GENERATE_FORCING, moves);
       i-- > 0;)
    g_ptr_array_add (
      names, mg_rules_dup_move_text (rules, position, moves[i].code, MG_NOTATION_COORDINATES));
  listed = join_sorted (names);
  g_assert_cmpstr (listed, ==, expected);
}

static void
test_counted_checks (void)
{
  assert_forcing ("[t:3check]", ROOK_AND_KNIGHT "3+3 0 1", "a1a8 g4f6");
  assert_forcing ("[t:3check]", ROOK_AND_KNIGHT "1+3 0 1", "a1a8 g4f6");
  assert_forcing ("[t:chess]", ROOK_AND_KNIGHT "0 1", "");
}

static void
test_blocked_lines (void)
{
  assert_forcing ("[t:3check]", "2n1k3/8/4p3/8/8/8/R7/6K1 w - - 3+3 0 1", "");
  assert_forcing ("[t:3check]", "4k3/8/8/8/8/8/R7/6K1 w - - 3+3 0 1", "a2a8 a2e2");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/forcing/counted-checks", test_counted_checks);
  g_test_add_func ("/forcing/blocked-lines", test_blocked_lines);
  return test_run ();
}
