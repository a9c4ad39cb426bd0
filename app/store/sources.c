#include "config.h"

#include "store/sources.h"

#include <glib/gi18n.h>

#include "base/address.h"
#include "base/error.h"
#include "store/download.h"
#include "store/modules.h"

#define MAX_LIST_SIZE (1024 * 1024)

static char *
dup_list_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "menagerie", "sources", NULL);
}

GStrv
mg_sources_list (void)
{
  g_autofree char *path = dup_list_path ();
  g_autofree char *text = mg_file_read (path, MAX_LIST_SIZE, NULL, NULL);
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);
  g_autoptr (GStrvBuilder) sources = g_strv_builder_new ();

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0' && g_utf8_validate (*line, -1, NULL))
      g_strv_builder_add (sources, *line);
  return g_strv_builder_end (sources);
}

/* People also paste the address of the index itself. */
static char *
normalise (const char *source)
{
  g_autofree char *local = g_filename_from_uri (source, NULL, NULL);
  const char *given = local != NULL ? local : source;
  char *text =
    mg_source_is_address (given) ? g_strdup (given) : g_canonicalize_filename (given, NULL);
  gsize length = strlen (text);

  if (g_str_has_suffix (text, "/" MG_INDEX_NAME))
    length -= strlen (MG_INDEX_NAME);
  while (length > 1 && text[length - 1] == '/')
    length--;
  text[length] = '\0';
  return text;
}

static gboolean
rewrite_list (const char *source, gboolean present, GError **error)
{
  g_autoptr (MgLock) lock = mg_staging_lock_store (error);
  g_auto (GStrv) sources = mg_sources_list ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *path = dup_list_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  if (lock == NULL)
    return FALSE;
  if (!present && !g_strv_contains ((const char *const *) sources, source))
    return mg_fail (error, MG_ERROR_NOT_FOUND, _ ("“%s” is not one of your sources."), source);
  for (char **other = sources; *other != NULL; other++)
    if (!g_str_equal (*other, source))
      g_string_append_printf (text, "%s\n", *other);
  if (present)
    g_string_append_printf (text, "%s\n", source);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mg_fail_errno (error, folder);
  return g_file_set_contents (path, text->str, -1, error);
}

gboolean
mg_sources_add (const char *source, GError **error)
{
  g_autofree char *normal = normalise (source);

  if (*source == '\0' || strchr (normal, '\n') != NULL || !g_utf8_validate (normal, -1, NULL)
      || (!mg_source_is_address (normal) && !g_file_test (normal, G_FILE_TEST_IS_DIR)))
    return mg_fail (error, MG_ERROR_INVALID, _ ("“%s” is neither a folder nor an https address."),
                    source);
  return (!mg_source_is_address (normal) || mg_address_check (normal, error))
         && rewrite_list (normal, TRUE, error);
}

gboolean
mg_sources_remove (const char *source, GError **error)
{
  g_autofree char *normal = normalise (source);

  return rewrite_list (normal, FALSE, error);
}

static void
fail_too_large (const char *name, goffset limit, GError **error)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  mg_fail (error, MG_ERROR_TOO_LARGE, _ ("“%1$s” is larger than the limit of %2$s."), name, size);
}

GPtrArray *
mg_source_browse (const char *source, GCancellable *cancellable, GError **error)
{
  const MgTransfer transfer = { MG_MAX_INDEX_SIZE, NULL, NULL };
  g_autoptr (GByteArray) text = mg_download (source, MG_INDEX_NAME, &transfer, cancellable, error);

  if (text == NULL)
    return NULL;
  if (text->len <= MG_MAX_INDEX_SIZE)
    return mg_index_parse ((const char *) text->data, text->len, source, error);
  fail_too_large (MG_INDEX_NAME, MG_MAX_INDEX_SIZE, error);
  return NULL;
}

GPtrArray *
mg_sources_browse (GString *problems, GCancellable *cancellable)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_offer_unref);
  g_auto (GStrv) sources = mg_sources_list ();

  for (char **source = sources; *source != NULL; source++)
    {
      g_autoptr (GError) error = NULL;
      GPtrArray *offers = mg_source_browse (*source, cancellable, &error);

      if (offers != NULL)
        g_ptr_array_extend_and_steal (all, offers);
      else
        g_string_append_printf (problems, "%s: %s\n", *source, error->message);
    }
  return all;
}

