/* The commands for making and publishing a plugin. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "store/authoring.h"
#include "store/index.h"

static int
run_new (const MgCommand *self, int argc, char **argv)
{
  gboolean is_full = FALSE;
  const GOptionEntry entries[] = {
    { "full", 0, 0, G_OPTION_ARG_NONE, &is_full,
      N_ ("Start from a game that has its own move generator"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autofree char *quoted = NULL;

  if (!mg_command_parse (self, entries, &argc, &argv, 2, 2))
    return MG_EXIT_USAGE;
  if (!mg_authoring_create (argv[1], argv[2], is_full, &error))
    return mg_command_fail (error);
  quoted = g_shell_quote (argv[2]);
  g_print ("%s\n", _ ("The new game is ready. To build and install it:"));
  g_print ("  cd %s\n"
           "  meson setup build\n"
           "  meson compile -C build\n"
           "  menagerie-cli plugin pack build -o %s" MG_PACKAGE_SUFFIX "\n"
           "  menagerie-cli plugin install %s" MG_PACKAGE_SUFFIX "\n",
           quoted, argv[1], argv[1]);
  return MG_EXIT_DONE;
}

static int
run_pack (const MgCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (MgPackage) package = NULL;
  g_autoptr (GError) error = NULL;

  if (!mg_command_parse (self, entries, &argc, &argv, 1, 1))
    return MG_EXIT_USAGE;
  package = mg_package_find (argv[1], &error);
  if (package == NULL)
    return mg_command_fail (error);
  if (output == NULL)
    output = g_strdup_printf ("%s-%s" MG_PACKAGE_SUFFIX, mg_package_get_id (package),
                              mg_package_get_version (package));
  if (!mg_authoring_pack (package, NULL, output, &error))
    return mg_command_fail (error);
  g_print ("%s\n", output);
  return MG_EXIT_DONE;
}

static int
run_index (const MgCommand *self, int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  guint count;

  if (!mg_command_parse (self, NULL, &argc, &argv, 1, 1))
    return MG_EXIT_USAGE;
  if (!mg_index_write (argv[1], &count, &error))
    return mg_command_fail (error);
  g_print (ngettext ("The index lists %u package.", "The index lists %u packages.", count), count);
  g_print ("\n");
  return MG_EXIT_DONE;
}

const MgCommand mg_command_plugin_new = {
  "plugin new",
  "ID DIR",
  N_ ("Write a small complete game to start from"),
  "plugin new my-game my-game",
  run_new,
};
const MgCommand mg_command_plugin_pack = {
  "plugin pack",
  "BUILD_DIR",
  N_ ("Make a package from a built plugin"),
  "plugin pack build -o my-game.mgplugin",
  run_pack,
};
const MgCommand mg_command_plugin_index = {
  "plugin index",        "DIR",     N_ ("Make a folder of packages into a source"),
  "plugin index public", run_index,
};
