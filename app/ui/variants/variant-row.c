#include "config.h"

#include "ui/variants/variant-row.h"

#include <glib/gi18n.h>

#include "store/catalog.h"
#include "store/store.h"
#include "ui/common/dialogs.h"
#include "ui/common/direction.h"
#include "ui/common/widgets.h"
#include "ui/playtest/playtest-window.h"
#include "ui/training/training-window.h"
#include "ui/variants/install-dialog.h"
#include "ui/variants/sharing.h"

typedef enum
{
  CHANGE_ENABLE,
  CHANGE_DISABLE,
  CHANGE_ROLL_BACK,
  CHANGE_REMOVE,
} ChangeKind;

typedef struct
{
  ChangeKind kind;
  char *id;
} Change;

struct _MgVariantRow
{
  AdwActionRow parent_instance;

  GtkWidget *update_button;
  GtkSwitch *enabled_switch;
  GtkMenuButton *menu_button;

  char *id;
  char *name;
  gboolean enabled;
  MgOffer *update;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (MgVariantRow, mg_variant_row, ADW_TYPE_ACTION_ROW)

static void
change_free (Change *change)
{
  g_free (change->id);
  g_free (change);
}

static void
change_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Change *change = data;
  GError *error = NULL;
  char *done;

  if (change->kind == CHANGE_REMOVE)
    done = mg_store_remove (change->id, &error);
  else if (change->kind == CHANGE_ROLL_BACK)
    done = mg_store_roll_back (change->id, &error);
  else
    done = mg_store_set_enabled (change->id, change->kind == CHANGE_ENABLE, &error);
  /* Another copy may now be in use, and the list must say whether it works. */
  g_ptr_array_unref (mg_inventory_scan_and_probe (NULL));
  if (done != NULL)
    g_task_return_pointer (task, done, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_changed (GObject *object, GAsyncResult *result, gpointer data)
{
  const Change *change = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autofree char *done = g_task_propagate_pointer (G_TASK (result), &error);

  if (done == NULL)
    mg_show_message (GTK_WIDGET (object), _ ("Nothing Was Changed"), error->message);
  else if (change->kind >= CHANGE_ROLL_BACK)
    mg_show_toast (GTK_WIDGET (object), done);
  mg_catalog_rescan (mg_catalog_get_default ());
}

static void
start_change (GtkWidget *widget, ChangeKind kind)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, on_changed, NULL);
  Change *change = g_new (Change, 1);

  *change = (Change){ kind, g_strdup (MG_VARIANT_ROW (widget)->id) };
  g_task_set_task_data (task, change, (GDestroyNotify) change_free);
  g_task_run_in_thread (task, change_in_thread);
}

static void
on_switched (MgVariantRow *self)
{
  if (gtk_switch_get_active (self->enabled_switch) == self->enabled)
    return;
  self->enabled = !self->enabled;
  start_change (GTK_WIDGET (self), self->enabled ? CHANGE_ENABLE : CHANGE_DISABLE);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_change (widget, CHANGE_ENABLE);
}

static void
roll_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_change (widget, CHANGE_ROLL_BACK);
}

static void
on_removal_confirmed (GtkWidget *widget)
{
  start_change (widget, CHANGE_REMOVE);
}

static void
ask_to_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), MG_VARIANT_ROW (widget)->name);

  mg_confirm (widget, heading,
              _ ("Every version that you installed is removed. Your saved games are kept."),
              _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE, on_removal_confirmed);
}

static void
update (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_install_dialog_run_offer (GTK_WINDOW (gtk_widget_get_root (widget)),
                               MG_VARIANT_ROW (widget)->update);
}

static void
playtest (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_playtest_window_show (GTK_WINDOW (gtk_widget_get_root (widget)), MG_VARIANT_ROW (widget)->id);
}

static void
train (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_training_window_show (GTK_WINDOW (gtk_widget_get_root (widget)), MG_VARIANT_ROW (widget)->id);
}

static void
export_package (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_choose_and_share (widget, MG_VARIANT_ROW (widget)->id, MG_SHARE_PACKAGE);
}

static void
export_definition (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_choose_and_share (widget, MG_VARIANT_ROW (widget)->id, MG_SHARE_DEFINITION);
}

static void
mg_variant_row_finalize (GObject *object)
{
  MgVariantRow *self = MG_VARIANT_ROW (object);

  g_free (self->id);
  g_free (self->name);
  g_object_unref (self->menu);
  g_clear_pointer (&self->update, mg_offer_unref);
  G_OBJECT_CLASS (mg_variant_row_parent_class)->finalize (object);
}

