/* A game that the library holds in memory, with its claim on a file in the library's folder. */
#pragma once

#include "game/game.h"
#include "game/library-entry.h"

G_BEGIN_DECLS

#define MG_LIBRARY_SUFFIX ".pgn"

typedef struct
{
  const char *folder;
  MgGame *game;
  int lock;           /* held on its file, or -1 */
  gboolean owns_id;   /* not while another copy of the program has the game open */
  gboolean is_listed; /* it is worth keeping */
  gboolean is_open;
  gboolean is_held;
  gboolean is_failing; /* the last write failed, so memory has more than the file */
  gboolean is_deleted; /* by the player, since it was last written */
  gint64 change_time;  /* by the calendar */
} MgSlot;

/* FOLDER must outlive the slot. */
MgSlot *mg_slot_new (const char *folder, MgGame *game);
void mg_slot_free (MgSlot *self);

/* Takes up the entry that the game was read from. Returns FALSE if it needs a new one. */
gboolean mg_slot_resume (MgSlot *self);

/* See mg_library_hold (). */
void mg_slot_set_held (MgSlot *self, gboolean is_held);

void mg_slot_note_change (MgSlot *self);

/* Gives the game an id of its own if it has none, even on failure. */
gboolean mg_slot_write (MgSlot *self, GError **error);

/* Removes the file. */
void mg_slot_discard (MgSlot *self);

gboolean mg_slot_is_unsaved (const MgSlot *self);
gboolean mg_slot_has_id (const MgSlot *self, const char *id);

/* Returns the entry that writing would make. */
MgLibraryEntry *mg_slot_describe (MgSlot *self);

G_END_DECLS
