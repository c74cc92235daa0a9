/* How data files and saves spell the values of each enum. The spellings are permanent. */
#ifndef HEXBARROW_CONTENT_NAMES_H
#define HEXBARROW_CONTENT_NAMES_H

#include "content/defs.h"

enum {
    TERRAIN_FLAG_COUNT = 13
};

extern const char *const COLOR_NAMES[COLOR_COUNT];
extern const char *const STAT_NAMES[STAT_COUNT];
extern const char *const TRAIT_NAMES[TRAIT_COUNT];
extern const char *const STATUS_NAMES[STATUS_COUNT];
extern const char *const TRIGGER_NAMES[TRIGGER_COUNT];
extern const char *const CONDITION_NAMES[CONDITION_COUNT];
extern const char *const MIND_NAMES[MIND_COUNT];
extern const char *const SHAPE_NAMES[SHAPE_COUNT + 1]; /* and last, "self" for SHAPE_HEX */
extern const char *const AWARENESS_NAMES[AWARENESS_COUNT];
extern const char *const FIGHT_ROLE_NAMES[FIGHT_ROLE_COUNT];
extern const char *const ROLE_NAMES[ROLE_COUNT];
extern const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT];
extern const char *const GENERATOR_NAMES[GENERATOR_COUNT];
extern const char *const DEF_KIND_NAMES[DEF_KIND_COUNT];
extern const char *const DIRECTION_NAMES[DIRECTION_COUNT];
extern const char *const TERRAIN_FLAG_NAMES[TERRAIN_FLAG_COUNT]; /* by bit */

#endif
