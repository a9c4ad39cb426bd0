/* The gallery, and the other lists of games. */
#include "config.h"

#include <glib/gstdio.h>

#include "base/language.h"
#include "package/search.h"
#include "package/verdict.h"
#include "store/catalog.h"
#include "store/sources.h"
#include "ui/gallery/arrangement.h"
#include "ui/gallery/game-card.h"
#include "ui/variants/variant-row.h"
#include "window/driver.h"

#define MANY_GAMES 300

static guint
count_widgets (GtkWidget *widget, GType type)
{
  guint count = G_TYPE_CHECK_INSTANCE_TYPE (widget, type);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_widgets (child, type);
  return count;
}

static gboolean
has_cover (const char *id)
{
  g_autofree char *folder =
    g_build_filename (g_get_user_cache_dir (), "menagerie", "covers", id, NULL);

  return g_file_test (folder, G_FILE_TEST_IS_DIR);
}

static const char *
get_open_id (void)
{
  return mg_rules_get_id (mg_game_get_rules (driver_game ()));
}

static void
close_dialog (void)
{
  gtk_window_close (driver_dialog ());
  DRIVER_WAIT (driver_dialog () == NULL);
}

/* It comes first, as a module stays loaded. */
static void
test_no_module_is_loaded (void)
{
  g_autofree char *maps = NULL;

  driver_activate ("win.gallery");
  DRIVER_WAIT (has_cover ("flag") && has_cover ("hannibal") && has_cover ("horus"));
  g_assert_true (g_file_get_contents ("/proc/self/maps", &maps, NULL, NULL));
  g_assert_null (strstr (maps, BUILD_ROOT "/plugins/"));
}

static void
test_picture_opens_game (void)
{
  driver_activate ("win.gallery");
  driver_click ("cover-horus");
  driver_click ("start");
  DRIVER_WAIT (driver_dialog () == NULL);
  g_assert_cmpstr (get_open_id (), ==, "horus");
}

static const char *
get_arranged_id (GPtrArray *sections, guint section, guint index)
{
  return mg_package_get_id (((const MgSection *) sections->pdata[section])->games->pdata[index]);
}

static void
test_order (void)
{
  g_autoptr (GPtrArray) sections = NULL;

  driver_open ("flag", NULL);
  driver_open ("chess", NULL);
  driver_open ("flag", NULL);
  sections = mg_arrange_games ();
  g_assert_cmpuint (((const MgSection *) sections->pdata[0])->games->len, ==, 5);
  g_assert_cmpstr (get_arranged_id (sections, 1, 0), ==, "flag");
  g_assert_cmpstr (get_arranged_id (sections, 1, 1), ==, "chess");
  g_assert_cmpstr (get_arranged_id (sections, 2, 0), ==, "chess");
}

static void
test_stored_order (void)
{
  g_autoptr (GFile) sample =
    g_file_new_for_path (SOURCE_ROOT "/tests/compatibility/samples/recent-games");
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "menagerie", NULL);
  g_autoptr (GFile) stored = g_file_new_build_filename (folder, "recent-games", NULL);
  g_autoptr (GPtrArray) sections = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_copy (sample, stored, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
  sections = mg_arrange_games ();
  g_assert_cmpstr (get_arranged_id (sections, 1, 0), ==, "horus");
  g_assert_cmpstr (get_arranged_id (sections, 1, 1), ==, "shogi");
}

static void
test_typing_searches (void)
{
  driver_activate ("win.gallery");
  driver_type ("falcon drops");
  driver_find ("1 Game Found");
  driver_find ("play-horus");
  driver_type ("zzz");
  driver_find ("No Game Found");
  driver_keys ("Escape");
  driver_find ("play-flag");
}

static void
test_search_in_a_language (void)
{
  static const char *const cases[][2] = {
    { "de", "EINSETZEN" },
    { "de", "drops" },
    { "fr", "feeriques parachutage" },
    { "ja", "持ち駒" },
  };
  MgPackage *horus = mg_catalog_find (mg_catalog_get_default (), "horus");
  MgPackage *flag = mg_catalog_find (mg_catalog_get_default (), "flag");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      mg_language_init (cases[i][0]);
      g_assert_cmpint (mg_package_match (horus, cases[i][1]), ==, MG_FOUND_IN_RULE);
      g_assert_cmpint (mg_package_match (flag, cases[i][1]), ==, MG_FOUND_NOWHERE);
    }
  mg_language_init ("en");
}

