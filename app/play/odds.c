#include "play/odds.h"

#include "play/material.h"
#include "rules/rules-hints.h"

#define MAX_STARTS_TO_COMPARE 1000

static gboolean
is_given (const MgSprite *sprite, MgOdds odds)
{
  return sprite->piece == odds.piece && sprite->owner == odds.side;
}

static int
compare_files (gconstpointer first, gconstpointer second, gpointer geometry)
{
  const MgCell *cells = ((const MgGeometry *) geometry)->cells;
  const float a = cells[(*(const MgSprite *const *) first)->cell].centre.x;
  const float b = cells[(*(const MgSprite *const *) second)->cell].centre.x;

  return (a > b) - (a < b);
}

/* By custom that is the Queen's Rook or Knight, and the sixth of eight Pawns. */
static gboolean
remove_piece (const MgRules *rules, MgSetup *setup, MgOdds odds)
{
  g_autoptr (GPtrArray) alike = g_ptr_array_new ();
  MgSprite *chosen;

  for (guint i = 0; i < setup->sprite_count; i++)
    if (is_given (&setup->sprites[i], odds))
      g_ptr_array_add (alike, &setup->sprites[i]);
  if (alike->len == 0)
    return FALSE;

  g_ptr_array_sort_with_data (alike, compare_files, (gpointer) rules->variant->geometry);
  chosen = alike->pdata[alike->len > 2 ? alike->len * 5 / 8 : 0];
  if (--chosen->count == 0)
    *chosen = setup->sprites[--setup->sprite_count];
  return TRUE;
}

static char *
dup_playable_fen (const MgRules *rules, MgSetup *setup, guint32 rights)
{
  g_autofree char *fen = NULL;
  MgPositionBuffer buffer;

  setup->rights = rights;
  fen = mg_rules_dup_setup_fen (rules, setup);
  if (!mg_rules_parse_exact_fen (rules, fen, &buffer.position, NULL)
      || mg_rules_get_outcome (rules, &buffer.position, 1).result != MG_RESULT_NONE)
    return NULL;
  return mg_rules_dup_fen (rules, &buffer.position);
}

/* A right, such as to castle, may go with the piece. */
static char *
dup_fen_keeping_rights (const MgRules *rules, MgSetup *setup)
{
  const guint32 rights = setup->rights;
  char *fen = dup_playable_fen (rules, setup, rights);

  for (guint right = 0; fen == NULL && right < MG_MAX_RIGHTS; right++)
    if (rights & 1U << right)
      fen = dup_playable_fen (rules, setup, rights & ~(1U << right));
  return fen;
}

static gboolean
read_start (const MgRules *rules, const char *fen, MgSetup *setup)
{
  MgPositionBuffer buffer;

  if (rules->setup == NULL || !mg_rules_parse_fen (rules, fen, &buffer.position, NULL))
    return FALSE;
  mg_rules_read_setup (rules, &buffer.position, setup);
  return TRUE;
}

char *
mg_odds_give (const MgRules *rules, const char *fen, MgOdds odds)
{
  MgSetup setup;

  if (rules->variant->pieces[odds.piece].flags & (MG_PIECE_ROYAL | MG_PIECE_NEUTRAL)
      || !read_start (rules, fen, &setup) || !remove_piece (rules, &setup, odds))
    return NULL;
  return dup_fen_keeping_rights (rules, &setup);
}

static int
compare_odds (gconstpointer first, gconstpointer second, gpointer rules)
{
  const MgOdds *a = first, *b = second;

  if (a->side != b->side)
    return a->side - b->side;
  return mg_rules_get_piece_value (rules, b->piece) - mg_rules_get_piece_value (rules, a->piece);
}

GArray *
mg_odds_list (const MgRules *rules)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MgOdds));

  for (int i = 0; i < 2 * (int) rules->variant->piece_count; i++)
    {
      const MgOdds odds = { i % 2, i / 2 };
      g_autofree char *fen = mg_odds_give (rules, NULL, odds);

      if (fen != NULL)
        g_array_append_val (list, odds);
    }
  g_array_sort_with_data (list, compare_odds, (gpointer) rules);
  return list;
}

static int
count_pieces (const MgSetup *setup, MgOdds odds)
{
  int count = 0;

  for (guint i = 0; i < setup->sprite_count; i++)
    if (is_given (&setup->sprites[i], odds))
      count += setup->sprites[i].count;
  return count;
}

static gboolean
find_missing_piece (const MgRules *rules, const MgPosition *position, MgOdds *odds)
{
  MgSetup usual, actual;

  if (!read_start (rules, NULL, &usual))
    return FALSE;
  mg_rules_read_setup (rules, position, &actual);
  for (guint i = 0; i < usual.sprite_count; i++)
    {
      *odds = (MgOdds){ usual.sprites[i].owner, usual.sprites[i].piece };
      if (count_pieces (&actual, *odds) < count_pieces (&usual, *odds))
        return TRUE;
    }
  return FALSE;
}

/* If POSITION is one of the game's starts less a piece, sets ODDS and returns that start's FEN. */
static char *
dup_whole_start (const MgRules *rules, const MgPosition *position, MgOdds *odds)
{
  const guint count = MIN (mg_rules_count_starts (rules), MAX_STARTS_TO_COMPARE);
  g_autofree char *wanted = mg_rules_dup_fen (rules, position);

  if (!find_missing_piece (rules, position, odds))
    return NULL;
  for (guint number = 0; number <= count; number++)
    {
      g_autofree char *start =
        number < count ? mg_rules_dup_start (rules, number) : g_strdup (rules->variant->start_fen);
      g_autofree char *given = mg_odds_give (rules, start, *odds);

      if (g_strcmp0 (given, wanted) == 0)
        return g_steal_pointer (&start);
    }
  return NULL;
}

static int
get_lead (const MgRules *rules, const MgPosition *position)
{
  MgView view;

  mg_rules_get_view (rules, position, &view);
  return mg_material_get_lead (rules, &view);
}

static gboolean
is_named_handicap (const MgRules *rules, const MgPosition *position)
{
  MgPositionBuffer start;

  if (rules->starts == NULL || !mg_rules_parse_fen (rules, NULL, &start.position, NULL)
      || get_lead (rules, position) == get_lead (rules, &start.position))
    return FALSE;
  for (guint i = 0; i < rules->starts->named_count; i++)
    if (mg_rules_parse_fen (rules, rules->starts->named[i].fen, &start.position, NULL)
        && start.position.hash == position->hash)
      return TRUE;
  return FALSE;
}

char *
mg_odds_swap (const MgRules *rules, const char *fen)
{
  g_autofree char *whole = NULL;
  MgPositionBuffer start;
  MgOdds odds;

  if (!mg_rules_parse_fen (rules, fen, &start.position, NULL)
      || is_named_handicap (rules, &start.position))
    return NULL;
  whole = dup_whole_start (rules, &start.position, &odds);
  return whole != NULL ? mg_odds_give (rules, whole, (MgOdds){ !odds.side, odds.piece })
                       : g_strdup (fen != NULL ? fen : rules->variant->start_fen);
}
