#include "ui/screens/lobby/scores.h"

#include "base/text.h"
#include "ui/screens/screen.h"

enum {
    SCORE_NAME_COLUMNS = 12,
};

static const ScoreRow *keep_scores(Arena *arena, const ScoreRow rows[], int count)
{
    ScoreRow *kept = arena_new(arena, (size_t)count, sizeof *kept);
    for (int i = 0; i < count; i++) {
        kept[i] = rows[i];
        const char **texts[] = {&kept[i].name, &kept[i].kit, &kept[i].ending, &kept[i].marks,
                                &kept[i].date};
        for (int text = 0; text < COUNT_OF(texts); text++) {
            *texts[text] = arena_copy(arena, *texts[text]);
        }
    }
    return kept;
}

static const ScoreRow *scores_of(const Screen *screen, int *count)
{
    const ScoreBoard *board = screen->state;
    *count = screen->mark.tab == 0 ? board->best_count : board->history_count;
    return screen->mark.tab == 0 ? board->best : board->history;
}

static void fill_scores(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    const ScoreBoard *board = screen->state;
    Sheet *sheet = &panel->body;
    int count = 0;
    const ScoreRow *rows = scores_of(screen, &count);
    panel->title = "Scores";
    panel->width = PANEL_WIDE;
    panel->detail_rows = count > 0 ? 2 : 0;
    panel->tabs[0] = "Best runs";
    panel->tabs[1] =
        sheet_text(sheet, "Your history: %d won of %d", board->own_wins, board->own_runs);
    hints_add(&panel->hints, "Tab", "other list");
    hints_add(&panel->hints, "Esc", "back");
    for (int i = 0; i < count; i++) {
        const ScoreRow *row = &rows[i];
        const char *who = screen->mark.tab == 0 ? row->name : row->date;
        int blanks = int_max(SCORE_NAME_COLUMNS - text_width(who), 1);
        sheet_add(sheet, (SheetRow){ROW_CHOICE,
                                    sheet_text(sheet, "%2d %6d  %s%*sD%-2d  %s", i + 1, row->points,
                                               who, blanks, "", row->depth, row->ending),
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
    int count = 0;
    const ScoreRow *row = &scores_of(screen, &count)[index];
    sheet_prose(detail, INK_PLAIN,
                sheet_text(detail, "%s: %s the %s, %s at depth %d on turn %d, for %d points.",
                           row->date, row->name, row->kit, row->ending, row->depth, row->turns,
                           row->points));
}

static const ScreenType SCREEN_SCORES = {sizeof(ScoreBoard), .fill = fill_scores,
                                         .describe = describe_score};

void ui_show_scores(Ui *ui, const ScoreBoard *board)
{
    Screen *screen = ui_open(ui, &SCREEN_SCORES);
    ScoreBoard *kept = screen->state;
    *kept = *board;
    kept->best = keep_scores(&screen->arena, board->best, board->best_count);
    kept->history = keep_scores(&screen->arena, board->history, board->history_count);
    screen->verb = VERB_SCORES;
}
