#include "config.h"

#include "play/remote/meeting-private.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/remote/addresses.h"
#include "play/remote/bounds.h"
#include "play/remote/fields.h"
#include "play/remote/link.h"
#include "play/remote/listener.h"
#include "play/remote/round.h"

G_DEFINE_FINAL_TYPE (MgMeeting, mg_meeting, G_TYPE_OBJECT)

static void
mg_meeting_dispose (GObject *object)
{
  mg_meeting_disconnect (MG_MEETING (object));
  mg_meeting_release_game (MG_MEETING (object));
  G_OBJECT_CLASS (mg_meeting_parent_class)->dispose (object);
}

static void
mg_meeting_finalize (GObject *object)
{
  MgMeeting *self = MG_MEETING (object);

  g_clear_pointer (&self->invitation, g_bytes_unref);
  g_clear_pointer (&self->terms, mg_terms_free);
  g_clear_pointer (&self->lock, mg_lock_release);
  g_clear_pointer (&self->theirs, mg_letter_free);
  mg_letter_free (self->mine);
  g_ptr_array_unref (self->log);
  g_ptr_array_unref (self->carriers);
  g_free (self->id);
  g_free (self->path);
  g_free (self->variant);
  g_free (self->own_address);
  g_free (self->library_id);
  g_free (self->last_refusal);
  G_OBJECT_CLASS (mg_meeting_parent_class)->finalize (object);
}

static void
add_signal (const char *name, GType argument)
{
  g_signal_new (name, MG_TYPE_MEETING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                argument != G_TYPE_NONE, argument);
}

static void
mg_meeting_class_init (MgMeetingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_meeting_dispose;
  G_OBJECT_CLASS (klass)->finalize = mg_meeting_finalize;

  add_signal ("changed", G_TYPE_NONE);
  add_signal ("news", G_TYPE_STRING);
  add_signal ("rematched", MG_TYPE_GAME);
  add_signal ("abandoned", G_TYPE_NONE);
}

static void
mg_meeting_init (MgMeeting *self)
{
  self->mine = mg_letter_new ();
  self->mine->counter = 1;
  self->log = g_ptr_array_new_with_free_func (g_free);
  self->carriers = g_ptr_array_new_with_free_func (g_object_unref);
  self->active_at = self->own_move_at = self->their_move_at = mg_meeting_now ();
}

/* The key is the hash of the whole invitation, so two who differ on the terms never meet. */
MgMeeting *
mg_meeting_new_empty (GBytes *invitation, GError **error)
{
  g_autoptr (MgMeeting) self = g_object_new (MG_TYPE_MEETING, NULL);

  if ((self->terms = mg_terms_read (invitation, error)) == NULL
      || (self->seal = mg_seal_module_get (error)) == NULL)
    return NULL;
  self->invitation = g_bytes_ref (invitation);
  self->seal->hash (g_bytes_get_data (invitation, NULL), g_bytes_get_size (invitation),
                    &self->keys.invitation);
  self->keys.host = self->terms->host_key;
  self->id = mg_seal_dup_name (self->seal, &self->keys.invitation);
  return g_steal_pointer (&self);
}

static gboolean
create_file (MgMeeting *self, const char *folder, GError **error)
{
  g_autofree char *path = mg_meeting_dup_path (self->invitation, self->keys.is_host, folder, error);

  return path != NULL && mg_meeting_claim_file (self, path, error)
         && mg_meeting_write (self, error);
}

/* Puts the addresses in the form that the friend needs. */
static gboolean
open_doors (MgTerms *terms, MgCarrier **listener, GError **error)
{
  g_autoptr (GUri) relay = NULL;

  if (terms->initial > 0 && mg_terms_go_by_hand (terms))
    return mg_fail (error, MG_ERROR_INVALID, _ ("A game that is played by links has no clock."));
  if ((terms->relay != NULL && (relay = mg_relay_address_parse (terms->relay, error)) == NULL)
      || (terms->address != NULL && (*listener = mg_listener_new (terms->address, error)) == NULL))
    return FALSE;
  g_free (terms->relay);
  g_free (terms->address);
  terms->relay = relay != NULL ? g_uri_to_string (relay) : NULL;
  terms->address =
    *listener != NULL ? mg_listener_dup_public_address (MG_LISTENER (*listener)) : NULL;
  return TRUE;
}

static GBytes *
write_invitation (MgTerms *terms, MgKey *secret, GError **error)
{
  const MgSealModule *seal = mg_seal_module_get (error);
  g_autoptr (GBytes) invitation = NULL;

  if (seal == NULL)
    return NULL;
  seal->draw_key (&terms->secret);
  seal->draw_pair (&terms->host_key, secret);
  invitation = mg_terms_write (terms);
  if (g_bytes_get_size (invitation) <= MG_MAX_SEALED_SIZE
      && (terms->definition == NULL || strlen (terms->definition) < MG_MAX_UNPACKED_TEXT / 2))
    return g_steal_pointer (&invitation);
  mg_fail (error, MG_ERROR_TOO_LARGE, _ ("This game’s definition is too large for a link."));
  return NULL;
}

