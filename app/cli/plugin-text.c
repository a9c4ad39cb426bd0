/* The commands that bring games in as text, and give them out again. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "play/share.h"
#include "store/import.h"
#include "store/index.h"

/* Returns whether the game is now installed. */
static gboolean
report (const MgCandidate *candidate)
{
  if (candidate->state == MG_CANDIDATE_TAKEN)
    g_printerr (
      "%s: %s %s\n", candidate->id, candidate->message,
      /* Translators: "it" is a variant, and "another" is another id. Keep "--as" as it is. */
      _ ("Give it another with --as."));
  else if (candidate->state == MG_CANDIDATE_REFUSED)
    g_printerr ("%s: %s\n", candidate->id, candidate->message);
  else
    g_print ("%s: %s\n", candidate->id, candidate->message);
  return candidate->state < MG_CANDIDATE_TAKEN;
}

static GPtrArray *
find_games (const char *path, const char *const *wanted, GError **error)
{
  g_autofree char *text = mg_import_read_file (path, error);
  g_autofree char *id = mg_import_dup_default_id (path);
  g_autofree char *shown = g_filename_display_name (path);
  GPtrArray *candidates;

  if (text == NULL)
    return NULL;
  candidates = mg_import_find (text, id, *wanted != NULL ? wanted : NULL, NULL, error);
  if (candidates == NULL)
    g_prefix_error (error, "%s: ", shown);
  return candidates;
}

static int
run_import (const MgCommand *self, int argc, char **argv)
{
  g_autofree char *new_id = NULL;
  const GOptionEntry entries[] = {
    { "as", 0, 0, G_OPTION_ARG_FILENAME, &new_id, N_ ("Install one game under this id"), "ID" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GPtrArray) candidates = NULL;
  g_autoptr (GError) error = NULL;
  gboolean has_all = TRUE;

  if (!mg_command_parse (self, entries, &argc, &argv, 1, G_MAXINT))
    return MG_EXIT_USAGE;
  if (new_id != NULL && !mg_id_check (new_id, &error))
    return mg_command_misused (self, error->message);
  candidates = find_games (argv[1], (const char *const *) argv + 2, &error);
  if (candidates == NULL)
    return mg_command_fail (error);
  if (new_id != NULL && candidates->len > 1)
    /* Translators: keep "--as" as it is. */
    return mg_command_misused (self, _ ("With --as, name just one of the file’s games."));
  if (new_id != NULL)
    mg_candidate_rename (candidates->pdata[0], new_id, new_id);

  mg_import_install (candidates, NULL);
  for (guint i = 0; i < candidates->len; i++)
    has_all &= report (candidates->pdata[i]);
  return has_all ? MG_EXIT_DONE : MG_EXIT_FAILED;
}

static int
run_export (const MgCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The .mgplugin or .ini file to write"),
      "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *lower = NULL;
  MgShareForm form;

  if (!mg_command_parse (self, entries, &argc, &argv, 1, 1))
    return MG_EXIT_USAGE;
  if (output == NULL)
    return mg_command_misused (self, _ ("Name the file to write with -o."));
  lower = g_ascii_strdown (output, -1);
  form = g_str_has_suffix (lower, MG_PACKAGE_SUFFIX) ? MG_SHARE_PACKAGE : MG_SHARE_DEFINITION;
  if (form == MG_SHARE_DEFINITION && !g_str_has_suffix (lower, MG_DEFINITION_SUFFIX))
    return mg_command_misused (self, _ ("The file’s name must end in .mgplugin or .ini."));
  if (!mg_share_game (argv[1], form, output, &error))
    return mg_command_fail (error);
  g_print ("%s\n", output);
  return MG_EXIT_DONE;
}

const MgCommand mg_command_plugin_import = {
  .name = "plugin import",
  .arguments = "FILE [ID…]",
  .summary = N_ ("Install the games that a text defines, or those named"),
  .example = "plugin import variants.ini my-game",
  .run = run_import,
};
const MgCommand mg_command_plugin_export = {
  .name = "plugin export",
  .arguments = "ID -o FILE",
  .summary = N_ ("Write a game that is defined in text to a file"),
  .example = "plugin export my-game -o my-game.mgplugin",
  .run = run_export,
};
