/* Exports a game in text to a file that the player chooses. */
#pragma once

#include <gtk/gtk.h>

#include "play/share.h"

G_BEGIN_DECLS

/* Returns at once. OWNER lies in an AdwToastOverlay. */
void mg_choose_and_share (GtkWidget *owner, const char *id, MgShareForm form);

G_END_DECLS
