/* The dead below learn a round of acts that the hunted player dances twice, and strike where it
 * leads next. An act that could not be made, such as a step into a wall, does not break the round.
 * So no keys can be pressed blindly for ever, and the reason is marked before it costs anything. */
#ifndef HEXBARROW_RULES_MONSTERS_DANCE_H
#define HEXBARROW_RULES_MONSTERS_DANCE_H

#include "rules/turn/turn.h"

enum {
    DANCE_TOLL = 3 /* life, past every defence */
};

/* Between turns: the hexes where the dead wait. It is the player's own for an act that is not a
 * step onto a free hex. */
void dance_foresee(Turn *turn, HexList *out);

/* Before each act, which hurts the player if it leads to such a hex. The dead listen while a hunter
 * is in sight, and for DANCE_MEMORY acts after, so that a round cannot hide behind a pillar. */
void dance_hear(Turn *turn, Command command, bool hunted);

/* Between turns: they stop at once if no foe hunts, and none is in sight. */
void dance_end_with_fight(Turn *turn);

#endif
