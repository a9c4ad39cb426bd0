/* Games entering and leaving the window. */
#include "game/game-file.h"
#include "ui/common/settings.h"
#include "ui/shell/file-actions.h"
#include "window/driver.h"

#define TWO_GAMES "[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Ben\"]\n\n1. d4 {keep me} d5 *\n"

static GFile *
make_file (const char *name, const char *content)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (content != NULL)
    g_assert_true (g_file_set_contents (path, content, -1, NULL));
  return g_file_new_for_path (path);
}

static char *
read_file (GFile *file)
{
  char *content = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &content, NULL, NULL, NULL));
  return content;
}

static void
dismiss (const char *heading)
{
  driver_find (heading);
  driver_click ("Close");
  DRIVER_WAIT (driver_dialog () == NULL);
}

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), text);
  driver_activate ("file.paste");
}

static void
test_file_changes_only_on_save (void)
{
  g_autoptr (GFile) file = make_file ("one_game.pgn", "1. e4 e5 *\n");
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_auto (GStrv) recent = NULL;

  mg_open_file (GTK_WIDGET (driver_window ()), file);
  DRIVER_WAIT (driver_game () != NULL && driver_dialog () == NULL);
  driver_pick ("g1 f3");
  before = read_file (file);
  g_assert_cmpstr (before, ==, "1. e4 e5 *\n");

  driver_keys ("ctrl+s");
  DRIVER_WAIT (!mg_game_is_modified (driver_game ()));
  after = read_file (file);
  g_assert_nonnull (strstr (after, "2. Nf3"));
  recent = g_settings_get_strv (mg_settings_get (), "recent-files");
  g_assert_cmpstr (recent[0], ==, uri);
}

static void
test_failed_save (void)
{
  g_autoptr (GFile) file = make_file ("missing/game.pgn", NULL);

  driver_open ("chess", NULL);
  mg_save_game (GTK_WIDGET (driver_window ()), file);
  dismiss ("Could Not Save the Game");
  g_assert_null (mg_game_get_file (driver_game ()));
}

static void
test_quit_with_unsaved_moves (void)
{
  g_autofree char *library =
    g_build_filename (g_get_user_data_dir (), "menagerie", "library", NULL);
  g_autofree char *aside = g_strconcat (library, ".aside", NULL);

  driver_open ("chess", NULL);
  g_assert_no_errno (rename (library, aside));
  g_assert_true (g_file_set_contents (library, "in the way", -1, NULL));
  driver_pick ("e2 e4");
  dismiss ("Problem with the Library");
  driver_activate ("app.quit");
  driver_find ("Quit Without Saving?");
  driver_click ("Cancel");
  DRIVER_WAIT (driver_dialog () == NULL);

  g_assert_no_errno (remove (library));
  g_assert_no_errno (rename (aside, library));
  driver_close_window ();
  g_assert_cmpstr (driver_moves (), ==, "e4");
}

static void
test_close_before_first_frame (void)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (driver_window ()));
  const char *fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
  g_autoptr (MgGame) first = mg_game_new (test_load_rules ("chess"), fen, NULL);
  MgWindow *window;

  driver_close_window ();
  window = mg_window_new (application);
  mg_window_open_game (GTK_WIDGET (window), first);
  mg_window_present (window);
  gtk_window_close (GTK_WINDOW (window));
  g_assert_nonnull (driver_game ());
  g_assert_cmpstr (mg_game_get_tag (driver_game (), "FEN"), ==, fen);
}

static void
test_copy_and_paste (void)
{
  g_autoptr (MgGame) first = g_object_ref (driver_open ("flag", NULL));
  g_autofree char *fen = NULL;

  driver_pick ("a2 a3");
  driver_keys ("ctrl+c ctrl+v");
  DRIVER_WAIT (driver_game () != first);
  g_assert_cmpstr (driver_moves (), ==, "a3");

  paste (" 4c4/9/9/9/9/4C4/9/9/9 w - - 0 1\n");
  DRIVER_WAIT (g_str_equal (mg_rules_get_id (mg_game_get_rules (driver_game ())), "eagles"));
  fen = mg_game_dup_start_fen (driver_game ());
  g_assert_cmpstr (fen, ==, "4c4/9/9/9/9/4C4/9/9/9 w - - 0 1");

  g_set_object (&first, driver_game ());
  paste ("9/9/9 w - - 0 1");
  dismiss ("Could Not Paste");
  g_assert_true (driver_game () == first);
}

