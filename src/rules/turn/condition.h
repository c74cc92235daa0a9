/* The "if" of an action. */
#ifndef HEXBARROW_RULES_TURN_CONDITION_H
#define HEXBARROW_RULES_TURN_CONDITION_H

#include "rules/turn/turn.h"

/* A condition on an actor, or on a creature at the target, fails where there is none. */
bool condition_holds(const Turn *turn, const Use *use);

#endif
