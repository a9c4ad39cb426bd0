/* The vtable of a game. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "move.h"

#define MG_MAX_POSITION_SIZE 2048
#define MG_MAX_PIECES 256
#define MG_FEN_SIZE 2048
#define MG_MAX_EVALUATION 20000

enum
{
  MG_POSITION_IN_CHECK = 1 << 0,
  /* No earlier position of the game can come again. A reset of the clock is not enough. */
  MG_POSITION_IRREVERSIBLE = 1 << 1,
  /* Must be set when `outcome` could end the game for a reason other than repetition or the lack
   * of a legal move. The search asks for the outcome only then. */
  MG_POSITION_MAY_BE_OVER = 1 << 2,
  /* Optional. The side that has just moved threatens to reach the game's own goal, so the search
   * looks deeper, as it does in check. */
  MG_POSITION_GOAL_THREAT = 1 << 3,
};

/* The public start of a position. The plugin's own fields follow it, `position_size` bytes in all,
 * with no pointers. The host allocates positions, aligned to 16 bytes, and copies them freely. */
typedef struct
{
  uint64_t hash; /* equal for positions that count as the same in a repetition */
  uint32_t move_number;
  uint16_t clock; /* half-moves toward the move rule */
  uint8_t side;   /* to move; a turn of several moves keeps it */
  uint8_t flags;  /* MG_POSITION_* */
} MgPosition;

enum
{
  MG_RESULT_NONE,
  MG_RESULT_WHITE_WINS,
  MG_RESULT_BLACK_WINS,
  MG_RESULT_DRAW,
};

typedef struct
{
  uint32_t result;    /* MG_RESULT_* */
  const char *reason; /* for scripts, never translated: "checkmate" */
  const char *text;   /* a message id that says who won and how: "White wins by checkmate." */
} MgOutcome;

typedef struct MgVariant MgVariant;

/* Every member is required. SELF is the variant, which may be the start of a larger structure. */
struct MgVariant
{
  uint32_t size;          /* sizeof (MgVariant) */
  uint32_t position_size; /* at most MG_MAX_POSITION_SIZE; a small one is faster */
  uint32_t max_moves;     /* the most that `generate` writes; at most MG_MAX_MOVES */
  uint32_t piece_count;   /* at most MG_MAX_PIECES */
  const MgPiece *pieces;
  const MgGeometry *geometry;
  const char *start_fen;

  /* Reads FEN, which may be any bytes. Returns false, with the cause in ERROR, if no game could be
   * played from it or if a game from it could exceed `max_moves`. */
  bool (*parse_fen) (const MgVariant *self, const char *fen, MgPosition *position,
                     MgMessage *error);

  /* Writes one line of ASCII to FEN, which holds MG_FEN_SIZE bytes. */
  void (*print_fen) (const MgVariant *self, const MgPosition *position, char *fen);

  /* Writes the moves of the KINDS asked for (MG_GENERATE_*) and returns their number. They may
   * include illegal ones, which `play` refuses. A position that is won has none; one drawn by
   * material, repetition or a move rule keeps its moves. */
  uint32_t (*generate) (const MgVariant *self, const MgPosition *position, uint32_t kinds,
                        MgMove *moves);

  /* Writes the position after the generated move CODE to NEXT, which is not POSITION. Returns
   * false, leaving NEXT meaningless, if the move is illegal. */
  bool (*play) (const MgVariant *self, const MgPosition *position, uint32_t code, MgPosition *next);

  /* Estimates the position for the side to move, in hundredths of a pawn and within
   * MG_MAX_EVALUATION of zero. */
  int32_t (*evaluate) (const MgVariant *self, const MgPosition *position);

  /* Decides whether the game is over, given that the position stands for the OCCURRENCES-th time
   * and whether it has a legal move. Without one, there must be a result. */
  void (*outcome) (const MgVariant *self, const MgPosition *position, uint32_t occurrences,
                   bool has_moves, MgOutcome *outcome);

  /* Fills every member of PARTS. CODE may be an illegal move that was generated. Reading a game
   * calls this for every move of every position, so it should be quick. */
  void (*move_parts) (const MgVariant *self, const MgPosition *position, uint32_t code,
                      MgMoveParts *parts);

  /* Writes the move in NOTATION (MG_NOTATION_*) to TEXT, which holds MG_MOVE_TEXT_SIZE bytes: ASCII
   * without spaces. In algebraic notation the host takes each run of capitals that is a piece's
   * symbol to stand for that piece, when it shows local letters or figurines. */
  void (*move_text) (const MgVariant *self, const MgPosition *position, uint32_t code,
                     uint32_t notation, char *text);

  /* Says how a player enters the move. */
  void (*move_picks) (const MgVariant *self, const MgPosition *position, uint32_t code,
                      MgPicks *picks);

  /* Says what the move does. */
  void (*move_effects) (const MgVariant *self, const MgPosition *position, uint32_t code,
                        MgEffects *effects);

  /* Says what to show. */
  void (*view) (const MgVariant *self, const MgPosition *position, MgView *view);

  /* Returns the extension called NAME (see extensions.h), or NULL if the variant lacks it. */
  const void *(*get_extension) (const MgVariant *self, const char *name);
};
