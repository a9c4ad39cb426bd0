/* A package's words in the player's language. */
#include "config.h"

#include "package/package-private.h"

#include <libintl.h>

#include "base/files.h"

static gboolean
has_language (MgPackage *self, const char *language)
{
  if (g_once_init_enter (&self->languages))
    {
      g_autofree char *locale = g_build_filename (self->folder, "locale", NULL);

      g_once_init_leave (&self->languages, mg_folder_list (locale));
    }
  return g_strv_contains ((const char *const *) self->languages, language);
}

/* gettext keeps each file that it has looked for in one list, so asking it in vain for the names of
 * hundreds of games takes quadratic time. The C locales have no catalogues. */
static gboolean
speaks_to_player (MgPackage *self)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    if (**name != 'C' && has_language (self, *name))
      return TRUE;
  return FALSE;
}

static char *
bind_domain (MgPackage *self)
{
  g_autofree char *locale = g_build_filename (self->folder, "locale", NULL);
  char *domain = g_strdup_printf ("menagerie-%s-%s", self->manifest->id, self->manifest->version);

  bindtextdomain (domain, locale);
  bind_textdomain_codeset (domain, "UTF-8");
  return domain;
}

/* Returns NULL if SELF has no translation of KEY. PLURAL_KEY may be NULL. g_dgettext () would keep
 * to English in a language for which the shell has no catalogue. */
static const char *
look_up_own (MgPackage *self, const char *key, const char *plural_key, guint count)
{
  const char *text;

  if (!speaks_to_player (self))
    return NULL;
  if (g_once_init_enter (&self->domain))
    g_once_init_leave (&self->domain, bind_domain (self));
  text = plural_key != NULL ? dngettext (self->domain, key, plural_key, count)
                            : dgettext (self->domain, key);
  return text != key && text != plural_key && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

static const char *
look_up (MgPackage *self, const char *key, const char *plural_key, guint count)
{
  MgPackage *interpreter = mg_package_get_interpreter (self);
  const char *text = look_up_own (self, key, plural_key, count);

  return text == NULL && interpreter != NULL ? look_up_own (interpreter, key, plural_key, count)
                                             : text;
}

const char *
mg_package_translate (MgPackage *self, const char *context, const char *id)
{
  g_autofree char *joined = NULL;
  const char *text;

  if (id == NULL || *id == '\0')
    return id;
  if (context != NULL)
    joined = g_strconcat (context, "\004", id, NULL);
  text = look_up (self, joined != NULL ? joined : id, NULL, 1);
  return text != NULL ? text : id;
}

const char *
mg_package_translate_plural (MgPackage *self, const char *id, const char *plural_id, guint count)
{
  const char *text = look_up (self, id, plural_id, count);

  if (text != NULL)
    return text;
  return count == 1 ? id : plural_id;
}

static const char *
localise (MgPackage *self, const char *english, const char *local)
{
  return g_strcmp0 (english, local) == 0 ? mg_package_translate (self, NULL, english) : local;
}

const char *
mg_package_get_name (MgPackage *self)
{
  return localise (self, self->manifest->name, self->manifest->local_name);
}

const char *
mg_package_get_summary (MgPackage *self)
{
  return localise (self, self->manifest->summary, self->manifest->local_summary);
}

const char *
mg_package_get_family (MgPackage *self)
{
  return localise (self, self->manifest->family, self->manifest->local_family);
}

const char *
mg_package_get_keywords (MgPackage *self)
{
  return localise (self, self->manifest->keywords, self->manifest->local_keywords);
}
