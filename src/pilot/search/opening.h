/* How far a position is from an opening on a keeper that cannot simply be hit. It is the advice
 * that looking at the keeper gives, measured on what is in sight. */
#ifndef HEXBARROW_PILOT_SEARCH_OPENING_H
#define HEXBARROW_PILOT_SEARCH_OPENING_H

#include "preview/previewer.h"

enum {
    NO_OPENING = -1
};

/* In steps, roughly. NO_OPENING if there is no such keeper. */
int opening_distance(const Grid *grid, const Forecast *forecast);

#endif
