#include "window/driver.h"

#include <gdk/x11/gdkx.h>

#include "ui/common/settings.h"
#include "ui/common/styles.h"
#include "ui/record/paragraph.h"
#include "ui/shell/application.h"
#include "ui/shell/friends.h"

#define DEADLINE_SECONDS 90

static GApplication *application;
static MgWindow *window;

static gboolean
keep_awake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

void
driver_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  mg_styles_hold_theme ();
  test_init (argc, argv);
  gtk_disable_setlocale ();
  g_settings_set_boolean (mg_settings_get (), "sounds", FALSE);
  application = G_APPLICATION (mg_application_new ());
  /* Leaves the name free for the copies that tests start. */
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
  g_timeout_add (20, keep_awake, NULL);
}

gint64
driver_deadline (void)
{
  return g_get_monotonic_time () + DEADLINE_SECONDS * G_TIME_SPAN_SECOND;
}

static void
give_up (const char *awaited)
{
  GtkWindow *dialog = driver_dialog ();

  g_error ("Waited in vain for %s. Moves: %s. Dialog: %s.", awaited,
           window != NULL && driver_game () != NULL ? driver_moves () : "no game",
           dialog != NULL ? G_OBJECT_TYPE_NAME (dialog) : "none");
}

void
driver_iterate (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    give_up (awaited);
  g_main_context_iteration (NULL, TRUE);
}

static void
count_frame (guint *frames)
{
  ++*frames;
}

static void
await_frame (GtkWindow *shown)
{
  g_autoptr (GtkWindow) kept = g_object_ref (shown);
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (kept)));
  guint frames = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  DRIVER_WAIT (frames > 0 || !gtk_widget_get_mapped (GTK_WIDGET (kept)));
  g_signal_handlers_disconnect_by_data (clock, &frames);
}

void
driver_settle (void)
{
  for (int round = 0; round < 2; round++)
    {
      gdk_display_sync (gdk_display_get_default ());
      for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
        continue;
      if (driver_dialog () != NULL)
        await_frame (driver_dialog ());
      else if (window != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)))
        await_frame (GTK_WINDOW (window));
    }
}

MgWindow *
driver_window (void)
{
  if (window == NULL)
    {
      g_application_activate (application);
      window = MG_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
      driver_settle ();
    }
  return window;
}

void
driver_close_window (void)
{
  mg_friends_allow_quitting (window);
  gtk_window_close (GTK_WINDOW (g_steal_pointer (&window)));
  driver_settle ();
}

MgGame *
driver_game (void)
{
  return mg_window_get_game (driver_window ());
}

MgSession *
driver_session (void)
{
  return mg_play_view_get_session (mg_window_get_play_view (driver_window ()));
}

MgGame *
driver_open_against (const char *id, const char *fen, int level)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgGame) game = mg_game_new (test_load_rules (id), fen, &error);

  g_assert_no_error (error);
  if (level > 0)
    mg_game_set_seat (game, MG_BLACK, &(MgSeat){ .kind = MG_PLAYER_COMPUTER, .level = level });
  mg_window_open_game (GTK_WIDGET (driver_window ()), game);
  driver_settle ();
  return driver_game ();
}

MgGame *
driver_open (const char *id, const char *fen)
{
  return driver_open_against (id, fen, 0);
}

const char *
driver_read (GtkWidget *widget)
{
  if (MG_IS_PARAGRAPH (widget))
    return pango_layout_get_text (mg_paragraph_get_layout (MG_PARAGRAPH (widget)));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";
}

static gboolean
reads (GtkWidget *widget, const char *text)
{
  g_autoptr (GString) shown = g_string_new (driver_read (widget));

  /* Moves carry left-to-right marks. */
  g_string_replace (shown, "\u200e", "", 0);
  return g_str_equal (shown->str, text);
}

static GtkWidget *
search (GtkWidget *widget, const char *name, gboolean by_label)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (by_label ? reads (widget, name) : g_str_equal (gtk_widget_get_name (widget), name))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = search (child, name, by_label);

      if (found != NULL)
        return found;
    }
  return NULL;
}

