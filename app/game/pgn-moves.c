#include "config.h"

#include "game/pgn-moves.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/game-private.h"
#include "game/nag.h"
#include "game/pgn-comment.h"
#include "game/pgn-errors.h"
#include "game/pgn-header.h"
#include "game/text.h"
#include "rules/move-names.h"
#include "rules/move-reader.h"

/* Room for a comment's escapes and commands. */
#define MAX_RAW_COMMENT ((gsize) 8 * MG_MAX_COMMENT_SIZE)

/* The alternatives to a move, so far. */
typedef struct
{
  MgNode *last;
  guint count;
} Fork;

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

  MgGame *game;
  MgNode *node;       /* the position that the next move is played from */
  gboolean is_fresh;  /* the variation has no move yet */
  GPtrArray *resumed; /* for each open variation, the node after which its parent line goes on */
  GHashTable *forks;  /* from a move to its Fork; NULL until there is one */
  GString *comments;  /* read, but not yet given to a node */
  gboolean comments_lead;               /* they come before the next move, not after the last */
  guint8 leading_nags[MG_MAX_NAGS + 1]; /* for the first move of the line */

  Span strays;  /* words in a row that mean nothing, and have no remark yet */
  Span suspect; /* such a word since the main line's last move number */
  gboolean suspect_is_numbered;
  gboolean is_numbered; /* the last number in the main line was the right one */
  guint result;
} Reader;

static gboolean
refuse_long_comment (GError **error)
{
  return mg_pgn_refuse_size (error, _ ("A comment has too many bytes."), MG_MAX_COMMENT_SIZE);
}

static gboolean
in_variation (const Reader *self)
{
  return self->resumed->len > 0;
}

