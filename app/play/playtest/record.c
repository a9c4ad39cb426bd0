#include "config.h"

#include "play/playtest/record.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files.h"
#include "isolation/child.h"
#include "play/playtest/statistics.h"
#include "rules/rules-load.h"

/* How many moves' thought goes into the search for a forced win. */
#define FORCED_WIN_EFFORT 500
#define GAME_TYPE "(msa(ui))"
#define RECORD_TYPE "(uuum" GAME_TYPE "a" GAME_TYPE ")"
#define MAX_FILE_SIZE ((gsize) 512 * 1024 * 1024)
#define CACHE_LIFE (30 * G_TIME_SPAN_DAY)
/* A child writes this for each game, and then the record in Base64, whose readers skip it. */
#define GAME_MARK '.'
/* A whole game may take this many times as long as a plugin has for one answer. */
#define PATIENCE 12

typedef struct
{
  MgGamePlayedFunc played;
  gpointer data;
} Listener;

MgPlaytestRecord *
mg_playtest_record_play (const MgRules *rules, const MgVariedPlan *plan, MgGamePlayedFunc played,
                         gpointer data)
{
  MgPlaytestRecord *self = g_new (MgPlaytestRecord, 1);

  *self =
    (MgPlaytestRecord){ plan->nodes, plan->seed, mg_varied_play_run (rules, plan, played, data) };
  self->forced_win =
    mg_find_forced_win (rules, (guint64) plan->nodes * FORCED_WIN_EFFORT, &self->depth);
  return self;
}

void
mg_playtest_record_free (MgPlaytestRecord *self)
{
  g_ptr_array_unref (self->games);
  g_clear_pointer (&self->forced_win, mg_played_game_free);
  g_free (self);
}

static GVariant *
pack_game (const MgPlayedGame *game)
{
  return g_variant_new ("(ms@a(ui))", game->fen,
                        g_variant_new_fixed_array (G_VARIANT_TYPE ("(ui)"), game->moves->data,
                                                   game->moves->len, sizeof (MgPlayedMove)));
}

static GBytes *
pack (const MgPlaytestRecord *self)
{
  GVariantBuilder games;
  g_autoptr (GVariant) whole = NULL;

  g_variant_builder_init (&games, G_VARIANT_TYPE ("a" GAME_TYPE));
  for (guint i = 0; i < self->games->len; i++)
    g_variant_builder_add_value (&games, pack_game (self->games->pdata[i]));
  whole = g_variant_ref_sink (
    g_variant_new ("(uuum@" GAME_TYPE "a" GAME_TYPE ")", self->nodes, self->seed, self->depth,
                   self->forced_win != NULL ? pack_game (self->forced_win) : NULL, &games));
  return g_variant_get_data_as_bytes (whole);
}

static MgPlayedGame *
unpack_game (GVariant *packed, guint number)
{
  g_autoptr (GVariant) moves = NULL;
  const MgPlayedMove *first;
  MgPlayedGame *game;
  const char *fen;
  gsize count;

  g_variant_get (packed, "(m&s@a(ui))", &fen, &moves);
  game = mg_played_game_new (number, fen);
  first = g_variant_get_fixed_array (moves, &count, sizeof (MgPlayedMove));
  g_array_append_vals (game->moves, first, count);
  return game;
}

/* Takes DATA, which may be any bytes. Returns NULL if they hold no game. */
static MgPlaytestRecord *
unpack (void *data, gsize length)
{
  g_autoptr (GVariant) whole = g_variant_ref_sink (
    g_variant_new_from_data (G_VARIANT_TYPE (RECORD_TYPE), data, length, FALSE, g_free, data));
  g_autoptr (MgPlaytestRecord) self = g_new0 (MgPlaytestRecord, 1);
  g_autoptr (GVariant) forced_win = NULL;
  g_autoptr (GVariant) games = NULL;

  g_variant_get (whole, "(uuum@" GAME_TYPE "@a" GAME_TYPE ")", &self->nodes, &self->seed,
                 &self->depth, &forced_win, &games);
  self->forced_win = forced_win != NULL ? unpack_game (forced_win, 0) : NULL;
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_played_game_free);
  for (guint i = 0; i < g_variant_n_children (games); i++)
    {
      g_autoptr (GVariant) game = g_variant_get_child_value (games, i);

      g_ptr_array_add (self->games, unpack_game (game, i + 1));
    }
  return self->games->len > 0 ? g_steal_pointer (&self) : NULL;
}

