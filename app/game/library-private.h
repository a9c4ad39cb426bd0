#pragma once

#include "game/library-slot.h"
#include "game/library.h"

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

char *mg_library_dup_path (MgLibrary *self, const char *id, const char *suffix);
/* Returns NULL unless the game ID is in memory. */
MgSlot *mg_library_find_slot (MgLibrary *self, const char *id);
/* Saves again every few seconds, until no game is unsaved. */
void mg_library_keep_trying (MgLibrary *self);

/* library-list.c */
void mg_library_list_model_init (GListModelInterface *interface);
/* If CAUSE says that the file at PATH is damaged, moves it out of the way and says so instead. */
void mg_library_set_aside_if_damaged (const char *path, GError **cause);
