/* The table of a reviewed game: each side's accuracy, and its faults by kind. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

G_BEGIN_DECLS

#define MG_TYPE_REVIEW_SUMMARY (mg_review_summary_get_type ())
G_DECLARE_FINAL_TYPE (MgReviewSummary, mg_review_summary, MG, REVIEW_SUMMARY, GtkGrid)

/* GAME, which may be NULL, is borrowed until the next call. */
void mg_review_summary_show (MgReviewSummary *self, MgGame *game);

G_END_DECLS
