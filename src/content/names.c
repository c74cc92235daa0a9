#include "content/names.h"

const char *const COLOR_NAMES[COLOR_COUNT] = {
    "none", "snow",  "bone", "grey",   "slate", "scarlet", "rust", "orange",
    "gold", "lemon", "sand", "brown",  "lime",  "leaf",    "moss", "teal",
    "ice",  "sky",   "navy", "violet", "plum",  "pink",
};

const char *const STAT_NAMES[STAT_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/stats.def"
};

const char *const TRAIT_NAMES[TRAIT_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/traits.def"
};

const char *const STATUS_NAMES[STATUS_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/statuses.def"
};

const char *const TRIGGER_NAMES[TRIGGER_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/triggers.def"
};

const char *const CONDITION_NAMES[CONDITION_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/conditions.def"
};

const char *const MIND_NAMES[MIND_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/minds.def"
};

const char *const SHAPE_NAMES[SHAPE_COUNT + 1] = {
    "target", "lane", "beam", "star", "arc", "wedge", "ring", "disc", "self",
};

const char *const AWARENESS_NAMES[AWARENESS_COUNT] = {"asleep", "watching", "wandering", "hunting"};

const char *const FIGHT_ROLE_NAMES[FIGHT_ROLE_COUNT] = {"holds", "reaches", "moves", "helps"};

const char *const ROLE_NAMES[ROLE_COUNT] = {"none", "guardian", "keeper"};

const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT] = {
    "weapon", "shield", "armour", "charm", "flask", "scroll", "missile", "wand", "crown", "goods",
};

const char *const GENERATOR_NAMES[GENERATOR_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/generators.def"
};

const char *const DEF_KIND_NAMES[DEF_KIND_COUNT] = {
#define ROW(id, name, ...) name,
#include "content/words/kinds.def"
};

const char *const DIRECTION_NAMES[DIRECTION_COUNT] = {"e", "se", "sw", "w", "nw", "ne"};

const char *const TERRAIN_FLAG_NAMES[TERRAIN_FLAG_COUNT] = {
    "solid",   "opaque", "chasm",  "slows",   "wet",   "hot",     "trap",
    "spreads", "exit",   "shrine", "harmful", "slick", "carries",
};
