#include "config.h"

#include "game/pgn-moves.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/game-private.h"
#include "game/nag.h"
#include "game/pgn-errors.h"
#include "game/pgn-header.h"
#include "game/pgn-tree.h"
#include "game/text.h"
#include "rules/move-names.h"
#include "rules/move-reader.h"

/* A stretch of the text. */
typedef struct
{
  const char *start, *end;
} Span;

typedef struct
{
  const MgPgnText *text;
  const MgAlphabet *alphabet;
  MgPgnProgress *progress;
  MgLexer lexer;
  MgToken token;
  const char *number_start; /* of the move number just before the token, or NULL */
  const char *blamed;       /* where an error is, if not at the token */
  const MgPosition *failed_at;

  MgPgnTree tree;

  Span strays;  /* words in a row that mean nothing, and have no remark yet */
  Span suspect; /* such a word since the main line's last move number */
  gboolean suspect_is_numbered;
  gboolean is_numbered; /* the last number in the main line was the right one */
  guint result;
} Reader;

static gboolean
in_variation (const Reader *self)
{
  return self->tree.resumed->len > 0;
}

static void
remark (Reader *self, const char *place, const char *sentences)
{
  mg_pgn_remark (self->tree.game, self->text, place, self->tree.node->position, sentences);
}

static char *
dup_excerpt (Span span)
{
  g_autoptr (GString) words = g_string_new (NULL);

  mg_text_append_words (words, span.start, span.end, G_MAXUINT);
  return mg_text_dup_line (words->str, MG_WORD_SIZE);
}

static void
remark_on_strays (Reader *self)
{
  g_autofree char *words = NULL;
  g_autofree char *sentence = NULL;

  if (self->strays.start == NULL)
    return;
  words = dup_excerpt (self->strays);
  sentence = g_strdup_printf (_ ("“%s” is not a move, and was kept as a comment."), words);
  remark (self, g_steal_pointer (&self->strays.start), sentence);
}

static gboolean
add_node (Reader *self, MgNode *node, GError **error)
{
  remark_on_strays (self);
  return mg_pgn_tree_add_move (&self->tree, node, error);
}

static MgNode *
new_node (const Reader *self, const char *text, GError **error)
{
  const MgRules *rules = self->tree.game->rules;
  g_autofree char *english = NULL;
  guint32 code;

  if (self->alphabet == NULL)
    return mg_node_new_from_text (rules, self->tree.node, text, error);

  english = mg_alphabet_dup_english (self->alphabet, text);
  code = mg_move_read_worded (rules, self->tree.node->position, english != NULL ? english : "",
                              &(MgMoveWording){ text }, error);
  return code != 0 ? mg_node_new (rules, self->tree.node, code) : NULL;
}

static MgNode *
new_node_as_written (const Reader *self, const char *text)
{
  const guint32 code =
    mg_move_find_written (self->tree.game->rules, self->tree.node->position, text, MG_NONE);

  return code != 0 ? mg_node_new (self->tree.game->rules, self->tree.node, code) : NULL;
}

/* A game may write a move as several tokens, or end it like a sign: "e4,e5", "7g7f", "Pb3=". Takes
 * the run of characters that begins with the token, if that is a move. */
static MgNode *
new_node_from_run (Reader *self)
{
  const MgToken *token = &self->token;
  const gsize length = mg_lexer_measure_move (token->start, self->lexer.end);
  const char *end = token->start + length;
  g_autofree char *run = g_strndup (token->start, length);
  MgNode *node;
  guint nag;

  if (token->is_escaped)
    return new_node_as_written (self, token->word);
  if (length == 0 || (end < self->lexer.next && !strchr ("!?", *end))
      || (token->kind == MG_TOKEN_MOVE && length <= token->length
          && mg_nag_match_end (run, length, &nag) == 0))
    return NULL;

  node = new_node_as_written (self, run);
  if (node == NULL && token->kind == MG_TOKEN_MOVE && token->length < length
      && run[token->length] == ',')
    node = new_node (self, run, NULL);
  if (node != NULL)
    self->lexer.next = end;
  return node;
}

static gboolean
is_among (const char *word, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_ascii_strcasecmp (word, *words) == 0)
      return TRUE;
  return FALSE;
}

