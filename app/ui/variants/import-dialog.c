#include "config.h"

#include "ui/variants/import-dialog.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "package/copies.h"
#include "store/catalog.h"
#include "store/import.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/variants/candidate-list.h"
#include "ui/variants/candidate-picture.h"
#include "ui/variants/install-dialog.h"

#define WIDTH_WITH_LIST 780
#define LEAST_WIDTH_BESIDE_LIST 620

struct _MgImportDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkSpinner *spinner;
  GtkWidget *panes;
  MgCandidateList *list;
  GtkStack *pages;
  GtkPicture *picture;
  GtkLabel *heading;
  GtkWidget *name_box;
  GtkEditable *name_row;
  GtkLabel *details;
  GtkLabel *refusal_heading;
  GtkLabel *cause;

  GCancellable *cancellable;
  GCancellable *drawing;
  GPtrArray *candidates; /* never changed: workers get copies */
  /* Either pair. The worker that reads them has them to itself. */
  GFile *file;
  MgOtherFileFunc other_file;
  char *text;
  MgOtherTextFunc other_text;
};

G_DEFINE_FINAL_TYPE (MgImportDialog, mg_import_dialog, ADW_TYPE_WINDOW)

static const char *
get_pasted_name (void)
{
  /* Translators: the name of a game whose definition gives it none. */
  return _ ("Pasted Game");
}

static gboolean
is_nameless (MgImportDialog *self, const MgCandidate *candidate)
{
  return self->file == NULL && g_str_equal (candidate->definition->id, get_pasted_name ());
}

static guint
count_in_state (GPtrArray *candidates, MgCandidateState state)
{
  guint count = 0;

  for (guint i = 0; i < candidates->len; i++)
    count += ((const MgCandidate *) candidates->pdata[i])->state == state;
  return count;
}

static void
update_actions (MgImportDialog *self)
{
  const gboolean is_idle = !gtk_spinner_get_spinning (self->spinner);
  const guint missing = count_in_state (self->candidates, MG_CANDIDATE_NEW)
                        + count_in_state (self->candidates, MG_CANDIDATE_UPDATE);

  gtk_widget_action_set_enabled (
    GTK_WIDGET (self), "import.play",
    is_idle && g_str_equal (gtk_stack_get_visible_child_name (self->pages), "game"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.all", is_idle && missing > 0);
}

static void
show_refusal (MgImportDialog *self, const char *name, const char *cause)
{
  /* Translators: %s is a game's name. */
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Cannot Be Played"), name);

  gtk_label_set_text (self->refusal_heading, heading);
  gtk_label_set_text (self->cause, cause);
  gtk_stack_set_visible_child_name (self->pages, "refusal");
}

static void
on_drawn (GObject *object, GAsyncResult *result, gpointer data)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = mg_candidate_draw_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  if (texture == NULL)
    show_refusal (self, gtk_label_get_text (self->heading), error->message);
  update_actions (self);
}

/* Where the inventor gives no summary, it is one of the interpreter's. */
static const char *
translate_summary (const MgDefinition *definition)
{
  g_autoptr (GPtrArray) listings = mg_catalog_ref_inventory (mg_catalog_get_default ());

  for (guint i = 0; i < listings->len; i++)
    {
      const MgListing *listing = listings->pdata[i];
      MgPackage *package = mg_listing_get_shown (listing)->package;

      if (package != NULL && g_str_equal (listing->id, definition->interpreter))
        return mg_package_translate (package, NULL, definition->summary);
    }
  return definition->summary;
}

static char *
describe (const MgCandidate *candidate)
{
  const MgDefinition *definition = candidate->definition;
  GString *text = g_string_new (NULL);

  if (definition->summary != NULL)
    g_string_append_printf (text, "%s\n", translate_summary (definition));
  if (candidate->state == MG_CANDIDATE_UPDATE)
    g_string_append (text, _ ("This updates the game of that name. Your saved games keep the rules "
                              "by which they were played."));
  else if (candidate->state == MG_CANDIDATE_PRESENT)
    g_string_append (text, candidate->message);
  else
    /* Translators: "Play" is the label of a button, and the game is a variant. */
    g_string_append (text, _ ("Play adds this game to your gallery."));
  return g_string_free (text, FALSE);
}

static void
show_game (MgImportDialog *self, const MgCandidate *candidate)
{
  const gboolean asks_name = is_nameless (self, candidate) && candidate->state == MG_CANDIDATE_NEW;
  g_autofree char *details = describe (candidate);

  gtk_picture_set_paintable (self->picture, NULL);
  gtk_label_set_text (self->heading, candidate->name);
  gtk_editable_set_text (self->name_row, candidate->name);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), !asks_name);
  gtk_widget_set_visible (self->name_box, asks_name);
  gtk_label_set_text (self->details, details);
  gtk_stack_set_visible_child_name (self->pages, "game");
  mg_candidate_draw_async (candidate, GTK_WIDGET (self), self->drawing, on_drawn);
}

