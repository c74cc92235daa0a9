/* Why a moment's better line is better, in a sentence. */
#ifndef HEXBARROW_PILOT_REVIEW_REASON_H
#define HEXBARROW_PILOT_REVIEW_REASON_H

#include "pilot/review/moment.h"

/* "Pushing the boar north-east puts it in the way of the bone archer: you lose 0, not 7." The
 * names of the directions depend on the view in use, so the caller gives them. */
void reason_words(const Moment *moment, const char *const directions[DIRECTION_COUNT],
                  char out[REASON_SIZE]);

#endif
