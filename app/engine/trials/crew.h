/* Threads that all do one job. They are pthreads, as ThreadSanitizer does not know GLib's. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct MgCrew MgCrew;

/* Runs JOB on COUNT new threads, or on as many as the system gives. */
MgCrew *mg_crew_start (guint count, GThreadFunc job, gpointer data);

/* Waits for them all, and frees the crew. */
void mg_crew_join (MgCrew *self);

/* How many threads keep every core busy. */
guint mg_crew_get_full_size (void);

G_END_DECLS
