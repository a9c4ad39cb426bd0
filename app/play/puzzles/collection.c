#include "play/puzzles/collection.h"

#include <sys/file.h>

#include "base/error.h"
#include "base/files.h"
#include "base/replace.h"
#include "game/examples.h"

#define MAX_FILE_SIZE (16 * 1024 * 1024)

/* Under other rules, a solution might still be legal but no longer best. */
static char *
dup_path (const MgRules *rules)
{
  g_autofree char *name = g_strdup_printf ("%s.%u.tsv", mg_rules_get_id (rules),
                                           mg_package_get_rules_revision (rules->package));

  return g_build_filename (g_get_user_data_dir (), "menagerie", "puzzles", name, NULL);
}

static char *
read_kept (const char *path, GError **error)
{
  return g_file_test (path, G_FILE_TEST_EXISTS) ? mg_file_read (path, MAX_FILE_SIZE, NULL, error)
                                                : g_strdup ("");
}

GPtrArray *
mg_collection_load (const MgRules *rules, GError **error)
{
  g_autoptr (GPtrArray) puzzles = mg_puzzles_load (rules, error);
  g_autofree char *path = dup_path (rules);
  g_autofree char *kept = puzzles != NULL ? read_kept (path, error) : NULL;
  g_auto (GStrv) lines = NULL;

  if (kept == NULL)
    return NULL;
  lines = g_strsplit_set (kept, "\r\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      MgPuzzle *puzzle =
        g_utf8_validate (*line, -1, NULL) ? mg_puzzle_parse (rules, *line, NULL) : NULL;

      if (puzzle != NULL)
        g_ptr_array_add (puzzles, puzzle);
    }
  return g_steal_pointer (&puzzles);
}

gboolean
mg_collection_keep (const MgPuzzle *puzzle, GError **error)
{
  g_autofree char *path = dup_path (puzzle->rules);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *line = mg_puzzle_dup_line (puzzle);
  g_autoptr (MgLock) lock =
    g_mkdir_with_parents (folder, 0700) == 0 ? mg_lock_take (folder, LOCK_EX) : NULL;
  g_autofree char *kept = NULL;
  g_autofree char *text = NULL;

  if (lock == NULL)
    return mg_fail_errno (error, folder);
  kept = read_kept (path, error);
  if (kept == NULL)
    return FALSE;
  g_strchomp (kept);
  text = g_strconcat (kept, *kept != '\0' ? "\n" : "", line, "\n", NULL);
  return mg_file_replace (path, text, strlen (text), 0666, error);
}

static void
describe (MgGame *game, const MgPuzzle *puzzle)
{
  g_autofree char *id = mg_puzzle_dup_id (puzzle);
  g_autofree char *grade = g_strdup_printf ("%d", puzzle->grade);
  g_autofree char *aim = mg_puzzle_is_win (puzzle)
                           ? g_strdup_printf ("win in %u", mg_puzzle_count_steps (puzzle))
                           : g_strdup ("advantage");
  g_autofree char *event = g_strconcat ("Puzzle ", id, NULL);

  mg_game_set_tag (game, "Event", event);
  mg_game_set_tag (game, "Date", "????.??.??");
  mg_game_set_tag (game, "Aim", aim);
  mg_game_set_tag (game, "Grade", grade);
}

MgGame *
mg_puzzle_to_game (const MgPuzzle *puzzle, GError **error)
{
  g_autofree char *fen = mg_rules_dup_fen (puzzle->rules, puzzle->position);
  MgGame *game = mg_game_new (puzzle->rules, fen, error);

  if (game == NULL)
    return NULL;
  describe (game, puzzle);
  for (guint i = 0; i < puzzle->length; i++)
    mg_game_play (game, puzzle->moves[i]);
  mg_game_set_current (game, mg_game_get_root (game));
  mg_game_mark_as_example (game);
  return game;
}
