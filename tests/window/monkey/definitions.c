/* The monkey pastes definitions, most of them with a slip, and plays what it installs. */
#include "host/fixtures.h"
#include "ui/variants/import-dialog.h"
#include "window/monkey/monkey.h"

#define CAMELS                                                                                     \
  "[camels:chess]\ncustomPiece1 = c:C\n"                                                           \
  "startFen = rcbqkbcr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq - 0 1\n"

static const char *const texts[] = {
  CAMELS,
  CAMELS "[hill:camels]\nflagRegion = d4 e5\n[bad:camels]\ndragons = 7\n[drops:crazyhouse]\n",
  "[small:minishogi]\nnFoldRule = 3\n",
  "files=6\nranks=6\npromoChoice=G\npawn::::a2-f2\niron general:G:fhK::a1,f1\nking::K::d1\n",
};

static void
begin (void)
{
  monkey_paste (CAMELS);
  driver_find ("preview");
  driver_click ("import-and-play");
  DRIVER_WAIT (mg_catalog_find_id (mg_catalog_get_default (), "camels") != NULL);
}

/* The text is read by a child, which the monkey does not always wait for. */
static void
paste_any (void)
{
  const char *text = ANY (texts);
  g_autofree char *garbled = monkey_garble (text);

  monkey_paste (ONE_IN (3) ? text : garbled);
  if (!ONE_IN (4))
    DRIVER_WAIT (driver_dialog () != NULL);
}

static void
act (void)
{
  if (MG_IS_IMPORT_DIALOG (driver_dialog ()) && !ONE_IN (4))
    monkey_use_any_control (driver_dialog ());
  else if (driver_dialog () == NULL && ONE_IN (5))
    paste_any ();
  else
    monkey_act ();
}

/* Whatever was let in can be played. */
static void
end (void)
{
  g_autoptr (TestOutput) listing = test_cli (NULL, "plugin", "list", NULL);
  g_auto (GStrv) lines = g_strsplit (listing->out, "\n", -1);

  g_assert_nonnull (strstr (listing->out, "\tinstalled\tactive"));
  for (char **line = lines; *line != NULL; line++)
    if (strstr (*line, "\tinstalled\t") != NULL)
      assert_cli (0, "result: ", "show", "--", g_strdelimit (*line, "\t", '\0'));
}

const Haunt definitions_haunt = { begin, act, end };
