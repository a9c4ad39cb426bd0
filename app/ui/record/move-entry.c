#include "config.h"

#include "ui/record/move-entry.h"

#include <string.h>

#include "ui/common/widgets.h"

#define MAX_COMPLETIONS 8

struct _MgMoveEntry
{
  AdwBin parent_instance;

  GtkWidget *entry;
  GtkLabel *refusal;
  GtkWidget *popover;
  GtkListBox *completions;

  MgGame *game;
  GSignalGroup *game_signals;
  MgNotationStyle style;
  const char *obstacle;
};

static guint move_entered_signal;

G_DEFINE_FINAL_TYPE (MgMoveEntry, mg_move_entry, ADW_TYPE_BIN)

static void
hide_completions (MgMoveEntry *self)
{
  GtkListBoxRow *row;

  if (self->popover == NULL)
    return;
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  while ((row = gtk_list_box_get_row_at_index (self->completions, 0)) != NULL)
    gtk_list_box_remove (self->completions, GTK_WIDGET (row));
}

static void
show_refusal (MgMoveEntry *self, const char *message)
{
  gtk_label_set_text (self->refusal, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), message != NULL);
  mg_widget_set_css_class (self->entry, "error", message != NULL);
}

/* Letter case and the capture sign are left to the completion. */
static gboolean
begins_like (const char *text, const char *typed)
{
  for (; *typed != '\0'; text++)
    if (g_ascii_tolower (*text) == g_ascii_tolower (*typed) || (*text == 'O' && *typed == '0'))
      typed++;
    else if (*text != 'x' && *text != '-')
      return FALSE;
  return TRUE;
}

static int
compare_texts (gconstpointer first, gconstpointer second, gpointer typed)
{
  const char *a = *(const char *const *) first;
  const char *b = *(const char *const *) second;
  int order = g_str_has_prefix (b, typed) - g_str_has_prefix (a, typed);

  return order != 0 ? order : strcmp (a, b);
}

static GPtrArray *
list_completions (MgMoveEntry *self, const char *text)
{
  g_autofree char *typed = mg_notation_fold (text);
  const MgRules *rules = mg_game_get_rules (self->game);
  const MgPosition *position = mg_game_get_position (self->game);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  MgMove moves[MG_MAX_MOVES];
  guint count = mg_rules_list_moves (rules, position, moves);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *shown = mg_notation_dup_move (rules, self->style, position, moves[i].code);
      g_autofree char *folded = mg_notation_fold (shown);
      g_autofree char *algebraic =
        self->style >= MG_NOTATION_STYLE_NATIVE
          ? mg_rules_dup_move_text (rules, position, moves[i].code, MG_NOTATION_ALGEBRAIC)
          : NULL;
      g_autofree char *local =
        mg_notation_dup_move (rules, MG_NOTATION_STYLE_LOCAL, position, moves[i].code);
      g_autofree char *coordinates =
        mg_rules_dup_move_text (rules, position, moves[i].code, MG_NOTATION_COORDINATES);

      /* One letter is the start of too many coordinates to be meant as one. */
      if (begins_like (folded, typed) || begins_like (local, typed)
          || (algebraic != NULL && begins_like (algebraic, typed))
          || (strlen (typed) > 1 && begins_like (coordinates, typed)))
        g_ptr_array_add (texts, g_steal_pointer (&shown));
    }
  g_ptr_array_sort_with_data (texts, compare_texts, (gpointer) typed);
  return texts;
}

static void
update (MgMoveEntry *self)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (GPtrArray) texts = NULL;

  show_refusal (self, NULL);
  hide_completions (self);
  if (self->game == NULL || self->obstacle != NULL || *typed == '\0'
      || !(gtk_widget_get_state_flags (self->entry) & GTK_STATE_FLAG_FOCUS_WITHIN))
    return;

  texts = list_completions (self, typed);
  for (guint i = 0; i < MIN (texts->len, MAX_COMPLETIONS); i++)
    gtk_list_box_append (self->completions, g_object_new (GTK_TYPE_LABEL, "label", texts->pdata[i],
                                                          "xalign", 0.0, NULL));
  /* Enter plays the only move that is left. */
  if (texts->len == 1)
    gtk_list_box_select_row (self->completions,
                             gtk_list_box_get_row_at_index (self->completions, 0));
  if (texts->len > 0)
    gtk_popover_popup (GTK_POPOVER (self->popover));
}

