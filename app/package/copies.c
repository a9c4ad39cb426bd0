/* Finds the copies on disk, and their interpreters. */
#include "config.h"

#include "package/copies.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "package/content.h"
#include "package/listing-private.h"
#include "package/verdict.h"

#define DISABLED ".disabled"
#define ROLLED_BACK ".rolled-back"

typedef struct
{
  GPtrArray *listings;
  const char *only; /* the one id that is wanted, or NULL */
  /* Most people have made neither choice, which spares two questions for each game. */
  gboolean any_disabled;
  gboolean any_rolled_back;
} Scan;

char *
mg_copies_dup_store_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "menagerie", "plugins", name, NULL);
}

/* Each choice is a file of its own, so that making one is atomic and needs no lock. */
char *
mg_copies_dup_disabled_path (const char *id)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);
  g_autofree char *name = g_strconcat (DISABLED "/", lower, NULL);

  return mg_copies_dup_store_path (name);
}

char *
mg_copies_dup_rolled_back_path (MgPackage *package)
{
  g_autofree char *name = g_strdup_printf (ROLLED_BACK "/%s/%s", mg_package_get_id (package),
                                           mg_package_get_version (package));

  return mg_copies_dup_store_path (name);
}

static void
copy_free (MgCopy *copy)
{
  g_free (copy->folder);
  g_clear_object (&copy->package);
  g_free (copy->problem);
  g_free (copy);
}

static void
listing_free (MgListing *listing)
{
  g_free (listing->id);
  g_ptr_array_unref (listing->copies);
  g_free (listing);
}

static void
read_verdict (MgCopy *copy)
{
  g_autofree char *verdict = mg_verdict_read (copy->package);

  copy->is_untried = verdict == NULL;
  if (verdict != NULL && *verdict != '\0')
    copy->problem = g_steal_pointer (&verdict);
}

static gboolean
is_rolled_back (const MgCopy *copy)
{
  g_autofree char *mark = mg_copies_dup_rolled_back_path (copy->package);

  return copy->origin != MG_ORIGIN_PATH && g_file_test (mark, G_FILE_TEST_EXISTS);
}

static gboolean
is_disabled (const char *id)
{
  g_autofree char *mark = mg_copies_dup_disabled_path (id);

  return g_file_test (mark, G_FILE_TEST_EXISTS);
}

/* A game in text is judged later, once its interpreter is known. */
static void
read_state (const Scan *scan, MgCopy *copy)
{
  g_autoptr (GError) error = NULL;

  if (mg_manifest_check_compatible (mg_package_get_manifest (copy->package), &error)
      && mg_package_check_module (copy->package, &error))
    read_verdict (copy);
  else
    copy->problem = g_strdup (error->message);
  copy->rolled_back = scan->any_rolled_back && is_rolled_back (copy);
}

/* The store calls a folder ID_VERSION_HASH. Returns the length of that ID, or 0 for another name.
 */
static gsize
measure_id (const char *name)
{
  const char *hash = strrchr (name, '_');
  const char *version = hash != NULL ? g_strrstr_len (name, hash - name, "_") : NULL;

  return version != NULL && strlen (hash + 1) == MG_HASH_DIGITS ? (gsize) (version - name) : 0;
}

static char *
guess_id (const char *folder)
{
  char *name = g_filename_display_basename (folder);
  const gsize length = measure_id (name);

  name[length > 0 ? length : 1 + strcspn (name + 1, "_")] = '\0';
  return name;
}

MgListing *
mg_copies_find (GPtrArray *listings, const char *id)
{
  for (guint i = 0; i < listings->len; i++)
    {
      MgListing *listing = listings->pdata[i];

      if (g_ascii_strcasecmp (listing->id, id) == 0)
        return listing;
    }
  return NULL;
}

static MgListing *
ensure_listing (const Scan *scan, const char *id)
{
  MgListing *listing = mg_copies_find (scan->listings, id);

  if (listing != NULL)
    return listing;
  listing = g_new0 (MgListing, 1);
  listing->id = g_strdup (id);
  listing->copies = g_ptr_array_new_with_free_func ((GDestroyNotify) copy_free);
  listing->disabled = scan->any_disabled && is_disabled (id);
  g_ptr_array_add (scan->listings, listing);
  return listing;
}

static void
add_copy (const Scan *scan, const char *folder, MgOrigin origin)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPackage) package = mg_package_new (folder, &error);
  g_autofree char *id =
    package != NULL ? g_strdup (mg_package_get_id (package)) : guess_id (folder);
  MgCopy *copy;

  if (scan->only != NULL && g_ascii_strcasecmp (id, scan->only) != 0)
    return;
  copy = g_new (MgCopy, 1);
  *copy = (MgCopy){ g_strdup (folder), origin, g_steal_pointer (&package) };
  if (copy->package != NULL)
    read_state (scan, copy);
  else
    copy->problem = g_strdup (error->message);
  g_ptr_array_add (ensure_listing (scan, id)->copies, copy);
}

