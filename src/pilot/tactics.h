/* Picks a command in a fight, by a beam search over forecasts. */
#ifndef HEXBARROW_PILOT_TACTICS_H
#define HEXBARROW_PILOT_TACTICS_H

#include "pilot/judge.h"

/* `previewer` has begun from the judge's view. The command is not one that it would refuse. */
Command tactics_choose(Previewer *previewer, const Judge *judge);

#endif
