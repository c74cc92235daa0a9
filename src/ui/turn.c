/* A run, one command at a time: what is asked before each, and what is noticed after it. */
#include "ui/map/flash.h"
#include "ui/screens/modes.h"

#include "model/footing.h"

enum {
    JOURNEY_STEP_MS = 8
};

bool ui_run_is_over(const Ui *ui)
{
    return ui->view->ending.outcome != OUTCOME_PLAYING;
}

bool ui_life_is_low(const View *view)
{
    return 3 * view->player.life <= actor_stat(&view->player, STAT_LIFE);
}

static bool animates(const Ui *ui)
{
    return ui->settings.animations && !ui->display.palette.lean;
}

void ui_animate(Ui *ui)
{
    ui->flash_frame = animates(ui) && flash_frames(ui_shown_view(ui)) > 0 ? 1 : 0;
}

Previewer *ui_previewer(Ui *ui)
{
    if (!ui->foreseen) {
        preview_begin(ui->previewer, ui->view);
        ui->foreseen = true;
    }
    return ui->previewer;
}

const Compass *ui_compass(Ui *ui)
{
    if (!ui->view || ui_run_is_over(ui) || ui_is_in(ui, &MODE_JOURNEY)) {
        return NULL;
    }
    if (!ui->compass_known) {
        preview_compass(ui_previewer(ui), &ui->compass);
        ui->compass_known = true;
    }
    return &ui->compass;
}

static void take_stock(Ui *ui)
{
    const View *view = ui->view;
    ui->foreseen = ui->compass_known = false;
    ui->before.life = view->player.life;
    ui->before.offer_count = view->offer_count;
    ui->before.foe_count = view->foe_count;
    for (int i = 0; i < view->foe_count; i++) {
        ui->before.foes[i] = view->foes[i].actor.id;
    }
    autopilot_observe(ui->pilot, view);
    ui->tip = NO_TIP;
}

static void show_ending(Ui *ui)
{
    ui_close_all(ui);
    ui_open(ui, &MODE_ENDING);
    ui_guard(ui);
}

void ui_begin(Ui *ui, const View *view)
{
    if (ui->previewer) {
        preview_free(ui->previewer);
    }
    ui->previewer = preview_new(view->content);
    autopilot_free(ui->pilot);
    ui->pilot = autopilot_new();
    ui->view = view;
    ui->first_message = view->log.total;
    ui->display.camera = (Camera){0};
    ui->viewer = (Viewer){0};
    ui->flash_frame = 0;
    ui->last_target = NO_ACTOR;
    ui->last_shot = NO_DEF;
    ui->guard = (Guard){0};
    buffer_cut(&ui->epilogue, 0);
    ui->depth = 0;
    ui_open(ui, &MODE_WALK);
    take_stock(ui);
    if (ui_run_is_over(ui)) {
        show_ending(ui);
    }
}

static bool foe_has_appeared(const Ui *ui)
{
    int known = 0;
    for (int i = 0; i < ui->before.foe_count; i++) {
        known += view_foe(ui->view, ui->before.foes[i]) != NULL;
    }
    return ui->view->foe_count > known;
}

void ui_played(Ui *ui)
{
    const View *view = ui->view;
    bool failing = view->player.life < ui->before.life && ui_life_is_low(view);
    bool at_shrine = view->offer_count > 0 && ui->before.offer_count == 0;
    if (failing || at_shrine || foe_has_appeared(ui)) {
        ui_drop_keys(ui);
    }
    take_stock(ui);
    ui_animate(ui);
    if (ui_run_is_over(ui)) {
        show_ending(ui);
    } else if (at_shrine) {
        ui_close_all(ui);
        ui_open(ui, &MODE_SHRINE);
    } else if (failing) {
        ui_notice(ui, TONE_HARM, "Your life is low!");
    }
}

void ui_refused(Ui *ui, Refusal refusal)
{
    ui_close_all(ui);
    ui_say(ui, "%s", refusal_words(refusal));
}

static void request_play(Ui *ui, Command command)
{
    ui->request = (Request){.kind = REQUEST_PLAY, .command = command};
}

