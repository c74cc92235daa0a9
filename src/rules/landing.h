/* The moment after the player's act, when everything that was marked is hit. */
#ifndef HEXBARROW_RULES_LANDING_H
#define HEXBARROW_RULES_LANDING_H

#include "rules/turn.h"

/* Every declared attack and due hazard finds its victims first, so none escapes by being shoved
 * and no attacker is spared by dying. Then they land in order, and then the attackers move. */
void landing_resolve(Turn *turn);

#endif
