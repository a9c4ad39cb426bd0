/* Pieces, and how a position looks. */
#pragma once

#include "geometry.h"

#define MG_MAX_LAYERS 4
#define MG_MAX_SPRITES 1024
#define MG_MAX_MARKS 8

/* One drawing in a piece's picture, placed in fractions of the picture's side. */
typedef struct
{
  const char *art;    /* art/NAME.svg in the package or, failing that, in the shared art */
  float x, y;         /* of its top left corner */
  float scale;        /* 0 counts as 1 */
  uint32_t opponents; /* non-zero to paint it in the other side's colours */
} MgLayer;

enum
{
  MG_PIECE_ROYAL = 1 << 0,   /* the game turns on it, as on a King */
  MG_PIECE_DERIVED = 1 << 1, /* a compound or a state of another piece: lists put it second */
  /* It belongs to neither side, as a wall does. Its owner may be either: it is drawn with White's
   * picture and never turned, called by its `name` alone, and not listed as captured. */
  MG_PIECE_NEUTRAL = 1 << 2,
};

/* A kind of piece, known everywhere by its index in the variant's table. */
typedef struct
{
  /* In algebraic notation: upper-case letters. Kinds that differ only in state may share one. */
  char symbol[MG_NAME_SIZE];
  uint32_t flags;                /* MG_PIECE_* */
  MgMessage name;                /* "Hawk" */
  MgMessage owned_names[2];      /* by side, each whole: "white Hawk", "black Hawk" */
  MgMessage description;         /* how it moves, in a sentence */
  MgLayer layers[MG_MAX_LAYERS]; /* bottom first; a NULL `art` ends the list */
} MgPiece;

/* COUNT like pieces on a cell. */
typedef struct
{
  int16_t cell;
  int16_t piece;
  int16_t owner;
  int16_t count;
} MgSprite;

typedef struct
{
  uint32_t sprite_count;
  MgSprite sprites[MG_MAX_SPRITES]; /* those on one cell are stacked, bottom first */
  uint32_t check_count;
  int16_t checks[MG_MAX_MARKS]; /* cells to mark as in check */
  MgMessage prompt;             /* optional; how the rules narrow this move: "Drop a Falcon." */
  MgMessage side_notes[2];      /* optional; shown beside each player: "2 Falcons left" */
} MgView;