static Preview preview_of(Ui *ui, Command command)
{
    if (ui->compass_known && (command.kind == COMMAND_STEP || command.kind == COMMAND_WAIT)) {
        return ui->compass.steps[command.kind == COMMAND_WAIT ? COMPASS_WAIT : command.direction];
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
static const Mode *question_for(Ui *ui, Command command)
{
    Preview preview = preview_of(ui, command);
    if (preview.fatal) {
        return &MODE_FATAL;
    }
    bool forsakes_boon = command.kind == COMMAND_DESCEND && preview.refusal == REFUSAL_NONE &&
                         !is_last_level(ui->view) && knows_open_shrine(ui->view);
    return forsakes_boon ? &MODE_FORSAKE : NULL;
}

void ui_play(Ui *ui, Command command)
{
    ui_close_all(ui);
    const Mode *question = question_for(ui, command);
    if (question) {
        ui_open(ui, question)->command = command;
        ui_guard(ui);
    } else {
        request_play(ui, command);
    }
}

static bool survives(Ui *ui, Command command)
{
    Preview preview = preview_of(ui, command);
    return preview.refusal == REFUSAL_NONE && !preview.fatal;
}

/* A compass that is fatal all round looks like the end, and often is not. */
static const char *last_hope(Ui *ui)
{
    bool push_saves = false;
    for (Direction way = 0; (int)way < DIRECTION_COUNT; way++) {
        if (survives(ui, (Command){.kind = COMMAND_STEP, .direction = way})) {
            return "";
        }
        push_saves |= survives(ui, (Command){.kind = COMMAND_PUSH, .direction = way});
    }
    if (survives(ui, (Command){.kind = COMMAND_WAIT})) {
        return "";
    }
    for (int slot = 0; slot < ui->view->hero.item_count; slot++) {
        if (survives(ui, (Command){.kind = COMMAND_USE, .slot = slot})) {
            return "\nNo step will save you, but something in your pack would.";
        }
    }
    return push_saves ? "\nNo step will save you, but a push would." : "";
}

static void show_fatal(Ui *ui, const Screen *screen, Stage *stage)
{
    Forecast forecast = preview_try(ui_previewer(ui), 0, screen->command);
    const Actor *fallen = forecast.player;
    int life = ui->view->player.life;
    if (footing_falls(fallen, view_flags(ui->view, fallen->at))) {
        buffer_printf(&stage->note, "That would be fatal: you would fall into the %s.",
                      ui->view->terrain[view_spot(ui->view, fallen->at).terrain].def.look.name);
    } else {
        buffer_printf(&stage->note, "That would be fatal: you have %d life, and would lose %d.",
                      life, int_max(forecast.preview.harm, life));
    }
    buffer_add_text(&stage->note, last_hope(ui));
    stage->hud.note_tone = TONE_HARM;
    buffer_add_text(&stage->prompt, "Really?");
    stage_hint(stage, "Enter", "confirm, and die");
    stage_hint(stage, "Esc", "think again");
}

static void show_forsake(Ui *ui, const Screen *screen, Stage *stage)
{
    (void)ui;
    (void)screen;
    buffer_add_text(&stage->note, "The shrine is open, and you have not taken its boon.");
    stage->hud.note_tone = TONE_WARNING;
    buffer_add_text(&stage->prompt, "Leave it for good?");
    stage_hint(stage, "Enter", "go on");
    stage_hint(stage, "Esc", "stay");
}

static bool press_to_confirm(Ui *ui, Screen *screen, Input input)
{
    if (input.key.code == KEYCODE_ENTER) {
        request_play(ui, screen->command);
    } else if (!input_cancels(input)) {
        ui_say(ui, "You think again. Only Enter confirms.");
    }
    ui_close(ui);
    return true;
}

const Mode MODE_FATAL = {.show = show_fatal, .press = press_to_confirm};
const Mode MODE_FORSAKE = {.show = show_forsake, .press = press_to_confirm};

static void go_on(Ui *ui)
{
    Command command;
    if (autopilot_next(ui->pilot, ui->view, &command) == HALT_NONE) {
        request_play(ui, command);
    } else {
        ui_close_all(ui);
        ui_notice(ui, TONE_PLAIN, autopilot_words(ui->pilot));
    }
}

void ui_set_off(Ui *ui, Errand errand)
{
    ui_close_all(ui);
    ui_open(ui, &MODE_JOURNEY);
    autopilot_start(ui->pilot, ui->view, errand);
    go_on(ui);
}

/* The hint line stays as it was, so that it costs nothing to send and does not flicker. */
static void show_journey(Ui *ui, const Screen *screen, Stage *stage)
{
    MODE_WALK.show(ui, screen, stage);
}

static bool press_journey(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    (void)input;
    ui_close(ui);
    ui_notice(ui, TONE_PLAIN, "You stop.");
    return true;
}

static int journey_delay(const Ui *ui)
{
    return animates(ui) ? JOURNEY_STEP_MS : 0;
}

const Mode MODE_JOURNEY = {
    .show = show_journey, .press = press_journey, .delay = journey_delay, .wake = go_on};
