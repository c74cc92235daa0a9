#include "ui/screens/lobby/live_games.h"

#include "base/text.h"
#include "ui/screens/screen.h"

enum {
    FEWEST_ROWS = 8 /* so that the box does not jump as players come and go */
};

typedef struct {
    LiveGame *rows;
    int count, room;
} LiveList;

static void fill_live_games(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    const LiveList *list = screen->state;
    Sheet *sheet = &panel->body;
    panel->title = "Live games";
    panel->width = PANEL_PAGE;
    hints_add(&panel->hints, "Enter", "watch");
    hints_add(&panel->hints, "Esc", "back");
    for (int i = 0; i < list->count; i++) {
        const LiveGame *game = &list->rows[i];
        const char *mode = game->mode == RUN_DAILY ? "daily" : "";
        const char *state =
            game->idle >= 60 ? sheet_text(sheet, "idle %d min", game->idle / 60) : mode;
        const char *aside =
            sheet_text(sheet, "%s  depth %-2d turn %-5d", state, game->depth, game->turn);
        sheet_add(sheet, (SheetRow){ROW_CHOICE, game->name, .value = i, .aside = aside});
    }
    if (list->count == 0) {
        sheet_prose(sheet, INK_FAINT, "No one else is playing just now.");
    }
    while (sheet->count < FEWEST_ROWS) {
        sheet_line(sheet, INK_PLAIN, "");
    }
}

static void pick_live_game(Ui *ui, Screen *screen, int row)
{
    (void)screen;
    ui->request = (Request){.kind = REQUEST_WATCH, .row = row};
}

static const ScreenType SCREEN_LIVE_GAMES = {
    .state_size = sizeof(LiveList), .fill = fill_live_games, .pick = pick_live_game};

bool ui_shows_live_games(const Ui *ui)
{
    return ui->top && ui->top->type == &SCREEN_LIVE_GAMES;
}

void ui_show_live_games(Ui *ui, const LiveGame rows[], int count)
{
    Screen *screen = ui_shows_live_games(ui) ? ui->top : ui_open(ui, &SCREEN_LIVE_GAMES);
    LiveList *list = screen->state;
    int chosen = screen->mark.choice;
    for (int i = 0; i < count && chosen < list->count; i++) {
        if (text_same(rows[i].name, list->rows[chosen].name)) {
            screen->mark.choice = i;
        }
    }
    if (count > list->room) {
        list->room = 2 * count;
        list->rows = arena_new(&screen->arena, (size_t)list->room, sizeof *rows);
    }
    for (list->count = 0; list->count < count; list->count++) {
        list->rows[list->count] = rows[list->count];
    }
    screen->verb = VERB_WATCH;
}
