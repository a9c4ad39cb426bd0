/* Packages of data live as any other does, and cannot bring a program with them. */
#include "config.h"

#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "fixtures.h"
#include "isolation/crash-guard.h"
#include "package/copies.h"
#include "package/verdict.h"
#include "store/modules.h"

static void
assert_script (const char *folder, const char *script)
{
  g_autofree char *whole = g_strconcat ("set -e; cd \"$1\"; ", script, NULL);
  const char *const argv[] = { "sh", "-c", whole, mg_path_get (MG_PATH_CLI), folder, NULL };

  assert_output (test_spawn (NULL, argv), 0, "");
}

static char *
make_text_package (const char *folder, const char *id, const char *version, const char *definition)
{
  g_autofree char *content = make_text_package_folder (id, version, definition);

  return pack_folder (folder, content);
}

/* As a stranger would, without the checks of `plugin pack`. */
static char *
pack_unchecked (const char *content)
{
  g_auto (GStrv) files = mg_folder_list_files (content);
  g_autoptr (GBytes) bytes =
    mg_archive_module_get (NULL)->pack (content, (const char *const *) files, NULL, NULL);
  char *path = g_strconcat (content, ".mgplugin", NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

static void
test_whole_life (void)
{
  g_autofree char *source = test_make_folder ();
  g_autofree char *first = make_text_package (source, "9lives", "1.0", "duel x ah");

  begin_with_scribe ();
  assert_cli (0, "All checks passed.", "plugin", "check", first);
  assert_cli (0, "1 package", "plugin", "index", source);
  assert_cli (0, "", "plugin", "source", "add", source);
  assert_cli (0, "Installed Text Duel 1.0.", "plugin", "install", "9lives");
  g_free (make_text_package (source, "9lives", "1.1", "duel x bg"));
  assert_cli (0, "2 packages", "plugin", "index", source);
  assert_cli (0, "Installed Text Duel 1.1.", "plugin", "update");
  assert_cli (0, "fen: bg w", "show", "9lives");
  assert_cli (0, "back at version 1.0", "plugin", "rollback", "9lives");
  assert_cli (0, "fen: ah w", "show", "9lives");
  assert_cli (0, "Removed", "plugin", "remove", "9lives");
  assert_cli (1, "is not installed", "show", "9lives");
}

static void
test_names (void)
{
  static const char *const names[] = { "Du-El", "the b duel b co", "DUEL 2", "zwei kämpfer",
                                       "Zwei-Kampfer" };
  g_autofree char *duel = make_package_file (
    NULL, (Recipe){ .keys = "Aliases=Zwei Kämpfer; ;Other Game;Chess\nPgnName=Duel2\nFamily=" });
  g_autofree char *other = make_text_package (NULL, "other_game", "1.0", "duel x cf");

  begin_with_scribe ();
  assert_cli (0, "Installed", "plugin", "install", duel);
  assert_cli (0, "Installed", "plugin", "install", other);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    assert_cli (0, "fen: ah w", "show", names[i]);
  assert_cli (0, "fen: cf w", "show", "Other Game");
  assert_cli (0, "fen: rnbqkbnr/", "show", "CHESS!");
  assert_cli (1, "is not installed", "show", "?!");
}

typedef struct
{
  const char *name;
  const char *script; /* spoils a sound package's folder */
  const char *message;
} Spoiler;

#define WITH_FORMULA(formula)                                                                      \
  "printf 'msgid \"\"\\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\\\n"                     \
  "Plural-Forms: nplurals=2; plural=" formula                                                      \
  ";\\\\n\"\\nmsgid \"a\"\\nmsgstr \"b\"' | msgfmt -o de.mo -"

static const Spoiler spoilers[] = {
  { "module-key", "echo Module=game.txt >> manifest.ini", "cannot have the key “Module”" },
  { "role-key", "echo Role=interpreter >> manifest.ini", "cannot have the key “Role”" },
  { "module", "echo > game.so", "“game.so” is a program" },
  { "disguised", "mkdir art; cp /bin/sh art/king.svg", "“art/king.svg” is a program" },
  { "path", "echo Interpreter=../../lib >> manifest.ini", "bad value for “Interpreter”" },
  { "game", "echo Interpreter=chess >> manifest.ini", "“chess”, which is not installed" },
  { "itself", "echo Interpreter=mine >> manifest.ini", "“mine”, which is not installed" },
  { "interpreter-id", "echo Id=scribe >> manifest.ini", "cannot replace" },
  { "bundled-id", "echo Id=Chess >> manifest.ini", "cannot replace" },
  { "newer-format", "echo Format=3 >> manifest.ini", "needs a newer Menagerie" },
  { "mistake", "echo duel x zz > game.txt", "Line 1, “start”: “zz” is not two cells." },
  { "no-definition", "rm game.txt", "Line 1: A duel has an id and a start." },
  { "division", WITH_FORMULA ("1/n"), "catalogue “de.mo” is damaged" },
  { "cut-catalogue", WITH_FORMULA ("n>1") "; truncate -s -4 de.mo", "“de.mo” is damaged" },
};

static void
test_refusal (gconstpointer data)
{
  const Spoiler *spoiler = data;
  g_autofree char *content = make_text_package_folder ("mine", "9.0", "duel x ah");
  g_autofree char *file = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  begin_with_scribe ();
  assert_script (content, spoiler->script);
  file = pack_unchecked (content);
  before = describe_store ();
  assert_cli (1, spoiler->message, "plugin", "install", file);
  after = describe_store ();
  g_assert_cmpstr (after, ==, before);
}

/* An editor's lock, and a script of a version control system, at the top and further down. */
static void
test_hidden_files_stay_behind (void)
{
  g_autofree char *content = make_text_package_folder ("mine", "1.0", "duel x ah");
  g_autofree char *file = NULL;

  begin_with_scribe ();
  assert_script (content, "for place in . art; do mkdir -p $place/.git; "
                          "echo '#!/bin/sh' > $place/.git/hook; ln -s nowhere $place/.#lock; done");
  file = pack_folder (NULL, content);
  assert_cli (0, "Installed", "plugin", "install", file);
}

static void
test_source_brings_no_program (void)
{
  g_autofree char *source = test_make_folder ();
  g_autofree char *text = make_text_package (NULL, "duel", "1.0", "duel x cf");
  g_autofree char *native = make_package_file (source, (Recipe){ .version = "2.0" });

  begin_with_scribe ();
  assert_cli (0, "Installed", "plugin", "install", text);
  assert_cli (0, "", "plugin", "index", source);
  assert_cli (0, "", "plugin", "source", "add", source);
  assert_cli (0, "There are no updates.", "plugin", "update");
  assert_script (source,
                 "sed -i '/^Abi=/d; /^Platform=/d; s/^Module=.*/Interpreter=scribe/' *.ini");
  assert_cli (1, "is not the game or version", "plugin", "update");
  assert_cli (0, "fen: cf w", "show", "duel");
}

/* The first release refuses a whole index for one "Package" group that it cannot read. */
static void
test_index_suits_first_release (void)
{
  g_autofree char *source = test_make_folder ();

  begin_with_scribe ();
  g_free (make_package_file (source, (Recipe){ 0 }));
  g_free (make_package_file (source, (Recipe){ .id = "2duel" }));
  g_free (make_package_file (source, SCRIBE ("2.0")));
  g_free (make_text_package (source, "text", "1.0", "duel x ah"));
  assert_cli (0, "4 packages", "plugin", "index", source);
  assert_script (source, "test \"$(sed -n '/^\\[Package /,/^$/s/^Id=//p' index.ini)\" = duel;"
                         "\"$0\" plugin source add .; test $(\"$0\" plugin browse | wc -l) = 4");
}

static void
test_interpreter (void)
{
  g_autofree char *game = make_text_package (NULL, "mine", "1.0", "duel x ah");
  g_autofree char *newer = make_package_file (NULL, SCRIBE ("2.0"));
  g_autofree char *hollow =
    make_package_file (NULL, (Recipe){ "scribe", "3.0", .keys = "Role=interpreter" });
  g_autofree char *store = mg_copies_dup_store_path (NULL);
  g_autoptr (TestOutput) variants = NULL;

  reset_home ();
  assert_cli (1, "needs the interpreter “scribe”", "plugin", "install", game);
  begin_with_scribe ();
  assert_cli (0, "Installed", "plugin", "install", game);
  variants = test_cli (NULL, "variants", NULL);
  g_assert_null (strstr (variants->out, "scribe"));
  assert_cli (1, "“Scribe” is not a game", "show", "scribe");
  assert_cli (1, "“Scribe” is not a game", "plugin", "disable", "scribe");
  assert_cli (0, "All checks passed.", "plugin", "check", newer);
  assert_cli (1, "“interpreter/1” is missing", "plugin", "install", hollow);
  assert_cli (0, "Installed Scribe 2.0.", "plugin", "install", newer);
  assert_cli (0, "fen: ah w", "show", "mine");

  assert_script (store, "cd scribe_2.0_*; echo damaged > game.so");
  assert_cli (0, "fen: ah w", "show", "mine");
  assert_cli (0, "scribe\t2.0\tinstalled\tbroken\t", "plugin", "list");
  assert_cli (0, "Removed", "plugin", "remove", "scribe");
  assert_cli (1, "needs the interpreter “scribe”", "show", "mine");
}

static void
test_verdict_follows_definition (void)
{
  g_autofree char *folder = mg_copies_dup_store_path (NULL);
  g_autofree char *sound = make_text_package (NULL, "sound", "1.0", "duel x ah");
  g_autofree char *edited = make_text_package (NULL, "edited", "1.0", "duel x ah");

  begin_with_scribe ();
  assert_cli (0, "Installed", "plugin", "install", sound);
  assert_cli (0, "Installed", "plugin", "install", edited);
  assert_script (folder, "cd edited_*; echo duel x ah Crash Later > game.txt");
  assert_cli (1, "The plugin crashed", "show", "edited");
  assert_cli (0, "fen: ah w", "show", "sound");
  assert_cli (0, "scribe\t1.0\tinstalled\tactive", "plugin", "list");
  assert_script (folder, "cd edited_*; echo duel x bg > game.txt");
  assert_cli (0, "fen: bg w", "show", "edited");
}

/* Run as a child: opens three games of one interpreter, and crashes in the second. */
static void
crash_in_second (char **folders)
{
  const MgRules *rules[3];
  MgPositionBuffer position;
  MgView view;

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    rules[i] = mg_rules_load (mg_package_new (folders[i], NULL), NULL);
  mg_crash_guard_install ();
  mg_rules_parse_fen (rules[2], "ha w", &position.position, NULL);
  mg_rules_get_view (rules[1], &position.position, &view);
}

static void
test_blame (void)
{
  g_autofree char *first = make_text_package_folder ("first", "1.0", "duel x ah");
  g_autofree char *second = make_text_package_folder ("second", "1.0", "duel x ah Crash at h");
  g_autofree char *third = make_text_package_folder ("third", "1.0", "duel x ah");
  const char *program = BUILD_ROOT "/tests/host/test-text-games";
  const char *const argv[] = { program, "--crash", first, second, third, NULL };

  begin_with_scribe ();
  for (int run = 0; run < 2; run++)
    {
      g_autoptr (MgPackage) culprit = NULL;
      g_autofree char *problem = NULL;

      assert_output (test_spawn (NULL, argv), -1, "");
      culprit = mg_crash_guard_take ();
      g_assert_cmpstr (mg_package_get_id (culprit), ==, "second");
      problem = mg_verdict_read (culprit);
      g_assert_cmpint (problem != NULL && *problem != '\0', ==, run == 1);
    }
}

static void
write_catalogue (const char *folder, const char *domain, const char *entries)
{
  g_autofree char *script = g_strdup_printf (
    "mkdir -p locale/de/LC_MESSAGES; echo '%s' | msgfmt -o locale/de/LC_MESSAGES/%s.mo -", entries,
    domain);

  assert_script (folder, script);
}

static void
test_catalogues (void)
{
  g_autofree char *scribe = mg_copies_dup_store_path ("scribe");
  g_autofree char *folder = make_text_package_folder ("mine", "1.0", "duel x ah");
  g_autoptr (MgPackage) package = mg_package_new (folder, NULL);

  begin_with_scribe ();
  write_catalogue (scribe, "menagerie-scribe-1.0",
                   "msgid \"King\" msgstr \"Koenig\" msgid \"Rook\" msgstr \"Turm\" "
                   "msgid \"step\" msgid_plural \"steps\" msgstr[0] \"Zug\" msgstr[1] \"Zuege\"");
  write_catalogue (folder, "menagerie-mine-1.0", "msgid \"King\" msgstr \"Kaiser\"");
  g_assert_true (mg_copies_link (package, NULL));
  mg_language_init ("de");
  g_assert_cmpstr (mg_package_translate (package, NULL, "King"), ==, "Kaiser");
  g_assert_cmpstr (mg_package_translate (package, NULL, "Rook"), ==, "Turm");
  g_assert_cmpstr (mg_package_translate (package, NULL, "Pawn"), ==, "Pawn");
  g_assert_cmpstr (mg_package_translate_plural (package, "step", "steps", 2), ==, "Zuege");
  g_assert_cmpstr (mg_package_translate_plural (package, "hop", "hops", 2), ==, "hops");
  mg_language_init ("en");
}

/* A copy of the program in a tree of its own comes with the game "duel", in text, at version 5. */
static void
test_namesake_of_bundled_game (void)
{
  g_autofree char *tree = test_make_folder ();
  g_autofree char *bundled = make_text_package_folder ("duel", "5.0", "duel x cf");
  g_autofree char *own = make_package_file (NULL, (Recipe){ .version = "0.1" });
  g_autofree char *script = g_strdup_printf (
    "mkdir -p app/cli games; touch menagerie-build-tree; cp \"$0\" app/cli; mv '%s' games/duel;"
    "PATH=$PWD/app/cli:$PATH;"
    "menagerie-cli plugin list | grep -q '^duel.5.0.bundled.spare';"
    "menagerie-cli pgn saved.pgn --final-fen | grep -qx 'cg w';"
    "menagerie-cli plugin rollback duel 2>&1 | grep -q 'no earlier version';"
    "menagerie-cli plugin remove duel; menagerie-cli show duel | grep -qx 'fen: cf w';"
    "echo duel duel cf > same; menagerie-cli plugin import same | grep -q 'already installed';"
    "echo duel duel bf > other; menagerie-cli plugin import other 2>&1 | grep -q 'not replace'",
    bundled);

  begin_with_scribe ();
  assert_cli (0, "Installed", "plugin", "install", own);
  write_file (tree, "saved.pgn", "[Variant \"duel\"]\n\n1. a1c1 h1g1 *\n");
  assert_script (tree, script);
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "--crash"))
    {
      crash_in_second (argv + 2);
      return EXIT_SUCCESS;
    }
  test_init (&argc, &argv);
  g_test_add_func ("/text-games/whole-life", test_whole_life);
  g_test_add_func ("/text-games/names", test_names);
  for (gsize i = 0; i < G_N_ELEMENTS (spoilers); i++)
    {
      g_autofree char *name = g_strconcat ("/text-games/refusals/", spoilers[i].name, NULL);

      g_test_add_data_func (name, &spoilers[i], test_refusal);
    }
  g_test_add_func ("/text-games/hidden-files-stay-behind", test_hidden_files_stay_behind);
  g_test_add_func ("/text-games/source-brings-no-program", test_source_brings_no_program);
  g_test_add_func ("/text-games/index-suits-first-release", test_index_suits_first_release);
  g_test_add_func ("/text-games/interpreter", test_interpreter);
  g_test_add_func ("/text-games/verdict-follows-definition", test_verdict_follows_definition);
  g_test_add_func ("/text-games/blame", test_blame);
  g_test_add_func ("/text-games/namesake-of-bundled-game", test_namesake_of_bundled_game);
  g_test_add_func ("/text-games/catalogues", test_catalogues);
  return test_run ();
}
