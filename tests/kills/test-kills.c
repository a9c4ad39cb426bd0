/* A copy of this program does one kind of the window's work without a pause, so that a kill lands
 * in the middle of it. It prints the number of each step that it has finished. `-m thorough` kills
 * it 100 times at each kind. */
#include <sys/prctl.h>
#include <sys/wait.h>

#include "base/language.h"
#include "friend/broker.h"
#include "host/fixtures.h"
#include "kills/work.h"

G_NORETURN static void
work (const Work *self, guint done)
{
  mg_language_init (NULL);
  for (;;)
    {
      self->step (++done);
      g_print ("%u\n", done);
    }
}

static GSubprocess *
start_worker (const Work *self, guint done, GDataInputStream **reports)
{
  g_autoptr (GSubprocessLauncher) launcher = mortal_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *count = g_strdup_printf ("%u", done);
  GSubprocess *worker = g_subprocess_launcher_spawn (
    launcher, NULL, BUILD_ROOT "/tests/kills/test-kills", "work", self->name, count, NULL);

  *reports = g_data_input_stream_new (g_subprocess_get_stdout_pipe (worker));
  return worker;
}

/* Returns 0 at the end. */
static guint
read_report (GDataInputStream *reports)
{
  g_autofree char *line = g_data_input_stream_read_line (reports, NULL, NULL, NULL);

  return line != NULL ? g_ascii_strtoull (line, NULL, 10) : 0;
}

static void
kill_worker (GSubprocess *worker)
{
  g_subprocess_force_exit (worker);
  g_assert_true (g_subprocess_wait (worker, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (worker), ==, SIGKILL);
}

/* The kill comes within the time of about one step after the second. Each worker goes on from what
 * the last one left. */
static void
test_nothing_is_lost (gconstpointer data)
{
  const Work *self = data;
  guint done = 0;

  reset_home ();
  for (int kills = g_test_thorough () ? 100 : 5; kills > 0; kills--)
    {
      g_autoptr (GDataInputStream) reports = NULL;
      g_autoptr (GSubprocess) worker = start_worker (self, done, &reports);
      guint reported;

      g_assert_cmpuint (read_report (reports), ==, done + 1);
      g_test_timer_start ();
      reported = read_report (reports);
      g_usleep ((gulong) (g_test_rand_double () * g_test_timer_elapsed () * G_USEC_PER_SEC));
      kill_worker (worker);
      for (guint number; (number = read_report (reports)) > 0;)
        reported = number;
      done = self->recall ();
      g_assert_cmpuint (done, >=, reported);
      g_assert_cmpuint (done, <=, reported + 1);
    }
}

/* The orphan comes to this process. It has hours of work left. */
static void
test_child_ends_too (gconstpointer self)
{
  g_autoptr (GDataInputStream) reports = NULL;
  g_autoptr (GSubprocess) worker = NULL;
  int status;

  g_assert_no_errno (prctl (PR_SET_CHILD_SUBREAPER, 1));
  worker = start_worker (self, 0, &reports);
  g_assert_cmpuint (read_report (reports), ==, 1);
  kill_worker (worker);
  g_assert_no_errno (wait (&status));
  g_assert_true (WIFSIGNALED (status));
  g_assert_no_errno (prctl (PR_SET_CHILD_SUBREAPER, 0));
}

int
main (int argc, char **argv)
{
  static const Work *const works[] = { &importing,       &editing_a_draft, &playing_a_draft,
                                       &keeping_puzzles, &solving_puzzles, &training,
                                       &making_puzzles };

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    if (argc == 4 && g_str_equal (argv[1], "work") && g_str_equal (argv[2], works[i]->name))
      work (works[i], g_ascii_strtoull (argv[3], NULL, 10));
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    {
      g_autofree char *path = g_strconcat ("/kills/", works[i]->name, NULL);

      g_test_add_data_func (path, works[i],
                            works[i]->recall != NULL ? test_nothing_is_lost : test_child_ends_too);
    }
  return test_run ();
}
