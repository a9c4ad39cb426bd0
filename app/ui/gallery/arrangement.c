#include "config.h"

#include "ui/gallery/arrangement.h"

#include <glib/gi18n.h>

#include "rules/standard-game.h"
#include "store/catalog.h"
#include "ui/gallery/recent-games.h"

static MgSection *
section_new (const char *title)
{
  MgSection *self = g_new (MgSection, 1);

  *self = (MgSection){ title, g_ptr_array_new () };
  return self;
}

static void
section_free (gpointer data)
{
  g_ptr_array_unref (((MgSection *) data)->games);
  g_free (data);
}

static MgSection *
list_recent (void)
{
  g_auto (GStrv) ids = mg_recent_games_list ();
  MgSection *section = section_new (_ ("Recently Played"));

  for (char **id = ids; *id != NULL; id++)
    {
      MgPackage *game = mg_catalog_find_id (mg_catalog_get_default (), *id);

      if (game != NULL)
        g_ptr_array_add (section->games, game);
    }
  return section;
}

static gboolean
is_standard (MgPackage *game)
{
  return g_str_equal (mg_package_get_id (game), MG_STANDARD_GAME);
}

/* Families are told apart in English, as only some of their games may be translated. */
static MgSection *
ensure_family (GPtrArray *families, MgPackage *game)
{
  const char *english = mg_package_get_manifest (game)->family;

  for (guint i = 0; i < families->len; i++)
    {
      MgSection *family = families->pdata[i];

      if (g_ascii_strcasecmp (mg_package_get_manifest (family->games->pdata[0])->family, english)
          != 0)
        continue;
      if (g_str_equal (family->title, english))
        family->title = mg_package_get_family (game);
      return family;
    }
  g_ptr_array_add (families, section_new (mg_package_get_family (game)));
  return families->pdata[families->len - 1];
}

static int
compare_families (gconstpointer first, gconstpointer second)
{
  const MgSection *a = *(MgSection *const *) first;
  const MgSection *b = *(MgSection *const *) second;
  const int order = is_standard (b->games->pdata[0]) - is_standard (a->games->pdata[0]);

  return order != 0 ? order : g_utf8_collate (a->title, b->title);
}

GPtrArray *
mg_arrange_games (void)
{
  GListModel *catalog = G_LIST_MODEL (mg_catalog_get_default ());
  GPtrArray *sections = g_ptr_array_new_with_free_func (section_free);
  /* Translators: the heading over the games that no other program plays. */
  MgSection *featured = section_new (_ ("Only in Menagerie"));
  MgSection *others = section_new (_ ("Other Games"));

  for (guint i = 0; i < g_list_model_get_n_items (catalog); i++)
    {
      g_autoptr (MgPackage) game = g_list_model_get_item (catalog, i);
      MgSection *section = others;

      if (mg_package_is_featured (game))
        section = featured;
      else if (mg_package_get_manifest (game)->family != NULL)
        section = ensure_family (sections, game);
      g_ptr_array_insert (section->games, is_standard (game) ? 0 : -1, game);
    }
  g_ptr_array_sort (sections, compare_families);
  g_ptr_array_insert (sections, 0, featured);
  g_ptr_array_insert (sections, 1, list_recent ());
  g_ptr_array_add (sections, others);

  for (guint i = sections->len; i-- > 0;)
    if (((const MgSection *) sections->pdata[i])->games->len == 0)
      g_ptr_array_remove_index (sections, i);
  return sections;
}
