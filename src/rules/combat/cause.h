/* What is to blame for a loss of life. */
#ifndef HEXBARROW_RULES_COMBAT_CAUSE_H
#define HEXBARROW_RULES_COMBAT_CAUSE_H

#include "rules/turn/turn.h"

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

#endif
