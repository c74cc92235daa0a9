#include "ui/screens/play/command.h"

#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/text/narrate.h"

enum {
    JOURNEY_STEP_MS = 8
};

static const ScreenType SCREEN_FATAL, SCREEN_FORSAKE, SCREEN_JOURNEY;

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

static bool knows_open_shrine(const View *view)
{
    for (int i = 0; i < grid_size(&view->grid) && view->shrine == SHRINE_OPEN; i++) {
        Spot spot = view->spots[i];
        if (spot.known != KNOWN_NOT && view->terrain[spot.terrain].flags & TERRAIN_SHRINE) {
            return true;
        }
    }
    return false;
}

static bool is_last_level(const View *view)
{
    return view->practice || place_is_last(view->content, view->place);
}

/* What to ask before a command, or NULL. */
static const ScreenType *question_for(Ui *ui, Command command)
{
    Preview preview = preview_of(ui, command);
    if (preview.fatal) {
        return &SCREEN_FATAL;
    }
    bool forsakes_boon = command.kind == COMMAND_DESCEND && preview.refusal == REFUSAL_NONE &&
                         !is_last_level(ui->play.view) && knows_open_shrine(ui->play.view);
    return forsakes_boon ? &SCREEN_FORSAKE : NULL;
}

void ui_play(Ui *ui, Command command)
{
    ui_close_all(ui);
    const ScreenType *question = question_for(ui, command);
    if (question) {
        *(Command *)ui_open(ui, question)->state = command;
        ui_guard(ui);
    } else {
        request_play(ui, command);
    }
}

static void show_fatal(Ui *ui, const Screen *screen, Hud *hud)
{
    narrate_fatal(ui->play.view, ui_previewer(ui), *(Command *)screen->state, &hud->note);
    hud->note_tone = TONE_HARM;
    buffer_add_text(&hud->prompt, "Really?");
    hints_add(&hud->hints, "Enter", "confirm, and die");
    hints_add(&hud->hints, "Esc", "think again");
}

static void show_forsake(Ui *ui, const Screen *screen, Hud *hud)
{
    (void)ui;
    (void)screen;
    buffer_add_text(&hud->note, "The shrine is open, and you have not taken its boon.");
    hud->note_tone = TONE_WARNING;
    buffer_add_text(&hud->prompt, "Leave it for good?");
    hints_add(&hud->hints, "Enter", "go on");
    hints_add(&hud->hints, "Esc", "stay");
}

static bool press_to_confirm(Ui *ui, Screen *screen, Input input)
{
    if (input.key.code == KEYCODE_ENTER) {
        request_play(ui, *(Command *)screen->state);
    } else if (!input_cancels(input)) {
        ui_say(ui, "You think again. Only Enter confirms.");
    }
    ui_close(ui);
    return true;
}

static const ScreenType SCREEN_FATAL = {sizeof(Command), .show = show_fatal,
                                        .press = press_to_confirm};
static const ScreenType SCREEN_FORSAKE = {sizeof(Command), .show = show_forsake,
                                          .press = press_to_confirm};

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

/* The hint line stays as it was, so that it costs nothing to send and does not flicker. */
static void show_journey(Ui *ui, const Screen *screen, Hud *hud)
{
    screen->under->type->show(ui, screen->under, hud);
}

static bool press_journey(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    (void)input;
    ui_close(ui);
    ui_notice(ui, TONE_PLAIN, "You stop.");
    return true;
}

static int journey_delay(const Ui *ui, const Screen *screen)
{
    (void)screen;
    return ui_animates(ui) ? JOURNEY_STEP_MS : 0;
}

static const ScreenType SCREEN_JOURNEY = {
    .show = show_journey, .press = press_journey, .delay = journey_delay, .wake = go_on};
