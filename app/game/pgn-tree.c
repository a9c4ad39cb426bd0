#include "config.h"

#include "game/pgn-tree.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/game-private.h"
#include "game/pgn-comment.h"
#include "game/pgn-errors.h"
#include "game/text.h"

/* Room for a comment's escapes and commands. */
#define MAX_RAW_COMMENT ((gsize) 8 * MG_MAX_COMMENT_SIZE)

/* The alternatives to a move, so far. */
typedef struct
{
  MgNode *last;
  guint count;
} Fork;

static gboolean
refuse_long_comment (GError **error)
{
  return mg_pgn_refuse_size (error, _ ("A comment has too many bytes."), MG_MAX_COMMENT_SIZE);
}

MgPgnTree
mg_pgn_tree_start (MgGame *game)
{
  return (MgPgnTree){
    .game = game,
    .node = game->root,
    .resumed = g_ptr_array_new (),
    .comments = g_string_new (NULL),
  };
}

void
mg_pgn_tree_clear (MgPgnTree *self)
{
  g_ptr_array_unref (self->resumed);
  g_clear_pointer (&self->forks, g_hash_table_unref);
  g_string_free (self->comments, TRUE);
}

gboolean
mg_pgn_tree_has_no_move_yet (const MgPgnTree *self)
{
  return self->is_fresh || self->node->parent == NULL;
}

static gboolean
give_comments (MgPgnTree *self, MgNode *node, char **field, GError **error)
{
  gboolean fits;

  if (self->comments->len == 0)
    return TRUE;
  fits = mg_pgn_comment_read (self->game->rules, node, field, self->comments->str);
  g_string_truncate (self->comments, 0);
  return fits || refuse_long_comment (error);
}

static gboolean
give_trailing_comments (MgPgnTree *self, GError **error)
{
  return give_comments (self, self->node, &self->node->comment, error);
}

gboolean
mg_pgn_tree_check_room (const MgPgnTree *self, gsize length, GError **error)
{
  return length + self->comments->len <= MAX_RAW_COMMENT || refuse_long_comment (error);
}

gboolean
mg_pgn_tree_add_comment (MgPgnTree *self, const char *text, const char *end, GError **error)
{
  if (!mg_pgn_tree_check_room (self, end - text, error))
    return FALSE;
  mg_text_append_words (self->comments, text, end, 2);
  return TRUE;
}

void
mg_pgn_tree_quote (MgPgnTree *self, const char *start, const char *end, gboolean in_brackets)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint8 *nag = self->leading_nags; in_brackets && *nag != 0; *nag++ = 0)
    g_string_append_printf (words, words->len > 0 ? " $%u" : "$%u", *nag);
  mg_text_append_words (words, start, end, G_MAXUINT);
  if (in_brackets)
    g_string_append_c (g_string_prepend_c (words, '('), ')');
  /* Escaped, as its arrows and clocks belong to other moves. */
  mg_pgn_comment_write_text (words->str, g_string_append_c (self->comments, ' '));
}

void
mg_pgn_tree_add_nag (MgPgnTree *self, guint nag)
{
  guint8 *nags = mg_pgn_tree_has_no_move_yet (self) ? self->leading_nags : self->node->nags;
  const gsize count = strlen ((const char *) nags);

  if (nag <= G_MAXUINT8 && memchr (nags, (int) nag, count + 1) != NULL)
    return;
  if (nag <= G_MAXUINT8 && count < MG_MAX_NAGS)
    nags[count] = nag;
  else
    g_string_append_printf (self->comments, " $%u", nag);
}

static void
give_leading_nags (MgPgnTree *self)
{
  for (guint8 *nag = self->leading_nags; *nag != 0; *nag++ = 0)
    if (mg_pgn_tree_has_no_move_yet (self))
      g_string_append_printf (self->comments, " $%u", *nag);
    else
      mg_pgn_tree_add_nag (self, *nag);
}

/* Makes NODE the last of its parent's children. Returns the number of those before it. */
static guint
append_child (MgPgnTree *self, MgNode *node)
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

gboolean
mg_pgn_tree_add_move (MgPgnTree *self, MgNode *node, GError **error)
{
  const guint before = append_child (self, node);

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

gboolean
mg_pgn_tree_open_variation (MgPgnTree *self, GError **error)
{
  if (self->resumed->len == MG_MAX_VARIATIONS)
    return mg_pgn_refuse_size (error, _ ("Variations are nested too deeply."), MG_MAX_VARIATIONS);
  if (!give_trailing_comments (self, error))
    return FALSE;

  g_ptr_array_add (self->resumed, self->node);
  self->node = self->node->parent;
  self->is_fresh = self->comments_lead = TRUE;
  return TRUE;
}

gboolean
mg_pgn_tree_close_variation (MgPgnTree *self, GError **error)
{
  /* A variation of nothing but a comment or a sign remarks on the move. */
  if (!self->is_fresh && !give_trailing_comments (self, error))
    return FALSE;

  self->node = g_ptr_array_steal_index (self->resumed, self->resumed->len - 1);
  self->comments_lead = !self->is_fresh;
  self->is_fresh = FALSE;
  give_leading_nags (self);
  return TRUE;
}

gboolean
mg_pgn_tree_finish (MgPgnTree *self, GError **error)
{
  give_leading_nags (self);
  self->game->end = self->game->current = self->node;
  return give_trailing_comments (self, error);
}
