/* A monster's turn. */
#ifndef HEXBARROW_RULES_MONSTERS_MONSTER_H
#define HEXBARROW_RULES_MONSTERS_MONSTER_H

#include "rules/turn/turn.h"

/* Each monster, in order of id: notices, moves unless it has just struck, turns, and declares. */
void monsters_act(Turn *turn);

#endif
