/* Reads FEN. Fields that a game does not need may be missing, as they often are in definitions. */
#include <stdio.h>

#include "rules/families.h"
#include "rules/fen.h"
#include "rules/outcome.h"

#define FIELD_SIZE 64
#define SPACES " \t\r\n"
#define MAX_OF_A_KIND UINT8_MAX
#define MAX_CHECKS 99

typedef struct
{
  const Game *game;
  Position *position;
  MgMessage *error;
  const char *at;
  char field[FIELD_SIZE]; /* the next one after the pieces; empty at the end */
  int pieces;
} Reader;

static bool
complain_of_numbers (MgMessage *error, const char *reason, int first, int second)
{
  complain_of_limit (error, reason, first);
  snprintf (error->arguments[1].text, MG_ARGUMENT_SIZE, "%d", second);
  return false;
}

static int
find_slot (const Description *rules, const char *symbol)
{
  for (int slot = 0; slot < SLOT_COUNT; slot++)
    if (description_has (rules, slot) && strcmp (rules->types[slot].synonym, symbol) == 0)
      return slot;
  return description_find (rules, symbol);
}

static int
find_former_pawn (const Game *game, int plain)
{
  for (int kind = 0; kind < game->kind_count; kind++)
    if (game->kinds[kind].was_pawn && game->kinds[kind].slot == game->kinds[plain].slot)
      return kind;
  return plain;
}

static bool
read_piece (Reader *self, Content *piece)
{
  const Game *game = self->game;
  const char *start = self->at;
  char symbol[SYMBOL_SIZE], shown[2 * SYMBOL_SIZE + 2] = "";
  int slot, kind;

  self->at += *start == '+';
  slot = symbol_read (&self->at, symbol) ? find_slot (&game->rules, symbol) : MG_NONE;
  kind = slot != MG_NONE ? game->plain_kinds[slot] : MG_NONE;
  if (kind != MG_NONE && *start == '+')
    kind = game->kinds[kind].turns_into;
  if (kind == MG_NONE)
    {
      text_copy (shown, self->at > start ? (size_t) (self->at - start) + 1 : 2, start);
      return complain (self->error, MG_TEXT ("No piece has the letter “%1$s”."),
                       shown[0] > ' ' ? shown : "?");
    }
  *piece = content_of (is_upper (start[strspn (start, "+(")]) ? MG_WHITE : MG_BLACK,
                       *self->at == '~' ? find_former_pawn (game, kind) : kind);
  self->at += *self->at == '~';
  return ++self->pieces <= MAX_OF_A_KIND
         || complain_of_limit (self->error, MG_TEXT ("A position can have at most %1$s pieces."),
                               MAX_OF_A_KIND);
}

static bool
refuse_cell (Reader *self, const char *reason, int cell)
{
  char name[MG_NAME_SIZE];

  game_write_cell (self->game, cell, name);
  return complain (self->error, reason, name);
}

static bool
read_cell (Reader *self, int cell)
{
  const Game *game = self->game;
  const bool is_hole = set_has (&game->holes, cell);
  Content piece = EMPTY;
  bool is_odd;

  if (*self->at == '*')
    {
      self->at++;
      if (!is_hole && game->wall_piece == MG_NONE)
        return refuse_cell (self, MG_TEXT ("%1$s is a square, so it cannot be “*”."), cell);
      if (!is_hole)
        position_toggle_wall (game, self->position, cell);
      return true;
    }
  if (is_hole)
    return refuse_cell (self, MG_TEXT ("%1$s is not a square, so no piece can stand there."), cell);
  if (!read_piece (self, &piece))
    return false;
  position_put (game, self->position, cell, owner_of (piece), kind_of (piece));
  is_odd = *self->at == '\'';
  self->at += is_odd;
  if (game->kinds[kind_of (piece)].has_first_move)
    position_set_unmoved (game, self->position, cell, (game->start_board[cell] == piece) != is_odd);
  return true;
}

static bool
read_gate (Reader *self, int side, int file)
{
  Content piece = EMPTY;

  if (*self->at == '*')
    self->at++;
  else if (!read_piece (self, &piece))
    return false;
  if (piece != EMPTY && (owner_of (piece) != side || kind_of (piece) == self->game->king))
    return kit_say (self->error, MG_TEXT ("A piece can wait only in its own side’s gates."));
  position_set_waiting (self->game, self->position, side, file, piece);
  return true;
}

