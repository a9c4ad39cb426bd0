/* Opens a game by its folder, which is how a child process is told of one. */
#pragma once

#include "rules/rules.h"

G_BEGIN_DECLS

/* As mg_rules_load (), for the package in FOLDER. */
const MgRules *mg_rules_load_folder (const char *folder, GError **error);

G_END_DECLS
