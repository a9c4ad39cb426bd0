#include "config.h"

#include "ui/record/library-filters.h"

#include <glib/gi18n.h>

#include "engine/search-limits.h"
#include "play/library-query.h"
#include "ui/common/player-name.h"
#include "ui/common/widgets.h"

struct _MgLibraryFilters
{
  AdwBin parent_instance;

  GtkSearchEntry *search;
  GtkMenuButton *game_button;
  GtkMenuButton *fate_button;
  GtkMenuButton *opponent_button;
  GtkLabel *games;
  GtkLabel *won;
  GtkLabel *drawn;
  GtkLabel *lost;

  GSimpleActionGroup *choices; /* the state of each action is what its filter lets through */
};

G_DEFINE_FINAL_TYPE (MgLibraryFilters, mg_library_filters, ADW_TYPE_BIN)

static const GActionEntry choices[] = {
  { "game", NULL, "s", "''" },
  { "fate", NULL, "i", "0" },
  { "opponent", NULL, "i", "0" },
};

static GVariant *
dup_choice (MgLibraryFilters *self, const char *name)
{
  return g_action_group_get_action_state (G_ACTION_GROUP (self->choices), name);
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) literal = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (literal, "_", "__", 0);
  item = g_menu_item_new (literal->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_item_set_attribute (item, "title", "s", label);
  g_menu_append_item (menu, item);
}

static GMenu *
get_menu (GtkMenuButton *button)
{
  return G_MENU (gtk_menu_button_get_menu_model (button));
}

/* Labels BUTTON with what is chosen or, while it lets everything through, with its SUBJECT. */
static void
label_button (GtkMenuButton *button, GVariant *choice, const char *subject)
{
  GMenuModel *menu = gtk_menu_button_get_menu_model (button);
  g_autofree char *title = NULL;

  for (int i = 1; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, i, "target", NULL);

      if (g_variant_equal (target, choice))
        g_menu_model_get_item_attribute (menu, i, "title", "s", &title);
    }
  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (button)),
                      title != NULL ? title : subject);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, subject,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title != NULL ? title : "",
                                  -1);
  mg_widget_set_css_class (GTK_WIDGET (button), "narrowed", title != NULL);
}

static int
compare_titles (gconstpointer first, gconstpointer second)
{
  return g_utf8_collate (mg_library_entry_get_title ((MgLibraryEntry *) first),
                         mg_library_entry_get_title ((MgLibraryEntry *) second));
}

void
mg_library_filters_offer_games (MgLibraryFilters *self, GListModel *library)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GVariant) chosen = dup_choice (self, "game");
  g_autoptr (GList) samples = NULL;
  GMenu *menu = get_menu (self->game_button);

  for (guint i = 0; i < g_list_model_get_n_items (library); i++)
    {
      g_autoptr (MgLibraryEntry) entry = g_list_model_get_item (library, i);

      g_hash_table_insert (by_id, (gpointer) mg_library_entry_get_variant (entry), entry);
    }
  samples = g_list_sort (g_hash_table_get_values (by_id), compare_titles);
  g_menu_remove_all (menu);
  /* Translators: all variants, in a menu that narrows the library to one of them. */
  add_item (menu, _ ("All Games"), "filter.game", g_variant_new_string (""));
  for (const GList *sample = samples; sample != NULL; sample = sample->next)
    add_item (menu, mg_library_entry_get_title (sample->data), "filter.game",
              g_variant_new_string (mg_library_entry_get_variant (sample->data)));
  if (!g_hash_table_contains (by_id, g_variant_get_string (chosen, NULL)))
    g_action_group_change_action_state (G_ACTION_GROUP (self->choices), "game",
                                        g_variant_new_string (""));
}

static void
offer_fates (GMenu *menu)
{
  const char *const names[] = {
    [MG_FATE_ANY] = _ ("Any Result"),
    /* Translators: games that the player has won. */
    [MG_FATE_WON] = C_ ("games", "Won"),
    /* Translators: games that ended in a draw. */
    [MG_FATE_DRAWN] = C_ ("games", "Drawn"),
    /* Translators: games that the player has lost. */
    [MG_FATE_LOST] = C_ ("games", "Lost"),
    /* Translators: games that have not been played to their end. */
    [MG_FATE_UNFINISHED] = C_ ("games", "Unfinished"),
  };

  for (int fate = MG_FATE_ANY; fate <= MG_FATE_UNFINISHED; fate++)
    add_item (menu, names[fate], "filter.fate", g_variant_new_int32 (fate));
}

