/* What a creature is capable of. Its kind, gear and boons each add to these. */
#ifndef HEXBARROW_CONTENT_STATS_H
#define HEXBARROW_CONTENT_STATS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define ROW(id, ...) id,
#include "content/words/stats.def"
    STAT_COUNT,
} Stat;

typedef enum {
#define ROW(id, ...) id,
#include "content/words/traits.def"
    TRAIT_COUNT,
} Trait;

typedef struct {
    int16_t values[STAT_COUNT];
    uint64_t traits; /* a bit for each Trait */
} Stats;

_Static_assert(TRAIT_COUNT <= 64, "each trait needs a bit");

typedef enum {
#define ROW(id, ...) id,
#include "content/words/statuses.def"
    STATUS_COUNT,
} Status;

/* The numbers of the rules that descriptions quote. */
enum {
    FLANK_BONUS = 1,   /* your bumps and weapon steps, through a foe's three rear hexsides */
    AMBUSH_FACTOR = 2, /* the same, on a foe that is not hunting you */
    EXPOSED_BONUS = 2,
    ENRAGED_BONUS = 2,
    COLLISION_DAMAGE = 2, /* to both sides */
    ELITE_LIFE_PERCENT = 150,
    BRITTLE_FACTOR = 3,
    KEEPER_HOLD_TURNS = 2, /* the most that a keeper is held, stunned or afraid */
    STEADFAST_TURNS = 7,   /* before it can be again */
    TWIN_RANGE = 2,
    PUSH_COST = 1,
    GRUDGE_LIMIT = 3,  /* turns of being shoved, held or stunned that make a monster steadfast */
    STEALTH_HEXES = 2, /* for each point */
    CRASH_TURNS = 3,   /* stunned, after a charge into a wall */
};

static inline bool stats_have(const Stats *stats, Trait trait)
{
    return stats->traits >> trait & 1U;
}

#endif
