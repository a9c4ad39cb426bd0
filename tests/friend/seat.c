#include "friend/seat.h"

#define DEADLINE_SECONDS 120

gint64
await_deadline (void)
{
  return g_get_monotonic_time () + DEADLINE_SECONDS * G_TIME_SPAN_SECOND;
}

gboolean
await_step (bool is_met, gint64 deadline, const char *awaited)
{
  if (is_met)
    return FALSE;
  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain for %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (4 * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

static void
sit_down (Seat *self)
{
  if (self->session != NULL)
    mg_session_close (self->session);
  g_clear_object (&self->session);
  self->session = mg_session_new (seat_game (self), NULL);
  mg_meetings_attach (self->meetings, self->session);
  mg_session_begin (self->session);
}

static void
note_news (Seat *self, MgMeeting *meeting, const char *sentence)
{
  g_string_append_printf (self->news, "%s\n", sentence);
}

static void
start (Seat *self)
{
  g_autofree char *library = g_build_filename (self->folder, "library", NULL);
  g_autofree char *friends = g_build_filename (self->folder, "friends", NULL);

  self->library = mg_library_new (library);
  self->meetings = mg_meetings_new (friends, self->library);
  g_signal_connect_swapped (self->meetings, "news", G_CALLBACK (note_news), self);
  g_signal_connect_swapped (self->meetings, "rematched", G_CALLBACK (sit_down), self);
}

static Seat *
seat_new (void)
{
  Seat *self = g_new0 (Seat, 1);

  self->folder = test_make_folder ();
  self->news = g_string_new (NULL);
  start (self);
  return self;
}

static Seat *
begin (Seat *self, MgMeeting *meeting, GError *const *error)
{
  g_assert_no_error (*error);
  self->meeting = meeting;
  self->id = g_strdup (mg_meeting_get_id (meeting));
  sit_down (self);
  return self;
}

Seat *
seat_invite (Plan plan)
{
  const MgRules *rules = test_load_rules (plan.game != NULL ? plan.game : "chess");
  g_autoptr (MgGame) model = mg_game_new (rules, plan.fen, NULL);
  Seat *self = seat_new ();
  GError *error = NULL;
  MgTerms *terms;

  mg_game_set_time_control (model, plan.time, plan.increment);
  terms = mg_terms_new (model, MG_WHITE, "Ana", NULL);
  terms->address = g_strdup (plan.address);
  terms->relay = g_strdup (plan.relay);
  return begin (self, mg_meetings_invite (self->meetings, terms, rules, &error), &error);
}

Seat *
seat_accept (const char *invitation, const char *name)
{
  g_autoptr (GBytes) content = mg_link_read (invitation, MG_LINK_INVITATION, NULL);
  g_autoptr (MgTerms) terms = mg_terms_read (content, NULL);
  Seat *self = seat_new ();
  GError *error = NULL;

  return begin (
    self,
    mg_meetings_accept (self->meetings, content, test_load_rules (terms->variant), name, &error),
    &error);
}

static gboolean
goes_by_hand (Seat *self)
{
  return mg_terms_go_by_hand (mg_meeting_get_terms (self->meeting));
}

Seat *
seat_join (Seat *host)
{
  g_autofree char *invitation = mg_meeting_dup_invitation (host->meeting);
  Seat *self = seat_accept (invitation, "Ben");

  if (goes_by_hand (host))
    {
      seat_hand_over (self, host);
      seat_hand_over (host, self);
    }
  else
    AWAIT (seat_sees (self, MG_PRESENCE_HERE) && seat_sees (host, MG_PRESENCE_HERE));
  return self;
}

void
seat_close (Seat *self)
{
  mg_session_close (self->session);
  g_clear_object (&self->session);
  g_clear_object (&self->meetings);
  g_clear_object (&self->library);
  self->meeting = NULL;
}

void
seat_reopen (Seat *self)
{
  g_autoptr (GError) error = NULL;

  start (self);
  self->meeting = mg_meetings_find_id (self->meetings, self->id);
  g_assert_nonnull (self->meeting);
  mg_meetings_wake (self->meetings, self->meeting, &error);
  g_assert_no_error (error);
  sit_down (self);
}

void
seat_free (Seat *self)
{
  if (self->session != NULL)
    seat_close (self);
  g_string_free (self->news, TRUE);
  g_free (self->folder);
  g_free (self->id);
  g_free (self);
}

MgGame *
seat_game (Seat *self)
{
  return mg_meeting_get_game (self->meeting);
}

guint
seat_count_moves (Seat *self)
{
  return mg_game_get_end (seat_game (self))->ply;
}

gboolean
seat_sees (Seat *self, MgPresence presence)
{
  return mg_meeting_get_presence (self->meeting) == presence;
}

const char *
seat_moves (Seat *self)
{
  static char *line;
  g_auto (GStrv) moves = mg_game_dup_history (seat_game (self), mg_game_get_end (seat_game (self)));

  g_free (line);
  return line = g_strjoinv (" ", moves);
}

void
seat_play (Seat *self, const char *move)
{
  guint32 code;

  AWAIT (mg_session_can_play (self->session));
  code = mg_rules_find_move (mg_game_get_rules (seat_game (self)),
                             mg_game_get_position (seat_game (self)), move);
  g_assert_cmpuint (code, !=, 0);
  mg_session_play (self->session, code);
}

void
seat_exchange (Seat *first, Seat *second, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      Seat *mover = i % 2 == 0 ? first : second;
      Seat *other = i % 2 == 0 ? second : first;

      seat_play (mover, each[i]);
      if (goes_by_hand (mover))
        seat_hand_over (mover, other);
      AWAIT (seat_count_moves (other) == seat_count_moves (mover));
    }
}

GBytes *
seat_dup_message (Seat *self)
{
  g_autofree char *link = mg_meeting_dup_move_link (self->meeting);

  return mg_link_read (link, MG_LINK_MOVE, NULL);
}

void
seat_hand_over (Seat *from, Seat *to)
{
  g_autoptr (GBytes) message = seat_dup_message (from);
  g_autoptr (GError) error = NULL;

  mg_meeting_receive (to->meeting, message, &error);
  g_assert_no_error (error);
}
