#include "ui/screens/play/command.h"

#include "content/describe/describe.h"
#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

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

static bool forsakes_boon(const View *view, Command command)
{
    bool is_last_level = view->practice || place_is_last(view->content, view->place);
    return command.kind == COMMAND_DESCEND && !is_last_level && view->shrine == SHRINE_OPEN &&
           sights_find(view, TERRAIN_SHRINE, &(Hex){0});
}

/* The grave goods that a command would take, or NULL. */
static const KnownItem *goods_taken(const View *view, Command command)
{
    const KnownItem *item =
        command.kind == COMMAND_TAKE ? view_item_at(view, view->player.at) : NULL;
    return item && view->content->items[item->floor.item.def].kind == ITEM_GOODS ? item : NULL;
}

static void show_confirm(Ui *ui, const Screen *screen, Hud *hud)
{
    const Command *command = screen->state;
    bool fatal = preview_of(ui, *command).fatal;
    const KnownItem *goods = goods_taken(ui->play.view, *command);
    hud->has_loss = fatal;
    hud->loss = ui->play.view->player.life;
    if (fatal) {
        narrate_fatal(ui->play.view, ui_previewer(ui), *command, &hud->note);
    } else if (goods) {
        buffer_printf(&hud->note, "%s. ", capitalised(goods->look.name).text);
        describe_def(ui->play.view->content, DEF_ITEM, goods->floor.item.def, &hud->note);
        buffer_cut(&hud->note, hud->note.length - 1);
    } else {
        buffer_add_text(&hud->note, "The shrine is open, and you have not taken its boon.");
    }
    hud->note_tone = fatal ? TONE_HARM : TONE_WARNING;
    buffer_add_text(&hud->prompt, fatal   ? "Really?"
                                  : goods ? "Rob the grave?"
                                          : "Leave it for good?");
    hints_add(&hud->hints, "Enter", fatal ? "confirm, and die" : goods ? "take it" : "go on");
    hints_add(&hud->hints, "Esc", fatal ? "think again" : goods ? "leave it" : "stay");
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

static const ScreenType SCREEN_CONFIRM = {sizeof(Command), .show = show_confirm,
                                          .press = press_confirm};

void ui_play(Ui *ui, Command command)
{
    ui_close_all(ui);
    Preview preview = preview_of(ui, command);
    if (preview.fatal ||
        (preview.refusal == REFUSAL_NONE &&
         (forsakes_boon(ui->play.view, command) || goods_taken(ui->play.view, command)))) {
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
