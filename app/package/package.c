#include "config.h"

#include "package/package-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"

G_DEFINE_FINAL_TYPE (MgPackage, mg_package, G_TYPE_OBJECT)

static void
mg_package_finalize (GObject *object)
{
  MgPackage *self = MG_PACKAGE (object);

  g_free (self->folder);
  g_free (self->module_path);
  mg_manifest_free (self->manifest);
  g_clear_object (&self->interpreter);
  g_strfreev (self->languages);
  g_free (self->domain);
  G_OBJECT_CLASS (mg_package_parent_class)->finalize (object);
}

static void
mg_package_class_init (MgPackageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_package_finalize;
}

static void
mg_package_init (MgPackage *self)
{
}

MgPackage *
mg_package_new (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, MG_MANIFEST_NAME, NULL);
  gsize length = 0;
  g_autofree char *text = mg_file_read (path, MG_MAX_MANIFEST_SIZE, &length, error);
  MgManifest *manifest = text != NULL ? mg_manifest_parse (text, length, error) : NULL;
  MgPackage *self;

  if (manifest == NULL)
    return NULL;
  self = g_object_new (MG_TYPE_PACKAGE, NULL);
  self->folder = g_canonicalize_filename (folder, NULL);
  if (manifest->module != NULL)
    self->module_path = g_build_filename (self->folder, manifest->module, NULL);
  self->manifest = manifest;
  return self;
}

static gboolean
has_manifest (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, MG_MANIFEST_NAME, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

MgPackage *
mg_package_find (const char *folder, GError **error)
{
  g_autofree char *build_file = g_build_filename (folder, "meson.build", NULL);
  g_auto (GStrv) names = mg_folder_list (folder);
  g_autofree char *found = NULL;
  guint count = 0;

  /* A source folder has a manifest too, but no module. */
  if (has_manifest (folder) && !g_file_test (build_file, G_FILE_TEST_EXISTS))
    return mg_package_new (folder, error);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (has_manifest (path) && count++ == 0)
        found = g_steal_pointer (&path);
    }
  if (count == 1)
    return mg_package_new (found, error);
  mg_fail (error, MG_ERROR_NOT_FOUND,
           _ ("“%s” is not the build folder of one plugin. Run “meson compile” first."), folder);
  return NULL;
}

const MgManifest *
mg_package_get_manifest (MgPackage *self)
{
  return self->manifest;
}

const char *
mg_package_get_folder (MgPackage *self)
{
  return self->folder;
}

const char *
mg_package_get_module_path (MgPackage *self)
{
  MgPackage *interpreter = mg_package_get_interpreter (self);

  return interpreter != NULL ? interpreter->module_path : self->module_path;
}

MgKind
mg_package_get_kind (MgPackage *self)
{
  return self->manifest->kind;
}

gboolean
mg_package_check_is_game (MgPackage *self, GError **error)
{
  return self->manifest->kind != MG_KIND_INTERPRETER
         || mg_fail (error, MG_ERROR_NOT_FOUND,
                     _ ("“%s” is not a game, but plays games that are defined in text."),
                     mg_package_get_name (self));
}

gboolean
mg_package_check_is_text (MgPackage *self, GError **error)
{
  return self->manifest->kind == MG_KIND_TEXT_GAME
         || mg_fail (error, MG_ERROR_INVALID, _ ("“%s” is a program, and not defined in text."),
                     mg_package_get_name (self));
}

MgPackage *
mg_package_get_interpreter (MgPackage *self)
{
  return g_atomic_pointer_get (&self->interpreter);
}

void
mg_package_set_interpreter (MgPackage *self, MgPackage *interpreter)
{
  if (g_atomic_pointer_compare_and_exchange (&self->interpreter, NULL, interpreter))
    g_object_ref (interpreter);
}

static gboolean
append_identity (GString *identity, const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return FALSE;
  if (S_ISREG (status.st_mode))
    g_string_append_printf (identity, "%jx-%jx-%jx-%jx.%lx\n", (uintmax_t) status.st_dev,
                            (uintmax_t) status.st_ino, (uintmax_t) status.st_size,
                            (uintmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
  return TRUE;
}

/* Any of them may be the definition, whose name only the interpreter knows. */
static void
append_data_files (GString *identity, const char *folder)
{
  g_auto (GStrv) names = mg_folder_list (folder);

  for (char **name = names; *name != NULL; name++)
    if (**name != '.' && !g_str_equal (*name, MG_MANIFEST_NAME))
      {
        g_autofree char *path = g_build_filename (folder, *name, NULL);

        append_identity (identity, path);
      }
}

char *
mg_package_dup_fingerprint (MgPackage *self)
{
  const char *module = mg_package_get_module_path (self);
  g_autoptr (GString) identity = g_string_new (PACKAGE_VERSION "\n");
  g_autofree char *hash = NULL;

  if (module == NULL || !append_identity (identity, module))
    return NULL;
  if (self->manifest->kind == MG_KIND_TEXT_GAME)
    append_data_files (identity, self->folder);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA1, identity->str, -1);
  return g_strconcat (self->manifest->id, "-", hash, NULL);
}

const char *
mg_package_get_id (MgPackage *self)
{
  return self->manifest->id;
}

const char *
mg_package_get_version (MgPackage *self)
{
  return self->manifest->version;
}

guint
mg_package_get_rules_revision (MgPackage *self)
{
  return self->manifest->rules_revision;
}

const char *
mg_package_get_english_name (MgPackage *self)
{
  return self->manifest->name;
}

gboolean
mg_package_is_featured (MgPackage *self)
{
  return self->manifest->featured;
}

const char *const *
mg_package_get_aliases (MgPackage *self)
{
  return (const char *const *) self->manifest->aliases;
}

const char *
mg_package_get_pgn_name (MgPackage *self)
{
  return self->manifest->pgn_name;
}

const char *
mg_package_get_author (MgPackage *self)
{
  return self->manifest->author;
}

const char *
mg_package_get_inventor (MgPackage *self)
{
  return self->manifest->inventor;
}

const char *
mg_package_get_preview_fen (MgPackage *self)
{
  return self->manifest->preview;
}

char *
mg_package_find_art (MgPackage *self, const char *name)
{
  const char *const roots[] = { self->folder, mg_path_get (MG_PATH_DATA) };

  if (name == NULL || strchr (name, '/') != NULL)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (roots); i++)
    {
      g_autofree char *path = g_strconcat (roots[i], "/art/", name, ".svg", NULL);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&path);
    }
  return NULL;
}
