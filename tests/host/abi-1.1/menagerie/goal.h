/* An extension for the coach: see extensions.h for how it is asked for. */
#pragma once

#include "variant.h"

/* Words a game's own ways of winning. Without it the coach says "checkmate" or "win". Its member is
 * required. */
#define MG_EXTENSION_GOAL "goal/1"

/* Message ids, all required. The host puts the winner's name for "%1$s" and, in those that have a
 * plural, the number of the winner's moves for "%2$s". */
typedef struct
{
  /* Of a mistake: "This lets %1$s carry the Flag home in %2$s move." */
  const char *allowed, *allowed_plural;
  /* Of a hint: "%1$s can carry the Flag home in %2$s move." */
  const char *possible, *possible_plural;
  /* Of a win that is one move away: "%1$s threatens to carry the Flag home." */
  const char *threatened;
} MgGoalWords;

typedef struct
{
  /* Returns the words for a line of play from START to END, a position that is won; or NULL to
   * leave them to the host. */
  const MgGoalWords *(*word) (const MgVariant *self, const MgPosition *start,
                              const MgPosition *end);
} MgGoalExtension;
