/* A desktop's notification service, without which GLib warns of each one that is sent. */
#pragma once

#include <gio/gio.h>

/* Starts it on the test's own bus. Returns the titles that have come, one to a line. */
const GString *serve_notifications (void);
