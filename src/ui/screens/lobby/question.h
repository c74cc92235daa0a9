/* Questions that the program puts to the player, with or without a run under them. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_QUESTION_H
#define HEXBARROW_UI_SCREENS_LOBBY_QUESTION_H

#include "ui/request.h"

typedef struct {
    const char *title, *text;
    int count;
    const char *const *choices; /* an Enter too many picks the first, so that must do no harm */
} Question;

/* The answer is the number of a choice, or UI_NO_ANSWER for Esc. */
void ui_ask(Ui *ui, const Question *question);

#endif
