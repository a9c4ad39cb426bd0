#include "config.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/playtest-text.h"
#include "engine/engine.h"
#include "engine/trials/crew.h"
#include "game/pgn.h"
#include "play/playtest/web-page.h"
#include "store/catalog.h"

#define MAX_GAMES 100000
#define MAX_NODES 200000
#define PROGRESS_INTERVAL (2 * G_TIME_SPAN_SECOND)

static void
show_progress (const char *status, double fraction, gpointer data)
{
  gint64 *shown = data;

  if (g_get_monotonic_time () - *shown < PROGRESS_INTERVAL)
    return;
  *shown = g_get_monotonic_time ();
  g_printerr ("%s\n", status);
}

static MgPackage *
ref_version (MgPackage *installed, const char *version, GError **error)
{
  g_autoptr (GPtrArray) versions = mg_playtest_list_versions (installed);

  g_ptr_array_insert (versions, 0, g_object_ref (installed));
  for (guint i = 0; i < versions->len; i++)
    if (g_str_equal (mg_package_get_version (versions->pdata[i]), version))
      return g_object_ref (versions->pdata[i]);
  mg_fail (error, MG_ERROR_NOT_FOUND, _ ("Version %1$s of “%2$s” is not installed."), version,
           mg_package_get_name (installed));
  return NULL;
}

/* NAME is a game, a game and its version as "ID@VERSION", or the path of a package's folder. */
static MgPackage *
ref_package (const char *name, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (name, "@", 2);
  const MgRules *rules;

  if (strchr (name, G_DIR_SEPARATOR) != NULL)
    return mg_package_find (name, error);
  rules = mg_catalog_load (mg_catalog_get_default (), *name != '\0' ? parts[0] : name, error);
  if (rules == NULL)
    return NULL;
  return parts[1] != NULL ? ref_version (rules->package, parts[1], error)
                          : g_object_ref (rules->package);
}

static gboolean
write_games (const MgPlaytest *playtest, const char *path, GError **error)
{
  const GPtrArray *games = playtest->field.figures[MG_SERIES_GAME]->record->games;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (MgGame) game = mg_playtest_dup_game (playtest, games->pdata[i]);

      mg_pgn_write (game, text);
    }
  return g_file_set_contents (path, text->str, (gssize) text->len, error);
}

static gboolean
write_page (const MgPlaytest *playtest, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mg_web_page_write (playtest, file, error);
}

static int
run (const MgCommand *self, int argc, char **argv)
{
  g_autofree char *html = NULL;
  g_autofree char *pgn = NULL;
  g_autofree char *compare = NULL;
  int games = MG_PLAYTEST_GAMES;
  int nodes = MG_PLAYTEST_NODES;
  int threads = (int) mg_crew_get_full_size ();
  gint64 seed = 1;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, N_ ("Play this many games"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed,
      N_ ("Play other games: the same seed gives the same report"), "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, N_ ("Search this many positions a move"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, N_ ("Use this many threads"), "N" },
    { "compare", 0, 0, G_OPTION_ARG_FILENAME, &compare,
      /* Translators: keep ID@VERSION as it is. */
      N_ ("Compare with another game, with ID@VERSION or with a package’s folder"), "ID" },
    { "html", 0, 0, G_OPTION_ARG_FILENAME, &html,
      N_ ("Write the rules and the report as a web page"), "FILE" },
    { "pgn", 0, 0, G_OPTION_ARG_FILENAME, &pgn, N_ ("Write the games to this file"), "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPackage) game = NULL;
  g_autoptr (MgPackage) rival = NULL;
  g_autoptr (MgPlaytest) playtest = NULL;
  gint64 shown = g_get_monotonic_time ();
  MgPlaytestOrder order;

  if (!mg_command_parse (self, entries, &argc, &argv, 1, 1)
      || !mg_command_check_range (self, "games", games, 1, MAX_GAMES)
      || !mg_command_check_range (self, "nodes", nodes, 1, MAX_NODES)
      || !mg_command_check_range (self, "threads", threads, 1, MG_ENGINE_MAX_THREADS))
    return MG_EXIT_USAGE;
  if ((game = ref_package (argv[1], &error)) == NULL
      || (compare != NULL && (rival = ref_package (compare, &error)) == NULL))
    return mg_command_fail (error);

  order = mg_playtest_order (game, rival);
  order.plan = (MgVariedPlan){ games, nodes, (guint32) seed, threads };
  order.progress = show_progress;
  order.data = &shown;
  playtest = mg_playtest_run (&order, NULL, &error);
  if (playtest == NULL)
    return mg_command_fail (error);
  /* First, so that the report is not lost to a mistyped path. */
  mg_playtest_print (playtest);
  if ((html != NULL && !write_page (playtest, html, &error))
      || (pgn != NULL && !write_games (playtest, pgn, &error)))
    return mg_command_fail (error);
  return MG_EXIT_DONE;
}

static int
serve (const MgCommand *self, int argc, char **argv)
{
  g_autoptr (GVariant) numbers =
    argc == 3 ? g_variant_parse (G_VARIANT_TYPE ("(uuuu)"), argv[2], NULL, NULL, NULL) : NULL;
  MgVariedPlan plan;

  if (numbers == NULL)
    return MG_EXIT_USAGE;
  g_variant_get (numbers, "(uuuu)", &plan.games, &plan.nodes, &plan.seed, &plan.threads);
  return mg_playtest_record_serve (argv[1], &plan);
}

const MgCommand mg_command_playtest = {
  "playtest",
  "ID",
  N_ ("Report on a game’s balance, length and pieces from self-play"),
  "playtest my-game --games 400 --html my-game.html",
  run,
};
const MgCommand mg_command_plugin_playtest = { "plugin playtest", "FOLDER PLAN", NULL, NULL,
                                               serve };
