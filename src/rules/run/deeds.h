/* What the player has done, counted from the events of each turn, and the rites and feats that it
 * fulfils. */
#ifndef HEXBARROW_RULES_RUN_DEEDS_H
#define HEXBARROW_RULES_RUN_DEEDS_H

#include "rules/turn/turn.h"

/* After a command has been played and answered, in a turn that is being watched. `hunted` is
 * whether the player was when they chose it. */
void deeds_note(Turn *turn, Command command, bool hunted);

/* Whether the first half of such a turn has broken the open rite. It changes nothing. */
bool deeds_break_rite(const Turn *turn, Command command, bool hunted);

/* Before a level is left. */
void deeds_leave(Turn *turn);

/* Tallies, with the gauges read from the world. */
void deeds_read(const World *world, const int tallies[DEED_COUNT], int deeds[DEED_COUNT]);

#endif
