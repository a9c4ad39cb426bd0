/* What the monkey can do with a widget. */
#include "ui/board/board-view.h"
#include "window/monkey/monkey.h"

static const char *const scraps[] = {
  "", "0", "17", "-1", "Q", "fmWfcF", "e4", ":", "=", "/", "[", "*", " ", "<b>&", "%s%n", "象",
};

/* Returns the first widget of TYPE that is on show at or below WITHIN, or NULL. */
static gpointer
look_for (gpointer within, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (within, type) ? within : NULL;

  if (!gtk_widget_get_mapped (within))
    return NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (within); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = look_for (child, type);
  return found;
}

char *
monkey_garble (const char *text)
{
  const glong length = g_utf8_strlen (text, -1);
  const glong start = ANY_INDEX (length + 1);
  const glong cut = ANY_INDEX (4);
  g_autofree char *head = g_utf8_substring (text, 0, start);

  return g_strconcat (head, ANY (scraps),
                      g_utf8_offset_to_pointer (text, MIN (start + cut, length)), NULL);
}

void
monkey_paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), text);
  driver_activate ("file.paste");
}

void
monkey_pick (guint most_picks)
{
  MgBoardView *board = look_for (monkey_page (), MG_TYPE_BOARD_VIEW);
  static MgMove moves[MG_MAX_MOVES];
  const MgPosition *position = board != NULL ? mg_board_view_get_position (board) : NULL;
  const MgRules *rules = position != NULL ? mg_canvas_get_rules (MG_CANVAS (board)) : NULL;
  const guint count = rules != NULL ? mg_rules_list_moves (rules, position, moves) : 0;
  MgPicks picks;

  if (count == 0)
    return;
  mg_rules_get_picks (rules, position, moves[ANY_INDEX (count)].code, &picks);
  /* A pass, say, has a button and no picks. */
  if (picks.count == 0)
    mg_board_view_press_button (board, 0);
  for (guint i = 0; i < MIN (picks.count, most_picks); i++)
    {
      const int cell = picks.picks[i].cell;
      GtkWidget *widget = cell == MG_NONE ? driver_look_for ("choice-0")
                                          : mg_canvas_get_cell_widget (MG_CANVAS (board), cell);

      if (widget == NULL)
        continue;
      g_test_message ("Picking %s", gtk_widget_get_name (widget));
      gtk_widget_activate (widget);
    }
}

/* Nobody can click one that is scrolled away, and GTK finds no monitor for its popover. */
static gboolean
is_menu_out_of_sight (GtkWidget *widget)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;

  return GTK_IS_MENU_BUTTON (widget)
         && !(gtk_widget_compute_bounds (widget, root, &bounds)
              && gtk_widget_contains (root, bounds.origin.x, bounds.origin.y));
}

static guint
count_choices (GtkWidget *widget)
{
  g_autoptr (GListModel) choices = NULL;

  if (ADW_IS_COMBO_ROW (widget) || GTK_IS_DROP_DOWN (widget))
    g_object_get (widget, "model", &choices, NULL);
  return choices != NULL ? g_list_model_get_n_items (choices) : 0;
}

/* The parts of these are not used one by one. */
static gboolean
is_whole_control (GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON (widget) || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)
         || ADW_IS_COMBO_ROW (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_FLOW_BOX_CHILD (widget)
         || (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget)))
         || (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)));
}

/* A link would start a browser. */
static void
collect_controls (GtkWidget *widget, GPtrArray *controls, GPtrArray *cells)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || is_menu_out_of_sight (widget) || GTK_IS_LINK_BUTTON (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (g_str_has_prefix (gtk_widget_get_name (widget), "cell-"))
    g_ptr_array_add (cells, widget);
  else if (is_whole_control (widget) || is_control (widget))
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && !is_whole_control (widget); child = gtk_widget_get_next_sibling (child))
    collect_controls (child, controls, cells);
}

/* An open menu has the pointer and the keys, so it is closed before anything else can be done. */
static void
use_menu (GtkMenuButton *button)
{
  gtk_menu_button_popup (button);
  if (gtk_menu_button_get_popover (button) != NULL)
    monkey_use_any_control (gtk_menu_button_get_popover (button));
  gtk_menu_button_popdown (button);
}

static void
mistype (gpointer holder)
{
  g_autofree char *text = NULL;
  g_autofree char *garbled = NULL;

  g_object_get (holder, "text", &text, NULL);
  garbled = monkey_garble (text);
  g_object_set (holder, "text", garbled, NULL);
}

static void
use (GtkWidget *control)
{
  if (GTK_IS_MENU_BUTTON (control))
    use_menu (GTK_MENU_BUTTON (control));
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_spin (GTK_SPIN_BUTTON (control),
                          ONE_IN (2) ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD, 1);
  else if (count_choices (control) > 0)
    g_object_set (control, "selected", ANY_INDEX (count_choices (control)), NULL);
  else if (GTK_IS_TEXT (control))
    mistype (control);
  else if (GTK_IS_TEXT_VIEW (control))
    mistype (gtk_text_view_get_buffer (GTK_TEXT_VIEW (control)));
  else if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (!is_whole_control (control))
    gtk_widget_activate (control);
}

/* Cells are drawn for apart, or they would outnumber all else. GTK holds a widget while it handles
 * an event, and so does this. */
void
monkey_use_any_control (gpointer within)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  g_autoptr (GtkWidget) control = NULL;
  const GPtrArray *chosen;

  collect_controls (within, controls, cells);
  chosen = cells->len > 0 && ONE_IN (2) ? cells : controls;
  if (chosen->len == 0)
    return;
  control = g_object_ref (chosen->pdata[ANY_INDEX (chosen->len)]);
  g_test_message ("Using %s “%s”", G_OBJECT_TYPE_NAME (control), gtk_widget_get_name (control));
  use (control);
}
