/* A description, compiled for play. Nothing changes it once it is built, but for tuning. */
#pragma once

#include "definition/gait.h"
#include "rules/family.h"
#include "rules/move.h"

/* A kind of piece, which is also its index among the variant's pieces. A promoted piece is a kind
 * of its own wherever the rules or FEN remember that it was promoted. */
typedef struct
{
  int slot;
  int base;        /* the kind that it was promoted from as in shogi, or MG_NONE */
  bool was_pawn;   /* "Q~" */
  int turns_into;  /* the kind that it promotes to as in shogi, or MG_NONE */
  int in_hand[2];  /* by its owner: the kind that it becomes when it is captured */
  int hand_rank;   /* its place among the kinds that can be in hand, or MG_NONE */
  bool is_pawn[2]; /* by side: it promotes by choice */
  bool has_first_move;
  bool only_advances;
  Gait gait;
} Kind;

/* One step in the walk that finds a piece's moves. The nodes for a cell are a tree in preorder:
 * where the cell's content is not among `passes`, the walk skips the nodes that lie beyond it. */
typedef struct
{
  uint8_t cell;
  uint8_t stops;  /* a bit for each class of content (see class_of ()) that a move may end on */
  uint8_t passes; /* the same for going on */
  uint8_t flags;  /* NODE_* */
  uint8_t victim; /* with NODE_TAKES */
  uint8_t guards; /* 1 if it could capture here */
  uint16_t skip;  /* how many nodes lie beyond it */
} Node;

enum
{
  NODE_TAKES = 1 << 0,
  NODE_TRAIL = 1 << 1,
  NODE_FIRST = 1 << 2, /* only for an unmoved piece */
  NODE_ROYAL_ONLY = 1 << 3,
  NODE_SHUNS_KIN = 1 << 4,
  NODE_EN_PASSANT = 1 << 5,
  NODE_RETURNS = 1 << 6, /* to a cell that the move itself has emptied */
  NODE_REPEATS = 1 << 7, /* another node may give the same move */
};

typedef struct
{
  uint32_t first; /* in the game's `nodes` */
  uint16_t count;
  bool may_turn; /* one of its moves may be a promotion, a win or barred */
  bool is_plain; /* none is, and none of its nodes has flags */
} Walk;

/* How pieces capture from one cell on another. The ways between two cells are chained. */
typedef struct
{
  Set clear;       /* these cells must be empty */
  Kinds takers;    /* that capture this way */
  int16_t screen;  /* this cell must not be, or MG_NONE */
  bool needs_walk; /* there is more to it, which only the piece's walk knows */
  uint32_t next;   /* 0 at the end */
} Way;

/* The tables for one side. */
typedef struct
{
  Walk walks[MAX_KINDS][CELLS];
  Set suspects[CELLS];          /* the cells from which some kind could capture on this one */
  uint32_t (*first_way)[CELLS]; /* by destination and origin, in the game's `ways` */
  Set dead_ends[MAX_KINDS];     /* where it may not go because it could never move on */
  Set drop_cells[MAX_KINDS];    /* where it may ever be dropped */
  Set *returns[MAX_KINDS];      /* by cell, for a kind that resets the clock: its moves back */
  Set turning_cells[MAX_KINDS]; /* a move from or to one of these may change the piece or win */
  Kinds promotions;             /* what a Pawn may choose */
  Kinds castling_partners;
  Kinds flag_bearers;
  int castling_rank;
} SideTables;

typedef struct Board Board;
typedef struct Evaluation Evaluation;
typedef struct Teaching Teaching;
typedef struct Starts Starts;

struct Game
{
  MgVariant variant;
  Description rules;

  Set cells; /* without the holes */
  Set holes;
  int kind_count;
  Kind kinds[MAX_KINDS];
  int plain_kinds[SLOT_COUNT]; /* by slot; MG_NONE where there is none */
  int king;                    /* the kind in SLOT_KING, or MG_NONE */
  int wall_piece;              /* the index after the kinds, in a game that shows walls */
  int hand_kind_count;
  int16_t hand_kinds[MAX_KINDS]; /* in the order of FEN */
  char start_fen[MG_FEN_SIZE];   /* as we write it */
  Content start_board[CELLS];
  int start_kings[2], start_checks[2];
  int16_t start_partners[2][2];
  Set start_unmoved;

  SideTables sides[2];
  Node *nodes;
  Way *ways;
  uint64_t (*keys)[CELLS]; /* by content and cell */

  /* Which families a move has to ask. */
  bool has_restrictions; /* some moves forbid others */
  bool has_additions;    /* a move may bring a wall or a gated piece */
  bool has_aftermath;    /* a move may do more than move and capture */
  bool has_goals;        /* the game may end at once */
  bool has_king_rules;   /* there is more to say of the Kings than that they may not be attacked */
  bool has_hands;
  bool draws_bare_kings, draws_minor_piece;
  Kinds blast_immune, petrifying, connecting;
  Kinds vital; /* of `extinction_piece_types` */
  int vital_group_count;
  Kinds vital_groups[SLOT_ANY + 1]; /* the same, as they are counted */

  MgRepetitionExtension repetition;
  Board *board;
  Evaluation *evaluation;
  Starts *starts;
  Teaching *teaching;
};

/* Compiles DESCRIPTION, or returns NULL with the key and the reason in FAULT. */
Game *game_new (const Description *description, MgFault *fault);
void game_free (Game *self);

KIT_INLINE const Game *
game_of (const MgVariant *variant)
{
  return (const Game *) variant;
}

/* Returns the kinds whose slot is among TYPES, or all of them if SLOT_ANY is. */
Kinds game_get_kinds (const Game *self, Types types);

/* Counts ranks from SIDE's own edge. It is its own inverse. */
KIT_INLINE int
relative_rank (const Game *self, int side, int rank)
{
  return side == MG_WHITE ? rank : self->rules.ranks - 1 - rank;
}

/* Returns the cell that STEP leads to, which may be a hole, or MG_NONE beyond the edge. */
KIT_INLINE int
game_step (const Game *self, int cell, KitStep step)
{
  const int file = file_of (cell) + step.x, rank = rank_of (cell) + step.y;

  if (file < 0 || rank < 0 || file >= self->rules.files || rank >= self->rules.ranks)
    return MG_NONE;
  return cell_at (file, rank);
}

/* Writes a cell's name to NAME, which holds MG_NAME_SIZE bytes. */
void game_write_cell (const Game *self, int cell, char *name);
