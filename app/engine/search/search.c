#include "engine/search/search.h"

#include "engine/search/endings.h"
#include "engine/search/evaluation.h"
#include "engine/search/picker.h"
#include "engine/search/quiescence.h"

#define MAX_FAILURES 32
#define USUAL_BREADTH 28
#define VERIFIED_DEPTH 10
#define THREAT_MARGIN 120

/* One position while its moves are searched. */
typedef struct
{
  MgFrame *frame;
  int alpha;
  int beta;
  int depth;
  bool is_principal;
  bool expects_cut;
  bool is_pressed;
  bool is_improving;
  MgTableEntry entry;
  int best;
  MgMove best_move;
  int count; /* of legal moves so far */
  int failure_count;
  MgMove failures[MAX_FAILURES];
} Node;

static int search (MgWorker *worker, MgFrame *frame, int alpha, int beta, int depth,
                   bool expects_cut);

/* Sixteen times the natural logarithm. */
static const guint8 logarithms[64] = {
  0,  0,  11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49,
  49, 50, 51, 52, 52, 53, 53, 54, 54, 55, 55, 56, 56, 57, 57, 58, 58, 59, 59, 59, 60, 60,
  61, 61, 61, 62, 62, 62, 63, 63, 63, 64, 64, 64, 64, 65, 65, 65, 66, 66, 66, 66,
};

static inline bool
is_full_strength (const MgWorker *worker)
{
  return mg_budget_is_full_strength (&worker->search->budget);
}

int
mg_search_get_reduction (int depth, int count)
{
  return (460 + logarithms[MIN (depth, 63)] * logarithms[MIN (count, 63)]) / 600;
}

void
mg_frame_extend_line (MgFrame *frame)
{
  frame->length = MIN (frame[1].length + 1, MG_MAX_LINE_LENGTH);
  frame->line[0] = frame->move.code;
  memcpy (frame->line + 1, frame[1].line, (frame->length - 1) * sizeof *frame->line);
}

static inline int
search_child (MgWorker *worker, MgFrame *frame, int alpha, int beta, int depth, bool expects_cut)
{
  if (mg_frame_keeps_turn (frame))
    return search (worker, frame + 1, alpha, beta, depth, !expects_cut && beta - alpha == 1);
  return -search (worker, frame + 1, -beta, -alpha, depth, expects_cut);
}

int
mg_search_move (MgWorker *worker, MgFrame *frame, int alpha, int beta, MgEffort effort)
{
  const bool is_principal = beta - alpha > 1;
  const int reduced = MAX (effort.depth - effort.reduction, 1);
  int score = alpha + 1;

  if (reduced < effort.depth)
    score = search_child (worker, frame, alpha, alpha + 1, reduced, true);
  if (score > alpha && !(is_principal && effort.is_first))
    score = search_child (worker, frame, alpha, alpha + 1, effort.depth, !effort.expects_cut);
  if (score > alpha && is_principal)
    score = search_child (worker, frame, alpha, beta, effort.depth, false);
  return score;
}

static void
learn_move (MgWorker *worker, const MgFrame *frame, MgMove move, int bonus)
{
  MgHistory *history = &worker->history;
  gint16 *value =
    &(move.gain > 0 ? history->forcing : history->quiet)[frame->position->side][move.key];

  *value = mg_history_blend (*value, bonus);
  if (move.gain > 0)
    return;
  mg_follow_up_learn (frame->follow_ups[0], move.key, bonus);
  mg_follow_up_learn (frame->follow_ups[1], move.key, bonus);
}

static void
learn_cutoff (MgWorker *worker, const Node *node)
{
  MgFrame *frame = node->frame;
  const bool is_quiet = node->best_move.gain <= 0;
  const int bonus = MIN (280 * node->depth - 180, 2200);

  learn_move (worker, frame, node->best_move, bonus);
  for (int i = 0; i < node->failure_count; i++)
    if (is_quiet || node->failures[i].gain > 0)
      learn_move (worker, frame, node->failures[i], -bonus);
  if (is_quiet)
    {
      frame->killer = node->best_move.code;
      worker->history.counters[frame[-1].position->side][frame[-1].move.key] = frame->killer;
    }
}

