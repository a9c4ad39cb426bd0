#include "config.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/error.h"

struct MgLock
{
  int descriptor;
};

static gboolean
check_regular (const char *path, GStatBuf *status, GError **error)
{
  if (g_stat (path, status) != 0)
    return mg_fail_errno (error, path);
  if (!S_ISREG (status->st_mode))
    return mg_fail (error, MG_ERROR_INVALID, _ ("“%s” is not a file."), path);
  return TRUE;
}

char *
mg_file_read (const char *path, gsize limit, gsize *length, GError **error)
{
  GStatBuf status;
  char *text = NULL;

  if (!check_regular (path, &status, error))
    return NULL;
  if ((gsize) status.st_size > limit)
    {
      g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

      /* Translators: a file's name, then a size such as "64 KiB". */
      mg_fail (error, MG_ERROR_TOO_LARGE, _ ("“%1$s” is larger than the limit of %2$s."), path,
               size);
      return NULL;
    }
  return g_file_get_contents (path, &text, length, error) ? text : NULL;
}

char *
mg_file_hash (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = NULL;
  GStatBuf status;

  if (!check_regular (path, &status, error))
    return NULL;
  file = g_mapped_file_new (path, FALSE, error);
  if (file == NULL)
    return NULL;
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256,
                                      (const guchar *) g_mapped_file_get_contents (file),
                                      g_mapped_file_get_length (file));
}

char *
mg_file_write_temporary (const char *text, GError **error)
{
  g_autofree char *path = NULL;
  const int descriptor = g_file_open_tmp ("menagerie-XXXXXX", &path, error);

  if (descriptor < 0)
    return NULL;
  close (descriptor);
  if (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
    return g_steal_pointer (&path);
  (void) g_unlink (path);
  return NULL;
}

char *
mg_file_set_aside (const char *path)
{
  g_autofree char *aside =
    g_strdup_printf ("%s.%" G_GINT64_FORMAT ".damaged", path, g_get_real_time ());

  return g_rename (path, aside) == 0 ? g_filename_display_name (aside) : NULL;
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  return strcmp (*(const char *const *) first, *(const char *const *) second);
}

GStrv
mg_folder_list (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static gboolean
is_real_folder (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode);
}

static void
collect_files (const char *root, const char *inner, GStrvBuilder *files)
{
  g_autofree char *folder = g_build_filename (root, inner, NULL);
  g_auto (GStrv) names = mg_folder_list (folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *relative = g_build_filename (inner, *name, NULL);
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (is_real_folder (path))
        collect_files (root, relative, files);
      else
        g_strv_builder_add (files, relative);
    }
}

GStrv
mg_folder_list_files (const char *folder)
{
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  collect_files (folder, "", files);
  return g_strv_builder_end (files);
}

void
mg_folder_remove (const char *path)
{
  if (is_real_folder (path))
    {
      g_auto (GStrv) names = mg_folder_list (path);

      for (char **name = names; *name != NULL; name++)
        {
          g_autofree char *child = g_build_filename (path, *name, NULL);

          mg_folder_remove (child);
        }
    }
  (void) g_remove (path);
}

MgLock *
mg_lock_take (const char *path, int operation)
{
  const int descriptor = open (path, O_RDONLY | O_CLOEXEC);
  MgLock *lock;

  if (descriptor < 0)
    return NULL;
  while (flock (descriptor, operation) != 0)
    if (errno != EINTR)
      {
        const int cause = errno;

        close (descriptor);
        errno = cause;
        return NULL;
      }
  lock = g_new (MgLock, 1);
  lock->descriptor = descriptor;
  return lock;
}

void
mg_lock_release (MgLock *lock)
{
  close (lock->descriptor);
  g_free (lock);
}
