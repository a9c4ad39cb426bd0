#include "config.h"

#include "ui/workshop/invention-view.h"

#include <glib/gi18n.h>

#include "ui/common/dialogs.h"
#include "ui/common/rules-loader.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/workshop/board-page.h"
#include "ui/workshop/pieces-page.h"
#include "ui/workshop/settings-page.h"
#include "ui/workshop/share-menu.h"
#include "ui/workshop/test-page.h"
#include "ui/workshop/text-page.h"

struct _MgInventionView
{
  GtkBox parent_instance;

  AdwSqueezer *squeezer;
  AdwViewSwitcherBar *switcher_bar;
  GtkMenuButton *share_button;
  AdwViewStack *pages;
  GtkWidget *status;
  GtkImage *status_icon;
  GtkLabel *status_label;
  GtkButton *problem_button;

  MgDesk *desk;
  GtkWidget *pieces_page, *text_page;
  gboolean is_starting;
};

static guint play_signal;

G_DEFINE_FINAL_TYPE (MgInventionView, mg_invention_view, GTK_TYPE_BOX)

MgInvention *
mg_invention_view_get_invention (MgInventionView *self)
{
  return mg_desk_get_invention (self->desk);
}

static gboolean
reveal_spare_switcher (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MgInventionView *self = MG_INVENTION_VIEW (widget);

  adw_view_switcher_bar_set_reveal (self->switcher_bar,
                                    adw_squeezer_get_visible_child (self->squeezer) == NULL);
  return G_SOURCE_REMOVE;
}

/* The squeezer decides in the middle of a layout, which is too late to make room for the bar. */
static void
place_switcher (MgInventionView *self)
{
  if (self->desk != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_spare_switcher, NULL, NULL);
}

/* A setting's key means something only to one who reads the text. */
static char *
dup_trouble (MgInventionView *self)
{
  MgInvention *invention = mg_invention_view_get_invention (self);
  const MgProblem *problem = mg_desk_get_problem (self->desk);

  if (mg_invention_get_save_problem (invention) != NULL)
    /* Translators: %s is a sentence that gives the cause. */
    return g_strdup_printf (_ ("The draft could not be saved. %s"),
                            mg_invention_get_save_problem (invention));
  if (adw_view_stack_get_visible_child (self->pages) == self->text_page
      || mg_invention_get_design (invention) == NULL)
    return g_strdup (problem->description);
  return g_strdup (problem->reason);
}

static void
show_status (MgInventionView *self)
{
  const guint line = mg_desk_get_problem (self->desk)->line;
  g_autofree char *trouble = dup_trouble (self);
  /* Translators: a button that shows that line of a game's definition. */
  g_autofree char *place = g_strdup_printf (_ ("Show Line %u"), line);

  mg_widget_set_css_class (self->status, "faulty", trouble != NULL);
  gtk_image_set_from_icon_name (self->status_icon, trouble != NULL ? "dialog-warning-symbolic"
                                                                   : "object-select-symbolic");
  gtk_label_set_text (self->status_label,
                      trouble != NULL ? trouble : _ ("Saved, and ready to play"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status_label), trouble);
  gtk_button_set_label (self->problem_button, place);
  gtk_widget_set_visible (GTK_WIDGET (self->problem_button), line > 0);
}

static void
refresh (MgInventionView *self)
{
  MgInvention *invention = mg_invention_view_get_invention (self);
  const gboolean is_playable = mg_desk_get_problem (self->desk)->reason == NULL;
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "draft.undo", mg_invention_can_undo (invention));
  gtk_widget_action_set_enabled (widget, "draft.redo", mg_invention_can_redo (invention));
  gtk_widget_action_set_enabled (widget, "draft.play", is_playable && !self->is_starting);
  gtk_widget_set_sensitive (GTK_WIDGET (self->share_button), is_playable);
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->pages)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_widget_set_sensitive (page, page == self->text_page
                                      || mg_invention_get_design (invention) != NULL);
  show_status (self);
}

static void
on_page_turned (MgInventionView *self)
{
  if (self->desk != NULL)
    refresh (self);
}

/* A piece without moves is of no use on the board yet. */
static void
on_piece_added (MgInventionView *self, int index)
{
  if (mg_desk_get_design (self->desk)->pieces[index].moves[0] == '\0')
    adw_view_stack_set_visible_child (self->pages, self->pieces_page);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_invention_undo (mg_invention_view_get_invention (MG_INVENTION_VIEW (widget)));
}

static void
redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_invention_redo (mg_invention_view_get_invention (MG_INVENTION_VIEW (widget)));
}

static void
show_problem (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MgInventionView *self = MG_INVENTION_VIEW (widget);

  adw_view_stack_set_visible_child (self->pages, self->text_page);
  mg_text_page_go_to_problem (MG_TEXT_PAGE (self->text_page));
}

