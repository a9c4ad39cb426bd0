/* The hidden commands that the host runs in a child process. */
#include "config.h"

#include "cli/command.h"
#include "isolation/child.h"
#include "isolation/conformance.h"
#include "isolation/definitions.h"
#include "isolation/probe.h"
#include "render/cover.h"
#include "render/piece-set.h"
#include "rules/rules-load.h"

static int
run_probe (const MgCommand *self, int argc, char **argv)
{
  return argc >= 2 ? mg_probe_serve ((const char *const *) argv + 1) : MG_EXIT_USAGE;
}

static int
run_read (const MgCommand *self, int argc, char **argv)
{
  if (argc < 3)
    return MG_EXIT_USAGE;
  return mg_definitions_serve (argv[1], argv[2], argc > 3 ? (const char *const *) argv + 3 : NULL);
}

static int
run_replay (const MgCommand *self, int argc, char **argv)
{
  if (argc < 3)
    return MG_EXIT_USAGE;
  return mg_probe_serve_replay (argv[1], argv[2], (const char *const *) argv + 3);
}

static int
run_conform (const MgCommand *self, int argc, char **argv)
{
  if (argc != 4)
    return MG_EXIT_USAGE;
  return mg_conformance_serve (argv[1], g_ascii_strtoull (argv[2], NULL, 10),
                               g_ascii_strtoull (argv[3], NULL, 10));
}

static GBytes *
draw_cover (char **argv, GError **error)
{
  const MgRules *rules = mg_rules_load_folder (argv[1], error);
  g_auto (GStrv) sets = g_strsplit (argv[4], " ", -1);

  if (rules == NULL)
    return NULL;
  mg_piece_sets_prefer ((const char *const *) sets);
  return mg_cover_draw (rules, (int) g_ascii_strtoll (argv[2], NULL, 10),
                        g_str_equal (argv[3], "high"), error);
}

/* Reports the PNG in Base64, as a report is text. */
static int
run_cover (const MgCommand *self, int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = NULL;
  FILE *report;

  if (argc != 5)
    return MG_EXIT_USAGE;
  report = mg_child_begin ();
  png = draw_cover (argv, &error);
  if (png != NULL)
    {
      g_autofree char *text =
        g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));

      (void) fputs (text, report);
    }
  return mg_child_finish (report, error);
}

const MgCommand mg_command_plugin_cover = {
  "plugin cover", "FOLDER SIZE CONTRAST SETS", NULL, NULL, run_cover,
};
const MgCommand mg_command_plugin_conform = {
  "plugin conform", "FOLDER SEED GAMES", NULL, NULL, run_conform,
};
const MgCommand mg_command_plugin_probe = { "plugin probe", "FOLDER…", NULL, NULL, run_probe };
const MgCommand mg_command_plugin_read = { "plugin read", "FILE ID [WANTED…]", NULL, NULL,
                                           run_read };
const MgCommand mg_command_plugin_replay = {
  "plugin replay", "FOLDER FEN [MOVE…]", NULL, NULL, run_replay,
};
