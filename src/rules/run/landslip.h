/* What keeps every run winnable. Levels are made whole, but a blink, a swap or a flight that ends
 * can leave the player on an island, and a floor that turns can carry the crown onto one. */
#ifndef HEXBARROW_RULES_RUN_LANDSLIP_H
#define HEXBARROW_RULES_RUN_LANDSLIP_H

#include "rules/turn/turn.h"

/* Every few turns, if the player cannot get to the way on, the keeper or the
 * crown, the fewest walls and chasms that part them become floor. */
void landslip_tick(Turn *turn);

#endif
