/* The puzzles, a row for each grade, with the board of the selected one. */
#ifndef HEXBARROW_UI_SCREENS_STUDY_PUZZLE_LIST_H
#define HEXBARROW_UI_SCREENS_STUDY_PUZZLE_LIST_H

#include "ui/request.h"
#include "view/puzzle.h"
#include "view/view.h"

typedef struct {
    Puzzles puzzles;
    int today; /* the puzzle of the day */
    void *source;
    const View *(*view)(void *source, int row); /* of its start; it lasts until the next call */
} PuzzleList;

/* What the list points to must last as long as the Ui. */
void ui_show_puzzles(Ui *ui, const PuzzleList *list, int selected);

#endif
