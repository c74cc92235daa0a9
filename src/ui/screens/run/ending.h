/* The last screen of a run. */
#ifndef HEXBARROW_UI_SCREENS_RUN_ENDING_H
#define HEXBARROW_UI_SCREENS_RUN_ENDING_H

#include "ui/request.h"

void ending_open(Ui *ui);

/* Lines for the last screen of a run that is over: its score, then any to paste to friends. */
void ui_set_epilogue(Ui *ui, const char *text);

#endif
