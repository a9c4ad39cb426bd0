/* The shape of a board. Lengths are in cells (a square is 1 by 1), x runs right and y runs down,
 * and White sits at the bottom. The host flips a board by turning it half a circle. */
#pragma once

#include "message.h"

#define MG_WHITE 0
#define MG_BLACK 1
/* No cell, piece or side. */
#define MG_NONE (-1)

#define MG_MAX_CELLS 1024
#define MG_MAX_CORNERS 8
#define MG_NAME_SIZE 12

typedef struct
{
  float x, y;
} MgPoint;

enum
{
  MG_ROLE_BOARD,
  MG_ROLE_GATE, /* a piece waits here to enter the board */
  MG_ROLE_HAND, /* holds one side's spare pieces of one kind */
};

enum
{
  MG_SHADE_LIGHT,
  MG_SHADE_DARK,
  MG_SHADE_MIDDLE,
  MG_SHADE_NONE, /* not painted: an intersection, or a place in a hand */
};

/* A place for pieces, known everywhere by its index in the geometry. A hole is an absent cell. */
typedef struct
{
  char name[MG_NAME_SIZE]; /* unique; a board cell's is the one that moves use, in lower case */
  MgMessage label;         /* optional; what a screen reader says in place of `name` */
  uint32_t role;           /* MG_ROLE_* */
  uint32_t shade;          /* MG_SHADE_* */
  int32_t owner;           /* the side of a gate or hand; otherwise MG_NONE */
  MgPoint centre;
  float piece_size; /* the side of the square in which a piece is drawn */
  uint32_t corner_count;
  MgPoint corners[MG_MAX_CORNERS]; /* a convex polygon, clockwise */
} MgCell;

enum
{
  MG_DECORATION_LABEL, /* `text`, upright, centred on `from` and `size` high: a coordinate */
  MG_DECORATION_LINE,  /* a thin line from `from` to `to`, `size` wide: a grid */
  MG_DECORATION_BAR,   /* the same in the theme's emphasis colour: a border between zones */
  MG_DECORATION_GOAL,  /* an emblem centred on `from` and `size` across: a cell to reach */
};

/* Painted over the cells and under the pieces. The host skips kinds that it does not know. */
typedef struct
{
  uint32_t kind; /* MG_DECORATION_* */
  MgPoint from, to;
  float size;
  char text[MG_NAME_SIZE];
} MgDecoration;

/* The host shows the smallest rectangle around all cells and decorations. */
typedef struct
{
  uint32_t cell_count;
  const MgCell *cells;
  uint32_t decoration_count;
  const MgDecoration *decorations;
} MgGeometry;
