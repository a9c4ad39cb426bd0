#include "config.h"

#include "ui/teach/legend.h"

#include <glib/gi18n.h>

#include "render/art.h"
#include "render/reach.h"
#include "ui/board/look.h"
#include "ui/teach/teach-tab.h"

#define SWATCH_SIZE 28

static const struct
{
  MgMark mark;
  const char *meaning;
} entries[] = {
  /* Translators: these five explain the marks in a diagram of a piece's moves. */
  { MG_MARK_TARGET, N_ ("Can move here") },  { MG_MARK_CAPTURE, N_ ("Can capture") },
  { MG_MARK_GUARD, N_ ("Only to capture") }, { MG_MARK_UNREACHED, N_ ("Blocked") },
  { MG_MARK_BLOCKER, N_ ("In the way") },
};

typedef struct
{
  const MgRules *rules;
  MgMark mark;
} Swatch;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const MgCell cell = { .centre = { 0.5F, 0.5F },
                               .piece_size = 1,
                               .corner_count = 4,
                               .corners = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } } };
  static const MgGeometry geometry = { .cell_count = 1, .cells = &cell };
  const Swatch *swatch = data;
  MgLayout layout;
  const MgTheme theme = mg_look_get_theme (swatch->rules);
  const MgPen pen = { cr, &layout, &theme };

  mg_layout_init (&layout, &geometry, FALSE, FALSE);
  mg_layout_fit (&layout, width, height, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  mg_layout_trace_cell (&layout, cr, 0);
  mg_colour_apply (pen.theme->shades[MG_SHADE_LIGHT], 1, cr);
  cairo_fill (cr);
  if (swatch->mark == MG_MARK_CAPTURE || swatch->mark == MG_MARK_BLOCKER)
    {
      const MgBox box = mg_layout_get_piece_box (&layout, 0);
      const MgSprite sprite = { .owner = swatch->mark == MG_MARK_CAPTURE ? MG_BLACK : MG_WHITE };
      const MgPortrait portrait = mg_portrait_of (swatch->rules, &sprite, FALSE);

      mg_art_draw (cr, &portrait, box.x, box.y, box.width);
    }
  mg_mark_draw (&pen, swatch->mark, 0);
}

static GtkWidget *
entry_new (Swatch picture, const char *meaning)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                    "content-height", SWATCH_SIZE, NULL);
  GtkWidget *label = mg_teach_text_new (meaning, "caption");

  /* Or it would fill the swatch's height with two short lines. */
  gtk_label_set_natural_wrap_mode (GTK_LABEL (label), GTK_NATURAL_WRAP_NONE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                  g_memdup2 (&picture, sizeof picture), g_free);
  mg_look_watch (swatch, gtk_widget_queue_draw);
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static GtkBox *
add_column (GtkWidget *legend)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (GTK_BOX (legend), column);
  return GTK_BOX (column);
}

/* Not a GtkGrid: one with text that wraps overstates its least height, and cannot be centred. */
GtkWidget *
mg_legend_new (const MgRules *rules, const MgPosition *position, int cell)
{
  GtkWidget *legend = g_object_new (GTK_TYPE_BOX, "spacing", 14, "halign", GTK_ALIGN_CENTER, NULL);
  GtkBox *columns[2];
  MgReach reach;
  MgView view;
  guint marks;
  int count = 0;

  mg_rules_get_reach (rules, position, cell, &reach);
  mg_rules_get_view (rules, position, &view);
  marks = mg_reach_list_marks (rules->variant->geometry, &reach, &view);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if ((marks & 1U << entries[i].mark) != 0)
      {
        if (count < 2)
          columns[count] = add_column (legend);
        gtk_box_append (columns[count % 2],
                        entry_new ((Swatch){ rules, entries[i].mark }, _ (entries[i].meaning)));
        count++;
      }
  return legend;
}