GtkWidget *
driver_look_for (const char *name)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (int by_label = FALSE; by_label <= TRUE; by_label++)
    for (guint i = g_list_model_get_n_items (windows); found == NULL && i-- > 0;)
      {
        g_autoptr (GtkWidget) toplevel = g_list_model_get_item (windows, i);

        found = search (toplevel, name, by_label);
      }
  return found;
}

GtkWidget *
driver_find (const char *name)
{
  const gint64 deadline = driver_deadline ();

  while (driver_look_for (name) == NULL || gtk_widget_get_width (driver_look_for (name)) == 0)
    driver_iterate (deadline, name);
  return driver_look_for (name);
}

GtkWindow *
driver_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      GtkWindow *toplevel = g_list_model_get_item (windows, i);

      g_object_unref (toplevel);
      if (!MG_IS_WINDOW (toplevel) && gtk_widget_get_mapped (GTK_WIDGET (toplevel)))
        return toplevel;
    }
  return NULL;
}

/* The main loop rests meanwhile, so that a press and its release arrive together. Between them, a
 * frame could make up a motion with no button down, on which GTK drops the click. */
G_GNUC_PRINTF (1, 2)
static void
xdotool (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_autoptr (GSubprocess) child = NULL;
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));
  child = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_assert_nonnull (child);
  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
  driver_settle ();
}

static gulong
x_window_of (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

/* Waits until the widget has stopped moving, as a toast that slides in has not. */
static GtkNative *
find_resting_bounds (const char *name, graphene_rect_t *bounds)
{
  const gint64 deadline = driver_deadline ();
  graphene_rect_t before = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  for (;; before = *bounds)
    {
      GtkWidget *widget = driver_find (name);
      GtkNative *native = gtk_widget_get_native (widget);

      g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), bounds));
      if (graphene_rect_equal (bounds, &before))
        return native;
      if (g_get_monotonic_time () > deadline)
        give_up (name);
      driver_settle ();
    }
}

static void
point_at (const char *name, int offset)
{
  graphene_rect_t bounds;
  GtkNative *native = find_resting_bounds (name, &bounds);
  double x;
  double y;

  gtk_native_get_surface_transform (native, &x, &y);
  xdotool ("mousemove --window %lu %d %d", x_window_of (native),
           (int) (x + bounds.origin.x + bounds.size.width / 2) + offset,
           (int) (y + bounds.origin.y + bounds.size.height / 2));
}

void
driver_scroll_to (const char *name)
{
  const gint64 deadline = driver_deadline ();
  graphene_rect_t bounds, view;

  for (;;)
    {
      GtkNative *native = find_resting_bounds (name, &bounds);
      GtkWidget *scroller = gtk_widget_get_ancestor (driver_find (name), GTK_TYPE_SCROLLED_WINDOW);
      const float middle = bounds.origin.y + bounds.size.height / 2;
      double x, y;

      g_assert_true (gtk_widget_compute_bounds (scroller, GTK_WIDGET (native), &view));
      if (middle > view.origin.y + 4 && middle < view.origin.y + view.size.height - 4)
        return;
      gtk_native_get_surface_transform (native, &x, &y);
      xdotool ("mousemove --window %lu %d %d click --repeat 3 --delay 0 %d", x_window_of (native),
               (int) (x + view.origin.x) + 4, (int) (y + view.origin.y) + 4,
               middle < view.origin.y + view.size.height / 2 ? 4 : 5);
      driver_iterate (deadline, name);
    }
}

void
driver_hover (const char *name)
{
  point_at (name, 0);
}

void
driver_click (const char *name)
{
  point_at (name, 0);
  xdotool ("click --delay 0 1");
}

void
driver_scroll (const char *name, int direction)
{
  point_at (name, 0);
  xdotool ("click --delay 0 %d", direction > 0 ? 5 : 4);
}

