#include "play/puzzles/maker.h"

#include "engine/puzzles/miner.h"
#include "engine/seed.h"
#include "isolation/child-lines.h"
#include "isolation/child.h"
#include "play/puzzles/collection.h"
#include "rules/rules-load.h"

/* A proof is silent, and takes some seconds in a large game on a busy machine. */
#define DEADLINE_FACTOR 6

typedef struct
{
  const MgRules *rules;
  MgPuzzleFunc found;
} Order;

static void
hear (GObject *owner, const char *line, gpointer data)
{
  const Order *order = data;
  g_autoptr (MgPuzzle) puzzle = mg_puzzle_parse (order->rules, line, NULL);

  if (puzzle != NULL)
    order->found (owner, puzzle);
}

void
mg_maker_run_async (GObject *owner, const MgRules *rules, guint count, MgPuzzleFunc found,
                    GCancellable *cancellable, GAsyncReadyCallback callback)
{
  const Order order = { rules, found };
  const MgLineListener listener = { DEADLINE_FACTOR * mg_child_get_deadline (), hear,
                                    g_memdup2 (&order, sizeof order) };
  g_autofree char *wanted = g_strdup_printf ("%u", count);
  g_autofree char *seed = g_strdup_printf ("%u", mg_seed_choose ());
  const char *folder = mg_package_get_folder (rules->package);

  mg_child_follow_async (owner, (const char *[]){ "plugin", "mine", folder, wanted, seed, NULL },
                         &listener, cancellable, callback);
}

gboolean
mg_maker_run_finish (GAsyncResult *result, GError **error)
{
  return mg_child_follow_finish (result, error);
}

/* The child */

typedef struct
{
  FILE *report;
  gint64 spoken;
} Voice;

static void
show_life (const MgReport *unused, gpointer data)
{
  Voice *voice = data;

  if (g_get_monotonic_time () - voice->spoken < G_TIME_SPAN_SECOND)
    return;
  voice->spoken = g_get_monotonic_time ();
  (void) fputc ('\n', voice->report);
}

static void
mine (const MgRules *rules, guint count, guint32 seed, Voice *voice, GError **error)
{
  g_autoptr (GPtrArray) known = mg_collection_load (rules, error);
  g_autoptr (MgMiner) miner = mg_miner_new (rules, count, seed);

  if (known == NULL)
    return;
  mg_miner_avoid (miner, known);
  mg_miner_set_pulse (miner, show_life, voice);
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (MgPuzzle) puzzle = mg_miner_find (miner, error);
      g_autofree char *line = NULL;

      if (puzzle == NULL)
        return;
      line = mg_puzzle_dup_line (puzzle);
      (void) fprintf (voice->report, "%s\n", line);
    }
}

int
mg_maker_serve (const char *folder, guint count, guint32 seed)
{
  Voice voice = { mg_child_begin () };
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_rules_load_folder (folder, &error);

  if (rules != NULL)
    mine (rules, count, seed, &voice, &error);
  return mg_child_finish (voice.report, error);
}
