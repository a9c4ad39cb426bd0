#include "config.h"

#include "ui/record/move-row.h"

#include "play/score.h"
#include "ui/record/move-text.h"

#define INDENT 12
#define MAX_INDENTS 8

/* A move of the main line. */
typedef struct
{
  GtkWidget *box;
  MgMoveText *text;
  GtkLabel *evaluation;
  MgNode *node;
} Cell;

/* A row has only the widgets of its kind. */
struct _MgMoveRow
{
  GtkBox parent_instance;

  GtkWidget *pair;
  GtkLabel *number;
  Cell cells[2];

  MgMoveText *flow;
  MgNode *commented;
};

G_DEFINE_FINAL_TYPE (MgMoveRow, mg_move_row, GTK_TYPE_BOX)

static GtkWidget *
add_box (GtkWidget *parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (parent), box);
  return box;
}

static GtkLabel *
add_label (GtkWidget *parent, const char *style)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (parent), label);
  return GTK_LABEL (label);
}

static void
build_pair (MgMoveRow *self)
{
  GtkWidget *columns;

  self->pair = add_box (GTK_WIDGET (self));
  self->number = add_label (self->pair, "number");
  columns = add_box (self->pair);
  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      Cell *cell = &self->cells[side];

      cell->box = add_box (columns);
      cell->text = mg_move_text_new (FALSE);
      gtk_box_append (GTK_BOX (cell->box), GTK_WIDGET (cell->text));
      cell->evaluation = add_label (cell->box, "evaluation");
    }
}

static const char *
get_judgement_style (const MgNode *node)
{
  static const char *const styles[] = { NULL,      "good",        "mistake", "good",
                                        "blunder", "interesting", "dubious" };

  for (guint nag = MG_NAG_GOOD; nag <= MG_NAG_DUBIOUS; nag++)
    if (mg_node_has_nag (node, nag))
      return styles[nag];
  return NULL;
}

/* Without a NODE, the cell is blank or says that its move IS_ELSEWHERE. */
static void
show_cell (Cell *cell, MgGame *game, MgNotationStyle style, MgNode *node, gboolean is_elsewhere)
{
  const char *classes[] = { "cell", node != NULL ? "move" : NULL,
                            node != NULL ? get_judgement_style (node) : NULL, NULL };
  g_autofree char *evaluation =
    node != NULL && node->evaluation.known ? mg_score_format (&node->evaluation, 1) : NULL;

  cell->node = node;
  gtk_widget_set_css_classes (cell->box, classes);
  gtk_label_set_text (cell->evaluation, evaluation != NULL ? evaluation : "");
  gtk_widget_set_visible (GTK_WIDGET (cell->evaluation), evaluation != NULL);

  mg_move_text_begin (cell->text);
  if (node != NULL)
    mg_move_text_add_move (cell->text, game, style, node, FALSE);
  else if (is_elsewhere)
    mg_move_text_add_comment (cell->text, "…");
  mg_move_text_end (cell->text);
}

static void
show_pair (MgMoveRow *self, MgGame *game, MgNotationStyle style, const MgScoreRow *row)
{
  const MgPosition *before = row->first->parent->position;
  g_autofree char *number = g_strdup_printf ("%u", before->move_number);
  MgNode *nodes[2] = { NULL, row->count > 1 ? row->first->child : NULL };

  build_pair (self);
  nodes[before->side == MG_BLACK] = row->first;
  gtk_label_set_text (self->number, number);
  show_cell (&self->cells[MG_WHITE], game, style, nodes[MG_WHITE], TRUE);
  show_cell (&self->cells[MG_BLACK], game, style, nodes[MG_BLACK], row->first->child != NULL);
}

