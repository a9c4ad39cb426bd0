#include "config.h"

#include "play/playtest/playtest.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/trials/crew.h"
#include "isolation/probe.h"
#include "play/playtest/findings.h"
#include "rules/standard-game.h"
#include "store/catalog.h"
#include "store/inventory.h"

/* The games to compare with always have this seed, so that their records serve again. */
#define FIRST_SEED 1

static MgFinding *(*const subjects[]) (const MgField *field) = {
  mg_find_balance, mg_find_draws, mg_find_endings,    mg_find_length,    mg_find_choices,
  mg_find_worth,   mg_find_use,   mg_find_quick_wins, mg_find_unguarded,
};

typedef struct
{
  const MgPlaytestOrder *order;
  MgField *field;
  const MgRules *rules[MG_N_SERIES];
  MgVariedPlan plans[MG_N_SERIES];
  MgSeries playing;
  guint played; /* of that series */
  guint done;   /* of them all */
  guint total;
} Run;

MgPlaytest *
mg_playtest_ref (MgPlaytest *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MgPlaytest *self = data;

  g_clear_pointer (&self->findings, g_ptr_array_unref);
  for (int series = 0; series < MG_N_SERIES; series++)
    {
      g_clear_pointer (&self->field.figures[series], mg_statistics_free);
      g_free (self->field.names[series]);
    }
}

void
mg_playtest_unref (MgPlaytest *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
is_same_copy (MgPackage *package, MgPackage *other)
{
  return package != NULL && other != NULL
         && g_str_equal (mg_package_get_folder (package), mg_package_get_folder (other));
}

MgPlaytestOrder
mg_playtest_order (MgPackage *game, MgPackage *rival)
{
  MgPackage *standard = mg_catalog_find_id (mg_catalog_get_default (), MG_STANDARD_GAME);

  if (is_same_copy (standard, game) || is_same_copy (standard, rival))
    standard = NULL;
  return (MgPlaytestOrder){
    { game, rival, standard },
    { MG_PLAYTEST_GAMES, MG_PLAYTEST_NODES, FIRST_SEED, mg_crew_get_full_size () },
  };
}

char *
mg_playtest_dup_name (MgPackage *package, MgPackage *other)
{
  if (other == NULL || !g_str_equal (mg_package_get_id (package), mg_package_get_id (other)))
    return g_strdup (mg_package_get_name (package));
  if (mg_package_get_rules_revision (package) != mg_package_get_rules_revision (other))
    /* Translators: one edition of a game's rules. */
    return g_strdup_printf (_ ("Revision %u"), mg_package_get_rules_revision (package));
  return g_strdup_printf (_ ("Version %s"), mg_package_get_version (package));
}

GPtrArray *
mg_playtest_list_versions (MgPackage *package)
{
  g_autoptr (GPtrArray) inventory = mg_inventory_scan_for (mg_package_get_id (package));
  const MgListing *listing = mg_inventory_find (inventory, mg_package_get_id (package), NULL);
  GPtrArray *versions = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; listing != NULL && i < listing->copies->len; i++)
    {
      const MgCopy *copy = listing->copies->pdata[i];

      if (copy->package != NULL && copy->problem == NULL && !is_same_copy (copy->package, package))
        g_ptr_array_add (versions, g_object_ref (copy->package));
    }
  return versions;
}

/* Returns the figures of the games that PLAN would give, or of any if it is NULL. */
static MgStatistics *
recall (const MgRules *rules, const MgVariedPlan *plan)
{
  g_autoptr (MgPlaytestRecord) record = mg_playtest_record_find (rules->package);

  if (record == NULL)
    return NULL;
  if (plan != NULL)
    {
      if (record->nodes != plan->nodes || record->seed != plan->seed
          || record->games->len < plan->games)
        return NULL;
      g_ptr_array_set_size (record->games, (int) plan->games);
    }
  return mg_statistics_new (rules, g_steal_pointer (&record));
}

/* Loads a series, and takes its figures from the cache or else counts its games as to be played. */
static gboolean
prepare (Run *run, MgSeries series, GCancellable *cancellable, GError **error)
{
  const MgPlaytestOrder *order = run->order;
  const MgStatistics *own = run->field->figures[MG_SERIES_GAME];
  MgPackage *package = order->packages[series];
  MgVariedPlan *plan = &run->plans[series];
  const MgRules *rules = mg_copies_link (package, error) && mg_probe (package, cancellable, error)
                           ? mg_rules_load (package, error)
                           : NULL;

  if (rules == NULL)
    return FALSE;
  run->rules[series] = rules;
  *plan = order->plan;
  if (own != NULL)
    *plan = (MgVariedPlan){ own->count, own->record->nodes, .threads = plan->threads };
  if (series != MG_SERIES_GAME)
    plan->seed = FIRST_SEED;
  if (series != MG_SERIES_GAME || order->replay != MG_REPLAY_GAME)
    run->field->figures[series] = recall (rules, series != MG_SERIES_GAME ? plan : NULL);
  if (run->field->figures[series] == NULL)
    run->total += plan->games;
  return TRUE;
}

