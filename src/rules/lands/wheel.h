/* Rings that turn whole. Ground, clouds, items and creatures all keep their places on the ring, so
 * nothing can be in the way, and no weight is too great. */
#ifndef HEXBARROW_RULES_LANDS_WHEEL_H
#define HEXBARROW_RULES_LANDS_WHEEL_H

#include "rules/turn/turn.h"

/* Turns one ring, unless a wall, a door or a landmark on it jams it. */
void wheel_turn(Turn *turn, Wheel wheel);

/* Lists in the view each ring that terrain is going to turn, if any of it is in sight. */
void wheel_foresee(Turn *turn);

#endif
