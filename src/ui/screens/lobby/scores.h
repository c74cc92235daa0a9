/* The best runs, and the player's own. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_SCORES_H
#define HEXBARROW_UI_SCREENS_LOBBY_SCORES_H

#include "ui/request.h"
#include "view/score.h"

void ui_show_scores(Ui *ui, const Scores *scores);

#endif
