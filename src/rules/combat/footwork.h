/* The player's steps, which are also their attacks. */
#ifndef HEXBARROW_RULES_COMBAT_FOOTWORK_H
#define HEXBARROW_RULES_COMBAT_FOOTWORK_H

#include "rules/turn/turn.h"

Refusal footwork_check_step(Turn *turn, Command command);
void footwork_step(Turn *turn, Command command);

void footwork_wait(Turn *turn, Command command);

Refusal footwork_check_push(Turn *turn, Command command);
void footwork_push(Turn *turn, Command command);

/* The way that the player would face if they stayed where they are. */
Direction footwork_facing(const Turn *turn);

/* Turns the player to the foe that they are fighting, if there is one. */
void footwork_face_foe(Turn *turn);

/* The action of a bump with no weapon, which no definition holds. */
typedef struct {
    Action action;
    Part part;
} PlainBump;

/* The use of a plain bump. `plain` is filled in, and must outlive the use. */
Use footwork_plain_bump(const Turn *turn, Hex target, PlainBump *plain);

#endif
