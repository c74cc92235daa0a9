/* The commands that are worth trying in a fight. */
#ifndef HEXBARROW_PILOT_OPTIONS_H
#define HEXBARROW_PILOT_OPTIONS_H

#include "preview/previewer.h"

enum {
    OPTIONS_MAX = 160
};

typedef struct {
    Command command;
    int price; /* of what it uses up */
    int score;
    bool ends_badly; /* it costs life, or leaves no unmarked hex for the turn after */
} Option;

/* Each function below adds to the list. */
typedef struct {
    int count;
    Option list[OPTIONS_MAX];
} Options;

/* Every step and a wait, and a push at each foe beside the player. */
void options_footwork(Options *options, const View *view);

/* The same after a forecast, less the steps that `danger` shows to be blocked or needlessly hit. */
void options_answers(Options *options, const Grid *grid, const Forecast *after, const int danger[]);

/* The uses of each supply whose price is over `cheapest` and at most `dearest`. */
void options_supplies(Options *options, const View *view, int cheapest, int dearest);

#endif
