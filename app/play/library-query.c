#include "play/library-query.h"

#include "package/names.h"
#include "rules/trail.h"
#include "store/catalog.h"

#define WORDS_KEY "mg-search-words"

const char *
mg_library_entry_get_title (MgLibraryEntry *entry)
{
  MgPackage *package =
    mg_catalog_find (mg_catalog_get_default (), mg_library_entry_get_variant (entry));

  return package != NULL ? mg_package_get_name (package)
                         : mg_library_entry_get_variant_name (entry);
}

static gboolean
is_person (MgLibraryEntry *entry, int side)
{
  return mg_library_entry_get_seat (entry, side).kind == MG_PLAYER_PERSON;
}

/* Returns MG_NONE for a game between others. */
static int
find_own_side (const MgLibraryQuery *self, MgLibraryEntry *entry)
{
  if (is_person (entry, MG_WHITE) != is_person (entry, MG_BLACK))
    return is_person (entry, MG_WHITE) ? MG_WHITE : MG_BLACK;
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      g_autofree char *name = mg_library_entry_dup_player_name (entry, NULL, side);

      if (g_strcmp0 (name, self->own_name) == 0)
        return side;
    }
  return MG_NONE;
}

static MgFate
get_fate (const MgLibraryQuery *self, MgLibraryEntry *entry)
{
  const guint result = mg_library_entry_get_result (entry);
  const int side = find_own_side (self, entry);

  if (result == MG_RESULT_NONE)
    return MG_FATE_UNFINISHED;
  if (side == MG_NONE)
    return MG_FATE_WATCHED;
  if (result == MG_RESULT_DRAW)
    return MG_FATE_DRAWN;
  return mg_result_get_sign (result, side) > 0 ? MG_FATE_WON : MG_FATE_LOST;
}

static gboolean
has_opponent (MgLibraryEntry *entry, int opponent)
{
  const int people = is_person (entry, MG_WHITE) + is_person (entry, MG_BLACK);
  const MgSeat seat =
    mg_library_entry_get_seat (entry, is_person (entry, MG_WHITE) ? MG_BLACK : MG_WHITE);

  if (opponent == MG_OPPONENT_ANY)
    return TRUE;
  if (opponent == MG_OPPONENT_PERSON)
    return people == 2;
  return people == 1
         && (opponent == MG_OPPONENT_COMPUTER
             || (seat.kind == MG_PLAYER_COMPUTER && seat.level == opponent));
}

/* TEXT's words, folded, with a space on each side of each. */
static char *
dup_words (const char *text)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  GString *folded = g_string_new (" ");

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *plain = mg_name_fold (*word);

      g_string_append_printf (folded, "%s ", plain);
    }
  return g_string_free (folded, FALSE);
}

static char *
dup_description (MgLibraryEntry *entry)
{
  g_autofree char *white = mg_library_entry_dup_player_name (entry, NULL, MG_WHITE);
  g_autofree char *black = mg_library_entry_dup_player_name (entry, NULL, MG_BLACK);
  g_autoptr (GDateTime) time =
    g_date_time_new_from_unix_local (mg_library_entry_get_time (entry) / G_USEC_PER_SEC);
  g_autofree char *month = time != NULL ? g_date_time_format (time, "%B %OB %Y") : NULL;

  return g_strjoin (" ", mg_library_entry_get_title (entry),
                    mg_library_entry_get_variant_name (entry), white, black, month, NULL);
}

/* They are kept with the entry, since each key that is typed asks for them again. */
static const char *
get_words (MgLibraryEntry *entry)
{
  if (g_object_get_data (G_OBJECT (entry), WORDS_KEY) == NULL)
    {
      g_autofree char *description = dup_description (entry);

      g_object_set_data_full (G_OBJECT (entry), WORDS_KEY, dup_words (description), g_free);
    }
  return g_object_get_data (G_OBJECT (entry), WORDS_KEY);
}

/* A number must stand alone, or "level 2" would find every game of 2026. */
static GStrv
list_needles (const char *text)
{
  g_autofree char *words = g_strstrip (dup_words (text != NULL ? text : ""));
  GStrv needles = g_strsplit (words, " ", -1);

  for (char **needle = needles; *needle != NULL; needle++)
    if (g_ascii_string_to_unsigned (*needle, 10, 0, G_MAXUINT, NULL, NULL))
      {
        g_autofree char *number = *needle;

        *needle = g_strconcat (" ", number, " ", NULL);
      }
  return needles;
}

static gboolean
matches (const MgLibraryQuery *self, MgLibraryEntry *entry, char *const *needles)
{
  if ((self->variant != NULL && !g_str_equal (self->variant, mg_library_entry_get_variant (entry)))
      || (self->fate != MG_FATE_ANY && get_fate (self, entry) != self->fate)
      || !has_opponent (entry, self->opponent))
    return FALSE;
  for (; *needles != NULL; needles++)
    if (strstr (get_words (entry), *needles) == NULL)
      return FALSE;
  return TRUE;
}

GPtrArray *
mg_library_query_run (const MgLibraryQuery *self, GListModel *entries)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (GStrv) needles = list_needles (self->text);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MgLibraryEntry) entry = g_list_model_get_item (entries, i);

      if (matches (self, entry, needles))
        g_ptr_array_add (found, g_steal_pointer (&entry));
    }
  return found;
}

MgResults
mg_library_query_add_up (const MgLibraryQuery *self, GPtrArray *entries)
{
  MgResults results = { 0 };

  for (guint i = 0; i < entries->len; i++)
    {
      const MgFate fate = get_fate (self, entries->pdata[i]);

      results.wins += fate == MG_FATE_WON;
      results.draws += fate == MG_FATE_DRAWN;
      results.losses += fate == MG_FATE_LOST;
    }
  return results;
}
