/* Setting monsters on each other. */
#ifndef HEXBARROW_RULES_COMBAT_GOAD_H
#define HEXBARROW_RULES_COMBAT_GOAD_H

#include "rules/turn/turn.h"

/* Turns a monster the way in which its declared attack hits the most others and misses the player.
 * If no way hits any, it is left as it is. */
void goad_turn(Turn *turn, Actor *monster);

#endif
