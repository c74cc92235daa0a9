/* What monsters see and hear. They know nothing else. */
#ifndef HEXBARROW_RULES_SENSES_H
#define HEXBARROW_RULES_SENSES_H

#include "rules/turn.h"

enum {
    SENSES_PATIENCE = 15, /* turns that a monster looks for a player whom it has lost */
    FIGHT_NOISE = 4,      /* hexes that the player's blows carry */
};

/* Whether a monster that is looking for the player has them in sight. */
bool senses_sees_player(Turn *turn, const Actor *monster);

/* At the start of a monster's act: it may notice the player, keep track of them, or give up. */
void senses_update(Turn *turn, Actor *monster);

/* Sets a monster hunting toward a hex. One that was not loses its next act. */
void senses_alert(Turn *turn, Actor *monster, Hex toward);

void senses_sleep(Turn *turn, Actor *monster);

/* A sound that walls halve. The player's stealth has already been taken off `radius`. */
void senses_sound(Turn *turn, Hex at, int radius);

/* A din that carries through walls. */
void senses_din(Turn *turn, Hex at, int radius);

/* A distance at which the player is noticed or heard, less their stealth. */
int senses_range(const Turn *turn, int distance);

/* Whether a foe in sight is hunting the player. */
bool senses_player_is_hunted(Turn *turn);

#endif