static void
offer_opponents (GMenu *menu)
{
  add_item (menu, _ ("Any Opponent"), "filter.opponent", g_variant_new_int32 (MG_OPPONENT_ANY));
  add_item (menu, _ ("Human"), "filter.opponent", g_variant_new_int32 (MG_OPPONENT_PERSON));
  add_item (menu, _ ("Computer"), "filter.opponent", g_variant_new_int32 (MG_OPPONENT_COMPUTER));
  for (int level = 1; level <= MG_ENGINE_LEVELS; level++)
    {
      /* Translators: one of the computer's eight strengths. */
      g_autofree char *name = g_strdup_printf (_ ("Level %d"), level);

      add_item (menu, name, "filter.opponent", g_variant_new_int32 (level));
    }
}

static void
show_number (GtkLabel *label, guint number)
{
  g_autofree char *text = g_strdup_printf ("%'u", number);

  gtk_label_set_text (label, text);
}

static void
announce_change (MgLibraryFilters *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_search_started (MgLibraryFilters *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

/* The field takes Escape for itself, but with nothing to clear that should leave the page. */
static void
on_search_stopped (MgLibraryFilters *self)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (self->search)) == '\0')
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-library", NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static void
mg_library_filters_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_library_filters_parent_class)->map (widget);
  gtk_search_entry_set_key_capture_widget (MG_LIBRARY_FILTERS (widget)->search,
                                           GTK_WIDGET (gtk_widget_get_root (widget)));
}

static void
mg_library_filters_unmap (GtkWidget *widget)
{
  gtk_search_entry_set_key_capture_widget (MG_LIBRARY_FILTERS (widget)->search, NULL);
  GTK_WIDGET_CLASS (mg_library_filters_parent_class)->unmap (widget);
}

static void
mg_library_filters_dispose (GObject *object)
{
  g_clear_object (&MG_LIBRARY_FILTERS (object)->choices);
  G_OBJECT_CLASS (mg_library_filters_parent_class)->dispose (object);
}

static void
mg_library_filters_class_init (MgLibraryFiltersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_library_filters_dispose;
  widget_class->map = mg_library_filters_map;
  widget_class->unmap = mg_library_filters_unmap;
  g_signal_new ("changed", MG_TYPE_LIBRARY_FILTERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/menagerie/Menagerie/record/library-filters.ui");
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, search);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, game_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, fate_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, opponent_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, games);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, won);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, drawn);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryFilters, lost);
  gtk_widget_class_bind_template_callback (widget_class, announce_change);
  gtk_widget_class_bind_template_callback (widget_class, on_search_started);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
mg_library_filters_init (MgLibraryFilters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->choices = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->choices), choices, G_N_ELEMENTS (choices),
                                   NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "filter", G_ACTION_GROUP (self->choices));
  g_signal_connect_object (self->choices, "action-state-changed", G_CALLBACK (announce_change),
                           self, G_CONNECT_SWAPPED);
  offer_fates (get_menu (self->fate_button));
  offer_opponents (get_menu (self->opponent_button));
}

GPtrArray *
mg_library_filters_apply (MgLibraryFilters *self, GListModel *library)
{
  g_autofree char *own_name = mg_dup_player_name ();
  g_autoptr (GVariant) game = dup_choice (self, "game");
  g_autoptr (GVariant) fate = dup_choice (self, "fate");
  g_autoptr (GVariant) opponent = dup_choice (self, "opponent");
  const char *id = g_variant_get_string (game, NULL);
  const MgLibraryQuery query = { own_name, gtk_editable_get_text (GTK_EDITABLE (self->search)),
                                 *id != '\0' ? id : NULL, g_variant_get_int32 (fate),
                                 g_variant_get_int32 (opponent) };
  GPtrArray *found = mg_library_query_run (&query, library);
  const MgResults results = mg_library_query_add_up (&query, found);

  /* Translators: a filter, for one kind of game such as chess. */
  label_button (self->game_button, game, C_ ("filter", "Game"));
  label_button (self->fate_button, fate, _ ("Result"));
  label_button (self->opponent_button, opponent, _ ("Opponent"));
  show_number (self->games, found->len);
  show_number (self->won, results.wins);
  show_number (self->drawn, results.draws);
  show_number (self->lost, results.losses);
  return found;
}

void
mg_library_filters_clear (MgLibraryFilters *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autoptr (GVariant) all = g_variant_parse (NULL, choices[i].state, NULL, NULL, NULL);

      g_action_group_change_action_state (G_ACTION_GROUP (self->choices), choices[i].name, all);
    }
}
