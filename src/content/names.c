#include "content/names.h"

const char *const COLOR_NAMES[COLOR_COUNT] = {
    "none", "snow",  "bone", "grey",   "slate", "scarlet", "rust", "orange",
    "gold", "lemon", "sand", "brown",  "lime",  "leaf",    "moss", "teal",
    "ice",  "sky",   "navy", "violet", "plum",  "pink",
};

const char *const STAT_NAMES[STAT_COUNT] = {
    "life",      "breath", "bump",  "power",    "backstab", "missile", "armour", "block",   "shove",
    "collision", "reach",  "blast", "duration", "healing",  "stealth", "speed",  "agility",
};

const char *const TRAIT_NAMES[TRAIT_COUNT] = {
    "flies",      "swims", "aquatic", "phases",  "hands",  "heavy",     "slow",    "fireproof",
    "surefooted", "wary",  "scent",   "pattern", "brawny", "returning", "cunning",
};

const char *const STATUS_NAMES[STATUS_COUNT] = {
    "stunned", "held",   "burning", "poisoned", "bleeding", "exposed",
    "afraid",  "warded", "enraged", "swift",    "hidden",   "floating",
};

const char *const TRIGGER_NAMES[TRIGGER_COUNT] = {
    "bump",   "lunge", "approach", "circle", "retreat", "brace",  "step",    "wait",  "push",
    "strike", "kill",  "collide",  "hurt",   "block",   "dodge",  "consume", "shoot", "arrive",
    "wake",   "death", "turn",     "enter",  "stand",   "attack", "use",     "throw", "fire",
};

const char *const CONDITION_NAMES[CONDITION_COUNT] = {
    "always",   "wounded", "hale",    "winded",   "cornered", "crowded", "duelling",
    "escorted", "behind",  "unaware", "helpless", "alight",   "wet",
};

const char *const MIND_NAMES[MIND_COUNT] = {
    "hunter", "flanker", "shooter", "skirmisher", "orbiter", "escort",
    "coward", "stalker", "mimic",   "lurker",     "rooted",
};

const char *const AWARENESS_NAMES[AWARENESS_COUNT] = {"asleep", "watching", "wandering", "hunting"};

const char *const ROLE_NAMES[ROLE_COUNT] = {"none", "guardian", "keeper"};

const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT] = {
    "weapon", "shield", "armour", "charm", "flask", "scroll", "missile", "wand", "crown",
};

const char *const GENERATOR_NAMES[GENERATOR_COUNT] = {"tombs", "caves", "gallery", "sanctum"};

const char *const DEF_KIND_NAMES[DEF_KIND_COUNT] = {
    "terrain", "monster", "item", "boon", "kit", "group", "stratum", "vault",
};

const char *const DIRECTION_NAMES[DIRECTION_COUNT] = {"e", "se", "sw", "w", "nw", "ne"};

const char *const TERRAIN_FLAG_NAMES[TERRAIN_FLAG_COUNT] = {
    "solid", "opaque", "chasm", "slows", "wet", "hot", "trap", "spreads", "exit", "shrine",
};
