/* What is going on at a server, for its title screen. */
#ifndef HEXBARROW_UI_SCREENS_LOBBY_NEWS_H
#define HEXBARROW_UI_SCREENS_LOBBY_NEWS_H

#include "ui/hud/widgets/sheet.h"
#include "view/score.h"

enum {
    NEWS_ROWS = 8,   /* of each list */
    NEWS_WIDTH = 36, /* that it is laid out for */
};

typedef struct {
    int playing_total, today_total, latest_count;
    LiveGame playing[NEWS_ROWS]; /* the deepest first; without their paths */
    Score today[NEWS_ROWS];      /* the top of the daily board */
    Score latest[NEWS_ROWS];     /* deaths and wins, the newest first */
    int streak;                  /* the player's, unless a day has been missed */
} ServerNews;

/* Adds as much of each list as fits in that many lines. */
void news_add(Sheet *sheet, const ServerNews *news, int lines);

#endif