static void
test_pasted_result_is_no_position (void)
{
  paste ("1. e4 e5 1/2-1/2");
  DRIVER_WAIT (g_str_equal (driver_moves (), "e4 e5"));
  g_assert_true (mg_game_is_over (driver_game ()));
}

static void
test_export (void)
{
  g_autoptr (GFile) file = make_file ("board.svg", NULL);
  g_autoptr (GFile) unknown = make_file ("board.doc", NULL);
  g_autofree char *content = NULL;

  driver_open ("horus", NULL);
  mg_export_position (GTK_WIDGET (driver_window ()), file);
  content = read_file (file);
  g_assert_nonnull (strstr (content, "<svg"));
  mg_export_position (GTK_WIDGET (driver_window ()), unknown);
  dismiss ("Could Not Save the Picture");
}

static void
test_export_replay (void)
{
  static const char *const formats[][3] = { { "gif", "game.gif", "GIF89a" },
                                            { "html", "game.html", "<!DOCTYPE html>" } };

  driver_open ("flag", NULL);
  driver_pick ("c2 c3");
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GFile) file = make_file (formats[i][1], NULL);
      g_autofree char *content = NULL;

      gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "file.export-replay", "s",
                                  formats[i][0]);
      driver_choose_file (file);
      DRIVER_WAIT (g_file_query_exists (file, NULL) && *(content = read_file (file)) != '\0');
      g_assert_true (g_str_has_prefix (content, formats[i][2]));
    }
  driver_find ("Game exported");
}

static void
test_new_game_keeps_the_old (void)
{
  driver_open ("stealth", NULL);
  driver_pick ("b1 c3");
  driver_open ("chess", NULL);
  driver_click ("back");
  driver_click ("library");
  driver_click ("Stealth Bomber Chess");
  DRIVER_WAIT (g_str_equal (driver_moves (), "Nc3"));
}

static void
test_many_games (void)
{
  g_autoptr (GFile) file = make_file ("two.pgn", TWO_GAMES);
  g_autofree char *after = NULL;

  mg_open_file (GTK_WIDGET (driver_window ()), file);
  DRIVER_WAIT (driver_dialog () != NULL);
  driver_type ("ann");
  DRIVER_WAIT (driver_look_for ("Ben – ?") == NULL);
  driver_keys ("Return");
  DRIVER_WAIT (g_str_equal (driver_moves (), "e4 e5") && driver_dialog () == NULL);
  driver_pick ("g1 f3");
  driver_keys ("ctrl+s");
  DRIVER_WAIT (!mg_game_is_modified (driver_game ()));
  after = read_file (file);
  g_assert_nonnull (strstr (after, "2. Nf3"));
  g_assert_nonnull (strstr (after, "1. d4 {keep me} d5"));
}

/* Drags FILE onto the board from a small window, as from a file manager. */
static void
drop_file (GFile *file)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *icon = g_object_new (GTK_TYPE_LABEL, "label", "dragged file", NULL);
  GtkWindow *manager = g_object_new (GTK_TYPE_WINDOW, "child", icon, "decorated", FALSE,
                                     "default-width", 100, "default-height", 60, NULL);

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (icon, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (manager);
  driver_drop ("dragged file", "cell-e4");
  gtk_window_destroy (manager);
}

static void
test_drop (void)
{
  g_autoptr (GFile) file = make_file ("dropped.pgn", "1. c4 c5 *\n");
  g_autoptr (GFile) package = g_file_new_for_path (BUILD_ROOT "/glinski.mgplugin");

  driver_open ("chess", NULL);
  drop_file (file);
  DRIVER_WAIT (g_str_equal (driver_moves (), "c4 c5") && driver_dialog () == NULL);
  drop_file (package);
  driver_find ("Install");
  driver_click ("Cancel");
  DRIVER_WAIT (driver_dialog () == NULL);
}

