/* Starts in which one side gives a piece, for any game whose positions can be set up. A FEN of NULL
 * stands for the usual start. */
#pragma once

#include "rules/rules.h"

G_BEGIN_DECLS

typedef struct
{
  int side;
  int piece;
} MgOdds;

/* Returns the MgOdds that can be given from the usual start: White's first, the greatest first. */
GArray *mg_odds_list (const MgRules *rules);

/* Returns FEN without one such piece, or NULL if no game can be played so. */
char *mg_odds_give (const MgRules *rules, const char *fen, MgOdds odds);

/* Returns the start that keeps the terms of FEN when the players change sides: any odds go with the
 * one who gave them. Returns NULL where only one side can give those odds. */
char *mg_odds_swap (const MgRules *rules, const char *fen);

G_END_DECLS
