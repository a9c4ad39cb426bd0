/* Sending letters, keeping the carriers up, and knowing whether the friend is there. */
#include "config.h"

#include "play/remote/meeting-private.h"

#include "play/remote/caller.h"
#include "play/remote/link.h"
#include "play/remote/listener.h"
#include "play/remote/relay.h"

/* The latest letter is sent again this often, or at every sixth beat while the friend is away. */
#define BEAT_SECONDS 5
#define BEATS_WHILE_AWAY 6
/* By then, a relay has passed on what it kept, and a guest has called again. */
#define BEATS_TO_CATCH_UP 3
#define AWAY_AFTER (16 * G_TIME_SPAN_SECOND)

static GBytes *
seal_letter (MgMeeting *self)
{
  g_autoptr (GBytes) plain = NULL;

  if (!self->keys.has_guest)
    return NULL;
  self->mine->beat++;
  plain = mg_letter_pack (self->mine);
  return self->seal->seal (&self->keys, plain);
}

void
mg_meeting_transmit (MgMeeting *self)
{
  g_autoptr (GBytes) message = self->carriers->len > 0 ? seal_letter (self) : NULL;

  self->silent_beats = 0;
  for (guint i = 0; i < self->carriers->len && message != NULL; i++)
    mg_carrier_send (self->carriers->pdata[i], message);
}

char *
mg_meeting_dup_move_link (MgMeeting *self)
{
  g_autoptr (GBytes) message = seal_letter (self);

  return message != NULL ? mg_link_write (MG_LINK_MOVE, message) : NULL;
}

static void
report_refusal (MgMeeting *self, const GError *error)
{
  if (self->theirs == NULL || g_strcmp0 (self->last_refusal, error->message) == 0)
    return;
  g_free (self->last_refusal);
  self->last_refusal = g_strdup (error->message);
  mg_meeting_tell (self, error->message);
}

static gboolean
on_received (MgMeeting *self, GBytes *message)
{
  g_autoptr (GError) error = NULL;
  const gboolean was_here = self->seen_at != 0;
  const MgReading reading = mg_meeting_read_message (self, message, &error);

  if (reading == MG_READING_REFUSED)
    report_refusal (self, error);
  if (reading < MG_READING_BEAT)
    return FALSE;
  if (self->theirs->heard >= self->first_counter)
    self->seen_at = g_get_monotonic_time ();
  if (reading == MG_READING_NEW || was_here != (self->seen_at != 0))
    mg_meeting_transmit (self);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
set_trouble (MgMeeting *self, const char *trouble)
{
  if (g_strcmp0 (trouble, self->trouble) == 0)
    return;
  g_free (self->trouble);
  self->trouble = g_strdup (trouble);
  self->clear_beats = 0;
  g_signal_emit_by_name (self, "changed");
}

static void
on_opened (MgMeeting *self)
{
  self->has_opened = TRUE;
  mg_meeting_transmit (self);
  set_trouble (self, NULL);
}

static void
on_left (MgMeeting *self)
{
  self->seen_at = 0;
  g_signal_emit_by_name (self, "changed");
}

/* A host who has answered before and does not now is merely away. */
static void
on_trouble (MgMeeting *self, const char *trouble, MgCarrier *carrier)
{
  if (self->carriers->len == 1)
    self->seen_at = 0;
  if (!MG_IS_CALLER (carrier) || self->theirs == NULL)
    set_trouble (self, trouble);
}

static void
watch (MgMeeting *self, MgCarrier *carrier)
{
  g_signal_connect_swapped (carrier, "opened", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (carrier, "received", G_CALLBACK (on_received), self);
  g_signal_connect_swapped (carrier, "left", G_CALLBACK (on_left), self);
  g_signal_connect_swapped (carrier, "trouble", G_CALLBACK (on_trouble), self);
}

static void
add_carrier (MgMeeting *self, MgCarrier *carrier, const GError *problem)
{
  set_trouble (self, problem != NULL ? problem->message : NULL);
  if (carrier == NULL)
    return;
  g_ptr_array_add (self->carriers, carrier);
  watch (self, carrier);
}

/* The address may belong to a network that this computer has yet to join. */
static void
listen_if_need_be (MgMeeting *self)
{
  g_autoptr (GError) error = NULL;
  MgCarrier *listener;

  for (guint i = 0; i < self->carriers->len; i++)
    if (MG_IS_LISTENER (self->carriers->pdata[i]))
      return;
  if (self->own_address == NULL)
    return;
  listener = mg_listener_new (self->own_address, &error);
  add_carrier (self, listener, error);
}

static void
add_relay (MgMeeting *self)
{
  g_autofree char *seat =
    mg_seal_dup_name (self->seal, self->keys.is_host ? &self->keys.host : &self->keys.guest);
  g_autoptr (GError) error = NULL;
  MgCarrier *relay = mg_relay_new (self->terms->relay, self->id, seat, &error);

  add_carrier (self, relay, error);
}

static gboolean
on_beat (gpointer data)
{
  MgMeeting *self = data;

  if (g_get_monotonic_time () - self->seen_at > AWAY_AFTER)
    self->seen_at = 0;
  listen_if_need_be (self);
  self->clear_beats += self->has_opened || self->terms->relay == NULL;
  if (self->seen_at != 0 || ++self->silent_beats >= BEATS_WHILE_AWAY)
    mg_meeting_transmit (self);
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

void
mg_meeting_connect (MgMeeting *self)
{
  if (self->is_connected || mg_terms_go_by_hand (self->terms))
    return;
  self->is_connected = TRUE;
  self->first_counter = ++self->mine->counter;
  mg_meeting_save (self);
  if (self->carriers->len > 0)
    watch (self, self->carriers->pdata[0]);
  if (self->terms->relay != NULL)
    add_relay (self);
  if (self->terms->address != NULL && !self->keys.is_host)
    add_carrier (self, mg_caller_new (self->terms->address), NULL);
  listen_if_need_be (self);
  self->beat_timer = g_timeout_add_seconds (BEAT_SECONDS, on_beat, self);
  mg_meeting_transmit (self);
}

void
mg_meeting_disconnect (MgMeeting *self)
{
  for (guint i = 0; i < self->carriers->len; i++)
    g_signal_handlers_disconnect_by_data (self->carriers->pdata[i], self);
  g_ptr_array_set_size (self->carriers, 0);
  g_clear_handle_id (&self->beat_timer, g_source_remove);
  g_clear_pointer (&self->trouble, g_free);
  self->is_connected = self->has_opened = FALSE;
  self->seen_at = 0;
  self->clear_beats = 0;
}

gboolean
mg_meeting_is_up_to_date (MgMeeting *self)
{
  return self->trouble == NULL && (self->seen_at != 0 || self->clear_beats >= BEATS_TO_CATCH_UP);
}

MgPresence
mg_meeting_get_presence (MgMeeting *self)
{
  if (self->is_seat_taken)
    return MG_PRESENCE_SEAT_TAKEN;
  if (mg_terms_go_by_hand (self->terms) && self->keys.has_guest)
    return MG_PRESENCE_BY_HAND;
  if (self->theirs == NULL)
    return MG_PRESENCE_AWAITED;
  return self->seen_at != 0 ? MG_PRESENCE_HERE : MG_PRESENCE_AWAY;
}

const char *
mg_meeting_get_trouble (MgMeeting *self)
{
  return self->seen_at == 0 ? self->trouble : NULL;
}