static void
remark (Reader *self, const char *place, const char *sentences)
{
  mg_pgn_remark (self->game, self->text, place, self->node->position, sentences);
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
give_comments (Reader *self, MgNode *node, char **field, GError **error)
{
  gboolean fits;

  if (self->comments->len == 0)
    return TRUE;
  fits = mg_pgn_comment_read (self->game->rules, node, field, self->comments->str);
  g_string_truncate (self->comments, 0);
  return fits || refuse_long_comment (error);
}

static gboolean
give_trailing_comments (Reader *self, GError **error)
{
  return give_comments (self, self->node, &self->node->comment, error);
}

static gboolean
add_comment (Reader *self, const char *text, const char *end, GError **error)
{
  if ((gsize) (end - text) + self->comments->len > MAX_RAW_COMMENT)
    return refuse_long_comment (error);
  mg_text_append_words (self->comments, text, end, 2);
  return TRUE;
}

/* Makes NODE the last of its parent's children. Returns the number of those before it. */
static guint
append_child (Reader *self, MgNode *node)
{
  MgNode *first = node->parent->child;
  Fork *fork;

  if (first == NULL)
    return mg_node_link (node, 0);

  if (self->forks == NULL)
    self->forks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  fork = g_hash_table_lookup (self->forks, first);
  if (fork == NULL)
    {
      fork = g_memdup2 (&(Fork){ first, 0 }, sizeof *fork);
      g_hash_table_insert (self->forks, first, fork);
    }
  fork->last->sibling = node;
  fork->last = node;
  return ++fork->count;
}

static gboolean
has_no_move_yet (const Reader *self)
{
  return self->is_fresh || self->node->parent == NULL;
}

/* A glyph that has no place is kept in the comment. */
static void
add_nag (Reader *self, guint nag)
{
  guint8 *nags = has_no_move_yet (self) ? self->leading_nags : self->node->nags;
  const gsize count = strlen ((const char *) nags);

  if (nag <= G_MAXUINT8 && memchr (nags, (int) nag, count + 1) != NULL)
    return;
  if (nag <= G_MAXUINT8 && count < MG_MAX_NAGS)
    nags[count] = nag;
  else
    g_string_append_printf (self->comments, " $%u", nag);
}

static void
give_leading_nags (Reader *self)
{
  for (guint8 *nag = self->leading_nags; *nag != 0; *nag++ = 0)
    if (has_no_move_yet (self))
      g_string_append_printf (self->comments, " $%u", *nag);
    else
      add_nag (self, *nag);
}

static gboolean
add_node (Reader *self, MgNode *node, GError **error)
{
  const guint before = append_child (self, node);

  remark_on_strays (self);
  self->game->node_count++;
  if (!self->comments_lead && !give_trailing_comments (self, error))
    return FALSE;
  if (node->ply > MG_MAX_PLIES)
    return mg_pgn_refuse_size (error, _ ("The game has too many moves."), MG_MAX_PLIES);
  if (self->game->node_count > MG_MAX_NODES)
    return mg_pgn_refuse_size (error, _ ("The game has too many moves."), MG_MAX_NODES);
  if (before > MG_MAX_VARIATIONS)
    return mg_pgn_refuse_size (error, _ ("A move has too many variations."), MG_MAX_VARIATIONS);

  self->node = node;
  self->is_fresh = self->comments_lead = FALSE;
  if (!give_comments (self, node, &node->comment_before, error))
    return FALSE;
  give_leading_nags (self);
  return TRUE;
}

static MgNode *
new_node (const Reader *self, const char *text, GError **error)
{
  const MgRules *rules = self->game->rules;
  g_autofree char *english = NULL;
  guint32 code;

  if (self->alphabet == NULL)
    return mg_node_new_from_text (rules, self->node, text, error);

  english = mg_alphabet_dup_english (self->alphabet, text);
  code = mg_move_read_worded (rules, self->node->position, english != NULL ? english : "",
                              &(MgMoveWording){ text }, error);
  return code != 0 ? mg_node_new (rules, self->node, code) : NULL;
}

static MgNode *
new_node_as_written (const Reader *self, const char *text)
{
  const guint32 code =
    mg_move_find_written (self->game->rules, self->node->position, text, MG_NONE);

  return code != 0 ? mg_node_new (self->game->rules, self->node, code) : NULL;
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
      if ((gsize) (ahead.next - start) + self->comments->len > MAX_RAW_COMMENT)
        return refuse_long_comment (error);
      depth += (token.kind == MG_TOKEN_OPEN) - (token.kind == MG_TOKEN_CLOSE && depth > 0);
      if (is_whole && depth == 0)
        return TRUE;
    }
  return !is_whole || mg_pgn_refuse (error, _ ("A variation is never closed."));
}

/* Keeps the text from START to the lexer as a comment, just as written. */
static void
quote (Reader *self, const char *start, gboolean in_brackets)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint8 *nag = self->leading_nags; in_brackets && *nag != 0; *nag++ = 0)
    g_string_append_printf (words, words->len > 0 ? " $%u" : "$%u", *nag);
  mg_text_append_words (words, start, self->lexer.next, G_MAXUINT);
  if (in_brackets)
    g_string_append_c (g_string_prepend_c (words, '('), ')');
  /* Escaped, as its arrows and clocks belong to other moves. */
  mg_pgn_comment_write_text (words->str, g_string_append_c (self->comments, ' '));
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
  quote (self, start, self->is_fresh);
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
  return add_comment (self, word.start, word.end, error);
}

/* A word that was passed over has turned out to stand where a move should. */
static gboolean
refuse_suspect (Reader *self, GError **error)
{
  g_autofree char *word = dup_excerpt (self->suspect);

  self->blamed = self->suspect.start;
  self->failed_at = self->node->position;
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
  self->failed_at = self->node->position;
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
  const MgTags *tags = self->game->tags;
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
           ? self->is_numbered && self->node->position->side == MG_WHITE
           : self->node->parent == NULL;
}

