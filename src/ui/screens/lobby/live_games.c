#include "ui/screens/lobby/live_games.h"

#include "ui/screens/screen.h"

typedef struct {
    LiveGame *rows;
    int count;
} LiveList;

static void fill_live_games(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    const LiveList *list = screen->state;
    Sheet *sheet = &panel->body;
    panel->title = "Live games";
    panel->width = PANEL_PAGE;
    hints_add(&panel->hints, "Enter", "watch");
    hints_add(&panel->hints, "r", "refresh");
    hints_add(&panel->hints, "Esc", "back");
    for (int i = 0; i < list->count; i++) {
        const LiveGame *game = &list->rows[i];
        sheet_add(sheet, (SheetRow){ROW_CHOICE, game->name, .value = i,
                                    .aside = sheet_text(sheet, "depth %-2d turn %-5d idle %d:%02d",
                                                        game->depth, game->turn, game->idle / 60,
                                                        game->idle % 60)});
    }
    if (list->count == 0) {
        sheet_prose(sheet, INK_FAINT, "No one else is playing just now.");
    }
}

static bool press_live_games(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    if (input.key.code == 'r') {
        ui->request.kind = REQUEST_LIVE_GAMES;
    }
    return input.key.code == 'r';
}

static void pick_live_game(Ui *ui, Screen *screen, int row)
{
    (void)screen;
    ui->request = (Request){REQUEST_WATCH, .row = row};
}

static const ScreenType SCREEN_LIVE_GAMES = {sizeof(LiveList), .fill = fill_live_games,
                                             .press = press_live_games, .pick = pick_live_game};

void ui_show_live_games(Ui *ui, const LiveGame rows[], int count)
{
    Bookmark mark = {0};
    if (ui->top && ui->top->type == &SCREEN_LIVE_GAMES) {
        mark = ui->top->mark;
        ui_close(ui);
    }
    Screen *screen = ui_open(ui, &SCREEN_LIVE_GAMES);
    screen->verb = VERB_WATCH;
    screen->mark = mark;
    LiveList *list = screen->state;
    *list = (LiveList){arena_new(&screen->arena, (size_t)count, sizeof *rows), count};
    for (int i = 0; i < count; i++) {
        list->rows[i] = rows[i];
    }
}
