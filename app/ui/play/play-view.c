#include "ui/play/play-view.h"

#include <glib/gi18n.h>

#include "play/progress.h"
#include "play/remote/meetings.h"
#include "ui/analysis/analysis-panel.h"
#include "ui/analysis/evaluation-bar.h"
#include "ui/board/look.h"
#include "ui/board/move-buttons.h"
#include "ui/common/direction.h"
#include "ui/common/outside-engines.h"
#include "ui/common/play-layout.h"
#include "ui/common/quick-icon.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/play/player-bar.h"
#include "ui/play/questions.h"
#include "ui/play/status-bar.h"
#include "ui/record/move-entry.h"
#include "ui/record/move-list.h"
#include "ui/sound/sounds.h"
#include "ui/teach/pieces-view.h"
#include "ui/teach/rules-view.h"
#include "ui/teach/strategy-view.h"

struct _MgPlayView
{
  GtkWidget parent_instance;

  GtkWidget *board_column;
  GtkWidget *panel;
  MgBoardView *board;
  MgEvaluationBar *evaluation_bar;
  MgPlayerBar *far_player;
  MgPlayerBar *near_player;
  MgStatusBar *status;
  GtkStack *tabs;
  MgMoveList *move_list;
  MgMoveEntry *move_entry;
  MgAnalysisPanel *analysis_panel;
  MgReviewPanel *review_panel;
  MgRulesView *rules_view;
  MgPiecesView *pieces_view;
  GtkWidget *strategy_view;
  GtkWidget *turn_tools;
  GtkWidget *steps;

  MgSession *session;
  MgAnalysis *analysis;
  /* Only compared, never followed: the nodes may have been freed. */
  const MgNode *shown;
  const MgNode *shown_parent;
};

G_DEFINE_FINAL_TYPE (MgPlayView, mg_play_view, GTK_TYPE_WIDGET)

