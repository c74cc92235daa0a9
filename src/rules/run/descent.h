/* The way down and out, and what comes for those who put it off. */
#ifndef HEXBARROW_RULES_RUN_DESCENT_H
#define HEXBARROW_RULES_RUN_DESCENT_H

#include "rules/turn/turn.h"

/* Makes the first level of a run. */
void descent_begin(World *world, Terms terms, Paths *paths);

/* The player has been placed on a new level. */
void descent_arrive(Turn *turn);

Refusal descent_check(Turn *turn, Command command);
void descent_go(Turn *turn, Command command);

/* At the end of a turn: the clocks run. */
void descent_tick(Turn *turn);

/* Tells of the vault that the player stands in, the first time that they do. */
void descent_enter_vault(Turn *turn);

#endif
