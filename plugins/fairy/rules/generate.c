/* Lists moves: those of the pieces' own walks here, and the rest through their families. */
#include "rules/decode.h"
#include "rules/families.h"
#include "rules/walker.h"

/* Most walks need no more than this. */
KIT_INLINE void
list_plain (Lister *lister, int kind, int from, const Walk *walk, unsigned classes)
{
  const Game *game = lister->game;
  const Content *board = lister->position->board;
  const Node *node = game->nodes + walk->first, *end = node + walk->count;
  const uint32_t code = move_code (from, 0, from, ACTION_PLAIN);
  MgMove *move = lister->moves + lister->count;

  for (; node < end; node++)
    {
      const Content content = board[node->cell];
      const unsigned class = class_of (content);

      if ((node->stops & class & classes) != 0)
        *move++ =
          (MgMove){ code | (uint32_t) node->cell << 8, (uint16_t) move_key (game, kind, node->cell),
                    (int16_t) capture_gain (game, kind, content) };
      if ((node->passes & class) == 0)
        node += node->skip;
    }
  lister->count = (uint32_t) (move - lister->moves);
}

/* Moves with the same ends and the same victim are one, by whatever path. */
static bool
is_listed (const Lister *lister, uint32_t first, uint32_t code)
{
  for (uint32_t i = first; i < lister->count; i++)
    if (((lister->moves[i].code ^ code) & move_code (0, UINT8_MAX, UINT8_MAX, 0)) == 0)
      return true;
  return false;
}

KIT_INLINE void
list_stop (Lister *lister, int kind, int from, const Node *node, uint32_t first)
{
  const Game *game = lister->game;
  const SideTables *tables = &game->sides[lister->side];
  const Content *board = lister->position->board;
  const Content taken = (node->flags & NODE_RETURNS) != 0 ? EMPTY : board[node->cell];
  const bool takes = (node->flags & NODE_TAKES) != 0;
  const bool leaves_trail = (node->flags & NODE_TRAIL) != 0 && taken == EMPTY && !takes;
  const uint32_t code =
    move_code (from, node->cell, node->victim, leaves_trail ? ACTION_TRAIL : ACTION_PLAIN);
  int gain = takes ? capture_gain (game, kind, board[node->victim]) : 0;

  if (belongs_to (taken, lister->side) && is_royal (game, taken))
    return;
  if (!belongs_to (taken, lister->side))
    gain += capture_gain (game, kind, taken);
  if ((node->flags & NODE_REPEATS) != 0 && is_listed (lister, first, code))
    return;
  if (set_has (&tables->turning_cells[kind], node->cell)
      || set_has (&tables->turning_cells[kind], from))
    promotion_list (lister, kind, code, gain);
  else if (!set_has (&tables->dead_ends[kind], node->cell))
    lister_add (lister, code, move_key (game, kind, node->cell), gain);
}

/* The search mostly wants captures alone, and most pieces have none. Returns false if the piece has
 * to take its walk. */
KIT_INLINE bool
list_captures_by_sight (Lister *lister, int from)
{
  const Game *game = lister->game;
  const Position *position = lister->position;
  const int kind = kind_of (position->board[from]);
  const Sight *sight = &game->evaluation->sights.kinds[lister->side][kind];
  Bits victims, steps;

  if (sight->needs_walk || sight->is_partial
      || game->sides[lister->side].walks[kind][from].may_turn)
    return false;
  sights_look (&game->evaluation->sights, game, position, lister->side, kind, from, &victims,
               &steps);
  victims &= BITS (position->pieces[!lister->side]);
  if (set_is_empty (*(const Set *) &victims))
    return true;
  FOR_EACH_CELL (to, *(const Set *) &victims)
    lister_add (lister, move_code (from, to, from, ACTION_PLAIN), move_key (game, kind, to),
                capture_gain (game, kind, position->board[to]));
  return true;
}

KIT_INLINE void
list_piece (Lister *lister, int from)
{
  const Game *game = lister->game;
  const int kind = kind_of (lister->position->board[from]);
  const Walk *walk = &game->sides[lister->side].walks[kind][from];
  const unsigned classes =
    ((lister->kinds & MG_GENERATE_QUIET) != 0 ? CLASS_EMPTY : 0)
    | ((lister->kinds & MG_GENERATE_FORCING) != 0 ? class_of_side (!lister->side) : 0);
  const uint32_t first = lister->count;
  Walker walker;

  if (walk->is_plain && first + walk->count <= MG_MAX_MOVES)
    {
      list_plain (lister, kind, from, walk, classes);
      return;
    }
  walker = walker_start (game, lister->position, lister->side, kind, from);
  /* A royal piece cannot leave check by a first move. */
  if ((lister->position->head.flags & MG_POSITION_IN_CHECK) != 0
      && is_royal (game, lister->position->board[from]))
    walker.is_unmoved = false;
  for (const Node *node; (node = walker_next (&walker)) != NULL;)
    if (walker_may_stop (&walker, node))
      list_stop (lister, kind, from, node, first);
}

KIT_HOT uint32_t
generate_for_piece (const Game *game, const Position *position, int from, MgMove *moves)
{
  Lister lister = { game, position, position->head.side, MG_GENERATE_ALL, moves };

  list_piece (&lister, from);
  return lister.count;
}

