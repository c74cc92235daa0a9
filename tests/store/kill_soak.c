/* make soak-kills */
#include <stdio.h>

#include "support/kills.h"
#include "support/test.h"

enum {
    KILLS_IN_A_BATCH = 100
};

/* In batches, each in a folder of its own, so that none nears the time limit of a test. */
TEST_EACH(a_thousand_kills_lose_no_run, 1000 / KILLS_IN_A_BATCH)
{
    KillTally tally = kills_survive((uint64_t)nth + 1, KILLS_IN_A_BATCH);
    printf("kills: %d in launch, %d in exit, %d in a key (%d took effect); %d runs ended\n",
           tally.in_launch, tally.in_exit, tally.in_key, tally.keys_kept, tally.runs_ended);
    fflush(stdout);
}