static void
choose_file (const char *keys, GFile *file)
{
  driver_keys (keys);
  driver_choose_file (file);
}

static void
test_choosers (void)
{
  g_autoptr (GFile) file = make_file ("chosen.pgn", NULL);
  MgGame *game = driver_open ("flag", NULL);

  driver_pick ("a2 a3");
  choose_file ("ctrl+s", file);
  DRIVER_WAIT (mg_game_get_file (game) != NULL);
  g_assert_true (g_file_equal (mg_game_get_file (game), file));

  driver_open ("chess", NULL);
  choose_file ("ctrl+o", file);
  DRIVER_WAIT (g_str_equal (driver_moves (), "a3"));
}

#define CYRILLIC_GAME                                                                              \
  "[White \"\xc1\xe5\xeb\xfb\xe5\"]\n\n1. e4 {\xcf\xe5\xf8\xea\xe0 \xe8\xe4\xb8\xf2} RR *\n\n"

static void
choose_encoding (const char *label)
{
  GtkDropDown *menu = GTK_DROP_DOWN (driver_find ("encoding"));
  GtkStringList *labels = GTK_STRING_LIST (gtk_drop_down_get_model (menu));
  guint index = 0;

  while (!g_str_equal (gtk_string_list_get_string (labels, index), label))
    index++;
  gtk_drop_down_set_selected (menu, index);
}

static void
test_encoding_and_remarks (void)
{
  g_autoptr (GFile) file = make_file ("club.pgn", CYRILLIC_GAME);

  mg_open_file (GTK_WIDGET (driver_window ()), file);
  driver_find ("Cyrillic (WINDOWS-1251)");
  g_assert_cmpstr (mg_game_get_tag (driver_game (), "White"), ==, "Белые");
  g_assert_nonnull (strstr (driver_read (driver_find ("remarks")), "“RR” is not a move"));
  driver_click ("Details");
  dismiss ("How the Game Was Read");

  choose_encoding ("Western (WINDOWS-1252)");
  DRIVER_WAIT (g_str_equal (mg_game_get_tag (driver_game (), "White"), "Áåëûå"));
  driver_find ("Western (WINDOWS-1252)");
  driver_click ("close-banner");
  DRIVER_WAIT (driver_look_for ("file-banner") == NULL);
}

static void
test_encoding_of_many_games (void)
{
  g_autoptr (GFile) file = make_file ("club.pgn", CYRILLIC_GAME CYRILLIC_GAME);

  driver_open ("chess", NULL);
  mg_open_file (GTK_WIDGET (driver_window ()), file);
  driver_find ("Белые – ?");
  choose_encoding ("UTF-8");
  driver_find ("Choose an Encoding");
  choose_encoding ("Western (WINDOWS-1252)");
  driver_click ("Áåëûå – ?");
  DRIVER_WAIT (driver_dialog () == NULL && mg_game_get_file (driver_game ()) != NULL);
  g_assert_cmpstr (mg_game_get_file_encoding (driver_game ()), ==, "WINDOWS-1252");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/files/changes-only-on-save", test_file_changes_only_on_save);
  g_test_add_func ("/files/failed-save", test_failed_save);
  g_test_add_func ("/files/new-game-keeps-the-old", test_new_game_keeps_the_old);
  g_test_add_func ("/files/many-games", test_many_games);
  g_test_add_func ("/files/encoding-and-remarks", test_encoding_and_remarks);
  g_test_add_func ("/files/encoding-of-many-games", test_encoding_of_many_games);
  g_test_add_func ("/files/close-before-first-frame", test_close_before_first_frame);
  g_test_add_func ("/files/copy-and-paste", test_copy_and_paste);
  g_test_add_func ("/files/pasted-result-is-no-position", test_pasted_result_is_no_position);
  g_test_add_func ("/files/export", test_export);
  g_test_add_func ("/files/export-replay", test_export_replay);
  g_test_add_func ("/files/drop", test_drop);
  g_test_add_func ("/files/choosers", test_choosers);
  g_test_add_func ("/files/quit-with-unsaved-moves", test_quit_with_unsaved_moves);
  return test_run ();
}
