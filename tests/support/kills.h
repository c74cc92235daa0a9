/* The real binary, killed again and again at random moments. */
#ifndef HEXBARROW_SUPPORT_KILLS_H
#define HEXBARROW_SUPPORT_KILLS_H

#include <stdint.h>

typedef struct {
    int in_launch, in_key, in_exit; /* when the kills came */
    int keys_kept;                  /* keys in flight that took effect */
    int runs_ended;
} KillTally;

/* Fails the test if a kill loses more than the key in flight, if an end is not scored exactly
 * once, or if a recording does not verify. */
KillTally kills_survive(uint64_t seed, int count);

#endif
