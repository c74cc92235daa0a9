/* What monsters see and hear. They know nothing else. */
#ifndef HEXBARROW_RULES_MONSTERS_SENSES_H
#define HEXBARROW_RULES_MONSTERS_SENSES_H

#include "rules/turn/turn.h"

enum {
    SENSES_PATIENCE = 15, /* turns that a monster looks for a player whom it has lost */
};

/* Whether a monster that is looking for the player has them in sight. */
bool senses_sees_player(Turn *turn, const Actor *monster);

/* At the start of a monster's act: it may notice the player, keep track of them, or give up.
 * One that has just begun to hunt, and sees them, calls the others. */
void senses_update(Turn *turn, Actor *monster);

/* Sets a monster hunting toward a hex. One that was asleep loses its next act. */
void senses_alert(Turn *turn, Actor *monster, Hex toward);

/* A monster that has just come onto the level faces the player, and hunts them. */
void senses_set_on_player(const Turn *turn, Actor *monster);

void senses_sleep(Turn *turn, Actor *monster);

/* The sound of the player's blow. Stealth shortens it, and walls halve it. */
void senses_hear_fight(Turn *turn, Hex at);

/* A din that carries through walls. */
void senses_din(Turn *turn, Hex at, int radius);

/* Whether a foe in sight is hunting the player. */
bool senses_player_is_hunted(Turn *turn);

#endif
