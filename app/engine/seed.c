#include "engine/seed.h"

guint32
mg_seed_choose (void)
{
  const char *text = g_getenv ("MENAGERIE_ENGINE_SEED");
  guint64 seed;

  if (text != NULL && g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT32, &seed, NULL))
    return (guint32) seed;
  return (guint32) g_random_int_range (1, G_MAXINT32);
}
