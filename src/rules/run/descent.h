/* The way down and out, and what comes for those who put it off. */
#ifndef HEXBARROW_RULES_RUN_DESCENT_H
#define HEXBARROW_RULES_RUN_DESCENT_H

#include "rules/turn/turn.h"

/* The player has been placed on a new level. */
void descent_arrive(Turn *turn);

Refusal descent_check(Turn *turn, Command command);
void descent_go(Turn *turn, Command command);

/* Whether the player has been warned not to linger. */
bool descent_is_stirring(const World *world);

/* At the end of a turn: warns, or sends a waker. */
void descent_tick(Turn *turn);

#endif
