/* The scoreboard, as a page of the game. The scores subcommand prints the same. */
#ifndef HEXBARROW_APP_SCOREBOARD_H
#define HEXBARROW_APP_SCOREBOARD_H

#include "app/player.h"
#include "ui/ui.h"

/* Opens the page, or gives a notice of why it cannot. */
void scoreboard_show(const Player *player, Ui *ui);

#endif
