/* A game with a friend, as the player meets it. The friend is a second window, or a seat without
 * one.
 */
#include <signal.h>

#include "friend/broker.h"
#include "friend/seat.h"
#include "ui/common/settings.h"
#include "window/driver.h"
#include "window/notifications.h"

static const GString *notifications;

static GdkClipboard *
get_clipboard (void)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (driver_window ()));
}

static char *
dup_clipboard (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  gdk_clipboard_read_text_async (get_clipboard (), NULL, test_keep_result, &result);
  return gdk_clipboard_read_text_finish (get_clipboard (), test_await (&result), NULL);
}

/* Takes LINK. */
static void
paste (char *link)
{
  gdk_clipboard_set_text (get_clipboard (), link);
  driver_activate ("file.paste");
  g_free (link);
}

static void
fill (const char *name, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (driver_find (name)), text);
}

/* Invites to chess as White, and returns the link. FIELD may be NULL. */
static char *
invite (const char *carrier, const char *field, const char *address)
{
  driver_open ("chess", NULL);
  driver_activate ("win.invite");
  driver_click ("start");
  fill ("friend-name", "Ana");
  driver_click (carrier);
  if (field != NULL)
    fill (field, address);
  driver_click ("invite");
  driver_find ("Waiting for your friend to accept");
  DRIVER_WAIT (driver_dialog () == NULL);
  return dup_clipboard ();
}

static void
accept_from (Seat *host)
{
  paste (mg_meeting_dup_invitation (host->meeting));
  fill ("friend-name", "Ben");
  driver_click ("accept");
  DRIVER_WAIT (driver_dialog () == NULL);
}

static void
close_message (const char *heading)
{
  driver_find (heading);
  driver_click ("Close");
  DRIVER_WAIT (driver_dialog () == NULL);
}

static void
test_direct (void)
{
  g_autofree char *link = invite ("carrier-direct", "friend-address", "127.0.0.1");
  g_autoptr (Seat) ben = seat_accept (link, "<b>Ben</b>");
  MgGame *first = driver_game ();

  driver_find ("<b>Ben</b> is here");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("hint")));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("analyse")));
  g_assert_false (
    g_action_group_get_action_enabled (G_ACTION_GROUP (driver_window ()), "edit-position"));
  driver_pick ("e2 e4");
  seat_play (ben, "e7e5");
  mg_session_undo (ben->session);
  driver_click ("friend-accept");
  g_assert_cmpstr (driver_moves (), ==, "e4");
  AWAIT (seat_count_moves (ben) == 1);
  mg_session_offer_draw (ben->session);
  driver_click ("friend-decline");
  AWAIT (strstr (ben->news->str, "Ana declines the draw.") != NULL);

  mg_meeting_say (ben->meeting, "<i>Oh & well", NULL);
  driver_find ("“<i>Oh & well”");
  driver_click ("chat");
  driver_find ("<i>Oh & well");
  driver_type ("Play on");
  driver_keys ("Return");
  AWAIT (strstr (ben->news->str, "Ana: Play on") != NULL);
  g_assert_null (driver_look_for ("unseen-messages"));
  driver_keys ("Escape");

  mg_session_resign (ben->session);
  driver_click ("offer-rematch");
  driver_find ("You have asked for a rematch.");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("analyse")));
  AWAIT (mg_meeting_friend_wants_rematch (ben->meeting));
  mg_meeting_ask_for_rematch (ben->meeting);
  seat_play (ben, "d2d4");
  DRIVER_WAIT (driver_game () != first && g_str_equal (driver_moves (), "d4"));
  seat_close (ben);
  driver_find ("<b>Ben</b> is away");
}

static void
test_news_out_of_sight (void)
{
  g_autoptr (Broker) broker = broker_new (NULL);
  g_autoptr (Seat) ana = seat_invite ((Plan){ .relay = broker->uri });

  accept_from (ana);
  driver_find ("Ana is here");
  driver_open ("horus", NULL);
  driver_activate ("win.library");
  driver_find ("Their move");
  seat_play (ana, "g1f3");
  DRIVER_WAIT (strstr (notifications->str, "Ana played Nf3.\n") != NULL);
  DRIVER_WAIT (driver_look_for ("Their move") == NULL);
  driver_find ("Your move");

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "show-friend",
                                  g_variant_new_string (ana->id));
  DRIVER_WAIT (g_str_equal (driver_moves (), "Nf3"));
  broker_kill (broker);
  driver_find ("The relay at 127.0.0.1 cannot be reached.");
  mg_meetings_forget (mg_meetings_get_default (),
                      mg_meetings_find_id (mg_meetings_get_default (), ana->id));
}

