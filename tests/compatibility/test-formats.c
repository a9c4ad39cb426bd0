/* Opens samples/, each stored format as it was first released. Add to those files, but never change
 * them. Beside each game is the outline that it had before it was saved. */
#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "base/files.h"
#include "base/paths.h"
#include "game/examples.h"
#include "game/game-file.h"
#include "game/games.h"
#include "game/library.h"
#include "host/fixtures.h"
#include "outline.h"
#include "play/puzzles/collection.h"
#include "play/remote/link.h"
#include "play/remote/meeting.h"
#include "rules/lessons.h"
#include "rules/rules-page.h"
#include "store/invention-install.h"
#include "store/invention.h"
#include "store/sources.h"

#define SAMPLES SOURCE_ROOT "/tests/compatibility/samples/"
#define SAMPLE_PLATFORM "linux-x86_64"

static void
copy_file (const char *from, const char *folder, const char *name)
{
  g_autofree char *to = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (to);
  g_autofree char *bytes = NULL;
  g_autoptr (GString) content = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (from, &bytes, &size, NULL));
  content = g_string_new_len (bytes, (gssize) size);
  if (g_str_has_suffix (name, ".ini"))
    g_string_replace (content, SAMPLE_PLATFORM, PLATFORM, 0);
  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (to, content->str, (gssize) content->len, NULL));
}

/* Each manifest gets a module built from the frozen headers, as native code suits one platform. */
static void
copy_sample (const char *sample, const char *folder)
{
  g_auto (GStrv) names = mg_folder_list_files (sample);

  g_assert_nonnull (names[0]);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *from = g_build_filename (sample, *name, NULL);
      g_autoptr (GString) module = g_string_new (*name);

      copy_file (from, folder, *name);
      if (g_string_replace (module, MG_MANIFEST_NAME, "duel.so", 1) > 0)
        copy_file (BUILD_ROOT "/tests/host/duel.so", folder, module->str);
    }
}

static void
assert_outline (MgGame *game, const char *name)
{
  g_autofree char *path = g_strconcat (SAMPLES "outlines/", name, ".txt", NULL);
  g_autofree char *outline = outline_game (game);
  g_autofree char *expected = NULL;

  g_assert_true (g_file_get_contents (path, &expected, NULL, NULL));
  g_assert_cmpstr (outline, ==, expected);
}

static void
test_games (void)
{
  static const char *const ids[] = { "chess", "eagles", "flag", "hannibal", "horus", "stealth" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *path = g_strconcat (SAMPLES "games/", ids[i], ".pgn", NULL);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GError) error = NULL;
      g_autoptr (MgDocument) document = load_document (file, &error);
      g_autoptr (MgGame) game =
        document != NULL ? mg_document_read_game (document, 0, &error) : NULL;

      g_assert_no_error (error);
      assert_outline (game, ids[i]);
    }
}

static void
test_library (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (MgLibrary) library = mg_library_new (folder);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgGame) last = NULL;
  g_autoptr (MgGame) finished = NULL;
  g_autoptr (MgLibraryEntry) entry = NULL;
  g_autofree char *name = NULL;

  copy_sample (SAMPLES "library", folder);
  last = mg_library_restore (library, &error);
  g_assert_no_error (error);
  assert_outline (last, "library-last");
  g_assert_cmpstr (g_file_peek_path (mg_game_get_file (last)), ==, "/home/player/club games.pgn");
  g_assert_true (mg_game_is_modified (last));

  mg_library_refresh (library);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 2);
  entry = g_list_model_get_item (G_LIST_MODEL (library), 1);
  name = mg_library_entry_dup_player_name (entry, NULL, MG_BLACK);
  g_assert_cmpstr (name, ==, "Computer, level 3");
  g_assert_cmpstr (mg_library_entry_get_variant (entry), ==, "chess");
  g_assert_cmpuint (mg_library_entry_get_result (entry), ==, MG_RESULT_WHITE_WINS);
  g_assert_cmpuint (mg_library_entry_get_move_count (entry), ==, 15);
  finished = mg_library_open (library, entry, &error);
  g_assert_no_error (error);
  assert_outline (finished, "library-finished");
}

static void
test_library_game_in_text (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (MgLibrary) library = mg_library_new (folder);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgGame) game = NULL;

  copy_sample (SAMPLES "library-1.1", folder);
  game = mg_library_restore (library, &error);
  g_assert_no_error (error);
  assert_outline (game, "library-1.1");
  g_assert_cmpstr (mg_game_get_file_encoding (game), ==, "WINDOWS-1250");
}

