#include "ui/screens/play/command.h"

#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/text/regret.h"

enum {
    JOURNEY_STEP_MS = 8
};

static const ScreenType SCREEN_JOURNEY;

Previewer *ui_previewer(Ui *ui)
{
    if (!ui->play.previewer_ready) {
        preview_begin(ui->play.previewer, ui->play.view);
        ui->play.previewer_ready = true;
    }
    return ui->play.previewer;
}

const Compass *ui_compass(Ui *ui)
{
    if (ui_run_is_over(ui) || ui_find(ui, &SCREEN_JOURNEY)) {
        return NULL;
    }
    if (!ui->play.compass_known) {
        preview_compass(ui_previewer(ui), &ui->play.compass);
        ui->play.compass_known = true;
        recap_add_compass(&ui->play.recap, &ui->play.compass);
    }
    return &ui->play.compass;
}

static void request_play(Ui *ui, Command command)
{
    ui->request = (Request){.kind = REQUEST_PLAY, .command = command};
}

static Preview preview_of(Ui *ui, Command command)
{
    if (ui->play.compass_known && (command.kind == COMMAND_STEP || command.kind == COMMAND_WAIT)) {
        return ui->play.compass
            .steps[command.kind == COMMAND_WAIT ? COMPASS_WAIT : command.direction];
    }
    return preview_command(ui_previewer(ui), command);
}

static void show_confirm(Ui *ui, const Screen *screen, Hud *hud)
{
    static const struct {
        const char *question, *yes, *no;
    } WORDS[] = {
        [REGRET_DEATH] = {"Really?", "confirm, and die", "think again"},
        [REGRET_BOON] = {"Leave it for good?", "go on", "stay"},
        [REGRET_GOODS] = {"Rob the grave?", "take it", "leave it"},
        [REGRET_DRAWBACK] = {"Wear it?", "take it", "leave it"},
        [REGRET_GIVING_UP] = {"Really?", "give up", "play on"},
    };
    const Command *command = screen->state;
    Preview preview = preview_of(ui, *command);
    Regret regret = regret_of(ui->play.view, *command, &preview);
    regret_say(regret, ui->play.view, ui_previewer(ui), *command, &hud->note);
    hud->has_loss = true;
    hud->loss = preview.fatal ? int_max(preview.harm, ui->play.view->player.life) : preview.harm;
    hud->note_tone = regret == REGRET_DEATH ? TONE_HARM : TONE_WARNING;
    buffer_add_text(&hud->prompt, WORDS[regret].question);
    hints_add(&hud->hints, "Enter", WORDS[regret].yes);
    hints_add(&hud->hints, "Esc", WORDS[regret].no);
}

static bool press_confirm(Ui *ui, Screen *screen, Input input)
{
    if (input.key.code == KEYCODE_ENTER) {
        request_play(ui, *(Command *)screen->state);
    } else if (!input_cancels(input)) {
        ui_say(ui, "You think again. Only Enter confirms.");
    }
    ui_close(ui);
    return true;
}

static const ScreenType SCREEN_CONFIRM = {
    .state_size = sizeof(Command), .show = show_confirm, .press = press_confirm};

void ui_play(Ui *ui, Command command)
{
    ui_close_all(ui);
    Preview preview = preview_of(ui, command);
    if (regret_of(ui->play.view, command, &preview) != REGRET_NONE) {
        *(Command *)ui_open(ui, &SCREEN_CONFIRM)->state = command;
        ui_guard(ui);
    } else {
        request_play(ui, command);
    }
}

static void go_on(Ui *ui, Screen *screen)
{
    (void)screen;
    Command command;
    if (autopilot_next(ui->play.pilot, ui->play.view, &command) == HALT_NONE) {
        request_play(ui, command);
    } else {
        ui_close_all(ui);
        ui_notice(ui, TONE_PLAIN, autopilot_words(ui->play.pilot));
    }
}

void ui_set_off(Ui *ui, Errand errand)
{
    ui_close_all(ui);
    ui_open(ui, &SCREEN_JOURNEY);
    autopilot_start(ui->play.pilot, ui->play.view, errand);
    go_on(ui, ui->top);
}

static bool press_journey(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    (void)input;
    ui_close(ui);
    ui_notice(ui, TONE_PLAIN, "You stop, since a key was pressed.");
    return true;
}

static int journey_delay(const Ui *ui, const Screen *screen)
{
    (void)screen;
    return ui_animates(ui) ? JOURNEY_STEP_MS : 0;
}

/* The hint line stays as it was, so that it costs nothing to send and does not flicker. */
static const ScreenType SCREEN_JOURNEY = {
    .show = ui_show_under, .press = press_journey, .delay = journey_delay, .wake = go_on};
