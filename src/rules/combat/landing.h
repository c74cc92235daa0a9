/* The moment after the player's act, when everything that was marked is hit. */
#ifndef HEXBARROW_RULES_COMBAT_LANDING_H
#define HEXBARROW_RULES_COMBAT_LANDING_H

#include "rules/turn/turn.h"

/* Every declared attack and due hazard finds its victims first, so none escapes by being shoved
 * and no attacker is spared by dying. Then they land in order, and then the attackers move. Those
 * that the player knew nothing of wait for a second call, in PHASE_AFTER. */
void landing_resolve(Turn *turn);

/* At the end of a turn. An attack that follows the player shows only on its owner, so it is
 * dropped if smoke or a turning floor has put them out of sight. */
void landing_drop_unseen(Turn *turn);

#endif
