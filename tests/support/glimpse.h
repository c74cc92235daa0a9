/* For telling whether two views look the same to a player. */
#ifndef HEXBARROW_SUPPORT_GLIMPSE_H
#define HEXBARROW_SUPPORT_GLIMPSE_H

#include "view/preview.h"
#include "view/view.h"

/* A digest of the main screen, the overview and the log, in both layouts. */
uint64_t glimpse(const View *view, const Compass *compass);

#endif
