#include "config.h"

#include "ui/training/training-window.h"

#include <glib/gi18n.h>

#include "play/trainer.h"
#include "ui/common/desktop-news.h"
#include "ui/common/dialogs.h"
#include "ui/common/rules-loader.h"
#include "ui/common/widgets.h"
#include "ui/gallery/game-picker.h"
#include "ui/training/network-row.h"
#include "ui/training/words.h"

#define USUAL_LENGTH 1
#define PROP_MINUTES 1
#define NEWS_ID "training"

static const guint lengths[] = { 2, 10, 30, 2 * 60, 8 * 60 };

struct _MgTrainingWindow
{
  AdwWindow parent_instance;

  MgTrainer *trainer;
  AdwWindowTitle *heading;
  GtkStack *pages;
  MgGamePicker *game_row;
  MgNetworkRow *network_row;
  AdwComboRow *length_row;
  GtkButton *start_button;
  GtkLabel *start_note;
  AdwStatusPage *verdict_page;

  char *id; /* NULL if there is no game at all */
  double minutes;
  guint inhibition;
  GtkWindow *question; /* whether to stop; weak */
};

G_DEFINE_FINAL_TYPE (MgTrainingWindow, mg_training_window, ADW_TYPE_WINDOW)

static MgTrainingWindow *shown;

static void
turn_to (MgTrainingWindow *self, const char *page)
{
  gtk_stack_set_visible_child_name (self->pages, page);
  /* Not Stop, which a second press of Enter would hit. */
  gtk_window_set_focus (GTK_WINDOW (self),
                        g_str_equal (page, "start") ? GTK_WIDGET (self->start_button) : NULL);
}

/* STOPPED_GAMES were played by a training that can be resumed. */
static void
prepare_start (MgTrainingWindow *self, guint stopped_games)
{
  g_autofree char *kept = stopped_games > 0 ? mg_training_dup_kept_games (stopped_games) : NULL;
  /* Translators: a note under the button Start Training. */
  const char *cost = _ ("This uses the whole processor, but you can go on playing.");

  gtk_button_set_label (self->start_button,
                        kept != NULL ? _ ("_Resume Training") : _ ("_Start Training"));
  gtk_label_set_text (self->start_note, kept != NULL ? kept : cost);
  adw_window_title_set_subtitle (self->heading, "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "training.start", self->id != NULL);
  if (self->id != NULL)
    mg_network_row_show (self->network_row, self->id);
}

static void
offer_start (MgTrainingWindow *self, guint stopped_games)
{
  prepare_start (self, stopped_games);
  turn_to (self, "start");
}

static const char *
name_outcome (MgTrainerOutcome outcome)
{
  if (outcome == MG_TRAINER_PROVED)
    return _ ("The Computer Got Stronger");
  if (outcome == MG_TRAINER_UNPROVED)
    /* Translators: a heading. The computer's test match did not show that training had helped. */
    return _ ("Not Proved Stronger");
  return _ ("Could Not Train the Computer");
}

static void
show_verdict (MgTrainingWindow *self, MgTrainerOutcome outcome)
{
  const gboolean is_proved = outcome == MG_TRAINER_PROVED;
  g_autofree char *verdict =
    mg_training_dup_verdict (&mg_trainer_get_state (self->trainer)->results, is_proved);
  g_autofree char *markup = g_markup_escape_text (verdict, -1);

  adw_status_page_set_title (self->verdict_page, name_outcome (outcome));
  adw_status_page_set_description (self->verdict_page, markup);
  mg_widget_set_css_class (GTK_WIDGET (self->verdict_page), "proved", is_proved);
  turn_to (self, "verdict");
}

static void
withdraw_question (MgTrainingWindow *self)
{
  GtkWindow *question = self->question;

  g_clear_weak_pointer (&self->question);
  if (question != NULL)
    gtk_window_destroy (question);
}

static void
on_ended (MgTrainingWindow *self, MgTrainerOutcome outcome, const GError *error)
{
  if (outcome != MG_TRAINER_STOPPED && !gtk_window_is_active (GTK_WINDOW (self)))
    mg_desktop_news_send (NEWS_ID, name_outcome (outcome),
                          adw_window_title_get_subtitle (self->heading), "app.show-training");
  withdraw_question (self);
  if (outcome == MG_TRAINER_PROVED || outcome == MG_TRAINER_UNPROVED)
    show_verdict (self, outcome);
  else
    offer_start (self, error == NULL ? mg_trainer_get_state (self->trainer)->games : 0);
  if (error != NULL)
    mg_show_message (GTK_WIDGET (self), name_outcome (outcome), error->message);
}

static void
withdraw_seen_news (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    mg_desktop_news_withdraw (NEWS_ID);
}

static void
keep_awake (MgTrainingWindow *self, gboolean is_wanted)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (self->inhibition != 0)
    gtk_application_uninhibit (application, self->inhibition);
  self->inhibition = 0;
  if (is_wanted)
    self->inhibition = gtk_application_inhibit (application, NULL, GTK_APPLICATION_INHIBIT_SUSPEND,
                                                /* Translators: why the machine does not suspend. */
                                                _ ("Training the computer player"));
}

