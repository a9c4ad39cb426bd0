#include "config.h"

#include "ui/playtest/finding-card.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/board/diagram.h"
#include "ui/board/piece-paintable.h"
#include "ui/playtest/chart-bar.h"

#define PIECE_SIZE 26
#define BOARD_SIZE 260
#define LABEL_CHARACTERS 22

enum
{
  COLUMN_LABEL,
  COLUMN_BARS,
  COLUMN_SAMPLE,
};

static GtkWidget *
styled (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);

  for (char **name = names; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
  return widget;
}

static GtkWidget *
text_new (const char *text, const char *classes)
{
  return styled (g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL),
                 classes);
}

static GtkWidget *
bar_new (const MgFinding *finding, const MgField *field, const MgChartRow *row, MgSeries series)
{
  const MgBar *bar = &row->bars[series];
  GtkWidget *widget = mg_chart_bar_new (finding, bar, series);
  g_autofree char *text =
    bar->range != NULL
      ? g_strdup_printf ("%s: %s (%s)", field->names[series], bar->text, bar->range)
      : g_strdup_printf ("%s: %s", field->names[series], bar->text);

  gtk_widget_set_tooltip_text (widget, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  return widget;
}

static void
lead_to_sample (GtkWidget *button, const MgPlayedGame *sample)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "playtest.sample");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", sample->number);
}

static GtkWidget *
row_sample_new (const MgChartRow *row)
{
  GtkWidget *button = gtk_button_new_from_icon_name ("media-playback-start-symbolic");

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, _ ("Sample Game"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Sample Game"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  row->label, -1);
  lead_to_sample (button, row->sample);
  return styled (button, "flat circular");
}

static GtkWidget *
row_label_new (const MgChartRow *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = text_new (row->label, "");

  gtk_label_set_max_width_chars (GTK_LABEL (label), LABEL_CHARACTERS);
  /* Otherwise a word is broken to fill the height of a row with two bars. */
  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_hexpand (box, FALSE);
  if (row->rules != NULL)
    gtk_box_append (GTK_BOX (box),
                    mg_piece_image_new (row->rules, row->piece, MG_WHITE, PIECE_SIZE));
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static GtkWidget *
value_new (const MgChartRow *row, MgSeries series, double xalign)
{
  return styled (g_object_new (GTK_TYPE_LABEL, "label", row->bars[series].text, "xalign", xalign,
                               "width-chars", 5, NULL),
                 series == MG_SERIES_GAME ? "numeric caption-heading"
                                          : "numeric caption dim-label");
}

/* The bars of all rows share a scale only while their VALUES are equally wide. */
static GtkWidget *
row_bars_new (const MgFinding *finding, const MgField *field, const MgChartRow *row,
              GtkSizeGroup *values)
{
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  for (int series = 0; series < MG_N_SERIES; series++)
    if (row->bars[series].text != NULL)
      {
        GtkWidget *bar = bar_new (finding, field, row, series);
        GtkWidget *value = value_new (row, series, 1);

        gtk_size_group_add_widget (values, value);
        gtk_widget_set_valign (bar, GTK_ALIGN_CENTER);
        gtk_grid_attach (grid, bar, 0, series, 1, 1);
        gtk_grid_attach (grid, value, 1, series, 1, 1);
      }
  return GTK_WIDGET (grid);
}

static GtkWidget *
rows_new (const MgFinding *finding, const MgField *field)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 8, NULL);
  g_autoptr (GtkSizeGroup) values = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (int i = 0; i < (int) finding->rows->len; i++)
    {
      const MgChartRow *row = finding->rows->pdata[i];

      gtk_grid_attach (grid, row_label_new (row), COLUMN_LABEL, i, 1, 1);
      gtk_grid_attach (grid, row_bars_new (finding, field, row, values), COLUMN_BARS, i, 1, 1);
      if (row->sample != NULL)
        gtk_grid_attach (grid, row_sample_new (row), COLUMN_SAMPLE, i, 1, 1);
    }
  return styled (GTK_WIDGET (grid), finding->kind == MG_CHART_SERIES ? "rows thick" : "rows");
}

