/* Every screen that can be reached in practice on one level, for tests that hold of them all.
 * The level needs the definitions of support/desk.h. */
#ifndef HEXBARROW_SUPPORT_TOUR_H
#define HEXBARROW_SUPPORT_TOUR_H

typedef struct {
    const char *keys;   /* from the start, in the compact view, one at a time */
    const char *shows;  /* in any window */
    const char *cursor; /* is on the row that the cursor rests on */
} TourStop;

enum {
    TOUR_LENGTH = 26
};

extern const char TOUR_LEVEL[];
extern const TourStop TOUR[TOUR_LENGTH];

#endif
