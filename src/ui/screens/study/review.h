/* The review of a run: its life, and each moment beside a better line. */
#ifndef HEXBARROW_UI_SCREENS_STUDY_REVIEW_H
#define HEXBARROW_UI_SCREENS_STUDY_REVIEW_H

#include "pilot/review/review.h"
#include "ui/request.h"

/* Opens on a moment, and works on the review between keys. It must last until the next is shown.
 * `no_retry` says why its moments cannot be tried again, or is NULL. */
void ui_show_review(Ui *ui, Review *review, int moment, const char *no_retry);

#endif