static void
show_chosen (MgImportDialog *self)
{
  const MgCandidate *candidate = mg_candidate_list_get_chosen (self->list);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  g_cancellable_cancel (self->drawing);
  g_object_unref (self->drawing);
  self->drawing = g_cancellable_new ();
  if (candidate == NULL)
    gtk_stack_set_visible_child_name (self->pages, "nothing");
  else if (candidate->state == MG_CANDIDATE_REFUSED)
    show_refusal (self, candidate->name, candidate->message);
  else
    show_game (self, candidate);
  update_actions (self);
}

static char *
describe_text (MgImportDialog *self)
{
  const guint refused = count_in_state (self->candidates, MG_CANDIDATE_REFUSED);
  const guint count = self->candidates->len;
  GString *text = g_string_new (NULL);

  if (count > 1)
    g_string_printf (text, ngettext ("%u variant", "%u variants", count), count);
  if (count > 1 && refused > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            /* Translators: the number of a file's games that cannot be played. */
                            ngettext ("%u refused", "%u refused", refused), refused);
  return g_string_free (text, FALSE);
}

/* Takes CANDIDATES. */
static void
show_candidates (MgImportDialog *self, GPtrArray *candidates)
{
  g_autofree char *subtitle = NULL;

  g_clear_pointer (&self->candidates, g_ptr_array_unref);
  self->candidates = candidates;
  subtitle = describe_text (self);
  adw_window_title_set_subtitle (self->title, subtitle);
  mg_candidate_list_show (self->list, candidates);
  update_actions (self);
}

static void
install_in_thread (GTask *task, gpointer object, gpointer candidates, GCancellable *cancellable)
{
  mg_import_find_free_ids (candidates, NULL, cancellable);
  mg_import_install (candidates, cancellable);
  g_task_return_boolean (task, TRUE);
}

/* Takes CANDIDATES. */
static void
start_installing (MgImportDialog *self, GPtrArray *candidates, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, done, NULL);

  gtk_spinner_start (self->spinner);
  update_actions (self);
  g_task_set_task_data (task, candidates, (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, install_in_thread);
}

/* Returns the candidates as installing left them, or NULL if the dialog has been closed. */
static GPtrArray *
finish_installing (MgImportDialog *self, GAsyncResult *result)
{
  /* Cancelling may have come too late. */
  mg_catalog_rescan (mg_catalog_get_default ());
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return NULL;
  gtk_spinner_stop (self->spinner);
  return g_task_get_task_data (G_TASK (result));
}

static void
on_one_installed (GObject *object, GAsyncResult *result, gpointer data)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (object);
  const GPtrArray *done = finish_installing (self, result);
  const MgCandidate *candidate = done != NULL ? done->pdata[0] : NULL;

  if (candidate == NULL)
    return;
  if (candidate->state < MG_CANDIDATE_TAKEN)
    mg_close_and_play (GTK_WINDOW (self), candidate->id);
  else
    {
      show_refusal (self, candidate->name, candidate->message);
      update_actions (self);
    }
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (widget);
  MgCandidate *candidate = mg_candidate_copy (mg_candidate_list_get_chosen (self->list));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
  GPtrArray *one = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_candidate_free);

  if (*name != '\0' && !g_str_equal (name, candidate->name))
    mg_candidate_set_name (candidate, name);
  g_ptr_array_add (one, candidate);
  start_installing (self, one, on_one_installed);
}

static void
activate_play (GtkWidget *self)
{
  gtk_widget_activate_action (self, "import.play", NULL);
}

static void
on_all_installed (GObject *object, GAsyncResult *result, gpointer data)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (object);
  GPtrArray *done = finish_installing (self, result);

  if (done == NULL)
    return;
  for (guint i = 0; i < done->len; i++)
    {
      MgCandidate *candidate = done->pdata[i];

      candidate->state =
        candidate->state < MG_CANDIDATE_TAKEN ? MG_CANDIDATE_PRESENT : MG_CANDIDATE_REFUSED;
    }
  show_candidates (self, g_ptr_array_ref (done));
}

static void
install_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (widget);
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_candidate_free);

  for (guint i = 0; i < self->candidates->len; i++)
    g_ptr_array_add (all, mg_candidate_copy (self->candidates->pdata[i]));
  start_installing (self, all, on_all_installed);
}

