/* The shape of a run so far: its terms, its route, its deeds, and what hangs over this level. The
 * player knows all of it. */
#ifndef HEXBARROW_MODEL_JOURNEY_H
#define HEXBARROW_MODEL_JOURNEY_H

#include "format/table.h"
#include "model/actor.h"
#include "model/place.h"

enum {
    WAY_COUNT = 2,
    STIRRING_TURNS = 30, /* of warning, before the collapse or a waker */
    JOURNEY_MAX_LANDS = 16,
    JOURNEY_MAX_FEATS = 64,
    JOURNEY_MAX_TWISTS = RANK_MAX + 2, /* with the short run's and the omen's */
};

/* What a run is begun with. */
typedef struct {
    int rank;
    bool short_run;   /* one level of each tier */
    int depth;        /* to start at, or 0 for the first of the land */
    DefId land;       /* to start in, or NO_DEF for any */
    DefId omen, rite; /* to try out on the first level, or NO_DEF */
} Terms;

#define PLAIN_TERMS ((Terms){.land = NO_DEF, .omen = NO_DEF, .rite = NO_DEF})

/* A run that skipped its beginning is a trial: it earns no feats, and opens no rank. */
static inline bool terms_are_trial(Terms terms)
{
    return terms.depth > 0 || terms.land != NO_DEF || terms.omen != NO_DEF || terms.rite != NO_DEF;
}

/* Something that spreads over the level, ring by ring. */
typedef struct {
    int start; /* the turn in which its first hex is marked; 0 for never */
    Hex from;
} Wave;

typedef enum {
    RITE_NONE,
    RITE_OPEN,
    RITE_KEPT,
    RITE_BROKEN,
    RITE_STATE_COUNT,
} RiteState;

/* What grave goods buy at a shrine: the slots of COMMAND_TRADE. */
typedef enum {
    TRADE_MENDING,
    TRADE_BLESSING,
    TRADE_COUNT,
} Trade;

enum {
    MENDING_LIFE = 6
};

static inline int trade_price(Trade trade)
{
    return trade == TRADE_MENDING ? 3 : 10;
}

typedef struct {
    Terms terms;
    int land_count; /* those that have been entered, in order */
    DefId lands[JOURNEY_MAX_LANDS];
    int goods;     /* the worth of the grave goods held */
    int blessings; /* boons that may be claimed besides a shrine's one */
    int feat_count;
    DefId feats[JOURNEY_MAX_FEATS];
    int run_deeds[DEED_COUNT];

    /* Of this level. */
    int level_deeds[DEED_COUNT];
    Wave collapse, omen_wave;
    RiteState rite;
    ActorId quarry;
    Law law; /* derived */
} Journey;

extern const char *const RITE_STATE_NAMES[RITE_STATE_COUNT];
extern const Table TERMS_TABLE, JOURNEY_TABLE;

/* Lists the ranks and omens that are in force at a place. Returns how many. */
int journey_twists(const Journey *journey, const Content *content, Place place,
                   const Twist *twists[JOURNEY_MAX_TWISTS]);

/* Sums them into its law, and returns what they add to the player. */
Stats journey_enact(Journey *journey, const Content *content, Place place);

bool journey_has_feat(const Journey *journey, DefId feat);

#endif