static void
count_marks (const char *text, gsize length, gpointer data)
{
  const Listener *listener = data;

  for (gsize i = 0; i < length; i++)
    if (text[i] == GAME_MARK)
      listener->played (listener->data);
}

MgPlaytestRecord *
mg_playtest_record_play_apart (MgPackage *package, const MgVariedPlan *plan,
                               MgGamePlayedFunc played, gpointer data, GCancellable *cancellable,
                               GError **error)
{
  g_autofree char *numbers =
    g_strdup_printf ("(%u, %u, %u, %u)", plan->games, plan->nodes, plan->seed, plan->threads);
  const char *arguments[] = { "plugin", "playtest", mg_package_get_folder (package), numbers,
                              NULL };
  const MgChildWatch watch = { mg_child_get_deadline () * PATIENCE, count_marks,
                               &(Listener){ played, data } };
  g_autofree char *text = NULL;
  MgPlaytestRecord *self;
  guchar *bytes;
  gsize length;

  if (!mg_child_watch (arguments, FALSE, &watch, &text, cancellable, error))
    return NULL;
  bytes = g_base64_decode (text, &length);
  self = unpack (bytes, length);
  if (self == NULL)
    mg_fail (error, MG_ERROR_BROKEN, _ ("The plugin’s games could not be played again."));
  return self;
}

static void
write_mark (gpointer report)
{
  (void) fputc (GAME_MARK, report);
  (void) fflush (report);
}

int
mg_playtest_record_serve (const char *folder, const MgVariedPlan *plan)
{
  FILE *report = mg_child_begin ();
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_rules_load_folder (folder, &error);

  if (rules != NULL)
    {
      MgPlaytestRecord *self = mg_playtest_record_play (rules, plan, write_mark, report);
      g_autoptr (GBytes) bytes = pack (self);
      g_autofree char *text =
        g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      /* The parent will ask the plugin all this too, so a crash had better happen here. */
      g_autoptr (MgStatistics) rehearsal = mg_statistics_new (rules, self);

      if (rehearsal != NULL)
        (void) fputs (text, report);
    }
  return mg_child_finish (report, error);
}

static char *
dup_cache_path (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "menagerie", "playtests", name, NULL);
}

/* Each state of a draft leaves a record. */
static void
drop_old_records (const char *folder)
{
  g_auto (GStrv) names = mg_folder_list (folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      GStatBuf status;

      if (g_stat (path, &status) == 0
          && g_get_real_time () - status.st_mtime * G_USEC_PER_SEC > CACHE_LIFE)
        g_unlink (path);
    }
}

/* Without a writable cache the games are simply played again. */
void
mg_playtest_record_keep (const MgPlaytestRecord *self, MgPackage *package)
{
  g_autofree char *fingerprint = mg_package_dup_fingerprint (package);
  g_autofree char *folder = dup_cache_path (NULL);
  g_autofree char *path = dup_cache_path (fingerprint);
  g_autoptr (GBytes) bytes = pack (self);

  drop_old_records (folder);
  if (fingerprint != NULL && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                         NULL);
}

MgPlaytestRecord *
mg_playtest_record_find (MgPackage *package)
{
  g_autofree char *fingerprint = mg_package_dup_fingerprint (package);
  g_autofree char *path = dup_cache_path (fingerprint);
  gsize length;
  char *data = fingerprint != NULL ? mg_file_read (path, MAX_FILE_SIZE, &length, NULL) : NULL;

  return data != NULL ? unpack (data, length) : NULL;
}