/* A quiet move that raised the evaluation is worth trying early elsewhere too. */
static void
learn_from_evaluation (MgWorker *worker, const MgFrame *frame)
{
  const MgFrame *parent = frame - 1;
  gint16 *value;
  int gain;

  if (frame->evaluation == MG_SCORE_NONE || parent->evaluation == MG_SCORE_NONE
      || parent->move.code == 0 || parent->move.gain > 0 || mg_frame_keeps_turn (parent))
    return;
  gain = -frame->evaluation - parent->evaluation;
  value = &worker->history.quiet[parent->position->side][parent->move.key];
  *value = mg_history_blend (*value, CLAMP (20 * gain + 400, -1500, 1500));
}

/* Null move: a position that holds even after a pass needs no more search. */
static int
try_passing (MgWorker *worker, const Node *node, int estimate)
{
  MgFrame *frame = node->frame;
  const int depth = node->depth - 4 - node->depth / 4 - MIN ((estimate - node->beta) / 160, 3);
  int score;

  if (worker->shortcuts.pass == NULL || frame[-1].move.code == 0 || frame->is_verifying
      || !worker->shortcuts.pass (worker->variant, frame->position, frame[1].position))
    return MG_SCORE_NONE;
  mg_worker_descend (worker, frame, (MgMove){ 0 }, 0);
  score = search_child (worker, frame, node->beta - 1, node->beta, depth, !node->expects_cut);
  mg_worker_ascend (worker, frame);
  /* The plugin cannot know every zugzwang, so a deep cutoff must also hold with a real move. */
  if (score >= node->beta && node->depth >= VERIFIED_DEPTH)
    {
      frame->is_verifying = true;
      score =
        search (worker, frame, node->beta - 1, node->beta, MAX (depth, node->depth / 2), false);
      frame->is_verifying = false;
    }
  if (score < node->beta)
    return MG_SCORE_NONE;
  return mg_score_is_decisive (score) ? node->beta : score;
}

/* Returns a score if the evaluation is so far from the window that no move need be searched. */
static int
prune_node (MgWorker *worker, const Node *node)
{
  MgFrame *frame = node->frame;
  const MgTableEntry *entry = &node->entry;
  const int estimate =
    !mg_score_is_decisive (entry->score) && mg_table_entry_settles (entry, frame->evaluation)
      ? entry->score
      : frame->evaluation;

  if (mg_score_is_decisive (node->beta))
    return MG_SCORE_NONE;

  /* Reverse futility. */
  if (node->depth <= 8 && !frame->is_verifying
      && estimate - 75 * (node->depth - node->is_improving) - 10 >= node->beta)
    return (estimate + node->beta) / 2;

  /* Razoring. */
  if (node->depth <= worker->search->budget.haste.razoring_depth
      && estimate + 250 * node->depth < node->alpha)
    {
      const int score = mg_quiesce (worker, frame, node->alpha, node->beta, 0);

      if (score <= node->alpha)
        return score;
    }

  if (node->depth >= 3 && estimate >= node->beta)
    return try_passing (worker, node, estimate);
  return MG_SCORE_NONE;
}

/* Whether the side to move stands well, and yet every move so far loses something. The answer to
 * such a threat may be any quiet move, however late it comes. The lower levels may overlook it. */
static bool
is_threatened (const MgWorker *worker, const Node *node)
{
  const int evaluation = node->frame->evaluation;

  return !node->is_pressed && evaluation > node->alpha && node->best < evaluation - THREAT_MARGIN
         && is_full_strength (worker);
}

/* Whether MOVE is too unlikely to be worth playing, so near the end of the line. */
static bool
prune_move (const MgWorker *worker, const Node *node, MgPicker *picker, MgMove move, int history)
{
  const MgFrame *frame = node->frame;
  int depth;

  /* Any move may be the only one that avoids a loss, or that wins sooner than a known win. */
  if (node->best <= -MG_SCORE_DECISIVE || node->alpha >= MG_SCORE_DECISIVE || worker->depth <= 2)
    return false;

  /* Late move pruning, which keeps more moves where there are more. */
  if (node->count * USUAL_BREADTH * (2 - node->is_improving)
        >= (3 + node->depth * node->depth) * MAX (worker->breadth, USUAL_BREADTH)
      && !is_threatened (worker, node))
    picker->skips_quiet = true;
  if (move.gain > 0)
    return picker->stage == MG_STAGE_BAD_FORCING && node->depth <= 7
           && !mg_worker_may_win (worker, frame, move.code, -90 * node->depth);

  depth =
    MAX (node->depth - mg_search_get_reduction (node->depth, node->count + 1) + history / 8192, 0);

  /* Futility. */
  if (!node->is_pressed && depth <= 7 && frame->evaluation + 90 + 85 * depth <= node->alpha)
    {
      picker->skips_quiet = true;
      return true;
    }

  /* History and exchange pruning. */
  return (node->depth <= 4 && history < -3500 * node->depth)
         || (depth <= 7 && !mg_worker_may_win (worker, frame, move.code, -22 * depth * depth - 10));
}

