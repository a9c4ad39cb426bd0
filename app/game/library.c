#include "config.h"

#include "game/library.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/error.h"
#include "base/files.h"
#include "base/replace.h"
#include "game/autosave.h"
#include "game/game-private.h"
#include "game/library-entry-private.h"
#include "game/library-slot.h"

#define DELETED_SUFFIX ".deleted"
#define LAST_FILE "last"
#define DELETED_LIFETIME (30 * G_TIME_SPAN_DAY)
/* What is not a move waits this many milliseconds, so that a burst makes one save. */
#define SAVE_DELAY 200
#define RETRY_SECONDS 3
#define CLOCK_INTERVAL (2 * G_TIME_SPAN_SECOND)

struct _MgLibrary
{
  GObject parent_instance;

  char *folder;
  GListStore *entries;

  /* Of MgSlot: the open game, and each earlier one that could not be saved. */
  GPtrArray *slots;
  guint retry_timer;

  MgSlot *open;
  gboolean is_remembered; /* as the last one open */
  gint64 save_time;       /* monotonic */
  gboolean is_waiting;
  guint timer;
};

static guint problem_signal;

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MgLibrary, mg_library, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static char *
dup_path (MgLibrary *self, const char *id, const char *suffix)
{
  return g_strconcat (self->folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

static MgSlot *
find_slot (MgLibrary *self, const char *id)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (mg_slot_has_id (self->slots->pdata[i], id))
      return self->slots->pdata[i];
  return NULL;
}

static gboolean
remember_last (MgLibrary *self, GError **error)
{
  g_autofree char *path = dup_path (self, LAST_FILE, "");

  self->is_remembered = g_file_set_contents (path, self->open->game->library_id, -1, error);
  return self->is_remembered;
}

static gboolean
is_unsaved (const MgSlot *slot)
{
  return slot->is_failing && !slot->is_deleted;
}

static gboolean
on_retry (gpointer user_data)
{
  MgLibrary *self = user_data;

  if (!mg_library_flush (self))
    return G_SOURCE_CONTINUE;
  self->retry_timer = 0;
  return G_SOURCE_REMOVE;
}

static void
keep_trying (MgLibrary *self)
{
  if (self->retry_timer == 0)
    self->retry_timer = g_timeout_add_seconds (RETRY_SECONDS, on_retry, self);
}

static void
save (MgLibrary *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  MgSlot *slot = self->open;
  gboolean was_failing = slot->is_failing;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->save_time = g_get_monotonic_time ();
  self->is_waiting = FALSE;
  self->is_remembered &= slot->owns_id && !was_failing;
  if (slot->is_deleted
      || (mg_slot_write (slot, &error) && (self->is_remembered || remember_last (self, &error))))
    return;

  slot->is_failing = TRUE;
  keep_trying (self);
  if (was_failing)
    return;
  /* Translators: %s is the system's reason. */
  message = g_strdup_printf (_ ("The game could not be saved automatically. %s"), error->message);
  g_signal_emit (self, problem_signal, 0, message);
}

static void
on_timer (gpointer user_data)
{
  MgLibrary *self = user_data;

  self->timer = 0;
  save (self);
}

static void
save_soon (MgLibrary *self)
{
  self->is_waiting = TRUE;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (SAVE_DELAY, on_timer, self);
}

static void
on_moves_changed (MgLibrary *self)
{
  mg_slot_note_change (self->open);
  save (self);
}

static void
on_notes_changed (MgLibrary *self)
{
  mg_slot_note_change (self->open);
  save_soon (self);
}

/* Merely looking at a game that is open elsewhere makes no copy of it. */
static void
on_current_changed (MgLibrary *self)
{
  if (self->open->owns_id)
    save_soon (self);
}

static void
on_clock_changed (MgLibrary *self, MgClock *clock)
{
  if (!self->open->owns_id)
    return;
  self->is_waiting = TRUE;
  if (mg_clock_get_paused (clock) || g_get_monotonic_time () - self->save_time >= CLOCK_INTERVAL)
    save_soon (self);
}

gboolean
mg_library_flush (MgLibrary *self)
{
  if (self->open != NULL && (self->is_waiting || self->open->is_failing))
    save (self);

  for (guint i = self->slots->len; i-- > 0;)
    {
      MgSlot *slot = self->slots->pdata[i];

      if (slot != self->open && is_unsaved (slot) && mg_slot_write (slot, NULL) && !slot->is_held)
        g_ptr_array_remove_index (self->slots, i);
    }
  for (guint i = 0; i < self->slots->len; i++)
    if (is_unsaved (self->slots->pdata[i]))
      return FALSE;
  return TRUE;
}

static void
let_go (MgLibrary *self, MgSlot *slot, gboolean may_discard)
{
  if (may_discard && !slot->is_listed)
    mg_slot_discard (slot);
  if (!slot->is_failing || !slot->is_listed)
    g_ptr_array_remove (self->slots, slot);
}

static void
close_game (MgLibrary *self, gboolean may_discard)
{
  MgSlot *slot = self->open;

  if (slot == NULL)
    return;

  if (mg_clock_get_side (slot->game->clock) != MG_NONE)
    mg_clock_set_paused (slot->game->clock, TRUE);
  if (self->is_waiting || slot->is_failing)
    save (self);
  g_signal_handlers_disconnect_by_data (slot->game, self);
  g_signal_handlers_disconnect_by_data (slot->game->clock, self);
  self->open = NULL;
  slot->is_open = FALSE;
  if (!slot->is_held)
    let_go (self, slot, may_discard);
}

/* Returns NULL if GAME has none. */
static MgSlot *
find_slot_of (MgLibrary *self, MgGame *game)
{
  MgSlot *slot = game->library_id != NULL ? find_slot (self, game->library_id) : NULL;

  if (self->open != NULL && self->open->game == game)
    return self->open;
  return slot != NULL && slot->game == game ? slot : NULL;
}

/* Returns whether GAME has an entry already. */
static gboolean
take_slot (MgLibrary *self, MgGame *game)
{
  self->open = find_slot_of (self, game);
  if (self->open != NULL)
    return TRUE;

  self->open = mg_slot_new (self->folder, game);
  g_ptr_array_add (self->slots, self->open);
  return mg_slot_resume (self->open);
}

void
mg_library_set_game (MgLibrary *self, MgGame *game)
{
  g_autofree char *last = dup_path (self, LAST_FILE, "");

  if (game == (self->open != NULL ? self->open->game : NULL))
    return;

  close_game (self, TRUE);
  if (game == NULL)
    {
      g_unlink (last);
      return;
    }

  g_signal_connect_swapped (game, "tree-changed", G_CALLBACK (on_moves_changed), self);
  g_signal_connect_swapped (game, "result-changed", G_CALLBACK (on_moves_changed), self);
  g_signal_connect_swapped (game, "node-changed", G_CALLBACK (on_notes_changed), self);
  g_signal_connect_swapped (game, "tags-changed", G_CALLBACK (on_notes_changed), self);
  g_signal_connect_swapped (game, "saved", G_CALLBACK (save), self);
  g_signal_connect_swapped (game, "current-changed", G_CALLBACK (on_current_changed), self);
  g_signal_connect_swapped (game->clock, "changed", G_CALLBACK (on_clock_changed), self);
  if (take_slot (self, game))
    remember_last (self, NULL);
  else
    on_moves_changed (self);
  self->open->is_open = TRUE;
}

void
mg_library_hold (MgLibrary *self, MgGame *game)
{
  MgSlot *slot = find_slot_of (self, game);

  if (slot == NULL)
    {
      slot = mg_slot_new (self->folder, game);
      g_ptr_array_add (self->slots, slot);
      mg_slot_resume (slot);
    }
  mg_slot_set_held (slot, TRUE);
  if (slot->owns_id && !slot->is_deleted)
    return;
  mg_slot_note_change (slot);
  if (!mg_slot_write (slot, NULL))
    keep_trying (self);
}

void
mg_library_release (MgLibrary *self, MgGame *game)
{
  MgSlot *slot = find_slot_of (self, game);

  if (slot == NULL)
    return;
  mg_slot_set_held (slot, FALSE);
  if (slot == self->open)
    save (self);
  else
    let_go (self, slot, TRUE);
}

/* If CAUSE says that the file at PATH is damaged, moves it out of the way and says so instead. */
static void
set_aside_if_damaged (const char *path, GError **cause)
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

MgGame *
mg_library_open_id (MgLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = dup_path (self, id, MG_LIBRARY_SUFFIX);
  g_autoptr (MgLibraryEntry) entry = NULL;
  const MgSlot *slot = find_slot (self, id);
  GError *cause = NULL;
  MgGame *game = NULL;

  if (slot != NULL)
    return g_object_ref (slot->game);

  entry = mg_autosave_read_entry (path, id, &cause);
  if (entry != NULL)
    game = mg_autosave_read_game (path, &cause);
  if (game == NULL)
    {
      set_aside_if_damaged (path, &cause);
      g_propagate_error (error, cause);
      return NULL;
    }
  game->library_id = g_strdup (id);
  game->library_time = mg_library_entry_get_time (entry);
  return game;
}

MgGame *
mg_library_open (MgLibrary *self, MgLibraryEntry *entry, GError **error)
{
  return mg_library_open_id (self, entry->id, error);
}

gboolean
mg_library_has_id (MgLibrary *self, const char *id)
{
  g_autofree char *path = dup_path (self, id, MG_LIBRARY_SUFFIX);
  const MgSlot *slot = find_slot (self, id);

  return slot != NULL ? !slot->is_deleted : g_file_test (path, G_FILE_TEST_EXISTS);
}

const char *
mg_library_get_game_id (MgGame *game)
{
  return game->library_id;
}

/* Returns the file of the game that was open last, and sets ID; or NULL. */
static char *
find_last (MgLibrary *self, char **id)
{
  g_autofree char *last = dup_path (self, LAST_FILE, "");
  g_autofree char *path = NULL;

  if (!g_file_get_contents (last, id, NULL, NULL) || !g_uuid_string_is_valid (*id))
    return NULL;
  path = dup_path (self, *id, MG_LIBRARY_SUFFIX);
  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

MgGame *
mg_library_restore (MgLibrary *self, GError **error)
{
  g_autofree char *id = NULL;
  g_autofree char *path = find_last (self, &id);

  return path != NULL ? mg_library_open_id (self, id, error) : NULL;
}

char *
mg_library_dup_last_variant (MgLibrary *self)
{
  g_autofree char *id = NULL;
  g_autofree char *path = find_last (self, &id);
  g_autoptr (MgLibraryEntry) entry = path != NULL ? mg_autosave_read_entry (path, id, NULL) : NULL;

  return entry != NULL ? g_strdup (mg_library_entry_get_variant (entry)) : NULL;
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
  g_autofree char *path = dup_path (self, name, "");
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
  if (!g_uuid_string_is_valid (id) || is_ahead_of_file (find_slot (self, id)))
    return;
  entry = mg_autosave_read_entry (path, id, &error);
  if (entry != NULL && mg_library_entry_is_listed (entry))
    g_ptr_array_add (entries, g_steal_pointer (&entry));

  set_aside_if_damaged (path, &error);
  if (g_error_matches (error, MG_AUTOSAVE_ERROR, MG_AUTOSAVE_ERROR_DAMAGED))
    g_signal_emit (self, problem_signal, 0, error->message);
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

      if (slot->is_listed && is_unsaved (slot))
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
  g_autofree char *path = dup_path (self, id, MG_LIBRARY_SUFFIX);
  g_autofree char *aside = dup_path (self, id, DELETED_SUFFIX);
  MgSlot *slot = find_slot (self, id);
  gboolean is_done = !deleted && g_file_test (path, G_FILE_TEST_EXISTS);

  /* A game that was never saved has no file to move. */
  if (!is_done && g_rename (deleted ? path : aside, deleted ? aside : path) != 0
      && !(is_ahead_of_file (slot) && (errno == ENOENT || errno == ENOTDIR)))
    return mg_fail_errno (error, self->folder);

  if (slot != NULL)
    {
      slot->is_deleted = deleted;
      keep_trying (self);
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

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
mg_library_dispose (GObject *object)
{
  MgLibrary *self = MG_LIBRARY (object);

  close_game (self, FALSE);
  mg_library_flush (self);
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  G_OBJECT_CLASS (mg_library_parent_class)->dispose (object);
}

static void
mg_library_finalize (GObject *object)
{
  MgLibrary *self = MG_LIBRARY (object);

  g_ptr_array_unref (self->slots);
  g_free (self->folder);
  g_object_unref (self->entries);
  G_OBJECT_CLASS (mg_library_parent_class)->finalize (object);
}

static void
mg_library_class_init (MgLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_library_dispose;
  G_OBJECT_CLASS (klass)->finalize = mg_library_finalize;

  problem_signal = g_signal_new ("problem", MG_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("deletion", MG_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
mg_library_init (MgLibrary *self)
{
  self->slots = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_slot_free);
  self->entries = g_list_store_new (MG_TYPE_LIBRARY_ENTRY);
  g_signal_connect_swapped (self->entries, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

MgLibrary *
mg_library_new (const char *folder)
{
  MgLibrary *self = g_object_new (MG_TYPE_LIBRARY, NULL);

  self->folder = g_strdup (folder);
  return self;
}

MgLibrary *
mg_library_get_default (void)
{
  static MgLibrary *library;

  if (library == NULL)
    {
      g_autofree char *folder =
        g_build_filename (g_get_user_data_dir (), "menagerie", "library", NULL);

      library = mg_library_new (folder);
    }
  return library;
}