static void
mg_variant_row_class_init (MgVariantRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_variant_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/variants/variant-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgVariantRow, update_button);
  gtk_widget_class_bind_template_child (widget_class, MgVariantRow, enabled_switch);
  gtk_widget_class_bind_template_child (widget_class, MgVariantRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_install_action (widget_class, "row.update", NULL, update);
  gtk_widget_class_install_action (widget_class, "row.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "row.roll-back", NULL, roll_back);
  gtk_widget_class_install_action (widget_class, "row.playtest", NULL, playtest);
  gtk_widget_class_install_action (widget_class, "row.train", NULL, train);
  gtk_widget_class_install_action (widget_class, "row.export-package", NULL, export_package);
  gtk_widget_class_install_action (widget_class, "row.export-definition", NULL, export_definition);
  gtk_widget_class_install_action (widget_class, "row.remove", NULL, ask_to_remove);
}

/* A menu's widgets cost several times those of its row. */
static void
create_popup (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
mg_variant_row_init (MgVariantRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->menu = g_menu_new ();
  gtk_menu_button_set_create_popup_func (self->menu_button, create_popup, self->menu, NULL);
}

const char *
mg_variant_row_get_id (MgVariantRow *self)
{
  return self->id;
}

static const char *
describe_origin (MgOrigin origin)
{
  if (origin == MG_ORIGIN_PATH)
    return "MENAGERIE_PLUGIN_PATH";
  return origin == MG_ORIGIN_BUNDLED ? _ ("Comes with Menagerie") : _ ("Installed by you");
}

static char *
describe (const MgListing *listing, const MgOffer *offer)
{
  const MgCopy *shown = mg_listing_get_shown (listing);
  const MgCopy *best = listing->copies->pdata[0];
  const MgCopy *last = listing->copies->pdata[listing->copies->len - 1];
  GString *text = g_string_new (NULL);

  if (shown->package != NULL)
    {
      mg_line_append_apart (text, mg_package_get_version (shown->package));
      mg_line_append_apart (g_string_append (text, " · "), mg_package_get_author (shown->package));
      g_string_append (text, " · ");
    }
  g_string_append (text, describe_origin (shown->origin));
  if (listing->disabled)
    g_string_append_printf (text, " · %s", _ ("Disabled"));

  g_string_append_c (text, '\n');
  if (best == shown && best->problem != NULL)
    g_string_append (text, best->problem);
  else if (best->problem != NULL)
    /* Translators: %s is a sentence that gives the cause. */
    g_string_append_printf (text, _ ("A newer copy is not used. %s"), best->problem);
  else if (offer != NULL)
    g_string_append_printf (text, _ ("Version %s is available."), offer->manifest->version);
  else if (last->rolled_back && last != shown)
    g_string_append (text, _ ("A newer version was rolled back."));
  else if (!mg_listing_is_game (listing))
    g_string_append (text, mg_package_get_summary (shown->package));
  return g_strchomp (g_string_free (text, FALSE));
}

static void
set_menu (MgVariantRow *self, const MgListing *listing)
{
  const MgCopy *previous = mg_listing_get_previous (listing);
  const MgCopy *best = listing->copies->pdata[0];
  MgPackage *shown = mg_listing_get_shown (listing)->package;
  GMenu *menu = self->menu;
  g_autofree char *label =
    previous != NULL
      ? g_strdup_printf (_ ("Roll _Back to Version %s"), mg_package_get_version (previous->package))
      : g_strdup (_ ("Roll _Back"));

  g_menu_remove_all (menu);
  if (best->problem != NULL)
    g_menu_append (menu, _ ("_Try Again"), "row.retry");
  if (!listing->disabled && mg_listing_get_winner (listing) != NULL && mg_listing_is_game (listing))
    {
      g_menu_append (menu, _ ("Play-Te_st"), "row.playtest");
      g_menu_append (menu, _ ("Train the _Computer"), "row.train");
    }
  if (shown != NULL && mg_package_get_kind (shown) == MG_KIND_TEXT_GAME)
    {
      g_menu_append (menu, _ ("Export _Package…"), "row.export-package");
      g_menu_append (menu, _ ("Export _Definition…"), "row.export-definition");
    }
  g_menu_append (menu, label, "row.roll-back");
  g_menu_append (menu, _ ("_Remove…"), "row.remove");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.roll-back", previous != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.remove",
                                 mg_listing_has_installed_copy (listing));
}

void
mg_variant_row_show (MgVariantRow *self, const MgListing *listing, MgOffer *offer)
{
  const gboolean is_broken = ((const MgCopy *) listing->copies->pdata[0])->problem != NULL;
  g_autofree char *facts = describe (listing, offer);
  g_autofree char *subtitle = g_markup_escape_text (facts, -1);
  g_autofree char *title = g_markup_escape_text (mg_listing_get_name (listing), -1);

  if (self->id == NULL)
    self->id = g_strdup (listing->id);
  gtk_widget_set_name (GTK_WIDGET (self), self->id);
  g_free (self->name);
  self->name = g_strdup (mg_listing_get_name (listing));
  g_clear_pointer (&self->update, mg_offer_unref);
  self->update = offer != NULL ? mg_offer_ref (offer) : NULL;
  self->enabled = !listing->disabled;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  mg_widget_set_css_class (GTK_WIDGET (self), "broken-variant", is_broken);
  gtk_switch_set_active (self->enabled_switch, self->enabled);
  gtk_widget_set_visible (GTK_WIDGET (self->enabled_switch),
                          mg_listing_get_winner (listing) != NULL && mg_listing_is_game (listing));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->enabled_switch),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->name, -1);
  gtk_widget_set_visible (self->update_button, offer != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.update", offer != NULL);
  set_menu (self, listing);
}
