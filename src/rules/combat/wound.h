/* Blows and healing. There are no dice in any of it. */
#ifndef HEXBARROW_RULES_COMBAT_WOUND_H
#define HEXBARROW_RULES_COMBAT_WOUND_H

#include "rules/turn/turn.h"

/* What is to blame for a loss of life. */
typedef struct {
    const Actor *actor; /* or NULL */
    const char *name;   /* "ghoul", "fire" */
    const char *verb;   /* of a creature's blow; else NULL */
    Means means;
    const Use *use; /* if it was an action */
} Cause;

Cause cause_of(const Use *use);

/* Who is to blame, as the player perceives them. A fuse names whoever lit it, seen or not. */
Party cause_party(Turn *turn, Cause cause);

/* Where a hurt monster goes looking: to the player if it was their doing, else where it is. */
Hex cause_place(Cause cause, const Actor *victim);

/* What an effect would take off the victim, after every bonus and defence but a ward. */
int wound_damage(Turn *turn, const Impact *impact, const Effect *effect);

/* Deals the blow of a damaging effect. Returns the life that the victim lost. */
int wound_strike(Turn *turn, const Impact *impact, const Effect *effect);

/* Takes life past all defence, and kills at 0. The caller has told of it. */
void wound_lose(Turn *turn, Actor *victim, int amount, Cause cause);

/* The same for a lingering hurt, which is told if it is the player's or if it kills. */
void wound_hurt(Turn *turn, Actor *victim, int amount, Cause cause);

void wound_heal(Turn *turn, Actor *actor, int amount);

/* Whether a hex is past one of a creature's three rear hexsides. */
bool wound_is_behind(const Turn *turn, Hex hex, const Actor *creature);

#endif
