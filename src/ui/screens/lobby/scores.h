/* The boards, and the player's past runs. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_SCORES_H
#define HEXBARROW_UI_SCREENS_LOBBY_SCORES_H

#include "ui/request.h"

typedef enum {
    TAB_BEST,
    TAB_DAILY,
    TAB_RANKS,
    TAB_KITS,
    TAB_OWN,
    TAB_COUNT,
} BoardTab;

/* What a board's rows show besides who and how it ended. */
typedef enum {
    SHOWS_POINTS,
    SHOWS_TURNS,
    SHOWS_STREAKS, /* and points */
    SHOWS_DAYS,    /* and points; in place of who */
    SHOWS_PUZZLES, /* its rows are not runs */
} BoardColumns;

typedef struct {
    BoardTab tab;
    int page;
    char title[64];
    char next[48]; /* what the next page is; "" if the tab has no other */
    BoardColumns columns;
    ScoreList list;
} BoardPage;

/* It takes the place of a board that is open. Turning the page asks for the next or the one before,
 * whether or not there is one. */
void ui_show_board(Ui *ui, const BoardPage *board);

#endif
