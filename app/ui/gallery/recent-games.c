#include "ui/gallery/recent-games.h"

#include "base/files.h"
#include "ui/gallery/shelf.h"

#define MAX_RECENT_SIZE 4096

/* The file holds ids, the latest first, one to a line. */
static char *
dup_recent_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "menagerie", "recent-games", NULL);
}

GStrv
mg_recent_games_list (void)
{
  g_autofree char *path = dup_recent_path ();
  g_autofree char *text = mg_file_read (path, MAX_RECENT_SIZE, NULL, NULL);

  return g_strsplit (text != NULL ? g_strstrip (text) : "", "\n", -1);
}

void
mg_recent_games_add (const char *id)
{
  g_auto (GStrv) before = mg_recent_games_list ();
  g_autofree char *path = dup_recent_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GString) text = g_string_new (id);

  if (g_strcmp0 (before[0], id) == 0 || g_mkdir_with_parents (folder, 0700) != 0)
    return;
  for (guint i = 0, count = 1; before[i] != NULL && count < MG_SHELF_COLUMNS; i++)
    if (!g_str_equal (before[i], id))
      {
        g_string_append_printf (text, "\n%s", before[i]);
        count++;
      }
  g_string_append_c (text, '\n');
  g_file_set_contents_full (path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}
