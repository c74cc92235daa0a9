/* Terrain that changes or acts by itself. */
#ifndef HEXBARROW_RULES_COMBAT_RESTLESS_H
#define HEXBARROW_RULES_COMBAT_RESTLESS_H

#include "rules/turn/turn.h"

/* The end of a turn: fire and smoke spread and thin, and terrain that acts does. */
void restless_tick(Turn *turn);

#endif