static const char *
get_row_text (GtkListBoxRow *row)
{
  return gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row)));
}

static guint32
read_move (MgMoveEntry *self, const char *text, GError **error)
{
  return mg_notation_read (mg_game_get_rules (self->game), self->style,
                           mg_game_get_position (self->game), text, error);
}

static void
enter (MgMoveEntry *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  guint32 code;

  if (self->game == NULL || *text == '\0')
    return;

  code = self->obstacle == NULL ? read_move (self, text, &error) : 0;
  if (code == 0)
    {
      hide_completions (self);
      show_refusal (self, error != NULL ? error->message : self->obstacle);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  g_signal_emit (self, move_entered_signal, 0, code);
}

static void
on_row_activated (MgMoveEntry *self, GtkListBoxRow *row)
{
  enter (self, get_row_text (row));
}

static void
on_activate (MgMoveEntry *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->completions);
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  gboolean is_only = gtk_list_box_get_row_at_index (self->completions, 1) == NULL;

  /* A whole move is never traded for a completion that nobody chose. */
  if (row != NULL && !(is_only && read_move (self, typed, NULL) != 0))
    on_row_activated (self, row);
  else
    enter (self, typed);
}

static void
move_selection (MgMoveEntry *self, int step)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->completions);
  int count = 0;
  int index;

  while (gtk_list_box_get_row_at_index (self->completions, count) != NULL)
    count++;
  if (count == 0)
    return;
  index = row != NULL ? gtk_list_box_row_get_index (row) + step : MIN (step, 0);
  gtk_list_box_select_row (
    self->completions, gtk_list_box_get_row_at_index (self->completions, (index + count) % count));
}

static gboolean
complete (MgMoveEntry *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->completions);
  g_autofree char *text = g_strdup (
    get_row_text (row != NULL ? row : gtk_list_box_get_row_at_index (self->completions, 0)));

  if (g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    return GDK_EVENT_PROPAGATE;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (MgMoveEntry *self, guint key)
{
  if (key == GDK_KEY_Escape && gtk_entry_get_text_length (GTK_ENTRY (self->entry)) > 0)
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  else if (!gtk_widget_get_visible (self->popover))
    return GDK_EVENT_PROPAGATE;
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    move_selection (self, key == GDK_KEY_Up ? -1 : 1);
  else
    return key == GDK_KEY_Tab && complete (self);
  return GDK_EVENT_STOP;
}

static gboolean
mg_move_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MG_MOVE_ENTRY (widget)->entry);
}

static void
mg_move_entry_dispose (GObject *object)
{
  MgMoveEntry *self = MG_MOVE_ENTRY (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (mg_move_entry_parent_class)->dispose (object);
}

static void
mg_move_entry_class_init (MgMoveEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_move_entry_dispose;
  widget_class->grab_focus = mg_move_entry_grab_focus;

  move_entered_signal = g_signal_new ("move-entered", MG_TYPE_MOVE_ENTRY, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/menagerie/Menagerie/record/move-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, MgMoveEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, MgMoveEntry, refusal);
  gtk_widget_class_bind_template_child (widget_class, MgMoveEntry, popover);
  gtk_widget_class_bind_template_child (widget_class, MgMoveEntry, completions);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, hide_completions);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
mg_move_entry_init (MgMoveEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  self->game_signals = g_signal_group_new (MG_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "current-changed", G_CALLBACK (update), self);
}

void
mg_move_entry_set_game (MgMoveEntry *self, MgGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

void
mg_move_entry_set_notation_style (MgMoveEntry *self, MgNotationStyle style)
{
  self->style = style;
  update (self);
}

void
mg_move_entry_set_obstacle (MgMoveEntry *self, const char *obstacle)
{
  if (obstacle == self->obstacle)
    return;
  self->obstacle = obstacle;
  update (self);
}
