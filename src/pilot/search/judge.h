/* How good a forecast is for the player, in hundredths of a point of life. */
#ifndef HEXBARROW_PILOT_SEARCH_JUDGE_H
#define HEXBARROW_PILOT_SEARCH_JUDGE_H

#include "hex/path.h"
#include "pilot/search/worth.h"
#include "preview/previewer.h"

enum {
    JUDGE_DEATH = -1000000
};

typedef struct {
    const View *view;
    const Paths *map; /* distances from where the player wants to be, or NULL for nowhere */
    int map_limit;
    int pull;              /* the worth of each unit of that distance */
    int zeal;              /* the percentage by which harm to foes is weighed */
    int stakes;            /* that by which a passing advantage is: more in a bigger fight */
    int prices[PACK_SIZE]; /* of one of what is in each slot of the view's pack */
} Judge;

/* For the fight in a view, with nowhere to go and all the time in the world. */
Judge judge_of(const View *view);

/* What is given up by using a supply; 0 if it is none, or is not in the view's pack. */
int judge_price(const Judge *judge, DefId item);

/* `danger` is from preview_danger. */
int judge_forecast(const Judge *judge, const Forecast *forecast, const int danger[]);

#endif
