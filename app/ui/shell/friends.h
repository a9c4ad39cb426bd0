/* What the window does for games with friends, whether or not it shows them. */
#pragma once

#include "play/remote/meeting.h"
#include "ui/shell/window.h"

G_BEGIN_DECLS

/* Takes up the games that were under way, and tells their news from now on. Closing the window
 * asks first while one of them has a running clock. */
void mg_friends_follow (MgWindow *window);
/* From now on it does not ask. */
void mg_friends_allow_quitting (MgWindow *window);

/* Opens the game of the meeting ID, if there is one, once its plugin has loaded. MESSAGE, which may
 * be NULL, came by hand and is taken in first. */
void mg_friends_open (MgWindow *window, const char *id, GBytes *message);

/* The meeting of the open game, or NULL. */
MgMeeting *mg_friends_get_open_meeting (MgWindow *window);

G_END_DECLS
