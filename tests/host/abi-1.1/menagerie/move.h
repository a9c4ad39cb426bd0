/* A move: for the search, in notation, as input and as animation. */
#pragma once

#include "view.h"

#define MG_MAX_MOVES 4096
#define MG_MOVE_KEYS 4096
#define MG_MOVE_TEXT_SIZE 48
#define MG_MAX_PICKS 8
#define MG_MAX_EFFECTS 48

typedef struct
{
  uint32_t code; /* the plugin's own; not 0, and unique among a position's moves */
  /* Below MG_MOVE_KEYS. The search learns by key which of a side's moves tend to be good, so like
   * moves should share one: piece and destination, say. */
  uint16_t key;
  /* 0 for a quiet move. Above 0 for a forcing one, and then about the most that it wins, in
   * hundredths of a pawn, less a few for a costlier mover: the search tries the highest first. */
  int16_t gain;
} MgMove;

enum
{
  MG_GENERATE_FORCING = 1 << 0, /* captures, promotions and wins: every line of them must end */
  MG_GENERATE_QUIET = 1 << 1,
  MG_GENERATE_ALL = MG_GENERATE_FORCING | MG_GENERATE_QUIET,
};

enum
{
  MG_NOTATION_COORDINATES, /* "e7e8q" */
  MG_NOTATION_ALGEBRAIC,   /* "e8=Q+" */
};

enum
{
  MG_MOVE_CAPTURES = 1 << 0,
  MG_MOVE_DROP = 1 << 1,        /* written "F@d3"; the origin is a hand */
  MG_MOVE_NO_SYMBOL = 1 << 2,   /* written without the piece's symbol, as a Pawn's move is */
  MG_MOVE_IRREGULAR = 1 << 3,   /* its algebraic text is not made of these parts: "O-O" */
  MG_MOVE_CHOSEN_KIND = 1 << 4, /* the player chooses `new_piece`, so a spelling must give it */
};

/* From the parts the host reads any unambiguous spelling of a move. */
typedef struct
{
  int16_t piece;
  int16_t origin;
  int16_t destination;
  int16_t new_piece; /* what follows "=", or MG_NONE */
  uint32_t flags;    /* MG_MOVE_* */
  char extra[8];     /* the game's own ending: "/M", ":s" */
} MgMoveParts;

/* One step in entering a move: a cell, or a choice from a list with pictures.
 *
 * The shell narrows the legal moves pick by pick. It makes a pick itself when all the remaining
 * moves agree on it and it is a choice or a cell of a hand. So no move's picks may begin with all
 * the picks of another, and where moves have agreed so far, their next picks are all cells or all
 * choices. */
typedef struct
{
  int16_t cell;   /* MG_NONE for a choice */
  int16_t choice; /* tells the choices of one list apart; they are shown in rising order */
  /* The mover's piece that pictures a choice, or that is shown on the cell until the move is
   * complete; or MG_NONE. */
  int16_t piece;
  MgMessage label;  /* of a choice; when empty, the name of `piece` */
  MgMessage prompt; /* optional; shown while this pick is awaited */
} MgPick;

typedef struct
{
  uint32_t count;
  MgPick picks[MG_MAX_PICKS];
} MgPicks;

enum
{
  MG_EFFECT_MOVE,    /* the piece travels from `cell` to `target` */
  MG_EFFECT_CAPTURE, /* it leaves `cell` and the game, and is listed as captured */
  MG_EFFECT_CHANGE,  /* it becomes the kind `target` on `cell` */
  MG_EFFECT_APPEAR,  /* it comes from nowhere to `cell` */
  MG_EFFECT_VANISH,  /* it leaves `cell` without being captured */
};

/* What a move does to one piece. Applied in order, a move's effects turn one view into the next. */
typedef struct
{
  uint16_t kind;  /* MG_EFFECT_* */
  uint16_t stage; /* from 0 and never falling; the effects of a stage are animated together */
  int16_t piece;
  int16_t owner;
  int16_t cell;
  int16_t target;
} MgEffect;

typedef struct
{
  uint32_t count;
  MgEffect effects[MG_MAX_EFFECTS];
} MgEffects;
