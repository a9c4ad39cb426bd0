#include "config.h"

#include "store/store.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <utime.h>

#include "base/error.h"
#include "isolation/probe.h"
#include "package/content.h"
#include "package/verdict.h"
#include "store/inventory.h"

/* Of each game's installed versions, so that rolling back has somewhere to go. */
#define KEPT_VERSIONS 3

/* Changes the game LISTING while the store is locked. */
typedef char *(*Change) (const MgListing *listing, GError **error);

static gboolean
create_mark (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0755) != 0)
    return mg_fail_errno (error, folder);
  return g_file_set_contents_full (path, "", 0, G_FILE_SET_CONTENTS_NONE, 0644, error);
}

static void
clear_disabled (const char *id)
{
  g_autofree char *mark = mg_copies_dup_disabled_path (id);

  (void) g_unlink (mark);
}

static void
clear_rolled_back (MgPackage *package)
{
  g_autofree char *mark = mg_copies_dup_rolled_back_path (package);

  (void) g_unlink (mark);
}

static gboolean
retire (const MgCopy *copy, GError **error)
{
  g_autofree char *mark = g_build_filename (copy->folder, MG_MARK_REMOVED, NULL);

  /* What a link points to is not the store's to change. */
  if (g_file_test (copy->folder, G_FILE_TEST_IS_SYMLINK))
    return g_unlink (copy->folder) == 0 || mg_fail_errno (error, copy->folder);
  return create_mark (mark, error);
}

static char *
hash_content (const char *folder, GError **error)
{
  g_autoptr (GString) digest = g_string_new (NULL);
  g_auto (GStrv) files = mg_package_list_content (folder);

  for (char **file = files; *file != NULL; file++)
    {
      g_autofree char *path = g_build_filename (folder, *file, NULL);
      g_autofree char *hash = mg_file_hash (path, error);

      if (hash == NULL)
        return NULL;
      g_string_append_printf (digest, "%s %s\n", hash, *file);
    }
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, digest->str, -1);
}

/* A rename can reach the disk before the files that it moves. */
static gboolean
flush_files (const char *folder, GError **error)
{
  g_auto (GStrv) files = mg_folder_list_files (folder);

  for (char **file = files; *file != NULL; file++)
    {
      g_autofree char *path = g_build_filename (folder, *file, NULL);
      const int descriptor = open (path, O_RDONLY | O_CLOEXEC);

      if (descriptor < 0)
        return mg_fail_errno (error, path);
      (void) g_fsync (descriptor);
      close (descriptor);
    }
  return TRUE;
}

static gboolean
move_into_place (const char *staged, const char *target, const char *hash, GError **error)
{
  g_autofree char *present = NULL;
  g_autofree char *manifest = g_build_filename (target, MG_MANIFEST_NAME, NULL);
  g_autofree char *mark = g_build_filename (target, MG_MARK_REMOVED, NULL);
  g_autoptr (MgPackage) package = NULL;

  if (!g_file_test (target, G_FILE_TEST_EXISTS))
    return g_rename (staged, target) == 0 || mg_fail_errno (error, target);

  /* The copy in place has been damaged. It ends up in the scratch folder. */
  present = hash_content (target, NULL);
  if (g_strcmp0 (present, hash) != 0)
    return renameat2 (AT_FDCWD, staged, AT_FDCWD, target, RENAME_EXCHANGE) == 0
           || mg_fail_errno (error, target);

  /* It is the same, and may be in use: make it the latest installed. */
  package = mg_package_new (target, error);
  if (package == NULL)
    return FALSE;
  if (mg_copies_link (package, NULL))
    mg_verdict_remember (package, NULL);
  (void) g_utime (manifest, NULL);
  (void) g_unlink (mark);
  return TRUE;
}

