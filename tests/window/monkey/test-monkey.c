/* Drives the window at random. `--seed` gives another run; `-m thorough` makes it long. */
#include <malloc.h>

#include "host/fixtures.h"
#include "ui/common/settings.h"
#include "window/monkey/monkey.h"
#include "window/notifications.h"

#define QUICK_ACTIONS 800
#define THOROUGH_ACTIONS 10000
#define QUICK_HAUNT_ACTIONS 200
#define THOROUGH_HAUNT_ACTIONS 2000
/* Caches of art, fonts and styles have filled by then. */
#define WARMING_ACTIONS 400
#define GROWTH_ALLOWED_MIB 12

/* Most actions come before the window has caught up with the last. */
static void
repeat (void (*act) (void), int count)
{
  for (int i = 0; i < count; i++)
    {
      act ();
      if (ONE_IN (8) || driver_dialog () != NULL)
        driver_settle ();
      else
        for (int turn = 0; turn < 10 && g_main_context_iteration (NULL, FALSE); turn++)
          continue;
    }
}

/* No child may outlast the window. */
static void
close_everything (void)
{
  while (driver_dialog () != NULL)
    gtk_window_destroy (driver_dialog ());
  driver_window ();
  driver_close_window ();
  DRIVER_WAIT (!driver_has_children ());
}

static gint64
heap_after_closing (void)
{
  struct mallinfo2 heap;

  close_everything ();
  heap = mallinfo2 ();
  return (gint64) (heap.uordblks + heap.hblkhd) >> 20;
}

/* A game's tables stay once it is loaded, which is no leak. */
static void
load_every_game (void)
{
  GListModel *games = G_LIST_MODEL (mg_catalog_get_default ());

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (MgPackage) package = g_list_model_get_item (games, i);

      test_load_rules (mg_package_get_id (package));
    }
}

static void
test_anywhere (void)
{
  gint64 warm;
  gint64 final;

  load_every_game ();
  repeat (monkey_act, WARMING_ACTIONS);
  warm = heap_after_closing ();
  repeat (monkey_act, (g_test_thorough () ? THOROUGH_ACTIONS : QUICK_ACTIONS) - WARMING_ACTIONS);
  final = heap_after_closing ();
  g_test_message ("Heap: %" G_GINT64_FORMAT " MiB when warm, %" G_GINT64_FORMAT " at the end", warm,
                  final);
  g_assert_cmpint (final - warm, <=, GROWTH_ALLOWED_MIB);
}

static void
test_haunt (gconstpointer data)
{
  const Haunt *haunt = data;

  haunt->begin ();
  repeat (haunt->act, g_test_thorough () ? THOROUGH_HAUNT_ACTIONS : QUICK_HAUNT_ACTIONS);
  haunt->end ();
  close_everything ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  assert_cli (0, "", "plugin", "install", BUILD_ROOT "/glinski.mgplugin");
  mg_catalog_rescan (mg_catalog_get_default ());
  g_settings_set (mg_settings_get (), "window-size", "(ii)", 720, 560);
  /* Whatever the monkey presses, nothing listens beyond the loopback address. */
  g_settings_set_string (mg_settings_get (), "friend-address", "127.0.0.1");
  serve_notifications ();
  g_test_add_func ("/monkey/actions", test_anywhere);
  g_test_add_data_func ("/monkey/puzzles", &puzzles_haunt, test_haunt);
  g_test_add_data_func ("/monkey/training", &training_haunt, test_haunt);
  g_test_add_data_func ("/monkey/friend", &friend_haunt, test_haunt);
  g_test_add_data_func ("/monkey/definitions", &definitions_haunt, test_haunt);
  g_test_add_data_func ("/monkey/workshop", &workshop_haunt, test_haunt);
  return test_run ();
}