MgMeeting *
mg_meeting_new_as_host (MgTerms *terms, const char *folder, GError **error)
{
  g_autoptr (MgTerms) taken = terms;
  g_autoptr (MgCarrier) listener = NULL;
  g_autoptr (GBytes) invitation = NULL;
  g_autoptr (MgMeeting) self = NULL;
  MgKey secret;

  if (!open_doors (terms, &listener, error)
      || (invitation = write_invitation (terms, &secret, error)) == NULL
      || (self = mg_meeting_new_empty (invitation, error)) == NULL)
    return NULL;
  self->keys.is_host = TRUE;
  self->keys.secret = secret;
  self->variant = g_strdup (terms->variant);
  self->mine->name = g_strdup (terms->host_name);
  if (listener != NULL)
    {
      self->own_address = mg_listener_dup_own_address (MG_LISTENER (listener));
      g_ptr_array_add (self->carriers, g_steal_pointer (&listener));
    }
  return create_file (self, folder, error) ? g_steal_pointer (&self) : NULL;
}

MgMeeting *
mg_meeting_new_as_guest (GBytes *invitation, const MgRules *rules, const char *name,
                         const char *folder, GError **error)
{
  g_autoptr (MgMeeting) self = mg_meeting_new_empty (invitation, error);
  MgPositionBuffer start;

  if (self == NULL || !mg_rules_parse_fen (rules, self->terms->fen, &start.position, error))
    return NULL;
  self->seal->draw_pair (&self->keys.guest, &self->keys.secret);
  self->keys.has_guest = TRUE;
  self->variant = g_strdup (mg_rules_get_id (rules));
  self->mine->name = mg_fields_dup_line (name, MG_MAX_PLAYER_NAME);
  self->acted = self->mine->counter;
  return create_file (self, folder, error) ? g_steal_pointer (&self) : NULL;
}

void
mg_meeting_forget (MgMeeting *self)
{
  mg_meeting_disconnect (self);
  mg_meeting_delete_file (self);
  mg_meeting_release_game (self);
}

void
mg_meeting_commit (MgMeeting *self)
{
  self->acted = ++self->mine->counter;
  self->active_at = mg_meeting_now ();
  mg_meeting_save (self);
  mg_meeting_transmit (self);
  g_signal_emit_by_name (self, "changed");
}

void
mg_meeting_tell (MgMeeting *self, const char *sentence)
{
  if (self->friend != NULL)
    mg_player_tell (self->friend, sentence);
}

int
mg_meeting_get_own_side (MgMeeting *self)
{
  return mg_round_get_side (self->terms, mg_game_get_rules (self->game), self->mine->round,
                            self->keys.is_host);
}

const MgTerms *
mg_meeting_get_terms (MgMeeting *self)
{
  return self->terms;
}

const char *
mg_meeting_get_id (MgMeeting *self)
{
  return self->id;
}

gboolean
mg_meeting_is_host (MgMeeting *self)
{
  return self->keys.is_host;
}

const char *
mg_meeting_get_variant (MgMeeting *self)
{
  return self->variant;
}

const char *
mg_meeting_get_friend_name (MgMeeting *self)
{
  const char *name = self->keys.is_host ? NULL : self->terms->host_name;

  if (name == NULL && self->theirs != NULL)
    name = self->theirs->name;
  /* Translators: in place of a name, at the start of a sentence or alone. */
  return name != NULL ? name : _ ("Your friend");
}

gboolean
mg_meeting_is_over (MgMeeting *self)
{
  return self->is_over != 0;
}

gboolean
mg_meeting_is_own_turn (MgMeeting *self)
{
  return self->is_own_turn != 0;
}

gboolean
mg_meeting_is_delivered (MgMeeting *self)
{
  return self->theirs != NULL && self->theirs->heard >= self->acted;
}

gint64
mg_meeting_get_idle_time (MgMeeting *self)
{
  return mg_meeting_now () - self->active_at;
}

void
mg_meeting_set_library_id (MgMeeting *self, const char *id)
{
  if (g_strcmp0 (id, self->library_id) == 0)
    return;
  g_free (self->library_id);
  self->library_id = g_strdup (id);
  mg_meeting_save (self);
}

char *
mg_meeting_dup_invitation (MgMeeting *self)
{
  return mg_link_write (MG_LINK_INVITATION, self->invitation);
}
