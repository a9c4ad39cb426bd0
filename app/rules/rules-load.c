/* Opens a package's variant. */
#include "config.h"

#include "rules/rules-load.h"

#include <glib/gi18n.h>
#include <sys/file.h>

#include "base/error.h"
#include "base/files.h"
#include "package/copies.h"
#include "rules/module.h"
#include "rules/rules-check.h"

typedef struct
{
  MgRules rules;
  /* These keep the store from deleting the folders. */
  MgLock *in_use;
  MgLock *interpreter_in_use;
} Loaded;

static gboolean
fail_unopened (MgPackage *package, const MgPlugin *plugin, GError **error)
{
  const MgRefusalExtension *refusal = mg_module_get_extension (plugin, MG_EXTENSION_REFUSAL);
  g_autofree char *problem = NULL;
  MgFault fault = { 0 };

  if (refusal != NULL && refusal->explain != NULL)
    refusal->explain (mg_package_get_id (package), mg_package_get_folder (package), &fault);
  if (fault.reason.id == NULL)
    return mg_fail (error, MG_ERROR_BROKEN, _ ("The plugin’s module has no game called “%s”."),
                    mg_package_get_id (package));
  problem = mg_module_describe_fault (package, &fault);
  return mg_fail (error, MG_ERROR_BROKEN, "%s", problem);
}

static gboolean
open_variant (MgRules *rules, GError **error)
{
  MgPackage *package = rules->package;
  const MgPlugin *plugin;
  const MgVariant *variant;

  if (!mg_package_check_is_game (package, error)
      || (plugin = mg_module_open (package, error)) == NULL)
    return FALSE;
  variant = plugin->open_variant (mg_package_get_id (package), mg_package_get_folder (package));
  if (variant == NULL)
    return fail_unopened (package, plugin, error);
  return mg_module_check_member (mg_rules_adopt_variant (rules, variant), error);
}

static MgLock *
claim (MgPackage *package)
{
  return package != NULL ? mg_lock_take (mg_package_get_folder (package), LOCK_SH | LOCK_NB) : NULL;
}

/* After its interpreter has been updated, the same folder is another game. */
static char *
dup_key (MgPackage *package)
{
  return g_strjoin ("\n", mg_package_get_folder (package), mg_package_get_module_path (package),
                    NULL);
}

const MgRules *
mg_rules_load (MgPackage *package, GError **error)
{
  static GHashTable *by_key;
  g_autoptr (GMutexLocker) locker = mg_module_lock ();
  g_autofree char *key = NULL;
  MgRules rules = { .package = package };
  Loaded *loaded;

  if (!mg_copies_link (package, error))
    return NULL;
  if (by_key == NULL)
    by_key = g_hash_table_new (g_str_hash, g_str_equal);
  key = dup_key (package);
  loaded = g_hash_table_lookup (by_key, key);
  if (loaded != NULL)
    return &loaded->rules;
  if (!open_variant (&rules, error))
    return NULL;

  loaded = g_new (Loaded, 1);
  *loaded = (Loaded){ rules, claim (package), claim (mg_package_get_interpreter (package)) };
  g_object_ref (package);
  g_hash_table_insert (by_key, g_steal_pointer (&key), loaded);
  return &loaded->rules;
}

const MgRules *
mg_rules_load_folder (const char *folder, GError **error)
{
  g_autoptr (MgPackage) package = mg_package_new (folder, error);

  return package != NULL ? mg_rules_load (package, error) : NULL;
}
