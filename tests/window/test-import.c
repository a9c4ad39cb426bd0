/* Games come into the window as text: pasted, opened or dropped. */
#include "config.h"

#include "host/fixtures.h"
#include "ui/shell/file-actions.h"
#include "ui/shell/new-game-dialog.h"
#include "ui/variants/variant-row.h"
#include "window/driver.h"

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), text);
  driver_keys ("ctrl+v");
}

static void
open_text_file (const char *name, const char *text)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  write_file (folder, name, text);
  mg_open_file (GTK_WIDGET (driver_window ()), file);
}

static void
await_picture (void)
{
  GtkPicture *picture = GTK_PICTURE (driver_find ("preview"));

  DRIVER_WAIT (gtk_picture_get_paintable (picture) != NULL);
}

static gboolean
is_installed (const char *id)
{
  return mg_catalog_find_id (mg_catalog_get_default (), id) != NULL;
}

/* Accepts the players and the clock that the new-game dialog offers. */
static void
start_game (const char *id)
{
  DRIVER_WAIT (MG_IS_NEW_GAME_DIALOG (driver_dialog ()));
  driver_keys ("Return");
  DRIVER_WAIT (driver_dialog () == NULL && driver_game () != NULL);
  g_assert_cmpstr (mg_rules_get_id (mg_game_get_rules (driver_game ())), ==, id);
}

static void
close_dialog (void)
{
  driver_keys ("Escape");
  DRIVER_WAIT (driver_dialog () == NULL);
}

static void
test_diagram (void)
{
  static const char diagram[] = "<div class=\"idiagram\">\n"
                                "files=7\nranks=7\npromoZone=1\npromoChoice=RC\n"
                                "pawn::fmWfcF::a2,b2,c2,d2,e2,f2,g2\n"
                                "camel:C:C:camel:b1,f1\n"
                                "bishop::::c1,e1\n"
                                "rook::::a1,g1\n"
                                "king::K::d1\n"
                                "</div>";

  paste (diagram);
  await_picture ();
  driver_type ("Caravan");
  driver_keys ("Return");
  start_game ("caravan");
  driver_pick ("b1 a4");
  DRIVER_WAIT (g_str_has_prefix (driver_moves (), "Ca4 "));
}

static void
test_nameless (void)
{
  paste ("duel - ah");
  await_picture ();
  close_dialog ();
  g_assert_false (is_installed ("pasted-game"));

  paste ("duel - ah");
  driver_click ("import-and-play");
  start_game ("pasted-game");
  paste ("duel - bh");
  driver_click ("import-and-play");
  start_game ("pasted-game-2");
  paste ("duel - ch");
  await_picture ();
  driver_type ("Tom & <Jerry>");
  driver_keys ("Return");
  start_game ("tom-jerry");
  g_assert_cmpstr (test_load_rules ("pasted-game")->variant->start_fen, ==, "ah w");
}

static void
test_enter_plays (void)
{
  paste ("duel named ah Named");
  await_picture ();
  driver_keys ("Return");
  start_game ("named");
}

static void
test_several (void)
{
  open_text_file ("some.ini", "duel bad zz\nduel chess ag My Chess\nduel far ah Far\n"
                              "duel boom ah Crash Later\n");
  driver_find ("Line 1, “start”: “zz” is not two cells.");
  driver_find ("4 variants · 1 refused");
  await_picture ();
  driver_type ("boo");
  driver_find ("The plugin crashed (Aborted).");
  driver_click ("Install All");
  driver_find ("4 variants · 2 refused");
  g_assert_true (is_installed ("chess-2") && is_installed ("far") && !is_installed ("boom"));
  close_dialog ();

  open_text_file ("again.txt", "duel near de Near\nduel far bh Far\n");
  driver_click ("Far");
  driver_find ("This updates the game of that name. Your saved games keep the rules by which they "
               "were played.");
  driver_click ("import-and-play");
  start_game ("far");
  g_assert_cmpstr (mg_game_get_rules (driver_game ())->variant->start_fen, ==, "bh w");
  g_assert_false (is_installed ("near"));
}

static void
test_other_text (void)
{
  driver_open ("chess", NULL);
  paste ("1. e4 e5");
  DRIVER_WAIT (g_str_equal (driver_moves (), "e4 e5"));
  open_text_file ("game.txt", "[Event \"A game\"]\n[Result \"*\"]\n\n1. d4 d5 *\n");
  DRIVER_WAIT (g_str_equal (driver_moves (), "d4 d5"));
  open_text_file ("empty.ini", "");
  DRIVER_WAIT (driver_dialog () != NULL);
  close_dialog ();
  g_assert_cmpstr (driver_moves (), ==, "d4 d5");
}

static void
test_variants_window (void)
{
  driver_activate ("win.variants");
  DRIVER_WAIT (driver_dialog () != NULL);
  paste ("duel third cf");
  driver_click ("import-and-play");
  start_game ("third");
}

static void
test_export (void)
{
  g_autofree char *folder = test_make_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "shared.ini", NULL);
  g_autofree char *text = NULL;

  paste ("duel a-gift dg");
  driver_click ("import-and-play");
  start_game ("a-gift");
  driver_activate ("win.variants");
  gtk_editable_set_text (GTK_EDITABLE (driver_find ("search-installed")), "gift");
  DRIVER_WAIT (MG_IS_VARIANT_ROW (driver_look_for ("a-gift")));
  gtk_widget_activate_action (driver_find ("a-gift"), "row.export-definition", NULL);
  driver_choose_file (file);
  driver_find ("Game exported");
  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  g_assert_true (g_str_has_prefix (text, "duel a-gift dg"));
  close_dialog ();
}

static void
test_no_warning (void)
{
  g_autofree char *folder = make_text_package_folder ("harmless", "1.0", "duel x ah");
  g_autofree char *text = pack_folder (NULL, folder);
  g_autofree char *native = make_package_file (NULL, (Recipe){ 0 });
  const char *const paths[] = { text, native };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i]);

      mg_open_file (GTK_WIDGET (driver_window ()), file);
      driver_find ("Install");
      g_assert_cmpint (driver_look_for ("native-code-warning") != NULL, ==, paths[i] == native);
      close_dialog ();
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  install_scribe ();
  g_test_add_func ("/import/diagram", test_diagram);
  g_test_add_func ("/import/nameless", test_nameless);
  g_test_add_func ("/import/enter-plays", test_enter_plays);
  g_test_add_func ("/import/several", test_several);
  g_test_add_func ("/import/other-text", test_other_text);
  g_test_add_func ("/import/variants-window", test_variants_window);
  g_test_add_func ("/import/export", test_export);
  g_test_add_func ("/import/no-warning", test_no_warning);
  return test_run ();
}
