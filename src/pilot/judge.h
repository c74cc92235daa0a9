/* How good a forecast is for the player, in hundredths of a point of life. */
#ifndef HEXBARROW_PILOT_JUDGE_H
#define HEXBARROW_PILOT_JUDGE_H

#include "hex/path.h"
#include "preview/previewer.h"

enum {
    JUDGE_DEATH = -1000000
};

typedef struct {
    const View *view;
    const Paths *map; /* distances from where the bot wants to be */
    int map_limit;
    int pull;   /* the worth of each unit of that distance */
    int zeal;   /* the percentage by which harm to foes is weighed */
    int stakes; /* that by which a passing advantage is: more in a bigger fight */
} Judge;

/* `danger` is from preview_danger. */
int judge_forecast(const Judge *judge, const Forecast *forecast, const int danger[]);

#endif
