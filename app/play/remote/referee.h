/* Decides what a friend's letter may change, by this side's own copy of the rules. */
#pragma once

#include "play/remote/letter.h"
#include "play/remote/terms.h"

G_BEGIN_DECLS

typedef struct
{
  const MgRules *rules;
  const MgTerms *terms;
  gboolean is_host;
  /* In milliseconds: since the last move here, and since the friend's last move arrived. */
  gint64 since_own_move;
  gint64 since_their_move;
} MgReferee;

/* Returns MINE with the moves, answer, ending and rematch of THEIRS taken in. If any of these is
 * against the rules, it returns NULL and says which. */
MgLetter *mg_referee_merge (const MgReferee *self, const MgLetter *mine, const MgLetter *theirs,
                            GError **error);

G_END_DECLS
