#pragma once

#include "package/copies.h"

/* FALSE for a copy whose manifest cannot be read. */
gboolean mg_copy_is_kind (const MgCopy *copy, MgKind kind);

/* Puts the most preferred copy first. */
void mg_listing_sort (MgListing *self);
