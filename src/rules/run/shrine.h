/* Each level's shrine, which gives one of three boons once its guardians have fallen. */
#ifndef HEXBARROW_RULES_RUN_SHRINE_H
#define HEXBARROW_RULES_RUN_SHRINE_H

#include "rules/turn/turn.h"

ShrineState shrine_state(const World *world);

/* The boons on offer to a player who stands on an open shrine. Returns how many. */
int shrine_offer(const World *world, DefId offer[SHRINE_CHOICES]);

/* Gives a boon, if the Hero has room for it. */
void shrine_bless(World *world, DefId boon);

Refusal shrine_check_choose(Turn *turn, Command command);
void shrine_choose(Turn *turn, Command command);

/* Grants one of the boons of the world's place that are not held, as its shrine might have. */
void shrine_bless_by_chance(World *world);

#endif
