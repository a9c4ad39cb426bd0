/* Lets a game start from what a like game has learnt. */
#pragma once

#include "engine/network/network.h"

G_BEGIN_DECLS

/* Gives the blank HEIR what RELATIVE knows of the pieces whose letters the games share. */
void mg_network_inherit (MgNetwork *heir, const MgNetwork *relative);

G_END_DECLS
