/* What a network sees of a position: see extensions.h for how an extension is asked for. */
#pragma once

#include "variant.h"

/* Without it a network sees the sprites of `view`, which is several times slower. A change to what
 * the features mean makes the game's networks useless. Every member is required. */
#define MG_EXTENSION_FEATURES "features/1"

#define MG_MAX_FEATURES 2048
#define MG_MAX_PLANES 256

/* One fact about a position. Several may share a cell, and one may hold several times. */
typedef struct
{
  int16_t cell; /* or MG_NONE for a fact that has no place, such as a check to spare */
  /* On the board or a gate: what is there, such as a kind of piece, one of its powers or a thing
   * that it carries. In a hand: 0 for the first piece, 1 for the second and so on. */
  uint8_t plane;
  uint8_t owner;
} MgFeature;

typedef struct
{
  uint32_t count;
  MgFeature features[MG_MAX_FEATURES];
} MgFeatures;

typedef struct
{
  uint32_t plane_count; /* from 1 to MG_MAX_PLANES */

  /* Appends to LOST the features that only BEFORE has, and to GAINED those that only AFTER has.
   * BEFORE may be NULL, which has none. Only the counts are zeroed before the call. The search
   * calls this for most of its moves. */
  void (*compare) (const MgVariant *self, const MgPosition *before, const MgPosition *after,
                   MgFeatures *lost, MgFeatures *gained);
} MgFeaturesExtension;
