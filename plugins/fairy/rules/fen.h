/* FEN, as Fairy-Stockfish writes it. Beyond that, a symbol of several letters stands in brackets,
 * "'" follows a piece whose first move is not as its cell suggests, and the gates of `auto_gate`
 * are a first and a last row. */
#pragma once

#include "rules/game.h"

/* Reads FEN without judging the position. */
bool fen_read (const Game *game, const char *fen, Position *position, MgMessage *error);

/* The members of the vtable. */
bool fairy_parse_fen (const MgVariant *self, const char *fen, MgPosition *position,
                      MgMessage *error);
void fairy_print_fen (const MgVariant *self, const MgPosition *head, char *fen);

/* After the counters: `counter_strike_types` may not be taken now. */
#define FEN_SHIELDED "shielded"

/* The piece that has passed the en passant CELL, unless FEN names another. May be MG_NONE. */
int fen_find_passer (const Game *game, const Position *position, int cell);