enum
{
  CHANGED,
  LESSON_ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
show_status (MgPlayView *self)
{
  if (self->session != NULL)
    mg_status_bar_show (self->status, self->session, self->board);
}

static void
show_notice (MgPlayView *self, const char *text)
{
  mg_status_bar_set_notice (self->status, text);
  show_status (self);
}

static void
on_tab_changed (MgPlayView *self)
{
  const char *tab = gtk_stack_get_visible_child_name (self->tabs);

  mg_widget_set_css_class (self->panel, MG_PLAY_LAYOUT_READING,
                           g_strcmp0 (tab, "moves") != 0 && g_strcmp0 (tab, "review") != 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
show_advice (MgPlayView *self)
{
  MgAdvice advice;

  if (self->session == NULL)
    return;
  advice =
    mg_advice_find (self->session, mg_analysis_get_hint (self->analysis),
                    g_settings_get_boolean (mg_settings_get (), "warnings"), mg_look_dup_move);
  mg_board_view_set_advice (self->board, &advice);
  mg_status_bar_take_advice (self->status, advice);
  show_status (self);
}

static void
show_players (MgPlayView *self)
{
  MgGame *game = mg_play_view_get_game (self);
  const gboolean flipped = mg_board_view_get_flipped (self->board);
  MgView view;

  mg_evaluation_bar_set_flipped (self->evaluation_bar, flipped);
  if (game == NULL)
    return;
  mg_rules_get_view (mg_game_get_rules (game), mg_game_get_position (game), &view);
  mg_player_bar_show (self->near_player, self->session, flipped ? MG_BLACK : MG_WHITE, &view);
  mg_player_bar_show (self->far_player, self->session, flipped ? MG_WHITE : MG_BLACK, &view);
}

static void
show_clocks (MgPlayView *self, MgClock *clock)
{
  mg_player_bar_show_clock (self->near_player, clock);
  mg_player_bar_show_clock (self->far_player, clock);
}

static void
show_board (MgPlayView *self)
{
  const MgNode *node = mg_game_get_current (mg_play_view_get_game (self));
  MgAnimate animate = MG_ANIMATE_NONE;

  if (self->shown != NULL && node->parent == self->shown)
    animate = MG_ANIMATE_FORWARD;
  else if (node == self->shown_parent)
    animate = MG_ANIMATE_BACKWARD;
  self->shown = node;
  self->shown_parent = node->parent;

  mg_board_view_set_position (self->board, node->position,
                              node->parent != NULL ? node->parent->position : NULL, node->code,
                              animate);
  mg_board_view_set_shapes (self->board,
                            node->shapes != NULL ? (const MgShape *) node->shapes->data : NULL,
                            node->shapes != NULL ? node->shapes->len : 0);
  mg_board_view_set_movable (self->board,
                             mg_session_can_play (self->session) ? MG_SIDES_BOTH : MG_SIDES_NONE);
  mg_board_view_set_premover (self->board, mg_session_get_premover (self->session));
}

/* At the end of a finished game they have nothing to do, and the offers need their room. */
static void
show_turn_tools (MgPlayView *self)
{
  MgGame *game = mg_play_view_get_game (self);
  const gboolean shown =
    mg_game_get_current (game) != mg_game_get_end (game) || !mg_game_is_over (game);

  if (!shown && gtk_widget_get_focus_child (self->turn_tools) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (self->turn_tools, shown);
}

static gboolean
on_step (MgPlayView *self, int direction)
{
  MgGame *game = mg_play_view_get_game (self);

  if (game == NULL || mg_game_get_root (game)->child == NULL)
    return FALSE;
  mg_game_step (game, direction > 0 ? MG_STEP_FORWARD : MG_STEP_BACK);
  return TRUE;
}

static void
on_session_changed (MgPlayView *self)
{
  show_board (self);
  show_players (self);
  show_advice (self);
  show_turn_tools (self);
  mg_move_entry_set_obstacle (self->move_entry, mg_session_get_obstacle (self->session));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_moved (MgPlayView *self, const MgNode *node)
{
  MgGame *game = mg_play_view_get_game (self);
  MgMoveParts parts;

  mg_rules_get_parts (mg_game_get_rules (game), node->parent->position, node->code, &parts);
  if (node == mg_game_get_end (game) && mg_game_is_over (game))
    mg_sound_play ("end");
  else if (node->position->flags & MG_POSITION_IN_CHECK)
    mg_sound_play ("check");
  else
    mg_sound_play (parts.flags & MG_MOVE_CAPTURES ? "capture" : "move");
}

static void
on_move_chosen (MgPlayView *self, guint code)
{
  mg_status_bar_set_notice (self->status, NULL);
  if (self->session != NULL)
    mg_session_play (self->session, code);
}

static void
on_shapes_changed (MgPlayView *self)
{
  MgGame *game = mg_play_view_get_game (self);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (MgShape));
  guint count;
  const MgShape *drawn = mg_board_view_get_shapes (self->board, &count);

  g_array_append_vals (shapes, drawn, count);
  mg_game_set_shapes (game, mg_game_get_current (game), shapes);
}

static void
on_lesson_activated (MgPlayView *self, guint index)
{
  g_signal_emit (self, signals[LESSON_ACTIVATED], 0, index);
}

static void
show_best_move (MgPlayView *self)
{
  const guint32 code = mg_analysis_get_best_move (self->analysis);

  mg_board_view_set_engine_moves (self->board, &code, code != 0 ? 1 : 0);
  show_advice (self);
}

static void
apply_notation_style (MgPlayView *self)
{
  MgGame *game = mg_play_view_get_game (self);
  const MgNotationStyle style =
    mg_look_get_notation (game != NULL ? mg_game_get_rules (game) : NULL);

  mg_move_list_set_notation_style (self->move_list, style);
  mg_move_entry_set_notation_style (self->move_entry, style);
}

static void
drop_session (MgPlayView *self)
{
  if (self->session == NULL)
    return;
  g_signal_handlers_disconnect_by_data (mg_game_get_clock (mg_play_view_get_game (self)), self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  mg_session_close (self->session);
  g_clear_object (&self->session);
  self->shown = NULL;
  self->shown_parent = NULL;
}

static gboolean
mg_play_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_PLAY_VIEW (widget)->board));
}

static void
mg_play_view_dispose (GObject *object)
{
  MgPlayView *self = MG_PLAY_VIEW (object);

  drop_session (self);
  g_signal_handlers_disconnect_by_data (mg_settings_get (), self);
  if (self->analysis != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->analysis, self);
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_signal_handlers_disconnect_by_data (self->tabs, self);
      mg_analysis_set_session (self->analysis, NULL);
    }
  g_clear_object (&self->analysis);
  gtk_widget_dispose_template (GTK_WIDGET (self), MG_TYPE_PLAY_VIEW);
  G_OBJECT_CLASS (mg_play_view_parent_class)->dispose (object);
}

static void
mg_play_view_class_init (MgPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType children[] = {
    MG_TYPE_ANALYSIS_PANEL, MG_TYPE_BOARD_VIEW, MG_TYPE_EVALUATION_BAR, MG_TYPE_MOVE_BUTTONS,
    MG_TYPE_MOVE_ENTRY,     MG_TYPE_MOVE_LIST,  MG_TYPE_PIECES_VIEW,    MG_TYPE_PLAYER_BAR,
    MG_TYPE_REVIEW_PANEL,   MG_TYPE_RULES_VIEW, MG_TYPE_STATUS_BAR,     MG_TYPE_STRATEGY_VIEW,
    MG_TYPE_QUICK_ICON,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    g_type_ensure (children[i]);
  G_OBJECT_CLASS (klass)->dispose = mg_play_view_dispose;
  widget_class->grab_focus = mg_play_view_grab_focus;

  signals[CHANGED] = g_signal_new ("changed", MG_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[LESSON_ACTIVATED] =
    g_signal_new ("lesson-activated", MG_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_layout_manager_type (widget_class, MG_TYPE_PLAY_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/play/play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, board_column);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, panel);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, evaluation_bar);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, far_player);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, near_player);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, status);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, tabs);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, move_list);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, move_entry);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, analysis_panel);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, review_panel);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, rules_view);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, pieces_view);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, strategy_view);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, steps);
  gtk_widget_class_bind_template_child (widget_class, MgPlayView, turn_tools);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_shapes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, show_players);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
}

