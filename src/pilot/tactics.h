/* Picks a command in a fight, by a beam search over forecasts. */
#ifndef HEXBARROW_PILOT_TACTICS_H
#define HEXBARROW_PILOT_TACTICS_H

#include "pilot/judge.h"

/* `foresight` has begun from the judge's view. The command is not one that it would refuse. */
Command tactics_choose(Foresight *foresight, const Judge *judge);

#endif
