/* Work that a child process does. */
#include "kills/work.h"
#include "play/puzzles/maker.h"
#include "play/trainer.h"

static void
report_progress (MgTrainer *trainer)
{
  if (mg_trainer_get_state (trainer)->games > 0)
    g_print ("1\n");
}

static void
report_puzzle (GObject *owner, MgPuzzle *puzzle)
{
  g_print ("1\n");
}

static void
train (guint number)
{
  MgTrainer *trainer = g_object_new (MG_TYPE_TRAINER, NULL);

  g_signal_connect (trainer, "notify::games", G_CALLBACK (report_progress), NULL);
  mg_trainer_start (trainer, test_load_rules ("flag")->package, 60);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
}

static void
make_puzzles (guint number)
{
  mg_maker_run_async (g_object_new (G_TYPE_OBJECT, NULL), test_load_rules ("losalamos"), 1000,
                      report_puzzle, NULL, NULL);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
}

const Work training = { "train", train };
const Work making_puzzles = { "make-puzzles", make_puzzles };
