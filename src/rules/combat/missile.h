/* Throwing and firing. */
#ifndef HEXBARROW_RULES_COMBAT_MISSILE_H
#define HEXBARROW_RULES_COMBAT_MISSILE_H

#include "rules/turn/turn.h"

Refusal missile_check(Turn *turn, Command command);

/* The use that a command which passed the check would make, and the path that it would fly. */
Use missile_aim(Turn *turn, Command command, HexList *path);

void missile_loose(Turn *turn, Command command);

#endif
