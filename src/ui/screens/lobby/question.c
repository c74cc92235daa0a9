#include "ui/screens/lobby/question.h"

#include "ui/screens/screen.h"

static void fill_question(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    const Question *question = screen->state;
    panel->title = question->title;
    panel->width = PANEL_WIDE;
    if (question->count > 0) {
        hints_add(&panel->hints, "Enter", "choose");
    }
    hints_add(&panel->hints, "Esc", "back");
    sheet_prose(&panel->body, INK_STRONG, question->text);
    sheet_gap(&panel->body);
    for (int i = 0; i < question->count; i++) {
        sheet_choice(&panel->body, question->choices[i], i);
    }
}

static void pick_answer(Ui *ui, Screen *screen, int row)
{
    (void)screen;
    ui->request = (Request){.kind = REQUEST_ANSWER, .row = row};
    ui_close(ui);
}

static void decline(Ui *ui, Screen *screen)
{
    pick_answer(ui, screen, UI_NO_ANSWER);
}

static const ScreenType SCREEN_QUESTION = {
    .state_size = sizeof(Question), .fill = fill_question, .pick = pick_answer, .cancel = decline};

void ui_ask(Ui *ui, const Question *question)
{
    Screen *screen = ui_open(ui, &SCREEN_QUESTION);
    Arena *arena = &screen->arena;
    const char **choices = arena_new(arena, (size_t)question->count, sizeof *choices);
    for (int i = 0; i < question->count; i++) {
        choices[i] = arena_copy(arena, question->choices[i]);
    }
    *(Question *)screen->state =
        (Question){arena_copy(arena, question->title), arena_copy(arena, question->text),
                   question->count, choices};
    ui_guard(ui);
}
