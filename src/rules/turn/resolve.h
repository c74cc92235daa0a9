/* Carrying out the actions that have been set off. */
#ifndef HEXBARROW_RULES_TURN_RESOLVE_H
#define HEXBARROW_RULES_TURN_RESOLVE_H

#include "rules/turn/turn.h"

/* Carries out all that is queued, and all that this sets off. */
void resolve_queue(Turn *turn);

/* Carries out one part at once. */
void resolve_part(Turn *turn, const Use *use, const Part *part);

/* Shows a part's area being swept. */
void resolve_show(Turn *turn, const Use *use, const Part *part, const HexList *hexes);

#endif
