/* A stretch of moves and comments, with figurines, in which each move can be pointed at. */
#pragma once

#include <adwaita.h>

#include "game/game.h"
#include "game/notation-style.h"

G_BEGIN_DECLS

#define MG_TYPE_MOVE_TEXT (mg_move_text_get_type ())
G_DECLARE_FINAL_TYPE (MgMoveText, mg_move_text, MG, MOVE_TEXT, AdwBin)

/* Text that FLOWS wraps, and marks its moves itself. Otherwise it is one move that fills a cell. */
MgMoveText *mg_move_text_new (gboolean flows);

/* Add moves and comments between these two. */
void mg_move_text_begin (MgMoveText *self);
void mg_move_text_end (MgMoveText *self);
void mg_move_text_add_move (MgMoveText *self, MgGame *game, MgNotationStyle style, MgNode *node,
                            gboolean numbered);
void mg_move_text_add_comment (MgMoveText *self, const char *text);

void mg_move_text_set_current (MgMoveText *self, const MgNode *node);

/* Returns the move at a point, or NULL. */
MgNode *mg_move_text_pick (MgMoveText *self, double x, double y);

/* "12… Nf6", as plain text. */
char *mg_move_text_dup_title (MgGame *game, MgNotationStyle style, const MgNode *node);

/* "1–0", "0–1" or "½–½". */
const char *mg_result_get_score_text (guint result);

G_END_DECLS