/* RANK lies beyond the board for a row of gates. */
static bool
read_row (Reader *self, int rank, int number)
{
  const Description *rules = &self->game->rules;
  int file = 0;

  while (*self->at != '\0' && !is_one_of (*self->at, "/[" SPACES) && file < rules->files)
    if (is_digit (*self->at))
      {
        const int digits = is_digit (self->at[1]) ? 2 : 1;

        file += digits == 2 ? 10 * (self->at[0] - '0') + self->at[1] - '0' : self->at[0] - '0';
        self->at += digits;
      }
    else if (!(rank >= 0 && rank < rules->ranks
                 ? read_cell (self, cell_at (file++, rank))
                 : read_gate (self, rank < 0 ? MG_WHITE : MG_BLACK, file++)))
      return false;
  if (file == rules->files && (*self->at == '\0' || is_one_of (*self->at, "/[" SPACES)))
    return true;
  return complain_of_numbers (self->error,
                              MG_TEXT ("Row %1$s has the wrong length: it should be %2$s."), number,
                              rules->files);
}

static bool
read_hand (Reader *self)
{
  for (; *self->at != '\0' && !is_one_of (*self->at, SPACES);)
    {
      Content piece = EMPTY;

      if (is_one_of (*self->at, "[]-"))
        self->at++;
      else if (!read_piece (self, &piece))
        return false;
      else if (self->game->kinds[kind_of (piece)].hand_rank == MG_NONE)
        return complain (self->error, MG_TEXT ("The piece “%1$s” is never in a hand."),
                         self->game->rules.types[self->game->kinds[kind_of (piece)].slot].symbol);
      else if (!self->game->rules.free_drops)
        position_hold (self->game, self->position, owner_of (piece), kind_of (piece), 1);
    }
  return true;
}

static int
count_rows (const char *fen)
{
  int rows = 1;

  for (; *fen != '\0' && !is_one_of (*fen, "[" SPACES); fen++)
    rows += *fen == '/';
  return rows;
}

/* Lichess writes the hands as one more row. */
static bool
read_pieces (Reader *self)
{
  const Description *rules = &self->game->rules;
  const int rows = rules->ranks + 2 * rules->auto_gate, found = count_rows (self->at);

  if (found != rows && !(found == rows + 1 && self->game->has_hands))
    return complain_of_numbers (
      self->error, MG_TEXT ("The number of rows is %1$s, but this game has %2$s."), found, rows);
  for (int row = 0; row < rows; row++)
    {
      if (!read_row (self, rules->ranks - 1 + rules->auto_gate - row, row + 1))
        return false;
      self->at += *self->at == '/';
    }
  return read_hand (self);
}

static void
next_field (Reader *self)
{
  text_next_word (&self->at, SPACES, self->field, sizeof self->field);
}

static bool
read_side (Reader *self)
{
  if (self->field[0] != '\0' && !text_matches (self->field, "w")
      && !text_matches (self->field, "b"))
    return complain (self->error, MG_TEXT ("The side to move must be “w” or “b”, not “%1$s”."),
                     self->field);
  if (text_matches (self->field, "b"))
    {
      self->position->head.side = MG_BLACK;
      self->position->head.hash ^= KIT_BLACK_KEY;
    }
  next_field (self);
  return true;
}

static void
grant_if_possible (Reader *self, int side, int castler, int partner)
{
  const Game *game = self->game;
  const Content content = partner != MG_NONE ? self->position->board[partner] : EMPTY;

  if (game->rules.castling && castler != MG_NONE && partner != castler && belongs_to (content, side)
      && kinds_have (game->sides[side].castling_partners, kind_of (content)))
    castling_grant (self->position, side, castler, partner);
}

static void
open_gate (Reader *self, int side, int cell)
{
  if (self->game->rules.gating && cell != MG_NONE && belongs_to (self->position->board[cell], side))
    position_set_unmoved (self->game, self->position, cell, true);
}

static bool
letters_are_gates (const Game *game, const Position *position, int side)
{
  return game->rules.gating
         && (!game->rules.seirawan_gating || position->held[side] > 0
             || game->rules.captures_to_hand);
}

/* A letter is a wing, the file of a partner or of a gate, or the file of one among several Kings.
 * Rights that the pieces do not bear out are dropped, as other programs do. */
static void
read_right (Reader *self, int side, char letter, int *castler)
{
  const Game *game = self->game;
  const Position *position = self->position;
  const bool is_wing = (letter == 'K' || letter == 'Q') && game->rules.castling;
  int cell = letter - 'A' < game->rules.files
               ? cell_at (letter - 'A', game->sides[side].castling_rank)
               : MG_NONE;

  if (is_wing)
    cell = castling_find_partner (game, position, side, letter == 'K' ? WING_KING : WING_QUEEN);
  else if (cell != MG_NONE && *castler != MG_NONE
           && position->board[cell] == position->board[*castler] && !game->rules.gating)
    *castler = cell;
  if (letters_are_gates (game, position, side))
    {
      open_gate (self, side, cell);
      open_gate (self, side, is_wing ? *castler : MG_NONE);
    }
  if (is_wing ? (cell > *castler) == (letter == 'K') : !letters_are_gates (game, position, side))
    grant_if_possible (self, side, *castler, cell);
}

