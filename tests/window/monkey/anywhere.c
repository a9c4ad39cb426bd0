/* What the monkey may do wherever it is. */
#include "host/fixtures.h"
#include "window/monkey/monkey.h"

static const char *const actions[] = {
  "game.first",   "game.previous",     "game.previous",   "game.next",
  "game.last",    "game.return",       "game.return",     "game.previous-variation",
  "game.undo",    "game.undo",         "game.redo",       "game.next-variation",
  "game.flip",    "game.pause",        "game.analyse",    "game.hurry",
  "game.hint",    "game.review",       "game.type-move",  "game.focus-board",
  "game.resign",  "game.tags",         "game.offer-draw", "file.copy-game",
  "file.paste",   "win.back",          "win.continue",    "file.copy-position",
  "win.rematch",  "win.next-level",    "win.gallery",     "win.library",
  "win.lessons",  "win.edit-position", "win.preferences", "win.variants",
  "win.new-game", "app.show-attacked", "app.warnings",    "win.retry-mistakes",
  "win.train",    "win.puzzles",       "game.strategy",
};

static MgPlayView *
play_view (void)
{
  return mg_window_get_play_view (driver_window ());
}

GtkWidget *
monkey_page (void)
{
  return gtk_stack_get_visible_child (
    GTK_STACK (gtk_widget_get_parent (GTK_WIDGET (play_view ()))));
}

gboolean
monkey_is_playing (void)
{
  return driver_game () != NULL && gtk_widget_get_mapped (GTK_WIDGET (play_view ()));
}

static void
open_any_game (void)
{
  GListModel *catalog = G_LIST_MODEL (mg_catalog_get_default ());
  g_autoptr (MgPackage) package =
    g_list_model_get_item (catalog, ANY_INDEX (g_list_model_get_n_items (catalog)));
  g_autoptr (MgGame) game = mg_game_new (test_load_rules (mg_package_get_id (package)), NULL, NULL);

  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    if (ONE_IN (3))
      mg_game_set_seat (game, side, &(MgSeat){ MG_PLAYER_COMPUTER, ONE_IN (4) ? 8 : 1 });
  if (ONE_IN (3))
    mg_game_set_time_control (game, ONE_IN (2) ? 700 : 15000, ONE_IN (2) ? 0 : 100);
  mg_window_open_game (GTK_WIDGET (driver_window ()), game);
}

/* A dialog's fields are left alone, since some take a command, a path or an address. */
void
monkey_answer (GtkWindow *dialog)
{
  if (ADW_IS_MESSAGE_DIALOG (dialog))
    monkey_use_any_control (dialog);
  else if (ONE_IN (2) && gtk_window_get_default_widget (dialog) != NULL
           && !GTK_IS_FILE_CHOOSER (dialog))
    gtk_widget_activate (gtk_window_get_default_widget (dialog));
  else
    gtk_window_close (dialog);
}

static void
activate_any (void)
{
  const char *action = ANY (actions);

  g_test_message ("Activating %s", action);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), action, NULL);
}

/* The add-on is removed; any other game is disabled. */
static void
take_plugin_away (void)
{
  g_autofree char *id = g_strdup (mg_rules_get_id (mg_game_get_rules (driver_game ())));
  const gboolean addon = g_str_equal (id, "glinski");

  assert_cli (0, "", "plugin", addon ? "remove" : "disable", id);
  mg_catalog_rescan (mg_catalog_get_default ());
  monkey_pick (MG_MAX_PICKS);
  activate_any ();
  driver_settle ();
  assert_cli (0, "", "plugin", addon ? "install" : "enable",
              addon ? BUILD_ROOT "/glinski.mgplugin" : id);
  mg_catalog_rescan (mg_catalog_get_default ());
}

/* Whatever went before, a person who may move can. */
static void
check_board_is_alive (void)
{
  MgGame *game = driver_game ();
  const MgNode *before = mg_game_get_current (game);

  if (!mg_session_can_play (driver_session ()) || mg_clock_is_enabled (mg_game_get_clock (game))
      || !mg_rules_has_moves (mg_game_get_rules (game), before->position))
    return;
  mg_board_view_cancel_input (mg_play_view_get_board (play_view ()));
  monkey_pick (MG_MAX_PICKS);
  if (mg_game_get_current (game) == before && driver_look_for ("choice-0") == NULL)
    g_error ("The board of %s on %s takes no move. Moves: %s.",
             mg_rules_get_id (mg_game_get_rules (game)), G_OBJECT_TYPE_NAME (monkey_page ()),
             driver_moves ());
}

void
monkey_act_on_window (void)
{
  const guint roll = ANY_INDEX (1000);
  GtkWidget *window = GTK_WIDGET (driver_window ());

  if (roll < 4)
    driver_close_window ();
  else if (roll < 30 || driver_game () == NULL)
    open_any_game ();
  else if (roll < 34)
    take_plugin_away ();
  else if (roll < 300)
    activate_any ();
  else if (!monkey_is_playing () && roll < 450)
    gtk_widget_activate_action (window, "win.continue", NULL);
  else if (!monkey_is_playing () || roll < 420)
    monkey_use_any_control (monkey_page ());
  else if (roll < 470)
    mg_board_view_cancel_input (mg_play_view_get_board (play_view ()));
  else if (roll < 560)
    monkey_pick (1 + ANY_INDEX (2));
  else
    check_board_is_alive ();
}

void
monkey_act (void)
{
  driver_window ();
  if (driver_dialog () != NULL)
    monkey_answer (driver_dialog ());
  else
    monkey_act_on_window ();
}
