#include "config.h"

#include "fixtures.h"

#include "base/files.h"
#include "store/authoring.h"
#include "store/inventory.h"

static const char *
or_else (const char *text, const char *fallback)
{
  return text != NULL ? text : fallback;
}

void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0755));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

void
write_package (const char *folder, Recipe recipe)
{
  g_autofree char *manifest = g_strdup_printf (
    "[Plugin]\nFormat=1\nId=%s\nVersion=%s\nAbi=1\nPlatform=" PLATFORM "\nModule=game.so\n"
    "RulesRevision=1\nName=The <b>Duel</b> & Co\nSummary=A test.\nAuthor=The Menagerie project\n%s\n",
    or_else (recipe.id, "duel"), or_else (recipe.version, "1.0"), or_else (recipe.keys, ""));
  g_autoptr (GFile) built = g_file_new_build_filename (BUILD_ROOT, "tests", "host",
                                                       or_else (recipe.module, "duel.so"), NULL);
  g_autoptr (GFile) module = g_file_new_build_filename (folder, "game.so", NULL);

  write_file (folder, MG_MANIFEST_NAME, manifest);
  if (recipe.fault != NULL)
    write_file (folder, "fault", recipe.fault);
  g_assert_true (g_file_copy (built, module, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
}

char *
make_package_folder (Recipe recipe)
{
  char *folder = test_make_folder ();

  write_package (folder, recipe);
  return folder;
}

char *
pack_folder (const char *folder, const char *content)
{
  g_autofree char *fresh = test_make_folder ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPackage) package = mg_package_new (content, &error);
  char *path;

  g_assert_no_error (error);
  path = g_strdup_printf ("%s/%s %s.mgplugin", or_else (folder, fresh), mg_package_get_id (package),
                          mg_package_get_version (package));
  mg_authoring_pack (package, NULL, path, &error);
  g_assert_no_error (error);
  return path;
}

char *
make_package_file (const char *folder, Recipe recipe)
{
  g_autofree char *content = make_package_folder (recipe);

  return pack_folder (folder, content);
}

char *
make_text_package_folder (const char *id, const char *version, const char *definition)
{
  g_autofree char *manifest = g_strdup_printf (
    "[Plugin]\nFormat=2\nId=%s\nVersion=%s\nInterpreter=scribe\nRulesRevision=1\nName=Text Duel\n",
    id, version);
  char *folder = test_make_folder ();

  write_file (folder, MG_MANIFEST_NAME, manifest);
  write_file (folder, "game.txt", definition);
  return folder;
}

void
install_scribe (void)
{
  g_autofree char *folder = mg_copies_dup_store_path ("scribe");

  write_package (folder, SCRIBE ("1.0"));
}

void
begin_with_scribe (void)
{
  reset_home ();
  install_scribe ();
}

void
reset_home (void)
{
  mg_folder_remove (g_get_user_data_dir ());
  mg_folder_remove (g_get_user_config_dir ());
  mg_folder_remove (g_get_user_cache_dir ());
  mg_folder_remove (g_get_user_state_dir ());
}

char *
describe_store (void)
{
  g_autofree char *store = mg_copies_dup_store_path (NULL);
  g_auto (GStrv) files = mg_folder_list_files (store);
  g_autofree char *joined = g_strjoinv ("\n", files);
  g_autoptr (TestOutput) list = test_cli (NULL, "plugin", "list", NULL);

  return g_strconcat (joined, "\n", list->out, NULL);
}

void
check_output (const char *place, TestOutput *output, int status, const char *text)
{
  if (output->status != status
      || (strstr (output->out, text) == NULL && strstr (output->err, text) == NULL))
    g_error ("%s: wanted status %d and “%s”, got status %d and:\n%s%s", place, status, text,
             output->status, output->out, output->err);
  test_output_free (output);
}
