/* Keeps the weights, and the tables that are made from them. */
#include <stdlib.h>

#include "engine/evaluation.h"
#include "interpreter.h"
#include "rules/families.h"

#define USUAL_DENSITY 0.3F
#define MOST_WEIGHT 20000
#define LEAST_GAIN 60
#define MOST_GAIN 6000

static const char *const group_names[GROUP_COUNT] = {
  "material",     "hand",         "pair",           "mobility",  "stuck",
  "siege",        "approach",     "guard",          "open file", "rank",
  "file",         "passed pawn",  "pawn structure", "threats",   "king danger",
  "king flights", "king shelter", "goal",           "checks",    "tempo",
};

static int
count_terms (const Game *game, int group)
{
  static const int sizes[GROUP_COUNT] = {
    [TERMS_PAWN] = PAWN_TERMS,     [TERMS_THREAT] = 2 * THREAT_TERMS,
    [TERMS_DANGER] = DANGER_STEPS, [TERMS_FLIGHTS] = FLIGHT_STEPS,
    [TERMS_KING] = KING_TERMS,     [TERMS_GOAL] = GOAL_STEPS,
    [TERMS_CHECKS] = CHECK_STEPS,  [TERMS_TEMPO] = 1,
  };

  if (group == TERMS_RANK || group == TERMS_FILE)
    return game->kind_count
           * (group == TERMS_RANK ? game->rules.ranks : (game->rules.files + 1) / 2);
  return group == TERMS_PASSED ? game->rules.ranks
         : group < TERMS_RANK  ? game->kind_count
                               : sizes[group];
}

static int32_t
clamp (int32_t value, int32_t least, int32_t most)
{
  return value < least ? least : value > most ? most : value;
}

static void
refresh_kind (const Game *game, int kind)
{
  Evaluation *self = game->evaluation;
  const int32_t *weights = self->weights;
  const int in_hand = game->kinds[kind].in_hand[MG_WHITE];

  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      self->held[side][kind] = kit_term_pair (weights, self->firsts[TERMS_HAND] + kind, side);
      FOR_EACH_CELL (cell, game->cells)
        self->placed[side][kind][cell] =
          kit_term_pair (weights, self->firsts[TERMS_MATERIAL] + kind, side)
          + kit_term_pair (weights, term_of_rank (game, side, kind, cell), side)
          + kit_term_pair (weights, term_of_file (game, kind, cell), side);
    }
  self->values[kind] = self->is_giveaway || kinds_have (self->leaders, kind)
                         ? self->worths[kind]
                         : kit_term_mean (weights, self->firsts[TERMS_MATERIAL] + kind);
  self->gains[kind] =
    self->values[kind]
    + (game->rules.captures_to_hand ? kit_term_mean (weights, self->firsts[TERMS_HAND] + in_hand)
                                    : 0);
  self->gains[kind] = kinds_have (self->leaders, kind)
                        ? WINNING_GAIN
                        : clamp (self->gains[kind], LEAST_GAIN, MOST_GAIN);
  self->costs[kind] = clamp (self->values[kind] / 32, 0, LEAST_GAIN - 1);
}

void
evaluation_refresh (const Game *game)
{
  Evaluation *self = game->evaluation;

  for (int kind = 0; kind < game->kind_count; kind++)
    refresh_kind (game, kind);
  for (int term = 0; term < self->firsts[GROUP_COUNT]; term++)
    self->pairs[term] = self->weights[2 * term] + self->weights[2 * term + 1] * (INT64_C (1) << 32);
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      self->best_promotions[side] = 0;
      for (int kind = 0; kind < game->kind_count; kind++)
        if (kinds_have (game->sides[side].promotions, kind)
            && self->values[kind] > self->best_promotions[side]
            && game->rules.types[game->kinds[kind].slot].promotion_limit == 0)
          self->best_promotions[side] = self->values[kind];
    }
}

static void
get_weights (const MgVariant *variant, int32_t *weights)
{
  const Evaluation *self = game_of (variant)->evaluation;

  memcpy (weights, self->weights, self->tuning.term_count * sizeof *weights);
}

static void
set_weights (const MgVariant *variant, const int32_t *weights)
{
  Evaluation *self = game_of (variant)->evaluation;

  memcpy (self->weights, weights, self->tuning.term_count * sizeof *weights);
  evaluation_refresh (game_of (variant));
}

static bool
read_group (Evaluation *self, const char *line)
{
  char word[TEXT_SIZE];

  text_next_word (&line, ":", word, sizeof word);
  for (int group = 0; group < GROUP_COUNT && *line == ':'; group++)
    if (strcmp (text_trim (word), group_names[group]) == 0)
      {
        line++;
        for (int i = 2 * self->firsts[group]; i < 2 * self->firsts[group + 1]; i++)
          if (!text_next_word (&line, " \t\r", word, sizeof word)
              || !text_to_number (word, -MOST_WEIGHT, MOST_WEIGHT, &self->weights[i]))
            return false;
        return !text_next_word (&line, " \t\r", word, sizeof word);
      }
  return false;
}

