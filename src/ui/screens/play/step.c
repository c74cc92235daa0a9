#include "ui/screens/play/step.h"

#include "model/footing.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/cursor.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/forecast.h"

/* A key that points between two steps, and what is to be done one way or the other. */
typedef struct {
    CommandKind kind;
    Heading heading;
    int pad; /* that the key was on */
} TwoWays;

static const ScreenType SCREEN_TWO_WAYS;

/* How good a hex is to zigzag onto. */
typedef enum {
    FOOTING_NONE,
    FOOTING_HARMFUL,
    FOOTING_AWKWARD,
    FOOTING_OPEN,
} Footing;

static Footing footing(const View *view, Direction direction)
{
    Hex hex = grid_step(&view->grid, view->player.at, direction);
    unsigned flags = view_flags(view, hex);
    if (view_foe_at(view, hex)) {
        return FOOTING_HARMFUL;
    }
    if (!footing_admits(&view->player, flags)) {
        const TerrainDef *ground = view_ground(view, hex);
        return footing_opens(&view->player, ground) ? FOOTING_AWKWARD : FOOTING_NONE;
    }
    if (flags & (TERRAIN_HARMFUL | TERRAIN_TRAP) || view_mark_at(view, hex)) {
        return FOOTING_HARMFUL;
    }
    bool awkward = footing_slows(&view->player, flags) || (flags & TERRAIN_OPAQUE);
    return awkward ? FOOTING_AWKWARD : FOOTING_OPEN;
}

/* The step that keeps a zigzag straight, unless the other has the better footing. */
static Direction zigzag(const Ui *ui, Heading heading)
{
    Direction steps[2];
    Direction straight = cursor_step(ui->display.layout, ui->play.view->player.at, heading);
    if (layout_steps(ui->display.layout, heading, steps) == 1) {
        return straight;
    }
    Direction other = straight == steps[0] ? steps[1] : steps[0];
    return footing(ui->play.view, other) > footing(ui->play.view, straight) ? other : straight;
}

void step_toward(Ui *ui, CommandKind kind, Input input)
{
    Heading heading = (Heading)input.verb;
    Direction steps[2];
    Command command = {.kind = kind, .direction = zigzag(ui, heading)};
    Footing best = footing(ui->play.view, command.direction);
    bool matters = kind == COMMAND_PUSH || ui->play.view->foe_count > 0 || best == FOOTING_HARMFUL;
    if (layout_steps(ui->display.layout, heading, steps) == 2 && matters && best != FOOTING_NONE) {
        ui_close_all(ui);
        *(TwoWays *)ui_open(ui, &SCREEN_TWO_WAYS)->state = (TwoWays){kind, heading, input.pad};
    } else {
        ui->pad = kind == COMMAND_STEP ? input.pad : ui->pad;
        ui_play(ui, command);
    }
}

void step_run(Ui *ui, Heading heading)
{
    Errand errand = {.kind = ERRAND_RUN, .direction = zigzag(ui, heading)};
    Direction steps[2];
    if (layout_steps(ui->display.layout, heading, steps) == 2) {
        errand.zigzag = direction_difference(errand.direction,
                                             errand.direction == steps[0] ? steps[1] : steps[0]);
    }
    ui_set_off(ui, errand);
}

/* Labels a neighbouring hex with the key that picks it, and says what that would do. */
static void offer(Ui *ui, Hud *hud, Command command, Heading key_heading, int pad)
{
    static const uint32_t ARROWS[HEADING_COUNT] = {U'↑', U'↗', U'→', U'↘', U'↓', U'↙', U'←', U'↖'};
    const View *view = ui->play.view;
    uint32_t code = keymap_key(&ui->keymap, (Verb)key_heading, pad);
    Overlay *overlay = &hud->overlay;
    overlay->choices[overlay->choice_count++] =
        (Choice){grid_step(&view->grid, view->player.at, command.direction),
                 key_is_text(code) ? code : ARROWS[key_heading]};
    buffer_printf(&hud->note, "%s%s (%s): ", hud->note.length ? "\n" : "", keyname_of(code).text,
                  layout_direction_name(ui->display.layout, command.direction));
    narrate_preview(preview_command(ui_previewer(ui), command), &hud->note);
}

