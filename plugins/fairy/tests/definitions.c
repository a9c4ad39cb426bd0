#include "definitions.h"

#include "package/copies.h"

static char *
read_source (const char *name)
{
  g_autofree char *path = g_build_filename (SOURCE_ROOT, "plugins", "fairy", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

GPtrArray *
definitions_read (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPackage) interpreter = mg_package_new (BUILD_ROOT "/games/fairy", &error);
  GPtrArray *definitions = mg_interpreter_read (interpreter, text, "diagram", NULL, &error);

  g_assert_no_error (error);
  return definitions;
}

GPtrArray *
definitions_read_file (const char *name)
{
  g_autofree char *text = read_source (name);

  return definitions_read (text);
}

static void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

MgPackage *
definition_make_package (const MgDefinition *definition)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *manifest =
    g_strdup_printf ("[Plugin]\nFormat=2\nId=%s\nVersion=1\nInterpreter=fairy\nRulesRevision=1\n"
                     "Name=Trial\nSummary=A trial.\nAuthor=A test\n",
                     definition->id);
  g_autoptr (GError) error = NULL;
  MgPackage *package;

  g_assert_cmpstr (definition->problem, ==, NULL);
  write_file (folder, "manifest.ini", manifest);
  write_file (folder, definition->file_name, definition->text);
  package = mg_package_new (folder, &error);
  g_assert_no_error (error);
  g_assert_true (mg_copies_link (package, NULL));
  return package;
}

const MgRules *
definition_open (const MgDefinition *definition)
{
  g_autoptr (MgPackage) package = definition_make_package (definition);
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_rules_load (package, &error);

  g_assert_no_error (error);
  return rules;
}

const MgRules *
definition_open_text (const char *text)
{
  g_autoptr (GPtrArray) definitions = definitions_read (text);

  return definition_open (definitions->pdata[definitions->len - 1]);
}

GPtrArray *
definitions_read_table (const char *name)
{
  g_autofree char *path = g_build_filename ("tests", name, NULL);
  g_autofree char *text = read_source (path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (char **line = lines + 1; **line != '\0'; line++)
    g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

MgTrail *
definition_play (const MgRules *rules, const char *fen, const char *moves)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);
  g_autoptr (GError) error = NULL;
  MgTrail *trail = mg_trail_new (rules, fen, &error);

  g_assert_no_error (error);
  mg_trail_play_texts (trail, (const char *const *) texts, &error);
  g_assert_no_error (error);
  return trail;
}

static int
compare_words (gconstpointer first, gconstpointer second)
{
  return strcmp (*(const char *const *) first, *(const char *const *) second);
}

char *
join_sorted (GPtrArray *words)
{
  g_ptr_array_sort (words, compare_words);
  g_ptr_array_add (words, NULL);
  return g_strjoinv (" ", (char **) words->pdata);
}

char *
definition_list_moves (const MgTrail *trail, const char *prefix)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  MgMove moves[MG_MAX_MOVES];

  for (guint i = mg_rules_list_moves (trail->rules, &trail->now.position, moves); i-- > 0;)
    {
      g_autofree char *text = mg_rules_dup_move_text (trail->rules, &trail->now.position,
                                                      moves[i].code, MG_NOTATION_COORDINATES);

      if (g_str_has_prefix (text, prefix))
        g_ptr_array_add (texts, g_steal_pointer (&text));
    }
  return join_sorted (texts);
}
