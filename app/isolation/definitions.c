#include "config.h"

#include "isolation/definitions.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files.h"
#include "isolation/child.h"
#include "package/copies.h"

/* A report has a line for each game: these fields, percent-encoded, each followed by a tab. */
static const gsize fields[] = {
  offsetof (MgDefinition, interpreter), offsetof (MgDefinition, file_name),
  offsetof (MgDefinition, id),          offsetof (MgDefinition, name),
  offsetof (MgDefinition, summary),     offsetof (MgDefinition, inventor),
  offsetof (MgDefinition, text),        offsetof (MgDefinition, rules_hash),
  offsetof (MgDefinition, problem),
};

static void
write_definition (FILE *report, const MgDefinition *definition)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const char *value = G_STRUCT_MEMBER (char *, definition, fields[i]);
      g_autofree char *encoded = g_uri_escape_string (value != NULL ? value : "", " ", TRUE);

      (void) fprintf (report, "%s\t", encoded);
    }
  (void) fputc ('\n', report);
}

static void
read_definition (const char *line, GPtrArray *definitions)
{
  g_auto (GStrv) values = g_strsplit (line, "\t", -1);
  MgDefinition *definition;

  if (g_strv_length (values) != G_N_ELEMENTS (fields) + 1)
    return;
  definition = g_new0 (MgDefinition, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (*values[i] != '\0' || fields[i] == offsetof (MgDefinition, id))
      G_STRUCT_MEMBER (char *, definition, fields[i]) = g_uri_unescape_string (values[i], NULL);
  g_ptr_array_add (definitions, definition);
}

/* Where none understands TEXT, the first one's reason is given. */
static GPtrArray *
ask_interpreters (const char *text, const char *id, const char *const *wanted, GError **error)
{
  g_autoptr (GPtrArray) interpreters = mg_copies_list_interpreters ();
  g_autoptr (GError) first = NULL;

  for (guint i = 0; i < interpreters->len; i++)
    {
      GPtrArray *found = mg_interpreter_read (interpreters->pdata[i], text, id, wanted,
                                              first == NULL ? &first : NULL);

      if (found != NULL)
        return found;
    }
  mg_fail (error, MG_ERROR_INVALID, "%s",
           first != NULL ? first->message : _ ("No interpreter of definitions is installed."));
  return NULL;
}

int
mg_definitions_serve (const char *path, const char *id, const char *const *wanted)
{
  FILE *report = mg_child_begin ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mg_file_read (path, MG_MAX_DEFINITIONS_SIZE, NULL, &error);
  g_autoptr (GPtrArray) found = text != NULL ? ask_interpreters (text, id, wanted, &error) : NULL;

  for (guint i = 0; found != NULL && i < found->len; i++)
    write_definition (report, found->pdata[i]);
  return mg_child_finish (report, error);
}

static char *
run_child (const char *path, const char *id, const char *const *wanted, GCancellable *cancellable,
           GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;
  g_autofree char *report = NULL;

  g_strv_builder_add_many (builder, "plugin", "read", path, id, NULL);
  if (wanted != NULL)
    g_strv_builder_addv (builder, (const char **) wanted);
  arguments = g_strv_builder_end (builder);
  return mg_child_run ((const char *const *) arguments, FALSE, &report, cancellable, error)
           ? g_steal_pointer (&report)
           : NULL;
}

static GPtrArray *
parse_report (const char *report)
{
  GPtrArray *definitions = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_definition_free);
  g_auto (GStrv) lines = g_strsplit (report, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    read_definition (*line, definitions);
  return definitions;
}

GPtrArray *
mg_definitions_read (const char *text, const char *id, const char *const *wanted,
                     GCancellable *cancellable, GError **error)
{
  g_autofree char *limit = g_format_size_full (MG_MAX_DEFINITIONS_SIZE, G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *path = NULL;
  g_autofree char *report = NULL;

  if (strlen (text) > MG_MAX_DEFINITIONS_SIZE)
    {
      /* Translators: %s is a size, such as "4 MiB". */
      mg_fail (error, MG_ERROR_TOO_LARGE, _ ("The text is longer than the limit of %s."), limit);
      return NULL;
    }
  path = mg_file_write_temporary (text, error);
  if (path == NULL)
    return NULL;
  report = run_child (path, id, wanted, cancellable, error);
  (void) g_unlink (path);
  return report != NULL ? parse_report (report) : NULL;
}
