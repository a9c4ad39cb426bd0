#include "teach/lists.h"

#include <stdio.h>

#define PALACE_SPAN 3
#define CELL_LIST_SIZE (CELLS * 8)

Types
find_types (const Game *game, Types types)
{
  Types used = 0;

  for (int kind = 0; kind < game->kind_count; kind++)
    used |= types_of (game->kinds[kind].slot);
  return types_have (types, SLOT_ANY) ? used : types & used;
}

bool
name_only_type (const Game *game, Types types, MgArgument *name)
{
  types = find_types (game, types);
  for (int slot = 0; slot < SLOT_COUNT; slot++)
    if (types == types_of (slot))
      {
        *name = name_of_slot (game, slot);
        return true;
      }
  return false;
}

static void
list_types (Page *page, Types types)
{
  const Game *game = page_get_game (page);

  types = find_types (game, types);
  for (int slot = 0; slot < SLOT_COUNT; slot++)
    if (types_have (types, slot))
      SAY (
        page,
        /* Translators: an item in a list, such as the name of a piece, and the list's last item. */
        types >> (slot + 1) != 0 ? MG_TEXT ("%1$s,") : MG_TEXT ("%1$s."),
        name_of_slot (game, slot));
}

void
say_types (Page *page, const char *lead, Types types)
{
  if (find_types (page_get_game (page), types) == 0)
    return;
  SAY (page, lead);
  list_types (page, types);
}

void
say_type_or_types (Page *page, const char *one, const char *lead, Types types)
{
  MgArgument name;

  if (name_only_type (page_get_game (page), types, &name))
    SAY (page, one, name);
  else
    say_types (page, lead, types);
}

void
say_types_by_side (Page *page, const char *lead, const Types *types)
{
  const Game *game = page_get_game (page);

  if (find_types (game, types[MG_WHITE]) == find_types (game, types[MG_BLACK]))
    {
      say_types (page, lead, types[MG_WHITE]);
      return;
    }
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    if (find_types (game, types[side]) != 0)
      {
        /* Translators: comes before a rule that holds for one player only. %1$s is a player, such
         * as White. */
        SAY (page, MG_TEXT ("For %1$s:"), name_of_side (game, side));
        say_types (page, lead, types[side]);
      }
}

static Set
make_rectangle (int first, int last)
{
  Set cells = SET_NONE;

  for (int rank = rank_of (first); rank <= rank_of (last); rank++)
    for (int file = file_of (first); file <= file_of (last); file++)
      set_add (&cells, cell_at (file, rank));
  return cells;
}

static bool
holds_all (Set set, Set part)
{
  return set_is_empty (set_minus (part, set));
}

Set
find_palace (const Game *game, int side)
{
  const Set region = set_and (game->rules.types[SLOT_KING].region[side], game->cells);
  const int first = set_first (region);

  if (game->king == MG_NONE || first == MG_NONE || file_of (first) + PALACE_SPAN > SPAN
      || rank_of (first) + PALACE_SPAN > SPAN
      || !sets_equal (region,
                      make_rectangle (first, first + cell_at (PALACE_SPAN - 1, PALACE_SPAN - 1))))
    return SET_NONE;
  return region;
}

/* Returns the far corner of a rectangle within CELLS that starts at FIRST. */
static int
grow_rectangle (Set cells, int first)
{
  int last = first;

  while (file_of (last) + 1 < SPAN && set_has (&cells, last + 1))
    last++;
  while (rank_of (last) + 1 < SPAN && holds_all (cells, make_rectangle (first, last + SPAN)))
    last += SPAN;
  return last;
}

/* "d4, e4, a7–h8". A range names the corners of a rectangle, so it is kept for the larger ones. */
static MgArgument
name_cells (Page *page, Set cells)
{
  const Game *game = page_get_game (page);
  char text[CELL_LIST_SIZE] = "";
  size_t used = 0;

  for (int first; (first = set_first (cells)) != MG_NONE && used < sizeof text;)
    {
      int last = grow_rectangle (cells, first);

      if (set_count (make_rectangle (first, last)) <= 4)
        last = first;
      used += (size_t) snprintf (text + used, sizeof text - used, "%s%s%s%s", used > 0 ? ", " : "",
                                 name_of_cell (game, first).text, last != first ? "–" : "",
                                 last != first ? name_of_cell (game, last).text : "");
      cells = set_minus (cells, make_rectangle (first, last));
    }
  return page_keep (page, text);
}

