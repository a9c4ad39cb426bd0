#include "config.h"

#include "play/remote/referee.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/remote/round.h"
#include "rules/trail.h"

typedef struct
{
  const MgReferee *referee;
  const MgLetter *theirs;
  MgLetter *next;
  int side; /* that is played here */

  /* Of `next`, as far as it has been replayed. */
  MgTrail *trail;
  guint ply;
  gint64 times[2];
  gint64 last_plies[2]; /* the index of each side's last move, or -1 */
} Hearing;

static gboolean
refuse_change (GError **error)
{
  return mg_fail (
    error, MG_ERROR_INVALID,
    _ ("Your friend’s copy sent a change that you did not agree to. It was ignored."));
}

static gboolean
refuse_move (const char *move, GError **error)
{
  return mg_fail (
    error, MG_ERROR_INVALID,
    /* Translators: %s is a move, such as "e2e5". */
    _ ("Your friend’s copy sent “%s”, which is not their legal move. It was ignored."), move);
}

static int
get_mover (const Hearing *self)
{
  return self->trail->now.position.side;
}

static gboolean
is_ruled_over (const Hearing *self)
{
  return mg_trail_get_outcome (self->trail).result != MG_RESULT_NONE;
}

/* Plays the next move of `next`. */
static gboolean
step (Hearing *self, GError **error)
{
  const char *move = self->next->moves->pdata[self->ply];
  const guint32 code = mg_rules_find_move (self->referee->rules, &self->trail->now.position, move);

  if (code == 0)
    return refuse_move (move, error);
  if (self->ply < self->next->times->len)
    self->times[get_mover (self)] = g_array_index (self->next->times, gint64, self->ply);
  self->last_plies[get_mover (self)] = self->ply++;
  mg_trail_play (self->trail, code);
  return TRUE;
}

static gboolean
replay (Hearing *self, gint64 ply, GError **error)
{
  const MgTerms *terms = self->referee->terms;
  g_autofree char *start = mg_round_dup_start (terms, self->referee->rules, self->next->round);

  g_clear_pointer (&self->trail, mg_trail_free);
  self->trail = mg_trail_new (self->referee->rules, start, error);
  self->ply = 0;
  self->times[MG_WHITE] = self->times[MG_BLACK] = terms->initial;
  self->last_plies[MG_WHITE] = self->last_plies[MG_BLACK] = -1;
  while (self->trail != NULL && self->ply < MIN (ply, self->next->moves->len))
    if (!step (self, error))
      return FALSE;
  return self->trail != NULL;
}

static gboolean
has_accepted (const Hearing *self, MgGameOffer offer)
{
  return self->next->offer == offer && self->theirs->accepted
         && self->theirs->answered == self->next->offer_number;
}

/* It goes back to this side's last turn before it asked. */
static gboolean
hear_take_back (Hearing *self, GError **error)
{
  if (self->theirs->take_backs <= self->next->take_backs)
    return TRUE;
  if (self->theirs->take_backs != self->next->take_backs + 1
      || !has_accepted (self, MG_OFFER_TAKE_BACK))
    return refuse_change (error);
  if (!replay (self, self->next->offer_ply, error))
    return FALSE;
  mg_letter_take_back (self->next, (guint) MAX (self->last_plies[self->side], 0));
  return TRUE;
}

static gboolean
hear_time (Hearing *self, GError **error)
{
  const MgTerms *terms = self->referee->terms;
  gint64 time;

  if (terms->initial == 0)
    return TRUE;
  if (self->theirs->times->len == 0)
    return refuse_change (error);
  time = g_array_index (self->theirs->times, gint64, self->ply);
  g_array_append_val (self->next->times, time);
  return time <= self->times[!self->side] + terms->increment || refuse_change (error);
}

/* A reply to a move that came after an offer declines it, whatever the letter says. */
static gboolean
hear_move (Hearing *self, GError **error)
{
  const char *move = self->theirs->moves->pdata[self->ply];

  if (get_mover (self) == self->side || is_ruled_over (self))
    return refuse_move (move, error);
  if (self->last_plies[self->side] >= self->next->offer_ply)
    self->next->offer = MG_OFFER_NONE;
  g_ptr_array_add (self->next->moves, g_strdup (move));
  return hear_time (self, error) && step (self, error);
}

