/* The definitions that shape a run: omens, ranks, rites, rewards, feats and verses. */
#ifndef HEXBARROW_CONTENT_RUN_H
#define HEXBARROW_CONTENT_RUN_H

#include "content/defs.h"

enum {
    RANK_MAX = 20,
    NEEDS_MAX = 4,
    STANZA_COUNT = 4,
};

typedef enum {
#define ROW(id, ...) id,
#include "content/words/laws.def"
    LAW_COUNT,
} LawKey;

/* How the rules are bent: by one omen or rank, or by all that are in force together. */
typedef struct {
    int values[LAW_COUNT];
    Stats foes; /* added to those of every monster */
    bool acts;  /* derived, of those in force: any has an action */
} Law;

/* What an omen or a rank does. Its stats are the player's. Its actions are set off by the player,
 * or by any monster for a trigger that only monsters have, but are nobody's own: they land like a
 * trap's, on either side. */
typedef struct {
    Look cause; /* what its actions are put down to: "falling stone" */
    Perks perks;
    Law law;
    Quantities scatter;  /* terrain, on single hexes */
    Quantities monsters; /* added to the level */
} Twist;

/* One rule for one level. */
typedef struct {
    Def def;
    Rarity rarity;
    Quantities avoids; /* lands where it is never foretold */
    Twist twist;
    const Action *wave; /* done to each hex, ring by ring from the entrance; may be NULL */
    int delay;          /* turns before the wave starts */
    int pace;           /* turns that it takes over each ring */
} OmenDef;

/* One rule for every level of a run of this rank or higher. */
typedef struct {
    Def def;
    int number;
    Twist twist;
} RankDef;

/* What a rite earns, or a level has in place of its shrine. */
typedef struct {
    Def def;
    Rarity rarity; /* of the second */
    Quantities items;
    int prizes;    /* of the depth's best finds */
    int goods;     /* pieces of grave goods */
    int blessings; /* more boons at the next shrine */
} RewardDef;

typedef enum {
#define ROW(id, ...) id,
#include "content/words/deeds.def"
    DEED_COUNT,
} Deed;

typedef enum {
    DEED_IS_TALLY,
    DEED_IS_GAUGE,
} DeedSort;

typedef struct {
    DeedSort sort;
    const char *label;
} DeedInfo;

extern const DeedInfo DEEDS[DEED_COUNT];
extern const char *const DEED_NAMES[DEED_COUNT];

typedef struct {
    Deed deed;
    int least, most;
} Clause;

/* "needs = fall_kills >= 3, wounds = 0" */
typedef struct {
    int count;
    Clause clauses[NEEDS_MAX];
} Criteria;

bool needs_are_met(const Criteria *needs, const int deeds[DEED_COUNT]);

/* Whether a tally has passed its limit, so that it can never be met. */
bool needs_are_lost(const Criteria *needs, const int deeds[DEED_COUNT]);

/* Where a rite's quarry and props are put. */
typedef enum {
    HAUNT_ANYWHERE,  /* well apart */
    HAUNT_GUARDIANS, /* where they will be fought */
    HAUNT_ENTRANCE,  /* a few steps from the player, as far from the ways on as that can be */
    HAUNT_COUNT,
} Haunt;

/* An optional aim on one level, judged by that level's deeds. */
typedef struct {
    Def def;
    Rarity rarity;
    Quantities avoids; /* as an omen's */
    Criteria needs;
    DefId reward;
    DefId quarry; /* a monster that it adds, or NO_DEF */
    Haunt haunt;
    Quantities props; /* terrain that it adds; the gauge counts what is left of the first kind */
} RiteDef;

/* Over what the deeds of a feat are counted. */
typedef enum {
    SPAN_RUN,
    SPAN_TURN,
    SPAN_LEVEL, /* judged on leaving it */
    SPAN_WIN,   /* a whole run, judged when it is won */
    SPAN_COUNT,
} FeatSpan;

typedef struct {
    Def def;
    FeatSpan within;
    Criteria needs;
} FeatDef;

/* A line of the ending. Of those of one stanza that the run fits, the most exacting is told. */
typedef struct {
    Def def;
    int stanza; /* from 1 */
    Criteria needs;
} VerseDef;

#endif
