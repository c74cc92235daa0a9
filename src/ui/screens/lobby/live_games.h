/* Who is playing now. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_LIVE_GAMES_H
#define HEXBARROW_UI_SCREENS_LOBBY_LIVE_GAMES_H

#include "ui/request.h"

/* If the list is already open, it is brought up to date, with the same player selected. */
void ui_show_live_games(Ui *ui, const LiveGame rows[], int count);

/* Whether the list is what the player is looking at. */
bool ui_shows_live_games(const Ui *ui);

#endif
