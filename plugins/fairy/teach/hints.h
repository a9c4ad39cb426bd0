/* The members of the hints extension, and what they share. */
#pragma once

#include "rules/paths.h"
#include "rules/play.h"

void hints_reach (const MgVariant *self, const MgPosition *head, int32_t place, MgReach *reach);
void hints_explain (const MgVariant *self, const MgPosition *head, int32_t origin,
                    int32_t destination, MgMessage *why);
int32_t hints_demonstrate (const MgVariant *self, int32_t piece, MgPosition *head);
int32_t hints_piece_value (const MgVariant *self, int32_t piece);

/* What keeps a piece from following a path to its end, whatever stands there. Each is nearer to
 * success than the one before. */
typedef enum
{
  SNAG_NO_VICTIM, /* it has to capture on the way */
  SNAG_SCREEN,    /* it has to jump a piece, and there is none, or more, or it is elsewhere */
  SNAG_BLOCKED,
  SNAG_KIN,
  SNAG_HAS_MOVED,
  SNAG_REGION,
  SNAG_NONE,
} Snag;

/* For the piece on ORIGIN. BLOCKER is set to the cell that is in the way, or to MG_NONE. */
Snag path_find_snag (const Position *position, int origin, const Path *path, int *blocker);

/* Whether the piece on ORIGIN may end PATH on what stands at its end. */
bool path_suits_end (const Game *game, const Position *position, int origin, const Path *path);

/* Returns the kind that the host's PLACE holds if it is part of a hand, or else MG_NONE. */
int find_hand_kind (const Game *game, int place);

/* Whether MOVE is of the piece on the host's PLACE, which may be part of a hand. */
bool move_starts_at (const Game *game, const Position *position, const Move *move, int place);

/* Each says why there is no such move at all, legal or not. TO may be MG_NONE in the first. */
void explain_drop (const Game *game, const Position *position, int kind, int to, MgMessage *why);
void explain_step (const Game *game, const Position *position, int from, int to, MgMessage *why);