static gboolean
is_named_for_another (const Scan *scan, const char *name)
{
  const gsize length = measure_id (name);

  return scan->only != NULL && length > 0
         && (length != strlen (scan->only) || g_ascii_strncasecmp (name, scan->only, length) != 0);
}

static gboolean
holds (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
scan_folder (const Scan *scan, const char *root, MgOrigin origin)
{
  g_auto (GStrv) names = mg_folder_list (root);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (root, *name, NULL);

      if (**name == '.' || is_named_for_another (scan, *name) || holds (folder, MG_MARK_REMOVED))
        continue;
      /* The path may name a build folder, which has other folders beside its package. */
      if (holds (folder, MG_MANIFEST_NAME)
          || (origin == MG_ORIGIN_INSTALLED && g_file_test (folder, G_FILE_TEST_IS_DIR)))
        add_copy (scan, folder, origin);
    }
}

static GPtrArray *
scan_roots (const char *only)
{
  const char *path = g_getenv ("MENAGERIE_PLUGIN_PATH");
  g_auto (GStrv) roots = g_strsplit (path != NULL ? path : "", G_SEARCHPATH_SEPARATOR_S, -1);
  g_autofree char *store = mg_copies_dup_store_path (NULL);
  const Scan scan = { g_ptr_array_new_with_free_func ((GDestroyNotify) listing_free), only,
                      holds (store, DISABLED), holds (store, ROLLED_BACK) };

  for (char **root = roots; *root != NULL; root++)
    if (**root != '\0' && holds (*root, MG_MANIFEST_NAME))
      add_copy (&scan, *root, MG_ORIGIN_PATH);
    else if (**root != '\0')
      scan_folder (&scan, *root, MG_ORIGIN_PATH);
  scan_folder (&scan, store, MG_ORIGIN_INSTALLED);
  scan_folder (&scan, mg_path_get (MG_PATH_PLUGINS), MG_ORIGIN_BUNDLED);
  for (guint i = 0; i < scan.listings->len; i++)
    mg_listing_sort (scan.listings->pdata[i]);
  return scan.listings;
}

/* As for a game, a broken copy on the path hides the others. LISTING may be NULL. */
static const MgCopy *
choose_interpreter (const MgListing *listing)
{
  const MgCopy *first = NULL;

  for (guint i = 0; listing != NULL && i < listing->copies->len; i++)
    {
      const MgCopy *copy = listing->copies->pdata[i];

      if (!mg_copy_is_kind (copy, MG_KIND_INTERPRETER))
        continue;
      if (copy->problem == NULL || copy->origin == MG_ORIGIN_PATH)
        return copy;
      first = first != NULL ? first : copy;
    }
  return first;
}

gboolean
mg_copies_link_among (MgPackage *package, GPtrArray *listings, GError **error)
{
  const char *id = mg_package_get_manifest (package)->interpreter;
  const MgCopy *copy = choose_interpreter (mg_copies_find (listings, id));

  if (copy == NULL)
    return mg_fail (error, MG_ERROR_INCOMPATIBLE,
                    _ ("The game needs the interpreter “%s”, which is not installed."), id);
  if (copy->problem != NULL)
    /* Translators: an interpreter's id, then a sentence that gives the cause. */
    return mg_fail (error, MG_ERROR_BROKEN, _ ("The interpreter “%1$s” does not work. %2$s"), id,
                    copy->problem);
  mg_package_set_interpreter (package, copy->package);
  return TRUE;
}

gboolean
mg_copies_link (MgPackage *package, GError **error)
{
  const char *id = mg_package_get_manifest (package)->interpreter;
  g_autoptr (GPtrArray) listings = NULL;

  if (id == NULL || mg_package_get_interpreter (package) != NULL)
    return TRUE;
  listings = scan_roots (id);
  return mg_copies_link_among (package, listings, error);
}

/* ALL is NULL if only some of the packages have been read. */
static void
judge_text_games (const MgListing *listing, GPtrArray *all)
{
  for (guint i = 0; i < listing->copies->len; i++)
    {
      MgCopy *copy = listing->copies->pdata[i];
      g_autoptr (GError) error = NULL;

      if (!mg_copy_is_kind (copy, MG_KIND_TEXT_GAME))
        continue;
      if (all != NULL ? mg_copies_link_among (copy->package, all, &error)
                      : mg_copies_link (copy->package, &error))
        read_verdict (copy);
      else
        copy->problem = g_strdup (error->message);
    }
}

GPtrArray *
mg_copies_scan (const char *only)
{
  GPtrArray *listings = scan_roots (only);

  for (guint i = 0; i < listings->len; i++)
    judge_text_games (listings->pdata[i], only == NULL ? listings : NULL);
  return listings;
}

GPtrArray *
mg_copies_list_interpreters (void)
{
  g_autoptr (GPtrArray) listings = scan_roots (NULL);
  GPtrArray *packages = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < listings->len; i++)
    {
      const MgCopy *copy = choose_interpreter (listings->pdata[i]);

      if (copy != NULL && copy->problem == NULL)
        g_ptr_array_add (packages, g_object_ref (copy->package));
    }
  return packages;
}
