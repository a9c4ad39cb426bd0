/* The monkey tries puzzles, and has more made. */
#include "play/progress.h"
#include "ui/puzzles/puzzles-page.h"
#include "window/monkey/monkey.h"

/* The last comes with none. */
static const char *const games[] = {
  "eagles", "flag", "hannibal", "horus", "stealth", "losalamos"
};

static int
read_stored_rating (const char *id)
{
  g_autofree char *path =
    g_build_filename (g_get_user_data_dir (), "menagerie", "progress.ini", NULL);
  g_autoptr (MgProgress) stored = mg_progress_new (path);

  return mg_progress_get_rating (stored, id);
}

/* A first move, right or wrong, soon moves the rating. */
static void
begin (void)
{
  const int rating = read_stored_rating ("horus");

  mg_window_show_puzzles (driver_window (), test_load_rules ("horus"));
  DRIVER_WAIT ((monkey_pick (MG_MAX_PICKS), read_stored_rating ("horus") != rating));
}

static void
act (void)
{
  const gboolean is_there = MG_IS_PUZZLES_PAGE (monkey_page ());

  if (driver_dialog () != NULL || ONE_IN (is_there ? 15 : 2))
    monkey_act ();
  else if (!is_there || ONE_IN (20))
    mg_window_show_puzzles (driver_window (), test_load_rules (ANY (games)));
  else if (ONE_IN (3))
    monkey_pick (MG_MAX_PICKS);
  else
    monkey_use_any_control (monkey_page ());
}

static void
end (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    g_assert_cmpint (read_stored_rating (games[i]), ==,
                     mg_progress_get_rating (mg_progress_get_default (), games[i]));
}

const Haunt puzzles_haunt = { begin, act, end };
