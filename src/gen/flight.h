/* The last level: a causeway over the dark, from the throne to the gate. It runs back through the
 * lands of the run, each a landing where some of its monsters bar the way. */
#ifndef HEXBARROW_GEN_FLIGHT_H
#define HEXBARROW_GEN_FLIGHT_H

#include "world/world.h"

void flight_make(World *world);

#endif
