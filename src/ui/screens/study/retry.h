/* Playing on from a moment of the review, as practice. */
#ifndef HEXBARROW_UI_SCREENS_STUDY_RETRY_H
#define HEXBARROW_UI_SCREENS_STUDY_RETRY_H

#include "ui/request.h"

/* Call it before the game that goes on from that moment is begun. */
void ui_expect_retry(Ui *ui, int moment);

#endif
