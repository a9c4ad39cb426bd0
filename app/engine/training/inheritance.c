#include "engine/training/inheritance.h"

static int
find_plane (const MgNetwork *network, const char *symbol)
{
  const MgVariant *variant = network->rules->variant;

  for (guint plane = 0; plane < MIN (variant->piece_count, network->inputs->plane_count); plane++)
    if (g_str_equal (variant->pieces[plane].symbol, symbol))
      return (int) plane;
  return MG_NONE;
}

static int
find_square (const MgRules *rules, const MgCell *like)
{
  const int cell = like->role == MG_ROLE_BOARD ? mg_rules_find_cell (rules, like->name) : MG_NONE;

  return cell != MG_NONE && rules->variant->geometry->cells[cell].role == MG_ROLE_BOARD ? cell
                                                                                        : MG_NONE;
}

/* Returns the relative's input for the same piece on the same square, or MG_NONE. */
static int
find_input (const MgNetwork *heir, const MgNetwork *relative, guint input)
{
  const MgVariant *variant = heir->rules->variant;
  const MgFeature feature = mg_inputs_get_feature (heir->inputs, input);
  int cell, plane;

  if (feature.cell == MG_NONE || feature.plane >= variant->piece_count)
    return MG_NONE;
  cell = find_square (relative->rules, &variant->geometry->cells[feature.cell]);
  plane = find_plane (relative, variant->pieces[feature.plane].symbol);
  if (cell == MG_NONE || plane == MG_NONE)
    return MG_NONE;
  return (int) mg_inputs_number (relative->inputs, (MgFeature){ cell, plane, feature.owner });
}

static gboolean
has_squares_of (const MgNetwork *network, const MgNetwork *other)
{
  const MgGeometry *geometry = other->rules->variant->geometry;

  for (const MgCell *cell = geometry->cells; cell < geometry->cells + geometry->cell_count; cell++)
    if (cell->role == MG_ROLE_BOARD && find_square (network->rules, cell) == MG_NONE)
      return FALSE;
  return TRUE;
}

static void
inherit_rows (MgNetwork *heir, const MgNetwork *relative, const int *sources)
{
  heir->scale = relative->scale;
  heir->tempo = relative->tempo;
  memcpy (heir->rows, relative->rows, MG_ROW_INPUTS * sizeof (MgRow));
  for (guint input = 0; input < heir->inputs->count; input++)
    if (sources[input] != MG_NONE)
      heir->rows[MG_ROW_INPUTS + input] = relative->rows[MG_ROW_INPUTS + sources[input]];
}

static void
inherit_pairs (MgNetwork *heir, const MgNetwork *relative, const int *sources)
{
  for (guint one = 0; one < heir->inputs->count; one++)
    for (guint other = 0; other < heir->inputs->count && sources[one] != MG_NONE; other++)
      if (sources[other] != MG_NONE)
        heir->pair_weights[mg_pairs_number (heir->pairs, one, other)] =
          relative->pair_weights[mg_pairs_number (relative->pairs, sources[one], sources[other])];
}

/* A pair means the same on any board, but the hidden layer only on its own. */
void
mg_network_inherit (MgNetwork *heir, const MgNetwork *relative)
{
  g_autofree int *sources = g_new (int, heir->inputs->count);

  for (guint input = 0; input < heir->inputs->count; input++)
    sources[input] = find_input (heir, relative, input);
  if (has_squares_of (heir, relative) && has_squares_of (relative, heir))
    inherit_rows (heir, relative, sources);
  if (heir->pairs->count > 0 && relative->pairs->count > 0)
    inherit_pairs (heir, relative, sources);
}