/* The keys that pick between two ways lie across their heading. */
static Heading across(Heading heading, int side)
{
    if (heading == HEADING_UP || heading == HEADING_DOWN) {
        return side == 0 ? HEADING_LEFT : HEADING_RIGHT;
    }
    return side == 0 ? HEADING_UP : HEADING_DOWN;
}

static Command side_command(const Ui *ui, const TwoWays *ways, int side)
{
    Direction steps[2];
    layout_steps(ui->display.layout, ways->heading, steps);
    return (Command){.kind = ways->kind, .direction = steps[side]};
}

static void show_two_ways(Ui *ui, const Screen *screen, Hud *hud)
{
    const TwoWays *ways = screen->state;
    for (int side = 0; side < 2; side++) {
        offer(ui, hud, side_command(ui, ways, side), across(ways->heading, side), ways->pad);
    }
    buffer_add_text(&hud->prompt, "Which of the two hexes?");
    hints_add(&hud->hints, "Esc", "neither");
}

static bool clicks_on(const Ui *ui, Input input, Direction direction)
{
    Hex hex;
    return cursor_clicked(ui, input, &hex) &&
           hex_equal(hex, grid_step(&ui->play.view->grid, ui->play.view->player.at, direction));
}

static bool press_two_ways(Ui *ui, Screen *screen, Input input)
{
    TwoWays *ways = screen->state;
    for (int side = 0; side < 2; side++) {
        Command command = side_command(ui, ways, side);
        if (input.verb == (Verb)across(ways->heading, side) ||
            input.verb == ui_step_verb(ui, command.direction) ||
            clicks_on(ui, input, command.direction)) {
            ui_play(ui, command);
            return true;
        }
    }
    if (input.verb == (Verb)ways->heading) {
        return true;
    }
    ui_close(ui);
    if (!input_cancels(input)) {
        ui_say(ui, "That is neither of the two, so you stay where you are.");
    }
    return true;
}

static const ScreenType SCREEN_TWO_WAYS = {
    .state_size = sizeof(TwoWays), .show = show_two_ways, .press = press_two_ways};

static void show_push(Ui *ui, const Screen *screen, Hud *hud)
{
    (void)screen;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Command command = {.kind = COMMAND_PUSH, .direction = direction};
        const View *view = ui->play.view;
        Hex hex = grid_step(&view->grid, view->player.at, direction);
        if (view_foe_at(view, hex) || view_ground(view, hex)->shuts != NO_DEF) {
            offer(ui, hud, command, layout_heading(ui->display.layout, direction), ui->pad);
        }
    }
    if (hud->note.length == 0) {
        buffer_add_text(&hud->note, "There is no creature or open door beside you.");
    }
    buffer_add_text(&hud->prompt, "Push which way?");
    hints_add(&hud->hints, "Esc", "cancel");
}

static bool press_push(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (clicks_on(ui, input, direction)) {
            ui_play(ui, (Command){.kind = COMMAND_PUSH, .direction = direction});
            return true;
        }
    }
    if (verb_is_step(input.verb)) {
        step_toward(ui, COMMAND_PUSH, input);
    }
    return verb_is_step(input.verb);
}

static const ScreenType SCREEN_PUSH = {.show = show_push, .press = press_push};

static void show_run(Ui *ui, const Screen *screen, Hud *hud)
{
    (void)ui;
    (void)screen;
    buffer_add_text(&hud->prompt, "Run which way?");
    hints_add(&hud->hints, "Esc", "cancel");
}

static bool press_run(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    if (verb_is_step(input.verb)) {
        step_run(ui, (Heading)input.verb);
    }
    return verb_is_step(input.verb);
}

static const ScreenType SCREEN_RUN = {.show = show_run, .press = press_run};

void step_ask_push(Ui *ui)
{
    ui_open(ui, &SCREEN_PUSH);
}

void step_ask_run(Ui *ui)
{
    ui_open(ui, &SCREEN_RUN);
}
