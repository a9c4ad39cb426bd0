/* The monkey plays a friend who is as wayward, directly or through a relay on the loopback. Their
 * two copies of a game must keep coming back into step. */
#include "friend/broker.h"
#include "friend/seat.h"
#include "game/games.h"
#include "window/monkey/monkey.h"

static Broker *broker;
static Seat *friend;

/* NULL once the monkey has deleted the game, or edited it into another. */
static MgMeeting *
get_own_meeting (void)
{
  return mg_meetings_find_id (mg_meetings_get_default (), friend->id);
}

static void
part (void)
{
  if (get_own_meeting () != NULL)
    mg_meetings_forget (mg_meetings_get_default (), get_own_meeting ());
  g_clear_pointer (&friend, seat_free);
}

static void
meet (void)
{
  static const char *const games[] = { "chess", "horus", "crazyhouse", "duck" };
  Plan plan = { ANY (games), .time = ONE_IN (3) ? 600000 : 0 };
  g_autofree char *invitation = NULL;

  if (ONE_IN (2))
    plan.relay = broker->uri;
  else
    plan.address = "127.0.0.1";
  friend = seat_invite (plan);
  invitation = mg_meeting_dup_invitation (friend->meeting);
  monkey_paste (invitation);
  g_signal_emit_by_name (driver_find ("accept"), "clicked");
  DRIVER_WAIT (seat_sees (friend, MG_PRESENCE_HERE));
}

/* Endings that cross may leave the copies apart, so only a game that goes on counts. */
static gboolean
is_in_step (void)
{
  MgMeeting *own = get_own_meeting ();
  MgGame *game = own != NULL ? mg_meeting_get_game (own) : NULL;
  g_auto (GStrv) moves = game != NULL ? mg_game_dup_history (game, mg_game_get_end (game)) : NULL;
  g_autofree char *line = moves != NULL ? g_strjoinv (" ", moves) : NULL;

  return own == NULL || (mg_meeting_is_over (own) && mg_meeting_is_over (friend->meeting))
         || g_strcmp0 (line, seat_moves (friend)) == 0;
}

static void
move_as_friend (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_rand_int ());
  MgGame *game = seat_game (friend);
  const guint32 code = pick_move (mg_game_get_rules (game), mg_game_get_position (game), random);

  if (code != 0 && !mg_meeting_is_over (friend->meeting))
    mg_session_play (friend->session, code);
}

static void
act_as_friend (void)
{
  const guint roll = ANY_INDEX (100);

  if (mg_meeting_is_over (friend->meeting))
    mg_meeting_ask_for_rematch (friend->meeting);
  else if (roll < 55)
    move_as_friend ();
  else if (roll < 70)
    mg_session_answer (friend->session, ONE_IN (2));
  else if (roll < 78)
    mg_session_undo (friend->session);
  else if (roll < 84)
    mg_session_offer_draw (friend->session);
  else if (roll < 95)
    mg_meeting_say (friend->meeting, "<i>Oh & well", NULL);
  else if (roll < 98)
    mg_session_resign (friend->session);
  else
    {
      seat_close (friend);
      seat_reopen (friend);
    }
}

static void
begin (void)
{
  broker = broker_new (NULL);
  meet ();
}

static void
act_in_window (void)
{
  const gboolean is_there =
    monkey_is_playing () && driver_game () == mg_meeting_get_game (get_own_meeting ());

  if (!is_there && ONE_IN (2))
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "show-friend",
                                    g_variant_new_string (friend->id));
  else if (ONE_IN (20))
    gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.invite", NULL);
  else if (ONE_IN (4))
    monkey_use_any_control (monkey_page ());
  else
    monkey_act_on_window ();
}

static void
act (void)
{
  driver_window ();
  if (driver_dialog () != NULL)
    monkey_answer (driver_dialog ());
  else if (get_own_meeting () == NULL || ONE_IN (100))
    {
      part ();
      meet ();
    }
  else if (ONE_IN (3))
    act_as_friend ();
  else if (ONE_IN (8))
    DRIVER_WAIT (is_in_step ());
  else
    act_in_window ();
}

static void
end (void)
{
  DRIVER_WAIT (is_in_step ());
  part ();
  g_clear_pointer (&broker, broker_free);
}

const Haunt friend_haunt = { begin, act, end };
