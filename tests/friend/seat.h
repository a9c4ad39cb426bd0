/* One player's copy of the app without its window: a library, its meetings and a session. */
#pragma once

#include "play/remote/link.h"
#include "play/remote/meetings.h"
#include "support/support.h"

/* Runs the main loop until CONDITION holds. The deadline only turns a hang into a failure. */
#define AWAIT(condition)                                                                           \
  for (const gint64 deadline_ = await_deadline ();                                                 \
       await_step (condition, deadline_, G_STRLOC ": " #condition);)                               \
  continue
gint64 await_deadline (void);
/* Returns whether to go on waiting. */
gboolean await_step (bool is_met, gint64 deadline, const char *awaited);

typedef struct
{
  char *folder;
  char *id;
  /* These are NULL while it is closed. */
  MgLibrary *library;
  MgMeetings *meetings;
  MgMeeting *meeting;
  MgSession *session;
  GString *news; /* a sentence a line */
} Seat;

/* Without an address or a relay, the moves go by hand. */
typedef struct
{
  const char *game; /* "chess" if NULL */
  const char *address;
  const char *relay;
  gint64 time;
  gint64 increment;
  const char *fen;
} Plan;

/* Ana invites, and has White. */
Seat *seat_invite (Plan plan);
Seat *seat_accept (const char *invitation, const char *name);
/* Ben accepts HOST's invitation, and the two have heard of each other when this returns. */
Seat *seat_join (Seat *host);
void seat_free (Seat *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Seat, seat_free)

/* As the app does when it quits, and when it starts again. */
void seat_close (Seat *self);
void seat_reopen (Seat *self);

MgGame *seat_game (Seat *self);
guint seat_count_moves (Seat *self);
gboolean seat_sees (Seat *self, MgPresence presence);
/* The main line in coordinates, separated by spaces. The text lasts until the next call. */
const char *seat_moves (Seat *self);

/* Waits for this seat's turn, and plays MOVE, in coordinates. */
void seat_play (Seat *self, const char *move);
/* The two play MOVES in turn, and each move has arrived when this returns. */
void seat_exchange (Seat *first, Seat *second, const char *moves);

/* The latest message, read back from its link. */
GBytes *seat_dup_message (Seat *self);
/* Carries it to the other, who must find something new in it. */
void seat_hand_over (Seat *from, Seat *to);
