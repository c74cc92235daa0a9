/* A puzzle, on the main screen. */
#ifndef HEXBARROW_UI_SCREENS_STUDY_PUZZLE_H
#define HEXBARROW_UI_SCREENS_STUDY_PUZZLE_H

#include "ui/request.h"
#include "view/puzzle.h"

/* Call it before each game of the attempt is begun. The attempt is read in place. `row` is the
 * puzzle's place in the list. */
void ui_expect_puzzle(Ui *ui, const Attempt *attempt, int row);

#endif