static GtkWidget *
columns_new (const MgFinding *finding, const MgField *field)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2, NULL);

  for (int i = 0; i < (int) finding->rows->len; i++)
    {
      const MgChartRow *row = finding->rows->pdata[i];
      GtkWidget *bars = styled (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2), "column");

      for (int series = 0; series < MG_N_SERIES; series++)
        if (row->bars[series].text != NULL)
          {
            gtk_box_append (GTK_BOX (bars), bar_new (finding, field, row, series));
            gtk_grid_attach (grid, value_new (row, series, 0.5), i, 2 + series, 1, 1);
          }
      gtk_grid_attach (grid, bars, i, 0, 1, 1);
      gtk_grid_attach (grid, styled (gtk_label_new (row->label), "caption"), i, 1, 1, 1);
    }
  return styled (GTK_WIDGET (grid), "columns");
}

static GtkWidget *
legend_new (const MgFinding *finding, const MgField *field)
{
  GtkWidget *legend = styled (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), "legend");

  for (int series = 0; series < MG_N_SERIES; series++)
    if (mg_finding_has_series (finding, series))
      {
        GtkWidget *swatch = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);

        gtk_box_append (GTK_BOX (legend), styled (swatch, mg_series_get_css_class (series)));
        gtk_box_append (GTK_BOX (legend), text_new (field->names[series], "caption dim-label"));
      }
  return legend;
}

static GtkWidget *
start_new (const MgFinding *finding, const MgRules *rules)
{
  MgDiagram *diagram =
    g_object_new (MG_TYPE_DIAGRAM, "natural-size", BOARD_SIZE, "height-request", BOARD_SIZE, NULL);
  MgPositionBuffer start;

  mg_rules_parse_fen (rules, NULL, &start.position, NULL);
  mg_diagram_set_position (diagram, rules, &start.position);
  mg_diagram_set_shapes (diagram, (const MgShape *) finding->circles->data, finding->circles->len);
  gtk_accessible_update_property (GTK_ACCESSIBLE (diagram), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  finding->title, -1);
  return GTK_WIDGET (diagram);
}

static GtkWidget *
heading_new (const MgFinding *finding)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = text_new (finding->title, "heading");

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (box), title);
  if (finding->warns)
    gtk_box_append (GTK_BOX (box),
                    styled (g_object_new (GTK_TYPE_LABEL, "label", mg_finding_get_warning (),
                                          "valign", GTK_ALIGN_CENTER, NULL),
                            "caption-heading badge"));
  return box;
}

static GtkWidget *
sample_new (const MgFinding *finding)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START, NULL);

  gtk_box_append (GTK_BOX (content),
                  gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  gtk_box_append (GTK_BOX (content), text_new (finding->sample_label, ""));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  finding->sample_label, -1);
  lead_to_sample (button, finding->sample);
  return styled (button, "flat sample");
}

GtkWidget *
mg_finding_card_new (const MgFinding *finding, const MgField *field)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "name", finding->id, NULL);

  gtk_box_append (card, heading_new (finding));
  gtk_box_append (card, text_new (finding->text->str, "body"));
  if (finding->comparisons->len > 0)
    gtk_box_append (card, text_new (finding->comparisons->str, "body dim-label"));
  if (finding->rows->len > 0)
    gtk_box_append (card, finding->kind == MG_CHART_COLUMNS ? columns_new (finding, field)
                                                            : rows_new (finding, field));
  if (mg_finding_needs_legend (finding))
    gtk_box_append (card, legend_new (finding, field));
  if (finding->circles != NULL)
    gtk_box_append (card, start_new (finding, field->figures[MG_SERIES_GAME]->rules));
  if (finding->sample != NULL)
    gtk_box_append (card, sample_new (finding));
  return styled (GTK_WIDGET (card), "card finding");
}
