#include "config.h"

#include "engine/network/network-file.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/replace.h"

#define FORMAT 1
#define GROUP "Network"
#define CHECKSUM_LENGTH 64
#define MAX_FILE_SIZE ((gsize) 16 << 20)

static gboolean
fail_damaged (const char *path, GError **error)
{
  return mg_fail (error, MG_ERROR_CHECKSUM, _ ("The network “%s” is damaged."), path);
}

static char *
dup_checksum (const char *bytes, gsize size)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) bytes + CHECKSUM_LENGTH,
                                      size - CHECKSUM_LENGTH);
}

static gboolean
is_whole (const char *bytes, gsize size)
{
  g_autofree char *checksum = size > CHECKSUM_LENGTH ? dup_checksum (bytes, size) : NULL;

  return checksum != NULL && memcmp (bytes, checksum, CHECKSUM_LENGTH) == 0;
}

static gboolean
says (GKeyFile *heading, const char *key, const char *expected)
{
  g_autofree char *value = g_key_file_get_string (heading, GROUP, key, NULL);

  return g_strcmp0 (value, expected) == 0;
}

static gboolean
check_fit (const MgNetwork *self, GKeyFile *heading, const char *path, GError **error)
{
  MgPackage *package = self->rules->package;
  g_autofree char *signature = mg_inputs_dup_signature (self->inputs);

  if (g_key_file_get_integer (heading, GROUP, "Format", NULL) != FORMAT)
    return mg_fail (error, MG_ERROR_INCOMPATIBLE, _ ("The network “%s” needs a newer Menagerie."),
                    path);
  if (!says (heading, "Game", mg_package_get_id (package)) || !says (heading, "Inputs", signature)
      || g_key_file_get_uint64 (heading, GROUP, "RulesRevision", NULL)
           != mg_package_get_rules_revision (package))
    return mg_fail (error, MG_ERROR_INCOMPATIBLE,
                    _ ("The network “%s” was made for another game, or for other rules."), path);
  return TRUE;
}

/* Returns what follows them. */
static const char *
read_numbers (const char *bytes, gint16 *numbers, guint count)
{
  for (guint i = 0; i < count; i++, bytes += sizeof *numbers)
    numbers[i] = (gint16) ((guint8) bytes[0] | (guint8) bytes[1] << 8);
  return bytes;
}

/* The limits are what keeps the arithmetic from overflowing. */
static gboolean
read_weights (MgNetwork *self, GKeyFile *heading, const char *bytes, gsize size)
{
  gboolean is_bounded = TRUE;

  if (size != self->row_count * sizeof (MgRow) + self->pairs->count * sizeof (gint16))
    return FALSE;
  for (guint i = 0; i < self->row_count; i++)
    bytes = read_numbers (bytes, self->rows[i].values, MG_NETWORK_WIDTH);
  read_numbers (bytes, self->pair_weights, self->pairs->count);
  for (guint i = MG_ROW_OUTPUTS; i < MG_ROW_BIASES; i++)
    for (int j = 0; j < MG_NETWORK_WIDTH; j++)
      is_bounded &= ABS (self->rows[i].values[j]) <= MG_OUTPUT_UNIT;
  self->scale = g_key_file_get_integer (heading, GROUP, "Scale", NULL);
  self->tempo = g_key_file_get_integer (heading, GROUP, "Tempo", NULL);
  return is_bounded && self->scale > 0 && self->scale <= MG_NETWORK_MAX_SCALE
         && self->tempo >= -MG_MAX_EVALUATION && self->tempo <= MG_MAX_EVALUATION;
}

static gboolean
parse (MgNetwork *self, const char *bytes, gsize size, const char *path, GError **error)
{
  g_autoptr (GKeyFile) heading = g_key_file_new ();
  const gsize start = strlen (bytes) + 1;

  if (!is_whole (bytes, size) || start > size
      || !g_key_file_load_from_data (heading, bytes + CHECKSUM_LENGTH, -1, G_KEY_FILE_NONE, NULL))
    return fail_damaged (path, error);
  return check_fit (self, heading, path, error)
         && (read_weights (self, heading, bytes + start, size - start)
             || fail_damaged (path, error));
}

MgNetwork *
mg_network_load (const MgRules *rules, const char *path, GError **error)
{
  gsize size = 0;
  g_autofree char *bytes = mg_file_read (path, MAX_FILE_SIZE, &size, error);
  g_autoptr (MgNetwork) self = bytes != NULL ? mg_network_new (rules, error) : NULL;

  return self != NULL && parse (self, bytes, size, path, error) ? g_steal_pointer (&self) : NULL;
}

static char *
dup_heading (const MgNetwork *self, const char *command)
{
  MgPackage *package = self->rules->package;
  g_autoptr (GKeyFile) heading = g_key_file_new ();
  g_autofree char *signature = mg_inputs_dup_signature (self->inputs);

  g_key_file_set_integer (heading, GROUP, "Format", FORMAT);
  g_key_file_set_string (heading, GROUP, "Game", mg_package_get_id (package));
  g_key_file_set_uint64 (heading, GROUP, "RulesRevision", mg_package_get_rules_revision (package));
  g_key_file_set_string (heading, GROUP, "Inputs", signature);
  g_key_file_set_integer (heading, GROUP, "Scale", self->scale);
  g_key_file_set_integer (heading, GROUP, "Tempo", self->tempo);
  g_key_file_set_string (heading, GROUP, "Command", command);
  return g_key_file_to_data (heading, NULL, NULL);
}

static void
write_numbers (GString *bytes, const gint16 *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      const gint16 number = GINT16_TO_LE (numbers[i]);

      g_string_append_len (bytes, (const char *) &number, sizeof number);
    }
}

gboolean
mg_network_save (const MgNetwork *self, const char *command, const char *path, GError **error)
{
  g_autofree char *heading = dup_heading (self, command);
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *checksum = NULL;

  g_string_printf (bytes, "%*s\n%s%c", CHECKSUM_LENGTH, "", heading, '\0');
  for (guint i = 0; i < self->row_count; i++)
    write_numbers (bytes, self->rows[i].values, MG_NETWORK_WIDTH);
  write_numbers (bytes, self->pair_weights, self->pairs->count);
  checksum = dup_checksum (bytes->str, bytes->len);
  g_string_overwrite (bytes, 0, checksum);
  return mg_file_replace (path, bytes->str, bytes->len, 0666, error);
}

char *
mg_network_dup_own_path (const MgRules *rules)
{
  g_autofree char *name = g_strdup_printf ("%s.%u.bin", mg_rules_get_id (rules),
                                           mg_package_get_rules_revision (rules->package));

  return g_build_filename (g_get_user_data_dir (), "menagerie", "networks", name, NULL);
}

static MgNetwork *
load_if_there (const MgRules *rules, const char *path, GError **refusal)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  return mg_network_load (rules, path, refusal != NULL && *refusal == NULL ? refusal : NULL);
}

MgNetwork *
mg_network_find_packaged (const MgRules *rules, GError **refusal)
{
  g_autofree char *path =
    g_build_filename (mg_package_get_folder (rules->package), MG_NETWORK_FILE_NAME, NULL);

  return load_if_there (rules, path, refusal);
}

MgNetwork *
mg_network_find (const MgRules *rules, GError **refusal)
{
  g_autofree char *own = mg_network_dup_own_path (rules);
  MgNetwork *network = load_if_there (rules, own, refusal);

  return network != NULL ? network : mg_network_find_packaged (rules, refusal);
}