/* The letter may lack this side's latest moves, which are on their way, but none of its own. */
static gboolean
hear_moves (Hearing *self, GError **error)
{
  const GPtrArray *moves = self->theirs->moves;

  if (self->last_plies[!self->side] >= moves->len)
    return refuse_change (error);
  for (guint i = 0; i < MIN (moves->len, self->ply); i++)
    if (!g_str_equal (moves->pdata[i], self->next->moves->pdata[i]))
      return refuse_change (error);
  while (self->ply < moves->len)
    if (!hear_move (self, error))
      return FALSE;
  return TRUE;
}

static gboolean
is_own_loss (const MgLetter *theirs, int side)
{
  return theirs->ending != MG_ENDING_AGREEMENT && theirs->loser != side;
}

/* WAITED is the longest that this side's turn can have lasted. */
static gboolean
is_fair_ending (const Hearing *self, gint64 waited)
{
  const MgLetter *theirs = self->theirs;

  if (theirs->ending == MG_ENDING_AGREEMENT)
    return has_accepted (self, MG_OFFER_DRAW);
  if (theirs->ending == MG_ENDING_RESIGNATION)
    return is_own_loss (theirs, self->side);
  return self->referee->terms->initial > 0 && self->ply > 0 && theirs->loser == get_mover (self)
         && (is_own_loss (theirs, self->side) || waited >= self->times[self->side]);
}

/* A move from here that crossed the ending came too late. */
static gboolean
hear_ending (Hearing *self, gint64 waited, GError **error)
{
  if (self->theirs->ending == MG_ENDING_NONE || is_ruled_over (self))
    return TRUE;
  mg_letter_shorten (self->next, self->theirs->moves->len);
  if (!replay (self, G_MAXINT, error))
    return FALSE;
  if (!is_fair_ending (self, waited))
    return refuse_change (error);
  self->next->ending = self->theirs->ending;
  self->next->loser = self->theirs->loser;
  return TRUE;
}

/* The friend has yet to hear of a take-back, so only giving up still means anything. */
static void
hear_from_before_take_back (Hearing *self)
{
  if (self->theirs->ending == MG_ENDING_NONE || !is_own_loss (self->theirs, self->side)
      || is_ruled_over (self))
    return;
  self->next->ending = self->theirs->ending;
  self->next->loser = self->theirs->loser;
}

static gboolean
hear_game (Hearing *self, GError **error)
{
  gboolean has_new_moves;

  if (!hear_take_back (self, error) || !replay (self, G_MAXINT, error))
    return FALSE;
  if (self->theirs->take_backs < self->next->take_backs)
    {
      hear_from_before_take_back (self);
      return TRUE;
    }
  has_new_moves = self->theirs->moves->len > self->ply;
  return hear_moves (self, error)
         && hear_ending (
           self, has_new_moves ? self->referee->since_own_move : self->referee->since_their_move,
           error);
}

static gboolean
hear (Hearing *self, GError **error)
{
  const MgReferee *referee = self->referee;
  const MgLetter *theirs = self->theirs;
  MgLetter *next = self->next;

  if (next->wants_rematch
      && (theirs->round == next->round + 1
          || (theirs->round == next->round && theirs->wants_rematch)))
    mg_letter_begin_rematch (next);
  if (theirs->round > next->round)
    return refuse_change (error);
  self->side = mg_round_get_side (referee->terms, referee->rules, next->round, referee->is_host);
  if (theirs->round == next->round && next->ending == MG_ENDING_NONE && !hear_game (self, error))
    return FALSE;
  if (theirs->answered >= next->offer_number)
    next->offer = MG_OFFER_NONE;
  return TRUE;
}

MgLetter *
mg_referee_merge (const MgReferee *self, const MgLetter *mine, const MgLetter *theirs,
                  GError **error)
{
  g_autoptr (MgLetter) next = mg_letter_copy (mine);
  Hearing hearing = { self, theirs, next };
  const gboolean is_fair = hear (&hearing, error);

  g_clear_pointer (&hearing.trail, mg_trail_free);
  return is_fair ? g_steal_pointer (&next) : NULL;
}
