#include "engine/training/practice.h"

#include "engine/trials/crew.h"

#define HASH_MEGABYTES 1
/* Lopsided openings are welcome: they show what a piece is worth. */
#define LEAST_RANDOM_PLIES 2
#define MOST_RANDOM_PLIES 14

struct MgPractice
{
  MgPracticePlan plan;
  MgCrew *crew;
  atomic_uint players;
  atomic_uint games;
  atomic_bool stop;
  atomic_bool has_failed;
  GError *error; /* set by the first player to fail */
};

static void
note_ply (const MgTrail *trail, MgPly ply, gpointer data)
{
  MgRecord *record = data;

  record->plies[record->length++] = ply;
}

static MgTrail *
open_game (const MgRules *rules, MgRecord *record, GRand *random)
{
  const int starts = (int) mg_rules_count_starts (rules);
  const int plies = g_rand_int_range (random, LEAST_RANDOM_PLIES, MOST_RANDOM_PLIES + 1);
  MgPositionBuffer start;
  MgTrail *trail;

  *record = (MgRecord){ .start = starts > 0 ? g_rand_int_range (random, 0, starts) : MG_NONE };
  if (!mg_record_get_start (record, rules, &start.position))
    return NULL;
  trail = mg_trail_new_at (rules, &start.position);
  while (record->length < plies && mg_trail_get_outcome (trail).result == MG_RESULT_NONE)
    {
      const MgPly ply = { mg_trail_pick_random (trail, random) };

      note_ply (trail, ply, record);
      mg_trail_play (trail, ply.code);
    }
  return trail;
}

static void
keep_game (MgPractice *self, MgRecord *record)
{
  g_autoptr (GError) error = NULL;

  if (mg_journal_add (self->plan.journal, record, &error))
    self->games++;
  else if (!atomic_exchange (&self->has_failed, true))
    self->error = g_steal_pointer (&error);
}

static void
play_game (MgPractice *self, MgEngine *engine, GRand *random)
{
  g_autofree MgRecord *record = mg_record_new ();
  g_autoptr (MgTrail) trail = open_game (self->plan.rules, record, random);
  const MgBout bout = {
    { engine, engine }, { .nodes = self->plan.nodes }, note_ply, record, &self->stop,
  };

  record->result = trail != NULL ? mg_bout_play (&bout, trail) : MG_RESULT_NONE;
  if (record->result != MG_RESULT_NONE)
    keep_game (self, record);
}

static gpointer
play (gpointer data)
{
  MgPractice *self = data;
  g_autoptr (MgEngine) engine = mg_engine_new ();
  g_autoptr (GRand) random =
    g_rand_new_with_seed_array ((guint32[]){ self->plan.seed, self->players++ }, 2);

  mg_engine_set_hash (engine, HASH_MEGABYTES);
  mg_engine_set_network (engine, self->plan.network);
  while (!self->stop && !self->has_failed)
    play_game (self, engine, random);
  return NULL;
}

MgPractice *
mg_practice_start (const MgPracticePlan *plan)
{
  MgPractice *self = g_new0 (MgPractice, 1);

  self->plan = *plan;
  self->crew = mg_crew_start (plan->threads, play, self);
  return self;
}

guint
mg_practice_count (const MgPractice *self)
{
  return self->games;
}

gboolean
mg_practice_has_failed (const MgPractice *self)
{
  return self->has_failed;
}

gboolean
mg_practice_finish (MgPractice *self, GError **error)
{
  g_autofree MgPractice *owned = self;

  self->stop = true;
  mg_crew_join (self->crew);
  if (self->has_failed)
    g_propagate_error (error, self->error);
  return !self->has_failed;
}
