/* The boards, as pages of the game and as a server's news. */
#ifndef HEXBARROW_APP_BOARDS_H
#define HEXBARROW_APP_BOARDS_H

#include "app/player.h"
#include "ui/screens/lobby/news.h"
#include "ui/ui.h"

/* Opens a page of a tab, or gives a notice of why it cannot. Pages go round. */
void boards_show(const Player *player, const Content *content, BoardTab tab, int number, Ui *ui);

/* Whatever cannot be read is left out. */
void boards_gather_news(const Player *player, ServerNews *news);

#endif
