#include "config.h"

#include "ui/analysis/review-summary.h"

#include <glib/gi18n.h>

#include "play/accuracy.h"
#include "play/review.h"
#include "rules/sides.h"

/* The measures run down the table, since in many languages their names do not fit side by side. */
enum
{
  ROW_NAMES,
  ROW_ACCURACY,
  ROW_FIRST_FAULT,
};

static const struct
{
  guint nag;
  const char *heading;
  const char *style;
} kinds[] = {
  /* Translators: small errors in a game, marked "?!". */
  { MG_NAG_DUBIOUS, N_ ("Inaccuracies"), "inaccuracy" },
  /* Translators: marked "?". */
  { MG_NAG_MISTAKE, N_ ("Mistakes"), "mistake" },
  /* Translators: grave errors in a game, marked "??". */
  { MG_NAG_BLUNDER, N_ ("Blunders"), "blunder" },
};

struct _MgReviewSummary
{
  GtkGrid parent_instance;

  MgGame *game;
};

G_DEFINE_FINAL_TYPE (MgReviewSummary, mg_review_summary, GTK_TYPE_GRID)

static gboolean
is_fault (const MgNode *node, guint side, guint kind)
{
  return node->parent != NULL && node->parent->position->side == side
         && mg_review_get_fault (node) == kinds[kind].nag;
}

static GtkWidget *
get_cell (MgReviewSummary *self, guint side, guint row)
{
  return gtk_grid_get_child_at (GTK_GRID (self), 1 + side, row);
}

static void
show_count (MgReviewSummary *self, guint side, guint kind, const char *name)
{
  GtkWidget *button = get_cell (self, side, ROW_FIRST_FAULT + kind);
  g_autofree char *number = NULL;
  g_autofree char *spoken = NULL;
  guint count = 0;

  for (const MgNode *node = mg_game_get_root (self->game); node != NULL; node = node->child)
    count += is_fault (node, side, kind);
  number = g_strdup_printf ("%u", count);
  spoken = g_strdup_printf ("%s, %s: %u", name, _ (kinds[kind].heading), count);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), number);
  gtk_widget_set_sensitive (button, count > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
}

static void
show_side (MgReviewSummary *self, guint side)
{
  const char *name = mg_side_say (mg_game_get_rules (self->game), side, MG_SAY_NAME);
  double percent;
  g_autofree char *accuracy = mg_accuracy_get (self->game, side, &percent)
                                /* Translators: a percentage. */
                                ? g_strdup_printf (_ ("%.0f%%"), percent)
                                : g_strdup ("–");

  gtk_label_set_text (GTK_LABEL (get_cell (self, side, ROW_NAMES)), name);
  gtk_label_set_text (GTK_LABEL (get_cell (self, side, ROW_ACCURACY)), accuracy);
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    show_count (self, side, kind, name);
}

void
mg_review_summary_show (MgReviewSummary *self, MgGame *game)
{
  self->game = game;
  for (guint side = MG_WHITE; game != NULL && side <= MG_BLACK; side++)
    show_side (self, side);
}

/* Goes to the next such fault after the current move, and from the last to the first. */
static void
show_fault (GtkWidget *widget, const char *action, GVariant *which)
{
  MgGame *game = MG_REVIEW_SUMMARY (widget)->game;
  MgNode *found = NULL;
  guint side;
  guint kind;
  guint now;

  g_variant_get (which, "(uu)", &side, &kind);
  if (game == NULL || kind >= G_N_ELEMENTS (kinds))
    return;
  now = mg_game_get_current (game)->ply;
  for (MgNode *node = mg_game_get_root (game); node != NULL; node = node->child)
    if (is_fault (node, side, kind) && (found == NULL || (found->ply <= now && node->ply > now)))
      found = node;
  if (found != NULL)
    mg_game_set_current (game, found);
}

static void
mg_review_summary_class_init (MgReviewSummaryClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "review.show-fault", "(uu)",
                                   show_fault);
}

static GtkWidget *
caption_new (const char *text, const char *style, double alignment)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", alignment, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
count_new (guint side, guint kind)
{
  GtkWidget *button = g_object_new (
    GTK_TYPE_BUTTON, "child", gtk_label_new (NULL), "has-frame", FALSE,
    /* Translators: the next inaccuracy, mistake or blunder that this button counts. */
    "hexpand", TRUE, "tooltip-text", _ ("Go to the Next One"), NULL);

  gtk_widget_add_css_class (button, kinds[kind].style);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", side, kind);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.show-fault");
  return button;
}

static void
add_side (GtkGrid *grid, guint side)
{
  GtkWidget *accuracy = caption_new (NULL, "accuracy", 0.5);

  gtk_widget_set_name (accuracy, side == MG_WHITE ? "white-accuracy" : "black-accuracy");
  gtk_grid_attach (grid, caption_new (NULL, "caption-heading", 0.5), 1 + side, ROW_NAMES, 1, 1);
  gtk_grid_attach (grid, accuracy, 1 + side, ROW_ACCURACY, 1, 1);
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    gtk_grid_attach (grid, count_new (side, kind), 1 + side, ROW_FIRST_FAULT + kind, 1, 1);
}

static void
mg_review_summary_init (MgReviewSummary *self)
{
  GtkGrid *grid = GTK_GRID (self);

  gtk_widget_add_css_class (GTK_WIDGET (self), "review-summary");
  gtk_grid_set_column_spacing (grid, 6);
  /* Translators: how near a player's moves came to the computer's, as a percentage. */
  gtk_grid_attach (grid, caption_new (_ ("Accuracy"), "caption", 0), 0, ROW_ACCURACY, 1, 1);
  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    gtk_grid_attach (grid, caption_new (_ (kinds[kind].heading), "caption", 0), 0,
                     ROW_FIRST_FAULT + kind, 1, 1);
  for (guint side = MG_WHITE; side <= MG_BLACK; side++)
    add_side (grid, side);
}
