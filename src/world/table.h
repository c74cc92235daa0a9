/* The fields of a World. A row in its table is all that a new member needs to be saved, hashed and
 * checked; model/tables.h has the tables of its parts. */
#ifndef HEXBARROW_WORLD_TABLE_H
#define HEXBARROW_WORLD_TABLE_H

#include "model/tables.h"
#include "world/world.h"

extern const Table WORLD_TABLE; /* but for its level */

/* A digest of the state, the same on every machine for the same data. */
uint64_t world_hash(const World *world);

#endif
