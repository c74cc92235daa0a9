/* The review of a finished run: its life, and the few moments at which another line would have
 * kept the most of it.
 *
 *     Review *review = review_new(source);
 *     while (no key is waiting && review_work(review)) {
 *         show review_findings(review)
 *     }
 *
 * A better line is searched for from the view that the player had, and nothing else. The run itself
 * has only a veto: a line is not shown if something unseen would have spoiled it, or if it is no
 * longer well ahead once a bot has finished the fight from both. */
#ifndef HEXBARROW_PILOT_REVIEW_REVIEW_H
#define HEXBARROW_PILOT_REVIEW_REVIEW_H

#include "pilot/review/moment.h"

enum {
    REVIEW_MOST_MOMENTS = 5
};

typedef struct {
    int turn, depth;
    int life, most;
} LifePoint;

/* All of it only ever grows, so a screen can show it while the work goes on. */
typedef struct {
    int percent; /* of the work that is done */
    int point_count;
    const LifePoint *points; /* one for each step: before the first command, and after each */
    int moment_count;
    const Moment *moments[REVIEW_MOST_MOMENTS]; /* a death first, then the costliest */

    /* Of a death. Each is a sentence, or "". */
    char lost[REASON_SIZE];   /* that the fight was already lost, and where */
    char unused[REASON_SIZE]; /* the flask never drunk */
} Findings;

typedef struct Review Review;

/* What `source` points to must outlive the review. */
Review *review_new(ReviewSource source);
void review_free(Review *review);

/* Does a slice of the work, of some hundredths of a second. False once all is done. */
bool review_work(Review *review);

const Findings *review_findings(const Review *review);

#endif
