#include "play/remote/round.h"

#include "play/odds.h"

/* Returns NULL if the players keep the sides of their first game. */
static char *
dup_swapped_start (const MgTerms *terms, const MgRules *rules, gint64 round)
{
  return round % 2 == 1 ? mg_odds_swap (rules, terms->fen) : NULL;
}

int
mg_round_get_side (const MgTerms *terms, const MgRules *rules, gint64 round, gboolean is_host)
{
  g_autofree char *swapped = dup_swapped_start (terms, rules, round);

  return (int) ((terms->host_side + !is_host + (swapped != NULL)) % 2);
}

char *
mg_round_dup_start (const MgTerms *terms, const MgRules *rules, gint64 round)
{
  char *swapped = dup_swapped_start (terms, rules, round);

  return swapped != NULL ? swapped : g_strdup (terms->fen);
}
