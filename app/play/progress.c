/* The store is a key file with a group for each game. */
#include "config.h"

#include "play/progress.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/key-file.h"
#include "base/replace.h"
#include "engine/search-limits.h"

#define SUGGESTED_KEY "SuggestedLevel"
#define STREAK_KEY "LossesInARow"
#define RATING_KEY "Rating"
#define SOLVED_KEY "Solved"
#define FAILED_KEY "Failed"

#define LOSSES_TO_STEP_DOWN 3
#define MAX_COUNT 9999999
#define MIN_RATING 100
#define MAX_RATING 4000
/* A new solver's rating moves fast, and settles as the tries add up. */
#define FIRST_STEP 160.0
#define LAST_STEP 32.0

struct _MgProgress
{
  GObject parent_instance;

  char *path;
  GKeyFile *file;
  gboolean is_damaged; /* the file on disk */
  gboolean is_ahead;   /* of the file on disk, as the last save failed */
};

G_DEFINE_FINAL_TYPE (MgProgress, mg_progress, G_TYPE_OBJECT)

/* Also before each change, as another running copy may have made one. */
static void
load (MgProgress *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  const char *start;
  gsize size;

  if (self->is_ahead || !g_file_get_contents (self->path, &text, &size, NULL))
    return;
  start = mg_skip_byte_order_mark (text);
  self->is_damaged = !g_utf8_validate_len (text, size, NULL)
                     || !mg_key_file_load (file, start, strlen (start), NULL);
  if (self->is_damaged)
    return;
  g_key_file_unref (self->file);
  self->file = g_steal_pointer (&file);
}

static void
set_aside (MgProgress *self)
{
  g_autofree char *aside = mg_file_set_aside (self->path);
  g_autofree char *message = NULL;

  self->is_damaged = FALSE;
  if (aside == NULL)
    return;
  message = g_strdup_printf (
    _ ("The record of your progress is damaged. What is left of it is kept in “%s”."), aside);
  g_signal_emit_by_name (self, "problem", message);
}

static gboolean
write_file (MgProgress *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  gsize size;
  g_autofree char *text = g_key_file_to_data (self->file, &size, NULL);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mg_fail_errno (error, folder);
  return mg_file_replace (self->path, text, size, 0600, error);
}

static void
save (MgProgress *self, const char *id)
{
  g_autoptr (GError) error = NULL;

  if (self->is_damaged)
    set_aside (self);
  self->is_ahead = !write_file (self, &error);
  if (self->is_ahead)
    {
      g_autofree char *message =
        /* Translators: %s is the system's reason. */
        g_strdup_printf (_ ("Your progress could not be saved. %s"), error->message);

      g_signal_emit_by_name (self, "problem", message);
    }
  g_signal_emit_by_name (self, "changed", id);
}

static int
get_number (MgProgress *self, const char *id, const char *key, int most)
{
  const int number = g_key_file_get_integer (self->file, id, key, NULL);

  return CLAMP (number, 0, most);
}

static char *
dup_result_key (int level, int sign)
{
  return g_strdup_printf ("Level%d%s", level, sign > 0 ? "Won" : sign < 0 ? "Lost" : "Drawn");
}

static guint
count_results (MgProgress *self, const char *id, int level, int sign)
{
  g_autofree char *key = dup_result_key (level, sign);

  return (guint) get_number (self, id, key, MAX_COUNT);
}

MgResults
mg_progress_get_results (MgProgress *self, const char *id, int level)
{
  MgResults results = { 0 };

  for (int each = 1; each <= MG_ENGINE_LEVELS; each++)
    if (level == 0 || level == each)
      {
        results.wins += count_results (self, id, each, 1);
        results.draws += count_results (self, id, each, 0);
        results.losses += count_results (self, id, each, -1);
      }
  return results;
}

int
mg_progress_get_best_level (MgProgress *self, const char *id)
{
  int level = MG_ENGINE_LEVELS;

  while (level > 0 && count_results (self, id, level, 1) == 0)
    level--;
  return level;
}

int
mg_progress_get_suggested_level (MgProgress *self, const char *id)
{
  return get_number (self, id, SUGGESTED_KEY, MG_ENGINE_LEVELS);
}

/* A loss above the suggested level says nothing about that level. */
static void
revise_suggestion (MgProgress *self, const char *id, int level, int sign)
{
  int suggested = mg_progress_get_suggested_level (self, id);
  int losses = get_number (self, id, STREAK_KEY, LOSSES_TO_STEP_DOWN);

  if (sign >= 0)
    {
      suggested = MAX (suggested, level + sign);
      losses = 0;
    }
  else if (suggested == 0)
    suggested = level / 2;
  else if (level <= suggested && ++losses >= LOSSES_TO_STEP_DOWN)
    {
      suggested--;
      losses = 0;
    }
  g_key_file_set_integer (self->file, id, SUGGESTED_KEY, CLAMP (suggested, 1, MG_ENGINE_LEVELS));
  g_key_file_set_integer (self->file, id, STREAK_KEY, losses);
}