static void
on_running_changed (MgTrainingWindow *self)
{
  keep_awake (self, mg_trainer_is_running (self->trainer));
}

static void
on_game_chosen (MgTrainingWindow *self)
{
  MgPackage *game = mg_game_picker_get_game (self->game_row);

  g_free (self->id);
  self->id = game != NULL ? g_strdup (mg_package_get_id (game)) : NULL;
  prepare_start (self, 0);
}

static void
on_length_chosen (MgTrainingWindow *self)
{
  const guint chosen = adw_combo_row_get_selected (self->length_row);

  if (chosen < G_N_ELEMENTS (lengths))
    g_object_set (self, "minutes", (double) lengths[chosen], NULL);
}

static void
begin (GtkWidget *widget, const MgRules *rules, const GError *problem)
{
  MgTrainingWindow *self = MG_TRAINING_WINDOW (widget);

  if (self != shown || mg_trainer_is_running (self->trainer))
    return;
  if (rules == NULL)
    {
      on_ended (self, MG_TRAINER_FAILED, problem);
      return;
    }
  if (!g_str_equal (mg_rules_get_id (rules), self->id))
    return;
  mg_trainer_start (self->trainer, rules->package, self->minutes);
  adw_window_title_set_subtitle (self->heading, mg_package_get_name (rules->package));
  /* It must not cover the board for hours. */
  gtk_window_set_transient_for (GTK_WINDOW (self), NULL);
  turn_to (self, "progress");
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_rules_load_for (widget, MG_TRAINING_WINDOW (widget)->id, begin);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mg_trainer_stop (MG_TRAINING_WINDOW (widget)->trainer);
}

static void
train_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  offer_start (MG_TRAINING_WINDOW (widget), 0);
}

static char *
dup_stage (MgTrainingWindow *self, gboolean has_begun, guint stage)
{
  return g_strdup (has_begun ? mg_training_name_stage (stage) : _ ("Starting…"));
}

static char *
dup_time_left (MgTrainingWindow *self, guint seconds)
{
  return mg_training_dup_time_left (seconds);
}

static char *
dup_count (MgTrainingWindow *self, gboolean is_known, guint count)
{
  return is_known ? g_strdup_printf ("%u", count) : g_strdup ("–");
}

static char *
dup_score (MgTrainingWindow *self, guint stage, const MgResults *results)
{
  if (stage != MG_TRAINING_TESTING)
    /* Translators: the test match, which has not begun yet. */
    return g_strdup (_ ("Comes at the end"));
  /* Translators: the computer's score in a match, as numbers of games. */
  return g_strdup_printf (_ ("Won %1$u, drew %2$u, lost %3$u"), results->wins, results->draws,
                          results->losses);
}

static void
close_anyway (GtkWidget *widget)
{
  gtk_window_destroy (GTK_WINDOW (widget));
}