static void
add_line (MgMoveText *text, MgGame *game, MgNotationStyle style, const MgScoreRow *row)
{
  MgNode *node = row->first;

  for (guint i = 0; i < row->count; i++, node = node->child)
    {
      gboolean numbered = i == 0 || node->parent->position->side == MG_WHITE
                          || node->parent->comment != NULL || node->comment_before != NULL;

      if (mg_comment_is_short (node->comment_before))
        mg_move_text_add_comment (text, node->comment_before);
      mg_move_text_add_move (text, game, style, node, numbered);
      if (mg_comment_is_short (node->comment))
        mg_move_text_add_comment (text, node->comment);
    }
}

static void
add_part (MgMoveText *text, const MgScoreRow *row)
{
  const char *comment =
    row->kind == MG_ROW_COMMENT ? row->first->comment : row->first->comment_before;
  g_autofree char *part = g_strndup (comment + row->offset, row->length);

  mg_move_text_add_comment (text, g_strchomp (part));
}

static void
show_flow (MgMoveRow *self, MgGame *game, MgNotationStyle style, const MgScoreRow *row)
{
  gboolean is_line = row->kind == MG_ROW_LINE;
  const char *classes[] = { row->depth > 0 ? "variation" : "comment", row->opens ? "opens" : NULL,
                            NULL };

  self->flow = mg_move_text_new (TRUE);
  gtk_widget_set_direction (GTK_WIDGET (self->flow), GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->flow));
  self->commented = is_line ? NULL : row->first;
  gtk_widget_set_css_classes (GTK_WIDGET (self->flow), classes);
  gtk_widget_set_margin_start (GTK_WIDGET (self->flow),
                               INDENT * (int) MIN (row->depth, MAX_INDENTS));

  mg_move_text_begin (self->flow);
  if (is_line)
    add_line (self->flow, game, style, row);
  else
    add_part (self->flow, row);
  mg_move_text_end (self->flow);
}

static void
show_result (MgMoveRow *self, MgGame *game)
{
  MgOutcome outcome = mg_game_get_outcome (game);
  GtkLabel *label = add_label (GTK_WIDGET (self), "result");

  /* The line under the board says how. */
  g_object_set (label, "label", mg_result_get_score_text (outcome.result), "tooltip-text",
                outcome.text, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (label), "heading");
}

void
mg_move_row_set_current (MgMoveRow *self, const MgNode *node)
{
  for (int side = MG_WHITE; side <= MG_BLACK && self->pair != NULL; side++)
    if (self->cells[side].node == node)
      gtk_widget_add_css_class (self->cells[side].box, "current");
    else
      gtk_widget_remove_css_class (self->cells[side].box, "current");
  if (self->flow != NULL)
    mg_move_text_set_current (self->flow, node);
}

static gboolean
holds_point (MgMoveRow *self, GtkWidget *widget, double *x, double *y)
{
  return widget != NULL && gtk_widget_is_visible (widget)
         && gtk_widget_translate_coordinates (GTK_WIDGET (self), widget, *x, *y, x, y)
         && gtk_widget_contains (widget, *x, *y);
}

MgNode *
mg_move_row_pick (MgMoveRow *self, double x, double y)
{
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    if (holds_point (self, self->cells[side].box, &(double){ x }, &(double){ y }))
      return self->cells[side].node;

  if (!holds_point (self, (GtkWidget *) self->flow, &x, &y))
    return NULL;
  return self->commented != NULL ? self->commented : mg_move_text_pick (self->flow, x, y);
}

static void
mg_move_row_class_init (MgMoveRowClass *klass)
{
}

static void
mg_move_row_init (MgMoveRow *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

GtkWidget *
mg_move_row_new (MgGame *game, MgNotationStyle style, const MgScoreRow *row)
{
  MgMoveRow *self =
    g_object_new (MG_TYPE_MOVE_ROW, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

  if (row->kind == MG_ROW_PAIR)
    show_pair (self, game, style, row);
  else if (row->kind == MG_ROW_RESULT)
    show_result (self, game);
  else
    show_flow (self, game, style, row);
  if (row->kind != MG_ROW_PAIR)
    gtk_widget_add_css_class (GTK_WIDGET (self), "aside");
  mg_move_row_set_current (self, mg_game_get_current (game));
  return GTK_WIDGET (self);
}
