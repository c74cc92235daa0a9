/* Where a hunting monster steps: one function for each Mind. */
#ifndef HEXBARROW_RULES_MONSTERS_MIND_H
#define HEXBARROW_RULES_MONSTERS_MIND_H

#include "rules/turn/turn.h"

enum {
    CLOSEST_SHOT = 2 /* hexes: a shooter that closes in comes no nearer */
};

/* Returns whether it stepped. */
bool mind_step(Turn *turn, Actor *monster);

/* Whether a hunting ally is near that fights up close, for it to hide behind. */
bool mind_is_screened(Turn *turn, Actor *monster);

#endif
