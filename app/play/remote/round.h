/* What the terms mean for each game between two friends. Round 0 is the first, and each rematch
 * adds one. Both copies work it out alike, so no letter says it. */
#pragma once

#include "play/remote/terms.h"

G_BEGIN_DECLS

/* The side that the host, or else the guest, plays. */
int mg_round_get_side (const MgTerms *terms, const MgRules *rules, gint64 round, gboolean is_host);

/* Returns a FEN, or NULL for the usual start. */
char *mg_round_dup_start (const MgTerms *terms, const MgRules *rules, gint64 round);

G_END_DECLS
