#include "config.h"

#include "game/pgn-splitter.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/bounds.h"
#include "game/pgn-lexer.h"
#include "game/pgn.h"

#define MIN_PROSE_WORD 3
#define MAX_REPEATED_TAGS 4

typedef struct
{
  MgLexer lexer;
  gboolean saw_tags;
  gboolean saw_inner_start; /* a "1." in the middle of a line of prose */
  gboolean starts_anywhere; /* a "1." begins a game even in the middle of a line */
} Splitter;

/* A game's tags, so far. */
typedef struct
{
  const char *start;
  char first_tag[MG_WORD_SIZE + 8];
  gboolean has_event;
  gboolean is_alone; /* the game has had nothing but tags */
  guint repeats;
} Header;

/* Whether TOKEN, which AHEAD has just read, begins the moves of a game without tags. */
static gboolean
begins_moves (MgLexer ahead, const MgToken *token)
{
  MgToken next;

  if (token->kind == MG_TOKEN_NUMBER)
    return (token->dots > 0 || token->number == 1)
           && mg_lexer_next (&ahead, &next) == MG_TOKEN_MOVE;
  if (token->kind != MG_TOKEN_MOVE)
    return FALSE;

  mg_lexer_next (&ahead, &next);
  return next.kind == MG_TOKEN_MOVE || next.kind == MG_TOKEN_RESULT
         || (next.kind == MG_TOKEN_NUMBER && next.dots > 0);
}

/* Skips prose. Returns where the next game starts, or NULL. */
static const char *
find_start (Splitter *self)
{
  const char *introduction = NULL;
  gboolean fresh = TRUE;
  MgToken token;

  self->lexer.in_prose = TRUE;
  self->lexer.in_moves = FALSE;
  while (mg_lexer_next (&self->lexer, &token) != MG_TOKEN_END)
    {
      gboolean is_first_number = token.kind == MG_TOKEN_NUMBER && token.number == 1;
      gboolean may_start = fresh || token.starts_line || (self->starts_anywhere && is_first_number);

      self->saw_inner_start |= is_first_number && !may_start;
      if (token.kind == MG_TOKEN_TAG)
        {
          self->saw_tags = TRUE;
          return token.start;
        }
      if (may_start && begins_moves (self->lexer, &token))
        return introduction != NULL ? introduction : token.start;

      fresh = token.kind == MG_TOKEN_COMMENT;
      if (!fresh || *token.start != '{')
        introduction = NULL;
      else if (introduction == NULL)
        introduction = token.start;
    }
  return NULL;
}

/* Takes in what follows the result on its line, as in "1-0 {White resigns}". */
static const char *
finish_after_result (MgLexer *lexer)
{
  MgLexer ahead = *lexer;
  MgToken token;

  while ((mg_lexer_next (&ahead, &token) == MG_TOKEN_COMMENT && *token.start != '[')
         || token.kind == MG_TOKEN_RESULT)
    {
      if (token.starts_line)
        break;
      *lexer = ahead;
    }
  return lexer->next;
}

static gboolean
has_same_value (const MgToken *first, const MgToken *second)
{
  return first->text_end - first->text == second->text_end - second->text
         && memcmp (first->text, second->text, first->text_end - first->text) == 0;
}

/* Whether HEADER, which holds only tags, gives the tag WANTED another value. */
static gboolean
contradicts (MgLexer header, const MgToken *wanted)
{
  MgToken token;

  for (guint i = 0; i < MG_MAX_TAGS && mg_lexer_next (&header, &token) == MG_TOKEN_TAG; i++)
    if (g_ascii_strcasecmp (token.word, wanted->word) == 0 && !has_same_value (&token, wanted))
      return TRUE;
  return FALSE;
}

/* REPEATED, which AHEAD has just read, is a tag of HEADER again. It begins another game, after one
 * without moves, only if the tags from there on tell of another. */
static gboolean
begins_other_header (MgLexer header, MgLexer ahead, const MgToken *repeated, gboolean is_apart)
{
  MgToken token;

  if (is_apart && contradicts (header, repeated))
    return TRUE;
  for (guint i = 0; i < MG_MAX_TAGS && mg_lexer_next (&ahead, &token) == MG_TOKEN_TAG
                    && g_ascii_strcasecmp (token.word, repeated->word) != 0;
       i++)
    if (contradicts (header, &token))
      return TRUE;
  return FALSE;
}

