#include "ui/common/desktop-news.h"

/* GLib's notifications misbehave without a session bus. */
static gboolean
can_notify (void)
{
  return g_application_get_dbus_connection (g_application_get_default ()) != NULL;
}

/* Some desktops read a notification's body as markup and others do not, so the sentence, which may
 * hold a friend's words, goes in the title. */
void
mg_desktop_news_send (const char *id, const char *sentence, const char *game, const char *action)
{
  g_autoptr (GNotification) notification = g_notification_new (sentence);

  if (strpbrk (game, "<&") == NULL)
    g_notification_set_body (notification, game);
  g_notification_set_default_action_and_target (notification, action, "s", id);
  if (can_notify ())
    g_application_send_notification (g_application_get_default (), id, notification);
}

void
mg_desktop_news_withdraw (const char *id)
{
  if (can_notify ())
    g_application_withdraw_notification (g_application_get_default (), id);
}
