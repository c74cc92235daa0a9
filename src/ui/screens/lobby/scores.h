/* The best runs, and the player's own. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_SCORES_H
#define HEXBARROW_UI_SCREENS_LOBBY_SCORES_H

#include "ui/request.h"

typedef struct {
    const char *name, *kit;
    const char *ending; /* "killed by bone archer" */
    const char *marks;  /* "seeded", or "" */
    const char *date;   /* "2026-12-25" */
    int points, depth, turns;
    bool own;
} ScoreRow;

typedef struct {
    const ScoreRow *best, *history;
    int best_count, history_count;
    int own_runs, own_wins;
} ScoreBoard;

void ui_show_scores(Ui *ui, const ScoreBoard *board);

#endif
