#include "app/boards.h"

#include <string.h>

#include "app/daily.h"
#include "base/text.h"
#include "store/scores/board.h"
#include "store/scores/live.h"

enum {
    BOARD_ROWS = 100,
    OWN_ROWS = 500,
};

static const struct {
    BoardKind kind;
    BoardColumns columns;
    const char *title, *called;
} BEST_PAGES[] = {
    {BOARD_BEST, SHOWS_POINTS, "Best runs", "best runs"},
    {BOARD_FASTEST, SHOWS_TURNS, "Wins in the fewest turns", "fewest turns"},
    {BOARD_SHORT, SHOWS_POINTS, "Short runs", "short runs"},
    {BOARD_PUZZLES, SHOWS_PUZZLES, "Puzzles solved without a hint", "puzzles"},
    {BOARD_OLD, SHOWS_POINTS, "Runs of release 1.0.0", "old scores"},
};

static int count_pages(const Content *content, BoardTab tab)
{
    const int counts[TAB_COUNT] = {
        [TAB_BEST] = COUNT_OF(BEST_PAGES),
        [TAB_DAILY] = daily_day(clock_now()),
        [TAB_RANKS] = content->counts[DEF_RANK] + 1,
        [TAB_KITS] = content->counts[DEF_KIT],
        [TAB_OWN] = 1,
    };
    return counts[tab];
}

/* Gives a page its title and columns, and returns the board that fills it. */
static ScoreBoard lay_out(const Content *content, BoardPage *page)
{
    int today = daily_day(clock_now());
    switch (page->tab) {
    case TAB_DAILY:
        text_format(page->title, sizeof page->title, "First tries of %s%s",
                    clock_day((uint64_t)(today - page->page) * SECONDS_A_DAY).text,
                    page->page == 0 ? ", today" : "");
        text_copy(page->next, sizeof page->next, "day before");
        page->columns = SHOWS_STREAKS;
        return (ScoreBoard){BOARD_DAILY, BOARD_ROWS, .number = today - page->page};
    case TAB_RANKS:
        text_format(page->title, sizeof page->title, "Rank %d", page->page);
        text_copy(page->next, sizeof page->next, "next rank");
        return (ScoreBoard){BOARD_RANK, BOARD_ROWS, .number = page->page};
    case TAB_KITS:
        text_format(page->title, sizeof page->title, "As the %s",
                    content->kits[page->page].def.look.name);
        text_copy(page->next, sizeof page->next, "next kit");
        return (ScoreBoard){BOARD_KIT, BOARD_ROWS, .kit = content->kits[page->page].def.id};
    case TAB_OWN:
        text_copy(page->title, sizeof page->title, "Your past runs");
        page->columns = SHOWS_DAYS;
        return (ScoreBoard){BOARD_OWN, .limit = OWN_ROWS};
    default:
        text_copy(page->title, sizeof page->title, BEST_PAGES[page->page].title);
        text_copy(page->next, sizeof page->next,
                  BEST_PAGES[(page->page + 1) % COUNT_OF(BEST_PAGES)].called);
        page->columns = BEST_PAGES[page->page].columns;
        return (ScoreBoard){BEST_PAGES[page->page].kind, .limit = BOARD_ROWS};
    }
}

void boards_show(const Player *player, const Content *content, BoardTab tab, int number, Ui *ui)
{
    int count = count_pages(content, tab);
    BoardPage page = {tab, .page = tab == TAB_DAILY ? int_clamp(number, 0, count - 1)
                                                    : floor_mod(number, count)};
    ScoreBoard board = lay_out(content, &page);
    Error news = {""};
    if (boards_read(player_scores_folder(player), player->name, &board, 1, &news)) {
        page.list = board.list;
        ui_show_board(ui, &page);
    }
    ui_notice(ui, TONE_WARNING, news.text);
    boards_free(&board, 1);
}

static int compare_depths(const void *first, const void *second)
{
    const LiveGame *a = first, *b = second;
    return a->depth != b->depth ? b->depth - a->depth : strcmp(a->name, b->name);
}

void boards_gather_news(const Player *player, ServerNews *news)
{
    int today = daily_day(clock_now());
    ScoreBoard boards[] = {{BOARD_DAILY, NEWS_ROWS, .number = today},
                           {BOARD_LATEST, .limit = NEWS_ROWS},
                           {BOARD_OWN_DAILY, .limit = 1}};
    const ScoreList *board = &boards[0].list, *latest = &boards[1].list, *tries = &boards[2].list;
    LiveGames live;
    Error ignored;
    boards_read(player->shared, player->name, boards, COUNT_OF(boards), &ignored);
    live_list(player->shared, &live, &ignored);
    qsort(live.games, (size_t)live.count, sizeof *live.games, compare_depths);

    *news = (ServerNews){live.count, board->count, .latest_count = latest->count};
    memcpy(news->playing, live.games, (size_t)int_min(live.count, NEWS_ROWS) * sizeof(LiveGame));
    memcpy(news->today, board->rows, (size_t)board->count * sizeof(Score));
    memcpy(news->latest, latest->rows, (size_t)latest->count * sizeof(Score));
    if (tries->count > 0 && daily_day(tries->rows[0].started) >= today - 1) {
        news->streak = tries->rows[0].streak;
    }
    live_list_free(&live);
    boards_free(boards, COUNT_OF(boards));
}
