/* How long a duel would last. */
#ifndef HEXBARROW_PREVIEW_ODDS_H
#define HEXBARROW_PREVIEW_ODDS_H

#include "rules/turn/turn.h"

/* The fewest uses of one of `actions` that kill a creature which stands still, face to face, with
 * all that they do to it meanwhile; 0 if none does. `use` says whose they are. `turn` is spoilt. */
int odds_blows(Turn *turn, Use use, const Action actions[], int count, Actor *victim);

#endif
