/* The daily run. */
#ifndef HEXBARROW_APP_DAILY_H
#define HEXBARROW_APP_DAILY_H

#include "base/error.h"
#include "os/clock.h"

/* If `shared` is "", it follows from the date, and is the same all over the world. Otherwise the
 * day's first player draws it by chance and leaves it in that folder, so that nobody can scout the
 * run at home. */
bool daily_seed(const char *shared, Date day, uint64_t *seed, Error *error);

#endif
