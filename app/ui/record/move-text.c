#include "config.h"

#include "ui/record/move-text.h"

#include <string.h>

#include "game/nag.h"
#include "ui/board/piece-paintable.h"
#include "ui/record/paragraph.h"

#define NO_BREAK_SPACE "\u00a0"
#define WORD_JOINER "\u2060"
/* A letter, so that no line breaks beside it. A shape attribute hides it. */
#define FIGURINE_PLACEHOLDER "M"
#define FIGURINE_SCALE 1.3
#define FIRST_STRONG_ISOLATE "\u2068"
#define POP_ISOLATE "\u2069"
#define LEFT_TO_RIGHT_MARK "\u200e"
#define PADDING 3.0F
#define CORNER_RADIUS 5.0F
#define DIM_ALPHA 0xb800

/* A range of the label's text: a move, or a figurine within one. */
typedef struct
{
  guint start, end;
  MgNode *node;
  GdkPaintable *picture;
} Range;

struct _MgMoveText
{
  AdwBin parent_instance;

  GtkWidget *label; /* an MgParagraph if the text flows, or else a GtkLabel */
  gboolean flows;
  GString *shown;
  GString *spoken;
  PangoAttrList *attributes;
  GArray *ranges;
  const MgNode *current;
  const MgNode *pointed;
};

G_DEFINE_FINAL_TYPE (MgMoveText, mg_move_text, ADW_TYPE_BIN)

static void
range_clear (gpointer data)
{
  g_clear_object (&((Range *) data)->picture);
}

static int
get_figurine_size (MgMoveText *self)
{
  PangoContext *context = gtk_widget_get_pango_context (self->label);
  PangoFontMetrics *metrics = pango_context_get_metrics (context, NULL, NULL);
  int ascent = pango_font_metrics_get_ascent (metrics);

  pango_font_metrics_unref (metrics);
  return PANGO_PIXELS ((int) (ascent * FIGURINE_SCALE));
}

static void
append (MgMoveText *self, const char *text, PangoAttribute *attribute)
{
  if (attribute != NULL)
    {
      attribute->start_index = self->shown->len;
      attribute->end_index = self->shown->len + strlen (text);
      pango_attr_list_insert (self->attributes, attribute);
    }
  g_string_append (self->shown, text);
}

static void
say (MgMoveText *self, const char *text, PangoAttribute *attribute)
{
  append (self, text, attribute);
  g_string_append (self->spoken, text);
}

static void
separate (MgMoveText *self)
{
  if (self->spoken->len > 0)
    say (self, "  ", NULL);
}

static void
add_figurine (MgMoveText *self, const MgRules *rules, const MgSpan *span, int owner)
{
  int size = get_figurine_size (self) * PANGO_SCALE;
  PangoRectangle room = { 0, -size / 2, size * 9 / 10, size / 2 };
  Range range = { self->shown->len, 0, NULL, mg_piece_paintable_new (rules, span->piece, owner) };

  append (self, FIGURINE_PLACEHOLDER, pango_attr_shape_new (&room, &room));
  g_string_append (self->spoken, span->text);
  g_array_append_val (self->ranges, range);
}

static char *
dup_number (const MgNode *node)
{
  const MgPosition *position = node->parent->position;

  return g_strdup_printf (position->side == MG_WHITE ? "%u." NO_BREAK_SPACE : "%u…" NO_BREAK_SPACE,
                          position->move_number);
}

static void
add_nags (MgMoveText *self, const MgNode *node, gboolean of_move)
{
  for (const guint8 *nag = node->nags; *nag != 0; nag++)
    {
      const char *sign = mg_nag_get_sign (*nag);
      g_autofree char *number = g_strdup_printf ("$%u", *nag);

      if ((mg_nag_get_kind (*nag) == MG_NAG_KIND_MOVE) != of_move)
        continue;
      say (self, of_move ? WORD_JOINER : NO_BREAK_SPACE, NULL);
      say (self, sign != NULL ? sign : number, NULL);
    }
}

