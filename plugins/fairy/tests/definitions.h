/* Opens games from text in the test's own process. */
#pragma once

#include "rules/interpreter.h"
#include "rules/trail.h"
#include "support/game-checks.h"

/* Returns the MgDefinition of each game in TEXT, which must define some. */
GPtrArray *definitions_read (const char *text);

/* The same for a file under plugins/fairy. */
GPtrArray *definitions_read_file (const char *name);

/* DEFINITION must have been accepted. The package is new, and not yet loaded. */
MgPackage *definition_make_package (const MgDefinition *definition);
const MgRules *definition_open (const MgDefinition *definition);

/* Opens the last game in TEXT. */
const MgRules *definition_open_text (const char *text);

/* Returns the rows of a .tsv file under plugins/fairy/tests, as GStrv and without the header. */
GPtrArray *definitions_read_table (const char *name);

/* Plays MOVES, in coordinates between spaces, from FEN or from the start if that is NULL. */
MgTrail *definition_play (const MgRules *rules, const char *fen, const char *moves);

/* Returns the legal moves that begin with PREFIX in coordinates, sorted and between spaces. */
char *definition_list_moves (const MgTrail *trail, const char *prefix);

/* Sorts WORDS and joins them with spaces. */
char *join_sorted (GPtrArray *words);
