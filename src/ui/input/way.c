/* From the eight ways that keys point to the six that can be stepped. */
#include "model/footing.h"
#include "ui/screens/cursor.h"
#include "ui/screens/modes.h"
#include "ui/text/narrate.h"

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
        const TerrainDef *ground = &view->terrain[view_spot(view, hex).terrain];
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
    Direction straight = cursor_step(ui->display.layout, ui->view->player.at, heading);
    if (layout_steps(ui->display.layout, heading, steps) == 1) {
        return straight;
    }
    Direction other = straight == steps[0] ? steps[1] : steps[0];
    return footing(ui->view, other) > footing(ui->view, straight) ? other : straight;
}

void way_go(Ui *ui, CommandKind kind, Input input)
{
    Heading heading = (Heading)input.verb;
    Direction steps[2];
    Command command = {.kind = kind, .direction = zigzag(ui, heading)};
    Footing best = footing(ui->view, command.direction);
    bool matters = kind == COMMAND_PUSH || ui->view->foe_count > 0 || best == FOOTING_HARMFUL;
    if (layout_steps(ui->display.layout, heading, steps) == 2 && matters && best != FOOTING_NONE) {
        ui_close_all(ui);
        Screen *fork = ui_open(ui, &MODE_FORK);
        fork->command = command;
        fork->heading = heading;
        ui->pad = input.pad;
    } else {
        ui_play(ui, command);
    }
}

void way_run(Ui *ui, Heading heading)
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
static void offer(Ui *ui, Stage *stage, Command command, Heading key_heading)
{
    static const uint32_t ARROWS[HEADING_COUNT] = {U'↑', U'↗', U'→', U'↘', U'↓', U'↙', U'←', U'↖'};
    const View *view = ui->view;
    uint32_t code = keymap_key(&ui->keymap, (Verb)key_heading, ui->pad);
    Overlay *overlay = &stage->hud.overlay;
    overlay->choices[overlay->choice_count++] =
        (Choice){grid_step(&view->grid, view->player.at, command.direction),
                 key_is_text(code) ? code : ARROWS[key_heading]};
    buffer_printf(&stage->note, "%s%s (%s): ", stage->note.length ? "\n" : "",
                  keyname_of(code).text,
                  layout_direction_name(ui->display.layout, command.direction));
    narrate_preview(preview_command(ui_previewer(ui), command), &stage->note);
}

/* The keys that pick between the two sides of a fork lie across it. */
static Heading across(Heading fork, int side)
{
    if (fork == HEADING_UP || fork == HEADING_DOWN) {
        return side == 0 ? HEADING_LEFT : HEADING_RIGHT;
    }
    return side == 0 ? HEADING_UP : HEADING_DOWN;
}

static Command side_command(const Ui *ui, const Screen *fork, int side)
{
    Direction steps[2];
    layout_steps(ui->display.layout, fork->heading, steps);
    return (Command){.kind = fork->command.kind, .direction = steps[side]};
}

static void show_fork(Ui *ui, const Screen *screen, Stage *stage)
{
    for (int side = 0; side < 2; side++) {
        offer(ui, stage, side_command(ui, screen, side), across(screen->heading, side));
    }
    buffer_add_text(&stage->prompt, "Which of the two hexes?");
    stage_hint(stage, "Esc", "neither");
}

static bool clicks_on(const Ui *ui, Input input, Direction direction)
{
    Hex hex;
    return cursor_clicked(ui, input, &hex) &&
           hex_equal(hex, grid_step(&ui->view->grid, ui->view->player.at, direction));
}

static bool press_fork(Ui *ui, Screen *screen, Input input)
{
    for (int side = 0; side < 2; side++) {
        Command command = side_command(ui, screen, side);
        if (input.verb == (Verb)across(screen->heading, side) ||
            input.verb == (Verb)layout_heading(ui->display.layout, command.direction) ||
            clicks_on(ui, input, command.direction)) {
            ui_play(ui, command);
            return true;
        }
    }
    if (input.verb == (Verb)screen->heading) {
        return true;
    }
    ui_close(ui);
    if (!input_cancels(input)) {
        ui_say(ui, "That is neither of the two, so you stay where you are.");
    }
    return true;
}

const Mode MODE_FORK = {.show = show_fork, .press = press_fork};

static void show_push(Ui *ui, const Screen *screen, Stage *stage)
{
    (void)screen;
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        Command command = {.kind = COMMAND_PUSH, .direction = direction};
        const View *view = ui->view;
        Hex hex = grid_step(&view->grid, view->player.at, direction);
        if (view_foe_at(view, hex) || view->terrain[view_spot(view, hex).terrain].shuts != NO_DEF) {
            offer(ui, stage, command, layout_heading(ui->display.layout, direction));
        }
    }
    if (stage->note.length == 0) {
        buffer_add_text(&stage->note, "There is no creature or open door beside you.");
    }
    buffer_add_text(&stage->prompt, "Push which way?");
    stage_hint(stage, "Esc", "cancel");
}

static bool press_push(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        if (clicks_on(ui, input, direction)) {
            ui_play(ui, (Command){.kind = COMMAND_PUSH, .direction = direction});
            return true;
        }
    }
    if (verb_is_step(input.verb)) {
        way_go(ui, COMMAND_PUSH, input);
    }
    return verb_is_step(input.verb);
}

const Mode MODE_PUSH = {.show = show_push, .press = press_push};

static void show_run(Ui *ui, const Screen *screen, Stage *stage)
{
    (void)ui;
    (void)screen;
    buffer_add_text(&stage->prompt, "Run which way?");
    stage_hint(stage, "Esc", "cancel");
}

static bool press_run(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    if (verb_is_step(input.verb)) {
        way_run(ui, (Heading)input.verb);
    }
    return verb_is_step(input.verb);
}

const Mode MODE_RUN = {.show = show_run, .press = press_run};
