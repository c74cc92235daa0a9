/* The dead below hear where the hunted player lingers. A hex that the player leaves keeps their
 * tracks for a while; left again, it grasps at whoever enters. So no doorway can be held. */
#ifndef HEXBARROW_RULES_MONSTERS_TRACKS_H
#define HEXBARROW_RULES_MONSTERS_TRACKS_H

#include "rules/turn/turn.h"

/* After each act of the player's that takes a turn. To stand for TRACKS_PATIENCE acts counts as
 * leaving once. */
void tracks_leave(Turn *turn, bool hunted);

#endif
