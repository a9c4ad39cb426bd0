#include "config.h"

#include "engine/uci/briefing.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/files.h"
#include "engine/uci/server.h"
#include "rules/interpreter.h"
#include "rules/standard-game.h"

struct MgBriefing
{
  const MgRules *rules;
  gboolean is_ours;
  GPtrArray *options; /* names and values in turn, in the order given */

  /* Of the present child. */
  gboolean awaits_greeting; /* it has had the options, and was asked for its games again */
  guint native_count;       /* how many games it listed before that */
  gboolean has_definition;
  char *definition_path; /* until it has read the file */
};

MgBriefing *
mg_briefing_new (const MgRules *rules, gboolean is_ours)
{
  MgBriefing *self = g_new (MgBriefing, 1);

  *self = (MgBriefing){ rules, is_ours, g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
mg_briefing_free (MgBriefing *self)
{
  mg_briefing_reset (self);
  g_ptr_array_unref (self->options);
  g_free (self);
}

static void
remove_definition (MgBriefing *self)
{
  if (self->definition_path != NULL)
    g_unlink (self->definition_path);
  g_clear_pointer (&self->definition_path, g_free);
}

void
mg_briefing_reset (MgBriefing *self)
{
  remove_definition (self);
  self->awaits_greeting = self->has_definition = FALSE;
}

/* Returns the index of the option's value, or 0 if it is not set. */
static guint
find_option (const MgBriefing *self, const char *name)
{
  for (guint i = 0; i < self->options->len; i += 2)
    if (g_ascii_strcasecmp (self->options->pdata[i], name) == 0)
      return i + 1;
  return 0;
}

gboolean
mg_briefing_set_option (MgBriefing *self, const char *name, const char *value)
{
  const guint index = find_option (self, name);

  if (index > 0 && g_str_equal (self->options->pdata[index], value))
    return FALSE;
  if (index > 0)
    g_ptr_array_remove_range (self->options, index - 1, 2);
  g_ptr_array_add (self->options, g_strdup (name));
  g_ptr_array_add (self->options, g_strdup (value));
  return TRUE;
}

/* SKIPPED is the index of one value to leave out, or 0. */
static void
send_options (const MgBriefing *self, MgProcess *child, guint skipped)
{
  for (guint i = 1; i < self->options->len; i += 2)
    if (i != skipped)
      mg_process_set_option (child, self->options->pdata[i - 1], self->options->pdata[i]);
}

static MgBriefingStep
brief_our_engine (const MgBriefing *self, MgProcess *child)
{
  g_autoptr (GFile) folder = g_file_new_for_path (mg_package_get_folder (self->rules->package));
  g_autofree char *uri = g_file_get_uri (folder);

  mg_process_set_option (child, MG_UCI_OPTION_PACKAGE, uri);
  send_options (self, child, 0);
  return MG_BRIEFING_DONE;
}

/* Where the user has named a file of definitions, theirs is used. */
static gboolean
can_hand_over (const MgBriefing *self, const MgGreeting *greeting)
{
  const char *option = mg_rules_get_engine_option (self->rules);

  return option != NULL && mg_greeting_has_option (greeting, option)
         && find_option (self, option) == 0;
}

static gboolean
hand_over (MgBriefing *self, MgProcess *child, GError **error)
{
  g_autofree char *text = mg_rules_export_text (self->rules, MG_EXPORT_ENGINE, error);

  if (text == NULL || (self->definition_path = mg_file_write_temporary (text, error)) == NULL)
    return FALSE;
  mg_process_set_option (child, mg_rules_get_engine_option (self->rules), self->definition_path);
  self->has_definition = TRUE;
  return TRUE;
}

/* Returns the value of UCI_Variant for the game, or NULL if none is known. A definition that was
 * handed over has the name that is new in the list. */
static const char *
find_variant (const MgBriefing *self, const MgGreeting *greeting)
{
  const GPtrArray *variants = greeting->variants;
  const guint chosen = find_option (self, MG_UCI_OPTION_VARIANT);

  if (chosen > 0)
    return self->options->pdata[chosen];
  if (self->has_definition)
    return variants->len > self->native_count ? variants->pdata[variants->len - 1] : NULL;
  return mg_greeting_find_game (greeting, self->rules->package);
}

/* Whether the game is one that needs no UCI_Variant. */
static gboolean
is_protocol_game (const MgBriefing *self, const MgGreeting *greeting)
{
  return g_str_equal (mg_rules_get_id (self->rules), MG_STANDARD_GAME)
         || (mg_greeting_has_option (greeting, MG_UCI_OPTION_SHUFFLE)
             && mg_uci_names_game (self->rules->package, MG_UCI_SHUFFLED_GAME));
}

/* With numbered starts the King castles onto its Rook, unless a definition says how. */
static void
send_game (const MgBriefing *self, MgProcess *child, const MgGreeting *greeting,
           const char *variant)
{
  if (variant != NULL)
    mg_process_set_option (child, MG_UCI_OPTION_VARIANT, variant);
  if (mg_rules_count_starts (self->rules) > 0 && !self->has_definition
      && mg_greeting_has_option (greeting, MG_UCI_OPTION_SHUFFLE)
      && find_option (self, MG_UCI_OPTION_SHUFFLE) == 0)
    mg_process_set_option (child, MG_UCI_OPTION_SHUFFLE, "true");
}

MgBriefingStep
mg_briefing_send (MgBriefing *self, MgProcess *child, const MgGreeting *greeting, GError **error)
{
  const gboolean has_asked = self->awaits_greeting;
  const char *variant;

  if (self->is_ours)
    return brief_our_engine (self, child);
  self->awaits_greeting = FALSE;
  remove_definition (self);
  /* The game comes last, since another option may be what adds it to the list. */
  if (!has_asked)
    send_options (self, child, find_option (self, MG_UCI_OPTION_VARIANT));
  variant = find_variant (self, greeting);
  if (variant != NULL || is_protocol_game (self, greeting))
    {
      send_game (self, child, greeting, variant);
      return MG_BRIEFING_DONE;
    }
  if (has_asked || (self->options->len == 0 && !can_hand_over (self, greeting)))
    {
      mg_fail (error, MG_ERROR_INVALID, _ ("It does not play this game."));
      return MG_BRIEFING_FAILED;
    }
  if (can_hand_over (self, greeting) && !hand_over (self, child, error))
    return MG_BRIEFING_FAILED;
  self->native_count = greeting->variants->len;
  self->awaits_greeting = TRUE;
  return MG_BRIEFING_ASK_AGAIN;
}
