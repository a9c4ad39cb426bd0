#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/weights-text.h"
#include "engine/engine.h"
#include "engine/trials/crew.h"
#include "engine/trials/fit.h"
#include "rules/rules-hints.h"
#include "store/catalog.h"

#define MAX_GAMES 100000
#define MAX_ROUNDS 100
#define PROGRESS_STEPS 10

static void
show_progress (guint played, guint total, gpointer data)
{
  guint *shown = data;

  if (played * PROGRESS_STEPS / total == *shown)
    return;
  *shown = played * PROGRESS_STEPS / total;
  /* Translators: %1$u games have been played, of %2$u in all. */
  g_printerr (_ ("Games played: %1$u of %2$u"), played, total);
  g_printerr ("\n");
}

static void
show_values (const MgRules *rules)
{
  for (int piece = 0; piece < (int) rules->variant->piece_count; piece++)
    {
      g_autofree char *name = mg_rules_dup_piece_name (rules, piece, MG_NONE);
      const int value = mg_rules_get_piece_value (rules, piece);

      if (value != 0)
        g_printerr ("%s: %.2f\n", name, value / 100.0);
    }
}

/* Each round plays with the weights of the last, and fits to all the games so far. */
static gint32 *
tune (const MgSelfplayPlan *plan, const MgWorth *worth, int rounds)
{
  const MgRules *rules = plan->rules;
  const guint count = rules->tuning->term_count;
  g_autoptr (GPtrArray) games =
    g_ptr_array_new_with_free_func ((GDestroyNotify) mg_sampled_game_free);
  g_autofree gint32 *prior = g_new0 (gint32, count);
  gint32 *weights = g_new0 (gint32, count);

  mg_rules_get_weights (rules, prior);
  mg_worth_set_weights (worth, prior);
  for (int round = 1; round <= rounds; round++)
    {
      guint shown = 0;
      MgFitReport report;

      mg_selfplay_run (plan, games, show_progress, &shown);
      report = mg_fit (games, count, prior, worth->shares, weights);
      mg_worth_set_weights (worth, weights);
      /* Translators: the error is that of the evaluation, before and after it is fitted. */
      g_printerr (
        _ (
          "Round %1$d of %2$d. Positions: %3$u. Error on unseen games: %4$.5f before, %5$.5f after."),
        round, rounds, (guint) report.positions, report.error_before, report.error_after);
      g_printerr ("\n");
    }
  return weights;
}

static int
run (const MgCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  int games = 400;
  int rounds = 2;
  int nodes = 2000;
  int threads = (int) mg_crew_get_full_size ();
  int seed = 1;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the weights to this file"),
      "FILE" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, N_ ("Play this many games in each round"), "N" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &rounds, N_ ("Play and fit this many times"), "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, N_ ("Search this many positions a move"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, N_ ("Use this many threads"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, N_ ("Choose other random openings"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (MgWorth) worth = NULL;
  g_autofree gint32 *weights = NULL;
  g_autofree char *header = NULL;
  g_autofree char *text = NULL;
  const MgRules *rules;

  if (!mg_command_parse (self, entries, &argc, &argv, 1, 1)
      || !mg_command_check_range (self, "games", games, 1, MAX_GAMES)
      || !mg_command_check_range (self, "rounds", rounds, 1, MAX_ROUNDS)
      || !mg_command_check_range (self, "nodes", nodes, 1, G_MAXINT)
      || !mg_command_check_range (self, "threads", threads, 1, MG_ENGINE_MAX_THREADS))
    return MG_EXIT_USAGE;
  rules = mg_catalog_load (mg_catalog_get_default (), argv[1], &error);
  if (rules == NULL)
    return mg_command_fail (error);
  if (rules->tuning == NULL || rules->tuning->term_count == 0)
    {
      g_set_error (&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("“%s” has no weights to tune."),
                   argv[1]);
      return mg_command_fail (error);
    }

  worth = mg_worth_new (rules);
  weights = tune (&(MgSelfplayPlan){ rules, games, nodes, threads, seed }, worth, rounds);
  show_values (rules);
  header = g_strdup_printf (
    "Fitted to self-play by: menagerie-cli tune %s --games %d --rounds %d --nodes %d --seed %d",
    mg_rules_get_id (rules), games, rounds, nodes, seed);
  text = mg_weights_dup_text (worth, weights, header);
  if (output != NULL && g_file_set_contents (output, text, -1, &error))
    return MG_EXIT_DONE;

  /* Hours of play must not be lost to a mistyped path. */
  g_print ("%s", text);
  return error != NULL ? mg_command_fail (error) : MG_EXIT_DONE;
}

const MgCommand mg_command_tune = {
  "tune",
  "ID",
  N_ ("Fit a game’s evaluation to self-play"),
  "tune my-game --games 1000 -o weights.inc",
  run,
};
