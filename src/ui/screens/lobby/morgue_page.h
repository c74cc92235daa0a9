/* The morgue file of a finished run, from which its recording can be opened. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_MORGUE_PAGE_H
#define HEXBARROW_UI_SCREENS_LOBBY_MORGUE_PAGE_H

#include "ui/request.h"

/* `text` may be anything that a file held. */
void ui_show_morgue(Ui *ui, const Score *score, const char *text);

#endif
