/* Grows a game's tree in the order of its text, and finds each comment and glyph its move. What
 * fails here has met one of the limits in bounds.h. */
#pragma once

#include "game/game.h"

G_BEGIN_DECLS

typedef struct
{
  MgGame *game;
  MgNode *node;       /* the position that the next move is played from */
  gboolean is_fresh;  /* the variation has no move yet */
  GPtrArray *resumed; /* for each open variation, the node after which its parent line goes on */

  GHashTable *forks;      /* from a move to its alternatives; NULL until there are any */
  GString *comments;      /* read, but not yet given to a node */
  gboolean comments_lead; /* they come before the next move, not after the last */
  guint8 leading_nags[MG_MAX_NAGS + 1]; /* for the first move of the line */
} MgPgnTree;

/* GAME has no moves. */
MgPgnTree mg_pgn_tree_start (MgGame *game);
gboolean mg_pgn_tree_finish (MgPgnTree *self, GError **error);
void mg_pgn_tree_clear (MgPgnTree *self);

/* Of the line that is being read. */
gboolean mg_pgn_tree_has_no_move_yet (const MgPgnTree *self);

/* Takes NODE, whose parent is `node`, even on failure. */
gboolean mg_pgn_tree_add_move (MgPgnTree *self, MgNode *node, GError **error);

/* The line must have a move, to which this begins an alternative. */
gboolean mg_pgn_tree_open_variation (MgPgnTree *self, GError **error);
gboolean mg_pgn_tree_close_variation (MgPgnTree *self, GError **error);

/* A glyph that has no place is kept in the comment. */
void mg_pgn_tree_add_nag (MgPgnTree *self, guint nag);

gboolean mg_pgn_tree_add_comment (MgPgnTree *self, const char *text, const char *end,
                                  GError **error);

/* Fails unless LENGTH more bytes of comment fit. */
gboolean mg_pgn_tree_check_room (const MgPgnTree *self, gsize length, GError **error);

/* Keeps the text from START to END as a comment, just as written. */
void mg_pgn_tree_quote (MgPgnTree *self, const char *start, const char *end, gboolean in_brackets);

G_END_DECLS
