/* Sentences that end in a list. The LEAD ends in a colon, so that no word in the list has to be
 * inflected. All that a family of rules needs for its sentences comes with this header. */
#pragma once

#include "teach/names.h"
#include "teach/page.h"

/* Each says nothing if its list is empty. Arrays are by side. */
void say_types (Page *page, const char *lead, Types types);
/* As say_types (), but for a single type says ONE, which takes its name. */
void say_type_or_types (Page *page, const char *one, const char *lead, Types types);
void say_types_by_side (Page *page, const char *lead, const Types *types);
void say_region (Page *page, const char *lead, const Set *regions);
void say_cells (Page *page, const char *lead, Set cells);

/* The same without a lead, after a sentence of the caller's. */
void list_region (Page *page, const Set *regions);

/* Returns the slots in use among TYPES, where SLOT_ANY stands for all. */
Types find_types (const Game *game, Types types);

/* Returns the name of the one slot in use among TYPES. Returns false if there are more or none. */
bool name_only_type (const Game *game, Types types, MgArgument *name);

/* Returns SIDE's palace: the three by three cells that its King may not leave, or none. */
Set find_palace (const Game *game, int side);

/* Whether the REGIONS leave out some of the board for either side. */
KIT_INLINE bool
regions_restrict (const Game *game, const Set *regions)
{
  return !set_is_empty (set_minus (game->cells, set_and (regions[MG_WHITE], regions[MG_BLACK])));
}

/* Chooses a sentence by a result, VALUE_*. */
KIT_INLINE const char *
by_value (int value, const char *win, const char *loss, const char *draw)
{
  return value == VALUE_WIN ? win : value == VALUE_LOSS ? loss : draw;
}

/* Adds SENTENCE to the description of each kind whose slot is among TYPES. */
void say_of_pieces (Page *page, Types types, const char *sentence);
