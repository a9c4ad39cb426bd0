#pragma once

#include "base/files.h"
#include "play/remote/letter.h"
#include "play/remote/meeting.h"

/* The first character of a line in the log of the chat. */
#define MG_LINE_OWN '>'
#define MG_LINE_FRIENDS '<'

struct _MgMeeting
{
  GObject parent_instance;

  const MgSealModule *seal;
  GBytes *invitation;
  MgTerms *terms;
  char *id;
  char *path; /* NULL once it is forgotten */
  MgLock *lock;

  /* What is saved. Times are milliseconds by the calendar, as they outlast the process. */
  MgKeyring keys;
  char *variant;
  char *own_address; /* where the host listens */
  char *library_id;
  MgLetter *mine;
  MgLetter *theirs; /* NULL until one has come */
  gint64 acted;     /* the counter of the last letter with something new for the friend */
  gint64 active_at;
  gint64 own_move_at;
  gint64 their_move_at;
  gint64 turn_began_at;
  gint64 is_over; /* these two let the library do without the rules */
  gint64 is_own_turn;
  GPtrArray *log;
  gint64 unseen;

  /* meeting-game.c */
  MgGame *game;
  MgSession *session; /* a window's, or else one of its own */
  MgPlayer *friend;
  gboolean owns_session;
  gboolean is_following; /* the game is being changed to match `mine` */
  int level;

  /* meeting-post.c */
  GPtrArray *carriers;
  gboolean is_connected;
  gint64 first_counter; /* of this connection: only a friend who is there has heard it */
  gint64 seen_at;       /* monotonic; 0 while the friend is away */
  gboolean is_seat_taken;
  char *trouble;
  char *last_refusal;
  guint beat_timer;
  guint silent_beats;
  gboolean has_opened; /* a carrier, since the meeting connected */
  guint clear_beats;   /* since then, and since `trouble` last changed */
};

static inline gint64
mg_meeting_now (void)
{
  return g_get_real_time () / 1000;
}

/* Returns a meeting under INVITATION that has no keys of its own, and no file. */
MgMeeting *mg_meeting_new_empty (GBytes *invitation, GError **error);
int mg_meeting_get_own_side (MgMeeting *self);
/* After an act here: saves `mine` as a new letter, and sends it. */
void mg_meeting_commit (MgMeeting *self);
void mg_meeting_tell (MgMeeting *self, const char *sentence);
void mg_meeting_announce (MgMeeting *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* meeting-file.c */
gboolean mg_meeting_claim_file (MgMeeting *self, const char *path, GError **error);
gboolean mg_meeting_write (MgMeeting *self, GError **error);
/* The same, but it tells the player of a failure. */
void mg_meeting_save (MgMeeting *self);
void mg_meeting_delete_file (MgMeeting *self);

/* meeting-post.c */
void mg_meeting_transmit (MgMeeting *self);
/* Whether a move that the friend has sent would have arrived by now. */
gboolean mg_meeting_is_up_to_date (MgMeeting *self);

/* meeting-inbox.c */
typedef enum
{
  MG_READING_UNOPENED,
  MG_READING_REFUSED,
  MG_READING_OLD,
  MG_READING_BEAT,
  MG_READING_NEW,
} MgReading;

/* Sets ERROR only for a message that is unopened or refused. */
MgReading mg_meeting_read_message (MgMeeting *self, GBytes *message, GError **error);

/* meeting-game.c */
/* Changes the game to match `mine`, and notes what was played here meanwhile. */
void mg_meeting_follow (MgMeeting *self);
void mg_meeting_replace_game (MgMeeting *self);
void mg_meeting_release_game (MgMeeting *self);

/* meeting-offers.c */
/* Has the session show the friend's offer, if one stands, and declines one that cannot. */
void mg_meeting_review_offer (MgMeeting *self);
void mg_meeting_decline_offer (MgMeeting *self);
void mg_meeting_make_offer (MgMeeting *self, MgGameOffer offer);
void mg_meeting_answer_offer (MgMeeting *self, MgGameOffer offer, gboolean accepted);

/* meeting-chat.c */
void mg_meeting_hear_lines (MgMeeting *self);

/* meeting-news.c */
/* Says what has changed since this side's letter was BEFORE, and the friend's was EARLIER, which
 * may be NULL. */
void mg_meeting_tell_news (MgMeeting *self, const MgLetter *before, const MgLetter *earlier);