static void
send_link (Seat *to)
{
  g_autofree char *link = NULL;
  g_autoptr (GBytes) message = NULL;

  driver_click ("friend-copy-link");
  g_assert_true (
    g_str_has_prefix (driver_read (driver_find ("friend-detail")), "The link is copied."));
  link = dup_clipboard ();
  message = mg_link_read (link, MG_LINK_MOVE, NULL);
  g_assert_true (mg_meeting_receive (to->meeting, message, NULL));
}

static void
test_by_links (void)
{
  g_autoptr (Seat) ana = seat_invite ((Plan){ 0 });
  g_autofree char *link = NULL;
  g_autoptr (GFile) file = NULL;

  accept_from (ana);
  send_link (ana);
  seat_play (ana, "f2f3");
  link = mg_meeting_dup_move_link (ana->meeting);
  file = g_file_new_for_uri (link);
  driver_open ("horus", NULL);
  g_application_open (g_application_get_default (), &file, 1, "");
  DRIVER_WAIT (g_str_equal (driver_moves (), "f3"));
  driver_pick ("e7 e5");
  send_link (ana);

  paste (g_strdup (link));
  close_message ("The Link Changed Nothing");
  seat_play (ana, "g2g4");
  driver_activate ("win.open-link");
  g_free (link);
  link = mg_meeting_dup_move_link (ana->meeting);
  fill ("friend-link", link);
  driver_click ("Open");
  DRIVER_WAIT (driver_dialog () == NULL && g_str_equal (driver_moves (), "f3 e5 g4"));
  driver_pick ("d8 h4");
  send_link (ana);
  g_assert_cmpstr (mg_game_get_outcome (seat_game (ana)).reason, ==, "checkmate");
}

/* Takes DEFINITION, which may be NULL. */
static char *
write_invitation (const char *id, char *definition)
{
  const MgTerms terms = { (char *) id, (char *) "Camel Chess", .definition = definition };
  g_autoptr (GBytes) content = mg_terms_write (&terms);

  g_free (definition);
  return mg_link_write (MG_LINK_INVITATION, content);
}

static void
test_game_comes_along (void)
{
  g_autofree char *link = write_invitation (
    "camels", g_strdup ("[camels:chess]\ncustomPiece1 = c:C\n"
                        "startFen = rcbqkbcr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq - 0 1\n"));

  paste (write_invitation ("camels", NULL));
  close_message ("Could Not Accept the Invitation");
  paste (g_strdup (link));
  driver_find ("invitation-notice");
  driver_click ("Cancel");
  DRIVER_WAIT (driver_dialog () == NULL);
  mg_catalog_rescan (mg_catalog_get_default ());
  g_assert_null (mg_catalog_find (mg_catalog_get_default (), "camels"));

  paste (g_strdup (link));
  driver_click ("Install and Accept");
  DRIVER_WAIT (driver_dialog () == NULL);
  g_assert_cmpstr (mg_rules_get_id (mg_game_get_rules (driver_game ())), ==, "camels");
}

static void
test_call_off (void)
{
  g_autofree char *link = invite ("carrier-links", NULL, NULL);
  g_autoptr (Seat) ben = seat_accept (link, "Ben");

  driver_click ("friend-cancel");
  driver_find ("search-games");
  paste (mg_meeting_dup_move_link (ben->meeting));
  close_message ("Could Not Open the Link");
}

/* It comes last, as the window is gone afterwards. */
static void
test_quitting_warns_of_clock (void)
{
  g_autoptr (Seat) ana = seat_invite ((Plan){ .address = "127.0.0.1", .time = 3600000 });
  g_autoptr (MgWindow) window = g_object_ref (driver_window ());

  accept_from (ana);
  driver_find ("Ana is here");
  seat_play (ana, "e2e4");
  /* The game need not be on show. */
  driver_open ("horus", NULL);
  driver_keys ("ctrl+q");
  driver_find ("Quit While the Clock Runs?");
  driver_click ("Cancel");
  DRIVER_WAIT (driver_dialog () == NULL);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (window)));

  driver_keys ("ctrl+q");
  driver_find ("Quit While the Clock Runs?");
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (driver_dialog ()), "confirm");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (window)));
}

/* The program itself, with a library of its own. LINK may be NULL. */
static GSubprocess *
start_window (const char *home, const char *link)
{
  g_autoptr (GSubprocessLauncher) launcher =
    mortal_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", home, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", home, TRUE);
  return g_subprocess_launcher_spawn (launcher, NULL, BUILD_ROOT "/app/ui/menagerie", link, NULL);
}

