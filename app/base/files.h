/* File chores that GLib lacks. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Reads a regular file of at most LIMIT bytes, and ends it with a NUL. LENGTH may be NULL. */
char *mg_file_read (const char *path, gsize limit, gsize *length, GError **error);

/* Returns the file's SHA-256 in hexadecimal. */
char *mg_file_hash (const char *path, GError **error);

/* Returns the path of a new, private file in the temporary folder, which the caller removes. */
char *mg_file_write_temporary (const char *text, GError **error);

/* Gives the damaged file PATH a name under which nothing overwrites it. Returns that for display,
 * or NULL on failure. */
char *mg_file_set_aside (const char *path);

/* Returns the sorted names in FOLDER, hidden ones too; none if it cannot be read. */
GStrv mg_folder_list (const char *folder);

/* Returns the sorted relative paths of all that lies under FOLDER, but for the folders. */
GStrv mg_folder_list_files (const char *folder);

/* Removes PATH and all under it, as far as it can. It follows no link. */
void mg_folder_remove (const char *path);

/* A lock between processes, which ends with its holder. */
typedef struct MgLock MgLock;

/* OPERATION is that of flock (). PATH, a file or a folder, must exist. Returns NULL and sets errno
 * on failure. */
MgLock *mg_lock_take (const char *path, int operation);
void mg_lock_release (MgLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLock, mg_lock_release)

G_END_DECLS
