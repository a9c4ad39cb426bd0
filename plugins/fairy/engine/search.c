/* The short cuts that the host's search asks for. */
#include "rules/decode.h"
#include "rules/families.h"

static bool
recognise_drop (const Game *game, const Position *position, uint32_t code, MgMove *move)
{
  const int side = position->head.side, kind = code_action (code) - ACTION_DROP,
            to = code_to (code);
  Set cells;

  if (kind >= game->kind_count || position->hands[side][kind] == 0 || !game->rules.piece_drops)
    return false;
  cells = set_minus (drops_find_cells (game, position, kind), game->sides[side].dead_ends[kind]);
  *move = (MgMove){ code, (uint16_t) drop_key (game, kind, to), 0 };
  return set_has (&cells, to);
}

/* Where one move depends on the others, the search has to list them all. */
static bool
recognise (const MgVariant *self, const MgPosition *head, uint32_t code, MgMove *move)
{
  const Game *game = game_of (self);
  const Position *position = position_of (head);
  const bool is_drop = code_action (code) >= ACTION_DROP && code_action (code) < ACTION_GATE;
  MgMove moves[MG_MAX_MOVES];

  if (game->has_restrictions || game->rules.walling_rule != WALLING_NONE
      || position->ending != ENDING_NONE || (position->marks & MARK_KING_ATTACKED) != 0
      || (game->rules.auto_gate && position->held[head->side] > 0))
    return false;
  if (is_drop)
    return recognise_drop (game, position, code, move);
  if (!set_has (&position->pieces[head->side], code_from (code)))
    return false;
  for (uint32_t i = generate_for_piece (game, position, code_from (code), moves); i-- > 0;)
    if (moves[i].code == code)
      {
        *move = moves[i];
        move->gain += check_get_gain (game, position, code);
        return true;
      }
  return false;
}

static bool
has_spare_moves (const Game *game, const Position *position)
{
  const int side = position->head.side;
  int officers = game->rules.piece_drops ? position->held[side] : 0;

  for (int kind = 0; kind < game->kind_count; kind++)
    if (game->evaluation->tiers[kind] > 0 && !kinds_have (game->evaluation->leaders, kind))
      officers += position->counts[side][kind];
  return officers > 0;
}

static bool
pass (const MgVariant *self, const MgPosition *head, MgPosition *next_head)
{
  const Game *game = game_of (self);
  const Position *position = position_of (head);
  Position *next = (Position *) next_head;

  /* Without a King to attack, a game is mostly about who runs out of good moves. */
  if (game->rules.must_capture || (game->evaluation->leaders == 0 && game->vital == 0)
      || !has_spare_moves (game, position)
      || (position->marks & (MARK_BIKJANG | MARK_SHIELDED)) != 0 || game->rules.flag_move
      || game->rules.flag_piece_safe)
    return false;
  position_copy (game, next, position);
  en_passant_clear (next);
  next->head.flags = next->marks = 0;
  kit_end_turn (&next->head);
  outcome_flag (game, next);
  return true;
}

KIT_INLINE int
find_cheapest (const Game *game, const Position *position, int cell, int side, const Set *occupied)
{
  const int32_t *gains = game->evaluation->gains;
  int cheapest = MG_NONE, least = INT32_MAX;

  FOR_EACH_CELL (
    from, set_and (game->sides[side].suspects[cell], set_and (position->pieces[side], *occupied)))
    {
      const int32_t gain = gains[kind_of (position->board[from])];

      if (gain < least && attacks (game, position, side, from, cell, occupied))
        {
          cheapest = from;
          least = gain;
        }
    }
  return cheapest;
}

static int
weigh_blast (const Game *game, const Position *position, const Move *move)
{
  const int32_t *gains = game->evaluation->gains;
  int balance = -gains[move->kind];

  FOR_EACH_CELL (cell, set_or (game->evaluation->surroundings[move->to], set_of (move->to)))
    {
      const Content content = position->board[cell];

      if (is_piece (content) && cell != move->from
          && (cell == move->to || game->kinds[kind_of (content)].slot != SLOT_PAWN))
        balance += owner_of (content) == position->head.side ? -gains[kind_of (content)]
                                                             : gains[kind_of (content)];
    }
  return balance;
}

/* BALANCE is what the side that has just captured is ahead by, beyond what it needs. */
KIT_INLINE bool
holds_exchange (const Game *game, const Position *position, const Move *move, int balance)
{
  const int32_t *gains = game->evaluation->gains;
  Set occupied = position->occupied;
  int side = position->head.side, stake = gains[move->kind];

  set_remove (&occupied, move->from);
  set_add (&occupied, move->to);
  while (balance < stake)
    {
      const int from = find_cheapest (game, position, move->to, !side, &occupied);

      if (from == MG_NONE)
        break;
      set_remove (&occupied, from);
      side = !side;
      balance = stake - balance - 1;
      stake = gains[kind_of (position->board[from])];
    }
  return side == position->head.side;
}

KIT_HOT static bool
exchange_at_least (const MgVariant *self, const MgPosition *head, uint32_t code, int32_t threshold)
{
  const Game *game = game_of (self);
  const Position *position = position_of (head);
  const Move move = decode (game, position, code);
  const Evaluation *evaluation = game->evaluation;
  int won = check_get_gain (game, position, code);

  if (game->rules.must_capture || move.action == ACTION_CASTLE || move.action == ACTION_PASS
      || move.action == ACTION_PLACE || set_has (&game->rules.flag_region[head->side], move.to))
    return true;
  if (game->rules.blast_on_capture)
    return !move.captures || weigh_blast (game, position, &move) >= threshold;
  if (move.victim != MG_NONE)
    won += evaluation->gains[kind_of (position->board[move.victim])];
  if (move.to != move.from && position->board[move.to] != EMPTY)
    won += evaluation->gains[kind_of (position->board[move.to])];
  return won >= threshold && holds_exchange (game, position, &move, won - threshold);
}

const MgSearchExtension fairy_search = { NULL, recognise, pass, exchange_at_least };
