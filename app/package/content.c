#include "config.h"

#include "package/content.h"

#include <glib/gi18n.h>

#include "base/catalogue.h"
#include "base/error.h"
#include "base/files.h"

GStrv
mg_package_list_content (const char *folder)
{
  g_auto (GStrv) files = mg_folder_list_files (folder);
  g_autoptr (GStrvBuilder) content = g_strv_builder_new ();

  for (char **file = files; *file != NULL; file++)
    if (**file != '.' && strstr (*file, "/.") == NULL)
      g_strv_builder_add (content, *file);
  return g_strv_builder_end (content);
}

gboolean
mg_package_check_module (MgPackage *package, GError **error)
{
  const char *module = mg_package_get_manifest (package)->module;

  return module == NULL
         || g_file_test (mg_package_get_module_path (package), G_FILE_TEST_IS_REGULAR)
         || mg_fail (error, MG_ERROR_BROKEN, _ ("The plugin’s module “%s” is missing."), module);
}

static gboolean
begins_with (const char *bytes, gsize length, const char *start)
{
  return length >= strlen (start) && memcmp (bytes, start, strlen (start)) == 0;
}

static gboolean
check_file (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  const char *bytes;
  gsize length;

  if (file == NULL)
    return FALSE;
  bytes = g_mapped_file_get_contents (file);
  length = g_mapped_file_get_length (file);
  if (g_str_has_suffix (name, ".so") || begins_with (bytes, length, "\177ELF")
      || begins_with (bytes, length, "#!/"))
    return mg_fail (error, MG_ERROR_INVALID,
                    _ ("The package claims to hold only data, but “%s” is a program."), name);
  if (g_str_has_suffix (name, ".mo") && !mg_catalogue_is_sound (bytes, length))
    return mg_fail (error, MG_ERROR_INVALID, _ ("The package’s catalogue “%s” is damaged."), name);
  return TRUE;
}

gboolean
mg_package_check_data (MgPackage *package, GError **error)
{
  const char *folder = mg_package_get_folder (package);
  g_auto (GStrv) files = NULL;

  if (mg_package_get_kind (package) != MG_KIND_TEXT_GAME)
    return TRUE;
  files = mg_package_list_content (folder);
  for (char **file = files; *file != NULL; file++)
    if (!check_file (folder, *file, error))
      return FALSE;
  return TRUE;
}
