/* The morgue file of a finished run, from which its recording and its review can be opened. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_MORGUE_PAGE_H
#define HEXBARROW_UI_SCREENS_LOBBY_MORGUE_PAGE_H

#include "ui/request.h"

/* `text` may be anything that a file held. */
void ui_show_morgue(Ui *ui, const Score *score, const char *text);

/* What a key asks for there, as it does on the run's row of a board; or REQUEST_NONE. */
RequestKind morgue_page_request(uint32_t key);

#endif
