/* The monkey starts, stops and closes trainings, and goes on in the main window while they run. */
#include "engine/network/network-file.h"
#include "play/trainer.h"
#include "ui/training/training-window.h"
#include "window/monkey/monkey.h"

/* One that reaches its verdict among the monkey's actions, and one that never does. */
static const double minutes[] = { 0.01, 30 };

static MgTrainer *
get_trainer (GtkWindow *window)
{
  return MG_TRAINER (
    gtk_widget_get_template_child (GTK_WIDGET (window), MG_TYPE_TRAINING_WINDOW, "trainer"));
}

static void
start (GtkWindow *window, double length)
{
  g_object_set (window, "minutes", length, NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "training.start", NULL);
}

static void
begin (void)
{
  driver_open ("flag", NULL);
  driver_activate ("win.train");
  driver_find ("training-start");
  start (driver_dialog (), 30);
  DRIVER_WAIT (mg_trainer_get_state (get_trainer (driver_dialog ()))->games > 0);
}

static void
act_beside (GtkWindow *window)
{
  if (!mg_trainer_is_running (get_trainer (window)) && ONE_IN (3))
    start (window, ANY (minutes));
  else if (ONE_IN (20))
    gtk_window_close (window);
  else if (!mg_trainer_is_running (get_trainer (window)) || ONE_IN (15))
    monkey_use_any_control (window);
  else
    monkey_act_on_window ();
}

static void
act (void)
{
  GtkWindow *dialog = (driver_window (), driver_dialog ());

  if (MG_IS_TRAINING_WINDOW (dialog))
    act_beside (dialog);
  else if (dialog == NULL && ONE_IN (2))
    driver_activate ("win.train");
  else
    monkey_act ();
}

/* No game is left with a network that it must refuse. */
static void
end (void)
{
  GListModel *games = G_LIST_MODEL (mg_catalog_get_default ());

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (MgPackage) package = g_list_model_get_item (games, i);
      g_autoptr (GError) refusal = NULL;
      g_autoptr (MgNetwork) network =
        mg_network_find (test_load_rules (mg_package_get_id (package)), &refusal);

      g_assert_no_error (refusal);
    }
}

const Haunt training_haunt = { begin, act, end };