void
mg_progress_add_result (MgProgress *self, const char *id, int level, int sign)
{
  g_autofree char *key = dup_result_key (level, sign);

  g_return_if_fail (level >= 1 && level <= MG_ENGINE_LEVELS);

  load (self);
  g_key_file_set_integer (self->file, id, key, get_number (self, id, key, MAX_COUNT) + 1);
  revise_suggestion (self, id, level, sign);
  save (self, id);
}

/* The names are escaped, and have spaces between them. */
static GStrv
list_puzzles (MgProgress *self, const char *id, const char *key)
{
  g_autofree char *text = g_key_file_get_value (self->file, id, key, NULL);

  return g_strsplit (text != NULL ? g_strstrip (text) : "", " ", -1);
}

static gboolean
has_puzzle (MgProgress *self, const char *id, const char *key, const char *puzzle)
{
  g_auto (GStrv) names = list_puzzles (self, id, key);
  g_autofree char *name = g_uri_escape_string (puzzle, "/", FALSE);

  return g_strv_contains ((const char *const *) names, name);
}

static guint
count_puzzles (MgProgress *self, const char *id, const char *key)
{
  g_auto (GStrv) names = list_puzzles (self, id, key);

  return g_strv_length (names);
}

static void
append_puzzle (MgProgress *self, const char *id, const char *key, const char *puzzle)
{
  g_autofree char *before = g_key_file_get_value (self->file, id, key, NULL);
  g_autofree char *name = g_uri_escape_string (puzzle, "/", FALSE);
  g_autofree char *after = g_strjoin (" ", before != NULL ? before : "", name, NULL);

  g_key_file_set_value (self->file, id, key, g_strchug (after));
}

MgPuzzleMark
mg_progress_get_puzzle (MgProgress *self, const char *id, const char *puzzle)
{
  if (has_puzzle (self, id, SOLVED_KEY, puzzle))
    return MG_PUZZLE_SOLVED;
  return has_puzzle (self, id, FAILED_KEY, puzzle) ? MG_PUZZLE_FAILED : MG_PUZZLE_UNTRIED;
}

guint
mg_progress_count_solved (MgProgress *self, const char *id)
{
  return count_puzzles (self, id, SOLVED_KEY);
}

int
mg_progress_get_rating (MgProgress *self, const char *id)
{
  const int rating = get_number (self, id, RATING_KEY, MAX_RATING);

  return rating != 0 ? rating : MG_FIRST_RATING;
}

static void
revise_rating (MgProgress *self, const char *id, int grade, gboolean solved)
{
  const guint tries = count_puzzles (self, id, SOLVED_KEY) + count_puzzles (self, id, FAILED_KEY);
  const double step = MAX (LAST_STEP, FIRST_STEP / (1 + tries / 5.0));
  const double rating = mg_progress_get_rating (self, id);
  const double expected = 1 / (1 + pow (10, (grade - rating) / 400));
  const int revised = (int) lround (rating + step * ((solved ? 1 : 0) - expected));

  g_key_file_set_integer (self->file, id, RATING_KEY, CLAMP (revised, MIN_RATING, MAX_RATING));
}

void
mg_progress_add_puzzle (MgProgress *self, const char *id, const char *puzzle, int grade,
                        gboolean solved)
{
  MgPuzzleMark mark;

  load (self);
  mark = mg_progress_get_puzzle (self, id, puzzle);
  if (mark >= (solved ? MG_PUZZLE_SOLVED : MG_PUZZLE_FAILED))
    return;
  if (mark == MG_PUZZLE_UNTRIED)
    revise_rating (self, id, grade, solved);
  append_puzzle (self, id, solved ? SOLVED_KEY : FAILED_KEY, puzzle);
  save (self, id);
}

static void
mg_progress_finalize (GObject *object)
{
  MgProgress *self = MG_PROGRESS (object);

  g_free (self->path);
  g_key_file_unref (self->file);
  G_OBJECT_CLASS (mg_progress_parent_class)->finalize (object);
}

static void
mg_progress_class_init (MgProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_progress_finalize;

  g_signal_new ("changed", MG_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("problem", MG_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
mg_progress_init (MgProgress *self)
{
  self->file = g_key_file_new ();
}

MgProgress *
mg_progress_new (const char *path)
{
  MgProgress *self = g_object_new (MG_TYPE_PROGRESS, NULL);

  self->path = g_strdup (path);
  load (self);
  return self;
}

MgProgress *
mg_progress_get_default (void)
{
  static MgProgress *progress;

  if (progress == NULL)
    {
      g_autofree char *path =
        g_build_filename (g_get_user_data_dir (), "menagerie", "progress.ini", NULL);

      progress = mg_progress_new (path);
    }
  return progress;
}
