#include "config.h"

#include "ui/shell/friends.h"

#include <glib/gi18n.h>

#include "play/remote/meetings.h"
#include "ui/common/desktop-news.h"
#include "ui/common/dialogs.h"
#include "ui/common/rules-loader.h"

typedef struct
{
  MgWindow *window;
  GCancellable *wait;
  char *id;
  GBytes *message; /* or NULL */
} Visit;

MgMeeting *
mg_friends_get_open_meeting (MgWindow *window)
{
  return mg_meetings_find_game (mg_meetings_get_default (), mg_window_get_game (window));
}

static gboolean
is_on_show (MgWindow *window, MgGame *game)
{
  return mg_window_get_game (window) == game
         && gtk_widget_get_mapped (GTK_WIDGET (mg_window_get_play_view (window)));
}

static void
on_news (MgWindow *window, MgMeeting *meeting, const char *sentence)
{
  MgGame *game = mg_meeting_get_game (meeting);
  const gboolean is_shown = is_on_show (window, game);

  if (!is_shown)
    mg_window_notify (window, sentence);
  if (!is_shown || !gtk_window_is_active (GTK_WINDOW (window)))
    mg_desktop_news_send (mg_meeting_get_id (meeting), sentence,
                          mg_package_get_name (mg_game_get_rules (game)->package),
                          "app.show-friend");
}

static void
withdraw_seen_news (MgWindow *window)
{
  MgMeeting *meeting = mg_friends_get_open_meeting (window);

  if (meeting != NULL && gtk_window_is_active (GTK_WINDOW (window))
      && is_on_show (window, mg_meeting_get_game (meeting)))
    mg_desktop_news_withdraw (mg_meeting_get_id (meeting));
}

static void
on_rematched (MgWindow *window, MgMeeting *meeting, MgGame *old)
{
  if (is_on_show (window, old))
    mg_window_open_game (GTK_WIDGET (window), mg_meeting_get_game (meeting));
}

static gboolean
has_running_clock (gconstpointer data, gconstpointer unused)
{
  MgMeeting *meeting = (MgMeeting *) data;
  const MgPresence presence = mg_meeting_get_presence (meeting);

  return mg_meeting_get_terms (meeting)->initial > 0 && !mg_meeting_is_over (meeting)
         && (presence == MG_PRESENCE_HERE || presence == MG_PRESENCE_AWAY);
}

static void
quit_anyway (GtkWidget *window)
{
  mg_friends_allow_quitting (MG_WINDOW (window));
  gtk_window_close (GTK_WINDOW (window));
}

/* It asks on the friend's turn too, since the friend's copy goes on to time the reply. */
static gboolean
warn_of_clock (GtkWidget *window)
{
  g_autoptr (GPtrArray) live = mg_meetings_list_live (mg_meetings_get_default ());

  if (!g_ptr_array_find_with_equal_func (live, NULL, has_running_clock, NULL))
    return GDK_EVENT_PROPAGATE;
  mg_confirm (window, _ ("Quit While the Clock Runs?"),
              _ ("A timed game with a friend is under way. Its clock does not stop while Menagerie "
                 "is closed, so you could lose on time."),
              _ ("_Quit"), ADW_RESPONSE_DESTRUCTIVE, quit_anyway);
  return GDK_EVENT_STOP;
}

void
mg_friends_allow_quitting (MgWindow *window)
{
  g_signal_handlers_disconnect_by_func (window, warn_of_clock, NULL);
}

/* A game whose plugin is gone says so when the player opens it. */
static void
on_loaded_to_resume (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *id = data;
  MgMeeting *meeting = mg_meetings_find_id (mg_meetings_get_default (), id);

  if (mg_rules_load_finish (result, NULL) != NULL && meeting != NULL)
    mg_meetings_wake (mg_meetings_get_default (), meeting, NULL);
}

void
mg_friends_follow (MgWindow *window)
{
  MgMeetings *meetings = mg_meetings_get_default ();
  g_autoptr (GPtrArray) live = mg_meetings_list_live (meetings);

  g_signal_connect_object (meetings, "news", G_CALLBACK (on_news), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (meetings, "rematched", G_CALLBACK (on_rematched), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (window, "close-request", G_CALLBACK (warn_of_clock), NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (withdraw_seen_news), NULL);
  g_signal_connect_object (mg_window_get_play_view (window), "map", G_CALLBACK (withdraw_seen_news),
                           window, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (guint i = 0; i < live->len; i++)
    if (!mg_terms_go_by_hand (mg_meeting_get_terms (live->pdata[i])))
      mg_rules_load_async (mg_meeting_get_variant (live->pdata[i]), on_loaded_to_resume,
                           g_strdup (mg_meeting_get_id (live->pdata[i])));
}

/* The game comes first, so that the player sees the move being made. */
static void
pay_visit (const Visit *visit, MgMeeting *meeting)
{
  GtkWidget *window = GTK_WIDGET (visit->window);
  g_autoptr (GError) error = NULL;

  if (!is_on_show (visit->window, mg_meeting_get_game (meeting)))
    mg_window_open_game (window, mg_meeting_get_game (meeting));
  if (visit->message != NULL && !mg_meeting_receive (meeting, visit->message, &error))
    mg_show_message (window, _ ("The Link Changed Nothing"), error->message);
}

static void
on_loaded_to_visit (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Visit *visit = data;
  MgMeeting *meeting = mg_meetings_find_id (mg_meetings_get_default (), visit->id);
  g_autoptr (GError) error = NULL;

  if (!g_cancellable_is_cancelled (visit->wait) && meeting != NULL)
    {
      mg_window_end_wait (visit->window);
      if (mg_rules_load_finish (result, &error) != NULL
          && mg_meetings_wake (mg_meetings_get_default (), meeting, &error))
        pay_visit (visit, meeting);
      else
        mg_show_message (GTK_WIDGET (visit->window), _ ("The Game Could Not Be Opened"),
                         error->message);
    }
  g_object_unref (visit->window);
  g_object_unref (visit->wait);
  g_free (visit->id);
  g_clear_pointer (&visit->message, g_bytes_unref);
}

void
mg_friends_open (MgWindow *window, const char *id, GBytes *message)
{
  MgMeeting *meeting = mg_meetings_find_id (mg_meetings_get_default (), id);
  Visit *visit;

  if (meeting == NULL)
    return;
  visit = g_new (Visit, 1);
  *visit = (Visit){ g_object_ref (window), mg_window_begin_wait (window), g_strdup (id),
                    message != NULL ? g_bytes_ref (message) : NULL };
  mg_rules_load_async (mg_meeting_get_variant (meeting), on_loaded_to_visit, visit);
}
