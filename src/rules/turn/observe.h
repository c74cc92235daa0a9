/* The one place where the world becomes the view. */
#ifndef HEXBARROW_RULES_TURN_OBSERVE_H
#define HEXBARROW_RULES_TURN_OBSERVE_H

#include "rules/turn/turn.h"

/* Brings Turn.view up to date with what the player sees now. */
void observe(Turn *turn);

#endif
