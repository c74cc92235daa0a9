#include "ui/screens/lobby/news.h"

#include "base/text.h"

enum {
    LISTS = 3,
    TRIMMINGS = 2 * LISTS - 1, /* the headings, and the gaps between the lists */
};

static void add_heading(Sheet *sheet, const char *text, const char *aside)
{
    sheet_gap(sheet);
    sheet_add(sheet, (SheetRow){ROW_LINE, text, .ink = INK_TITLE, .aside = aside});
}

static void add_nobody(Sheet *sheet, int count, const char *text)
{
    if (count == 0) {
        sheet_line(sheet, INK_FAINT, text);
    }
}

static void add_playing(Sheet *sheet, const ServerNews *news, int rows)
{
    int total = news->playing_total;
    add_heading(sheet, "Playing now", total > rows ? sheet_text(sheet, "%d in all", total) : NULL);
    for (int i = 0; i < int_min(total, rows); i++) {
        const LiveGame *game = &news->playing[i];
        sheet_add(sheet, (SheetRow){ROW_LINE, game->name,
                                    .aside = sheet_text(sheet, "%sdepth %d",
                                                        game->mode == RUN_DAILY ? "daily, " : "",
                                                        game->depth)});
    }
    add_nobody(sheet, total, "Only you.");
}

static void add_today(Sheet *sheet, const ServerNews *news, int rows)
{
    add_heading(sheet, "Today's board",
                news->streak > 1 ? sheet_text(sheet, "your streak: %d", news->streak) : NULL);
    for (int i = 0; i < int_min(news->today_total, rows); i++) {
        const Score *score = &news->today[i];
        sheet_add(sheet, (SheetRow){ROW_LINE, sheet_text(sheet, "%d. %s", i + 1, score->name),
                                    .ink = score->own ? INK_STRONG : INK_PLAIN,
                                    .aside = sheet_text(sheet, "%d", score->points)});
    }
    add_nobody(sheet, news->today_total, "Nobody yet: be the first.");
}

static void add_latest(Sheet *sheet, const ServerNews *news, int rows)
{
    add_heading(sheet, "Latest deaths and wins", NULL);
    for (int i = 0; i < int_min(news->latest_count, rows); i++) {
        const Score *score = &news->latest[i];
        bool won = score->outcome == OUTCOME_WON;
        const char *text = sheet_text(sheet, "%s, %s", score->name, score->death);
        if (text_width(text) > NEWS_WIDTH) {
            text = won ? sheet_text(sheet, "%s won", score->name)
                       : sheet_text(sheet, "%s died on depth %d", score->name, score->depth);
        }
        sheet_line(sheet, won ? INK_GOOD : INK_PLAIN, text);
    }
    add_nobody(sheet, news->latest_count, "None yet.");
}

/* The lines are dealt out in turn to the lists that have more to show. */
void news_add(Sheet *sheet, const ServerNews *news, int lines)
{
    const int counts[LISTS] = {news->playing_total, news->today_total, news->latest_count};
    int rows[LISTS] = {1, 1, 1};
    int spare = lines - TRIMMINGS - LISTS;
    for (int turn = 0; spare > 0 && turn < LISTS * (NEWS_ROWS - 1); turn++) {
        if (rows[turn % LISTS] < counts[turn % LISTS]) {
            rows[turn % LISTS]++;
            spare--;
        }
    }
    add_playing(sheet, news, rows[0]);
    add_today(sheet, news, rows[1]);
    add_latest(sheet, news, rows[2]);
}
