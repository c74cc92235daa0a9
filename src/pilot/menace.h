/* What can do anything to the player, of the monsters in sight and of their own wounds. */
#ifndef HEXBARROW_PILOT_MENACE_H
#define HEXBARROW_PILOT_MENACE_H

#include "hex/path.h"
#include "view/view.h"

/* Unlike a thing, or one who means no harm. */
static inline bool menace_is_foe(const Actor *monster)
{
    return !actor_has(monster, TRAIT_INERT) && !actor_has(monster, TRAIT_MEEK);
}

/* Whether standing still is the cure: a status would hurt a step, and none would hurt a wait. */
static inline bool menace_calls_for_rest(const Actor *player)
{
    return actor_is_bitten(player, STATUS_BLEEDING, true) &&
           !actor_is_bitten(player, STATUS_POISONED, false);
}

/* From a hex to the nearest monster in sight; INT_MAX if there is none. */
int menace_distance(const View *view, Hex hex);

/* The life of all those in sight that hunt the player. */
int menace_life(const View *view);

/* Whether it hunts the player, and can soon be within reach of them over known ground. */
bool menace_is_real(const View *view, const Actor *foe, Paths *paths);

#endif
