/* variants.ini: its sections, what they describe, and a description written as one. */
#pragma once

#include "definition/keys.h"

#define MAX_DEFINITION_SIZE (1024 * 1024)
#define MAX_SECTIONS 1024
#define STORED_SIZE (64 * 1024)

typedef struct
{
  uint32_t line;
  const char *key;
  const char *value; /* NULL for a line that is no setting, which `key` then holds */
} Entry;

typedef struct
{
  uint32_t line;
  const char *name;
  const char *parent; /* empty for none */
  int entry_count;
  const Entry *entries;
} Section;

typedef struct
{
  char *text; /* which the rest point into */
  int section_count;
  Section *sections;
  Entry *entries;
} Ini;

/* Whether TEXT has a section's heading, followed by a setting or naming a parent. */
bool ini_recognise (const char *text);

/* Splits TEXT. It fails only past a limit; clear SELF either way. */
bool ini_parse (Ini *self, const char *text, MgFault *fault);
void ini_clear (Ini *self);

/* Describes SECTION, which may inherit from another of SELF or from a built-in game. */
bool ini_describe (const Ini *self, const Section *section, Description *description,
                   MgFault *fault);

/* Returns the line of SECTION that sets KEY, or else that of its heading. */
uint32_t section_find_line (const Section *self, const char *key);

/* The built-in games, or NULL if memory runs out. */
const Ini *ini_get_parents (void);

/* Applies a section's own settings to what it inherits. */
bool section_apply (const Section *self, Description *description, MgFault *fault);

typedef enum
{
  WRITE_ALL,
  WRITE_RULES,      /* without what is cosmetic */
  WRITE_FOR_ENGINE, /* in Fairy-Stockfish's keys alone, those of its older releases too */
} WriteMode;

/* Appends a section that is complete in itself. Returns the first key that MODE had to leave out
 * although it changes play, or NULL. */
const char *ini_write (const Description *description, WriteMode mode, Text *text);
