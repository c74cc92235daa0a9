/* What a creature is capable of. Its kind, gear and boons each add to these. */
#ifndef HEXBARROW_CONTENT_STATS_H
#define HEXBARROW_CONTENT_STATS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    STAT_LIFE,
    STAT_BREATH,
    STAT_BUMP,      /* damage of a plain bump */
    STAT_POWER,     /* added to the damage of weapon steps */
    STAT_BACKSTAB,  /* added to the damage of bumps and weapon steps from behind */
    STAT_MISSILE,   /* added to the damage of what is thrown or fired */
    STAT_ARMOUR,    /* taken off every blow, which still does at least 1 */
    STAT_BLOCK,     /* taken off a blow from a seen foe through the three front hexsides */
    STAT_SHOVE,     /* added to the length of shoves and pushes */
    STAT_COLLISION, /* added to the damage of the collisions that they cause */
    STAT_REACH,     /* added to the range of what is thrown or fired, up to the edge of sight */
    STAT_BLAST,     /* added to the size of the discs and wedges of items */
    STAT_DURATION,  /* added to the turns of statuses put on others */
    STAT_HEALING,   /* added to healing by items and by the way down */
    STAT_STEALTH,   /* each point shortens how far monsters notice and hear you by 2 */
    STAT_SPEED,     /* hexes that a monster moves in a turn, beyond the first */
    STAT_AGILITY,   /* hexsides that a monster beside you turns in a turn, beyond the first */
    STAT_COUNT,
} Stat;

typedef enum {
    TRAIT_FLIES,      /* crosses chasms; water and the ground's traps do not touch it */
    TRAIT_SWIMS,      /* is not slowed by water */
    TRAIT_AQUATIC,    /* swims, and never leaves water of its own will */
    TRAIT_PHASES,     /* moves through walls and doors */
    TRAIT_HANDS,      /* opens doors */
    TRAIT_HEAVY,      /* cannot be shoved, pulled, swapped or carried round */
    TRAIT_SLOW,       /* cannot step two turns running */
    TRAIT_FIREPROOF,  /* never burns, and is not hurt by what is hot */
    TRAIT_SUREFOOTED, /* springs no traps, and cannot be held */
    TRAIT_WARY,       /* declares no attack that would hit another monster */
    TRAIT_SCENT,      /* always knows where you are */
    TRAIT_PATTERN,    /* uses its attacks in order, round and round */
    TRAIT_BRAWNY,     /* a push into a free hex costs no breath */
    TRAIT_RETURNING,  /* thrown things that would land come back to the hand */
    TRAIT_CUNNING,    /* once you are marked, it strikes where you would step to */
    TRAIT_COUNT,
} Trait;

typedef struct {
    int16_t values[STAT_COUNT];
    uint32_t traits; /* a bit for each Trait */
} Stats;

/* Each lasts for a number of its bearer's own turns. */
typedef enum {
    STATUS_STUNNED,  /* a monster drops its attack and does nothing; you lose weapon steps */
    STATUS_HELD,     /* cannot step, but can strike */
    STATUS_BURNING,  /* 1 damage a turn, and sets the ground alight; water ends it */
    STATUS_POISONED, /* 1 damage on each turn without a step */
    STATUS_BLEEDING, /* 1 damage on each turn with a step */
    STATUS_EXPOSED,  /* blows do 2 more, and cannot be blocked */
    STATUS_AFRAID,   /* a monster drops its attack and runs; you regain no breath */
    STATUS_WARDED,   /* the next blow does nothing, and ends it */
    STATUS_ENRAGED,  /* its blows do 2 more */
    STATUS_SWIFT,    /* a monster moves a hex further; your steps cost no breath */
    STATUS_HIDDEN,   /* only monsters beside you can see you; striking ends it */
    STATUS_FLOATING, /* flies; it does not run out over a chasm */
    STATUS_COUNT,
} Status;

/* The numbers of the rules that descriptions quote. */
enum {
    FLANK_BONUS = 1,   /* your bumps and weapon steps, through a foe's three rear hexsides */
    AMBUSH_FACTOR = 2, /* the same, on a foe that is not hunting you */
    EXPOSED_BONUS = 2,
    ENRAGED_BONUS = 2,
    COLLISION_DAMAGE = 2, /* to both sides */
    PUSH_COST = 1,
    STEALTH_HEXES = 2, /* for each point */
    CRASH_TURNS = 3,   /* stunned, after a charge into a wall */
};

static inline bool stats_have(const Stats *stats, Trait trait)
{
    return stats->traits >> trait & 1U;
}

#endif
