/* Running: straight on until there is a choice to make, and round the bends of a corridor. */
#ifndef HEXBARROW_PILOT_STRIDE_H
#define HEXBARROW_PILOT_STRIDE_H

#include "pilot/chart.h"

/* To start a run, set the first two and zero the rest. */
typedef struct {
    Direction direction; /* of the latest step, or of the first */
    int zigzag;          /* hexsides to turn before the next step; it changes sign each time */
    int steps;
    Hex start;
    bool in_corridor;
    int walled[2]; /* for how many steps there has been a wall on the left, and on the right */
} Stride;

/* Sets `stride->direction` to the next step. False if the run is over. */
bool stride_next(Stride *stride, const Chart *chart);

#endif
