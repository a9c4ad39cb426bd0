/* What an invitation says. Nothing here connects, or loads a game. */
#pragma once

#include "game/game.h"
#include "play/remote/seal.h"

G_BEGIN_DECLS

typedef struct
{
  char *variant;      /* the id that the host has it under */
  char *variant_name; /* in English */
  gint64 rules_revision;
  char *definition; /* of a game in text; otherwise NULL */
  char *fen;        /* NULL for the usual start */
  gint64 host_side; /* in the first game; round.h has the others */
  gint64 initial;   /* in milliseconds; 0 without clocks */
  gint64 increment;
  char *host_name; /* may be NULL */
  /* With neither of these, the moves go by hand. */
  char *address; /* HOST:PORT, where the host listens */
  char *relay;   /* a URI */

  MgKey secret;
  MgKey host_key;
} MgTerms;

/* Returns the terms of GAME, which has not begun, without keys or a carrier. */
MgTerms *mg_terms_new (MgGame *game, int host_side, const char *host_name, GError **error);
void mg_terms_free (MgTerms *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgTerms, mg_terms_free)

/* To and from the content of an invitation's link. */
GBytes *mg_terms_write (const MgTerms *self);
MgTerms *mg_terms_read (GBytes *invitation, GError **error);

static inline gboolean
mg_terms_go_by_hand (const MgTerms *self)
{
  return self->address == NULL && self->relay == NULL;
}

G_END_DECLS