/* Adds its keys to SAMPLED. */
static void
assert_settings_are_read (GSettingsSchema *schema, const char *path, GHashTable *sampled)
{
  g_autoptr (GKeyFile) sample = g_key_file_new ();
  g_autofree char *folder = test_make_folder ();
  g_autofree char *copy = g_build_filename (folder, "keyfile", NULL);
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;

  copy_file (path, folder, "keyfile");
  backend = g_keyfile_settings_backend_new (copy, "/", NULL);
  settings = g_settings_new_full (schema, backend, NULL);
  g_assert_true (g_key_file_load_from_file (sample, path, 0, NULL));
  group = g_key_file_get_start_group (sample);
  keys = g_key_file_get_keys (sample, group, NULL, NULL);

  /* A value of the wrong type, or out of range, would read as unset. */
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *stored = g_key_file_get_value (sample, group, *key, NULL);
      g_autoptr (GVariant) value = g_settings_schema_has_key (schema, *key)
                                     ? g_settings_get_user_value (settings, *key)
                                     : NULL;
      g_autofree char *read = value != NULL ? g_variant_print (value, FALSE) : NULL;

      if (g_strcmp0 (read, stored) != 0)
        g_test_fail_printf ("The setting %s is lost", *key);
      g_hash_table_add (sampled, g_strdup (*key));
    }
}

static void
test_settings (void)
{
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (mg_path_get (MG_PATH_SCHEMAS), NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, APP_ID, FALSE);
  g_autoptr (GHashTable) sampled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  assert_settings_are_read (schema, SAMPLES "settings.keyfile", sampled);
  assert_settings_are_read (schema, SAMPLES "settings-1.1.keyfile", sampled);
  for (char **key = keys; *key != NULL; key++)
    if (!g_hash_table_contains (sampled, *key))
      g_test_fail_printf ("The setting %s has no sample", *key);
}

static void
test_store (void)
{
  g_autofree char *store = mg_copies_dup_store_path (NULL);

  copy_sample (SAMPLES "store", store);
  assert_cli (0, "duel\t1.0\tinstalled\tactive", "plugin", "list");
  assert_cli (0, "duel\t1.1\tinstalled\trolled-back", "plugin", "list");
  assert_cli (0, "\tbundled\tdisabled", "plugin", "list");
  assert_cli (0, "14", "perft", "duel", "3");
  assert_cli (1, "disabled", "perft", "horus", "1");
  mg_folder_remove (store);
}

static void
test_source (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) offers = NULL;
  g_auto (GStrv) sources = NULL;
  const MgOffer *offer;

  copy_file (SAMPLES "sources", g_get_user_config_dir (), "menagerie/sources");
  sources = mg_sources_list ();
  g_assert_cmpstrv (sources, ((const char *[]){ "/srv", "https://example.org/games", NULL }));

  copy_file (SAMPLES MG_INDEX_NAME, folder, MG_INDEX_NAME);
  offers = mg_source_browse (folder, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (offers->len, ==, 1);
  offer = offers->pdata[0];
  g_assert_cmpstr (offer->manifest->id, ==, "duel");
  g_assert_cmpstr (offer->manifest->version, ==, "1.1");
  g_assert_cmpstr (offer->file, ==, "duel-1.1.mgplugin");
  g_assert_cmpuint (strlen (offer->sha256), ==, 64);
}

static void
assert_package_is_whole (const MgRules *rules)
{
  g_autoptr (GPtrArray) page = mg_rules_page_load (rules, NULL);
  g_autoptr (GPtrArray) lessons = mg_lessons_load (rules, NULL);
  g_autofree char *art = mg_package_find_art (rules->package, "banner");
  const MgBlock *diagram;
  const MgLesson *lesson;

  g_assert_cmpstr (mg_package_get_summary (rules->package), ==, "Two Kings on one line.");
  g_assert_cmpstr (mg_package_get_inventor (rules->package), ==, "Traditional");
  g_assert_cmpstr (mg_package_get_preview_fen (rules->package), ==, "cf w");
  g_assert_nonnull (art);

  g_assert_cmpuint (page->len, ==, 4);
  diagram = page->pdata[3];
  g_assert_cmpuint (diagram->marks->len, ==, 2);
  g_assert_cmpstr (diagram->text, ==, "White wins.");

  g_assert_cmpuint (lessons->len, ==, 1);
  lesson = lessons->pdata[0];
  g_assert_cmpuint (lesson->solutions->len, ==, 2);
  g_assert_cmpstr (lesson->hint, ==, "It is two cells away.");
  g_assert_cmpstr (lesson->success, ==, "That wins.");
}