static bool
read_rights (Reader *self)
{
  Position *position = self->position;

  if (self->field[0] == '\0' || is_digit (self->field[0]))
    return true;
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      int castler = castling_find_castler (self->game, position, side);

      for (const char *letter = self->field; *letter != '\0'; letter++)
        if (!is_letter (*letter) && *letter != '-')
          return complain (self->error, MG_TEXT ("“%1$s” is not a list of castling rights."),
                           self->field);
        else if (side == MG_WHITE ? is_upper (*letter) : is_lower (*letter))
          read_right (self, side, to_upper (*letter), &castler);
      /* With a random start, the gates of a King and a Rook stand for their right to castle. */
      if (self->game->rules.gating && castler != MG_NONE && position->castlers[side] == MG_NONE
          && set_has (&position->unmoved, castler))
        FOR_EACH_CELL (cell, set_and (position->unmoved, position->pieces[side]))
          grant_if_possible (self, side, castler, cell);
    }
  next_field (self);
  return true;
}

static int
read_cell_name (const Game *game, const char **text)
{
  const int file = *(*text)++ - 'a';
  int rank = 0;

  if (!is_digit (**text))
    return MG_NONE;
  while (is_digit (**text) && rank < 100)
    rank = 10 * rank + *(*text)++ - '0';
  rank -= game->rules.first_rank;
  return file >= 0 && file < game->rules.files && rank >= 0 && rank < game->rules.ranks
           ? cell_at (file, rank)
           : MG_NONE;
}

int
fen_find_passer (const Game *game, const Position *position, int cell)
{
  const KitStep onward = { 0, position->head.side == MG_WHITE ? -1 : 1 };

  while (cell != MG_NONE && position->board[cell] == EMPTY)
    cell = game_step (game, cell, onward);
  return cell;
}

/* The passer is the one piece listed, or else the next beyond the cells on their file. */
static bool
read_trail (Reader *self)
{
  Position *position = self->position;
  Set cells = SET_NONE;
  int passer;

  for (const char *at = self->field; *at != '\0' && *at != '-';)
    {
      const int cell = read_cell_name (self->game, &at);

      if (cell == MG_NONE)
        return complain (self->error, MG_TEXT ("The en passant square “%1$s” is not on the board."),
                         self->field);
      set_add (&cells, cell);
    }
  passer = sets_meet (cells, position->occupied)
             ? set_first (set_and (cells, position->occupied))
             : fen_find_passer (self->game, position, set_first (cells));
  if (passer != MG_NONE && belongs_to (position->board[passer], !position->head.side)
      && passer != position->kings[!position->head.side])
    en_passant_open (self->game, position, passer, cells);
  next_field (self);
  return true;
}

static bool
read_number (Reader *self, int most, int *number)
{
  if (!is_digit (self->field[0]))
    return true;
  if (!text_to_number (self->field, 0, most, number))
    return complain_of_numbers (self->error,
                                MG_TEXT ("A counter must be a number from %1$s to %2$s."), 0, most);
  next_field (self);
  return true;
}

/* "3+3" gives the checks that each side has left, and Lichess's "+0+0" those given of three. */
static void
read_checks (Reader *self, int checks[2])
{
  const bool counts_given = self->field[0] == '+';
  const char *at = self->field + counts_given;
  char word[FIELD_SIZE];
  int found[2];

  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    if (!text_next_word (&at, "+", word, sizeof word)
        || !text_to_number (word, 0, counts_given ? 3 : MAX_CHECKS, &found[side]))
      return;
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    checks[side] = counts_given ? 3 - found[side] : found[side];
  next_field (self);
}

static bool
has_numbers (const char *text, int count)
{
  char word[FIELD_SIZE];

  while (count > 0 && text_next_word (&text, SPACES, word, sizeof word) && is_digit (word[0]))
    count--;
  return count == 0;
}