/* Saved games may need it, and it is small. */
static gboolean
is_last_with_its_rules (const MgListing *listing, guint index)
{
  MgPackage *package = ((const MgCopy *) listing->copies->pdata[index])->package;

  for (guint i = 0; i < index; i++)
    {
      const MgCopy *other = listing->copies->pdata[i];

      if (other->problem == NULL
          && mg_package_get_rules_revision (other->package)
               == mg_package_get_rules_revision (package))
        return FALSE;
    }
  return mg_package_get_kind (package) == MG_KIND_TEXT_GAME;
}

static void
retire_superseded (const MgListing *listing, const char *target, const char *version)
{
  guint kept = 1;

  for (guint i = 0; i < listing->copies->len; i++)
    {
      const MgCopy *copy = listing->copies->pdata[i];

      if (copy->origin != MG_ORIGIN_INSTALLED || g_str_equal (copy->folder, target))
        continue;
      if (copy->problem != NULL
          || mg_version_compare (mg_package_get_version (copy->package), version) == 0
          || (++kept > KEPT_VERSIONS && !is_last_with_its_rules (listing, i)))
        retire (copy, NULL);
    }
}

static char *
finish_installing (MgPackage *package, const char *target, GError **error)
{
  const char *version = mg_package_get_version (package);
  g_autoptr (GPtrArray) inventory = NULL;
  const MgListing *listing;
  MgPackage *used;

  clear_rolled_back (package);
  clear_disabled (mg_package_get_id (package));
  inventory = mg_copies_scan (mg_package_get_id (package));
  listing = mg_inventory_find (inventory, mg_package_get_id (package), error);
  if (listing == NULL)
    return NULL;
  retire_superseded (listing, target, version);

  used = mg_listing_get_shown (listing)->package;
  if (used != NULL && mg_version_compare (mg_package_get_version (used), version) != 0)
    /* Translators: a game's name, then two version numbers. */
    return g_strdup_printf (_ ("Installed %1$s %2$s, but version %3$s stays in use."),
                            mg_listing_get_name (listing), version, mg_package_get_version (used));
  /* Translators: a game's name and its version number. */
  return g_strdup_printf (_ ("Installed %1$s %2$s."), mg_listing_get_name (listing), version);
}

/* With no warning shown, data must not take the place of a program that Menagerie relies on. */
static gboolean
check_id_is_free (MgPackage *package, GError **error)
{
  g_autoptr (GPtrArray) listings = NULL;
  const MgCopy *rival;

  if (mg_package_get_kind (package) != MG_KIND_TEXT_GAME)
    return TRUE;
  listings = mg_copies_scan (mg_package_get_id (package));
  if (listings->len == 0)
    return TRUE;
  rival = mg_listing_is_game (listings->pdata[0]) ? mg_listing_get_bundled (listings->pdata[0])
                                                  : mg_listing_get_shown (listings->pdata[0]);
  return rival == NULL || rival->package == NULL
         || mg_package_get_kind (rival->package) == MG_KIND_TEXT_GAME
         || mg_fail (error, MG_ERROR_INVALID,
                     /* Translators: an id, then the name of a game. */
                     _ ("The id “%1$s” belongs to %2$s, which a game in text cannot replace."),
                     mg_package_get_id (package), mg_package_get_name (rival->package));
}

char *
mg_store_install (MgStaging *staging, GCancellable *cancellable, GError **error)
{
  char *done = mg_store_install_one_of_many (staging, cancellable, error);

  if (done != NULL)
    mg_staging_sweep ();
  return done;
}

