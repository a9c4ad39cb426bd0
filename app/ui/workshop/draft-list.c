#include "config.h"

#include "ui/workshop/draft-list.h"

#include <glib/gi18n.h>

#include "store/catalog.h"
#include "ui/common/dialogs.h"
#include "ui/common/direction.h"
#include "ui/workshop/preview.h"
#include "ui/workshop/starter-grid.h"

#define THUMBNAIL_SIZE 56
#define INVENTION_KEY "mg-invention"

struct _MgDraftList
{
  AdwBin parent_instance;

  AdwPreferencesGroup *starters;
  GtkWidget *group;
  GtkListBox *list;

  const MgWorkshop *workshop;
  GPtrArray *inventions;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MgDraftList, mg_draft_list, ADW_TYPE_BIN)

static void show_drafts (MgDraftList *self);

static gboolean
has_name (gconstpointer invention, gconstpointer name)
{
  return g_str_equal (mg_invention_get_name ((MgInvention *) invention), name);
}

static char *
dup_variant_name (const char *original)
{
  GString *name = g_string_new (NULL);

  /* Translators: the first name of a new game. %s is the game that it starts from. */
  g_string_printf (name, _ ("%s Variant"), original);
  mg_string_remove_direction_marks (name);
  return g_string_free (name, FALSE);
}

/* ORIGINAL is the name of the game that it starts from, or NULL. */
static char *
dup_new_name (MgDraftList *self, const char *original)
{
  g_autofree char *plain =
    original != NULL ? dup_variant_name (original) : g_strdup (_ ("Untitled Game"));
  char *name = g_strdup (plain);

  for (guint number = 2; g_ptr_array_find_with_equal_func (self->inventions, name, has_name, NULL);
       number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", plain, number);
    }
  return name;
}

/* Takes INVENTION, which is NULL after an ERROR. */
static void
begin (MgDraftList *self, MgInvention *invention, const GError *error)
{
  if (invention == NULL)
    {
      mg_show_message (GTK_WIDGET (self), _ ("Could Not Start a Draft"), error->message);
      return;
    }
  g_ptr_array_add (self->inventions, invention);
  g_signal_emit (self, chosen_signal, 0, invention);
}

static void
begin_with_starter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgDraftList *self = MG_DRAFT_LIST (widget);
  const guint index = g_variant_get_uint32 (parameter);
  const MgStarter *starter = &self->workshop->tables->starters[index];
  g_autofree char *name =
    dup_new_name (self, index > 0 ? mg_workshop_translate (self->workshop, starter->label) : NULL);
  g_autoptr (GError) error = NULL;
  MgInvention *invention = mg_invention_new (self->workshop, starter->text, name, &error);

  begin (self, invention, error);
}

static void
begin_with_copy (MgDraftList *self, MgPackage *original, const char *original_name)
{
  g_autofree char *name = dup_new_name (self, original_name);
  g_autoptr (GError) error = NULL;
  MgInvention *invention = mg_invention_new_from (self->workshop, original, name, &error);

  begin (self, invention, error);
}

static void
begin_with_game (GtkWidget *widget, const char *action, GVariant *id)
{
  MgPackage *game = mg_catalog_find_id (mg_catalog_get_default (), g_variant_get_string (id, NULL));

  if (game != NULL)
    begin_with_copy (MG_DRAFT_LIST (widget), game, mg_package_get_name (game));
}

static MgDraftList *
get_list (GtkWidget *row)
{
  return MG_DRAFT_LIST (gtk_widget_get_ancestor (row, MG_TYPE_DRAFT_LIST));
}

static MgInvention *
get_invention (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), INVENTION_KEY);
}

static void
on_row_activated (MgDraftList *self, GtkWidget *row)
{
  g_signal_emit (self, chosen_signal, 0, get_invention (row));
}

static void
duplicate (GtkWidget *row)
{
  begin_with_copy (get_list (row), mg_invention_get_package (get_invention (row)),
                   mg_invention_get_name (get_invention (row)));
}

