/* What follows when a creature's life runs out. */
#ifndef HEXBARROW_RULES_COMBAT_DEATH_H
#define HEXBARROW_RULES_COMBAT_DEATH_H

#include "rules/combat/cause.h"

/* For wound_lose: `blow` is the damage that does it. */
void death_come(Turn *turn, Actor *victim, int blow, Cause cause);

/* What a dead keeper summoned dies too, once the blows in flight have landed. */
void death_dismiss_summons(Turn *turn);

#endif