static bool
read_counters (Reader *self)
{
  const Game *game = self->game;
  Position *position = self->position;
  int limit = 0, clock = 0, number = 1,
      checks[2] = { game->start_checks[MG_WHITE], game->start_checks[MG_BLACK] };

  if (game->rules.counting_rule != COUNTING_NONE && has_numbers (self->at, 2)
      && strchr (self->field, '+') == NULL && is_digit (self->field[0]))
    {
      if (!read_number (self, UINT16_MAX, &limit))
        return false;
    }
  else if (self->field[0] != '\0' && !is_digit (self->field[0]) && !read_trail (self))
    return false;
  read_checks (self, checks);
  if (!read_number (self, UINT16_MAX, &clock) || !read_number (self, 1000000, &number))
    return false;
  read_checks (self, checks);
  position->count_limit = (uint16_t) limit;
  *(limit > 0 ? &position->count_ply : &position->head.clock) = (uint16_t) clock;
  position->head.move_number = number > 0 ? (uint32_t) number : 1;
  for (int side = MG_WHITE; side <= MG_BLACK && game->rules.check_counting; side++)
    check_set_left (position, side, checks[side]);
  return true;
}

static bool
read_remark (Reader *self)
{
  Position *position = self->position;

  if (self->field[0] == '\0')
    return true;
  if (strcmp (self->field, FEN_SHIELDED) == 0 && self->game->rules.counter_strike_types != 0)
    {
      position->marks |= MARK_SHIELDED;
      position->head.hash ^= kit_key (KEYS_SHIELDED);
      return true;
    }
  for (int ending = ENDING_NONE; ending <= ENDING_FULL_BOARD; ending++)
    if (outcome_get_fen_word (ending) != NULL
        && strcmp (self->field, outcome_get_fen_word (ending)) == 0)
      return position_end (position, ending,
                           ending == ENDING_CASTLED ? result_for (position->head.side, VALUE_LOSS)
                                                    : counting_settle (self->game, position));
  return complain (self->error, MG_TEXT ("“%1$s” does not belong at the end of a position."),
                   self->field);
}

bool
fen_read (const Game *game, const char *fen, Position *position, MgMessage *error)
{
  Reader reader = { game, position, error, fen + strspn (fen, SPACES) };

  position_init (game, position);
  if (*reader.at == '\0')
    return kit_say (error, MG_TEXT ("The position is empty."));
  if (!read_pieces (&reader))
    return false;
  next_field (&reader);
  return read_side (&reader) && read_rights (&reader) && read_counters (&reader)
         && read_remark (&reader);
}

/* Only a side that starts without a King, as the Horde does, may lack one. */
static bool
has_right_kings (const Game *game, const Position *position, int side)
{
  const int count = game->king != MG_NONE
                      ? position->counts[side][game->king] + position->hands[side][game->king]
                      : 0;

  return count == game->start_kings[side];
}

static bool
has_sound_gates (const Game *game, const Position *position, int side)
{
  for (int file = 0; file < game->rules.files; file++)
    if (position->waiting[side][file] != EMPTY
        && !belongs_to (position->board[cell_at (file, relative_rank (game, side, 0))], side))
      return false;
  return true;
}

static void
mark_check (const Game *game, Position *position)
{
  const int side = position->head.side, king = position->kings[side];

  if (king != MG_NONE && is_attacked (game, position, king, !side))
    position->marks |= MARK_KING_ATTACKED;
  if (king != MG_NONE && game->rules.bikjang_rule && check_kings_face (game, position, king, side))
    position->marks |= MARK_BIKJANG;
  if ((position->marks & MARK_KING_ATTACKED) != 0
      || !set_is_empty (extinction_find_checked (game, position)))
    position->head.flags |= MG_POSITION_IN_CHECK;
}

/* Completes a position that has been read, or says why no game can be played from it. */
static bool
position_finish (const Game *game, Position *position, MgMessage *error)
{
  const int idle = !position->head.side, king = position->kings[idle];

  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      if (!has_right_kings (game, position, side) && game->start_kings[side] == 0)
        return kit_say (error, MG_TEXT ("This side has no King in this game."));
      if (!has_right_kings (game, position, side))
        return kit_say (error, side == MG_WHITE ? MG_TEXT ("White must have exactly one King.")
                                                : MG_TEXT ("Black must have exactly one King."));
      if (!has_sound_gates (game, position, side))
        return kit_say (error, MG_TEXT ("A piece can wait only behind one of its own side."));
    }
  /* A pass out of bikjang may leave a check standing, but it ends the game. */
  if (king != MG_NONE && position->ending == ENDING_NONE
      && is_attacked (game, position, king, !idle))
    return kit_say (error, MG_TEXT ("The side that is not to move is in check."));
  mark_check (game, position);
  if (position->ending == ENDING_NONE)
    goals_judge (game, position);
  outcome_flag (game, position);
  return true;
}

bool
fairy_parse_fen (const MgVariant *self, const char *fen, MgPosition *head, MgMessage *error)
{
  return fen_read (game_of (self), fen, (Position *) head, error)
         && position_finish (game_of (self), (Position *) head, error);
}
