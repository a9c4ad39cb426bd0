#include "config.h"

#include "ui/play/end-offers.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "play/rematch.h"
#include "play/session-distant.h"
#include "rules/trail.h"
#include "ui/common/widgets.h"

struct _MgEndOffers
{
  GtkBox parent_instance;

  GtkWidget *review;
  GtkWidget *rematch;
  GtkWidget *new_game;
  GtkWidget *next_level;
  GtkLabel *next_level_label;
};

G_DEFINE_FINAL_TYPE (MgEndOffers, mg_end_offers, GTK_TYPE_BOX)

static void
mg_end_offers_class_init (MgEndOffersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/play/end-offers.ui");
  gtk_widget_class_bind_template_child (widget_class, MgEndOffers, review);
  gtk_widget_class_bind_template_child (widget_class, MgEndOffers, rematch);
  gtk_widget_class_bind_template_child (widget_class, MgEndOffers, new_game);
  gtk_widget_class_bind_template_child (widget_class, MgEndOffers, next_level);
  gtk_widget_class_bind_template_child (widget_class, MgEndOffers, next_level_label);
}

/* A toast would lie on the buttons. During play it stays low, where it covers no piece. */
static void
lift_toasts (GtkWidget *offers)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (offers, ADW_TYPE_TOAST_OVERLAY);

  if (overlay != NULL)
    mg_widget_set_css_class (overlay, "above-offers", gtk_widget_get_mapped (offers));
}

static void
mg_end_offers_init (MgEndOffers *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (lift_toasts), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (lift_toasts), NULL);
}

/* Returns whether the level on offer is the thing to suggest. */
static gboolean
offer_level (MgEndOffers *self, MgSession *session)
{
  MgGame *game = mg_session_get_game (session);
  const int side = mg_session_get_own_side (session);
  const int level = mg_session_get_next_level (session, mg_progress_get_default ());
  g_autofree char *lower = g_strdup_printf (_ ("Try Level %d"), level);
  g_autofree char *tip = g_strdup_printf (_ ("Play the Computer at Level %d"), level);
  gboolean is_lower;

  gtk_widget_set_visible (self->next_level, level > 0);
  if (level == 0)
    return FALSE;
  is_lower = level < mg_game_get_seat (game, !side).level;
  gtk_label_set_text (self->next_level_label, is_lower ? lower : _ ("Next Level"));
  gtk_widget_set_tooltip_text (self->next_level, tip);
  return is_lower || mg_result_get_sign (mg_game_get_outcome (game).result, side) > 0;
}

void
mg_end_offers_show (MgEndOffers *self, MgSession *session)
{
  MgGame *game = mg_session_get_game (session);
  const gboolean shown =
    mg_game_get_current (game) == mg_game_get_end (game) && mg_game_is_over (game);
  const gboolean can_rematch = mg_session_can_rematch (session) || mg_session_is_distant (session);
  gboolean moves_on;

  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  if (!shown)
    return;
  moves_on = offer_level (self, session);
  gtk_widget_set_visible (self->review, mg_game_get_root (game)->child != NULL);
  gtk_widget_set_visible (self->rematch, can_rematch);
  gtk_widget_set_visible (self->new_game, !can_rematch);
  mg_widget_set_css_class (self->next_level, "suggested-action", moves_on);
  mg_widget_set_css_class (self->rematch, "suggested-action", !moves_on);
}
