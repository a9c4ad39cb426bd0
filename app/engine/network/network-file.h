/* Networks on the disk. docs/training.md has the format. */
#pragma once

#include "engine/network/network.h"

G_BEGIN_DECLS

/* In a package's folder. */
#define MG_NETWORK_FILE_NAME "network.bin"

/* Refuses a file that is damaged, or was made for another game or rules revision. */
MgNetwork *mg_network_load (const MgRules *rules, const char *path, GError **error);

/* COMMAND is the one that made it. */
gboolean mg_network_save (const MgNetwork *self, const char *command, const char *path,
                          GError **error);

/* Returns where the network that the player has trained for the game is kept, if there is one. */
char *mg_network_dup_own_path (const MgRules *rules);

/* Returns the network that comes with the game, or NULL. */
MgNetwork *mg_network_find_packaged (const MgRules *rules, GError **refusal);

/* Returns the network that the game plays with: the player's own, or else its package's, or NULL.
 * REFUSAL is set if a file was passed over, even when a network is returned. */
MgNetwork *mg_network_find (const MgRules *rules, GError **refusal);

G_END_DECLS