/* Steps to the end of the line, or of the DEPTH variations that have just been opened in it. */
static gboolean
skip_line (Reader *self, guint depth, const char *start, GError **error)
{
  const gboolean is_whole = depth > 0;
  MgLexer ahead = self->lexer;
  MgToken token;

  while (mg_lexer_next (&ahead, &token) != MG_TOKEN_END && token.kind != MG_TOKEN_UNCLOSED_COMMENT
         && (depth > 0 || token.kind != (in_variation (self) ? MG_TOKEN_CLOSE : MG_TOKEN_RESULT)))
    {
      self->lexer = ahead;
      if (!mg_pgn_tree_check_room (&self->tree, ahead.next - start, error))
        return FALSE;
      depth += (token.kind == MG_TOKEN_OPEN) - (token.kind == MG_TOKEN_CLOSE && depth > 0);
      if (is_whole && depth == 0)
        return TRUE;
    }
  return !is_whole || mg_pgn_refuse (error, _ ("A variation is never closed."));
}

/* CAUSE is a sentence that says why the line cannot be played from the token on. */
static gboolean
quote_rest_of_line (Reader *self, const char *cause, GError **error)
{
  const char *start = self->number_start != NULL ? self->number_start : self->token.start;
  g_autofree char *sentences =
    g_strjoin (" ", cause,
               in_variation (self) ? _ ("The rest of the variation was kept as a comment.")
                                   : _ ("The rest of the game was kept as a comment."),
               NULL);

  remark_on_strays (self);
  remark (self, self->token.start, sentences);
  if (!skip_line (self, 0, start, error))
    return FALSE;
  mg_pgn_tree_quote (&self->tree, start, self->lexer.next, self->tree.is_fresh);
  return TRUE;
}

static gboolean
keep_stray (Reader *self, GError **error)
{
  const Span word = { self->token.start, self->lexer.next };

  self->strays = (Span){ self->strays.start != NULL ? self->strays.start : word.start, word.end };
  if (!in_variation (self) && self->suspect.start == NULL)
    {
      self->suspect = word;
      self->suspect_is_numbered = self->number_start != NULL;
    }
  return mg_pgn_tree_add_comment (&self->tree, word.start, word.end, error);
}

/* A word that was passed over has turned out to stand where a move should. */
static gboolean
refuse_suspect (Reader *self, GError **error)
{
  g_autofree char *word = dup_excerpt (self->suspect);

  self->blamed = self->suspect.start;
  self->failed_at = self->tree.node->position;
  g_set_error (error, MG_PGN_ERROR, MG_PGN_ERROR_INVALID, _ ("“%s” is not a move."), word);
  return FALSE;
}

static gboolean
cope_with_word (Reader *self, const char *word, const GError *cause, GError **error)
{
  if (mg_move_is_null_sign (word))
    return quote_rest_of_line (self, _ ("This game has no null move."), error);
  if (self->token.kind == MG_TOKEN_WORD && cause->code != MG_MOVE_ERROR_AMBIGUOUS)
    return keep_stray (self, error);
  if (in_variation (self))
    {
      self->progress->unplayed++;
      return quote_rest_of_line (self, cause->message, error);
    }
  if (self->strays.start != NULL && self->strays.start == self->suspect.start
      && self->suspect_is_numbered)
    return refuse_suspect (self, error);
  self->failed_at = self->tree.node->position;
  return mg_pgn_refuse (error, cause->message);
}

/* Whether only comments follow. */
static gboolean
is_last_word (const Reader *self)
{
  MgLexer ahead = self->lexer;
  MgToken token;

  while (mg_lexer_next (&ahead, &token) == MG_TOKEN_COMMENT)
    continue;
  return token.kind == MG_TOKEN_END;
}

/* "0-0" is also castling, and "-/+" a judgement: only the last word can be a result. The tag says
 * whether it is, or else the lack of a move for it to belong to or of the number that it needs. */