/* Whether each side's region is its own ranks from LOW to HIGH. */
static bool
is_band (const Game *game, const Set *regions, int low, int high)
{
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      Set band = SET_NONE;

      for (int rank = low; rank <= high; rank++)
        band = set_or (band, set_of_rank (relative_rank (game, side, rank)));
      if (!sets_equal (set_and (band, game->cells), regions[side]))
        return false;
    }
  return true;
}

static bool
say_band (Page *page, const Set *regions)
{
  const Game *game = page_get_game (page);
  const int ranks = game->rules.ranks, low = rank_of (set_first (regions[MG_WHITE]));
  int high = low;

  while (high < ranks && !is_band (game, regions, low, high))
    high++;
  if (high == ranks)
    return false;

  if (low == 0 && high == ranks - 1)
    /* Translators: this and the next few name a part of the board, after a colon. "First" and
     * "last" are as each player sees them. */
    SAY (page, MG_TEXT ("the whole board."));
  else if (low == 0 && 2 * (high + 1) == ranks && game->rules.appearance.river)
    SAY (page, MG_TEXT ("one’s own side of the river."));
  else if (low == high && (low == 0 || high == ranks - 1))
    SAY (page, low == 0 ? MG_TEXT ("the first rank.") : MG_TEXT ("the last rank."));
  else if (low == 0)
    SAY_COUNT (page, MG_PLURAL ("the first %1$s rank.", "the first %1$s ranks."), high + 1);
  else if (high == ranks - 1)
    SAY_COUNT (page, MG_PLURAL ("the last %1$s rank.", "the last %1$s ranks."), ranks - low);
  else if (low == high)
    SAY (page, MG_TEXT ("rank %1$s, counted from each player’s own side."),
         number_argument (low + 1));
  else
    return false;
  return true;
}

void
list_region (Page *page, const Set *regions)
{
  const Game *game = page_get_game (page);
  const Set own[] = { set_and (regions[MG_WHITE], game->cells),
                      set_and (regions[MG_BLACK], game->cells) };
  const int only = set_is_empty (own[MG_WHITE]) ? MG_BLACK : MG_WHITE;

  if (set_is_empty (own[only]))
    /* Translators: follows a colon, in place of a list of squares. */
    SAY (page, MG_TEXT ("nowhere."));
  else if (set_is_empty (own[!only]))
    /* Translators: %1$s is a list of squares, and %2$s a player, such as White. */
    SAY (page, MG_TEXT ("%1$s, for %2$s only."), name_cells (page, own[only]),
         name_of_side (game, only));
  else if (sets_equal (own[MG_WHITE], find_palace (game, MG_WHITE))
           && sets_equal (own[MG_BLACK], find_palace (game, MG_BLACK))
           && game->rules.appearance.pattern == PATTERN_POINTS)
    /* Translators: follows a colon. The palace is the marked area of xiangqi and janggi. */
    SAY (page, MG_TEXT ("the palace."));
  else if (say_band (page, own))
    return;
  else if (sets_equal (own[MG_WHITE], own[MG_BLACK]))
    SAY (page, MG_TEXT ("%1$s."), name_cells (page, own[MG_WHITE]));
  else
    /* Translators: %1$s and %3$s are lists of squares, and %2$s and %4$s the players. */
    SAY (page, MG_TEXT ("%1$s for %2$s, and %3$s for %4$s."), name_cells (page, own[MG_WHITE]),
         name_of_side (game, MG_WHITE), name_cells (page, own[MG_BLACK]),
         name_of_side (game, MG_BLACK));
}

void
say_region (Page *page, const char *lead, const Set *regions)
{
  SAY (page, lead);
  list_region (page, regions);
}

void
say_cells (Page *page, const char *lead, Set cells)
{
  if (!sets_meet (cells, page_get_game (page)->cells))
    return;
  say_region (page, lead, (const Set[]){ cells, cells });
}

void
say_of_pieces (Page *page, Types types, const char *sentence)
{
  const Game *game = page_get_game (page);

  for (int kind = 0; kind < game->kind_count; kind++)
    if (types_have (find_types (game, types), game->kinds[kind].slot))
      {
        page_start_piece (page, kind);
        SAY (page, sentence);
      }
}
