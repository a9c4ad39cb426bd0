/* Extensions for rules that the vtable cannot say: see extensions.h for how they are asked for. */
#pragma once

#include "variant.h"

/* Judges a repetition by how it came about, as for perpetual check. Every member is required. */
#define MG_EXTENSION_REPETITION "repetition/1"

/* A line of play that ends in the position with which it began. */
typedef struct
{
  uint32_t length;                    /* in moves; at least 1 */
  const MgPosition *const *positions; /* `length` + 1 of them */
  const uint32_t *moves;              /* moves[N] leads from positions[N] to positions[N + 1] */
} MgCycle;

typedef struct
{
  /* A position that stands this often, at least twice, ends the game. */
  uint32_t occurrences;

  /* Says how the game ends by repeating CYCLE, in place of what `outcome` says. The host passes the
   * line from the first of the last `occurrences` times that the position stood. The search also
   * passes shorter ones, to learn what going on would lead to. */
  void (*judge) (const MgVariant *self, const MgCycle *cycle, MgOutcome *outcome);
} MgRepetitionExtension;

/* Offers start positions beside `start_fen`. A game saves the FEN, not the number or the name. */
#define MG_EXTENSION_STARTS "starts/1"

#define MG_MAX_NAMED_STARTS 64

typedef struct
{
  MgMessage name; /* "Rook handicap" */
  const char *fen;
} MgNamedStart;

typedef struct
{
  /* Unless this is 0, a new game draws a number below it, or takes the player's. */
  uint32_t numbered_count;
  /* Writes the start with that NUMBER to FEN, which holds MG_FEN_SIZE bytes. */
  void (*write_numbered) (const MgVariant *self, uint32_t number, char *fen);

  uint32_t named_count; /* at most MG_MAX_NAMED_STARTS */
  const MgNamedStart *named;
} MgStartsExtension;

/* Gives moves that are entered by a button and not on the board. Its member is required. */
#define MG_EXTENSION_BUTTONS "buttons/1"

typedef struct
{
  /* Returns whether the move has a button, and if so writes its LABEL: "Pass". Such a move has no
   * picks, and its parts may name no piece and no cell. */
  bool (*label) (const MgVariant *self, const MgPosition *position, uint32_t code,
                 MgMessage *label);
} MgButtonsExtension;

/* Lets moves be read as other programs write them. Its member is required. */
#define MG_EXTENSION_SPELLINGS "spellings/1"

#define MG_MAX_SPELLINGS 8

typedef struct
{
  uint32_t count;
  char texts[MG_MAX_SPELLINGS][MG_MOVE_TEXT_SIZE];
} MgSpellings;

typedef struct
{
  /* Writes the move's other names, without check marks: "e1h1" for "O-O". The host tries them
   * only for a text that it cannot read otherwise. */
  void (*spell) (const MgVariant *self, const MgPosition *position, uint32_t code,
                 MgSpellings *spellings);
} MgSpellingsExtension;
