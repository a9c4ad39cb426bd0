/* Which of a package's copies wins. */
#include "package/listing-private.h"

#include <glib/gstdio.h>

static gint64
read_install_time (const MgCopy *copy)
{
  g_autofree char *manifest = g_build_filename (copy->folder, MG_MANIFEST_NAME, NULL);
  GStatBuf status;

  if (g_stat (manifest, &status) != 0)
    return 0;
  return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

static int
compare_copies (gconstpointer first, gconstpointer second)
{
  const MgCopy *a = *(MgCopy *const *) first;
  const MgCopy *b = *(MgCopy *const *) second;
  int order;

  /* The sort is stable, so the path keeps its own order. */
  if (a->origin == MG_ORIGIN_PATH || b->origin == MG_ORIGIN_PATH)
    return (b->origin == MG_ORIGIN_PATH) - (a->origin == MG_ORIGIN_PATH);
  if (a->rolled_back != b->rolled_back)
    return a->rolled_back - b->rolled_back;
  if (a->is_namesake != b->is_namesake)
    return b->is_namesake - a->is_namesake;
  if (a->package == NULL || b->package == NULL)
    return (b->package == NULL) - (a->package == NULL);
  order =
    mg_version_compare (mg_package_get_version (b->package), mg_package_get_version (a->package));
  if (order != 0)
    return order;
  if (a->origin != b->origin)
    return (int) b->origin - (int) a->origin;
  return (b->installed_at > a->installed_at) - (b->installed_at < a->installed_at);
}

static const MgManifest *
get_manifest (const MgCopy *copy)
{
  return copy->package != NULL ? mg_package_get_manifest (copy->package) : NULL;
}

gboolean
mg_copy_is_kind (const MgCopy *copy, MgKind kind)
{
  return copy->package != NULL && mg_package_get_kind (copy->package) == kind;
}

/* A game in text or an interpreter may come to be bundled under an id that someone has used. */
static gboolean
is_namesake (const MgCopy *copy, const MgCopy *bundled)
{
  const MgManifest *own = get_manifest (copy);
  const MgManifest *ours = bundled != NULL ? get_manifest (bundled) : NULL;

  return copy->origin == MG_ORIGIN_INSTALLED && own != NULL && ours != NULL
         && ours->kind != MG_KIND_NATIVE_GAME
         && (own->kind != ours->kind
             || (own->kind == MG_KIND_TEXT_GAME && !g_str_equal (own->author, ours->author)));
}

void
mg_listing_sort (MgListing *self)
{
  const MgCopy *bundled = mg_listing_get_bundled (self);

  if (self->copies->len == 1)
    return;
  for (guint i = 0; i < self->copies->len; i++)
    {
      MgCopy *copy = self->copies->pdata[i];

      copy->is_namesake = is_namesake (copy, bundled);
      copy->installed_at = read_install_time (copy);
    }
  g_ptr_array_sort (self->copies, compare_copies);
}

const MgCopy *
mg_listing_get_bundled (const MgListing *self)
{
  for (guint i = 0; i < self->copies->len; i++)
    if (((const MgCopy *) self->copies->pdata[i])->origin == MG_ORIGIN_BUNDLED)
      return self->copies->pdata[i];
  return NULL;
}

gboolean
mg_listing_is_game (const MgListing *self)
{
  return !mg_copy_is_kind (mg_listing_get_shown (self), MG_KIND_INTERPRETER);
}

const MgCopy *
mg_listing_get_winner (const MgListing *self)
{
  for (guint i = 0; i < self->copies->len; i++)
    {
      const MgCopy *copy = self->copies->pdata[i];

      if (copy->problem == NULL)
        return copy;
      if (copy->origin == MG_ORIGIN_PATH)
        break;
    }
  return NULL;
}

const MgCopy *
mg_listing_get_shown (const MgListing *self)
{
  const MgCopy *winner = mg_listing_get_winner (self);

  return winner != NULL ? winner : self->copies->pdata[0];
}

const MgCopy *
mg_listing_get_previous (const MgListing *self)
{
  const MgCopy *winner = mg_listing_get_winner (self);

  if (winner == NULL || winner->origin == MG_ORIGIN_PATH)
    return NULL;
  for (guint i = 0; i < self->copies->len; i++)
    {
      const MgCopy *copy = self->copies->pdata[i];

      if (copy->problem == NULL && !copy->rolled_back && copy->is_namesake == winner->is_namesake
          && mg_version_compare (mg_package_get_version (copy->package),
                                 mg_package_get_version (winner->package))
               < 0)
        return copy;
    }
  return NULL;
}

gboolean
mg_listing_has_installed_copy (const MgListing *self)
{
  for (guint i = 0; i < self->copies->len; i++)
    if (((const MgCopy *) self->copies->pdata[i])->origin == MG_ORIGIN_INSTALLED)
      return TRUE;
  return FALSE;
}

const char *
mg_listing_get_name (const MgListing *self)
{
  MgPackage *package = mg_listing_get_shown (self)->package;

  return package != NULL ? mg_package_get_name (package) : self->id;
}