static void
mg_play_view_init (MgPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_swapped (self->tabs, "notify::visible-child", G_CALLBACK (on_tab_changed), self);

  g_signal_connect_swapped (mg_settings_get (), "changed::warnings", G_CALLBACK (show_advice),
                            self);
  self->analysis = mg_analysis_new ();
  mg_analysis_panel_set_analysis (self->analysis_panel, self->analysis);
  mg_evaluation_bar_set_analysis (self->evaluation_bar, self->analysis);
  g_signal_connect_swapped (self->analysis, "changed", G_CALLBACK (show_best_move), self);
  g_signal_connect_swapped (self->analysis, "failed", G_CALLBACK (show_notice), self);

  mg_look_watch_notation (G_OBJECT (self), G_CALLBACK (apply_notation_style));
  mg_steps_keep_direction (self->steps);
}

void
mg_play_view_set_game (MgPlayView *self, MgGame *game)
{
  const MgRules *rules = game != NULL ? mg_game_get_rules (game) : NULL;

  drop_session (self);
  if (game != NULL)
    {
      self->session = mg_session_new (game, mg_outside_engines_dup_command);
      mg_meetings_attach (mg_meetings_get_default (), self->session);
    }
  mg_status_bar_set_notice (self->status, NULL);
  mg_analysis_set_active (self->analysis, FALSE);
  mg_analysis_set_session (self->analysis, self->session);
  mg_review_panel_set_session (self->review_panel, self->session);
  mg_move_list_set_session (self->move_list, self->session);
  apply_notation_style (self);
  mg_move_entry_set_game (self->move_entry, game);
  mg_rules_view_set_rules (self->rules_view, rules);
  mg_pieces_view_set_rules (self->pieces_view, rules);
  mg_teach_tab_set_rules (MG_TEACH_TAB (self->strategy_view), rules);
  gtk_stack_page_set_visible (gtk_stack_get_page (self->tabs, self->strategy_view),
                              mg_strategy_view_has_content (rules));
  mg_board_view_set_premover (self->board, MG_NONE);
  mg_board_view_cancel_input (self->board);
  mg_board_view_set_rules (self->board, rules);
  mg_play_view_show_tab (self, "moves");
  if (game == NULL)
    {
      g_signal_emit (self, signals[CHANGED], 0);
      return;
    }

  /* A game that comes with moves is there to be stepped through. */
  if (mg_game_get_root (game)->child != NULL)
    mg_canvas_set_by_keyboard (MG_CANVAS (self->board), FALSE);
  mg_progress_follow (mg_progress_get_default (), self->session);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_swapped (self->session, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->session, "notice", G_CALLBACK (show_notice), self);
  g_signal_connect_swapped (self->session, "asked", G_CALLBACK (mg_ask_about_offer), self);
  g_signal_connect_swapped (mg_game_get_clock (game), "changed", G_CALLBACK (show_clocks), self);
  mg_board_view_set_flipped (self->board, mg_session_get_own_side (self->session) == MG_BLACK);
  mg_session_begin (self->session);
}

MgGame *
mg_play_view_get_game (MgPlayView *self)
{
  return self->session != NULL ? mg_session_get_game (self->session) : NULL;
}

MgSession *
mg_play_view_get_session (MgPlayView *self)
{
  return self->session;
}

MgBoardView *
mg_play_view_get_board (MgPlayView *self)
{
  return self->board;
}

MgAnalysis *
mg_play_view_get_analysis (MgPlayView *self)
{
  return self->analysis;
}

void
mg_play_view_show_tab (MgPlayView *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->tabs, name);
}

void
mg_play_view_focus_move_entry (MgPlayView *self)
{
  mg_play_view_show_tab (self, "moves");
  gtk_widget_child_focus (GTK_WIDGET (self->move_entry), GTK_DIR_TAB_FORWARD);
}

void
mg_play_view_review (MgPlayView *self)
{
  mg_review_panel_start (self->review_panel);
  mg_play_view_show_tab (self, "review");
}
