#include "engine/search/quiescence.h"

#include "engine/search/endings.h"
#include "engine/search/evaluation.h"
#include "engine/search/picker.h"

/* Threats can answer threats for ever, so only the first few plies heed them. */
#define THREAT_PLIES 3
#define ENOUGH_ANSWERS 3
/* Where captures come back or change the captor they abound, and only the best few are tried. */
#define NARROW_PLIES 4

static int
search_child (MgWorker *worker, MgFrame *frame, int alpha, int beta, int plies)
{
  if (mg_frame_keeps_turn (frame))
    return mg_quiesce (worker, frame + 1, alpha, beta, plies + 1);
  return -mg_quiesce (worker, frame + 1, -beta, -alpha, plies + 1);
}

int
mg_quiesce (MgWorker *worker, MgFrame *frame, int alpha, int beta, int plies)
{
  const MgPosition *position = frame->position;
  const guint64 key = mg_position_get_key (position);
  const bool in_check = position->flags & MG_POSITION_IN_CHECK;
  const bool must_answer = plies < THREAT_PLIES ? mg_position_is_pressed (position) : in_check;
  const int most_moves = plies < NARROW_PLIES ? 4 : 1;
  MgTable *table = worker->search->table;
  MgTableEntry entry;
  MgPicker picker;
  guint32 best_move = 0;
  int best = -MG_SCORE_INFINITE;
  int evaluation = 0;
  int count = 0;

  if (worker->stopped)
    return 0;
  worker->reach = MAX (worker->reach, frame->ply);
  if (mg_worker_may_be_over (worker, position))
    {
      const int score = mg_worker_judge (worker, frame);

      if (score != MG_SCORE_NONE)
        return score;
    }
  if (mg_table_find (table, key, frame->ply, &entry) && beta - alpha == 1
      && mg_table_entry_settles (&entry, beta))
    return entry.score;
  if (plies >= worker->search->budget.exchange || frame->ply >= MG_MAX_PLY - 1)
    return in_check && !mg_rules_has_moves (worker->rules, position)
             ? mg_worker_judge_stuck (worker, frame)
             : mg_worker_evaluate (worker, frame, &entry);

  /* Standing pat. */
  if (!must_answer)
    {
      best = evaluation = mg_worker_evaluate (worker, frame, &entry);
      if (!mg_score_is_decisive (entry.score) && mg_table_entry_settles (&entry, evaluation))
        best = entry.score;
      if (best >= beta)
        {
          if (entry.bound == MG_BOUND_NONE)
            mg_table_store (table, key, frame->ply,
                            (MgTableEntry){ 0, best, entry.evaluation, 0, MG_BOUND_LOWER });
          return best;
        }
      alpha = MAX (alpha, best);
    }

  picker =
    (MgPicker){ entry.move, .skips_quiet = !must_answer, .skips_bad = !must_answer, .margin = 20 };
  for (MgMove move; (move = mg_picker_next (&picker, worker, frame)).code != 0;)
    {
      const int hope = evaluation + move.gain + worker->search->budget.haste.delta_margin;
      int score;

      if (!worker->variant->play (worker->variant, position, move.code, frame[1].position))
        continue;
      /* Delta and move-count pruning, of moves that force nothing. */
      if (!must_answer && (frame[1].position->flags & ~MG_POSITION_IRREVERSIBLE) == 0)
        {
          if (hope <= alpha)
            {
              best = MAX (best, hope);
              continue;
            }
          if (count >= most_moves)
            break;
        }
      count++;
      mg_worker_descend (worker, frame, move, picker.end);
      score = search_child (worker, frame, alpha, beta, plies);
      mg_worker_ascend (worker, frame);
      if (worker->stopped)
        return 0;

      best = MAX (best, score);
      if (score > alpha)
        {
          alpha = score;
          best_move = move.code;
          if (score >= beta)
            break;
        }
      /* Once this is known to be no loss, a few answers are enough. */
      if (best > -MG_SCORE_DECISIVE && count >= ENOUGH_ANSWERS)
        picker.skips_quiet = true;
    }

  if (best == -MG_SCORE_INFINITE)
    return mg_worker_judge_stuck (worker, frame);
  mg_table_store (table, key, frame->ply,
                  (MgTableEntry){ best_move, best, entry.evaluation, 0,
                                  best >= beta ? MG_BOUND_LOWER : MG_BOUND_UPPER });
  return best;
}
