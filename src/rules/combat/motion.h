/* Moving creatures, willingly or not. */
#ifndef HEXBARROW_RULES_COMBAT_MOTION_H
#define HEXBARROW_RULES_COMBAT_MOTION_H

#include "rules/combat/wound.h"

/* Whether terrain lets a creature be on a hex at all, if only to fall. */
bool motion_fits(const Level *level, const Actor *actor, Hex hex);

/* Whether it could stand there unharmed by a fall, were the hex free. */
bool motion_can_stand(const Level *level, const Actor *actor, Hex hex);

/* Whether the hex is also free, and of a kind that it would step onto. */
bool motion_can_step(const Turn *turn, const Actor *actor, Hex hex);

/* Whether the hex is free and fits, so that a shove would put the creature there. */
bool motion_has_room(const Turn *turn, const Actor *actor, Hex hex);

/* Takes a step that motion_can_step allows. */
void motion_step(Turn *turn, Actor *actor, Direction direction);

/* Goes straight for up to `distance` hexes. A charge runs off edges, and into walls. */
void motion_advance(Turn *turn, Actor *actor, Direction direction, int distance);
void motion_charge(Turn *turn, Actor *actor, Direction direction, int distance);

/* Jumps to a hex, or to the free one beside it that is nearest. */
void motion_leap(Turn *turn, Actor *actor, Hex to);

/* Jumps to where the level was entered. */
void motion_recall(Turn *turn, Actor *actor);

/* Whether it can be moved against its will. */
bool motion_gives_way(const Turn *turn, const Actor *actor);

/* The rest do so, which staggers it. */
void motion_shove(Turn *turn, Actor *victim, Direction direction, int distance, Cause cause);
void motion_pull(Turn *turn, Actor *victim, Hex toward, int distance, Cause cause);
void motion_fling(Turn *turn, Actor *victim, Hex to, Cause cause);
void motion_swap(Turn *turn, Actor *actor, Actor *victim, Cause cause);

/* In PHASE_AFTER: goes on with the shoves that came to the edge of sight. */
void motion_finish_shoves(Turn *turn);

/* Shows that a creature has come from `left`: an EVENT_STEPPED, an EVENT_LEAPT, or an EVENT_SLID
 * by `mover`, who may be NULL. */
void motion_show(Turn *turn, EventKind kind, const Actor *actor, const Actor *mover, Hex left);

/* Turns a creature and its declared attack. */
void motion_spin(Actor *actor, int sides);

#endif