MgOffer *
mg_offers_find (GPtrArray *offers, const char *id)
{
  MgOffer *best = NULL;

  for (guint i = 0; i < offers->len; i++)
    {
      MgOffer *offer = offers->pdata[i];

      if (g_str_equal (offer->manifest->id, id)
          && (best == NULL
              || mg_version_compare (offer->manifest->version, best->manifest->version) > 0))
        best = offer;
    }
  return best;
}

gboolean
mg_offer_is_update (const MgOffer *self, const MgListing *listing)
{
  const MgCopy *winner = mg_listing_get_winner (listing);
  const MgCopy *shown = mg_listing_get_shown (listing);

  if (shown->origin == MG_ORIGIN_PATH)
    return FALSE;
  /* Whoever installed mere data has not agreed to run a program. */
  if (shown->package != NULL && mg_package_get_kind (shown->package) != self->manifest->kind
      && (self->manifest->kind != MG_KIND_TEXT_GAME || shown->is_namesake))
    return FALSE;
  return winner == NULL
         || mg_version_compare (self->manifest->version, mg_package_get_version (winner->package))
              > 0;
}

gboolean
mg_offer_was_rolled_back (const MgOffer *self, const MgListing *listing)
{
  for (guint i = 0; i < listing->copies->len; i++)
    {
      const MgCopy *copy = listing->copies->pdata[i];

      if (copy->rolled_back
          && mg_version_compare (self->manifest->version, mg_package_get_version (copy->package))
               == 0)
        return TRUE;
    }
  return FALSE;
}

static MgStaging *
unpack_bytes (const GByteArray *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (MgStaging) scratch = mg_staging_new (error);
  g_autofree char *path =
    scratch != NULL ? g_build_filename (scratch->folder, "download", NULL) : NULL;

  if (path == NULL
      || !g_file_set_contents_full (path, (const char *) bytes->data, bytes->len,
                                    G_FILE_SET_CONTENTS_NONE, 0600, error))
    return NULL;
  return mg_staging_unpack (path, cancellable, error);
}

static gboolean
check_bytes (const MgOffer *self, const GByteArray *bytes, GError **error)
{
  g_autofree char *hash = g_compute_checksum_for_data (G_CHECKSUM_SHA256, bytes->data, bytes->len);

  if (g_ascii_strcasecmp (hash, self->sha256) == 0)
    return TRUE;
  if (bytes->len < self->size)
    return mg_download_fail_cut_short (self->file, error);
  return mg_fail (error, MG_ERROR_CHECKSUM,
                  _ ("The checksum of “%s” is not the one in the source’s index."), self->file);
}

MgStaging *
mg_offer_fetch (const MgOffer *self, MgProgressFunc progress, gpointer data,
                GCancellable *cancellable, GError **error)
{
  const MgTransfer transfer = { self->size, progress, data };
  g_autoptr (GByteArray) bytes = NULL;
  g_autoptr (MgStaging) staging = NULL;

  if (self->size > MG_MAX_PACKAGE_SIZE)
    fail_too_large (self->file, MG_MAX_PACKAGE_SIZE, error);
  else
    bytes = mg_download (self->source, self->file, &transfer, cancellable, error);
  if (bytes == NULL || !check_bytes (self, bytes, error)
      || (staging = unpack_bytes (bytes, cancellable, error)) == NULL)
    return NULL;

  /* The index decides whether the player is warned of native code. */
  if (!g_str_equal (mg_package_get_id (staging->package), self->manifest->id)
      || mg_package_get_kind (staging->package) != self->manifest->kind
      || !g_str_equal (mg_package_get_version (staging->package), self->manifest->version))
    mg_fail (error, MG_ERROR_INVALID,
             _ ("“%s” is not the game or version that the source’s index says."), self->file);
  else
    return g_steal_pointer (&staging);
  return NULL;
}
