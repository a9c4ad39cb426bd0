/* The games of a training, on the disk. Each is written whole as it ends, so a kill loses only
 * those in play. Moves are kept as the plugin's codes: another build of the game starts afresh. */
#pragma once

#include "engine/trials/bout.h"

G_BEGIN_DECLS

/* Older games are forgotten beyond either of these. */
#define MG_JOURNAL_MAX_GAMES 1000000
#define MG_JOURNAL_MAX_SIZE ((gsize) 256 << 20)

#define MG_RECORD_MAX_PLIES (MG_BOUT_MAX_PLIES + 32)

typedef struct
{
  guint32 checksum; /* of the rest, as far as it is used */
  gint32 start;     /* the number of the start position, or MG_NONE for the usual one */
  guint16 result;   /* MG_RESULT_* */
  guint16 length;
  MgPly plies[];
} MgRecord;

/* Returns an empty record with room for MG_RECORD_MAX_PLIES. Free it with g_free (). */
MgRecord *mg_record_new (void);
gboolean mg_record_get_start (const MgRecord *self, const MgRules *rules, MgPosition *position);

typedef struct MgJournal MgJournal;

/* Fails if the game is being trained already. */
MgJournal *mg_journal_open (const MgRules *rules, GError **error);
void mg_journal_close (MgJournal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgJournal, mg_journal_close)

/* Where the network that has played the latest games is kept. */
char *mg_journal_dup_network_path (const MgJournal *self);

/* Any thread may. */
gboolean mg_journal_add (MgJournal *self, MgRecord *record, GError **error);

/* What a journal held at one moment. */
typedef struct
{
  GPtrArray *pages;   /* of GMappedFile */
  GPtrArray *records; /* of const MgRecord, which lie in those */
  guint64 positions;  /* the calm ones */
} MgArchive;

MgArchive *mg_journal_read (const MgJournal *self);
void mg_archive_free (MgArchive *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgArchive, mg_archive_free)

G_END_DECLS