static gboolean
mg_training_window_close_request (GtkWindow *window)
{
  MgTrainingWindow *self = MG_TRAINING_WINDOW (window);
  GtkWidget *question;

  if (!mg_trainer_is_running (self->trainer))
    return GTK_WINDOW_CLASS (mg_training_window_parent_class)->close_request (window);
  withdraw_question (self);
  question = mg_confirm (
    GTK_WIDGET (self), _ ("Stop Training?"),
    /* Translators: "games" are those that the computer played against itself. */
    _ ("Closing this window stops the training. The games played so far are kept for next time."),
    /* Translators: stops the training and closes its window. */
    _ ("_Stop and Close"), ADW_RESPONSE_DEFAULT, close_anyway);
  g_set_weak_pointer (&self->question, GTK_WINDOW (question));
  return GDK_EVENT_STOP;
}

/* A closed window is disposed only when nothing refers to it, and an open question does. */
static void
mg_training_window_unrealize (GtkWidget *widget)
{
  MgTrainingWindow *self = MG_TRAINING_WINDOW (widget);

  shown = NULL;
  withdraw_question (self);
  g_signal_handlers_disconnect_by_data (self->trainer, self);
  mg_trainer_stop (self->trainer);
  keep_awake (self, FALSE);
  GTK_WIDGET_CLASS (mg_training_window_parent_class)->unrealize (widget);
}

static void
mg_training_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_double (value, MG_TRAINING_WINDOW (object)->minutes);
}

static void
mg_training_window_set_property (GObject *object, guint id, const GValue *value,
                                 GParamSpec *property)
{
  MG_TRAINING_WINDOW (object)->minutes = g_value_get_double (value);
}

static void
mg_training_window_finalize (GObject *object)
{
  g_free (MG_TRAINING_WINDOW (object)->id);
  G_OBJECT_CLASS (mg_training_window_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (MG_TYPE_GAME_PICKER);
  g_type_ensure (MG_TYPE_NETWORK_ROW);
  g_type_ensure (MG_TYPE_TRAINER);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/menagerie/Menagerie/training/training-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, trainer);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, game_row);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, network_row);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, length_row);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, start_button);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, start_note);
  gtk_widget_class_bind_template_child (widget_class, MgTrainingWindow, verdict_page);
  gtk_widget_class_bind_template_callback (widget_class, dup_count);
  gtk_widget_class_bind_template_callback (widget_class, dup_score);
  gtk_widget_class_bind_template_callback (widget_class, dup_stage);
  gtk_widget_class_bind_template_callback (widget_class, dup_time_left);
  gtk_widget_class_bind_template_callback (widget_class, on_ended);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_length_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_running_changed);
}

static void
mg_training_window_class_init (MgTrainingWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mg_training_window_get_property;
  object_class->set_property = mg_training_window_set_property;
  object_class->finalize = mg_training_window_finalize;
  widget_class->unrealize = mg_training_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = mg_training_window_close_request;
  g_object_class_install_property (
    object_class, PROP_MINUTES,
    g_param_spec_double ("minutes", NULL, NULL, 0, MG_TRAINING_MAX_MINUTES, lengths[USUAL_LENGTH],
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "training.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "training.stop", NULL, stop);
  gtk_widget_class_install_action (widget_class, "training.more", NULL, train_more);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mg_training_window_init (MgTrainingWindow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    gtk_string_list_take (names, mg_training_dup_length (lengths[i]));
  adw_combo_row_set_model (self->length_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->length_row, USUAL_LENGTH);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (withdraw_seen_news), NULL);
}

/* Whether it shows what one who asks for the game ID must not miss. */
static gboolean
has_news (MgTrainingWindow *self, const char *id)
{
  const gboolean has_verdict =
    gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->verdict_page);

  return mg_trainer_is_running (self->trainer)
         || (has_verdict && (id == NULL || g_str_equal (id, self->id)));
}

void
mg_training_window_show (GtkWindow *parent, const char *id)
{
  while (gtk_window_get_transient_for (parent) != NULL)
    parent = gtk_window_get_transient_for (parent);
  if (shown == NULL)
    {
      shown = g_object_new (MG_TYPE_TRAINING_WINDOW, NULL);
      mg_attach_dialog (GTK_WINDOW (shown), parent);
      mg_fit_to_parent (GTK_WINDOW (shown));
    }
  if (!has_news (shown, id))
    {
      mg_game_picker_offer (shown->game_row, id, FALSE);
      turn_to (shown, "start");
    }
  gtk_window_present (GTK_WINDOW (shown));
}
