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

/* The use of a plain bump. `action` is filled in, and must outlive the use. */
Use footwork_plain_bump(const Turn *turn, Hex target, Action *action);

#endif
