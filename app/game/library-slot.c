#include "config.h"

#include "game/library-slot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/error.h"
#include "game/autosave.h"
#include "game/game-file.h"
#include "game/game-private.h"
#include "game/library-entry-private.h"

#define LOCK_SUFFIX ".lock"

static char *
dup_path (const MgSlot *self, const char *suffix)
{
  return g_strconcat (self->folder, G_DIR_SEPARATOR_S, self->game->library_id, suffix, NULL);
}

/* The lock is held until the slot is freed or the process dies. */
static gboolean
take_lock (MgSlot *self)
{
  g_autofree char *path = dup_path (self, LOCK_SUFFIX);
  int lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  GStatBuf status;

  if (lock < 0)
    return FALSE;
  /* Some file systems have no locks. A holder unlinks the file before letting go. */
  if ((flock (lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && fstat (lock, &status) == 0
      && status.st_nlink > 0)
    self->lock = lock;
  else
    close (lock);
  return self->lock >= 0;
}

MgSlot *
mg_slot_new (const char *folder, MgGame *game)
{
  MgSlot *self = g_new (MgSlot, 1);

  *self = (MgSlot){ .folder = folder, .game = g_object_ref (game), .lock = -1 };
  return self;
}

void
mg_slot_free (MgSlot *self)
{
  if (self->lock >= 0)
    {
      g_autofree char *path = dup_path (self, LOCK_SUFFIX);

      g_unlink (path);
      close (self->lock);
    }
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_object_unref (self->game);
  g_free (self);
}

gboolean
mg_slot_resume (MgSlot *self)
{
  const char *id = self->game->library_id;
  g_autofree char *path = id != NULL ? dup_path (self, MG_LIBRARY_SUFFIX) : NULL;
  g_autoptr (MgLibraryEntry) entry = id != NULL ? mg_autosave_read_entry (path, id, NULL) : NULL;

  if (entry == NULL)
    return FALSE;

  self->is_listed = mg_library_entry_is_listed (entry);
  self->change_time = mg_library_entry_get_time (entry);
  /* An entry that has changed since it was read holds another copy's moves. */
  self->owns_id = self->change_time == self->game->library_time && take_lock (self);
  return TRUE;
}

static gboolean
is_worth_keeping (MgGame *game)
{
  if (game->origin.file != NULL || game->is_example)
    return mg_game_is_modified (game);
  return game->root->child != NULL || game->root->comment != NULL || game->root->shapes != NULL
         || mg_tags_get (game->tags, "FEN") != NULL;
}

void
mg_slot_note_change (MgSlot *self)
{
  self->change_time = g_get_real_time ();
  self->is_listed |= is_worth_keeping (self->game);
  self->is_deleted = FALSE;
}

/* The library saves the open game itself. */
static void
on_held_game_changed (MgSlot *self)
{
  if (self->is_open || self->is_deleted)
    return;
  mg_slot_note_change (self);
  mg_slot_write (self, NULL);
}

void
mg_slot_set_held (MgSlot *self, gboolean is_held)
{
  self->is_held = is_held;
  self->is_listed = is_held || is_worth_keeping (self->game);
  g_signal_handlers_disconnect_by_data (self->game, self);
  if (is_held)
    g_signal_connect_swapped (self->game, "changed", G_CALLBACK (on_held_game_changed), self);
}

gboolean
mg_slot_write (MgSlot *self, GError **error)
{
  MgGame *game = self->game;
  g_autofree char *path = NULL;

  if (!self->owns_id)
    {
      g_free (game->library_id);
      game->library_id = g_uuid_string_random ();
      self->owns_id = TRUE;
    }
  game->library_time = self->change_time;
  path = dup_path (self, MG_LIBRARY_SUFFIX);

  self->is_failing = TRUE;
  if (g_mkdir_with_parents (self->folder, 0700) != 0 || (self->lock < 0 && !take_lock (self)))
    return mg_fail_errno (error, self->folder);
  self->is_failing = !mg_autosave_write (path, game, self->change_time, self->is_listed, error);
  return !self->is_failing;
}

void
mg_slot_discard (MgSlot *self)
{
  g_autofree char *path = self->owns_id ? dup_path (self, MG_LIBRARY_SUFFIX) : NULL;

  if (path != NULL)
    g_unlink (path);
}

gboolean
mg_slot_is_unsaved (const MgSlot *self)
{
  return self->is_failing && !self->is_deleted;
}

gboolean
mg_slot_has_id (const MgSlot *self, const char *id)
{
  return self->owns_id && g_str_equal (self->game->library_id, id);
}

MgLibraryEntry *
mg_slot_describe (MgSlot *self)
{
  return mg_autosave_describe (self->game->library_id, self->game, self->change_time);
}
