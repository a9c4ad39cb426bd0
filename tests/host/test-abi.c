/* Guards the interface with abi-1/ and abi-1.1/, the headers as released. Never change those. */
#include "config.h"

#include <gmodule.h>

#include "base/files.h"
#include "fixtures.h"
#include "rules/perft.h"

#define HOST SOURCE_ROOT "/tests/host/"
#define SDK SOURCE_ROOT "/tests/compatibility/samples/sdk/"
#define CURRENT SOURCE_ROOT "/include/menagerie"

/* Returns FOLDER's headers without comments, and with no needless white space. */
static char *
read_declarations (const char *folder)
{
  static const char *const edits[][2] = {
    { "(?s)/\\*.*?\\*/", " " },
    { "(?m)^(#define .*?) *$", "\\1;" },
    { "\\s+", " " },
  };
  g_auto (GStrv) names = mg_folder_list (folder);
  GString *all = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
        {
          g_autoptr (GRegex) pattern = g_regex_new (edits[i][0], 0, 0, NULL);
          g_autofree char *before = g_steal_pointer (&text);

          text = g_regex_replace (pattern, before, -1, 0, edits[i][1], 0, NULL);
        }
      g_string_append (all, text);
    }
  return g_string_free (all, FALSE);
}

/* An enumeration, or a structure that begins with its size, may only grow at its end. */
static void
test_declarations (gconstpointer folder)
{
  g_autofree char *frozen = read_declarations (folder);
  g_autofree char *current = read_declarations (CURRENT);
  g_autoptr (GRegex) pattern =
    g_regex_new ("#define [^;]*;|enum {[^}]*|{ uint32_t size;[^}]*|{[^}]*} \\w+;", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (pattern, frozen, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *declaration = g_match_info_fetch (match, 0);

      if (strstr (current, declaration) == NULL)
        g_test_fail_printf ("The interface has changed: %s", declaration);
      count++;
    }
  g_assert_cmpuint (count, >, 50);
}

/* The list holds the kit's prototypes, the heads of its macros, and the members of its types. */
static void
test_kit_declarations (gconstpointer path)
{
  g_autofree char *current = read_declarations (SOURCE_ROOT "/plugins/kit/include/menagerie/kit");
  g_autofree char *list = NULL;
  g_auto (GStrv) declarations = NULL;

  g_assert_true (g_file_get_contents (path, &list, NULL, NULL));
  declarations = g_strsplit (g_strchomp (list), "\n", -1);
  g_assert_cmpuint (g_strv_length (declarations), >, 10);
  for (char **declaration = declarations; *declaration != NULL; declaration++)
    if (strstr (current, *declaration) == NULL)
      g_test_fail_printf ("The kit has changed: %s", *declaration);
}

static void
test_old_plugin (void)
{
  g_autofree char *folder = make_package_folder ((Recipe){ 0 });
  g_autoptr (MgPackage) package = mg_package_new (folder, NULL);
  const MgRules *rules = mg_rules_load (package, NULL);
  g_autofree char *prompt = NULL;
  MgPositionBuffer start;
  MgView view;

  g_assert_nonnull (rules);
  g_assert_true (rules->search && rules->tuning && rules->hints && rules->setup);
  g_assert_true (mg_rules_parse_fen (rules, NULL, &start.position, NULL));
  g_assert_cmpuint (mg_perft (rules, &start.position, 3), ==, 14);
  mg_rules_get_view (rules, &start.position, &view);
  prompt = mg_rules_format (rules, &view.prompt);
  g_assert_cmpstr (prompt, ==, "Step up to 2 cells, 100% at your risk.");
  assert_cli (0, "All checks passed.", "plugin", "check", folder);
}

/* Joust is built against abi-1.1/, as is the interpreter Scribe. */
static void
test_later_extensions (void)
{
  g_autofree char *folder = make_package_folder ((Recipe){ "joust", NULL, "joust.so" });
  g_autoptr (MgPackage) package = mg_package_new (folder, NULL);
  const MgRules *rules = mg_rules_load (package, NULL);

  g_assert_true (rules->repetition && rules->starts && rules->buttons && rules->spellings);
  g_assert_true (rules->look && rules->drawings && rules->notation && rules->guide);
  g_assert_true (rules->goal && rules->features);
  assert_cli (0, "All checks passed.", "plugin", "check", folder);
}

/* Whatever follows the first release's smaller structure in memory is not to be called. */
static void
test_smaller_plugin_structure (void)
{
  g_autofree char *sound = make_package_folder ((Recipe){ .module = "duel-short.so" });
  g_autofree char *refused =
    make_package_folder ((Recipe){ .module = "duel-short.so", .fault = "no-variant" });
  g_autofree char *path = g_build_filename (BUILD_ROOT, "tests", "host", "duel-short.so", NULL);
  GModule *module = g_module_open (path, G_MODULE_BIND_LOCAL);
  gpointer symbol = NULL;
  const MgPlugin *plugin;

  g_assert_true (g_module_symbol (module, MG_PLUGIN_SYMBOL, &symbol));
  plugin = symbol;
  g_assert_cmpuint (plugin->size, ==, offsetof (MgPlugin, get_extension));
  g_module_close (module);
  assert_cli (0, "All checks passed.", "plugin", "check", sound);
  assert_cli (1, "has no game called", "plugin", "check", refused);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/abi/declarations/1.0", HOST "abi-1/menagerie", test_declarations);
  g_test_add_data_func ("/abi/declarations/1.1", HOST "abi-1.1/menagerie", test_declarations);
  g_test_add_data_func ("/abi/kit-declarations/1.0", SDK "kit.txt", test_kit_declarations);
  g_test_add_data_func ("/abi/kit-declarations/1.1", SDK "kit-1.1.txt", test_kit_declarations);
  g_test_add_func ("/abi/old-plugin", test_old_plugin);
  g_test_add_func ("/abi/later-extensions", test_later_extensions);
  g_test_add_func ("/abi/smaller-plugin-structure", test_smaller_plugin_structure);
  return test_run ();
}
