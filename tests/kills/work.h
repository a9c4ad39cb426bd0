/* The kinds of the window's work that a worker can be killed at. */
#pragma once

#include "support/support.h"

typedef struct
{
  const char *name;
  void (*step) (guint number);
  /* Returns the last step that is on the disk. NULL for work that a child does. */
  guint (*recall) (void);
} Work;

extern const Work importing, editing_a_draft, playing_a_draft, keeping_puzzles, solving_puzzles;
/* Their one step never ends. They print 1 once the child is at work. */
extern const Work training, making_puzzles;
