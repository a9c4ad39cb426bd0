/* All that is played with one friend under one invitation: a game, and its rematches. It is saved
 * before anything is sent, and goes on whether or not a window shows it.
 *
 * Signals:
 *   changed ()
 *   news (const char *sentence)   of something that the friend has done
 *   rematched (MgGame *old)       the meeting has a new game
 *   abandoned ()                  its finished game was edited into another */
#pragma once

#include "play/remote/terms.h"
#include "play/session.h"

G_BEGIN_DECLS

#define MG_TYPE_MEETING (mg_meeting_get_type ())
G_DECLARE_FINAL_TYPE (MgMeeting, mg_meeting, MG, MEETING, GObject)

/* Beginning and ending. A meeting's file is in FOLDER, and one process has it at a time. */

/* Takes TERMS, whose `address` is where to listen. It listens at once. */
MgMeeting *mg_meeting_new_as_host (MgTerms *terms, const char *folder, GError **error);
/* RULES are the invitation's, which may have another id here. NAME may be NULL. */
MgMeeting *mg_meeting_new_as_guest (GBytes *invitation, const MgRules *rules, const char *name,
                                    const char *folder, GError **error);
MgMeeting *mg_meeting_load (const char *path, GError **error);
/* Returns where the host's or the guest's meeting under INVITATION is, or would be. */
char *mg_meeting_dup_path (GBytes *invitation, gboolean is_host, const char *folder,
                           GError **error);

/* Has the computer play here, at LEVEL. Call it before the meeting has a game. */
void mg_meeting_set_level (MgMeeting *self, int level);
/* One of these comes before anything below but the getters. The second takes the game as the
 * library has it, and brings it up to date. */
gboolean mg_meeting_create_game (MgMeeting *self, const MgRules *rules, GError **error);
void mg_meeting_set_game (MgMeeting *self, MgGame *game);

/* Nothing connects before this. Trouble is told by mg_meeting_get_trouble (). */
void mg_meeting_connect (MgMeeting *self);
void mg_meeting_disconnect (MgMeeting *self);
/* Disconnects, leaves the game to the people at the board and deletes the file. */
void mg_meeting_forget (MgMeeting *self);

/* Seats the friend in SESSION, which plays this meeting's game and has not begun, until it closes.
 */
void mg_meeting_attach (MgMeeting *self, MgSession *session);

/* How it stands */

typedef enum
{
  MG_PRESENCE_AWAITED, /* the friend has not yet accepted, or the host has not yet answered */
  MG_PRESENCE_SEAT_TAKEN,
  MG_PRESENCE_HERE,
  MG_PRESENCE_AWAY,
  MG_PRESENCE_BY_HAND,
} MgPresence;

MgPresence mg_meeting_get_presence (MgMeeting *self);
/* Why this side has no connection, or NULL. */
const char *mg_meeting_get_trouble (MgMeeting *self);
const MgTerms *mg_meeting_get_terms (MgMeeting *self);
/* The same for host and guest. It is no key. */
const char *mg_meeting_get_id (MgMeeting *self);
gboolean mg_meeting_is_host (MgMeeting *self);
/* The id of its rules here. */
const char *mg_meeting_get_variant (MgMeeting *self);
/* NULL until it has one. */
MgGame *mg_meeting_get_game (MgMeeting *self);
/* "Your friend" for one who gave no name. */
const char *mg_meeting_get_friend_name (MgMeeting *self);
gboolean mg_meeting_is_over (MgMeeting *self);
gboolean mg_meeting_is_own_turn (MgMeeting *self);
/* Whether the friend's copy has said that it has all that was done here. */
gboolean mg_meeting_is_delivered (MgMeeting *self);
/* In milliseconds, since either side last did anything. */
gint64 mg_meeting_get_idle_time (MgMeeting *self);

/* Names the library's entry for the game. A rematch clears it. */
void mg_meeting_set_library_id (MgMeeting *self, const char *id);

/* Links */

char *mg_meeting_dup_invitation (MgMeeting *self);
/* Returns the latest message as a link, or NULL while there is nobody to seal it for. */
char *mg_meeting_dup_move_link (MgMeeting *self);
/* Takes a message that came by hand. The error says why it changed nothing. */
gboolean mg_meeting_receive (MgMeeting *self, GBytes *message, GError **error);

/* Acts. Moves, draws, take-backs and resignation go through the session. */

/* The one that awaits mg_session_answer (), and the one that awaits the friend. */
MgGameOffer mg_meeting_get_friends_offer (MgMeeting *self);
MgGameOffer mg_meeting_get_own_offer (MgMeeting *self);

/* Once the friend's time has been up for a minute. */
gboolean mg_meeting_can_claim_time (MgMeeting *self);
void mg_meeting_claim_time (MgMeeting *self);

/* A rematch, with sides changed, begins when both have asked. */
gboolean mg_meeting_wants_rematch (MgMeeting *self);
gboolean mg_meeting_friend_wants_rematch (MgMeeting *self);
void mg_meeting_ask_for_rematch (MgMeeting *self);

/* Chat */

/* Fails while too many lines await the friend. A blank line is passed over. */
gboolean mg_meeting_say (MgMeeting *self, const char *text, GError **error);
/* Of the lines that are kept, oldest first. */
guint mg_meeting_count_lines (MgMeeting *self);
const char *mg_meeting_get_line (MgMeeting *self, guint index, gboolean *is_own);
guint mg_meeting_count_unseen_lines (MgMeeting *self);
void mg_meeting_mark_lines_seen (MgMeeting *self);

G_END_DECLS