void
mg_move_text_add_move (MgMoveText *self, MgGame *game, MgNotationStyle style, MgNode *node,
                       gboolean numbered)
{
  const MgRules *rules = mg_game_get_rules (game);
  g_autoptr (GArray) spans =
    mg_notation_split_move (rules, style, node->parent->position, node->code);
  g_autofree char *number = dup_number (node);
  PangoAttribute *unbroken = pango_attr_allow_breaks_new (FALSE);
  Range range;

  separate (self);
  range = (Range){ .start = self->shown->len, .node = node };
  /* Moves run left to right whatever the letters or the comments beside them. */
  append (self, LEFT_TO_RIGHT_MARK, NULL);
  if (numbered)
    say (self, number, pango_attr_foreground_alpha_new (DIM_ALPHA));
  for (guint i = 0; i < spans->len; i++)
    {
      const MgSpan *span = &g_array_index (spans, MgSpan, i);

      if (span->piece != MG_NONE)
        add_figurine (self, rules, span, MG_WHITE);
      else
        say (self, span->text, self->flows ? pango_attr_weight_new (PANGO_WEIGHT_SEMIBOLD) : NULL);
      if (style == MG_NOTATION_STYLE_LOCAL)
        append (self, LEFT_TO_RIGHT_MARK, NULL);
    }
  add_nags (self, node, TRUE);
  add_nags (self, node, FALSE);

  unbroken->start_index = range.start;
  unbroken->end_index = range.end = self->shown->len;
  pango_attr_list_insert (self->attributes, unbroken);
  g_array_append_val (self->ranges, range);
}

void
mg_move_text_add_comment (MgMoveText *self, const char *text)
{
  gboolean is_beside_moves = self->ranges->len > 0;

  separate (self);
  append (self, is_beside_moves ? FIRST_STRONG_ISOLATE : "", NULL);
  say (self, text, pango_attr_foreground_alpha_new (DIM_ALPHA));
  append (self, is_beside_moves ? POP_ISOLATE : "", NULL);
}

void
mg_move_text_begin (MgMoveText *self)
{
  g_string_truncate (self->shown, 0);
  g_string_truncate (self->spoken, 0);
  g_array_set_size (self->ranges, 0);
  g_clear_pointer (&self->attributes, pango_attr_list_unref);
  self->attributes = pango_attr_list_new ();
  self->pointed = NULL;
}

void
mg_move_text_end (MgMoveText *self)
{
  if (self->flows)
    mg_paragraph_set_text (MG_PARAGRAPH (self->label), self->shown->str, self->attributes);
  else
    g_object_set (self->label, "label", self->shown->str, "attributes", self->attributes, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->spoken->str, -1);
}

void
mg_move_text_set_current (MgMoveText *self, const MgNode *node)
{
  const MgNode *current = NULL;

  for (guint i = 0; i < self->ranges->len; i++)
    if (g_array_index (self->ranges, Range, i).node == node)
      current = node;
  if (current != self->current)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->current = current;
}

static graphene_rect_t
locate (MgMoveText *self, guint index)
{
  PangoLayout *layout = self->flows ? mg_paragraph_get_layout (MG_PARAGRAPH (self->label))
                                    : gtk_label_get_layout (GTK_LABEL (self->label));
  PangoRectangle place;
  int x = 0, y = 0;

  if (!self->flows)
    gtk_label_get_layout_offsets (GTK_LABEL (self->label), &x, &y);
  pango_layout_index_to_pos (layout, (int) index, &place);
  pango_extents_to_pixels (NULL, &place);
  return GRAPHENE_RECT_INIT (x + place.x, y + place.y, place.width, place.height);
}

static graphene_rect_t
get_bounds (MgMoveText *self, const Range *range)
{
  const char *text = self->shown->str;
  graphene_rect_t bounds = locate (self, range->start);
  graphene_rect_t last = locate (self, g_utf8_prev_char (text + range->end) - text);

  graphene_rect_union (&bounds, &last, &bounds);
  graphene_rect_inset (&bounds, -PADDING, -1);
  return bounds;
}

MgNode *
mg_move_text_pick (MgMoveText *self, double x, double y)
{
  for (guint i = 0; i < self->ranges->len; i++)
    {
      const Range *range = &g_array_index (self->ranges, Range, i);
      graphene_rect_t bounds;

      if (range->node == NULL)
        continue;
      bounds = get_bounds (self, range);
      if (graphene_rect_contains_point (&bounds, &GRAPHENE_POINT_INIT (x, y)))
        return range->node;
    }
  return NULL;
}

