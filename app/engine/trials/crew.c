#include "engine/trials/crew.h"

#include "engine/engine.h"

#include <pthread.h>

struct MgCrew
{
  guint count;
  pthread_t threads[];
};

MgCrew *
mg_crew_start (guint count, GThreadFunc job, gpointer data)
{
  MgCrew *self = g_malloc0 (sizeof *self + count * sizeof (pthread_t));

  while (self->count < count && pthread_create (&self->threads[self->count], NULL, job, data) == 0)
    self->count++;
  return self;
}

void
mg_crew_join (MgCrew *self)
{
  for (guint i = 0; i < self->count; i++)
    pthread_join (self->threads[i], NULL);
  g_free (self);
}

guint
mg_crew_get_full_size (void)
{
  return MIN (g_get_num_processors (), MG_ENGINE_MAX_THREADS);
}
