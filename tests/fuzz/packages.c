/* Manifests, indexes and package files. */
#include "target.h"

#include <glib/gstdio.h>

#include "store/index.h"
#include "store/inventory.h"
#include "store/modules.h"
#include "store/staging.h"

#define TEXT_SAMPLES SOURCE_ROOT "/tests/compatibility/samples/text"

static void
check_line (const char *text)
{
  fuzz_check_text (text);
  for (const char *c = text; c != NULL && *c != '\0'; c++)
    g_assert_false (g_ascii_iscntrl (*c));
}

static void
check_manifest (const MgManifest *manifest)
{
  const char *const lines[] = {
    manifest->version,        manifest->platform,   manifest->module,        manifest->name,
    manifest->summary,        manifest->local_name, manifest->local_summary, manifest->author,
    manifest->inventor,       manifest->preview,    manifest->pgn_name,      manifest->local_family,
    manifest->local_keywords,
  };
  g_autoptr (GError) error = NULL;
  const gboolean compatible = mg_manifest_check_compatible (manifest, &error);

  fuzz_check_verdict (compatible, error);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    check_line (lines[i]);
  for (char **alias = manifest->aliases; *alias != NULL; alias++)
    check_line (*alias);
  /* These three become parts of paths. */
  g_assert_true (mg_id_is_valid (manifest->id));
  if (manifest->kind == MG_KIND_TEXT_GAME)
    g_assert_true (manifest->module == NULL && mg_id_is_valid (manifest->interpreter));
  else
    g_assert_null (strchr (manifest->module, '/'));
  g_assert_null (strchr (manifest->version, '/'));
  g_assert_cmpint (mg_version_compare (manifest->version, manifest->version), ==, 0);
}

static gboolean
run_manifest (const MgRules *rules, const char *text, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgManifest) manifest = mg_manifest_parse (text, size, &error);

  if (manifest != NULL)
    check_manifest (manifest);
  return fuzz_check_verdict (manifest != NULL, error);
}

static const char *
get_folder (guint game)
{
  const MgRules *rules = fuzz_get_games ()->pdata[game];

  return mg_package_get_folder (rules->package);
}

static void
add_manifests (const MgRules *rules, GPtrArray *seeds)
{
  for (guint i = 0; i < fuzz_get_games ()->len; i++)
    fuzz_add_file (seeds, get_folder (i), MG_MANIFEST_NAME);
  fuzz_add_file (seeds, TEXT_SAMPLES "/package", MG_MANIFEST_NAME);
  fuzz_add_file (seeds, TEXT_SAMPLES "/interpreter", MG_MANIFEST_NAME);
}

const FuzzTarget fuzz_manifest = { "manifest", FALSE, run_manifest, add_manifests };

static gboolean
run_index (const MgRules *rules, const char *text, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) offers = mg_index_parse (text, size, "source", &error);

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      const MgOffer *offer = offers->pdata[i];

      check_manifest (offer->manifest);
      fuzz_check_text (offer->file);
      g_assert_null (strchr (offer->file, '/'));
      g_assert_cmpint (offer->size, >, 0);
    }
  return fuzz_check_verdict (offers != NULL, error);
}

/* Without a module, which is large and which unpacking does not look at. */
static GBytes *
pack (guint game)
{
  const char *const files[] = { MG_MANIFEST_NAME, "lessons.ini", NULL };
  GBytes *package = mg_archive_module_get (NULL)->pack (get_folder (game), files, NULL, NULL);

  g_assert_nonnull (package);
  return package;
}

/* Replacing a file would wait for the disk. */
static void
write_file (const char *path, const char *bytes, gsize size)
{
  (void) g_remove (path);
  g_assert_true (g_file_set_contents (path, bytes, size, NULL));
}

/* Of one package, then two, and so on. */
static void
add_indexes (const MgRules *rules, GPtrArray *seeds)
{
  g_autofree char *source = test_make_folder ();

  for (guint i = 0; i < fuzz_get_games ()->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u" MG_PACKAGE_SUFFIX, source, i);
      g_autoptr (GBytes) package = pack (i);
      guint count;

      write_file (path, g_bytes_get_data (package, NULL), g_bytes_get_size (package));
      g_assert_true (mg_index_write (source, &count, NULL));
      fuzz_add_file (seeds, source, MG_INDEX_NAME);
    }
  fuzz_add_file (seeds, TEXT_SAMPLES, MG_INDEX_NAME);
}

const FuzzTarget fuzz_index = { "index", FALSE, run_index, add_indexes };

static gboolean
unpack (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgStaging) staging = mg_staging_unpack (path, NULL, &error);

  if (staging != NULL)
    check_manifest (mg_package_get_manifest (staging->package));
  return fuzz_check_verdict (staging != NULL, error);
}

static gboolean
run_package (const MgRules *rules, const char *text, gsize size)
{
  g_autofree char *path = g_build_filename (g_getenv ("HOME"), "input" MG_PACKAGE_SUFFIX, NULL);
  g_autofree char *store = mg_copies_dup_store_path (NULL);
  g_auto (GStrv) left_behind = NULL;
  gboolean accepted;

  write_file (path, text, size);
  accepted = unpack (path);
  left_behind = mg_folder_list (store);
  g_assert_cmpstr (left_behind[0], ==, NULL);
  return accepted;
}

static void
add_packages (const MgRules *rules, GPtrArray *seeds)
{
  for (guint i = 0; i < fuzz_get_games ()->len; i++)
    g_ptr_array_add (seeds, pack (i));
  fuzz_add_file (seeds, TEXT_SAMPLES, "3_duel-1.2.mgplugin");
}

const FuzzTarget fuzz_package = { "package", FALSE, run_package, add_packages };
