/* The choice of a boon. */
#include "content/describe/describe.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/play/command.h"
#include "ui/screens/run/choice.h"
#include "ui/screens/verbs.h"

static void deal(const Ui *ui, const Screen *screen, CardChoice *choice)
{
    const View *view = ui->play.view;
    *choice = (CardChoice){"Ω  The shrine offers one boon  Ω", .glow = 0xffc040};
    choice_deal(choice, ui, screen, DEF_BOON, view->offer, view->offer_count);
    choice->hand.verb = "Take it";
}

static void draw_shrine(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const View *view = ui->play.view;
    CardChoice choice;
    deal(ui, screen, &choice);
    Buffer rules = {0};
    describe_def(view->content, DEF_BOON, view->offer[screen->mark.choice], &rules);
    choice.details = buffer_text(&rules);
    hints_add(&ui->hints, "←→", "choose");
    hints_add(&ui->hints, "Enter", "take");
    hints_add(&ui->hints, "Esc", "later");
    hints_add(&ui->hints, "?", "more");
    ui_hint(ui, &ui->hints, VERB_CHARACTER, "you");
    choice_draw(&choice, ui, canvas);
    buffer_free(&rules);
    sheet_free(&choice.words);
}

static bool press_shrine(Ui *ui, Screen *screen, Input input)
{
    CardChoice choice;
    deal(ui, screen, &choice);
    int turn = input_along(input, HEADING_DOWN) + input_cycle(input);
    screen->mark.choice = floor_mod(screen->mark.choice + turn, choice.hand.count);
    ChoiceEvent event = choice_press(&choice, screen, input);
    sheet_free(&choice.words);
    if (event == CHOICE_PICKED) {
        ui_play(ui, (Command){.kind = COMMAND_CHOOSE, .slot = screen->mark.choice});
    } else if (input.key.code == '?') {
        page_open(ui, DEF_BOON, ui->play.view->offer[screen->mark.choice]);
    } else if (input.verb == VERB_CHARACTER || input.verb == VERB_INVENTORY) {
        ui_do(ui, input.verb);
    } else {
        return event == CHOICE_MOVED || turn != 0;
    }
    return true;
}

static const ScreenType SCREEN_SHRINE = {.draw = draw_shrine, .press = press_shrine};

void shrine_open_or_take(Ui *ui)
{
    if (ui->play.view->offer_count > 0) {
        ui_open(ui, &SCREEN_SHRINE);
    } else {
        ui_play(ui, (Command){.kind = COMMAND_TAKE});
    }
}
