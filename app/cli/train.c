/* `train`: learns a network by self-play. */
#include "config.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/score-text.h"
#include "engine/engine.h"
#include "engine/network/network-file.h"
#include "engine/training/training.h"
#include "engine/trials/crew.h"
#include "store/catalog.h"

#define LOG_INTERVAL (10 * G_TIME_SPAN_SECOND)

static void
show_state (const MgTrainingState *state, gpointer data)
{
  gint64 *next_time = data;
  g_autofree char *left =
    g_strdup_printf ("%u:%02u", state->seconds_left / 60, state->seconds_left % 60);

  if (g_get_monotonic_time () < *next_time)
    return;
  *next_time = g_get_monotonic_time () + LOG_INTERVAL;
  if (state->stage == MG_TRAINING_TESTING)
    /* Translators: %1$s is minutes and seconds. The rest are counts of games in a match. */
    g_printerr (_ ("Time left: %1$s. Won: %2$u, drawn: %3$u, lost: %4$u."), left,
                state->results.wins, state->results.draws, state->results.losses);
  else
    /* Translators: %1$s is minutes and seconds. */
    g_printerr (_ ("Time left: %1$s. Games played: %2$u."), left, state->games);
  g_printerr ("\n");
}

static void
print_match (const MgTrainingState *state)
{
  const MgResults *results = &state->results;

  g_print ("self-play: %u\ngames: %u\nwins: %u\ndraws: %u\nlosses: %u\n", state->games,
           mg_results_count (results), results->wins, results->draws, results->losses);
  if (mg_results_count (results) > 0)
    mg_print_score (results);
  g_print ("stronger: %s\n", mg_training_is_proved (results) ? "yes" : "no");
}

/* A mistyped path should not show only at the end. */
static gboolean
check_output (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return access (folder, W_OK) == 0 || mg_fail_errno (error, folder);
}

static MgNetwork *
find_relative (const char *id, GError **error)
{
  const MgRules *rules = mg_catalog_load (mg_catalog_get_default (), id, error);
  MgNetwork *network = rules != NULL ? mg_network_find (rules, NULL) : NULL;

  if (rules != NULL && network == NULL)
    /* Translators: %s is a game's id. */
    mg_fail (error, MG_ERROR_FAILED, _ ("“%s” has no network to start from."), id);
  return network;
}

static gboolean
train (const MgTrainingPlan *plan, const char *output, GError **error)
{
  MgTrainingState state;
  g_autoptr (MgNetwork) network = mg_training_run (plan, &state, error);

  if (network == NULL)
    return FALSE;
  print_match (&state);
  if (output == NULL && !mg_training_is_proved (&state.results))
    {
      g_printerr ("%s\n", _ ("The new network did not prove stronger, so nothing has changed. "
                             "Another training goes on from these games."));
      return TRUE;
    }
  return mg_training_keep (plan, network, output, error);
}

static int
run (const MgCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *from = NULL;
  double minutes = 10;
  int threads = (int) mg_crew_get_full_size ();
  int seed = 1;
  const GOptionEntry entries[] = {
    { "minutes", 0, 0, G_OPTION_ARG_DOUBLE, &minutes, N_ ("Train for this many minutes"), "N" },
    { "from", 0, 0, G_OPTION_ARG_STRING, &from, N_ ("Start from the network of a similar game"),
      "ID" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write the network to this file, and do not use it"), "FILE" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, N_ ("Use this many threads"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, N_ ("Choose other random openings"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (MgNetwork) relative = NULL;
  gint64 next_time = 0;
  const MgRules *rules;

  if (!mg_command_parse (self, entries, &argc, &argv, 1, 1)
      || !mg_command_check_range (self, "threads", threads, 1, MG_ENGINE_MAX_THREADS))
    return MG_EXIT_USAGE;
  if (!(minutes > 0 && minutes <= MG_TRAINING_MAX_MINUTES))
    return mg_command_misused (self,
                               _ ("A training takes more than 0 minutes, and at most a day."));
  rules = mg_catalog_load (mg_catalog_get_default (), argv[1], &error);
  if (rules == NULL || (output != NULL && !check_output (output, &error))
      || (from != NULL && (relative = find_relative (from, &error)) == NULL)
      || !train (
        &(MgTrainingPlan){ rules, minutes, threads, seed, show_state, &next_time, relative },
        output, &error))
    return mg_command_fail (error);
  return MG_EXIT_DONE;
}

const MgCommand mg_command_train = {
  "train", "ID", N_ ("Let the computer teach itself a game"), "train my-game --minutes 30", run,
};
