#include "config.h"

#include "ui/variants/opening.h"

#include <glib/gi18n.h>

#include "play/share.h"
#include "ui/common/dialogs.h"
#include "ui/variants/install-dialog.h"

static gboolean
has_suffix (GFile *file, const char *suffix)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  return g_str_has_suffix (lower, suffix);
}

void
mg_open_variant_file (GtkWidget *window, GFile *file, MgOtherFileFunc otherwise)
{
  if (has_suffix (file, MG_PACKAGE_SUFFIX))
    mg_install_dialog_run (GTK_WINDOW (window), file);
  else if (otherwise != NULL && has_suffix (file, ".pgn"))
    otherwise (window, file);
  else
    mg_import_dialog_run_file (GTK_WINDOW (window), file,
                               has_suffix (file, MG_DEFINITION_SUFFIX) ? NULL : otherwise);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  mg_open_variant_file (window, file, NULL);
}

void
mg_add_definition_suffixes (GtkFileFilter *filter)
{
  static const char *const suffixes[] = { "ini", "txt", "html", "htm" };

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
}

void
mg_choose_variant_file (GtkWidget *window)
{
  GtkFileFilter *filter = mg_file_filter_new (_ ("Packages and Definitions"), "mgplugin", NULL);

  mg_add_definition_suffixes (filter);
  mg_choose_file (window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Install a Game"), filter, NULL,
                  on_file_chosen);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (window))
    return;
  if (text != NULL)
    mg_import_dialog_run_text (GTK_WINDOW (window), text, NULL);
  else
    mg_show_message (window, _ ("Could Not Import a Game"), _ ("The clipboard holds no text."));
}

void
mg_paste_definition (GtkWidget *window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_pasted,
                                 g_object_ref (window));
}
