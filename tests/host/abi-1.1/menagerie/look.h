/* Extensions for games that do not look like chess: see extensions.h for how they are asked for. */
#pragma once

#include "variant.h"

/* Gives the sides, the board and the pieces the look that the game's players know. In the `text` of
 * an MgOutcome, "%1$s" stands for the winner's name, whether or not the game has this extension. */
#define MG_EXTENSION_LOOK "look/1"

#define MG_MAX_PIECE_SETS 8

/* A colour is 0xAARRGGBB, and 0 leaves it to the host. */
typedef struct
{
  MgMessage name;    /* "Sente"; empty for "White" or "Black" */
  MgMessage to_move; /* "Sente to move"; required with `name` */
  uint32_t body;     /* what art of the class `body` is painted in */
  uint32_t ink;      /* the same for `outline`, `detail` and `mark` */
  uint32_t marker;   /* beside its name, and in graphs; by default what sets its pieces apart */
} MgSideLook;

typedef struct
{
  MgLayer layers[MG_MAX_LAYERS]; /* as in MgPiece */
} MgPicture;

enum
{
  MG_SET_FACES_OPPONENT = 1 << 0, /* the pieces of the side at the top are turned half a circle */
};

typedef struct
{
  const char *id; /* kept in the settings; games that share one share the player's choice */
  MgMessage name; /* "Characters" */
  uint32_t flags; /* MG_SET_* */
  /* Optional UTF-8. Where the system's fonts lack one of these, the host prefers a later set. */
  const char *characters;
  const MgPicture *pictures; /* two for each piece: [2 * piece + side] */
} MgPieceSet;

typedef struct
{
  MgSideLook sides[2];
  uint32_t shades[3]; /* the colours of cells, by MG_SHADE_* */
  uint32_t ground;    /* what lies under the board's unpainted cells */
  uint32_t lines;     /* the colour of MG_DECORATION_LINE */
  /* The player chooses among them, and the first is the default. With none, the pieces' own
   * layers are used. At most MG_MAX_PIECE_SETS. */
  uint32_t set_count;
  const MgPieceSet *sets;
} MgLookExtension;

/* Supplies drawings that are made at run time. Its member is required. */
#define MG_EXTENSION_DRAWINGS "drawings/1"

typedef struct
{
  /* Returns the SVG text of the art called NAME, or NULL to have the host look for its file. */
  const char *(*get) (const MgVariant *self, const char *name);
} MgDrawingsExtension;

/* Shows moves as the game's players write them. Files and UCI keep `move_text`. Every member is
 * required. */
#define MG_EXTENSION_NOTATION "notation/1"

#define MG_MAX_NOTATIONS 8

typedef struct
{
  const char *id; /* kept in the settings */
  MgMessage name; /* "Japanese" */
} MgNotation;

typedef struct
{
  uint32_t count; /* from 1 to MG_MAX_NOTATIONS; the first is the default */
  const MgNotation *notations;

  /* Writes the move in the notation with that INDEX to TEXT, which holds MG_MOVE_TEXT_SIZE bytes:
   * UTF-8 without spaces, and unlike the text of the position's other moves. */
  void (*move_text) (const MgVariant *self, const MgPosition *position, uint32_t code,
                     uint32_t index, char *text);
} MgNotationExtension;

/* Teaches a game whose rules are not known until it is opened. */
#define MG_EXTENSION_GUIDE "guide/1"

/* Sentences that are translated one by one and shown as a paragraph. */
typedef struct
{
  uint32_t count;
  const MgMessage *sentences;
} MgProse;

enum
{
  MG_GUIDE_HEADING,
  MG_GUIDE_PARAGRAPH,
  MG_GUIDE_ITEM,
  MG_GUIDE_DIAGRAM,
};

typedef struct
{
  uint32_t kind;   /* MG_GUIDE_*; the host skips kinds that it does not know */
  MgProse prose;   /* the block's text, or a diagram's caption */
  const char *fen; /* of a diagram */
} MgGuideBlock;

typedef struct
{
  /* The rules page, for a package that has no rules.md. */
  uint32_t block_count;
  const MgGuideBlock *blocks;
  /* Optional. One for each piece, shown in place of its `description`. */
  const MgProse *descriptions;
} MgGuideExtension;
