/* The Rules and Pieces tabs and the lessons, in the real window. */
#include "rules/rules-filter.h"
#include "ui/common/settings.h"
#include "ui/teach/lesson-view.h"
#include "ui/teach/pieces-view.h"
#include "ui/teach/progress.h"
#include "ui/teach/rules-view.h"
#include "window/driver.h"

static void
show_tab (const char *name)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "game.tab", "s", name));
  driver_settle ();
}

/* Returns how many widgets of TYPE are inside WIDGET, shown or not, after calling EACH on them. */
static guint
visit (GtkWidget *widget, GType type, void (*each) (GtkWidget *widget))
{
  guint count = G_TYPE_CHECK_INSTANCE_TYPE (widget, type);

  if (count > 0 && each != NULL)
    each (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += visit (child, type, each);
  return count;
}

static const char *
text_of (const char *name)
{
  return gtk_label_get_text (GTK_LABEL (driver_find (name)));
}

static void
assert_empty (GtkWidget *tab)
{
  g_assert_null (gtk_widget_get_first_child (tab));
}

static void
test_tabs_wait_to_be_shown (void)
{
  driver_open ("chess", NULL);
  g_assert_cmpuint (visit (GTK_WIDGET (driver_window ()), MG_TYPE_TEACH_TAB, assert_empty), ==, 3);
  show_tab ("rules");
  driver_find ("Checkmate the enemy King: attack it so that no move can save it.");
  driver_open ("eagles", NULL);
  show_tab ("rules");
  driver_find ("Fly to the centre");
  g_assert_null (driver_look_for ("Castling"));
}

static void
expand (GtkWidget *row)
{
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), TRUE);
}

static void
test_legend_wraps_only_for_want_of_room (void)
{
  driver_open ("eagles", NULL);
  show_tab ("pieces");
  visit (driver_find ("MgPiecesView"), ADW_TYPE_EXPANDER_ROW, expand);
  driver_settle ();
  g_assert_cmpint (
    pango_layout_get_line_count (gtk_label_get_layout (GTK_LABEL (driver_find ("Can move here")))),
    ==, 1);
}

static guint
count_moving_pieces (const MgRules *rules)
{
  guint count = 0;

  for (guint piece = 0; piece < rules->variant->piece_count; piece++)
    count += !mg_rules_is_neutral (rules, piece);
  return count;
}

static void
test_every_piece_has_a_diagram (void)
{
  GListModel *games = G_LIST_MODEL (mg_catalog_get_default ());

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (MgPackage) package = g_list_model_get_item (games, i);
      const MgRules *rules;
      GtkWidget *tab;

      /* The games in text share one interpreter, so a few stand for all. */
      if (mg_package_get_kind (package) == MG_KIND_TEXT_GAME && i % 8 != 0 && !g_test_thorough ())
        continue;
      rules = mg_game_get_rules (driver_open (mg_package_get_id (package), NULL));
      show_tab ("pieces");
      tab = driver_find ("MgPiecesView");
      gtk_widget_activate_action (tab, "pieces.show-derived", NULL);
      visit (tab, ADW_TYPE_EXPANDER_ROW, expand);
      /* GTK finds fault with a layout only once it is on show. */
      driver_settle ();
      g_assert_cmpuint (visit (tab, g_type_from_name ("MgDiagram"), NULL), ==,
                        count_moving_pieces (rules) + (rules->hints->combine != NULL));
    }
}

static void
choose (const char *drop_down, const char *symbol)
{
  const MgVariant *variant = mg_game_get_rules (driver_game ())->variant;

  for (guint piece = 0; piece < variant->piece_count; piece++)
    if (g_str_equal (variant->pieces[piece].symbol, symbol))
      gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find (drop_down)), piece);
}

static const char *
result_title (void)
{
  return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (driver_find ("result")));
}

static void
test_combiner (void)
{
  driver_open ("stealth", NULL);
  show_tab ("pieces");
  choose ("captor", "R");
  choose ("victim", "R");
  g_assert_cmpstr (result_title (), ==, "Aeroplane (A)");
  choose ("victim", "N");
  g_assert_cmpstr (result_title (), ==, "General (RN)");
  choose ("victim", "K");
  g_assert_cmpstr (result_title (), ==, "This capture is not possible");
}

static void
start_chess_lessons (void)
{
  g_settings_reset (mg_settings_get (), MG_FINISHED_LESSONS_KEY);
  driver_open ("chess", NULL);
  show_tab ("rules");
  driver_click ("Learn by Playing");
  g_assert_cmpstr (text_of ("lesson-title"), ==, "Checkmate");
}

static void
await_turn (void)
{
  DRIVER_WAIT (gtk_widget_is_sensitive (driver_find ("lesson-hint")));
}