/* Waits for APP's window of that TITLE, and gives it xdotool's INPUT. A search fails if any window
 * closes meanwhile. */
static void
work_window (GSubprocess *app, const char *title, const char *input)
{
  g_autofree char *script = g_strdup_printf (
    "timeout 90 sh -c \"until xdotool search --onlyvisible --all --pid %s --name '^%s$'"
    " windowfocus --sync; do sleep 0.1; done\" && xdotool %s",
    g_subprocess_get_identifier (app), title, input);
  g_autoptr (TestOutput) output = test_spawn (NULL, (const char *[]){ "sh", "-c", script, NULL });

  g_assert_cmpint (output->status, ==, 0);
}

static void
play_here_and_there (GSubprocess *app, const char *move, const char *reply)
{
  MgMeeting *meeting = mg_meetings_find_game (mg_meetings_get_default (), driver_game ());
  g_autofree char *input = g_strdup_printf ("key ctrl+m type %s && xdotool key Return", reply);
  const guint ply = mg_game_get_end (driver_game ())->ply;

  driver_keys ("ctrl+m");
  driver_type (move);
  driver_keys ("Return");
  DRIVER_WAIT (mg_game_get_end (driver_game ())->ply > ply && mg_meeting_is_delivered (meeting));
  work_window (app, "Chess", input);
  DRIVER_WAIT (mg_game_get_end (driver_game ())->ply == ply + 2);
}

static void
stop_window (GSubprocess *app, int number)
{
  g_subprocess_send_signal (app, number);
  g_assert_true (g_subprocess_wait (app, NULL, NULL));
  g_assert_true (number == SIGKILL || g_subprocess_get_successful (app));
  DRIVER_WAIT (g_str_has_suffix (driver_read (driver_find ("friend-presence")), " is away"));
}

static void
await_friend (void)
{
  DRIVER_WAIT (g_str_has_suffix (driver_read (driver_find ("friend-presence")), " is here"));
}

/* The second is killed in the middle, and started again without the link. */
static void
test_two_windows (void)
{
  g_autoptr (Broker) broker = broker_new (NULL);
  g_autofree char *link = invite ("carrier-relay", "friend-relay-address", broker->uri);
  g_autofree char *home = test_make_folder ();
  g_autoptr (GSubprocess) first = start_window (home, link);
  g_autoptr (GSubprocess) second = NULL;

  work_window (first, "Invitation", "key Return");
  await_friend ();
  play_here_and_there (first, "f3", "e5");
  stop_window (first, SIGKILL);
  second = start_window (home, NULL);
  await_friend ();
  play_here_and_there (second, "g4", "Qh4");
  g_assert_cmpstr (driver_moves (), ==, "f3 e5 g4 Qh4#");
  g_assert_true (g_str_has_prefix (driver_status (), "You lost."));
  stop_window (second, SIGTERM);
}

/* Ana's invitation, accepted in a window of its own. */
static GSubprocess *
join_in_window (Seat *ana)
{
  g_autofree char *link = mg_meeting_dup_invitation (ana->meeting);
  g_autofree char *home = test_make_folder ();
  GSubprocess *app = start_window (home, link);

  work_window (app, "Invitation", "key Return");
  AWAIT (seat_sees (ana, MG_PRESENCE_HERE));
  return app;
}

static void
test_signal_quits_despite_clock (void)
{
  g_autoptr (Seat) ana = seat_invite ((Plan){ .address = "127.0.0.1", .time = 3600000 });
  g_autoptr (GSubprocess) app = join_in_window (ana);

  seat_play (ana, "e2e4");
  AWAIT (mg_meeting_is_delivered (ana->meeting));
  g_subprocess_send_signal (app, SIGTERM);
  AWAIT (seat_sees (ana, MG_PRESENCE_AWAY));
  g_assert_true (g_subprocess_wait_check (app, NULL, NULL));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  /* Whatever a test clicks, nothing listens beyond the loopback address. */
  g_settings_set_string (mg_settings_get (), "friend-address", "127.0.0.1");
  notifications = serve_notifications ();
  g_test_add_func ("/friend/news-out-of-sight", test_news_out_of_sight);
  g_test_add_func ("/friend/direct", test_direct);
  g_test_add_func ("/friend/by-links", test_by_links);
  g_test_add_func ("/friend/game-comes-along", test_game_comes_along);
  g_test_add_func ("/friend/call-off", test_call_off);
  g_test_add_func ("/friend/two-windows", test_two_windows);
  g_test_add_func ("/friend/signal-quits-despite-clock", test_signal_quits_despite_clock);
  g_test_add_func ("/friend/quitting-warns-of-clock", test_quitting_warns_of_clock);
  return test_run ();
}
