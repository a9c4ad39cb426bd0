#include "config.h"

#include "engine/training/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <pthread.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "base/files.h"
#include "engine/network/network-file.h"

#define PAGE_PREFIX "games-"
#define FULL_PAGE (MG_JOURNAL_MAX_SIZE / 32)

struct MgJournal
{
  MgLock *lock;
  char *folder;
  pthread_mutex_t pen; /* guards the rest */
  int page;            /* a descriptor, or -1 */
  gsize written;
};

static gsize
measure (guint length)
{
  return sizeof (MgRecord) + length * sizeof (MgPly);
}

static guint32
add_up (const MgRecord *record)
{
  g_autoptr (GBytes) rest =
    g_bytes_new_static (&record->start, measure (record->length) - sizeof record->checksum);

  return g_bytes_hash (rest);
}

MgRecord *
mg_record_new (void)
{
  return g_malloc0 (measure (MG_RECORD_MAX_PLIES));
}

gboolean
mg_record_get_start (const MgRecord *self, const MgRules *rules, MgPosition *position)
{
  g_autofree char *fen = self->start != MG_NONE ? mg_rules_dup_start (rules, self->start) : NULL;

  return mg_rules_parse_fen (rules, fen, position, NULL);
}

static void
add_file (GChecksum *checksum, const char *path)
{
  g_autofree char *hash = mg_file_hash (path, NULL);

  if (hash != NULL)
    g_checksum_update (checksum, (const guchar *) hash, -1);
}

/* It goes by content, unlike a package's fingerprint, so that reinstalling loses no games. */
static char *
dup_build_name (MgPackage *package)
{
  const char *folder = mg_package_get_folder (package);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  g_auto (GStrv) names = mg_folder_list (folder);

  add_file (checksum, mg_package_get_module_path (package));
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (!g_str_equal (*name, MG_MANIFEST_NAME) && !g_str_equal (*name, MG_NETWORK_FILE_NAME))
        add_file (checksum, path);
    }
  return g_strdup (g_checksum_get_string (checksum));
}

static void
forget_other_builds (const char *home, const char *build)
{
  g_auto (GStrv) names = mg_folder_list (home);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (home, *name, NULL);

      if (!g_str_equal (*name, build))
        mg_folder_remove (path);
    }
}

MgJournal *
mg_journal_open (const MgRules *rules, GError **error)
{
  g_autofree char *build = dup_build_name (rules->package);
  g_autofree char *home = g_build_filename (g_get_user_cache_dir (), "menagerie", "training",
                                            mg_rules_get_id (rules), NULL);
  g_autoptr (MgJournal) self = g_new (MgJournal, 1);

  *self = (MgJournal){ NULL, g_build_filename (home, build, NULL), PTHREAD_MUTEX_INITIALIZER, -1 };
  if (g_mkdir_with_parents (self->folder, 0700) == 0)
    self->lock = mg_lock_take (home, LOCK_EX | LOCK_NB);
  if (self->lock != NULL)
    {
      forget_other_builds (home, build);
      return g_steal_pointer (&self);
    }
  if (errno == EWOULDBLOCK)
    mg_fail (error, MG_ERROR_FAILED, _ ("The computer is already training at this game."));
  else
    mg_fail_errno (error, self->folder);
  return NULL;
}

void
mg_journal_close (MgJournal *self)
{
  if (self->page >= 0)
    close (self->page);
  g_clear_pointer (&self->lock, mg_lock_release);
  g_free (self->folder);
  g_free (self);
}

char *
mg_journal_dup_network_path (const MgJournal *self)
{
  return g_build_filename (self->folder, "latest.bin", NULL);
}

/* Returns their paths, the latest first. */
static GPtrArray *
list_pages (const MgJournal *self)
{
  g_auto (GStrv) names = mg_folder_list (self->folder);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, PAGE_PREFIX))
      g_ptr_array_insert (paths, 0, g_build_filename (self->folder, *name, NULL));
  return paths;
}

static void
forget_old_pages (const MgJournal *self)
{
  g_autoptr (GPtrArray) paths = list_pages (self);
  gsize size = 0;
  GStatBuf status;

  for (guint i = 0; i < paths->len; i++)
    if (size > MG_JOURNAL_MAX_SIZE)
      (void) g_remove (paths->pdata[i]);
    else if (g_stat (paths->pdata[i], &status) == 0)
      size += status.st_size;
}

/* Each training begins one, so that none writes after a game that a kill has torn. */
static gboolean
turn_page (MgJournal *self)
{
  g_autofree char *path =
    g_strdup_printf ("%s/" PAGE_PREFIX "%019" G_GINT64_FORMAT, self->folder, g_get_real_time ());

  forget_old_pages (self);
  if (self->page >= 0)
    close (self->page);
  self->written = 0;
  self->page = g_open (path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  return self->page >= 0;
}

static gboolean
append (MgJournal *self, const MgRecord *record)
{
  const gsize size = measure (record->length);

  if ((self->page < 0 || self->written >= FULL_PAGE) && !turn_page (self))
    return FALSE;
  self->written += size;
  /* A short write sets none. */
  errno = ENOSPC;
  return write (self->page, record, size) == (gssize) size;
}

gboolean
mg_journal_add (MgJournal *self, MgRecord *record, GError **error)
{
  gboolean is_written;

  record->checksum = add_up (record);
  pthread_mutex_lock (&self->pen);
  is_written = append (self, record) || mg_fail_errno (error, self->folder);
  pthread_mutex_unlock (&self->pen);
  return is_written;
}

static gboolean
is_whole (const MgRecord *record, gsize room)
{
  return room >= sizeof *record && record->length <= MG_RECORD_MAX_PLIES
         && room >= measure (record->length) && record->checksum == add_up (record);
}

/* A page ends at its first damage. */
static void
read_page (MgArchive *self, GMappedFile *page)
{
  char *next = g_mapped_file_get_contents (page);
  gsize room = g_mapped_file_get_length (page);

  g_ptr_array_add (self->pages, page);
  while (self->records->len < MG_JOURNAL_MAX_GAMES && is_whole ((const MgRecord *) next, room))
    {
      const MgRecord *record = (const MgRecord *) next;

      g_ptr_array_add (self->records, next);
      for (guint i = 0; i < record->length; i++)
        self->positions += record->plies[i].is_calm;
      next += measure (record->length);
      room -= measure (record->length);
    }
}

MgArchive *
mg_journal_read (const MgJournal *self)
{
  g_autoptr (GPtrArray) paths = list_pages (self);
  MgArchive *archive = g_new0 (MgArchive, 1);

  archive->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_mapped_file_unref);
  archive->records = g_ptr_array_new ();
  for (guint i = 0; i < paths->len; i++)
    {
      GMappedFile *page = g_mapped_file_new (paths->pdata[i], FALSE, NULL);

      if (page != NULL)
        read_page (archive, page);
    }
  return archive;
}

void
mg_archive_free (MgArchive *self)
{
  g_ptr_array_unref (self->records);
  g_ptr_array_unref (self->pages);
  g_free (self);
}
