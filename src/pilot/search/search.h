/* The best line of play that can be foreseen, by a beam search over forecasts. It knows no monster
 * and no land: whatever the rules make of a line, the judge says how good that is. */
#ifndef HEXBARROW_PILOT_SEARCH_SEARCH_H
#define HEXBARROW_PILOT_SEARCH_SEARCH_H

#include "pilot/search/judge.h"

enum {
    SEARCH_MAX_WIDTH = 96,
    SEARCH_MAX_DEPTH = 12,
};

typedef struct {
    int width;    /* lines kept after each act */
    int depth;    /* acts */
    int dearest;  /* the price of the dearest supply that may be used */
    int cheapest; /* if not 0, the first act is to use a supply that is dearer than this */
    int spread;   /* if not 0, a line that falls this far behind the best is dropped */
} Effort;

typedef struct {
    int count; /* less than was asked for if every longer line is fatal */
    Command acts[SEARCH_MAX_DEPTH];
    uint64_t keys[SEARCH_MAX_DEPTH]; /* of the position after each */
    int score;
    int harm, dealt; /* in all */
    bool troubled;   /* its first act costs life, or leaves no unmarked hex for the next */
} Variation;

/* `previewer` has begun from the judge's view. */
Variation search_best(Previewer *previewer, const Judge *judge, Effort effort);

/* Judges a given line, up to an act that would be refused. */
Variation search_follow(Previewer *previewer, const Judge *judge, const Command acts[], int count);

#endif
