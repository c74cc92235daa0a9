/* Where a level lies on a run's route. Two ways on from one level lead to the same depth, so a
 * depth alone does not name a level. */
#ifndef HEXBARROW_MODEL_PLACE_H
#define HEXBARROW_MODEL_PLACE_H

#include "base/rng.h"
#include "content/content.h"

typedef struct {
    DefId stratum;
    int depth;
    int branch; /* tells apart the places of one depth; with the run's seed, it is their seed */
    /* Each may be NO_DEF. */
    DefId omen, rite;
    DefId school; /* of its shrine */
    DefId reward; /* in place of its shrine */
} Place;

/* What a place draws chance for. Each has a stream of its own, so none disturbs another. */
typedef enum {
    CHANCE_LEVEL = 0,
    CHANCE_SHRINE = 1000,
    CHANCE_ROUTE = 11000,
    CHANCE_ADORNMENT = 12000,
    CHANCE_REWARD = 13000,
    CHANCE_RITE = 14000,
    CHANCE_FLIGHT = 15000,
} Chance;

/* The first place at a depth, with nothing foretold. */
static inline Place place_at_depth(const Content *content, int depth)
{
    return (Place){(DefId)(content_stratum(content, depth) - content->strata),
                   depth,
                   0,
                   NO_DEF,
                   NO_DEF,
                   NO_DEF,
                   NO_DEF};
}

static inline bool place_equal(Place a, Place b)
{
    return a.stratum == b.stratum && a.depth == b.depth && a.branch == b.branch && a.omen == b.omen;
}

/* Whether it is the way out, which comes after the last depth and has its number. */
static inline bool place_is_flight(Place place)
{
    return place.omen == OMEN_ID_FLIGHT;
}

/* Whether it takes the crown to leave it. */
static inline bool place_is_last(const Content *content, Place place)
{
    return place.depth >= content->last_depth;
}

static inline Rng place_stream(Place place, uint64_t run_seed, Chance chance)
{
    return rng_stream(run_seed,
                      (uint64_t)place.branch << 32 | (uint64_t)((int)chance + place.depth));
}

#endif
