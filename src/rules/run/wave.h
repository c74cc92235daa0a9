/* What spreads over a level ring by ring, each hex marked before it is struck: the collapse, which
 * is the clock of most lands, and the wave of an omen. */
#ifndef HEXBARROW_RULES_RUN_WAVE_H
#define HEXBARROW_RULES_RUN_WAVE_H

#include "rules/turn/turn.h"

/* Sets the clocks of a level that has just been entered. */
void wave_arrive(World *world);

/* Starts the collapse at once, about a hex. */
void wave_bring_down(World *world, Hex from);

/* Whether the level has begun to fall in. */
bool wave_is_falling(const World *world);

/* The end of a turn. */
void wave_tick(Turn *turn);

#endif
