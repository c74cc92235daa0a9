/* The order of a turn. The game and preview/ both play by check, act, land and answer. */
#ifndef HEXBARROW_RULES_TURN_PLAY_H
#define HEXBARROW_RULES_TURN_PLAY_H

#include "rules/turn/turn.h"

/* Changes nothing in the world. */
Refusal play_check(Turn *turn, Command command);

/* Whether the rest of the world gets its turn after a command. */
bool play_is_answered(Command command);

/* The player's own act. */
void play_act(Turn *turn, Command command);

/* Marked hexes are hit, and the player's turn ends. The result is then whole. */
void play_land(Turn *turn, Command command);

/* What was out of sight catches up, monsters act, and terrain and statuses tick. */
void play_answer(Turn *turn, Command command);

/* Leaves a world as it must be between turns: the dead forgotten, and every Actor.now blank. */
void play_settle(World *world);

#endif
