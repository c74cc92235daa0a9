/* Blows and healing. There are no dice in any of it. */
#ifndef HEXBARROW_RULES_COMBAT_WOUND_H
#define HEXBARROW_RULES_COMBAT_WOUND_H

#include "rules/combat/cause.h"

/* What an effect would take off the victim, after every bonus and defence but a ward. */
int wound_damage(const Turn *turn, const Impact *impact, const Effect *effect);

/* Deals the blow of a damaging effect. Returns the life that the victim lost. */
int wound_strike(Turn *turn, const Impact *impact, const Effect *effect);

/* Takes life past all defence, and kills at 0. The caller has told of it. */
void wound_lose(Turn *turn, Actor *victim, int amount, Cause cause);

/* In PHASE_AFTER: the unseen lose the life that those they are bound to have lost. */
void wound_pay_bonds(Turn *turn);

/* As wound_lose, for a lingering hurt, which is told if it is the player's or if it kills. */
void wound_hurt(Turn *turn, Actor *victim, int amount, Cause cause);

void wound_heal(Turn *turn, Actor *actor, int amount);

/* Swallows a creature if it is over a chasm and cannot fly. */
void wound_fall(Turn *turn, Actor *victim, Cause cause);

#endif
