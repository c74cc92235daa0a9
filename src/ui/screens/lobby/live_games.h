/* Who is playing now. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_LIVE_GAMES_H
#define HEXBARROW_UI_SCREENS_LOBBY_LIVE_GAMES_H

#include "ui/request.h"

typedef struct {
    const char *name;
    int depth, turn;
    int idle; /* seconds */
} LiveRow;

/* If the list is already open, it is brought up to date. */
void ui_show_live_games(Ui *ui, const LiveRow rows[], int count);

#endif
