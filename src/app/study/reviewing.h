/* The run that is under review, and the games that go on from its moments. */
#ifndef HEXBARROW_APP_STUDY_REVIEWING_H
#define HEXBARROW_APP_STUDY_REVIEWING_H

#include "app/player.h"
#include "app/study/rerun.h"
#include "pilot/review/review.h"

/* A zeroed Reviewing has no run. */
typedef struct {
    Rerun *rerun;
    Review *review;
    const char *no_retry; /* why its moments cannot be tried again, or NULL */
} Reviewing;

/* Replaces its run by a recording's, and closes the recording. On failure it is as it was. */
bool reviewing_open(Reviewing *reviewing, Recording *recording, const Content *content,
                    const Player *player, Error *error);
void reviewing_close(Reviewing *reviewing);

/* A new game, as it stood at one of the moments. */
Game *reviewing_retry(const Reviewing *reviewing, int moment);

/* Finishes the review, and appends what it found as sentences. */
void reviewing_tell(const Reviewing *reviewing, Buffer *out);

#endif