/* Spares `play` the moves that cannot answer a check. */
static void
keep_remedies (Lister *lister, Set remedies, Set screens)
{
  const int king = lister->position->kings[lister->side];
  uint32_t kept = 0;

  for (uint32_t i = 0; i < lister->count; i++)
    {
      const uint32_t code = lister->moves[i].code;

      if (code_from (code) == king || set_has (&remedies, code_to (code))
          || set_has (&screens, code_from (code)) || code_third (code) != code_from (code)
          || code_action (code) == ACTION_EN_PASSANT)
        lister->moves[kept++] = lister->moves[i];
    }
  lister->count = kept;
}

KIT_INLINE void
list_moves (Lister *lister)
{
  const Description *rules = &lister->game->rules;
  const Position *position = lister->position;
  Set remedies = SET_ALL, screens;

  if (rules->auto_gate && gating_list_placements (lister))
    return;
  FOR_EACH_CELL (from, position->pieces[lister->side])
    if (lister->kinds != MG_GENERATE_FORCING || !list_captures_by_sight (lister, from))
      list_piece (lister, from);
  if (position->trail_length > 0)
    en_passant_list (lister);
  if ((position->marks & MARK_KING_ATTACKED) != 0 && !lister->game->has_aftermath)
    {
      remedies = check_find_remedies (lister->game, position, &screens);
      keep_remedies (lister, remedies, screens);
    }
  if (rules->sittuyin_promotion)
    promotion_list_sittuyin (lister);
  if (position->castlers[lister->side] != MG_NONE
      && ((lister->kinds & MG_GENERATE_QUIET) != 0 || rules->castling_wins != 0))
    castling_list (lister);
  if ((lister->kinds & MG_GENERATE_QUIET) == 0)
    return;
  if (rules->piece_drops && (position->held[lister->side] > 0 || rules->free_drops))
    drops_list (lister, remedies);
  if (rules->cambodian_moves)
    gating_list_leaps (lister);
  if (rules->pass[lister->side] || rules->pass_on_stalemate[lister->side] || rules->wall_or_move)
    passing_list (lister);
}

KIT_HOT uint32_t
generate_bare (const Game *game, const Position *position, uint32_t kinds, MgMove *moves)
{
  Lister lister = { game, position, position->head.side, kinds, moves };

  list_moves (&lister);
  return lister.count;
}

static uint32_t
list_with_additions (const Game *game, const Position *position, uint32_t kinds, MgMove *moves)
{
  Lister lister = { game, position, position->head.side, kinds, moves };
  MgMove bare[MG_MAX_MOVES];
  /* Most walls that go with a forcing move make a quiet one. */
  const uint32_t count = generate_bare (game, position, kinds | MG_GENERATE_FORCING, bare);

  for (uint32_t i = 0; i < count; i++)
    (game->rules.walling_rule != WALLING_NONE ? walls_expand : gating_expand) (&lister, bare[i]);
  return lister.count;
}

uint32_t
generate_unrestricted (const Game *game, const Position *position, MgMove *moves)
{
  return (game->has_additions ? list_with_additions : generate_bare) (game, position,
                                                                      MG_GENERATE_ALL, moves);
}

/* For games that must see every move before they can tell which are allowed, or forcing. */
static uint32_t
list_sifted (const Game *game, const Position *position, uint32_t kinds, MgMove *moves)
{
  Lister lister = { game, position, position->head.side, kinds, moves };
  MgMove all[MG_MAX_MOVES];
  uint32_t count = generate_unrestricted (game, position, all);

  if (game->has_restrictions)
    {
      count = captures_restrict (game, position, all, count);
      count = drops_restrict (game, position, all, count);
      count = passing_restrict (game, position, all, count);
    }
  for (uint32_t i = 0; i < count; i++)
    lister_add (&lister, all[i].code, all[i].key,
                all[i].gain + check_get_gain (game, position, all[i].code));
  return lister.count;
}

uint32_t
fairy_generate (const MgVariant *self, const MgPosition *head, uint32_t kinds, MgMove *moves)
{
  const Game *game = game_of (self);
  const Position *position = position_of (head);

  if (position->ending != ENDING_NONE)
    return 0;
  if (game->has_restrictions || game->rules.check_counting)
    return list_sifted (game, position, kinds, moves);
  return (game->has_additions ? list_with_additions : generate_bare) (game, position, kinds, moves);
}

bool
any_is_legal (const Game *game, const Position *position, const MgMove *moves, uint32_t count,
              bool (*wanted) (const Move *move))
{
  Position next;

  for (uint32_t i = 0; i < count; i++)
    {
      const Move move = decode (game, position, moves[i].code);

      if ((wanted == NULL || wanted (&move))
          && try_move (game, position, moves[i].code, &next) == BAR_NONE)
        return true;
    }
  return false;
}

uint32_t
keep_moves (const Game *game, const Position *position, MgMove *moves, uint32_t count,
            bool (*wanted) (const Move *move))
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < count; i++)
    {
      const Move move = decode (game, position, moves[i].code);

      if (wanted (&move))
        moves[kept++] = moves[i];
    }
  return kept;
}

bool
has_legal_move (const Game *game, const Position *position)
{
  MgMove moves[MG_MAX_MOVES];
  const uint32_t count = fairy_generate (&game->variant, &position->head, MG_GENERATE_ALL, moves);

  return any_is_legal (game, position, moves, count, NULL);
}
