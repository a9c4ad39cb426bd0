#include "config.h"

#include "ui/shell/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "base/language.h"
#include "isolation/crash-guard.h"
#include "isolation/hang-guard.h"
#include "ui/common/rules-loader.h"
#include "ui/common/settings.h"
#include "ui/common/styles.h"
#include "ui/shell/file-actions.h"
#include "ui/shell/friends.h"
#include "ui/shell/launch-options.h"
#include "ui/shell/restore.h"
#include "ui/training/training-window.h"

#define EXIT_USAGE 2

struct _MgApplication
{
  AdwApplication parent_instance;

  MgPackage *crashed; /* in the run before, until the player has been told */
  gboolean options_understood;
  gboolean wants_restart;
};

G_DEFINE_FINAL_TYPE (MgApplication, mg_application, ADW_TYPE_APPLICATION)

static MgWindow *
find_window (GApplication *application)
{
  for (const GList *window = gtk_application_get_windows (GTK_APPLICATION (application));
       window != NULL; window = window->next)
    if (MG_IS_WINDOW (window->data))
      return window->data;
  return NULL;
}

/* GAME may be NULL. A new window may take a moment to appear. */
static MgWindow *
present_window (GApplication *application, MgGame *game)
{
  MgApplication *self = MG_APPLICATION (application);
  MgWindow *window = find_window (application);

  if (window == NULL)
    {
      mg_restore_window (GTK_APPLICATION (application), game, self->crashed);
      g_clear_object (&self->crashed);
      return find_window (application);
    }
  if (game != NULL)
    mg_window_open_game (GTK_WIDGET (window), game);
  mg_window_present (window);
  return window;
}

static void
mg_application_activate (GApplication *application)
{
  present_window (application, NULL);
}

static void
open_file (MgWindow *window, GFile *file)
{
  mg_window_present (window);
  mg_open_file (GTK_WIDGET (window), file);
}

static void
mg_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  MgWindow *window = present_window (application, NULL);

  for (int i = 0; i < count; i++)
    open_file (window, files[i]);
}

static int
refuse (GApplicationCommandLine *command_line, const GError *error)
{
  g_application_command_line_printerr (command_line, "menagerie: %s\n", error->message);
  return EXIT_FAILURE;
}

static int
obey (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgGame) game = mg_launch_options_create_game (
    g_application_command_line_get_options_dict (command_line), &error);
  MgWindow *window;

  if (error != NULL)
    return refuse (command_line, error);
  window = present_window (application, game);
  for (guint i = 1; i < g_strv_length (arguments); i++)
    {
      g_autoptr (GFile) file =
        g_application_command_line_create_file_for_arg (command_line, arguments[i]);

      open_file (window, file);
    }
  return EXIT_SUCCESS;
}

static void
on_rules_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GApplicationCommandLine) command_line = data;
  GApplication *application = g_application_get_default ();
  g_autoptr (GError) error = NULL;
  const gboolean loaded = mg_rules_load_finish (result, &error) != NULL;

  g_application_command_line_set_exit_status (
    command_line, loaded ? obey (application, command_line) : refuse (command_line, error));
  g_application_release (application);
}

/* A second launch waits for its plugin, and the window does not. The first has no window or main
 * loop yet, and its exit status cannot be set later. */
static int
mg_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  const char *id;

  if (!g_application_command_line_get_is_remote (command_line)
      || !g_variant_dict_lookup (options, "variant", "&s", &id))
    return obey (application, command_line);
  g_application_hold (application);
  mg_rules_load_async (id, on_rules_loaded, g_object_ref (command_line));
  return EXIT_SUCCESS;
}

static int
mg_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *problem = mg_launch_options_check (options);

  MG_APPLICATION (application)->options_understood = TRUE;
  if (problem != NULL)
    {
      g_printerr ("menagerie: %s\n", problem);
      return EXIT_USAGE;
    }
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("menagerie %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }
  return -1;
}

/* GLib gives an unknown option the status of bad input. */
static gboolean
mg_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  const gboolean handled = G_APPLICATION_CLASS (mg_application_parent_class)
                             ->local_command_line (application, arguments, status);

  if (handled && *status != EXIT_SUCCESS && !MG_APPLICATION (application)->options_understood)
    *status = EXIT_USAGE;
  return handled;
}

static void
apply_style (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  MgWindow *window = find_window (application);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
}

/* A signal has nobody to answer, and a restart is back before a clock matters. */
static void
quit_despite_clocks (GApplication *application)
{
  MgWindow *window = find_window (application);

  if (window != NULL)
    mg_friends_allow_quitting (window);
  quit (NULL, NULL, application);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  quit_despite_clocks (application);
  /* A window with unsaved moves stays open, and asks. */
  MG_APPLICATION (application)->wants_restart = find_window (application) == NULL;
}

/* These two are for notifications. */
static void
show_friend (GSimpleAction *action, GVariant *id, gpointer application)
{
  mg_friends_open (present_window (application, NULL), g_variant_get_string (id, NULL), NULL);
}

static void
show_training (GSimpleAction *action, GVariant *id, gpointer application)
{
  mg_training_window_show (GTK_WINDOW (present_window (application, NULL)), NULL);
}

static gboolean
on_termination (gpointer application)
{
  quit_despite_clocks (application);
  return G_SOURCE_REMOVE;
}

/* X11 wants the icon drawn at several sizes, which can wait for the first frame. */
static void
set_icon (gpointer unused)
{
  gtk_window_set_default_icon_name (APP_ID);
}

static void
mg_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { "quit", quit },
    { "restart", restart },
    { "show-friend", show_friend, "s" },
    { "show-training", show_training, "s" },
  };
  g_autoptr (GAction) show_attacked =
    g_settings_create_action (mg_settings_get (), "show-attacked");
  g_autoptr (GAction) warnings = g_settings_create_action (mg_settings_get (), "warnings");

  mg_styles_init_gtk ();
  G_APPLICATION_CLASS (mg_application_parent_class)->startup (application);

  MG_APPLICATION (application)->crashed = mg_crash_guard_take ();
  mg_crash_guard_install ();
  mg_hang_guard_install ();

  /* GTK would ask its own catalogue, which need not be installed. */
  gtk_widget_set_default_direction (mg_language_is_right_to_left () ? GTK_TEXT_DIR_RTL
                                                                    : GTK_TEXT_DIR_LTR);
  g_idle_add_once (set_icon, NULL);
  mg_styles_load ();
  g_signal_connect (mg_settings_get (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (mg_settings_get ());

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), show_attacked);
  g_action_map_add_action (G_ACTION_MAP (application), warnings);
  g_unix_signal_add (SIGTERM, on_termination, application);
  g_unix_signal_add (SIGINT, on_termination, application);
}

static void
mg_application_class_init (MgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = mg_application_activate;
  application_class->command_line = mg_application_command_line;
  application_class->handle_local_options = mg_application_handle_local_options;
  application_class->local_command_line = mg_application_local_command_line;
  application_class->open = mg_application_open;
  application_class->startup = mg_application_startup;
}

static void
mg_application_init (MgApplication *self)
{
  mg_launch_options_declare (G_APPLICATION (self));
}

MgApplication *
mg_application_new (void)
{
  return g_object_new (MG_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}

gboolean
mg_application_wants_restart (MgApplication *self)
{
  return self->wants_restart;
}