static gboolean
is_irregular_result (const Reader *self)
{
  const MgTags *tags = self->tree.game->tags;
  const char *word = self->token.word;
  const char *tag;

  if (g_ascii_isalpha (*word) || in_variation (self) || self->number_start != NULL
      || !mg_pgn_result_is_irregular (word) || !is_last_word (self))
    return FALSE;

  tag = mg_tags_get (tags, MG_TAG_ORIGINAL_RESULT);
  if (tag == NULL)
    tag = mg_tags_get (tags, "Result");
  if (mg_pgn_result_is_irregular (tag))
    return TRUE;
  if (!g_str_equal (tag, "*"))
    return FALSE;
  return self->token.kind == MG_TOKEN_MOVE
           ? self->is_numbered && self->tree.node->position->side == MG_WHITE
           : self->tree.node->parent == NULL;
}

static void
take_result (Reader *self, const char *text)
{
  if (g_str_equal (mg_tags_get (self->tree.game->tags, "Result"), "*"))
    mg_pgn_header_set_result (self->tree.game->tags, text);
}

/* Cuts the signs off the end of the token's word. Writes their glyphs to NAGS, the last first. */
static guint
cut_signs (MgToken *token, guint nags[MG_MAX_NAGS])
{
  guint count = 0;
  gsize sign;

  while (token->length > 0 && !g_ascii_isdigit (token->word[token->length - 1])
         && count < MG_MAX_NAGS && !token->is_escaped
         && (sign = mg_nag_match_end (token->word, token->length, &nags[count])) > 0)
    {
      token->length -= sign;
      count++;
    }
  token->word[token->length] = '\0';
  return count;
}

static gboolean
read_move_and_signs (Reader *self, GError **error)
{
  static const char *const fillers[] = { "",   "-",     "+",  "++",    "#",    "e.p",       "e.p.",
                                         "ep", "e.p.+", "ch", "check", "mate", "checkmate", NULL };
  const char *word = self->token.word;
  guint nags[MG_MAX_NAGS];
  guint count = cut_signs (&self->token, nags);

  if (self->token.kind == MG_TOKEN_MOVE || !is_among (word, fillers))
    {
      g_autoptr (GError) cause = NULL;
      MgNode *node = new_node (self, word, &cause);

      if (node == NULL)
        return cope_with_word (self, word, cause, error);
      if (!add_node (self, node, error))
        return FALSE;
    }
  while (count > 0)
    mg_pgn_tree_add_nag (&self->tree, nags[--count]);
  return TRUE;
}

/* Most words are a move that ends in a digit, before a space. */
static gboolean
is_simple (const Reader *self)
{
  return self->token.kind == MG_TOKEN_MOVE && self->lexer.next < self->lexer.end
         && g_ascii_isspace (*self->lexer.next) && g_ascii_isdigit (self->lexer.next[-1]);
}

static gboolean
read_word (Reader *self, GError **error)
{
  static const char *const remarks[] = { "White", "Black",  "resigns",   "resigned", "wins", "draw",
                                         "drawn", "agreed", "stalemate", "and",      "etc",  NULL };
  const MgToken *token = &self->token;
  MgNode *node;

  if (is_irregular_result (self))
    {
      take_result (self, token->word);
      return TRUE;
    }
  /* A title between the tags and the moves. */
  if (!self->lexer.in_moves)
    return mg_pgn_tree_add_comment (&self->tree, token->start, self->lexer.next, error);
  if (!is_simple (self) && (node = new_node_from_run (self)) != NULL)
    return add_node (self, node, error);
  if (token->kind == MG_TOKEN_WORD && is_among (token->word, remarks))
    return mg_pgn_tree_add_comment (&self->tree, token->start, self->lexer.next, error);
  return read_move_and_signs (self, error);
}

static gboolean
read_number (Reader *self, GError **error)
{
  const gboolean was_numbered = self->is_numbered;
  MgNode *node;

  if (self->token.dots == 0 && self->lexer.in_moves && (node = new_node_from_run (self)) != NULL)
    {
      self->token.kind = MG_TOKEN_MOVE;
      return add_node (self, node, error);
    }
  if (self->token.dots == 0 || in_variation (self))
    return TRUE;

  self->is_numbered = self->token.number == self->tree.node->position->move_number;
  if (self->suspect.start != NULL && was_numbered
      && self->token.number == self->tree.node->position->move_number + 1)
    return refuse_suspect (self, error);
  self->suspect.start = NULL;
  return TRUE;
}