bool
evaluation_read_weights (const Game *game, const char *text, MgFault *fault)
{
  char *copy = interpreter_dup_plain (text);
  bool is_sound = true;

  if (copy == NULL)
    return refuse_for_memory (fault);
  fault->line = 0;
  for (char *rest = copy; rest != NULL && is_sound; fault->line++)
    {
      char *line = strsep (&rest, "\n");

      line[strcspn (line, "#")] = '\0';
      line = text_trim (line);
      is_sound = *line == '\0' || read_group (game->evaluation, line);
    }
  free (copy);
  evaluation_refresh (game);
  return is_sound
         || refuse (fault, "weights.txt", MG_TEXT ("The weights do not fit this game."), NULL);
}

int32_t
evaluation_get_value (const Game *game, int kind)
{
  const Evaluation *self = game->evaluation;

  if (kind >= game->kind_count || self->is_giveaway || kinds_have (self->leaders, kind))
    return 0;
  return self->values[kind] > 0 ? self->values[kind] : 0;
}

static void
measure_nearness (const Game *game)
{
  Evaluation *self = game->evaluation;

  FOR_EACH_CELL (king, game->cells)
    {
      self->surroundings[king] = set_and (find_neighbours (game, king), game->cells);
      FOR_EACH_CELL (cell, game->cells)
        {
          const int files = abs (file_of (cell) - file_of (king)),
                    ranks = abs (rank_of (cell) - rank_of (king));

          self->nearness[king][cell] = (uint8_t) clamp (4 - (files > ranks ? files : ranks), 0, 4);
        }
    }
}

static bool
can_step_into (const Game *game, int side, int kind, int cell, const Set *cells)
{
  const Walk *walk = &game->sides[side].walks[kind][cell];

  for (const Node *node = game->nodes + walk->first; node < game->nodes + walk->first + walk->count;
       node++)
    if ((node->stops & CLASS_EMPTY) != 0 && set_has (cells, node->cell))
      return true;
  return false;
}

static void
measure_goal_distances (const Game *game, int side, int kind)
{
  uint8_t *distances = game->evaluation->goal_distances[side][kind];
  Set reached = game->rules.flag_region[side];

  for (int step = 1; step < GOAL_STEPS; step++)
    {
      const Set before = reached;

      FOR_EACH_CELL (cell, set_minus (game->cells, before))
        {
          distances[cell] = (uint8_t) step;
          if (can_step_into (game, side, kind, cell, &before))
            set_add (&reached, cell);
        }
    }
}

static void
classify (const Game *game, int index)
{
  Evaluation *self = game->evaluation;
  const Kind *kind = &game->kinds[index];
  const Kinds bit = (Kinds) 1 << index;
  const int32_t worth = self->worths[index] = worth_estimate (game, index, USUAL_DENSITY);
  const bool is_vital = game->rules.extinction_value == VALUE_LOSS && game->vital == bit
                        && game->rules.extinction_piece_count == 0 && !game->rules.duple_check
                        && (game->rules.extinction_pseudo_royal || kind->slot == SLOT_COMMONER);

  self->leaders |= index == game->king || (is_vital && game->king == MG_NONE) ? bit : 0;
  self->pawns |=
    (kind->is_pawn[MG_WHITE] || kind->is_pawn[MG_BLACK]) && kind->only_advances && worth < 200 ? bit
                                                                                               : 0;
  self->tiers[index] = kinds_have (self->leaders, index) || worth > 750 ? 3
                       : worth > 440                                    ? 2
                       : worth > 120                                    ? 1
                                                                        : 0;
  for (int i = 0; i < kind->gait.count; i++)
    if (kind->gait.lines[i].legs[0].step.x == 0 && kind->gait.lines[i].legs[0].most > 3)
      self->file_sliders |= bit;
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    if (kinds_have (game->sides[side].flag_bearers, index))
      measure_goal_distances (game, side, index);
}

bool
evaluation_prepare (Game *game, MgFault *fault)
{
  int firsts[GROUP_COUNT + 1] = { 0 };
  Evaluation *self;

  for (int group = 0; group < GROUP_COUNT; group++)
    firsts[group + 1] = firsts[group] + count_terms (game, group);
  self = game->evaluation =
    calloc (1, sizeof *self + (size_t) firsts[GROUP_COUNT] * 2 * sizeof (int64_t));
  if (self == NULL)
    return refuse_for_memory (fault);
  self->pairs = (int64_t *) (self->weights + 2 * firsts[GROUP_COUNT]);
  memcpy (self->firsts, firsts, sizeof firsts);
  for (int group = 0; group < GROUP_COUNT; group++)
    self->groups[group] =
      (MgTermGroup){ group_names[group], 2 * (uint32_t) count_terms (game, group) };
  self->tuning = (MgTuningExtension){ 2 * (uint32_t) firsts[GROUP_COUNT],
                                      GROUP_COUNT,
                                      self->groups,
                                      get_weights,
                                      set_weights,
                                      fairy_trace };
  self->is_giveaway = game->rules.extinction_value == VALUE_WIN
                      && types_have (game->rules.extinction_piece_types, SLOT_ANY);
  for (int kind = 0; kind < game->kind_count; kind++)
    classify (game, kind);
  measure_nearness (game);
  sights_init (&self->sights, game, self->tiers);
  return true;
}
