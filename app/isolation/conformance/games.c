/* Plays the random games, and carries the report from the child to its parent. */
#include "config.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "isolation/child.h"
#include "isolation/conformance.h"
#include "isolation/conformance/checker.h"
#include "rules/lessons.h"
#include "rules/puzzles.h"
#include "rules/rules-load.h"
#include "rules/rules-page.h"

#define MAX_PLIES 200

static void
add_diagrams (MgChecker *self, GPtrArray *starts)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) blocks = mg_rules_page_load (self->rules, &error);

  if (blocks == NULL)
    mg_check_fail (self, "rules.md", "%s", error->message);
  for (guint i = 0; blocks != NULL && i < blocks->len; i++)
    {
      const MgBlock *block = blocks->pdata[i];

      if (block->position != NULL)
        g_ptr_array_add (starts, mg_rules_dup_position (self->rules, block->position));
    }
}

static void
add_lessons (MgChecker *self, GPtrArray *starts)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lessons = mg_lessons_load (self->rules, &error);

  if (lessons == NULL)
    mg_check_fail (self, "lessons.ini", "%s", error->message);
  for (guint i = 0; lessons != NULL && i < lessons->len; i++)
    {
      const MgLesson *lesson = lessons->pdata[i];

      g_ptr_array_add (starts, mg_rules_dup_position (self->rules, lesson->position));
    }
}

static void
check_file (MgChecker *self, const char *name, GPtrArray *(*load) (const MgRules *, GError **) )
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) content = load (self->rules, &error);

  if (content == NULL)
    mg_check_fail (self, name, "%s", error->message);
}

/* The author's own positions lead to the rare rules that random play from the start would miss. */
static GPtrArray *
collect_starts (MgChecker *self)
{
  GPtrArray *starts = g_ptr_array_new_with_free_func (g_free);
  const char *preview = mg_package_get_preview_fen (self->rules->package);

  mg_check_add_start (self, starts, "start_fen", NULL);
  if (preview != NULL)
    mg_check_add_start (self, starts, "Preview", preview);
  add_diagrams (self, starts);
  add_lessons (self, starts);
  check_file (self, MG_STRATEGY_FILE, mg_strategy_page_load);
  check_file (self, MG_PUZZLES_FILE, mg_puzzles_load);
  mg_check_offers (self, starts);
  return starts;
}

/* Returns the number of positions checked. */
static guint
play_game (MgChecker *self, const MgPosition *start, guint32 seed)
{
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autofree char *fen = NULL;

  g_rand_set_seed (self->random, seed);
  g_hash_table_remove_all (self->looks);
  g_ptr_array_add (history, mg_rules_dup_position (self->rules, start));
  for (guint ply = 0;; ply++)
    {
      const MgPosition *now = history->pdata[ply];
      MgMove moves[MG_MAX_MOVES];
      MgPositionBuffer next;
      guint count;

      g_free (fen);
      fen = mg_rules_dup_fen (self->rules, now);
      mg_check_set_place (self, fen, seed);
      if (!mg_check_position (self, now))
        break;
      count = mg_rules_list_moves (self->rules, now, moves);
      mg_check_cycles (self, history, moves, count);
      mg_check_goal (self, history);
      mg_check_moves (self, now, moves, count);
      mg_check_extensions (self, now, history->pdata[ply - MIN (ply, 1 + ply % 4)], count);
      if (ply == MAX_PLIES || mg_rules_get_outcome (self->rules, now, 1).result != MG_RESULT_NONE)
        break;
      mg_rules_play (self->rules, now, moves[g_rand_int_range (dice, 0, (int) count)].code,
                     &next.position);
      g_ptr_array_add (history, mg_rules_dup_position (self->rules, &next.position));
    }

  g_free (fen);
  fen = mg_rules_dup_fen (self->rules, history->pdata[history->len / 2]);
  mg_check_damaged_fens (self, fen, seed);
  return history->len;
}

static void
check_game (const MgRules *rules, guint32 seed, guint games, FILE *report, GError **error)
{
  g_autoptr (GHashTable) failed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) looks = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  MgChecker checker = { rules, rules->variant, report, failed, looks, random, NULL, NULL };
  g_autoptr (GPtrArray) starts = collect_starts (&checker);
  guint positions = 0, faults;

  mg_check_module (&checker);
  mg_check_tables (&checker);
  mg_check_pictures (&checker);
  mg_check_piece_hints (&checker);
  for (guint32 game = seed; game - seed < games && starts->len > 0; game++)
    positions += play_game (
      &checker, starts->pdata[game % 4 == 1 ? 0 : (game - game / 4) % starts->len], game);
  g_free (checker.place);

  faults = g_hash_table_size (failed);
  (void) fprintf (report, "games: %u\npositions: %u\n", games, positions);
  if (faults > 0)
    mg_fail (error, MG_ERROR_BROKEN, ngettext ("%u check failed.", "%u checks failed.", faults),
             faults);
}

int
mg_conformance_serve (const char *folder, guint32 seed, guint games)
{
  FILE *report = mg_child_begin ();
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_rules_load_folder (folder, &error);

  if (rules != NULL)
    check_game (rules, seed, games, report, &error);
  return mg_child_finish (report, error);
}

/* Drops the lines that only mark the child's progress, but for the last if it DIED there. */
static char *
tidy_report (const char *raw, gboolean died)
{
  g_auto (GStrv) lines = g_strsplit (raw, "\n", -1);
  GString *report = g_string_new (NULL);
  char *place = NULL;

  for (char **line = lines; *line != NULL; line++)
    if (**line == MG_CHECK_PLACE_MARK)
      place = *line + 1;
    else if (**line != '\0')
      g_string_append_printf (report, "%s\n", *line);
  if (died && place != NULL)
    g_string_append_printf (report, "%s\n%s\n",
                            _ ("The check stopped at or just after this position:"),
                            g_strdelimit (place, "\t", '\n'));
  return g_string_free (report, FALSE);
}

gboolean
mg_conformance_run (MgPackage *package, guint32 seed, guint games, char **report, GError **error)
{
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  g_autofree char *games_text = g_strdup_printf ("%u", games);
  const char *const arguments[] = { "plugin",  "conform",  mg_package_get_folder (package),
                                    seed_text, games_text, NULL };
  g_autofree char *raw = NULL;
  GError *problem = NULL;
  const gboolean passed = mg_child_run (arguments, TRUE, &raw, NULL, &problem);

  *report = tidy_report (raw, !passed && !g_error_matches (problem, MG_ERROR, MG_ERROR_BROKEN));
  if (!passed)
    g_propagate_error (error, problem);
  return passed;
}
