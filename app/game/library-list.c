/* The library as a list of the games in its folder, and their deletion. */
#include "config.h"

#include "game/library-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/error.h"
#include "base/files.h"
#include "base/replace.h"
#include "game/autosave.h"
#include "game/library-entry-private.h"

#define DELETED_SUFFIX ".deleted"
#define DELETED_LIFETIME (30 * G_TIME_SPAN_DAY)

void
mg_library_set_aside_if_damaged (const char *path, GError **cause)
{
  g_autofree char *shown = NULL;

  if (!g_error_matches (*cause, MG_AUTOSAVE_ERROR, MG_AUTOSAVE_ERROR_DAMAGED))
    return;

  shown = mg_file_set_aside (path);
  if (shown == NULL)
    shown = g_filename_display_name (path);
  g_clear_error (cause);
  g_set_error (cause, MG_AUTOSAVE_ERROR, MG_AUTOSAVE_ERROR_DAMAGED,
               _ ("A saved game is damaged. What is left of it is kept in “%s”."), shown);
}

static int
compare_entries (gconstpointer first, gconstpointer second, gpointer unused)
{
  const MgLibraryEntry *a = first, *b = second;

  return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : strcmp (a->id, b->id);
}

static int
compare_array_entries (gconstpointer first, gconstpointer second)
{
  return compare_entries (*(const gconstpointer *) first, *(const gconstpointer *) second, NULL);
}

/* SLOT may be NULL. */
static gboolean
is_ahead_of_file (const MgSlot *slot)
{
  return slot != NULL && slot->is_failing;
}

static void
list_file (MgLibrary *self, const char *name, GPtrArray *entries)
{
  g_autofree char *path = mg_library_dup_path (self, name, "");
  g_autofree char *id = NULL;
  g_autoptr (MgLibraryEntry) entry = NULL;
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  if (g_str_has_suffix (name, DELETED_SUFFIX) && g_stat (path, &status) == 0
      && g_get_real_time () - status.st_ctime * G_TIME_SPAN_SECOND > DELETED_LIFETIME)
    g_unlink (path);
  if (!g_str_has_suffix (name, MG_LIBRARY_SUFFIX))
    return;

  id = g_strndup (name, strlen (name) - strlen (MG_LIBRARY_SUFFIX));
  if (!g_uuid_string_is_valid (id) || is_ahead_of_file (mg_library_find_slot (self, id)))
    return;
  entry = mg_autosave_read_entry (path, id, &error);
  if (entry != NULL && mg_library_entry_is_listed (entry))
    g_ptr_array_add (entries, g_steal_pointer (&entry));

  mg_library_set_aside_if_damaged (path, &error);
  if (g_error_matches (error, MG_AUTOSAVE_ERROR, MG_AUTOSAVE_ERROR_DAMAGED))
    g_signal_emit_by_name (self, "problem", error->message);
}

void
mg_library_refresh (MgLibrary *self)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GDir) folder = NULL;
  const char *name;

  mg_library_flush (self);
  mg_folder_sweep (self->folder);
  folder = g_dir_open (self->folder, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    list_file (self, name, entries);
  for (guint i = 0; i < self->slots->len; i++)
    {
      MgSlot *slot = self->slots->pdata[i];

      if (slot->is_listed && mg_slot_is_unsaved (slot))
        g_ptr_array_add (entries, mg_slot_describe (slot));
    }
  g_ptr_array_sort (entries, compare_array_entries);
  g_list_store_splice (self->entries, 0, g_list_model_get_n_items (G_LIST_MODEL (self)),
                       entries->pdata, entries->len);
}

static gboolean
have_same_id (gconstpointer first, gconstpointer second)
{
  return g_str_equal (((const MgLibraryEntry *) first)->id, ((const MgLibraryEntry *) second)->id);
}

/* Changes the one item, as listing a large folder again takes seconds. */
static void
set_listed (MgLibrary *self, MgLibraryEntry *entry, gboolean listed)
{
  guint position;
  const gboolean was_listed =
    g_list_store_find_with_equal_func (self->entries, entry, have_same_id, &position);

  if (was_listed && !listed)
    g_list_store_remove (self->entries, position);
  else if (listed && !was_listed)
    g_list_store_insert_sorted (self->entries, entry, compare_entries, NULL);
}

static gboolean
set_deleted (MgLibrary *self, MgLibraryEntry *entry, gboolean deleted, GError **error)
{
  const char *id = entry->id;
  g_autofree char *path = mg_library_dup_path (self, id, MG_LIBRARY_SUFFIX);
  g_autofree char *aside = mg_library_dup_path (self, id, DELETED_SUFFIX);
  MgSlot *slot = mg_library_find_slot (self, id);
  gboolean is_done = !deleted && g_file_test (path, G_FILE_TEST_EXISTS);

  /* A game that was never saved has no file to move. */
  if (!is_done && g_rename (deleted ? path : aside, deleted ? aside : path) != 0
      && !(is_ahead_of_file (slot) && (errno == ENOENT || errno == ENOTDIR)))
    return mg_fail_errno (error, self->folder);

  if (slot != NULL)
    {
      slot->is_deleted = deleted;
      mg_library_keep_trying (self);
    }
  g_signal_emit_by_name (self, "deletion", id);
  set_listed (self, entry, !deleted);
  return TRUE;
}

gboolean
mg_library_delete (MgLibrary *self, MgLibraryEntry *entry, GError **error)
{
  /* If the game is played on all the same, here or elsewhere, the next move saves it again. */
  mg_library_flush (self);
  return set_deleted (self, entry, TRUE, error);
}

gboolean
mg_library_undelete (MgLibrary *self, MgLibraryEntry *entry, GError **error)
{
  return set_deleted (self, entry, FALSE, error);
}

static GType
get_item_type (GListModel *model)
{
  return MG_TYPE_LIBRARY_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (MG_LIBRARY (model)->entries));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (MG_LIBRARY (model)->entries), position);
}

void
mg_library_list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}