static void
count_game (gpointer data)
{
  Run *run = data;
  /* Translators: %1$s is the game that is being played; %2$u games are done, of %3$u. */
  g_autofree char *status =
    g_strdup_printf (_ ("Playing %1$s: %2$u of %3$u"), run->field->names[run->playing],
                     ++run->played, run->plans[run->playing].games);

  if (run->order->progress != NULL)
    run->order->progress (status, (double) ++run->done / run->total, run->order->data);
}

static gboolean
play (Run *run, MgSeries series, GCancellable *cancellable, GError **error)
{
  const MgRules *rules = run->rules[series];
  const MgVariedPlan *plan = &run->plans[series];
  MgPlaytestRecord *record;

  run->playing = series;
  run->played = 0;
  record = run->order->apart ? mg_playtest_record_play_apart (rules->package, plan, count_game, run,
                                                              cancellable, error)
                             : mg_playtest_record_play (rules, plan, count_game, run);
  if (record == NULL)
    return FALSE;
  mg_playtest_record_keep (record, rules->package);
  run->field->figures[series] = mg_statistics_new (rules, record);
  return run->field->figures[series] != NULL
         || mg_fail (error, MG_ERROR_BROKEN, _ ("The plugin’s games could not be played again."));
}

static MgPlaytest *
blame (const Run *run, MgSeries series, GError **error)
{
  /* Translators: %s is a game or a version of one. The cause follows. */
  g_prefix_error (error, _ ("“%s” could not be tested. "), run->field->names[series]);
  return NULL;
}

static char *
dup_series_name (MgPackage *const *packages, const MgField *field, MgSeries series)
{
  g_autofree char *name = mg_playtest_dup_name (
    packages[series], packages[series == MG_SERIES_GAME ? MG_SERIES_RIVAL : MG_SERIES_GAME]);

  /* Translators: what a game is compared with, if both have the same name and version. */
  return g_strdup (g_strcmp0 (name, field->names[MG_SERIES_GAME]) != 0 ? name
                                                                       : _ ("Other Version"));
}

MgPlaytest *
mg_playtest_run (const MgPlaytestOrder *order, GCancellable *cancellable, GError **error)
{
  g_autoptr (MgPlaytest) self = g_atomic_rc_box_new0 (MgPlaytest);
  MgPackage *const *packages = order->packages;
  Run run = { order, &self->field };

  for (int series = 0; series < MG_N_SERIES; series++)
    if (packages[series] != NULL)
      {
        self->field.names[series] = dup_series_name (packages, &self->field, series);
        if (!prepare (&run, series, cancellable, error))
          return blame (&run, series, error);
      }
  for (int series = 0; series < MG_N_SERIES && order->replay != MG_REPLAY_NONE; series++)
    if (packages[series] != NULL && self->field.figures[series] == NULL
        && !play (&run, series, cancellable, error))
      return blame (&run, series, error);
  if (self->field.figures[MG_SERIES_GAME] == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
      return NULL;
    }

  self->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_finding_free);
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    g_ptr_array_add (self->findings, subjects[i](&self->field));
  return g_steal_pointer (&self);
}

const MgRules *
mg_playtest_get_rules (const MgPlaytest *self)
{
  return self->field.figures[MG_SERIES_GAME]->rules;
}

char *
mg_playtest_dup_method (const MgPlaytest *self)
{
  const MgStatistics *own = self->field.figures[MG_SERIES_GAME];
  GString *text = g_string_new (NULL);

  mg_say (text,
          ngettext ("The computer played %u quick game against itself.",
                    "The computer played %u quick games against itself.", own->count),
          own->count);
  if (own->distinct < own->count)
    mg_say (text,
            ngettext ("%u repeated another move for move, which widens the errors.",
                      "%u repeated others move for move, which widens the errors.",
                      own->count - own->distinct),
            own->count - own->distinct);
  mg_say (text, _ ("Each range, a thin line in the charts, holds the true figure 95 times in 100. "
                   "People, and deeper thought, may play the game differently."));
  return g_string_free (text, FALSE);
}

char *
mg_playtest_dup_verdict (const MgPlaytest *self)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < self->findings->len; i++)
    {
      const MgFinding *finding = self->findings->pdata[i];

      if (finding->warns)
        mg_add_to_list (titles, finding->title);
    }
  if (titles->len == 0)
    return g_strdup (_ ("Nothing in these games points to a flaw."));
  /* Translators: %s is a list of headings, such as "Draws, Unguarded Pawns". */
  return g_strdup_printf (_ ("Worth a look: %s."), titles->str);
}

MgGame *
mg_playtest_dup_game (const MgPlaytest *self, const MgPlayedGame *played)
{
  MgGame *game = mg_game_new (mg_playtest_get_rules (self), played->fen, NULL);
  g_autofree char *round = g_strdup_printf ("%u", played->number);

  for (guint i = 0; i < played->moves->len; i++)
    mg_game_play (game, g_array_index (played->moves, MgPlayedMove, i).code);
  if (!mg_game_is_over (game))
    {
      mg_game_set_tag (game, "Result", mg_result_to_string (MG_RESULT_DRAW));
      mg_game_set_tag (game, "Termination", "length");
    }
  mg_game_set_tag (game, "Event", "Play-test");
  mg_game_set_tag (game, "Round", played->number > 0 ? round : "-");
  mg_game_set_tag (game, "White", "Menagerie");
  mg_game_set_tag (game, "Black", "Menagerie");
  return game;
}
