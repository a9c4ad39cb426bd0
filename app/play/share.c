#include "config.h"

#include "play/share.h"

#include "base/error.h"
#include "engine/network/network-file.h"
#include "isolation/probe.h"
#include "rules/interpreter.h"
#include "store/authoring.h"
#include "store/inventory.h"

static const MgRules *
load_rules (MgPackage *package, GError **error)
{
  return mg_probe (package, NULL, error) ? mg_rules_load (package, error) : NULL;
}

static gboolean
write_definition (MgPackage *package, const char *path, GError **error)
{
  const MgRules *rules = load_rules (package, error);
  g_autofree char *text =
    rules != NULL ? mg_rules_export_text (rules, MG_EXPORT_TEXT, error) : NULL;

  return text != NULL && g_file_set_contents (path, text, -1, error);
}

/* It takes the network that the game plays with here. */
static gboolean
write_package (MgPackage *package, const char *path, GError **error)
{
  const MgRules *rules = load_rules (package, NULL);
  g_autofree char *own = rules != NULL ? mg_network_dup_own_path (rules) : NULL;
  g_autoptr (MgNetwork) network = own != NULL ? mg_network_load (rules, own, NULL) : NULL;
  const MgExtraFile trained = { MG_NETWORK_FILE_NAME, own };

  return mg_authoring_pack (package, network != NULL ? &trained : NULL, path, error);
}

/* Not from the catalog: a disabled game can be shared too. */
gboolean
mg_share_game (const char *name, MgShareForm form, const char *path, GError **error)
{
  g_autoptr (GPtrArray) inventory = mg_inventory_scan_for (name);
  const MgListing *listing = mg_inventory_find (inventory, name, error);
  const MgCopy *copy = listing != NULL ? mg_listing_get_shown (listing) : NULL;

  if (copy == NULL)
    return FALSE;
  if (copy->package == NULL)
    return mg_fail (error, MG_ERROR_BROKEN, "%s", copy->problem);
  if (!mg_package_check_is_text (copy->package, error))
    return FALSE;
  return form == MG_SHARE_DEFINITION ? write_definition (copy->package, path, error)
                                     : write_package (copy->package, path, error);
}
