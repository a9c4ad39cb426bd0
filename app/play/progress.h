/* What the player has achieved in each game: results against the computer, and puzzles. Games are
 * named by their ids, so nothing here loads a module.
 *
 * Signals:
 *   changed (const char *id)
 *   problem (const char *message)   it could not be saved, or a damaged file was set aside */
#pragma once

#include "engine/trials/tally.h"
#include "play/session.h"

G_BEGIN_DECLS

#define MG_FIRST_RATING 1000

#define MG_TYPE_PROGRESS (mg_progress_get_type ())
G_DECLARE_FINAL_TYPE (MgProgress, mg_progress, MG, PROGRESS, GObject)

/* The one in the user's data folder. The caller gets no reference. */
MgProgress *mg_progress_get_default (void);
MgProgress *mg_progress_new (const char *path);

/* Games against the computer */

/* LEVEL is from 1 to MG_ENGINE_LEVELS, or 0 for all of them together. */
MgResults mg_progress_get_results (MgProgress *self, const char *id, int level);
/* SIGN is 1 for a win, 0 for a draw and -1 for a loss. */
void mg_progress_add_result (MgProgress *self, const char *id, int level, int sign);

/* The highest level that the player has beaten, or 0. */
int mg_progress_get_best_level (MgProgress *self, const char *id);
/* The level to play next, or 0 before the first result. A win raises it above the level that was
 * beaten, and three losses in a row lower it. */
int mg_progress_get_suggested_level (MgProgress *self, const char *id);

/* Counts SESSION's game when it first ends, if a person has played the computer from a usual start.
 * Call it before the session begins; the result is in by the time of the session's "changed". */
void mg_progress_follow (MgProgress *self, MgSession *session);

/* Puzzles. PUZZLE is any text that tells one of a game's puzzles from the others. */

typedef enum
{
  MG_PUZZLE_UNTRIED,
  MG_PUZZLE_FAILED,
  MG_PUZZLE_SOLVED,
} MgPuzzleMark;

MgPuzzleMark mg_progress_get_puzzle (MgProgress *self, const char *id, const char *puzzle);
guint mg_progress_count_solved (MgProgress *self, const char *id);
/* The solver's, on the scale of the puzzles' grades; MG_FIRST_RATING before the first. */
int mg_progress_get_rating (MgProgress *self, const char *id);
/* Only the first try at a puzzle moves the rating, as a game against its GRADE would by Elo's
 * rule. A puzzle that has been solved stays so. */
void mg_progress_add_puzzle (MgProgress *self, const char *id, const char *puzzle, int grade,
                             gboolean solved);

G_END_DECLS