static GPtrArray *
find_in_file (GFile *file, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *text = path != NULL ? mg_import_read_file (path, error) : NULL;
  g_autofree char *id = path != NULL ? mg_import_dup_default_id (path) : NULL;

  if (path == NULL)
    mg_fail (error, MG_ERROR_INVALID, _ ("Copy the file to this computer first."));
  return text != NULL ? mg_import_find (text, id, NULL, cancellable, error) : NULL;
}

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  MgImportDialog *self = object;
  GError *error = NULL;
  GPtrArray *candidates =
    self->file != NULL ? find_in_file (self->file, cancellable, &error)
                       : mg_import_find (self->text, get_pasted_name (), NULL, cancellable, &error);

  if (candidates == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  mg_import_find_free_ids (candidates, self->file == NULL ? get_pasted_name () : NULL, cancellable);
  g_task_return_pointer (task, candidates, (GDestroyNotify) g_ptr_array_unref);
}

static void
lay_out (MgImportDialog *self, gboolean has_list)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), has_list ? WIDTH_WITH_LIST : width, height);
  mg_fit_to_parent (GTK_WINDOW (self));
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->panes), width < LEAST_WIDTH_BESIDE_LIST
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), has_list);
  if (has_list)
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
  else if (gtk_widget_get_visible (self->name_box))
    gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
  else
    gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static void
give_up (MgImportDialog *self, GtkWidget *parent, const GError *error)
{
  gtk_window_destroy (GTK_WINDOW (self));
  if (self->other_file != NULL)
    self->other_file (parent, self->file);
  else if (self->other_text != NULL)
    self->other_text (parent, self->text);
  else
    mg_show_message (parent, _ ("Could Not Import a Game"), error->message);
}

static void
on_read (GObject *object, GAsyncResult *result, gpointer data)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (object);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) candidates = g_task_propagate_pointer (G_TASK (result), &error);

  /* It has been destroyed with its parent. */
  if (parent == NULL)
    return;
  if (candidates == NULL)
    {
      give_up (self, GTK_WIDGET (parent), error);
      return;
    }
  show_candidates (self, g_ptr_array_ref (candidates));
  lay_out (self, candidates->len > 1);
  gtk_window_present (GTK_WINDOW (self));
}

/* Closing cannot wait for dispose, as a worker holds a reference. */
static void
mg_import_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (MG_IMPORT_DIALOG (widget)->cancellable);
  g_cancellable_cancel (MG_IMPORT_DIALOG (widget)->drawing);
  GTK_WIDGET_CLASS (mg_import_dialog_parent_class)->unrealize (widget);
}

static void
mg_import_dialog_finalize (GObject *object)
{
  MgImportDialog *self = MG_IMPORT_DIALOG (object);

  g_object_unref (self->cancellable);
  g_object_unref (self->drawing);
  g_clear_pointer (&self->candidates, g_ptr_array_unref);
  g_clear_object (&self->file);
  g_free (self->text);
  G_OBJECT_CLASS (mg_import_dialog_parent_class)->finalize (object);
}

static void
mg_import_dialog_class_init (MgImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_import_dialog_finalize;
  widget_class->unrealize = mg_import_dialog_unrealize;

  g_type_ensure (MG_TYPE_CANDIDATE_LIST);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/menagerie/Menagerie/variants/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, list);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, name_box);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, details);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, refusal_heading);
  gtk_widget_class_bind_template_child (widget_class, MgImportDialog, cause);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
  gtk_widget_class_bind_template_callback (widget_class, activate_play);
  gtk_widget_class_install_action (widget_class, "import.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "import.all", NULL, install_all);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mg_import_dialog_init (MgImportDialog *self)
{
  self->cancellable = g_cancellable_new ();
  self->drawing = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
start_reading (MgImportDialog *self, GtkWindow *parent)
{
  g_autoptr (GTask) task = g_task_new (self, self->cancellable, on_read, NULL);

  mg_attach_dialog (GTK_WINDOW (self), parent);
  g_task_run_in_thread (task, read_in_thread);
}

void
mg_import_dialog_run_file (GtkWindow *parent, GFile *file, MgOtherFileFunc otherwise)
{
  MgImportDialog *self = g_object_new (MG_TYPE_IMPORT_DIALOG, NULL);

  self->file = g_object_ref (file);
  self->other_file = otherwise;
  start_reading (self, parent);
}

void
mg_import_dialog_run_text (GtkWindow *parent, const char *text, MgOtherTextFunc otherwise)
{
  MgImportDialog *self = g_object_new (MG_TYPE_IMPORT_DIALOG, NULL);

  self->text = g_strdup (text);
  self->other_text = otherwise;
  start_reading (self, parent);
}
