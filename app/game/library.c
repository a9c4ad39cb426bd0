/* The open game and those that are held: saving them, and reading them back. */
#include "config.h"

#include "game/library-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "game/autosave.h"
#include "game/game-private.h"
#include "game/library-entry-private.h"

#define LAST_FILE "last"
/* What is not a move waits this many milliseconds, so that a burst makes one save. */
#define SAVE_DELAY 200
#define RETRY_SECONDS 3
#define CLOCK_INTERVAL (2 * G_TIME_SPAN_SECOND)

G_DEFINE_FINAL_TYPE_WITH_CODE (MgLibrary, mg_library, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      mg_library_list_model_init))

char *
mg_library_dup_path (MgLibrary *self, const char *id, const char *suffix)
{
  return g_strconcat (self->folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

MgSlot *
mg_library_find_slot (MgLibrary *self, const char *id)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (mg_slot_has_id (self->slots->pdata[i], id))
      return self->slots->pdata[i];
  return NULL;
}

static gboolean
remember_last (MgLibrary *self, GError **error)
{
  g_autofree char *path = mg_library_dup_path (self, LAST_FILE, "");

  self->is_remembered = g_file_set_contents (path, self->open->game->library_id, -1, error);
  return self->is_remembered;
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

void
mg_library_keep_trying (MgLibrary *self)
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
  mg_library_keep_trying (self);
  if (was_failing)
    return;
  /* Translators: %s is the system's reason. */
  message = g_strdup_printf (_ ("The game could not be saved automatically. %s"), error->message);
  g_signal_emit_by_name (self, "problem", message);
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

      if (slot != self->open && mg_slot_is_unsaved (slot) && mg_slot_write (slot, NULL)
          && !slot->is_held)
        g_ptr_array_remove_index (self->slots, i);
    }
  for (guint i = 0; i < self->slots->len; i++)
    if (mg_slot_is_unsaved (self->slots->pdata[i]))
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
  MgSlot *slot = game->library_id != NULL ? mg_library_find_slot (self, game->library_id) : NULL;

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
  g_autofree char *last = mg_library_dup_path (self, LAST_FILE, "");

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
    mg_library_keep_trying (self);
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

MgGame *
mg_library_open_id (MgLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = mg_library_dup_path (self, id, MG_LIBRARY_SUFFIX);
  g_autoptr (MgLibraryEntry) entry = NULL;
  const MgSlot *slot = mg_library_find_slot (self, id);
  GError *cause = NULL;
  MgGame *game = NULL;

  if (slot != NULL)
    return g_object_ref (slot->game);

  entry = mg_autosave_read_entry (path, id, &cause);
  if (entry != NULL)
    game = mg_autosave_read_game (path, &cause);
  if (game == NULL)
    {
      mg_library_set_aside_if_damaged (path, &cause);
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
  g_autofree char *path = mg_library_dup_path (self, id, MG_LIBRARY_SUFFIX);
  const MgSlot *slot = mg_library_find_slot (self, id);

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
  g_autofree char *last = mg_library_dup_path (self, LAST_FILE, "");
  g_autofree char *path = NULL;

  if (!g_file_get_contents (last, id, NULL, NULL) || !g_uuid_string_is_valid (*id))
    return NULL;
  path = mg_library_dup_path (self, *id, MG_LIBRARY_SUFFIX);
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

  g_signal_new ("problem", MG_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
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