static void
take_result (Reader *self, const char *text)
{
  if (g_str_equal (mg_tags_get (self->game->tags, "Result"), "*"))
    mg_pgn_header_set_result (self->game->tags, text);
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
    add_nag (self, nags[--count]);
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
    return add_comment (self, token->start, self->lexer.next, error);
  if (!is_simple (self) && (node = new_node_from_run (self)) != NULL)
    return add_node (self, node, error);
  if (token->kind == MG_TOKEN_WORD && is_among (token->word, remarks))
    return add_comment (self, token->start, self->lexer.next, error);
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

  self->is_numbered = self->token.number == self->node->position->move_number;
  if (self->suspect.start != NULL && was_numbered
      && self->token.number == self->node->position->move_number + 1)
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
  quote (self, self->token.start, FALSE);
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
  if (has_no_move_yet (self))
    return !opens_moves (self) || quote_misplaced_variation (self, error);
  if (self->resumed->len == MG_MAX_VARIATIONS)
    return mg_pgn_refuse_size (error, _ ("Variations are nested too deeply."), MG_MAX_VARIATIONS);
  remark_on_strays (self);
  if (!give_trailing_comments (self, error))
    return FALSE;

  g_ptr_array_add (self->resumed, self->node);
  self->node = self->node->parent;
  self->is_fresh = self->comments_lead = TRUE;
  return TRUE;
}

static gboolean
close_variation (Reader *self, GError **error)
{
  if (!in_variation (self))
    return mg_pgn_refuse (error, _ ("A bracket closes a variation that was never opened."));
  remark_on_strays (self);
  /* A variation of nothing but a comment or a sign remarks on the move. */
  if (!self->is_fresh && !give_trailing_comments (self, error))
    return FALSE;

  self->node = g_ptr_array_steal_index (self->resumed, self->resumed->len - 1);
  self->comments_lead = !self->is_fresh;
  self->is_fresh = FALSE;
  give_leading_nags (self);
  return TRUE;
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
      return add_comment (self, token->text, token->text_end, error);
    case MG_TOKEN_UNCLOSED_COMMENT:
      return mg_pgn_refuse (error, _ ("A comment is never closed."));
    case MG_TOKEN_OPEN:
      return open_variation (self, error);
    case MG_TOKEN_CLOSE:
      return !self->lexer.in_moves || close_variation (self, error);
    case MG_TOKEN_NAG:
      add_nag (self, token->number);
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
  give_leading_nags (self);
  take_result (self, mg_result_to_string (self->result));
  self->game->end = self->game->current = self->node;
  return give_trailing_comments (self, error);
}

static void
propagate (const Reader *self, const GError *cause, GError **error)
{
  const char *place = self->blamed != NULL ? self->blamed : self->token.start;
  g_autofree char *warning =
    self->failed_at != NULL ? mg_game_dup_revision_warning (self->game) : NULL;
  g_autofree char *sentences = g_strjoin (" ", cause->message, warning, NULL);
  g_autofree char *message = mg_pgn_locate (self->text, place, self->failed_at, sentences);

  g_set_error_literal (error, cause->domain, cause->code, message);
}

gboolean
mg_pgn_read_moves (MgGame *game, const MgPgnText *text, MgLexer lexer, const MgAlphabet *alphabet,
                   MgPgnProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) resumed = g_ptr_array_new ();
  g_autoptr (GString) comments = g_string_new (NULL);
  g_autoptr (GError) cause = NULL;
  Reader reader = {
    .text = text,
    .alphabet = alphabet,
    .progress = progress,
    .lexer = lexer,
    .game = game,
    .node = game->root,
    .resumed = resumed,
    .comments = comments,
  };
  const gboolean is_read = read_all (&reader, &cause);

  g_clear_pointer (&reader.forks, g_hash_table_unref);
  if (!is_read)
    {
      progress->stopped_at = reader.token.start;
      propagate (&reader, cause, error);
    }
  return is_read;
}