char *
mg_store_install_one_of_many (MgStaging *staging, GCancellable *cancellable, GError **error)
{
  const MgManifest *manifest = mg_package_get_manifest (staging->package);
  g_autoptr (MgLock) lock = NULL;
  g_autofree char *hash = NULL;
  g_autofree char *name = NULL;
  g_autofree char *target = NULL;

  if (!mg_manifest_check_compatible (manifest, error) || !check_id_is_free (staging->package, error)
      || !mg_probe (staging->package, cancellable, error)
      || (hash = hash_content (staging->folder, error)) == NULL
      || !flush_files (staging->folder, error))
    return NULL;
  lock = mg_staging_lock_store (error);
  if (lock == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  name = g_strdup_printf ("%s_%s_%.*s", manifest->id, manifest->version, MG_HASH_DIGITS, hash);
  target = mg_copies_dup_store_path (name);
  if (!move_into_place (staging->folder, target, hash, error))
    return NULL;
  return finish_installing (staging->package, target, error);
}

static char *
change_game (const char *name, Change change, GError **error)
{
  g_autoptr (MgLock) lock = mg_staging_lock_store (error);
  g_autoptr (GPtrArray) inventory = lock != NULL ? mg_inventory_scan_for (name) : NULL;
  const MgListing *listing = lock != NULL ? mg_inventory_find (inventory, name, error) : NULL;
  char *done = listing != NULL ? change (listing, error) : NULL;

  g_clear_pointer (&lock, mg_lock_release);
  mg_staging_sweep ();
  return done;
}

static char *
remove_game (const MgListing *listing, GError **error)
{
  const char *name = mg_listing_get_name (listing);
  const MgCopy *left = NULL;

  if (!mg_listing_has_installed_copy (listing))
    {
      mg_fail (error, MG_ERROR_FAILED,
               _ ("“%s” was not installed from a package. It can be disabled, but not removed."),
               name);
      return NULL;
    }
  /* The copy in use goes last, so that an interruption does not bring back an older one. */
  for (guint i = listing->copies->len; i-- > 0;)
    {
      const MgCopy *copy = listing->copies->pdata[i];

      if (copy->origin != MG_ORIGIN_INSTALLED)
        left = copy;
      else if (!retire (copy, error))
        return NULL;
      if (copy->package != NULL)
        clear_rolled_back (copy->package);
    }
  if (left != NULL && left->package != NULL)
    /* Translators: a game's name and its version number. */
    return g_strdup_printf (_ ("%1$s is back at version %2$s."), name,
                            mg_package_get_version (left->package));
  clear_disabled (listing->id);
  return g_strdup_printf (_ ("Removed %s."), name);
}

char *
mg_store_remove (const char *name, GError **error)
{
  return change_game (name, remove_game, error);
}

static char *
roll_back (const MgListing *listing, GError **error)
{
  const MgCopy *previous = mg_listing_get_previous (listing);
  g_autofree char *mark = NULL;

  if (previous == NULL)
    {
      mg_fail (error, MG_ERROR_FAILED, _ ("“%s” has no earlier version to go back to."),
               mg_listing_get_name (listing));
      return NULL;
    }
  mark = mg_copies_dup_rolled_back_path (mg_listing_get_winner (listing)->package);
  if (!create_mark (mark, error))
    return NULL;
  return g_strdup_printf (_ ("%1$s is back at version %2$s."), mg_listing_get_name (listing),
                          mg_package_get_version (previous->package));
}

char *
mg_store_roll_back (const char *name, GError **error)
{
  return change_game (name, roll_back, error);
}

static char *
enable (const MgListing *listing, GError **error)
{
  for (guint i = 0; i < listing->copies->len; i++)
    {
      const MgCopy *copy = listing->copies->pdata[i];

      if (copy->package != NULL && copy->problem != NULL)
        mg_verdict_forget (copy->package);
    }
  clear_disabled (listing->id);
  return g_strdup_printf (_ ("Enabled %s."), mg_listing_get_name (listing));
}

static char *
disable (const MgListing *listing, GError **error)
{
  g_autofree char *mark = mg_copies_dup_disabled_path (listing->id);

  if (!mg_listing_is_game (listing))
    {
      mg_package_check_is_game (mg_listing_get_shown (listing)->package, error);
      return NULL;
    }
  if (!create_mark (mark, error))
    return NULL;
  return g_strdup_printf (_ ("Disabled %s."), mg_listing_get_name (listing));
}

char *
mg_store_set_enabled (const char *name, gboolean enabled, GError **error)
{
  return change_game (name, enabled ? enable : disable, error);
}