static void
test_choice_in_new_game (void)
{
  driver_activate ("win.new-game");
  driver_click ("choose-game");
  driver_find ("Capture the Flag Chess");
  driver_type ("birds");
  driver_keys ("Return");
  driver_click ("start");
  DRIVER_WAIT (driver_dialog () == NULL);
  g_assert_cmpstr (get_open_id (), ==, "eagles");
}

static void
test_addon_is_offered (void)
{
  g_auto (GStrv) sources = mg_sources_list ();

  g_assert_null (sources[0]);
  driver_activate ("win.variants");
  driver_click ("Sources");
  driver_find ("Gliński’s Hexagonal Chess");
  driver_click ("Install");
  driver_find ("Cancel");
  driver_click ("Install");
  driver_find ("Ready to Play");
  driver_click ("Close");
  g_assert_nonnull (mg_catalog_find (mg_catalog_get_default (), "glinski"));
  close_dialog ();
}

/* They are never loaded, so any file will do for a module. */
static void
add_games (const char *root)
{
  for (guint i = 0; i < MANY_GAMES; i++)
    {
      g_autofree char *folder = g_strdup_printf ("%s/%u", root, i);
      g_autofree char *path = g_build_filename (folder, MG_MANIFEST_NAME, NULL);
      g_autofree char *text = g_strdup_printf (
        "[Plugin]\nFormat=1\nId=many%u\nVersion=1\nAbi=1\nModule=m.so\nRulesRevision=1\nName=Many %03u\n"
        "Summary=One of many.\nAuthor=A\nAliases=other name %u;\nPlatform=" PLATFORM "\n",
        i, i, i);
      g_autofree char *module = g_build_filename (folder, "m.so", NULL);
      g_autoptr (MgPackage) package = NULL;

      g_assert_no_errno (g_mkdir (folder, 0700));
      g_assert_true (
        g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      g_assert_true (g_file_set_contents (module, "", 0, NULL));
      package = mg_package_new (folder, NULL);
      mg_verdict_remember (package, NULL);
    }
}

static void
scroll_to_end (GtkWidget *within)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (
    GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (within, GTK_TYPE_SCROLLED_WINDOW)));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
test_many_games (void)
{
  g_autofree char *root = test_make_folder ();
  guint rows;

  add_games (root);
  g_setenv ("MENAGERIE_PLUGIN_PATH", root, TRUE);
  mg_catalog_rescan (mg_catalog_get_default ());
  driver_activate ("win.gallery");
  scroll_to_end (driver_find ("play-flag"));
  driver_find ("play-many299");
  g_assert_cmpuint (count_widgets (GTK_WIDGET (driver_window ()), MG_TYPE_GAME_CARD), <, 40);
  driver_type ("other name 123");
  driver_find ("play-many123");

  driver_activate ("win.variants");
  driver_find ("search-installed");
  driver_settle ();
  rows = count_widgets (GTK_WIDGET (driver_dialog ()), MG_TYPE_VARIANT_ROW);
  g_assert_cmpuint (rows, <, 50);
  scroll_to_end (driver_find ("search-installed"));
  DRIVER_WAIT (count_widgets (GTK_WIDGET (driver_dialog ()), MG_TYPE_VARIANT_ROW) > rows);
  gtk_editable_set_text (GTK_EDITABLE (driver_find ("search-installed")), "many 298");
  DRIVER_WAIT (count_widgets (GTK_WIDGET (driver_dialog ()), MG_TYPE_VARIANT_ROW) == 1);
  close_dialog ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gallery/no-module-is-loaded", test_no_module_is_loaded);
  g_test_add_func ("/gallery/picture-opens-game", test_picture_opens_game);
  g_test_add_func ("/gallery/order", test_order);
  g_test_add_func ("/gallery/typing-searches", test_typing_searches);
  g_test_add_func ("/gallery/search-in-a-language", test_search_in_a_language);
  g_test_add_func ("/gallery/choice-in-new-game", test_choice_in_new_game);
  g_test_add_func ("/gallery/addon-is-offered", test_addon_is_offered);
  g_test_add_func ("/gallery/many-games", test_many_games);
  g_test_add_func ("/gallery/stored-order", test_stored_order);
  return test_run ();
}