void
driver_drag (const char *from, const char *to, int button)
{
  point_at (from, 0);
  xdotool ("mousedown %d", button);
  point_at (to, 4);
  point_at (to, 0);
  xdotool ("mouseup %d", button);
}

static gboolean
is_dropping (GtkWidget *widget)
{
  while (widget != NULL && !(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE))
    widget = gtk_widget_get_parent (widget);
  return widget != NULL;
}

void
driver_drop (const char *from, const char *to)
{
  const gint64 deadline = driver_deadline ();
  GtkWidget *target = driver_find (to);

  point_at (from, 0);
  xdotool ("mousedown 1");
  /* A drag begins only after a delay, and finds its target only as it moves. */
  for (int i = 0; !is_dropping (target); i++)
    {
      point_at (to, i % 2 * 4);
      driver_iterate (deadline, to);
    }
  xdotool ("mouseup 1");
}

void
driver_pick (const char *names)
{
  g_auto (GStrv) cells = g_strsplit (names, " ", -1);

  for (guint i = 0; cells[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat ("cell-", cells[i], NULL);

      driver_click (name);
    }
}

/* There is no window manager to hand the focus on. */
void
driver_focus (GtkWindow *toplevel)
{
  xdotool ("windowfocus %lu", x_window_of (GTK_NATIVE (toplevel)));
}

static void
focus_front_window (void)
{
  GtkWindow *front = driver_dialog () != NULL ? driver_dialog () : GTK_WINDOW (driver_window ());

  if (!gtk_window_is_active (front))
    driver_focus (front);
}

void
driver_keys (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      focus_front_window ();
      xdotool ("key %s", each[i]);
    }
}

void
driver_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  focus_front_window ();
  xdotool ("type %s", quoted);
}

void
driver_activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_window ()), action, NULL));
  driver_settle ();
}

const char *
driver_moves (void)
{
  static GString *line;
  MgGame *game = driver_game ();

  line = line != NULL ? g_string_truncate (line, 0) : g_string_new (NULL);
  for (const MgNode *node = mg_game_get_root (game)->child; node != NULL; node = node->child)
    {
      g_autofree char *move = mg_game_dup_move_text (game, node, MG_NOTATION_ALGEBRAIC);

      g_string_append_printf (line, "%s%s", line->len > 0 ? " " : "", move);
    }
  return line->str;
}

const char *
driver_status (void)
{
  return gtk_label_get_text (GTK_LABEL (driver_find ("status")));
}

const char *
driver_detail (void)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (driver_find ("status-detail")));

  return text != NULL ? text : "";
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

/* Typing the path would race with GTK's completion. */
void
driver_choose_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  GtkFileChooser *chooser;
  gboolean saves;

  DRIVER_WAIT (GTK_IS_FILE_CHOOSER (driver_dialog ()));
  chooser = GTK_FILE_CHOOSER (driver_dialog ());
  /* GTK shows an error if it is led away from a folder that it is still opening. */
  driver_settle ();
  saves = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
  g_assert_true (gtk_file_chooser_set_file (chooser, file, NULL));
  if (saves)
    gtk_file_chooser_set_current_name (chooser, name);
  DRIVER_WAIT (has_chosen (chooser, file));
  driver_click (saves ? "Save" : "Open");
  DRIVER_WAIT (!GTK_IS_FILE_CHOOSER (driver_dialog ()));
}

void
driver_assert_no_hidden_spinner (GtkWidget *widget)
{
  if (GTK_IS_SPINNER (widget) && !gtk_widget_get_mapped (widget))
    g_assert_false (gtk_spinner_get_spinning (GTK_SPINNER (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    driver_assert_no_hidden_spinner (child);
}

gboolean
driver_has_children (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  const char *thread;

  while ((thread = g_dir_read_name (threads)) != NULL)
    {
      g_autofree char *path = g_build_filename ("/proc/self/task", thread, "children", NULL);
      g_autofree char *children = NULL;

      if (g_file_get_contents (path, &children, NULL, NULL) && *children != '\0')
        return TRUE;
    }
  return FALSE;
}