static void
set_starting (GtkWidget *widget, gboolean is_starting)
{
  MG_INVENTION_VIEW (widget)->is_starting = is_starting;
  gtk_widget_set_cursor_from_name (widget, is_starting ? "progress" : NULL);
  refresh (MG_INVENTION_VIEW (widget));
}

static void
start_game (GtkWidget *widget, const MgRules *rules, const GError *problem)
{
  const MgSeat computer = { MG_PLAYER_COMPUTER, g_settings_get_int (mg_settings_get (), "level") };
  g_autofree char *start = rules != NULL ? mg_rules_draw_start (rules) : NULL;
  g_autoptr (MgGame) game = mg_game_new_or_report (widget, rules, problem, start);

  set_starting (widget, FALSE);
  if (game == NULL || !gtk_widget_get_mapped (widget))
    return;
  mg_game_set_seat (game, MG_BLACK, &computer);
  g_signal_emit (widget, play_signal, 0, game);
}

static void
load_game (GtkWidget *widget, MgPackage *game)
{
  if (game != NULL)
    mg_rules_load_for (widget, mg_package_get_id (game), start_game);
  else
    set_starting (widget, FALSE);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_starting (widget, TRUE);
  mg_desk_install (MG_INVENTION_VIEW (widget)->desk, widget, load_game);
}

/* These come before a text field's own, and need no focus within the editor. Even with nothing to
 * undo they end here, or the game behind would lose a move. */
static gboolean
on_shortcut (GtkWidget *widget, GVariant *action, gpointer unused)
{
  gtk_widget_activate_action (widget, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static void
add_shortcuts (GtkWidget *widget)
{
  static const char *const keys[][2] = {
    { "<Control>z", "draft.undo" },
    { "<Control><Shift>z|<Control>y", "draft.redo" },
    { "<Control>Return", "draft.play" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i][0]),
                                       gtk_callback_action_new (on_shortcut, NULL, NULL), "s",
                                       keys[i][1]));
  gtk_widget_add_controller (widget, controller);
}

static void
mg_invention_view_dispose (GObject *object)
{
  MgInventionView *self = MG_INVENTION_VIEW (object);

  if (self->desk != NULL)
    mg_desk_close (self->desk);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (mg_invention_view_parent_class)->dispose (object);
}

static void
mg_invention_view_class_init (MgInventionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_invention_view_dispose;
  play_signal = g_signal_new ("play", MG_TYPE_INVENTION_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, MG_TYPE_GAME);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/menagerie/Menagerie/workshop/invention-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, squeezer);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, share_button);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, pages);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, status);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, status_icon);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, status_label);
  gtk_widget_class_bind_template_child (widget_class, MgInventionView, problem_button);
  gtk_widget_class_bind_template_callback (widget_class, on_page_turned);
  gtk_widget_class_bind_template_callback (widget_class, place_switcher);
  gtk_widget_class_install_action (widget_class, "draft.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "draft.redo", NULL, redo);
  gtk_widget_class_install_action (widget_class, "draft.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "draft.show-problem", NULL, show_problem);
}

static void
mg_invention_view_init (MgInventionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_shortcuts (GTK_WIDGET (self));
}

static GtkWidget *
add_page (MgInventionView *self, GtkWidget *page, const char *title, const char *icon)
{
  adw_view_stack_page_set_icon_name (adw_view_stack_add_titled (self->pages, page, NULL, title),
                                     icon);
  return page;
}

GtkWidget *
mg_invention_view_new (MgInvention *invention)
{
  MgInventionView *self = g_object_new (MG_TYPE_INVENTION_VIEW, NULL);
  MgDesk *desk = mg_desk_new (invention);

  add_page (self, mg_board_page_new (desk), _ ("Board"), "mg-board-symbolic");
  self->pieces_page = add_page (self, mg_pieces_page_new (desk), _ ("Pieces"), "mg-piece-symbolic");
  add_page (self, mg_settings_page_new (desk), _ ("Rules"), "view-list-bullet-symbolic");
  /* Translators: the page that shows a game's definition as text. */
  self->text_page = add_page (self, mg_text_page_new (desk), C_ ("definition", "Text"),
                              "format-justify-left-symbolic");
  /* Translators: the page on which the computer play-tests a game. */
  add_page (self, mg_test_page_new (desk), C_ ("workshop", "Test"), "mg-chart-symbolic");
  mg_share_menu_attach (self->share_button, desk);
  self->desk = desk;
  mg_desk_watch (desk, "shown", GTK_WIDGET (self), G_CALLBACK (refresh));
  mg_desk_watch (desk, "added", GTK_WIDGET (self), G_CALLBACK (on_piece_added));
  mg_desk_announce (desk);
  place_switcher (self);
  if (mg_invention_get_design (invention) == NULL)
    adw_view_stack_set_visible_child (self->pages, self->text_page);
  return GTK_WIDGET (self);
}
