/* The fields of the model's types. A row in one of these tables is all that a new member needs to
 * be saved, recorded, hashed and checked. Keys and the names of values are permanent; a key that
 * an older save lacks reads as zero, or as none if it is OPTIONAL. */
#ifndef HEXBARROW_MODEL_TABLES_H
#define HEXBARROW_MODEL_TABLES_H

#include "content/lexicon.h"
#include "content/names.h"
#include "format/table.h"
#include "model/hero.h"

/* Any hex or offset, and a hex of the level: the Grid that is the Lexicon's scope. */
#define AS_HEX AS_PAIR(-2 * GRID_MAX_SIDE, 2 * GRID_MAX_SIDE)
#define AS_LEVEL_HEX AS_HEX, .fits = hex_is_on_grid

bool hex_is_on_grid(const void *hex, const void *grid);

extern const char *const COMMAND_NAMES[]; /* by CommandKind */

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];

extern const Table ACTOR_TABLE; /* but for its stats, and what goes by the order of its attacks */
extern const Table HERO_TABLE;  /* but for its pack and boons */
extern const Table STATS_TABLE, ITEM_TABLE, FLOOR_ITEM_TABLE, HAZARD_TABLE, ENDING_TABLE;
extern const Table PLACE_TABLE, COMMAND_TABLE;

#endif
