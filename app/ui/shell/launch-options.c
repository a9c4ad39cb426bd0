#include "config.h"

#include "ui/shell/launch-options.h"

#include <glib/gi18n.h>

#include "store/catalog.h"
#include "ui/common/player-name.h"
#include "ui/common/settings.h"

static const char *const side_options[] = { "white", "black" };

static const GOptionEntry entries[] = {
  { "variant", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start this game at once"), "ID" },
  { "fen", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start from this position"), "FEN" },
  { "white", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Who plays White (default: human)"),
    "human|computer" },
  { "black", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Who plays Black (default: the opposite of White)"), "human|computer" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
  G_OPTION_ENTRY_NULL,
};

void
mg_launch_options_declare (GApplication *application)
{
  g_autofree char *example =
    g_strdup_printf ("%s\n  menagerie --variant my-game --black human\n", _ ("Example:"));

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
    application,
    _ ("Play chess variants. Each argument is a game to open, a package or a definition "
       "to install, or a friend’s link."));
  g_application_set_option_context_description (application, example);
}

static const char *
look_up (GVariantDict *options, const char *name, const char *fallback)
{
  const char *value = fallback;

  g_variant_dict_lookup (options, name, "&s", &value);
  return value;
}

const char *
mg_launch_options_check (GVariantDict *options)
{
  gboolean describes_game = g_variant_dict_contains (options, "fen");

  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      const char *player = look_up (options, side_options[side], "human");

      if (!g_str_equal (player, "human") && !g_str_equal (player, "computer"))
        /* Translators: keep the words in quotes as they are. */
        return _ ("A player must be “human” or “computer”.");
      describes_game |= g_variant_dict_contains (options, side_options[side]);
    }
  if (describes_game && !g_variant_dict_contains (options, "variant"))
    return _ ("--fen, --white and --black need --variant.");
  return NULL;
}

MgGame *
mg_launch_options_create_game (GVariantDict *options, GError **error)
{
  const char *id = look_up (options, "variant", NULL);
  const MgRules *rules = id != NULL ? mg_catalog_load (mg_catalog_get_default (), id, error) : NULL;
  g_autofree char *drawn = rules != NULL ? mg_rules_draw_start (rules) : NULL;
  MgGame *game = rules != NULL ? mg_game_new (rules, look_up (options, "fen", drawn), error) : NULL;
  const char *white = look_up (options, "white", "human");
  const char *black =
    look_up (options, "black", g_str_equal (white, "human") ? "computer" : "human");

  for (int side = MG_WHITE; side <= MG_BLACK && game != NULL; side++)
    {
      const char *choice = side == MG_WHITE ? white : black;
      const MgSeat seat = {
        .kind = g_str_equal (choice, "computer") ? MG_PLAYER_COMPUTER : MG_PLAYER_PERSON,
        .level = g_settings_get_int (mg_settings_get (), "level"),
      };

      mg_game_set_seat (game, side, &seat);
    }
  if (game != NULL)
    mg_name_players (game, MG_WHITE);
  return game;
}
