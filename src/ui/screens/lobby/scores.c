#include "ui/screens/lobby/scores.h"

#include <string.h>

#include "base/text.h"
#include "ui/screens/lobby/morgue_page.h"
#include "ui/screens/screen.h"
#include "ui/text/narrate.h"

enum {
    WHO_COLUMNS = 17,
};

static const char *const TAB_NAMES[TAB_COUNT] = {"Best", "Daily", "Ranks", "Kits", "Your runs"};

static const char *count_rows(Sheet *sheet, const BoardPage *board)
{
    const ScoreList *list = &board->list;
    if (board->columns == SHOWS_PUZZLES) {
        return sheet_text(sheet, "%s", counted(list->total, "player", "players").text);
    }
    return sheet_text(sheet, "%s, %d won", counted(list->total, "run", "runs").text, list->wins);
}

static SheetRow score_row(Sheet *sheet, const BoardPage *board, int index)
{
    const Score *score = &board->list.rows[index];
    const char *who = board->columns == SHOWS_DAYS ? score->day : score->name;
    int number = board->columns == SHOWS_DAYS ? board->list.total - index : index + 1;
    const char *start = sheet_text(sheet, "%3d %6d  %s%*s", number,
                                   board->columns == SHOWS_TURNS ? score->turns : score->points,
                                   who, int_max(WHO_COLUMNS - text_width(who), 1), "");
    SheetRow row = {ROW_CHOICE, .value = index, .aside = score->marks};
    if (score->own && board->tab != TAB_OWN) {
        row.ink = INK_STRONG;
    } else if (score->outcome == OUTCOME_WON) {
        row.ink = INK_GOOD;
    }
    if (board->columns == SHOWS_PUZZLES) {
        row.text = sheet_text(sheet, "%s%s", start, score->day);
    } else {
        row.text = sheet_text(sheet, "%s%2d  %s", start, score->depth, score->death);
    }
    if (board->columns == SHOWS_STREAKS) {
        row.aside = score->streak > 1 ? sheet_text(sheet, "%d days", score->streak) : "";
    }
    return row;
}

static void add_headings(Sheet *sheet, const BoardPage *board)
{
    static const char *const HEADINGS[] = {
        [SHOWS_POINTS] = "    Points  Name          Depth  Ending",
        [SHOWS_TURNS] = "     Turns  Name          Depth  Ending",
        [SHOWS_STREAKS] = "    Points  Name          Depth  Ending",
        [SHOWS_DAYS] = "    Points  Day           Depth  Ending",
        [SHOWS_PUZZLES] = "    Solved  Name             Since",
    };
    sheet_add(sheet,
              (SheetRow){ROW_LINE, board->title, INK_TITLE, .aside = count_rows(sheet, board)});
    if (board->list.count > 0) {
        sheet_add(sheet, (SheetRow){ROW_LINE, HEADINGS[board->columns], INK_FAINT,
                                    .aside = board->columns == SHOWS_STREAKS ? "Streak" : NULL});
    }
}

static void fill_board(Ui *ui, const Screen *screen, Panel *panel)
{
    const BoardPage *board = screen->state;
    Sheet *sheet = &panel->body;
    bool has_runs = board->list.count > 0 && board->columns != SHOWS_PUZZLES;
    panel->title = "Scores";
    panel->width = PANEL_WIDE;
    panel->detail_rows = 2;
    memcpy(panel->tabs, TAB_NAMES, sizeof TAB_NAMES);
    if (has_runs) {
        hints_add(&panel->hints, "Enter", "read");
        hints_add(&panel->hints, "r", "replay");
        hints_add(&panel->hints, "v", "review");
    }
    if (*board->next) {
        hints_add(&panel->hints, "Right", board->next);
    }
    hints_add(&panel->hints, "Tab", "next board");
    hints_add(&panel->hints, "Esc", "back");
    add_headings(sheet, board);
    for (int i = 0; i < board->list.count; i++) {
        sheet_add(sheet, score_row(sheet, board, i));
    }
    if (board->list.count == 0) {
        sheet_line(sheet, INK_FAINT, "Nobody is on this board yet.");
    }
    while (sheet->count < ui->window.height - 7) { /* so that the box keeps its size */
        sheet_line(sheet, INK_PLAIN, "");
    }
}

static void describe_score(Ui *ui, const Screen *screen, int index, Sheet *detail)
{
    (void)ui;
    const BoardPage *board = screen->state;
    const Score *score = &board->list.rows[index];
    if (board->columns == SHOWS_PUZZLES) {
        return;
    }
    sheet_prose(detail, INK_PLAIN,
                sheet_text(detail, "%s the %s, on %s: %s.", score->name, score->kit, score->day,
                           score->death));
    Buffer figures = {0};
    buffer_printf(&figures, "Turns %d   Kills %d", score->turns, score->kills);
    if (score->format > 1) {
        buffer_printf(&figures, "   Goods %d   Time %d:%02d", score->goods, score->seconds / 60,
                      score->seconds % 60);
    }
    sheet_prose(detail, INK_FAINT, buffer_text(&figures));
    buffer_free(&figures);
}

static void open_row(Ui *ui, const BoardPage *board, int index, RequestKind kind)
{
    if (board->columns != SHOWS_PUZZLES && index < board->list.count) {
        ui->request = (Request){.kind = kind, .score = &board->list.rows[index]};
    }
}

static void pick_score(Ui *ui, Screen *screen, int index)
{
    open_row(ui, screen->state, index, REQUEST_MORGUE);
}

static bool press_board(Ui *ui, Screen *screen, Input input)
{
    const BoardPage *board = screen->state;
    int across = *board->next ? input_along(input, HEADING_RIGHT) : 0;
    RequestKind opening = morgue_page_request(input.key.code);
    if (opening != REQUEST_NONE) {
        open_row(ui, board, screen->mark.choice, opening);
    } else if (across != 0) {
        ui->request =
            (Request){.kind = REQUEST_BOARD, .tab = (int)board->tab, .row = board->page + across};
    }
    return opening != REQUEST_NONE || across != 0;
}

/* The panel changes the tab, by a key or a click, and its rows must then be asked for. */
static int board_delay(const Ui *ui, const Screen *screen)
{
    (void)ui;
    const BoardPage *board = screen->state;
    return screen->mark.tab == (int)board->tab ? UI_NO_WAKE : 0;
}

static void ask_for_tab(Ui *ui, Screen *screen)
{
    const BoardPage *board = screen->state;
    ui->request = (Request){.kind = REQUEST_BOARD, .tab = screen->mark.tab};
    screen->mark.tab = (int)board->tab;
}

static const ScreenType SCREEN_BOARD = {
    .state_size = sizeof(BoardPage),
    .fill = fill_board,
    .press = press_board,
    .describe = describe_score,
    .pick = pick_score,
    .delay = board_delay,
    .wake = ask_for_tab,
};

void ui_show_board(Ui *ui, const BoardPage *board)
{
    if (ui->top && ui->top->type == &SCREEN_BOARD) {
        ui_close(ui);
    }
    Screen *screen = ui_open(ui, &SCREEN_BOARD);
    BoardPage *kept = screen->state;
    *kept = *board;
    kept->list.rows =
        arena_keep(&screen->arena, board->list.rows, (size_t)board->list.count, sizeof(Score));
    screen->mark.tab = (int)board->tab;
    screen->verb = VERB_SCORES;
}