static void
on_deletion_confirmed (GtkWidget *row)
{
  MgDraftList *self = get_list (row);

  mg_invention_delete (get_invention (row));
  g_ptr_array_remove (self->inventions, get_invention (row));
  show_drafts (self);
}

static void
ask_to_delete (GtkWidget *row)
{
  g_autofree char *heading =
    g_strdup_printf (_ ("Delete “%s”?"), mg_invention_get_name (get_invention (row)));

  mg_confirm (
    row, heading,
    _ (
      "The draft is deleted for good. If you have played it, that version stays among your games."),
    _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE, on_deletion_confirmed);
}

static void
add_button (AdwActionRow *row, const char *name, const char *icon, const char *label,
            void (*clicked) (GtkWidget *row))
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "name", name, "icon-name", icon, "tooltip-text", label, "valign",
                  GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), row);
  adw_action_row_add_suffix (row, button);
}

static GtkWidget *
row_new (MgDraftList *self, MgInvention *invention)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (mg_invention_get_time (invention));
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x, %R") : NULL;
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, NULL);
  GtkWidget *thumbnail = mg_thumbnail_new (self->workshop, mg_invention_get_package (invention),
                                           mg_invention_get_text (invention));

  g_object_set (row, "title", mg_invention_get_name (invention), "subtitle", date, NULL);
  g_object_set (thumbnail, "natural-size", THUMBNAIL_SIZE, "width-request", THUMBNAIL_SIZE,
                "height-request", THUMBNAIL_SIZE + 12, "margin-top", 3, "margin-bottom", 3, NULL);
  g_object_set_data_full (G_OBJECT (row), INVENTION_KEY, g_object_ref (invention), g_object_unref);
  adw_action_row_add_prefix (row, thumbnail);
  add_button (row, "duplicate-draft", "edit-copy-symbolic", _ ("Duplicate"), duplicate);
  add_button (row, "delete-draft", "user-trash-symbolic", _ ("Delete"), ask_to_delete);
  return GTK_WIDGET (row);
}

static int
compare_times (gconstpointer first, gconstpointer second)
{
  const gint64 lead = mg_invention_get_time (*(MgInvention *const *) second)
                      - mg_invention_get_time (*(MgInvention *const *) first);

  return (lead > 0) - (lead < 0);
}

static void
show_drafts (MgDraftList *self)
{
  while (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  g_ptr_array_sort (self->inventions, compare_times);
  for (guint i = 0; i < self->inventions->len; i++)
    gtk_list_box_append (self->list, row_new (self, self->inventions->pdata[i]));
  gtk_widget_set_visible (self->group, self->inventions->len > 0);
}

static void
mg_draft_list_map (GtkWidget *widget)
{
  show_drafts (MG_DRAFT_LIST (widget));
  GTK_WIDGET_CLASS (mg_draft_list_parent_class)->map (widget);
}

static void
mg_draft_list_finalize (GObject *object)
{
  g_ptr_array_unref (MG_DRAFT_LIST (object)->inventions);
  G_OBJECT_CLASS (mg_draft_list_parent_class)->finalize (object);
}

static void
mg_draft_list_class_init (MgDraftListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_draft_list_finalize;
  widget_class->map = mg_draft_list_map;
  chosen_signal = g_signal_new ("chosen", MG_TYPE_DRAFT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, MG_TYPE_INVENTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/workshop/draft-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDraftList, starters);
  gtk_widget_class_bind_template_child (widget_class, MgDraftList, group);
  gtk_widget_class_bind_template_child (widget_class, MgDraftList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "drafts.start", "u", begin_with_starter);
  gtk_widget_class_install_action (widget_class, "drafts.copy", "s", begin_with_game);
}

static void
mg_draft_list_init (MgDraftList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mg_draft_list_new (const MgWorkshop *workshop, GPtrArray *inventions)
{
  MgDraftList *self = g_object_new (MG_TYPE_DRAFT_LIST, NULL);

  self->workshop = workshop;
  self->inventions = g_ptr_array_ref (inventions);
  adw_preferences_group_add (self->starters, mg_starter_grid_new (workshop));
  return GTK_WIDGET (self);
}
