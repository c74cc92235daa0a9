/* Picks a command in a fight: by a short search while that gets somewhere, and by ever longer ones
 * when it does not, as against a foe that only a trap of several acts can hurt. */
#ifndef HEXBARROW_PILOT_BOT_TACTICS_H
#define HEXBARROW_PILOT_BOT_TACTICS_H

#include "pilot/search/search.h"

/* To start, set the first and zero the rest. */
typedef struct {
    bool deep;      /* it searches further as a matter of course */
    Variation plan; /* from a long search, and followed for as long as it comes true */
    int followed;   /* acts of it */
    int next_study; /* how long it must have been baffled before the next long search */
} Tactics;

/* `previewer` has begun from the judge's view. `baffled` is for how many commands nothing has been
 * achieved. The command is not one that would be refused. */
Command tactics_choose(Tactics *tactics, Previewer *previewer, const Judge *judge, int baffled);

#endif
