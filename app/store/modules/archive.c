/* A package is a zip file, as that has a checksum for each entry and a directory at its end. */
#include "config.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gmodule.h>

#include "base/error.h"
#include "store/modules.h"

#define MAX_PATH_LENGTH 200
#define MAX_DEPTH 8
#define CHUNK_SIZE (64 * 1024)

typedef struct archive Archive;
typedef struct archive_entry Entry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Entry, archive_entry_free)

typedef struct
{
  Archive *archive;
  const char *folder;
  goffset size; /* unpacked so far */
  GCancellable *cancellable;
} Unpacking;

static gboolean
fail_damaged (GError **error)
{
  return mg_fail (error, MG_ERROR_INVALID,
                  _ ("The package is incomplete or damaged. Download it again."));
}

static gboolean
fail_too_large (goffset limit, GError **error)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  /* Translators: %s is a size, such as "64 MiB". */
  return mg_fail (error, MG_ERROR_TOO_LARGE, _ ("The package is larger than the limit of %s."),
                  size);
}

static gboolean
check_name (const char *name, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (name, "/", MAX_DEPTH + 1);
  g_autofree char *head = g_strndup (name, MAX_PATH_LENGTH);
  g_autofree char *shown = g_strescape (head, NULL);
  gboolean is_plain =
    g_str_equal (shown, name) && *name != '\0' && g_strv_length (parts) <= MAX_DEPTH;

  if (g_path_is_absolute (name) || g_strv_contains ((const char *const *) parts, ".."))
    return mg_fail (error, MG_ERROR_INVALID,
                    _ ("The package has a path that leaves its folder: “%s”."), shown);
  /* Hidden files are the store's own. */
  for (char **part = parts; *part != NULL; part++)
    is_plain &= **part != '.';
  return is_plain
         || mg_fail (error, MG_ERROR_INVALID,
                     _ ("The package has a file name that is not allowed: “%s”."), shown);
}

static gboolean
fail_link (const char *name, GError **error)
{
  return mg_fail (error, MG_ERROR_INVALID, _ ("The package has a link or special file: “%s”."),
                  name);
}

static gboolean
copy_data (Unpacking *self, GOutputStream *output, GError **error)
{
  char chunk[CHUNK_SIZE];
  la_ssize_t length;

  /* The sizes that an archive states cannot be trusted, so the bytes are counted. */
  while ((length = archive_read_data (self->archive, chunk, sizeof chunk)) > 0)
    {
      self->size += length;
      if (self->size > MG_MAX_UNPACKED_SIZE)
        return fail_too_large (MG_MAX_UNPACKED_SIZE, error);
      if (!g_output_stream_write_all (output, chunk, length, NULL, self->cancellable, error))
        return FALSE;
    }
  return length == 0 ? g_output_stream_close (output, self->cancellable, error)
                     : fail_damaged (error);
}

static gboolean
unpack_entry (Unpacking *self, Entry *entry, GError **error)
{
  const char *name = archive_entry_pathname (entry);
  g_autofree char *path = NULL;
  g_autofree char *parent = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileOutputStream) output = NULL;

  if (name == NULL)
    return fail_damaged (error);
  if (!check_name (name, error))
    return FALSE;
  if (archive_entry_filetype (entry) == AE_IFDIR)
    return TRUE;
  if (archive_entry_filetype (entry) != AE_IFREG)
    return fail_link (name, error);
  if (archive_entry_size (entry) > MG_MAX_UNPACKED_SIZE)
    return fail_too_large (MG_MAX_UNPACKED_SIZE, error);

  path = g_build_filename (self->folder, name, NULL);
  parent = g_path_get_dirname (path);
  if (g_mkdir_with_parents (parent, 0755) != 0)
    return errno == ENOTDIR ? fail_damaged (error) : mg_fail_errno (error, parent);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return fail_damaged (error);
  file = g_file_new_for_path (path);
  output = g_file_create (file, G_FILE_CREATE_NONE, self->cancellable, error);
  return output != NULL && copy_data (self, G_OUTPUT_STREAM (output), error);
}

