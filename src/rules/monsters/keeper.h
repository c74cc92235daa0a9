/* What makes a keeper a problem of position: it can be hurt only in its own way, and it cannot be
 * kept from answering. The traits are any monster's to have. */
#ifndef HEXBARROW_RULES_MONSTERS_KEEPER_H
#define HEXBARROW_RULES_MONSTERS_KEEPER_H

#include "rules/turn/turn.h"

/* Whether, as things stand, the player can do nothing to a creature but move it. */
bool keeper_is_proof(const Turn *turn, const Actor *creature);

/* Whether it is a further body of the monster that was placed before it. */
static inline bool keeper_is_led(const Turn *turn, const Actor *monster)
{
    return MIND_HABITS[turn_def(turn, monster)->mind] == HABIT_LED;
}

/* A thing that nothing wounds: not the room, nor other monsters. */
static inline bool keeper_is_unbreakable(const Actor *creature)
{
    return actor_has(creature, TRAIT_INERT) && actor_has(creature, TRAIT_PROOF);
}

/* Whether another may now hold, stun, frighten, stagger or interrupt a creature. Not while it is
 * steadfast, which a keeper is after allowing it once. */
bool keeper_yields(Turn *turn, Actor *creature);

/* Begins a new phase, if the life that a monster has just lost has brought it to one. */
void keeper_note_loss(Turn *turn, Actor *monster, int lost);

#endif
