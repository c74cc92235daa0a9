/* Seeds that the player has not chosen. */
#ifndef HEXBARROW_APP_SEED_H
#define HEXBARROW_APP_SEED_H

#include "base/error.h"
#include "os/calendar.h"

uint64_t seed_random(void);

/* The seed of a date's daily run. If `shared` is "", it follows from the date, and is the same all
 * over the world. Otherwise the day's first player draws it by chance and leaves it in that folder,
 * so that nobody can scout the run at home. */
bool seed_daily(const char *shared, Date date, uint64_t *seed, Error *error);

#endif
