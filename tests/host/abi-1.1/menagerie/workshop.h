/* An extension of an interpreter's module, with which a host edits games without knowing their
 * format. Texts are UTF-8. A label is a message id. */
#pragma once

#include "interpreter.h"

#define MG_EXTENSION_WORKSHOP "workshop/1"

#define MG_DESIGN_SPAN 16 /* the most files or ranks */
#define MG_DESIGN_PIECES 64
#define MG_DESIGN_SETTINGS 48
#define MG_DESIGN_TEXT_SIZE 512
#define MG_DEFINITION_SIZE 131072
/* The grid of a piece's moves reaches this far from the piece. */
#define MG_GRID_REACH 3
#define MG_GRID_SPAN (2 * MG_GRID_REACH + 1)

/* In place of a piece on a square. */
#define MG_DESIGN_HOLE (-2)

enum
{
  MG_MANNER_LEAP,
  MG_MANNER_SLIDE,
  MG_MANNER_HOP, /* slides on beyond exactly one piece */
  MG_MANNER_COUNT,
};

enum
{
  MG_MODE_MOVE = 1 << 0,
  MG_MODE_CAPTURE = 1 << 1,
};

enum
{
  MG_SYMMETRY_ALL,    /* every turn and reflection */
  MG_SYMMETRY_MIRROR, /* left and right; for a square of the board, the opponent's too */
  MG_SYMMETRY_NONE,
};

typedef struct
{
  char symbol[8]; /* no other piece has it */
  char name[64];  /* the inventor's; may be empty */
  char picture[64];
  char moves[MG_DESIGN_TEXT_SIZE];
  /* MG_MODE_* by manner, rank and file, for the first player's piece in the middle. */
  uint8_t grid[MG_MANNER_COUNT][MG_GRID_SPAN][MG_GRID_SPAN];
} MgDesignPiece;

enum
{
  MG_SETTING_SWITCH,
  MG_SETTING_NUMBER,
  MG_SETTING_CHOICE, /* an index in `choices` */
  MG_SETTING_TEXT,
  MG_SETTING_PIECE,  /* an index among the pieces, or MG_NONE, which `choices[0]` names */
  MG_SETTING_PIECES, /* any number of them */
  MG_SETTING_AREA,   /* the first player's squares; the opponent's follow from them */
};

typedef struct
{
  const char *id;    /* for scripts and tests */
  uint32_t kind;     /* MG_SETTING_* */
  const char *group; /* the label of its heading, or NULL if it belongs beside the board */
  const char *label;
  const char *hint;           /* optional */
  const char *const *choices; /* labels, ending with NULL */
  int32_t least, most;
  bool is_goal; /* an area whose squares bear the emblem of a goal */
} MgSetting;

typedef struct
{
  bool applies; /* false while another setting makes it idle */
  int32_t number;
  uint64_t pieces;               /* a bit for each */
  uint16_t area[MG_DESIGN_SPAN]; /* by rank, a bit for each file */
  char text[MG_DESIGN_TEXT_SIZE];
} MgSettingValue;

/* What a definition says, whether or not it can be played yet. */
typedef struct
{
  char name[MG_DESIGN_TEXT_SIZE];
  char notation[16]; /* the name of that in which moves are typed */
  uint32_t files, ranks, piece_count;
  uint32_t first_rank; /* the number in the names of the lowest rank's squares */
  struct
  {
    int8_t piece; /* or MG_NONE or MG_DESIGN_HOLE */
    uint8_t owner;
  } squares[MG_DESIGN_SPAN][MG_DESIGN_SPAN]; /* by rank and file */
  MgDesignPiece pieces[MG_DESIGN_PIECES];
  MgSettingValue values[MG_DESIGN_SETTINGS];
} MgDesign;

/* Each names the members of MgEdit that it reads. */
enum
{
  MG_EDIT_NAME, /* text */
  /* target, a setting; number or text. A piece's number, or file and rank, toggles that member. */
  MG_EDIT_SETTING,
  MG_EDIT_PLACE,     /* target, a piece, MG_NONE or MG_DESIGN_HOLE; owner, file, rank, symmetry */
  MG_EDIT_ADD_PIECE, /* number, in `stock`, or MG_NONE for a piece without moves */
  /* The target of the rest is a piece. */
  MG_EDIT_REMOVE_PIECE,
  MG_EDIT_PIECE_NAME,    /* text */
  MG_EDIT_PIECE_SYMBOL,  /* text */
  MG_EDIT_PIECE_PICTURE, /* text: one of `pictures`, or the name of a drawing in the package */
  MG_EDIT_PIECE_MOVES,   /* text */
  MG_EDIT_PIECE_GRID,    /* file and rank, from the piece; manner, modes, symmetry. It toggles. */
};

typedef struct
{
  uint32_t action; /* MG_EDIT_* */
  int32_t target, number, file, rank;
  uint32_t owner, manner, modes, symmetry;
  const char *text;
} MgEdit;

typedef struct
{
  const char *label;
  const char *suffix; /* of a file's name, with its dot */
} MgFormat;

/* A definition to begin with. */
typedef struct
{
  const char *label;
  const char *text;
} MgStarter;

/* Every member is required. The functions that return false set FAULT. Any thread may call them at
 * any time, but for `open`. A RESULT holds MG_DEFINITION_SIZE bytes. */
typedef struct
{
  uint32_t starter_count, setting_count, format_count;
  const MgStarter *starters; /* the first is an empty board */
  const MgSetting *settings;
  const MgFormat *formats;     /* those of other programs */
  const char *const *stock;    /* labels of ready-made pieces, ending with NULL */
  const char *const *pictures; /* names of shared drawings, ending with NULL */

  /* These two compile nothing, and are quick whatever the TEXT. DESIGN starts out zeroed. An edit
   * that succeeds may still give FAULT a reason, to warn of what else it changes. */
  bool (*describe) (const char *text, MgDesign *design, MgFault *fault);
  bool (*edit) (const char *text, const MgEdit *edit, char *result, MgFault *fault);

  /* Writes the game, called ID, in one of `formats`, if that can say it. */
  bool (*write) (const char *text, const char *id, uint32_t format, char *result, MgFault *fault);

  /* As MgPlugin's `open_variant`, with which it never overlaps. Where only the start position or a
   * piece's moves are at fault, it sets FAULT and still returns a variant, which lacks them. */
  const MgVariant *(*open) (const char *text, const char *folder, MgFault *fault);
  void (*close) (const MgVariant *variant);

  /* Returns the index among VARIANT's pieces of the design's piece with SYMBOL, or MG_NONE. */
  int32_t (*find_piece) (const MgVariant *variant, const char *symbol);
} MgWorkshopExtension;