static GMappedFile *
open_package (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    mg_fail_errno (error, path);
  else if (!S_ISREG (status.st_mode))
    mg_fail (error, MG_ERROR_INVALID, _ ("“%s” is not a file."), path);
  else if (status.st_size > MG_MAX_PACKAGE_SIZE)
    fail_too_large (MG_MAX_PACKAGE_SIZE, error);
  else if ((file = g_mapped_file_new (path, FALSE, error)) == NULL)
    return NULL;
  else if (g_mapped_file_get_length (file) < 2
           || memcmp (g_mapped_file_get_contents (file), "PK", 2) != 0)
    mg_fail (error, MG_ERROR_INVALID, _ ("The file is not a Menagerie package."));
  else
    return g_steal_pointer (&file);
  return NULL;
}

static gboolean
fail_too_many (GError **error)
{
  return mg_fail (error, MG_ERROR_TOO_LARGE, _ ("The package has more files than the limit of %d."),
                  MG_MAX_PACKAGE_ENTRIES);
}

static gboolean
unpack (const char *path, const char *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GMappedFile) file = open_package (path, error);
  g_autoptr (Archive) archive = archive_read_new ();
  Unpacking self = { archive, folder, 0, cancellable };

  if (file == NULL)
    return FALSE;
  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_mapped_file_get_contents (file),
                                g_mapped_file_get_length (file))
      != ARCHIVE_OK)
    return fail_damaged (error);
  for (int count = 0;; count++)
    {
      Entry *entry;
      const int status = archive_read_next_header (archive, &entry);

      if (status != ARCHIVE_OK)
        return status == ARCHIVE_EOF || fail_damaged (error);
      if (count == MG_MAX_PACKAGE_ENTRIES)
        return fail_too_many (error);
      if (!unpack_entry (&self, entry, error))
        return FALSE;
    }
}

static la_ssize_t
append_bytes (Archive *archive, void *bytes, const void *data, size_t length)
{
  g_byte_array_append (bytes, data, length);
  return (la_ssize_t) length;
}

static gboolean
fail_writing (Archive *archive, GError **error)
{
  return mg_fail (error, MG_ERROR_FAILED, "%s", archive_error_string (archive));
}

static gboolean
pack_file (Archive *archive, const char *name, const char *path, goffset *size, GError **error)
{
  g_autoptr (Entry) entry = archive_entry_new ();
  g_autofree char *data = NULL;
  gsize length;
  GStatBuf status;

  if (!check_name (name, error))
    return FALSE;
  if (g_lstat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return fail_link (name, error);
  *size += status.st_size;
  if (*size > MG_MAX_UNPACKED_SIZE)
    return fail_too_large (MG_MAX_UNPACKED_SIZE, error);
  if (!g_file_get_contents (path, &data, &length, error))
    return FALSE;

  /* No date, so that packing is repeatable: zip would store even a fixed one in local time. */
  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) length);
  return (archive_write_header (archive, entry) == ARCHIVE_OK
          && archive_write_data (archive, data, length) >= 0)
         || fail_writing (archive, error);
}

static gboolean
pack_files (Archive *archive, const char *folder, const char *const *files,
            const MgExtraFile *extra, GError **error)
{
  goffset size = 0;

  for (; *files != NULL; files++)
    {
      g_autofree char *path = g_build_filename (folder, *files, NULL);
      const gboolean is_replaced = extra != NULL && g_str_equal (*files, extra->name);

      if (!is_replaced && !pack_file (archive, *files, path, &size, error))
        return FALSE;
    }
  return extra == NULL || pack_file (archive, extra->name, extra->path, &size, error);
}

static gboolean
pack_into (GByteArray *bytes, const char *folder, const char *const *files,
           const MgExtraFile *extra, GError **error)
{
  g_autoptr (Archive) archive = archive_write_new ();

  if (g_strv_length ((char **) files) + (extra != NULL) > MG_MAX_PACKAGE_ENTRIES)
    return fail_too_many (error);
  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  if (archive_write_open (archive, bytes, NULL, append_bytes, NULL) != ARCHIVE_OK)
    return fail_writing (archive, error);
  if (!pack_files (archive, folder, files, extra, error))
    return FALSE;
  if (archive_write_close (archive) != ARCHIVE_OK)
    return fail_writing (archive, error);
  return bytes->len <= MG_MAX_PACKAGE_SIZE || fail_too_large (MG_MAX_PACKAGE_SIZE, error);
}

static GBytes *
pack (const char *folder, const char *const *files, const MgExtraFile *extra, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (!pack_into (bytes, folder, files, extra, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

G_MODULE_EXPORT const MgArchiveModule mg_archive_module = { unpack, pack };
