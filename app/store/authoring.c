#include "config.h"

#include "store/authoring.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "package/content.h"

/* A game in the making, with what the templates' "@ID@" and "@SOURCES@" stand for. */
typedef struct
{
  const char *folder;
  const char *id;
  const char *sources;
} Project;

static GString *
fill_in (const char *text, const Project *project)
{
  GString *filled = g_string_new (text);

  g_string_replace (filled, "@ID@", project->id, 0);
  g_string_replace (filled, "@SOURCES@", project->sources, 0);
  return filled;
}

static gboolean
copy_template_file (const char *template, const char *file, const Project *project, GError **error)
{
  g_autofree char *from = g_build_filename (template, file, NULL);
  g_autofree char *to = g_build_filename (project->folder, file, NULL);
  g_autofree char *parent = g_path_get_dirname (to);
  const int mode = g_file_test (from, G_FILE_TEST_IS_EXECUTABLE) ? 0777 : 0666;
  g_autofree char *text = NULL;
  g_autoptr (GString) filled = NULL;

  if (!g_file_get_contents (from, &text, NULL, error))
    return FALSE;
  if (g_mkdir_with_parents (parent, 0777) != 0)
    return mg_fail_errno (error, parent);
  filled = fill_in (text, project);
  return g_file_set_contents_full (to, filled->str, -1, G_FILE_SET_CONTENTS_NONE, mode, error);
}

static char *
dup_template_path (const char *name)
{
  return g_build_filename (mg_path_get (MG_PATH_DATA), "template", name, NULL);
}

static gboolean
copy_template (const char *name, const Project *project, GError **error)
{
  g_autofree char *template = dup_template_path (name);
  g_auto (GStrv) files = mg_folder_list_files (template);

  if (files[0] == NULL)
    return mg_fail (error, MG_ERROR_NOT_FOUND, _ ("The file “%s” is missing."), template);
  for (char **file = files; *file != NULL; file++)
    if (!copy_template_file (template, *file, project, error))
      return FALSE;
  return TRUE;
}

/* As meson lists them. */
static char *
list_sources (const char *name)
{
  g_autofree char *template = dup_template_path (name);
  g_auto (GStrv) files = mg_folder_list (template);
  GString *list = g_string_new (NULL);

  for (char **file = files; *file != NULL; file++)
    if (g_str_has_suffix (*file, ".c"))
      g_string_append_printf (list, "%s'%s'", list->len > 0 ? ", " : "", *file);
  return g_string_free (list, FALSE);
}

gboolean
mg_authoring_create (const char *id, const char *folder, gboolean is_full, GError **error)
{
  const char *template = is_full ? "full" : "simple";
  g_autofree char *sources = list_sources (template);
  /* An empty name lists nothing, but the files would go to the current folder. */
  g_autofree char *target = g_canonicalize_filename (folder, NULL);
  g_auto (GStrv) present = mg_folder_list (target);
  const Project project = { target, id, sources };

  if (!mg_id_check (id, error))
    return FALSE;
  if (present[0] != NULL)
    return mg_fail (error, MG_ERROR_FAILED, _ ("The folder “%s” is not empty."), target);
  return copy_template (template, &project, error) && copy_template ("common", &project, error);
}

gboolean
mg_authoring_pack (MgPackage *package, const MgExtraFile *extra, const char *path, GError **error)
{
  const char *folder = mg_package_get_folder (package);
  g_auto (GStrv) files = mg_package_list_content (folder);
  const MgArchiveModule *archive;
  g_autoptr (GBytes) bytes = NULL;

  if (!mg_package_check_module (package, error) || !mg_package_check_data (package, error))
    return FALSE;
  archive = mg_archive_module_get (error);
  if (archive != NULL)
    bytes = archive->pack (folder, (const char *const *) files, extra, error);
  return bytes != NULL
         && g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                 (gssize) g_bytes_get_size (bytes), error);
}