static void
test_lesson_wrong_then_right (void)
{
  g_autoptr (GPtrArray) lessons = mg_lessons_load (test_load_rules ("chess"), NULL);
  const MgLesson *lesson = g_ptr_array_index (lessons, 0);

  start_chess_lessons ();
  driver_pick ("d1 d7");
  g_assert_cmpstr (text_of ("lesson-verdict"), ==, "Not quite. Try again.");
  g_assert_cmpstr (text_of ("lesson-explanation"), ==, lesson->hint);
  g_assert_false (mg_progress_is_finished (lesson));
  await_turn ();
  driver_pick ("d1 d8");
  g_assert_cmpstr (text_of ("lesson-explanation"), ==, lesson->success);
  g_assert_true (mg_progress_is_finished (lesson));

  driver_keys ("Return");
  driver_find ("Lesson 2 of 5");
  driver_click ("lesson-leave");
  g_assert_cmpstr (driver_moves (), ==, "");
  driver_click ("Learn by Playing");
  driver_find ("Lesson 2 of 5");
}

static void
test_lesson_with_a_reply (void)
{
  start_chess_lessons ();
  for (int i = 0; i < 3; i++)
    driver_click ("lesson-next");
  driver_click ("Hint");
  driver_click ("Show the Move");
  g_assert_cmpstr (text_of ("lesson-verdict"), ==, "Play e8=N+.");
  driver_pick ("e7 e8");
  driver_click ("choice-3");
  await_turn ();
  driver_pick ("e8 c7");
  g_assert_cmpstr (text_of ("lesson-verdict"), ==, "Well done!");
  driver_click ("lesson-retry");
  g_assert_null (driver_look_for ("lesson-verdict"));
  driver_click ("lesson-leave");
}

static void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (text != NULL)
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* Returns chess without its hints, and with these files, which may be NULL, in place of its own. */
static MgRules
make_bare_game (const char *page, const char *lessons)
{
  const MgRules *chess = test_load_rules ("chess");
  g_autofree char *folder = test_make_folder ();
  g_autofree char *original =
    g_build_filename (mg_package_get_folder (chess->package), "manifest.ini", NULL);
  g_autofree char *manifest = NULL;

  g_assert_true (g_file_get_contents (original, &manifest, NULL, NULL));
  write_file (folder, "manifest.ini", manifest);
  write_file (folder, "rules.md", page);
  write_file (folder, "lessons.ini", lessons);
  return (MgRules){ .variant = chess->variant, .package = mg_package_new (folder, NULL) };
}

static GtkWindow *
show_alone (GtkWidget *tab, const MgRules *rules)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", tab, "default-width", 360, NULL);

  mg_teach_tab_set_rules (MG_TEACH_TAB (tab), rules);
  gtk_window_present (window);
  return window;
}

static void
test_game_that_teaches_nothing (void)
{
  static MgRules rules;
  g_autoptr (GtkWidget) lesson_view = g_object_ref_sink (mg_lesson_view_new ());
  g_autoptr (GError) error = NULL;
  GtkWindow *window;

  rules = make_bare_game (NULL, NULL);
  window = show_alone (mg_rules_view_new (), &rules);
  driver_find ("This game has no rules page. Point at a piece on the board to see how it moves.");
  gtk_window_destroy (window);
  window = show_alone (mg_pieces_view_new (), &rules);
  driver_find ("Knight (N)");
  g_assert_cmpuint (visit (GTK_WIDGET (window), ADW_TYPE_EXPANDER_ROW, NULL), ==, 0);
  gtk_window_destroy (window);
  g_assert_false (mg_lesson_view_start (MG_LESSON_VIEW (lesson_view), &rules, 0, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_text_stays_text (void)
{
  static MgRules rules;
  GtkWindow *window;

  rules = make_bare_game ("# <big>A\n\n<a href='x'>B</a> & **<C>**\n",
                          "[Lesson a]\nTitle=<b>D & E\nTask=F\nSolution=a1a2\n"
                          "Position=k7/7p/8/8/8/8/8/K7 w - - 0 1\n");
  window = show_alone (mg_rules_view_new (), &rules);
  driver_find ("<big>A");
  driver_find ("<a href='x'>B</a> & <C>");
  driver_find ("<b>D & E");
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/teach/tabs-wait-to-be-shown", test_tabs_wait_to_be_shown);
  g_test_add_func ("/teach/every-piece-has-a-diagram", test_every_piece_has_a_diagram);
  g_test_add_func ("/teach/legend-wraps-only-for-want-of-room",
                   test_legend_wraps_only_for_want_of_room);
  g_test_add_func ("/teach/combiner", test_combiner);
  g_test_add_func ("/teach/lesson-wrong-then-right", test_lesson_wrong_then_right);
  g_test_add_func ("/teach/lesson-with-a-reply", test_lesson_with_a_reply);
  g_test_add_func ("/teach/game-that-teaches-nothing", test_game_that_teaches_nothing);
  g_test_add_func ("/teach/text-stays-text", test_text_stays_text);
  return test_run ();
}
