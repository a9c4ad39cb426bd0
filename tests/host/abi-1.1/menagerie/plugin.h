/* The interface between Menagerie and a game. Include this header alone.
 *
 * Unless a member says otherwise:
 *  - any thread may call it, and it neither allocates nor writes to anything but its output;
 *  - the caller owns every output, and zeroes an output structure before the call;
 *  - a pointer that a plugin hands out stays valid until the process ends;
 *  - a move passed in was generated for the position passed with it, and is legal there.
 *
 * Published members never move or change meaning. A structure that begins with `size` may grow at
 * its end; every other structure is fixed, and new abilities arrive as extensions. */
#pragma once

#include "extensions.h"
#include "goal.h"
#include "interpreter.h"
#include "look.h"
#include "network.h"
#include "play.h"
#include "variant.h"

#define MG_ABI_MAJOR 1
#define MG_PLUGIN_SYMBOL "menagerie_plugin"

typedef struct
{
  uint32_t size;      /* sizeof (MgPlugin) */
  uint32_t abi_major; /* MG_ABI_MAJOR */

  /* Returns the variant called ID, or NULL if the module has none. FOLDER holds the package, for
   * a variant that is built from files. Calls never overlap, and one comes before any use of the
   * variant: this is the place to fill tables. A repeated call must not disturb running games. */
  const MgVariant *(*open_variant) (const char *id, const char *folder);

  /* Optional. Returns the module's extension called NAME (see interpreter.h), or NULL. */
  const void *(*get_extension) (const char *name);
} MgPlugin;

/* The one symbol that a module exports. */
extern __attribute__ ((visibility ("default"))) const MgPlugin menagerie_plugin;
