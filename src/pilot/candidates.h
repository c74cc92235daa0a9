/* The commands that are worth trying in a fight. */
#ifndef HEXBARROW_PILOT_CANDIDATES_H
#define HEXBARROW_PILOT_CANDIDATES_H

#include "preview/previewer.h"

enum {
    CANDIDATES_MAX = 160
};

typedef struct {
    Command command;
    int price; /* of what it uses up */
    int score;
    bool ends_badly; /* it costs life, or leaves no unmarked hex for the turn after */
} Candidate;

/* Each function below adds to the list. */
typedef struct {
    int count;
    Candidate list[CANDIDATES_MAX];
} Candidates;

/* Every step and a wait, and a push at each foe beside the player. */
void candidates_footwork(Candidates *candidates, const View *view);

/* The same after a forecast, less the steps that `danger` shows to be blocked or needlessly hit. */
void candidates_answers(Candidates *candidates, const Grid *grid, const Forecast *after,
                        const int danger[]);

/* The uses of each supply whose price is over `cheapest` and at most `dearest`. */
void candidates_supplies(Candidates *candidates, const View *view, int cheapest, int dearest);

#endif
