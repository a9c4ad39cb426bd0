/* The desktop's notifications, for news that comes while the player looks elsewhere. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Replaces any earlier news of that ID. SENTENCE and the name of the GAME are plain text. A click
 * activates ACTION, such as "app.show-friend", with the ID as its target. */
void mg_desktop_news_send (const char *id, const char *sentence, const char *game,
                           const char *action);

void mg_desktop_news_withdraw (const char *id);

G_END_DECLS
