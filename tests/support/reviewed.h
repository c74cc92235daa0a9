/* Reviews of bots' runs, and the check that each better line is better in the true game. */
#ifndef HEXBARROW_SUPPORT_REVIEWED_H
#define HEXBARROW_SUPPORT_REVIEWED_H

#include "app/study/rerun.h"
#include "pilot/review/review.h"

typedef struct {
    Rerun *rerun;
    Review *review; /* finished */
    const Findings *findings;
} Reviewed;

/* Reviews commands played from a game, which is left as it is. */
Reviewed reviewed_of(const Game *start, const Command commands[], int count);
void reviewed_release(Reviewed *reviewed);

typedef struct {
    int runs, moments, deaths, deaths_averted, fights_lost;
} ReviewCounts;

/* Has a bot play a seed, and reviews that. Each moment's two lines are then played in a game made
 * afresh from the seed, and must cost what the review says. */
bool reviewed_check_seed(const Content *content, uint64_t seed, ReviewCounts *counts, Error *error);

#endif