static void
snapshot_highlight (MgMoveText *self, GtkSnapshot *snapshot, const Range *range)
{
  GtkStyleContext *context = gtk_widget_get_style_context (GTK_WIDGET (self));
  graphene_rect_t bounds = get_bounds (self, range);
  GskRoundedRect outline;
  GdkRGBA colour;

  gtk_style_context_lookup_color (context, "accent_bg_color", &colour);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER_RADIUS);
  if (range->node == self->current)
    gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                                (GdkRGBA[]){ colour, colour, colour, colour });
  colour.alpha = range->node == self->current ? 0.3F : 0.15F;
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &colour, &bounds);
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_figurine (MgMoveText *self, GtkSnapshot *snapshot, const Range *range)
{
  graphene_rect_t place = locate (self, range->start);
  int size = get_figurine_size (self);
  int left = (int) place.origin.x + ((int) place.size.width - size) / 2;
  int top = (int) place.origin.y + ((int) place.size.height - size) / 2 - 1;

  /* The label has been cut short before it. */
  if (place.size.width < (float) size * 0.8F)
    return;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left, top));
  gdk_paintable_snapshot (range->picture, snapshot, size, size);
  gtk_snapshot_restore (snapshot);
}

static void
mg_move_text_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgMoveText *self = MG_MOVE_TEXT (widget);

  for (guint i = 0; i < self->ranges->len; i++)
    {
      const Range *range = &g_array_index (self->ranges, Range, i);

      if (self->flows && range->node != NULL
          && (range->node == self->current || range->node == self->pointed))
        snapshot_highlight (self, snapshot, range);
    }
  for (guint i = 0; i < self->ranges->len; i++)
    if (g_array_index (self->ranges, Range, i).picture != NULL)
      snapshot_figurine (self, snapshot, &g_array_index (self->ranges, Range, i));
  GTK_WIDGET_CLASS (mg_move_text_parent_class)->snapshot (widget, snapshot);
}

static void
on_motion (MgMoveText *self, double x, double y)
{
  const MgNode *pointed = mg_move_text_pick (self, x, y);

  if (pointed != self->pointed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointed = pointed;
}

static void
on_leave (MgMoveText *self)
{
  on_motion (self, -G_MAXFLOAT, 0);
}

static void
mg_move_text_finalize (GObject *object)
{
  MgMoveText *self = MG_MOVE_TEXT (object);

  g_string_free (self->shown, TRUE);
  g_string_free (self->spoken, TRUE);
  g_clear_pointer (&self->attributes, pango_attr_list_unref);
  g_array_unref (self->ranges);
  G_OBJECT_CLASS (mg_move_text_parent_class)->finalize (object);
}

static void
mg_move_text_class_init (MgMoveTextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_move_text_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mg_move_text_snapshot;
}

static void
mg_move_text_init (MgMoveText *self)
{
  self->shown = g_string_new (NULL);
  self->spoken = g_string_new (NULL);
  self->ranges = g_array_new (FALSE, FALSE, sizeof (Range));
  g_array_set_clear_func (self->ranges, range_clear);
}

MgMoveText *
mg_move_text_new (gboolean flows)
{
  MgMoveText *self = g_object_new (MG_TYPE_MOVE_TEXT, "hexpand", TRUE, NULL);
  GtkEventController *motion;

  self->flows = flows;
  self->label = flows ? g_object_new (MG_TYPE_PARAGRAPH, NULL)
                      : g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars", 1,
                                      "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_set_direction (self->label, GTK_TEXT_DIR_LTR);
  adw_bin_set_child (ADW_BIN (self), self->label);
  if (!flows)
    return self;

  motion = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  return self;
}

char *
mg_move_text_dup_title (MgGame *game, MgNotationStyle style, const MgNode *node)
{
  g_autofree char *number = dup_number (node);
  g_autofree char *move =
    mg_notation_dup_move (mg_game_get_rules (game), style, node->parent->position, node->code);

  return g_strconcat (LEFT_TO_RIGHT_MARK, number, move, NULL);
}

const char *
mg_result_get_score_text (guint result)
{
  if (result == MG_RESULT_DRAW)
    return LEFT_TO_RIGHT_MARK "½–½";
  return result == MG_RESULT_WHITE_WINS ? LEFT_TO_RIGHT_MARK "1–0" : LEFT_TO_RIGHT_MARK "0–1";
}
