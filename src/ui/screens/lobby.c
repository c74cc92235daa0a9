/* The screens whose words come from the caller: scores, live games, and its questions. */
#include <string.h>

#include "ui/screens/modes.h"

enum {
    NAME_COLUMNS = 24,
    SCORE_NAME_COLUMNS = 12,
};

static const char *keep_text(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

static const ScoreRow *keep_scores(Arena *arena, const ScoreRow rows[], int count)
{
    ScoreRow *kept = arena_new(arena, (size_t)count, sizeof *kept);
    for (int i = 0; i < count; i++) {
        kept[i] = rows[i];
        const char **texts[] = {&kept[i].name, &kept[i].kit, &kept[i].fate, &kept[i].marks,
                                &kept[i].date};
        for (int text = 0; text < COUNT_OF(texts); text++) {
            *texts[text] = keep_text(arena, *texts[text]);
        }
    }
    return kept;
}

void ui_show_scores(Ui *ui, const ScoreBoard *board)
{
    arena_free(&ui->score_arena);
    ui->scores = *board;
    ui->scores.best = keep_scores(&ui->score_arena, board->best, board->best_count);
    ui->scores.history = keep_scores(&ui->score_arena, board->history, board->history_count);
    ui_open(ui, &MODE_SCORES)->verb = VERB_SCORES;
}

static const ScoreRow *scores_of(const Ui *ui, const Screen *screen, int *count)
{
    *count = screen->mark.tab == 0 ? ui->scores.best_count : ui->scores.history_count;
    return screen->mark.tab == 0 ? ui->scores.best : ui->scores.history;
}

static void fill_scores(Ui *ui, const Screen *screen, Panel *panel)
{
    Sheet *sheet = &panel->body;
    int count = 0;
    const ScoreRow *rows = scores_of(ui, screen, &count);
    panel->title = "Scores";
    panel->width = PANEL_WIDE;
    panel->detail_rows = count > 0 ? 2 : 0;
    panel->tabs[0] = "Best runs";
    panel->tabs[1] =
        sheet_text(sheet, "Your history: %d won of %d", ui->scores.own_wins, ui->scores.own_runs);
    panel_hint(panel, "Tab", "other list");
    panel_hint(panel, "Esc", "back");
    for (int i = 0; i < count; i++) {
        const ScoreRow *row = &rows[i];
        const char *who = screen->mark.tab == 0 ? row->name : row->date;
        int blanks = int_max(SCORE_NAME_COLUMNS - canvas_text_width(who), 1);
        sheet_add(sheet, (SheetRow){ROW_CHOICE,
                                    sheet_text(sheet, "%2d %6d  %s%*sD%-2d  %s", i + 1, row->points,
                                               who, blanks, "", row->depth, row->fate),
                                    .ink = row->own ? INK_STRONG : INK_PLAIN, .aside = row->marks,
                                    .value = i});
    }
    if (count == 0) {
        sheet_prose(sheet, INK_FAINT, "No run has ended yet.");
    }
}

static void describe_score(Ui *ui, const Screen *screen, int index, Sheet *detail)
{
    int count = 0;
    const ScoreRow *row = &scores_of(ui, screen, &count)[index];
    sheet_prose(detail, INK_PLAIN,
                sheet_text(detail, "%s: %s the %s, %s at depth %d on turn %d, for %d points.",
                           row->date, row->name, row->kit, row->fate, row->depth, row->turns,
                           row->points));
}

const Mode MODE_SCORES = {.fill = fill_scores, .describe = describe_score};

void ui_show_live_games(Ui *ui, const LiveRow rows[], int count)
{
    arena_free(&ui->live_arena);
    ui->live_games = arena_new(&ui->live_arena, (size_t)count, sizeof *rows);
    ui->live_count = count;
    for (int i = 0; i < count; i++) {
        ui->live_games[i] = rows[i];
        ui->live_games[i].name = keep_text(&ui->live_arena, rows[i].name);
    }
    if (!ui_is_in(ui, &MODE_LIVE_GAMES)) {
        ui_open(ui, &MODE_LIVE_GAMES)->verb = VERB_WATCH;
    }
}

static void fill_live_games(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    Sheet *sheet = &panel->body;
    panel->title = "Live games";
    panel->width = PANEL_PAGE;
    panel_hint(panel, "Enter", "watch");
    panel_hint(panel, "r", "refresh");
    panel_hint(panel, "Esc", "back");
    for (int i = 0; i < ui->live_count; i++) {
        const LiveRow *game = &ui->live_games[i];
        sheet_add(sheet, (SheetRow){ROW_CHOICE, game->name, .value = i,
                                    .aside = sheet_text(sheet, "depth %-2d turn %-5d idle %d:%02d",
                                                        game->depth, game->turn, game->idle / 60,
                                                        game->idle % 60)});
    }
    if (ui->live_count == 0) {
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

const Mode MODE_LIVE_GAMES = {
    .fill = fill_live_games, .press = press_live_games, .pick = pick_live_game};

void ui_ask(Ui *ui, const Question *question)
{
    Arena *arena = &ui->question_arena;
    arena_free(arena);
    const char **choices = arena_new(arena, (size_t)question->count, sizeof *choices);
    for (int i = 0; i < question->count; i++) {
        choices[i] = keep_text(arena, question->choices[i]);
    }
    ui->question = (Question){keep_text(arena, question->title), keep_text(arena, question->text),
                              question->count, choices};
    ui_open(ui, &MODE_QUESTION);
    ui_guard(ui);
}

static void fill_question(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = ui->question.title;
    panel->width = PANEL_WIDE;
    panel_hint(panel, "Enter", "choose");
    panel_hint(panel, "Esc", "back");
    sheet_prose(&panel->body, INK_STRONG, ui->question.text);
    sheet_gap(&panel->body);
    for (int i = 0; i < ui->question.count; i++) {
        sheet_add(&panel->body, (SheetRow){ROW_CHOICE, ui->question.choices[i], .value = i});
    }
}

static void pick_answer(Ui *ui, Screen *screen, int row)
{
    (void)screen;
    ui->request = (Request){REQUEST_ANSWER, .row = row};
    ui_close(ui);
}

static void decline(Ui *ui)
{
    pick_answer(ui, ui_top(ui), UI_NO_ANSWER);
}

const Mode MODE_QUESTION = {.fill = fill_question, .pick = pick_answer, .cancel = decline};

void ui_ask_name(Ui *ui, const char *problem)
{
    if (!ui_is_in(ui, &MODE_NAME)) {
        ui_open(ui, &MODE_NAME);
    }
    ui->entry[0] = '\0';
    buffer_cut(&ui->name_problem, 0);
    buffer_add_text(&ui->name_problem, problem ? problem : "");
}

static void fill_name(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    Sheet *sheet = &panel->body;
    panel->title = "Welcome to Hexbarrow";
    panel->width = PANEL_PAGE;
    panel->typing = true;
    panel_hint(panel, "Enter", "done");
    panel_hint(panel, "Esc", "leave");
    sheet_prose(sheet, INK_PLAIN,
                "Choose a name. Others will see it on the scoreboard, and when they watch you.");
    sheet_prose(sheet, INK_WARNING, buffer_text(&ui->name_problem));
    sheet_gap(sheet);
    sheet_add(sheet,
              (SheetRow){ROW_LINE, sheet_text(sheet, "Name: %s", ui->entry), .ink = INK_STRONG});
}

static bool press_name(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    if (input.key.code == KEYCODE_ENTER) {
        ui->request = (Request){REQUEST_NAME, .name = ui->entry};
        ui_close(ui);
    } else if (input.key.code == KEYCODE_ESCAPE) {
        ui->request.kind = REQUEST_QUIT;
    } else if (!ui_type(ui, input.key.code, NAME_COLUMNS)) {
        ui_say(ui, "Type a name, and press Enter.");
    }
    return true;
}

const Mode MODE_NAME = {.fill = fill_name, .press = press_name};
