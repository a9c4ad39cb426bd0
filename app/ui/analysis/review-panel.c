#include "config.h"

#include "ui/analysis/review-panel.h"

#include "play/review.h"
#include "ui/analysis/evaluation-graph.h"
#include "ui/analysis/fault-list.h"
#include "ui/analysis/retry-view.h"
#include "ui/analysis/review-summary.h"
#include "ui/common/dialogs.h"
#include "ui/common/direction.h"

struct _MgReviewPanel
{
  AdwBin parent_instance;

  MgEvaluationGraph *graph;
  GtkWidget *progress_row;
  GtkProgressBar *progress;
  MgReviewSummary *summary;
  GtkWidget *steps;
  GtkWidget *retry_button;
  MgFaultList *faults;

  MgSession *session;
  MgGame *game; /* the session's */
  GSignalGroup *game_signals;
  GCancellable *review; /* NULL unless one is running */
};

G_DEFINE_FINAL_TYPE (MgReviewPanel, mg_review_panel, ADW_TYPE_BIN)

static gboolean
has_evaluations (MgGame *game)
{
  for (const MgNode *node = mg_game_get_root (game); node != NULL; node = node->child)
    if (node->evaluation.known)
      return TRUE;
  return FALSE;
}

static void
update (MgReviewPanel *self)
{
  const gboolean running = self->review != NULL;
  const gboolean shown = self->game != NULL && mg_session_can_analyse (self->session)
                         && (running || has_evaluations (self->game));

  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  mg_fault_list_set_game (self->faults, shown && !running ? self->game : NULL);
  mg_review_summary_show (self->summary, shown ? self->game : NULL);
  if (!shown)
    return;
  gtk_widget_set_visible (self->progress_row, running);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), !running);
  gtk_widget_set_visible (self->retry_button, !running && mg_retry_view_can_start (self->session));
}

static void
stop (MgReviewPanel *self)
{
  if (self->review == NULL)
    return;
  g_cancellable_cancel (self->review);
  g_clear_object (&self->review);
  update (self);
}

static void
on_stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  stop (MG_REVIEW_PANEL (widget));
}

static void
on_progress (double fraction, gpointer data)
{
  gtk_progress_bar_set_fraction (MG_REVIEW_PANEL (data)->progress, fraction);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  mg_review_finish (result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    mg_show_toast (data, error->message);
  stop (data);
}

static void
mg_review_panel_dispose (GObject *object)
{
  MgReviewPanel *self = MG_REVIEW_PANEL (object);

  g_cancellable_cancel (self->review);
  g_clear_object (&self->review);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);
  self->game = NULL;
  G_OBJECT_CLASS (mg_review_panel_parent_class)->dispose (object);
}

static void
mg_review_panel_class_init (MgReviewPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = mg_review_panel_dispose;
  gtk_widget_class_install_action (widget_class, "review.stop", NULL, on_stop);

  g_type_ensure (MG_TYPE_EVALUATION_GRAPH);
  g_type_ensure (MG_TYPE_FAULT_LIST);
  g_type_ensure (MG_TYPE_REVIEW_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/analysis/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, progress_row);
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, steps);
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, retry_button);
  gtk_widget_class_bind_template_child (widget_class, MgReviewPanel, faults);
}

static void
mg_review_panel_init (MgReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_steps_keep_direction (self->steps);
  self->game_signals = g_signal_group_new (MG_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update), self);
}

void
mg_review_panel_set_session (MgReviewPanel *self, MgSession *session)
{
  MgGame *game = session != NULL ? mg_session_get_game (session) : NULL;

  if (self->session == session)
    return;
  stop (self);
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->session, session);
  self->game = game;
  mg_evaluation_graph_set_game (self->graph, game);
  update (self);
}

void
mg_review_panel_start (MgReviewPanel *self)
{
  if (self->game == NULL || self->review != NULL)
    return;
  self->review = g_cancellable_new ();
  gtk_progress_bar_set_fraction (self->progress, 0);
  mg_review_async (self->game, &MG_REVIEW_LIMITS, self->review, on_progress, on_reviewed, self);
  update (self);
}
