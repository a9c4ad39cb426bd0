/* Opens a friend's letter, however it came, and takes in what it changes. */
#include "config.h"

#include "play/remote/meeting-private.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/remote/link.h"
#include "play/remote/referee.h"

static MgLetter *
open_letter (MgMeeting *self, GBytes *message, MgKey *guest, GError **error)
{
  g_autoptr (GBytes) plain = NULL;
  const MgSealVerdict verdict = self->seal->open (&self->keys, message, guest, &plain);
  MgLetter *letter = verdict == MG_SEAL_GENUINE ? mg_letter_unpack (plain) : NULL;

  if (verdict == MG_SEAL_OTHER_GUEST && self->theirs == NULL && !self->is_seat_taken)
    {
      self->is_seat_taken = TRUE;
      g_signal_emit_by_name (self, "changed");
    }
  if (verdict == MG_SEAL_OWN)
    mg_fail (error, MG_ERROR_INVALID, _ ("This link is your own. Send it to your friend."));
  else if (verdict == MG_SEAL_OTHER_GUEST)
    mg_fail (error, MG_ERROR_INVALID, _ ("Someone else has already accepted this invitation."));
  else if (letter == NULL)
    mg_link_refuse_damaged (error);
  return letter;
}

/* Returns what this side's letter becomes. */
static MgLetter *
judge (MgMeeting *self, const MgLetter *letter, GError **error)
{
  const gint64 now = mg_meeting_now ();
  /* A guest's game may begin as soon as they accept, whether or not they hear of it. */
  const gboolean has_begun = self->theirs != NULL || !self->keys.is_host;
  const MgReferee referee = { mg_game_get_rules (self->game), self->terms, self->keys.is_host,
                              has_begun ? now - self->own_move_at : 0,
                              has_begun ? now - self->their_move_at : 0 };

  return mg_referee_merge (&referee, self->mine, letter, error);
}

static void
note_times (MgMeeting *self, const MgLetter *before, gboolean is_first)
{
  const gboolean is_new_line = self->mine->round != before->round
                               || self->mine->take_backs != before->take_backs
                               || (is_first && self->mine->moves->len == 0);

  self->active_at = mg_meeting_now ();
  if (is_first && self->keys.is_host)
    self->own_move_at = self->active_at;
  if (is_new_line || self->mine->moves->len > before->moves->len)
    {
      self->turn_began_at = self->active_at;
      /* A move from a friend who was away may be as old as the one that it answers. */
      self->their_move_at = self->seen_at != 0 ? self->active_at : self->own_move_at;
    }
  if (is_new_line)
    self->own_move_at = self->active_at;
}

static gboolean
changes_game (const MgLetter *before, const MgLetter *after)
{
  return after->round != before->round || after->take_backs != before->take_backs
         || after->moves->len != before->moves->len || after->ending != before->ending;
}

/* Takes LETTER and NEXT. A name is given once. */
static void
take_in (MgMeeting *self, MgLetter *letter, MgLetter *next)
{
  g_autoptr (MgLetter) before = g_steal_pointer (&self->mine);
  g_autoptr (MgLetter) earlier = g_steal_pointer (&self->theirs);

  if (earlier != NULL)
    {
      g_free (letter->name);
      letter->name = g_strdup (earlier->name);
    }
  self->theirs = letter;
  self->mine = next;
  self->mine->heard = letter->counter;
  self->is_seat_taken = FALSE;
  note_times (self, before, earlier == NULL);
  if (next->round != before->round)
    mg_meeting_replace_game (self);
  /* A finished game is the player's to edit. */
  if (!self->is_over || changes_game (before, next))
    mg_meeting_follow (self);
  mg_meeting_tell_news (self, before, earlier);
  mg_meeting_hear_lines (self);
  mg_meeting_save (self);
  mg_meeting_review_offer (self);
}

/* A letter that was sent again can only say what has arrived. */
static void
take_beat (MgMeeting *self, const MgLetter *letter)
{
  const gboolean was_delivered = mg_meeting_is_delivered (self);

  self->theirs->beat = letter->beat;
  self->theirs->heard = letter->heard;
  self->theirs->read = letter->read;
  if (!was_delivered && mg_meeting_is_delivered (self))
    mg_meeting_save (self);
}

MgReading
mg_meeting_read_message (MgMeeting *self, GBytes *message, GError **error)
{
  MgKey guest;
  g_autoptr (MgLetter) letter = open_letter (self, message, &guest, error);
  MgLetter *next;

  if (letter == NULL)
    return MG_READING_UNOPENED;
  if (letter->counter <= self->mine->heard)
    {
      if (self->theirs == NULL || letter->counter < self->mine->heard
          || letter->beat <= self->theirs->beat)
        return MG_READING_OLD;
      take_beat (self, letter);
      return MG_READING_BEAT;
    }
  next = judge (self, letter, error);
  if (next == NULL)
    return MG_READING_REFUSED;
  self->keys.guest = guest;
  self->keys.has_guest = TRUE;
  take_in (self, g_steal_pointer (&letter), next);
  return MG_READING_NEW;
}

gboolean
mg_meeting_receive (MgMeeting *self, GBytes *message, GError **error)
{
  const MgReading reading = mg_meeting_read_message (self, message, error);

  if (reading == MG_READING_NEW)
    mg_meeting_transmit (self);
  if (reading >= MG_READING_BEAT)
    g_signal_emit_by_name (self, "changed");
  if (reading == MG_READING_OLD || reading == MG_READING_BEAT)
    mg_fail (error, MG_ERROR_FAILED, _ ("The game already has everything in this link."));
  return reading == MG_READING_NEW;
}
