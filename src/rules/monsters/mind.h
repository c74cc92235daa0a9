/* Where a hunting monster steps: one function for each Mind. */
#ifndef HEXBARROW_RULES_MONSTERS_MIND_H
#define HEXBARROW_RULES_MONSTERS_MIND_H

#include "rules/turn/turn.h"

/* One that is led moves when the monster placed before it does, whatever else it is doing. */
static inline bool mind_is_led(Mind mind)
{
    return mind == MIND_TRAILER || mind == MIND_TWIN;
}

/* Returns whether it stepped. */
bool mind_step(Turn *turn, Actor *monster);

#endif
