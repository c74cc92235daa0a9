/* What follows when a creature's life runs out. */
#ifndef HEXBARROW_RULES_DEATH_H
#define HEXBARROW_RULES_DEATH_H

#include "rules/wound.h"

/* For wound_lose: `blow` is the damage that does it. */
void death_come(Turn *turn, Actor *victim, int blow, Cause cause);

/* Swallows a creature if it is over a chasm and cannot fly. */
void death_fall(Turn *turn, Actor *victim, Cause cause);

#endif