static gboolean
quote_misplaced_variation (Reader *self, GError **error)
{
  remark (self, self->token.start,
          _ ("A variation comes before the move that it replaces, and was kept as a comment."));
  if (!skip_line (self, 1, self->token.start, error))
    return FALSE;
  mg_pgn_tree_quote (&self->tree, self->token.start, self->lexer.next, FALSE);
  return TRUE;
}

/* Before the moves, a bracket may as well be part of a title. */
static gboolean
opens_moves (const Reader *self)
{
  MgLexer ahead = self->lexer;
  MgToken token;

  mg_lexer_next (&ahead, &token);
  return ahead.in_moves;
}

static gboolean
open_variation (Reader *self, GError **error)
{
  if (mg_pgn_tree_has_no_move_yet (&self->tree))
    return !opens_moves (self) || quote_misplaced_variation (self, error);
  remark_on_strays (self);
  return mg_pgn_tree_open_variation (&self->tree, error);
}

static gboolean
close_variation (Reader *self, GError **error)
{
  if (!in_variation (self))
    return mg_pgn_refuse (error, _ ("A bracket closes a variation that was never opened."));
  remark_on_strays (self);
  return mg_pgn_tree_close_variation (&self->tree, error);
}

static gboolean
advance (Reader *self)
{
  self->number_start = self->token.kind == MG_TOKEN_NUMBER ? self->token.start : NULL;
  return mg_lexer_next (&self->lexer, &self->token) != MG_TOKEN_END;
}

static gboolean
read_token (Reader *self, GError **error)
{
  const MgToken *token = &self->token;

  switch (token->kind)
    {
    case MG_TOKEN_COMMENT:
      return mg_pgn_tree_add_comment (&self->tree, token->text, token->text_end, error);
    case MG_TOKEN_UNCLOSED_COMMENT:
      return mg_pgn_refuse (error, _ ("A comment is never closed."));
    case MG_TOKEN_OPEN:
      return open_variation (self, error);
    case MG_TOKEN_CLOSE:
      return !self->lexer.in_moves || close_variation (self, error);
    case MG_TOKEN_NAG:
      mg_pgn_tree_add_nag (&self->tree, token->number);
      return TRUE;
    case MG_TOKEN_NUMBER:
      return read_number (self, error);
    case MG_TOKEN_MOVE:
    case MG_TOKEN_WORD:
      return read_word (self, error);
    case MG_TOKEN_RESULT:
      if (!in_variation (self) && token->word[0] != '\0')
        take_result (self, token->word);
      else if (!in_variation (self))
        self->result = token->number;
      return TRUE;
    default:
      return TRUE;
    }
}

static gboolean
read_all (Reader *self, GError **error)
{
  const char *outermost = NULL;

  while (advance (self))
    {
      if (!in_variation (self))
        outermost = self->token.start;
      if (!read_token (self, error))
        return FALSE;
    }
  if (in_variation (self))
    {
      self->blamed = outermost;
      return mg_pgn_refuse (error, _ ("A variation is never closed."));
    }
  remark_on_strays (self);
  take_result (self, mg_result_to_string (self->result));
  return mg_pgn_tree_finish (&self->tree, error);
}

static void
propagate (const Reader *self, const GError *cause, GError **error)
{
  const char *place = self->blamed != NULL ? self->blamed : self->token.start;
  g_autofree char *warning =
    self->failed_at != NULL ? mg_game_dup_revision_warning (self->tree.game) : NULL;
  g_autofree char *sentences = g_strjoin (" ", cause->message, warning, NULL);
  g_autofree char *message = mg_pgn_locate (self->text, place, self->failed_at, sentences);

  g_set_error_literal (error, cause->domain, cause->code, message);
}

gboolean
mg_pgn_read_moves (MgGame *game, const MgPgnText *text, MgLexer lexer, const MgAlphabet *alphabet,
                   MgPgnProgress *progress, GError **error)
{
  g_autoptr (GError) cause = NULL;
  Reader reader = {
    .text = text,
    .alphabet = alphabet,
    .progress = progress,
    .lexer = lexer,
    .tree = mg_pgn_tree_start (game),
  };
  const gboolean is_read = read_all (&reader, &cause);

  mg_pgn_tree_clear (&reader.tree);
  if (!is_read)
    {
      progress->stopped_at = reader.token.start;
      propagate (&reader, cause, error);
    }
  return is_read;
}
