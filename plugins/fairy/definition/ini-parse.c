/* Splits variants.ini into sections, and follows their inheritance. */
#include <stdlib.h>

#include "definition/fault.h"
#include "definition/ini.h"

#define MAX_ANCESTORS 32
#define MAX_ENTRIES 512 /* in a section */

static const char parents_text[] =
#include "parents.inc"
  ;

/* PGN's tags are in brackets too, but hold quotes, and its commands a percent sign. */
static bool
is_heading (const char *line)
{
  const size_t length = strcspn (line, "]\"%\n");

  return line[0] == '[' && line[length] == ']' && length > 1;
}

bool
ini_recognise (const char *text)
{
  bool in_section = false;

  for (const char *line = text; line != NULL; line = strchr (line, '\n'))
    {
      line += strspn (line, " \t\r\n");
      if (is_heading (line) && memchr (line, ':', strcspn (line, "]")) != NULL)
        return true;
      in_section |= is_heading (line);
      if (in_section && is_letter (*line) && line[strcspn (line, "=\n")] == '=')
        return true;
    }
  return false;
}

static Section
read_heading (char *line, uint32_t number, const Entry *entries)
{
  char *parent;

  *strchr (line, ']') = '\0';
  parent = strchr (line, ':');
  if (parent != NULL)
    *parent++ = '\0';
  return (Section){ number, text_trim (line + 1), parent != NULL ? text_trim (parent) : "", 0,
                    entries };
}

static Entry
read_entry (char *line, uint32_t number)
{
  char *value = strchr (line, '=');

  if (value != NULL)
    *value++ = '\0';
  return (Entry){ number, text_trim (line), value != NULL ? text_trim (value) : NULL };
}

static size_t
count_lines (const char *text)
{
  size_t count = 1;

  for (; *text != '\0'; text++)
    count += *text == '\n';
  return count;
}

bool
ini_parse (Ini *self, const char *text, MgFault *fault)
{
  uint32_t number = 0;
  Entry *entry;

  *self = (Ini){ strdup (text), 0, calloc (MAX_SECTIONS, sizeof (Section)),
                 calloc (count_lines (text), sizeof (Entry)) };
  if (self->text == NULL || self->sections == NULL || self->entries == NULL)
    return refuse_for_memory (fault);
  entry = self->entries;
  for (char *rest = self->text; rest != NULL;)
    {
      char *line = text_trim (strsep (&rest, "\n"));

      number++;
      if (is_heading (line) && self->section_count == MAX_SECTIONS)
        {
          fault->line = number;
          return complain_of_limit (
            &fault->reason, MG_TEXT ("A file can define at most %1$s games."), MAX_SECTIONS);
        }
      if (is_heading (line))
        self->sections[self->section_count++] = read_heading (line, number, entry);
      /* Three backquotes are the fence around text from a chat or a forum. */
      else if (self->section_count > 0 && *line != '\0' && !is_one_of (*line, "#;`"))
        {
          *entry++ = read_entry (line, number);
          self->sections[self->section_count - 1].entry_count++;
        }
    }
  return true;
}

void
ini_clear (Ini *self)
{
  free (self->text);
  free (self->sections);
  free (self->entries);
  *self = (Ini){ 0 };
}

const Ini *
ini_get_parents (void)
{
  static Ini parents;
  MgFault fault;

  if (parents.text == NULL && !ini_parse (&parents, parents_text, &fault))
    ini_clear (&parents);
  return parents.text != NULL ? &parents : NULL;
}

static const Section *
ini_find (const Ini *self, const char *name)
{
  for (int i = 0; self != NULL && i < self->section_count; i++)
    if (strcmp (self->sections[i].name, name) == 0)
      return &self->sections[i];
  return NULL;
}

/* An earlier section hides a built-in game, which hides a later section. */
static const Section *
find_parent (const Ini **ini, const Section *child)
{
  const Section *own = ini_find (*ini, child->parent);
  const Section *built_in = ini_find (ini_get_parents (), child->parent);

  if (built_in == NULL || (own != NULL && own < child))
    return own;
  *ini = ini_get_parents ();
  return built_in;
}

/* As in Fairy-Stockfish, a parent without the double step has no region for it to hand down. */
static void
hand_down (Description *description)
{
  /* A child is a game of its own. */
  description->appearance.name[0] = description->appearance.summary[0] = '\0';
  description->appearance.inventor[0] = '\0';
  if (!description->double_step)
    description->double_step_region[MG_WHITE] = description->double_step_region[MG_BLACK] =
      SET_NONE;
  description->double_step = !set_is_empty (
    set_or (description->double_step_region[MG_WHITE], description->double_step_region[MG_BLACK]));
}

static bool
describe (const Ini *ini, const Section *section, int depth, Description *description,
          MgFault *fault)
{
  fault->line = section->line;
  if (section->entry_count > MAX_ENTRIES)
    return complain_of_limit (&fault->reason, MG_TEXT ("A game can have at most %1$s settings."),
                              MAX_ENTRIES);
  if (section->parent[0] == '\0')
    description_init (description);
  else
    {
      const Section *parent = find_parent (&ini, section);

      if (parent == NULL)
        return refuse (fault, "", MG_TEXT ("There is no game called “%1$s” to inherit from."),
                       section->parent);
      if (depth == MAX_ANCESTORS)
        return complain_of_limit (
          &fault->reason,
          MG_TEXT ("The game inherits from itself, or through more than %1$s others."),
          MAX_ANCESTORS);
      if (!describe (ini, parent, depth + 1, description, fault))
        return false;
      hand_down (description);
    }
  text_copy (description->id, sizeof description->id, section->name);
  return section_apply (section, description, fault);
}

bool
ini_describe (const Ini *self, const Section *section, Description *description, MgFault *fault)
{
  if (ini_find (self, section->name) != section)
    {
      fault->line = section->line;
      return refuse (fault, "", MG_TEXT ("An earlier game is called “%1$s” too."), section->name);
    }
  return describe (self, section, 0, description, fault);
}

uint32_t
section_find_line (const Section *self, const char *key)
{
  for (int i = self->entry_count - 1; i >= 0; i--)
    if (text_matches (self->entries[i].key, key))
      return self->entries[i].line;
  return self->line;
}
