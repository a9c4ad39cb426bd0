/* Optional abilities, asked for by name through `get_extension`. An extension never changes; its
 * successor gets a new number. */
#pragma once

#include "variant.h"

/* Speeds up the search. Any member may be NULL, which forbids what would rely on it. */
#define MG_EXTENSION_SEARCH "search/1"

typedef struct
{
  /* Returns the number of legal moves, faster than playing each. */
  uint32_t (*count_legal) (const MgVariant *self, const MgPosition *position);

  /* Returns whether `generate` would give CODE, which it gave for some other position, and if so
   * fills MOVE. It may also return false for rare kinds of move. */
  bool (*recognise) (const MgVariant *self, const MgPosition *position, uint32_t code,
                     MgMove *move);

  /* Writes to NEXT the position with the turn passed, for null-move pruning. Returns false where
   * having to move may be a burden. Never called in check. */
  bool (*pass) (const MgVariant *self, const MgPosition *position, MgPosition *next);

  /* Returns whether the generated move CODE, with the exchange of captures that follows on its
   * destination, wins at least THRESHOLD. */
  bool (*exchange_at_least) (const MgVariant *self, const MgPosition *position, uint32_t code,
                             int32_t threshold);
} MgSearchExtension;

/* Speeds up the reading of games. Its member is required. */
#define MG_EXTENSION_READING "reading/1"

typedef struct
{
  /* As `generate` with MG_GENERATE_ALL, but writes only the moves whose parts have the cell
   * DESTINATION. */
  uint32_t (*generate_to) (const MgVariant *self, const MgPosition *position, int32_t destination,
                           MgMove *moves);
} MgReadingExtension;

/* Decides a game in which a flag has fallen. Its member is required. */
#define MG_EXTENSION_CLOCK "clock/1"

typedef struct
{
  /* Returns false if SIDE could not win by any series of legal moves. The game is then drawn when
   * its opponent runs out of time. Where in doubt, return true. */
  bool (*can_win) (const MgVariant *self, const MgPosition *position, int32_t side);
} MgClockExtension;

/* Lets `menagerie-cli tune` fit an evaluation that is a weighted sum of terms. */
#define MG_EXTENSION_TUNING "tuning/1"

/* A run of weights with one meaning: "mobility", one for each kind of piece. */
typedef struct
{
  const char *name;
  uint32_t count;
} MgTermGroup;

typedef struct
{
  uint32_t term_count; /* the sum of the groups' counts */
  uint32_t group_count;
  const MgTermGroup *groups;

  /* Copies out the `term_count` weights in use. */
  void (*get_weights) (const MgVariant *self, int32_t *weights);

  /* Replaces them. No other call may be running, and earlier positions are void afterwards. */
  void (*set_weights) (const MgVariant *self, const int32_t *weights);

  /* Adds to the zeroed AMOUNTS how much of each term the position has, so that the sum of amount
   * times weight is, but for rounding, the evaluation from White's side. */
  void (*trace) (const MgVariant *self, const MgPosition *position, float *amounts);
} MgTuningExtension;

/* Teaches the game on the board. Any member may be NULL. */
#define MG_EXTENSION_HINTS "hints/1"

#define MG_MAX_ROUTES 256
#define MG_MAX_WAYPOINTS 6

enum
{
  MG_ROUTE_MOVE,    /* it can go to `end`, which is empty */
  MG_ROUTE_CAPTURE, /* it can capture on `end`, or on the way there */
  MG_ROUTE_GUARD,   /* it could capture on `end` if an enemy stood there, and no more */
  MG_ROUTE_BLOCKED, /* it would reach `end` but for what is on `blocker` */
};

typedef struct
{
  uint16_t kind; /* MG_ROUTE_* */
  int16_t end;
  int16_t blocker; /* MG_NONE unless blocked by a piece */
  /* The cells passed on a bent path, in order; none for a straight line or a leap. */
  uint16_t waypoint_count;
  int16_t waypoints[MG_MAX_WAYPOINTS];
} MgRoute;

typedef struct
{
  uint32_t count;
  MgRoute routes[MG_MAX_ROUTES]; /* several may share an end */
} MgReach;

typedef struct
{
  /* Says where the top piece on CELL could go now if it were its side's turn, check aside. CELL
   * may be either side's, a hand or a gate. */
  void (*reach) (const MgVariant *self, const MgPosition *position, int32_t cell, MgReach *reach);

  /* Says why no legal move takes the mover's piece from ORIGIN to DESTINATION. When DESTINATION is
   * MG_NONE, says why that piece has no move at all. WHY may be left empty. */
  void (*explain) (const MgVariant *self, const MgPosition *position, int32_t origin,
                   int32_t destination, MgMessage *why);

  /* Sets up a position that shows how a white PIECE moves, and returns its cell, or MG_NONE. The
   * position need not be legal: it is only given to `view` and `reach`. */
  int32_t (*demonstrate) (const MgVariant *self, int32_t piece, MgPosition *position);

  /* Returns what CAPTOR is after taking VICTIM, or MG_NONE if it cannot. Only for games in which a
   * capture changes the captor. */
  int32_t (*combine) (const MgVariant *self, int32_t captor, int32_t victim);

  /* Returns what the evaluation holds PIECE to be worth, in its own units; 0 for no value. */
  int32_t (*piece_value) (const MgVariant *self, int32_t piece);
} MgHintsExtension;

/* Lets the position editor build positions. Every member is required. */
#define MG_EXTENSION_SETUP "setup/1"

#define MG_MAX_RIGHTS 32

/* A position in the making, which need not be legal. */
typedef struct
{
  uint32_t sprite_count;
  MgSprite sprites[MG_MAX_SPRITES]; /* at most one on a cell, and within its `capacity` */
  uint32_t side;
  uint32_t rights;    /* bit N stands for the Nth of the extension's `rights` */
  int32_t en_passant; /* the cell that a double step has just passed, or MG_NONE */
  uint32_t clock;
  uint32_t move_number;
} MgSetup;

typedef struct
{
  uint32_t right_count;    /* at most MG_MAX_RIGHTS */
  const MgMessage *rights; /* "White may castle short" */

  /* Returns how many of OWNER's PIECE the editor may put on CELL; 0 if none. */
  uint32_t (*capacity) (const MgVariant *self, int32_t cell, int32_t piece, int32_t owner);

  /* Describes POSITION. */
  void (*read) (const MgVariant *self, const MgPosition *position, MgSetup *setup);

  /* Writes SETUP to FEN, which holds MG_FEN_SIZE bytes. `parse_fen` then judges it. */
  void (*write_fen) (const MgVariant *self, const MgSetup *setup, char *fen);
} MgSetupExtension;
