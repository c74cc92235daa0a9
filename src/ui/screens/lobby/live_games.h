/* Who is playing now. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_LIVE_GAMES_H
#define HEXBARROW_UI_SCREENS_LOBBY_LIVE_GAMES_H

#include "ui/request.h"
#include "view/score.h"

/* If the list is already open, it is brought up to date. */
void ui_show_live_games(Ui *ui, const LiveGame rows[], int count);

#endif
