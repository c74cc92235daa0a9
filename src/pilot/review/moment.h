/* One moment of a run: what was played there, and a better line. */
#ifndef HEXBARROW_PILOT_REVIEW_MOMENT_H
#define HEXBARROW_PILOT_REVIEW_MOMENT_H

#include "pilot/review/source.h"
#include "preview/previewer.h"

enum {
    MOMENT_MOST_ACTS = 6,
    REASON_SIZE = 200,
};

/* Some acts, and the view after each, which has its events. */
typedef struct {
    Command acts[MOMENT_MOST_ACTS];
    View views[MOMENT_MOST_ACTS];
    int loss; /* of life, from start to end; less than 0 after a flask */
} Course;

typedef struct {
    int step; /* at which the two courses part */
    View before;
    int act_count; /* of each */
    Course played, better;
    int cost;   /* the life that the better one keeps and the other does not */
    bool fatal; /* what was played ended the run */
} Moment;

/* Looks for a line that is better than the `act_count` commands played from `step`. It shows no
 * hex that the player had not seen by their end. NULL if there is none. */
Moment *moment_find(const ReviewSource *source, Previewer *previewer, int step, int act_count);
void moment_free(Moment *moment);

#endif
