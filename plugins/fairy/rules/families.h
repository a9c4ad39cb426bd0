/* What each family of rules does in play. A position passed as NEXT is in the making: the move's
 * side is still to move in it, unless the function says otherwise. */
#pragma once

#include "rules/attacks.h"
#include "rules/lister.h"
#include "rules/play.h"
#include "rules/state.h"

extern const Family layout_family, starts_family, en_passant_family, promotion_family,
  castling_family, drops_family, gating_family, captures_family, explosions_family, walls_family,
  enclosing_family, passing_family, check_family, extinction_family, flag_family, connection_family,
  repetition_family, counting_family, appearance_family;

/* The MG_RESULT_* that gives SIDE the VALUE. */
KIT_INLINE uint8_t
result_for (int side, int value)
{
  if (value == VALUE_DRAW)
    return MG_RESULT_DRAW;
  return (value == VALUE_WIN) == (side == MG_WHITE) ? MG_RESULT_WHITE_WINS : MG_RESULT_BLACK_WINS;
}

/* Ends the game, and returns true. */
KIT_INLINE bool
position_end (Position *position, int ending, int result)
{
  position->ending = (uint8_t) ending;
  position->result = (uint8_t) result;
  return true;
}

/* Ends the game if one of its goals has been reached. The turn has passed. */
void goals_judge (const Game *game, Position *position);
/* The same after MOVE, which can itself end the game. */
void goals_judge_move (const Game *game, const Position *position, Position *next,
                       const Move *move);

/* Sets the flags that tell the search to ask for the outcome. */
void outcome_flag (const Game *game, Position *position);

/* layout.c */
typedef enum
{
  START_ANYHOW,
  START_UNPROMOTED,
  START_IN_HAND,
} StartManner;

/* Whether the start position has a piece of SLOT. */
bool layout_starts_with (const Description *rules, int slot, StartManner manner);

/* starts.c */
bool starts_prepare (Game *game, MgFault *fault);
const MgStartsExtension *starts_get_extension (const Game *game);

/* en-passant.c */
void en_passant_list (Lister *lister);
void en_passant_clear (Position *next);
/* Opens the CELLS that the piece on PASSER has just passed to capture by the other side. */
void en_passant_open (const Game *game, Position *next, int passer, Set cells);

/* promotion.c. Lists the move from FROM to TO, with each change of piece that it allows. */
void promotion_list (Lister *lister, int kind, uint32_t code, int gain);
void promotion_list_sittuyin (Lister *lister);
void promotion_play (const Game *game, Position *next, const Move *move);

/* castling.c */
void castling_list (Lister *lister);
/* Where the piece on CASTLER may go as it castles toward WING. */
Set castling_find_landings (const Game *game, int side, int castler, int wing);
Bar castling_check (const Game *game, const Position *position, const Move *move);
void castling_play (const Game *game, Position *next, const Move *move);
/* Ends the rights that depend on the piece on CELL. */
void castling_forget (Position *next, int cell);
void castling_grant (Position *position, int side, int castler, int partner);
void castling_note_drop (const Game *game, Position *next, const Move *move);
/* The cell that "K" or "Q" stands for in FEN, or MG_NONE. */
int castling_find_partner (const Game *game, const Position *position, int side, int wing);
/* The piece that would castle, or MG_NONE. */
int castling_find_castler (const Game *game, const Position *position, int side);
bool castling_judge (const Game *game, Position *position);
bool castling_wins (const Game *game, int side, int wing);

/* drops.c */
void drops_list (Lister *lister, Set targets);
/* The empty cells on which the side to move may drop KIND, check aside. */
Set drops_find_cells (const Game *game, const Position *position, int kind);
void drops_play (const Game *game, Position *next, const Move *move);
/* Gives a captured piece to the hand that gets it, if any. */
void drops_collect (const Game *game, Position *next, Content victim);
/* The turn has passed. */
Bar drops_check (const Game *game, const Position *next, const Move *move);
uint32_t drops_restrict (const Game *game, const Position *position, MgMove *moves, uint32_t count);

/* gating.c */
void gating_expand (Lister *lister, MgMove listed);
void gating_list_leaps (Lister *lister);
/* Returns false if the side to move has nothing to place on its gates. */
bool gating_list_placements (Lister *lister);
/* The kinds that a placement puts on its two gates. The second may be MG_NONE. */
void gating_get_placed (const Game *game, const Position *position, const Move *move, int kinds[2]);
void gating_place (const Game *game, Position *next, const Move *move);
void gating_play (const Game *game, Position *next, const Move *move);

/* captures.c */
Bar captures_check (const Game *game, const Position *position, Position *next, const Move *move);
uint32_t captures_restrict (const Game *game, const Position *position, MgMove *moves,
                            uint32_t count);

/* explosions.c */
void explosions_play (const Game *game, Position *next, const Move *move);

/* walls.c */
void walls_expand (Lister *lister, MgMove listed);
void walls_play (const Game *game, Position *next, const Move *move);

/* enclosing.c */
Set enclosing_find_cells (const Game *game, const Position *position);
/* Says where a drop may go. */
const char *enclosing_get_sentence (const Game *game);
void enclosing_play (const Game *game, Position *next, const Move *move);

/* passing.c */
void passing_list (Lister *lister);
uint32_t passing_restrict (const Game *game, const Position *position, MgMove *moves,
                           uint32_t count);

/* check.c */
bool check_kings_face (const Game *game, const Position *position, int cell, int side);
/* For a game with more to say of its Kings than that they may not be attacked. */
Bar check_king_rules (const Game *game, const Position *position, const Position *next,
                      const Move *move);
/* Notes what a check brings with it. The turn has passed. */
Bar check_note (const Game *game, const Position *position, Position *next, const Move *move);
/* The cells to which a piece other than the King could go to answer a check. */
Set check_find_remedies (const Game *game, const Position *position, Set *screens);
void check_set_left (Position *position, int side, int count);
/* What CODE wins by giving check, where checks are counted. */
int check_get_gain (const Game *game, const Position *position, uint32_t code);
/* The result when the side to move has no move. */
uint8_t check_judge_stuck (const Game *game, const Position *position);

/* extinction.c. SIDE's pieces that are subject to check through `extinction_pseudo_royal`. */
Set extinction_find_royals (const Game *game, const Position *position, int side);
Set extinction_find_checked (const Game *game, const Position *position);
/* Whether the enemy could take a royal piece of SIDE on CELL. */
bool extinction_endangers (const Game *game, const Position *position, int cell, int side);
Bar extinction_check (const Game *game, const Position *position, const Position *next,
                      const Move *move);
bool extinction_judge (const Game *game, Position *position);

/* flag.c, connection.c */
bool flag_judge (const Game *game, Position *position);
bool connection_judge (const Game *game, Position *position);

/* repetition.c */
void repetition_note (const Game *game, const Position *position, Position *next, const Move *move);
bool repetition_is_shuffling (const Game *game, const Position *position);
uint8_t repetition_get_result (const Game *game, const Position *position);

/* chase.c. The enemy pieces that MOVE, which led from POSITION to NEXT, chases. */
Set chase_find (const Game *game, const Position *position, const Position *next, const Move *move);

/* counting.c */
void counting_note (const Game *game, const Position *position, Position *next, const Move *move);
bool counting_is_past_move_rule (const Game *game, const Position *position);
bool counting_lacks_material (const Game *game, const Position *position);
/* A draw, unless the game counts material. */
uint8_t counting_settle (const Game *game, const Position *position);
/* White's lead by janggi's points, doubled. */
int counting_get_lead (const Game *game, const Position *position);