static void
test_package (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *file = g_strconcat (folder, MG_PACKAGE_SUFFIX, NULL);

  copy_sample (SAMPLES "package", folder);
  assert_cli (0, "All checks passed.", "plugin", "check", folder);
  assert_cli (0, "", "plugin", "pack", folder, "-o", file);
  assert_cli (0, "", "plugin", "install", file);
  mg_catalog_rescan (mg_catalog_get_default ());
  assert_package_is_whole (test_load_rules ("duel"));

  g_setenv ("LANGUAGE", "de", TRUE);
  assert_cli (0, "Zweikampf", "variants");
  g_unsetenv ("LANGUAGE");
}

static void
test_text_package (void)
{
  g_autofree char *source = test_make_folder ();
  MgPackage *package;

  begin_with_scribe ();
  copy_sample (SAMPLES "text", source);
  assert_cli (0, "", "plugin", "source", "add", source);
  assert_cli (0, "Installed Duel at Three Paces 1.2.", "plugin", "install", "3_duel");
  assert_cli (0, "fen: cf w", "show", "close quarters");
  mg_catalog_rescan (mg_catalog_get_default ());
  package = test_load_rules ("Duel3")->package;
  g_assert_cmpuint (mg_package_get_rules_revision (package), ==, 2);
  g_assert_cmpstr (mg_package_get_family (package), ==, "Duels");
  g_assert_cmpstr (mg_package_get_keywords (package), ==, "short;line;");
  g_assert_true (mg_package_is_featured (package));
}

static void
test_imported_games (void)
{
  g_autofree char *store = mg_copies_dup_store_path (NULL);

  reset_home ();
  copy_sample (SAMPLES "imported", store);
  /* It is Los Alamos chess for the first three plies. */
  assert_cli (0, "1212\n", "perft", "tiny-tower", "3");
  assert_cli (0, " P@e4=", "show", "2kings_drop", "e4", "d5", "exd5", "Qxd5");
  assert_cli (0, " b1a4=Ca4 b1c4=Cc4 ", "show", "camel chess");
}

/* A package's puzzles, strategy and model game, and puzzles made in the window. */
static void
test_study (void)
{
  g_autofree char *folder = make_package_folder ((Recipe){ .keys = "RulesRevision=1" });
  g_autoptr (MgPackage) package = mg_package_new (folder, NULL);
  const MgRules rules = { test_load_rules ("chess")->variant, package };
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GPtrArray) blocks = NULL;
  g_autoptr (MgGame) game = NULL;

  copy_sample (SAMPLES "study", folder);
  copy_file (SAMPLES "study/puzzles.tsv", g_get_user_data_dir (), "menagerie/puzzles/duel.1.tsv");
  puzzles = mg_collection_load (&rules, NULL);
  blocks = mg_strategy_page_load (&rules, NULL);
  game = mg_model_game_load (&rules, NULL);
  g_assert_cmpuint (puzzles->len, ==, 4);
  g_assert_true (mg_puzzle_is_win (puzzles->pdata[2]));
  g_assert_cmpuint (blocks->len, ==, 2);
  g_assert_cmpstr (mg_game_get_end (game)->parent->comment, ==, "This allows mate.");
}

static void
test_network (void)
{
  g_autofree char *folder = make_package_folder ((Recipe){ .keys = "RulesRevision=1" });
  g_autofree char *input =
    g_strdup_printf ("setoption name Package value %s\ngo depth 1\n", folder);

  reset_home ();
  copy_file (SAMPLES "network/network.bin", g_get_user_data_dir (),
             "menagerie/networks/duel.1.bin");
  assert_output (test_cli (input, "uci", NULL), 0, " score cp 57 ");
  reset_home ();
  assert_output (test_cli (input, "uci", NULL), 0, " score cp 10 ");
  copy_file (SAMPLES "network/network.bin", folder, "network.bin");
  assert_output (test_cli (input, "uci", NULL), 0, " score cp 57 ");
}

static void
test_interpreter_manifest (void)
{
  g_autoptr (MgPackage) package = mg_package_new (SAMPLES "text/interpreter", NULL);

  g_assert_cmpint (mg_package_get_kind (package), ==, MG_KIND_INTERPRETER);
}

