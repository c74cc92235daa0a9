/* How a monster gets about: round other monsters and harm, and through doors if it has hands. */
#ifndef HEXBARROW_RULES_MONSTERS_PURSUIT_H
#define HEXBARROW_RULES_MONSTERS_PURSUIT_H

#include "rules/turn/turn.h"

bool pursuit_can_open(const Turn *turn, const Actor *monster, Hex hex);

/* Finds the first step of the best way to a hex. The search stays in Tools.paths. */
bool pursuit_find(Turn *turn, Actor *monster, Hex goal, Direction *first);

/* Each of these opens a door, takes a step, or does neither, and returns whether it stepped. */
bool pursuit_step(Turn *turn, Actor *monster, Direction direction);
bool pursuit_follow(Turn *turn, Actor *monster, Hex goal);
bool pursuit_wander(Turn *turn, Actor *monster);

#endif
