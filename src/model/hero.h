/* What the player has, and how their run ends. They know all of it. */
#ifndef HEXBARROW_MODEL_HERO_H
#define HEXBARROW_MODEL_HERO_H

#include "content/content.h"
#include "model/actor.h"

enum {
    PACK_SIZE = 18,
    ITEM_MAX_COUNT = 99,
    HERO_MAX_BOONS = 32,
    PERK_WEAPON = 0, /* of hero_perks(): what is worn, the kit, and boons */
    PERK_FIRST_BOON = WORN_KIND_COUNT + 1,
    HERO_MAX_PERKS = PERK_FIRST_BOON + HERO_MAX_BOONS,
    HERO_MAX_STAT = 9999,
    TRACKS_PATIENCE = 3,     /* acts on one hex that leave tracks there */
    DANCE_LONGEST_ROUND = 6, /* acts, that the dead can learn */
    DANCE_MEMORY = 2 * DANCE_LONGEST_ROUND,
    SHRINE_CHOICES = 3,
    NO_SLOT = -1,
    FLOOR_ITEM_MAX = 500, /* on one level */
};

typedef struct {
    DefId def;
    int count; /* of a wand, its charges */
    bool worn;
    int label; /* in the pack, below PACK_SIZE: which letter is its own while it stays there */
} Item;

typedef struct {
    Item item;
    Hex at;
    bool thrown; /* by the player, who can call it back */
} FloorItem;

/* An act, as the dead hear it: see rules/monsters/dance.h. */
typedef enum {
    BEAT_NONE,
    BEAT_STEP, /* and its Direction */
    BEAT_PUSH = BEAT_STEP + DIRECTION_COUNT,
    BEAT_WAIT = BEAT_PUSH + DIRECTION_COUNT,
    BEAT_SHOT,
    BEAT_OTHER,
} Beat;

typedef struct {
    DefId kit;
    int item_count;
    Item pack[PACK_SIZE];
    int boon_count;
    DefId boons[HERO_MAX_BOONS];
    Stats raised; /* gains that came from no gear or boon */
    Stats burden; /* derived: what omens and ranks add */
    bool crowned;
    ActorId foe;                 /* whom they keep facing */
    int stood;                   /* acts toward TRACKS_PATIENCE */
    uint8_t beats[DANCE_MEMORY]; /* a Beat for their last acts while hunted, the latest first */
    uint16_t barred[DANCE_LONGEST_ROUND]; /* a bit for each Beat that they could not make then */
    int overheard; /* acts for which the dead will listen with no hunter in sight */
    bool running;  /* their last act was a step, toward `heading` */
    Direction heading;
    uint8_t rests[HERO_MAX_PERKS]; /* acts until each of hero_perks() has cooled down */
} Hero;

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_DIED,
    OUTCOME_GAVE_UP,
    OUTCOME_COUNT,
} Outcome;

typedef struct {
    Outcome outcome;
    char cause[64];  /* of a death, a name: "bone archer", "fire" */
    char story[192]; /* a sentence or two that say what happened */
} Ending;

/* The slot of the worn item of a kind, or NO_SLOT. */
int hero_worn(const Hero *hero, const Content *content, ItemKind kind);

/* The slot that an item would go into, stacked or new; NO_SLOT if the pack is full. */
int hero_slot_for(const Hero *hero, const Content *content, DefId item);

/* Whether it could be picked up with nothing put down. */
bool hero_has_room(const Hero *hero, const Content *content, DefId item);

/* How far off the player can aim a throw or a shot. */
int hero_range(const Actor *player, const Action *action);

/* Puts an item in a new slot, for which there is room. If its label is taken, it gets the first
 * that is free. */
void hero_add(Hero *hero, Item item);

/* Lists the perks of each kind of gear, which are blank if none is worn, then of the kit and of the
 * boons. Returns how many. */
int hero_perks(const Hero *hero, const Content *content, const Perks *perks[HERO_MAX_PERKS]);

void stats_add(Stats *sum, const Stats *more);

/* How many of their boons are of a school. One that joins two counts for both. */
int hero_count_school(const Hero *hero, const Content *content, DefId school);

/* The capstone that they hold of a school, or NULL. */
const BoonDef *hero_capstone_of(const Hero *hero, const Content *content, DefId school);

/* The one that strengthens a boon, of either of its schools. None strengthens a capstone. */
const BoonDef *hero_capstone_over(const Hero *hero, const Content *content, const BoonDef *boon);

/* The acts that an action of the nth of hero_perks() takes to cool down. A capstone halves that for
 * the other boons of its school. */
int hero_cooldown(const Hero *hero, const Content *content, int perk, const Action *action);

/* The sum of their perks and of other gains. Life and bump are at least 1. */
Stats hero_stats(const Hero *hero, const Content *content);

#endif
