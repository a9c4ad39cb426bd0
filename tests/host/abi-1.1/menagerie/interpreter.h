/* Extensions of a module as a whole, asked for through MgPlugin's `get_extension`. Their functions
 * may allocate, and calls never overlap with each other or with `open_variant`. */
#pragma once

#include "variant.h"

#define MG_KEY_SIZE 64

/* A mistake in a text, or something in it that cannot be played. */
typedef struct
{
  uint32_t line;         /* from 1; 0 if no one line is at fault */
  char key[MG_KEY_SIZE]; /* the setting at fault, in UTF-8; may be empty */
  MgMessage reason;      /* a whole sentence */
} MgFault;

/* Says why a variant cannot be opened. Its member is required. */
#define MG_EXTENSION_REFUSAL "refusal/1"

typedef struct
{
  /* Called when `open_variant` has just returned NULL for ID and FOLDER. */
  void (*explain) (const char *id, const char *folder, MgFault *fault);
} MgRefusalExtension;

/* Makes games of text. Every member is required. */
#define MG_EXTENSION_INTERPRETER "interpreter/1"

/* A game that a text defines. Its strings are UTF-8, and last only for the call that gives it. */
typedef struct
{
  const char *id;         /* as the text has it, which need not be a valid package id */
  const char *name;       /* for people */
  const char *summary;    /* optional: the inventor's own sentence */
  const char *inventor;   /* optional */
  const char *definition; /* what its package keeps in `file_name`; NULL if the game is refused */
  /* Equal for two definitions that differ only in names, art and layout. */
  uint64_t rules_hash;
  MgFault fault; /* why it is refused */
} MgFoundGame;

/* The caller's own state, which the plugin only hands back. */
typedef struct MgReceiver MgReceiver;

enum
{
  MG_EXPORT_TEXT,   /* for people, and for `read` */
  MG_EXPORT_ENGINE, /* for an outside UCI engine that takes `engine_option` */
};

typedef struct
{
  /* The file in a package's folder from which `open_variant` builds the game. */
  const char *file_name;
  /* The UCI option by which outside engines take the path of an exported definition. */
  const char *engine_option;

  /* Calls FOUND for each game that the UTF-8 TEXT defines, in order, or only for those among the
   * NULL-terminated WANTED if that is not NULL. ID is for a game that does not name itself. Returns
   * false, with FAULT set, if the text defines none or is past a limit. */
  bool (*read) (const char *text, const char *id, const char *const *wanted,
                void (*found) (MgReceiver *receiver, const MgFoundGame *game), MgReceiver *receiver,
                MgFault *fault);

  /* Returns the definition of a VARIANT of this module for PURPOSE (MG_EXPORT_*), or NULL, with
   * FAULT set, if the game cannot be said in that way. */
  const char *(*export_text) (const MgVariant *variant, uint32_t purpose, MgFault *fault);
} MgInterpreterExtension;
