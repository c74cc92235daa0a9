#include "ui/screens/lobby/scores.h"

#include "base/text.h"
#include "ui/screens/screen.h"

enum {
    SCORE_NAME_COLUMNS = 12,
};

static const ScoreList *list_of(const Screen *screen)
{
    const Scores *scores = screen->state;
    return screen->mark.tab == 0 ? &scores->best : &scores->history;
}

static void fill_scores(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    const Scores *board = screen->state;
    Sheet *sheet = &panel->body;
    int count = list_of(screen)->count;
    panel->title = "Scores";
    panel->width = PANEL_WIDE;
    panel->detail_rows = count > 0 ? 2 : 0;
    panel->tabs[0] = "Best runs";
    panel->tabs[1] =
        sheet_text(sheet, "Your history: %d won of %d", board->own_wins, board->own_total);
    hints_add(&panel->hints, "Tab", "other list");
    hints_add(&panel->hints, "Esc", "back");
    for (int i = 0; i < count; i++) {
        const Score *row = &list_of(screen)->rows[i];
        const char *who = screen->mark.tab == 0 ? row->name : row->day;
        int blanks = int_max(SCORE_NAME_COLUMNS - text_width(who), 1);
        sheet_add(sheet, (SheetRow){ROW_CHOICE,
                                    sheet_text(sheet, "%2d %6d  %s%*sD%-2d  %s", i + 1, row->points,
                                               who, blanks, "", row->depth, row->death),
                                    .ink = row->own ? INK_STRONG : INK_PLAIN, .aside = row->marks,
                                    .value = i});
    }
    if (count == 0) {
        sheet_prose(sheet, INK_FAINT, "No run has ended yet.");
    }
}

static void describe_score(Ui *ui, const Screen *screen, int index, Sheet *detail)
{
    (void)ui;
    const Score *row = &list_of(screen)->rows[index];
    sheet_prose(detail, INK_PLAIN,
                sheet_text(detail, "%s: %s the %s, %s at depth %d on turn %d, for %d points.",
                           row->day, row->name, row->kit, row->death, row->depth, row->turns,
                           row->points));
}

static const ScreenType SCREEN_SCORES = {sizeof(Scores), .fill = fill_scores,
                                         .describe = describe_score};

void ui_show_scores(Ui *ui, const Scores *scores)
{
    Screen *screen = ui_open(ui, &SCREEN_SCORES);
    *(Scores *)screen->state = *scores;
    screen->verb = VERB_SCORES;
}
