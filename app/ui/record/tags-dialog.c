#include "config.h"

#include "ui/record/tags-dialog.h"

#include <glib/gi18n.h>

#include "rules/sides.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

#define UNKNOWN_DATE "????.??.??"

/* A tag's row. One that is hidden is to be removed. */
typedef struct
{
  char *name;
  const char *blank; /* what an empty row stands for */
  GtkWidget *row;
} Field;

struct _MgTagsDialog
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *players;
  AdwPreferencesGroup *occasion;
  AdwComboRow *result;
  GtkListBox *others;
  GtkWidget *new_name;

  MgSession *session;
  MgGame *game;
  GArray *fields;
  guint first_result;
};

G_DEFINE_FINAL_TYPE (MgTagsDialog, mg_tags_dialog, ADW_TYPE_WINDOW)

static void
field_clear (gpointer data)
{
  g_free (((Field *) data)->name);
}

static Field *
find_field (MgTagsDialog *self, const char *name)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (g_ascii_strcasecmp (g_array_index (self->fields, Field, i).name, name) == 0)
      return &g_array_index (self->fields, Field, i);
  return NULL;
}

static gboolean
is_editable (const char *name)
{
  return mg_tag_name_is_valid (name) && !mg_tag_is_managed (name)
         && g_ascii_strcasecmp (name, "Result") != 0;
}

static GtkWidget *
add_field (MgTagsDialog *self, const char *name, const char *title, const char *blank)
{
  const char *value = mg_game_get_tag (self->game, name);
  Field field = { g_strdup (name), blank,
                  g_object_new (ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", title, NULL) };

  if (value != NULL && !g_str_equal (value, blank))
    gtk_editable_set_text (GTK_EDITABLE (field.row), value);
  g_array_append_val (self->fields, field);
  return field.row;
}

static void
add_other (MgTagsDialog *self, const char *name)
{
  GtkWidget *row = add_field (self, name, name, "");
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text", _ ("Remove"),
                  "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove"), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "tags.remove");
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), button);
  gtk_list_box_insert (self->others, row,
                       gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self->new_name)));
}

static void
on_name_changed (MgTagsDialog *self)
{
  const char *name = gtk_editable_get_text (GTK_EDITABLE (self->new_name));
  gboolean is_wrong = *name != '\0' && !is_editable (name);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tags.add", is_editable (name));
  mg_widget_set_css_class (self->new_name, "error", is_wrong);
}

static void
add_tag (MgTagsDialog *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->new_name)));
  GtkWidget *row;

  if (!is_editable (name))
    return;
  if (find_field (self, name) == NULL)
    add_other (self, name);
  row = find_field (self, name)->row;
  gtk_editable_set_text (GTK_EDITABLE (self->new_name), "");
  gtk_widget_show (row);
  gtk_widget_grab_focus (row);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  add_tag (MG_TAGS_DIALOG (widget));
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  Field *field = find_field (MG_TAGS_DIALOG (widget), g_variant_get_string (parameter, NULL));

  if (field != NULL)
    gtk_widget_hide (field->row);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgTagsDialog *self = MG_TAGS_DIALOG (widget);
  guint result = adw_combo_row_get_selected (self->result);

  for (guint i = 0; i < self->fields->len; i++)
    {
      const Field *field = &g_array_index (self->fields, Field, i);
      const char *value = gtk_editable_get_text (GTK_EDITABLE (field->row));

      if (*value == '\0')
        value = field->blank;
      mg_game_set_tag (self->game, field->name, gtk_widget_get_visible (field->row) ? value : NULL);
    }
  /* The game may have ended while the dialog was open. */
  if (result != self->first_result)
    mg_session_set_result (self->session, result);
  gtk_window_close (GTK_WINDOW (self));
}

static void
mg_tags_dialog_finalize (GObject *object)
{
  MgTagsDialog *self = MG_TAGS_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_object (&self->game);
  g_array_unref (self->fields);
  G_OBJECT_CLASS (mg_tags_dialog_parent_class)->finalize (object);
}

static void
mg_tags_dialog_class_init (MgTagsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_tags_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "tags.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "tags.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "tags.remove", "s", on_remove);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/record/tags-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgTagsDialog, players);
  gtk_widget_class_bind_template_child (widget_class, MgTagsDialog, occasion);
  gtk_widget_class_bind_template_child (widget_class, MgTagsDialog, result);
  gtk_widget_class_bind_template_child (widget_class, MgTagsDialog, others);
  gtk_widget_class_bind_template_child (widget_class, MgTagsDialog, new_name);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, add_tag);
}

static void
mg_tags_dialog_init (MgTagsDialog *self)
{
  self->fields = g_array_new (FALSE, FALSE, sizeof (Field));
  g_array_set_clear_func (self->fields, field_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
  on_name_changed (self);
}

GtkWidget *
mg_tags_dialog_show (GtkWidget *owner, MgSession *session)
{
  MgGame *game = mg_session_get_game (session);
  MgTagsDialog *self = g_object_new (MG_TYPE_TAGS_DIALOG, NULL);

  mg_attach_dialog (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (owner)));
  mg_fit_to_parent (GTK_WINDOW (self));
  self->session = g_object_ref (session);
  self->game = g_object_ref (game);
  adw_preferences_group_add (
    self->players,
    add_field (self, "White", mg_side_say (mg_game_get_rules (game), MG_WHITE, MG_SAY_NAME), "?"));
  adw_preferences_group_add (
    self->players,
    add_field (self, "Black", mg_side_say (mg_game_get_rules (game), MG_BLACK, MG_SAY_NAME), "?"));
  adw_preferences_group_add (self->occasion, add_field (self, "Event", _ ("Event"), "?"));
  /* Translators: a noun: where the game was played (PGN's Site). */
  adw_preferences_group_add (self->occasion, add_field (self, "Site", _ ("Place"), "?"));
  adw_preferences_group_add (self->occasion,
                             add_field (self, "Date", _ ("Date (year.month.day)"), UNKNOWN_DATE));
  /* Translators: of a tournament. */
  adw_preferences_group_add (self->occasion, add_field (self, "Round", _ ("Round"), "?"));
  self->first_result = mg_game_get_outcome (game).result;
  adw_combo_row_set_selected (self->result, self->first_result);
  gtk_widget_set_sensitive (GTK_WIDGET (self->result), mg_session_can_edit (session));

  for (guint i = 0; i < mg_game_get_tag_count (game); i++)
    {
      const char *name = mg_game_get_tag_name (game, i);

      if (is_editable (name) && find_field (self, name) == NULL)
        add_other (self, name);
    }

  gtk_window_present (GTK_WINDOW (self));
  return GTK_WIDGET (self);
}