static bool
may_be_singular (const MgWorker *worker, const Node *node)
{
  const MgTableEntry *entry = &node->entry;

  return node->depth >= worker->search->budget.haste.singular_depth
         && node->frame->ply < 2 * worker->depth && entry->move != 0
         && entry->depth >= node->depth - 3 && (entry->bound & MG_BOUND_LOWER)
         && !mg_score_is_decisive (entry->score);
}

/* Singular extension: returns how much deeper the hash move deserves to be searched, by how the
 * other moves fare without it. If they too are good enough, that becomes the node's best score. */
static int
test_singularity (MgWorker *worker, Node *node)
{
  MgFrame *frame = node->frame;
  const int bound = node->entry.score - 3 * node->depth / 2;
  int score;

  frame->excluded = node->entry.move;
  score = search (worker, frame, bound - 1, bound, (node->depth - 1) / 2, node->expects_cut);
  frame->excluded = 0;
  if (score < bound)
    return !node->is_principal && score < bound - 25 && frame->ply < worker->depth ? 2 : 1;
  if (bound >= node->beta)
    node->best = bound;
  return node->entry.score >= node->beta || node->expects_cut ? -1 : 0;
}

/* Late move reductions. The move has been played. */
static int
choose_reduction (const Node *node, const MgPicker *picker, MgMove move, int history)
{
  const MgFrame *child = node->frame + 1;
  int reduction;

  if (node->depth < 3 || node->count <= 1 + node->is_principal)
    return 0;
  reduction = mg_search_get_reduction (node->depth, node->count) + node->expects_cut
              + !node->is_improving + (child->cutoffs > 3) - node->is_principal
              - mg_position_is_pressed (child->position);
  if (move.gain > 0)
    return reduction - (picker->stage == MG_STAGE_BAD_FORCING ? 1 : 2);
  return reduction - (picker->stage < MG_STAGE_QUIET) - history / 8192;
}

/* Checks and threats to reach the goal are looked into a little further. */
static bool
deserves_extension (const MgWorker *worker, const Node *node)
{
  return mg_position_is_pressed (node->frame[1].position) && node->frame->ply < worker->depth + 2
         && (node->count == 1 || node->depth <= 2);
}

/* Returns whether the score ends the node. */
static bool
record_score (MgWorker *worker, Node *node, MgMove move, int score)
{
  node->best = MAX (node->best, score);
  if (score <= node->alpha)
    {
      if (node->failure_count < MAX_FAILURES)
        node->failures[node->failure_count++] = move;
      return false;
    }
  node->best_move = move;
  node->alpha = score;
  if (node->is_principal)
    mg_frame_extend_line (node->frame);
  if (score < node->beta)
    return false;
  node->frame->cutoffs++;
  learn_cutoff (worker, node);
  return true;
}

static void
search_moves (MgWorker *worker, Node *node, int hash_move_extension)
{
  MgFrame *frame = node->frame;
  MgPicker picker = { node->entry.move, .margin = 20 };

  for (MgMove move; (move = mg_picker_next (&picker, worker, frame)).code != 0;)
    {
      const int history = move.gain > 0 ? 0 : mg_worker_get_quiet_history (worker, frame, move.key);
      int extension = move.code == node->entry.move ? hash_move_extension : 0;
      int score;

      if (picker.stage == MG_STAGE_QUIET)
        worker->breadth = picker.end;
      if (move.code == frame->excluded)
        continue;
      if (prune_move (worker, node, &picker, move, history))
        {
          node->count++;
          continue;
        }
      if (!worker->variant->play (worker->variant, frame->position, move.code, frame[1].position))
        continue;
      node->count++;
      if (extension == 0)
        extension = deserves_extension (worker, node);

      mg_worker_descend (worker, frame, move, picker.end);
      score = mg_search_move (worker, frame, node->alpha,
                              node->is_principal ? MAX (node->beta, node->alpha + 2) : node->beta,
                              (MgEffort){ node->depth - 1 + extension,
                                          choose_reduction (node, &picker, move, history),
                                          node->count == 1, node->expects_cut });
      mg_worker_ascend (worker, frame);
      if (worker->stopped || record_score (worker, node, move, score))
        return;
    }
  /* The moves that were skipped may have kept what the others lost. */
  if (picker.skips_quiet && !node->is_pressed && is_full_strength (worker))
    node->best = MAX (node->best, MIN (frame->evaluation, node->alpha));
}

