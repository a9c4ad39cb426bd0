#include "play/rematch.h"

#include "engine/search-limits.h"
#include "play/odds.h"
#include "play/person.h"
#include "play/session-private.h"
#include "rules/trail.h"

static const char *const name_tags[] = { "White", "Black" };

static gboolean
is_local (MgPlayer *player)
{
  return MG_IS_PERSON (player) || MG_IS_ENGINE_PLAYER (player);
}

/* A game that was played elsewhere says nothing of its seats. */
static gboolean
has_seats (MgGame *game)
{
  return mg_game_get_tag (game, "WhiteType") != NULL || mg_game_get_tag (game, "BlackType") != NULL;
}

gboolean
mg_session_can_rematch (MgSession *self)
{
  return is_local (self->players[MG_WHITE]) && is_local (self->players[MG_BLACK])
         && has_seats (self->game) && mg_game_is_over (self->game);
}

int
mg_session_get_next_level (MgSession *self, MgProgress *progress)
{
  const int side = mg_session_get_own_side (self);
  int suggested;
  MgSeat opponent;

  if (side == MG_NONE || !mg_session_can_rematch (self))
    return 0;
  opponent = mg_game_get_seat (self->game, !side);
  if (opponent.kind != MG_PLAYER_COMPUTER)
    return 0;

  suggested =
    mg_progress_get_suggested_level (progress, mg_rules_get_id (mg_game_get_rules (self->game)));
  if (suggested > 0 && suggested < opponent.level
      && mg_result_get_sign (mg_game_get_outcome (self->game).result, side) < 0)
    return suggested;
  return opponent.level < MG_ENGINE_LEVELS ? opponent.level + 1 : 0;
}

static void
carry_over_player (MgGame *from, int old_side, MgGame *to, int side, int level)
{
  MgSeat seat = mg_game_get_seat (from, old_side);

  if (seat.kind == MG_PLAYER_COMPUTER && level > 0)
    seat.level = level;
  else
    mg_game_set_tag (to, name_tags[side], mg_game_get_tag (from, name_tags[old_side]));
  mg_game_set_seat (to, side, &seat);
}

MgGame *
mg_rematch_new (MgGame *game, int level)
{
  const MgRules *rules = mg_game_get_rules (game);
  const char *fen = mg_game_get_tag (game, "FEN");
  g_autofree char *swapped = mg_odds_swap (rules, fen);
  MgGame *next = mg_game_new (rules, swapped != NULL ? swapped : fen, NULL);
  MgClock *clock = mg_game_get_clock (game);

  g_return_val_if_fail (next != NULL, NULL);
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    carry_over_player (game, swapped != NULL ? !side : side, next, side, level);
  if (mg_clock_is_enabled (clock))
    mg_game_set_time_control (next, mg_clock_get_initial (clock), mg_clock_get_increment (clock));
  return next;
}