/* Whether TAG, which LEXER has just read, is the next game's. The token before it ended at END. */
static gboolean
tag_begins_game (Header *self, const MgLexer *lexer, const MgToken *tag, const char *end)
{
  const gboolean is_event = g_ascii_strcasecmp (tag->word, "Event") == 0;
  const gboolean is_repeat =
    (is_event && self->has_event) || g_str_equal (tag->word, self->first_tag);

  self->has_event |= is_event;
  if (self->first_tag[0] == '\0')
    g_strlcpy (self->first_tag, tag->word, sizeof self->first_tag);
  if (lexer->in_moves || !is_repeat)
    return lexer->in_moves;
  return !self->is_alone || ++self->repeats > MAX_REPEATED_TAGS
         || begins_other_header (mg_lexer_start (self->start, end), *lexer, tag,
                                 mg_count_lines (end, tag->start) > 1);
}

/* Reads on to the end of the game that starts here, and returns that end. */
static const char *
find_end (MgLexer *lexer)
{
  Header header = { lexer->next, .is_alone = TRUE };
  const char *end = lexer->next;
  const char *before_prose = NULL; /* the end, unless more moves follow */
  MgTokenKind previous = MG_TOKEN_END;
  guint last_number = 0;
  guint depth = 0;
  MgToken token;

  for (; mg_lexer_next (lexer, &token) != MG_TOKEN_END; end = lexer->next, previous = token.kind)
    {
      gboolean next_game = FALSE;

      header.is_alone &= token.kind == MG_TOKEN_TAG;
      switch (token.kind)
        {
        case MG_TOKEN_TAG:
          next_game = tag_begins_game (&header, lexer, &token, end);
          break;
        case MG_TOKEN_NUMBER:
          if (depth > 0)
            break;
          next_game = token.starts_line && token.number == 1 && token.dots == 1 && last_number > 1;
          last_number = token.dots > 0 && lexer->in_moves ? token.number : last_number;
          break;
        case MG_TOKEN_OPEN:
          depth++;
          break;
        case MG_TOKEN_CLOSE:
          depth -= depth > 0;
          break;
        case MG_TOKEN_RESULT:
          if (depth == 0)
            return finish_after_result (lexer);
          break;
        case MG_TOKEN_MOVE:
          before_prose = NULL;
          break;
        case MG_TOKEN_WORD:
          if (before_prose == NULL && token.starts_line && lexer->in_moves && depth == 0
              && previous != MG_TOKEN_NUMBER
              && (strlen (token.word) > MIN_PROSE_WORD || !g_ascii_islower (*token.word)))
            before_prose = end;
          break;
        case MG_TOKEN_UNCLOSED_COMMENT:
          return lexer->next;
        default:
          break;
        }

      if (next_game)
        {
          lexer->next = token.start;
          lexer->at_line_start = token.starts_line;
          break;
        }
    }
  return before_prose != NULL ? before_prose : end;
}

static gboolean
split (Splitter *self, GArray *extents, int *permille, GCancellable *cancellable, GError **error)
{
  const char *text = self->lexer.next;
  const char *counted = text;
  const char *start;
  guint32 line = 1;

  while ((start = find_start (self)) != NULL)
    {
      MgExtent extent;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (extents->len == MG_MAX_GAMES)
        {
          g_set_error (error, MG_PGN_ERROR, MG_PGN_ERROR_LIMIT,
                       _ ("The file holds too many games. The limit is %u."), MG_MAX_GAMES);
          return FALSE;
        }

      line += mg_count_lines (counted, start);
      counted = start;
      self->lexer = mg_lexer_start (start, self->lexer.end);
      extent = (MgExtent){ start - text, find_end (&self->lexer) - text, line };
      g_array_append_val (extents, extent);
      if (permille != NULL)
        g_atomic_int_set (permille, (int) ((gint64) extent.end * 1000 / (self->lexer.end - text)));
    }
  return TRUE;
}

GArray *
mg_pgn_split (const char *text, gsize size, int *permille, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GArray) extents = g_array_new (FALSE, FALSE, sizeof (MgExtent));
  Splitter splitter = { mg_lexer_start (text, text + size) };

  if (!split (&splitter, extents, permille, cancellable, error))
    return NULL;

  /* Beside proper games, moves in a sentence are only talk. Without any, they are the game. */
  if (!splitter.saw_tags && splitter.saw_inner_start)
    {
      splitter = (Splitter){ mg_lexer_start (text, text + size), .starts_anywhere = TRUE };
      g_array_set_size (extents, 0);
      if (!split (&splitter, extents, permille, cancellable, error))
        return NULL;
    }
  return g_steal_pointer (&extents);
}