static void
test_draft (void)
{
  g_autofree char *drafts = g_build_filename (g_get_user_data_dir (), "menagerie", "drafts", NULL);
  g_autoptr (GPtrArray) inventions = NULL;
  g_autofree char *art = NULL;
  MgInvention *draft;
  MgPackage *game;

  reset_home ();
  copy_sample (SAMPLES "drafts", drafts);
  inventions = mg_inventions_load (mg_inventions_find_workshop (NULL));
  g_assert_cmpuint (inventions->len, ==, 1);
  draft = inventions->pdata[0];
  g_assert_cmpstr (mg_invention_get_name (draft), ==, "Birds");
  g_assert_true (mg_invention_install (mg_invention_get_package (draft),
                                       mg_invention_get_text (draft), "Birds", NULL));
  mg_catalog_rescan (mg_catalog_get_default ());
  game = test_load_rules ("Birds")->package;
  art = mg_package_find_art (game, "drawing-ccbe0427fc");
  g_assert_nonnull (art);
  /* The first was given out before. */
  g_assert_cmpuint (mg_package_get_rules_revision (game), ==, 2);
}

static void
test_unreadable_draft (void)
{
  g_autofree char *drafts = g_build_filename (g_get_user_data_dir (), "menagerie", "drafts", NULL);
  g_autoptr (GPtrArray) inventions = NULL;

  reset_home ();
  copy_sample (SAMPLES "unreadable-draft", drafts);
  inventions = mg_inventions_load (mg_inventions_find_workshop (NULL));
  g_assert_cmpuint (inventions->len, ==, 1);
  g_assert_null (mg_invention_get_design (inventions->pdata[0]));
  g_assert_cmpstr (mg_invention_get_name (inventions->pdata[0]), ==, "Dragons");
}

static void
test_weights (void)
{
  g_autoptr (MgPackage) package = mg_package_new (SAMPLES "weights", NULL);
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_copies_link (package, &error) ? mg_rules_load (package, &error) : NULL;
  g_autofree int32_t *weights = NULL;

  g_assert_no_error (error);
  g_assert_nonnull (rules);
  weights = g_new (int32_t, rules->tuning->term_count);
  rules->tuning->get_weights (rules->variant, weights);
  g_assert_cmpint (weights[0], ==, 77);
  g_assert_cmpint (weights[7], ==, 854);
}

static void
assert_all_terms (const MgTerms *terms)
{
  g_assert_cmpstr (terms->variant, ==, "camels");
  g_assert_cmpstr (terms->variant_name, ==, "Camel Chess");
  g_assert_cmpint (terms->rules_revision, ==, 2);
  g_assert_cmpstr (terms->definition, ==, "[camels:chess]\ncustomPiece1 = c:C\n");
  g_assert_cmpstr (terms->fen, ==, "4k3/8/8/8/8/8/8/C3K3 w - - 0 1");
  g_assert_cmpint (terms->host_side, ==, MG_BLACK);
  g_assert_cmpint (terms->initial, ==, 300000);
  g_assert_cmpint (terms->increment, ==, 2000);
  g_assert_cmpstr (terms->host_name, ==, "Ana Muñoz");
  g_assert_cmpstr (terms->relay, ==, "mqtts://ana:secret@localhost:8883");
}

/* The host's file and a move's link are read in tests/friend/test-by-hand.c. */
static void
test_invitation (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "guest.ini", NULL);
  g_autofree char *link = mg_file_read (SAMPLES "friends/invitation.txt", G_MAXINT, NULL, NULL);
  g_autoptr (GBytes) invitation = mg_link_read (link, MG_LINK_INVITATION, NULL);
  g_autoptr (MgTerms) terms = mg_terms_read (invitation, NULL);
  g_autoptr (MgMeeting) meeting = NULL;

  assert_all_terms (terms);
  copy_file (SAMPLES "friends/guest.ini", folder, "guest.ini");
  meeting = mg_meeting_load (path, NULL);
  g_assert_false (mg_meeting_is_host (meeting));
  assert_all_terms (mg_meeting_get_terms (meeting));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/compatibility/games", test_games);
  g_test_add_func ("/compatibility/library", test_library);
  g_test_add_func ("/compatibility/library-game-in-text", test_library_game_in_text);
  g_test_add_func ("/compatibility/settings", test_settings);
  g_test_add_func ("/compatibility/store", test_store);
  g_test_add_func ("/compatibility/source", test_source);
  g_test_add_func ("/compatibility/package", test_package);
  g_test_add_func ("/compatibility/text-package", test_text_package);
  g_test_add_func ("/compatibility/imported-games", test_imported_games);
  g_test_add_func ("/compatibility/study", test_study);
  g_test_add_func ("/compatibility/network", test_network);
  g_test_add_func ("/compatibility/interpreter-manifest", test_interpreter_manifest);
  g_test_add_func ("/compatibility/draft", test_draft);
  g_test_add_func ("/compatibility/unreadable-draft", test_unreadable_draft);
  g_test_add_func ("/compatibility/weights", test_weights);
  g_test_add_func ("/compatibility/invitation", test_invitation);
  return test_run ();
}
