/* Sorts the pieces' paths by where they begin and end, so that an attack is found without a walk.
 */
#include <stdlib.h>

#include "rules/tables.h"

#define MAX_WAYS (1024 * 1024)

typedef struct
{
  PathVisitor visitor;
  Game *game;
  int side, kind, origin;
  uint32_t count, room;
} Builder;

/* Returns the way like WANTED to TARGET, adding it if need be, or NULL if there is no room. */
static Way *
find_or_add (Builder *self, int target, const Way *wanted)
{
  uint32_t *first = &self->game->sides[self->side].first_way[target][self->origin];

  for (uint32_t at = *first; at != 0; at = self->game->ways[at].next)
    {
      Way *way = &self->game->ways[at];

      if (way->screen == wanted->screen && way->needs_walk == wanted->needs_walk
          && sets_equal (way->clear, wanted->clear))
        return way;
    }
  if (self->count >= self->room)
    {
      Way *ways =
        self->room < MAX_WAYS
          ? realloc (self->game->ways, (self->room = 2 * self->room + 4096) * sizeof *ways)
          : NULL;

      if (ways == NULL)
        return NULL;
      self->game->ways = ways;
    }
  self->game->ways[self->count] = *wanted;
  self->game->ways[self->count].next = *first;
  *first = self->count;
  return &self->game->ways[self->count++];
}

static Way
describe_path (const Path *path)
{
  Way way = { .screen = MG_NONE,
              .needs_walk = (path->flags & (LINE_INITIAL | LINE_SHUNS_KIN)) != 0 };

  for (int i = 0; i < path->length; i++)
    if (path->passed[i].needs == LEG_EMPTY)
      set_add (&way.clear, path->passed[i].cell);
    else if (path->passed[i].needs == LEG_HOP && way.screen == MG_NONE)
      way.screen = path->passed[i].cell;
    else
      return (Way){ .screen = MG_NONE, .needs_walk = true };
  return way;
}

static bool
note (Builder *self, int target, Way wanted)
{
  Way *way = find_or_add (self, target, &wanted);

  if (way == NULL)
    return false;
  way->takers |= (Kinds) 1 << self->kind;
  set_add (&self->game->sides[self->side].suspects[target], self->origin);
  return true;
}

static bool
visit (PathVisitor *visitor, const Path *path)
{
  Builder *self = (Builder *) visitor;
  const bool takes = (path->modes & (MODE_CAPTURE | MODE_CAPTURE_ROYAL)) != 0;
  Way way = describe_path (path);

  if (path->is_barred)
    return true;
  if (path->victim != MG_NONE && !note (self, path->victim, way))
    return false;
  if (path->end == self->origin || path->end == path->victim)
    return true;
  if ((path->modes & MODE_EN_PASSANT) != 0)
    set_add (&self->game->sides[self->side].suspects[path->end], self->origin);
  way.needs_walk |= (path->modes & MODE_CAPTURE) == 0;
  return !takes || note (self, path->end, way);
}

bool
ways_build (Game *game, MgFault *fault)
{
  Builder builder = { { visit }, game, .count = 1 };

  for (builder.side = MG_WHITE; builder.side <= MG_BLACK; builder.side++)
    {
      SideTables *tables = &game->sides[builder.side];

      tables->first_way = calloc (CELLS, sizeof *tables->first_way);
      if (tables->first_way == NULL)
        return refuse_for_memory (fault);
      FOR_EACH_CELL (origin, game->cells)
        for (builder.kind = 0, builder.origin = origin; builder.kind < game->kind_count;
             builder.kind++)
          if (!paths_visit (game, builder.side, builder.kind, origin, &builder.visitor))
            return refuse_intricate (game, builder.kind, fault);
    }
  return true;
}