static void
evaluate_node (const MgWorker *worker, Node *node)
{
  MgFrame *frame = node->frame;
  const MgFrame *earlier = frame - 2;

  frame->evaluation =
    node->is_pressed ? MG_SCORE_NONE : mg_worker_evaluate (worker, frame, &node->entry);
  node->is_improving =
    !node->is_pressed
    && (earlier->evaluation == MG_SCORE_NONE || earlier->position->side != frame->position->side
        || frame->evaluation > earlier->evaluation);
}

static int
conclude_node (MgWorker *worker, const Node *node)
{
  const MgFrame *frame = node->frame;
  const int bound = node->best >= node->beta    ? MG_BOUND_LOWER
                    : node->best_move.code != 0 ? MG_BOUND_EXACT
                                                : MG_BOUND_UPPER;

  if (worker->stopped)
    return 0;
  if (frame->excluded != 0)
    return node->count > 0 ? node->best : node->alpha;
  if (node->count == 0)
    return mg_worker_judge_stuck (worker, frame);
  mg_table_store (worker->search->table, mg_position_get_key (frame->position), frame->ply,
                  (MgTableEntry){ node->best_move.code, node->best, node->entry.evaluation,
                                  MIN (node->depth, MG_MAX_PLY), bound });
  return node->best;
}

static int
search (MgWorker *worker, MgFrame *frame, int alpha, int beta, int depth, bool expects_cut)
{
  const MgPosition *position = frame->position;
  const bool is_whole = frame->excluded == 0;
  int extension = 0;
  int score;
  Node node;

  if (depth <= 0 || frame->ply >= MG_MAX_PLY - 1)
    return mg_quiesce (worker, frame, alpha, beta, 0);
  if (worker->stopped)
    return 0;
  frame->length = 0;
  if (mg_worker_may_be_over (worker, position)
      && (score = mg_worker_judge (worker, frame)) != MG_SCORE_NONE)
    return score;

  /* Mate distance: nothing here beats a quicker win that is already known. */
  if (alpha >= MG_SCORE_WIN - frame->ply)
    return alpha;
  if (beta <= frame->ply - MG_SCORE_WIN)
    return beta;

  node.is_principal = beta - alpha > 1;
  mg_table_find (worker->search->table, mg_position_get_key (position), frame->ply, &node.entry);
  if (!node.is_principal && is_whole && node.entry.depth >= depth
      && mg_table_entry_settles (&node.entry, beta))
    return node.entry.score;

  node.frame = frame;
  node.alpha = alpha;
  node.beta = beta;
  node.depth = depth;
  node.expects_cut = expects_cut;
  node.is_pressed = mg_position_is_pressed (position);
  node.best = -MG_SCORE_INFINITE;
  node.best_move.code = 0;
  node.count = node.failure_count = 0;
  frame[1].killer = 0;
  frame[2].cutoffs = 0;
  evaluate_node (worker, &node);
  if (is_whole && is_full_strength (worker))
    learn_from_evaluation (worker, frame);

  if (!node.is_principal && !node.is_pressed && is_whole
      && (score = prune_node (worker, &node)) != MG_SCORE_NONE)
    return score;

  /* Internal iterative reduction: a position without a hash move has not mattered so far. */
  if (depth >= 4 && node.entry.move == 0 && (node.is_principal || expects_cut))
    node.depth--;
  if (is_whole && may_be_singular (worker, &node))
    extension = test_singularity (worker, &node);
  if (node.best >= beta)
    return node.best;

  frame->length = 0;
  if (!worker->stopped)
    search_moves (worker, &node, extension);
  return conclude_node (worker, &node);
}
