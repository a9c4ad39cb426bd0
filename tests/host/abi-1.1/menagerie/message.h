/* Text for people. A plugin gives English ids and the host translates them. */
#pragma once

#include <stdint.h>

/* Marks a string for the translation template. */
#define MG_TEXT(id) id
/* The same for a singular and a plural; it expands to both, separated by a comma. */
#define MG_PLURAL(id, plural_id) id, plural_id

#define MG_MAX_ARGUMENTS 4
#define MG_ARGUMENT_SIZE 24

typedef struct
{
  const char *id;              /* translated; when NULL, `text` is used */
  char text[MG_ARGUMENT_SIZE]; /* shown as it is: a cell's name, a number */
} MgArgument;

/* A whole sentence or name, always shown as plain text. In `id`, "%1$s" to "%4$s" stand for the
 * arguments and "%%" for a percent sign. A NULL `id` means that there is no message. */
typedef struct
{
  const char *id;
  const char *plural_id; /* optional; then `count` chooses the form */
  uint32_t count;
  MgArgument arguments[MG_MAX_ARGUMENTS];
} MgMessage;
