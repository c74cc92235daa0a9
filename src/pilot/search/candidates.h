/* The commands that are worth trying in a fight. */
#ifndef HEXBARROW_PILOT_SEARCH_CANDIDATES_H
#define HEXBARROW_PILOT_SEARCH_CANDIDATES_H

#include "pilot/search/judge.h"

enum {
    CANDIDATES_MAX = 160
};

/* Each function below adds to the list, for the position at the end of a forecast. */
typedef struct {
    int count;
    Command list[CANDIDATES_MAX];
} Candidates;

/* Every step and a wait, and a push at each foe beside the player. Given `danger`, from
 * preview_danger, it leaves out the steps that are blocked or needlessly hit. */
void candidates_footwork(Candidates *candidates, const View *view, const Forecast *now,
                         const int danger[]);

/* The uses of each supply whose price is over `cheapest` and at most `dearest`. */
void candidates_supplies(Candidates *candidates, const Judge *judge, const Forecast *now,
                         int cheapest, int dearest);

#endif
