#include "ui/screens/play/walk.h"

#include "ui/screens/notice.h"
#include "ui/screens/play/aim.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/look.h"
#include "ui/screens/play/step.h"
#include "ui/screens/play/tips.h"
#include "ui/screens/run/ending.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/forecast.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static bool carries_something_to(const View *view, CommandKind kind)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (aim_action(view, slot, kind)) {
            return true;
        }
    }
    return false;
}

/* What can be done with the hex underfoot, or VERB_NONE. */
static Verb verb_underfoot(const View *view, const char **label)
{
    if (view->offer_count > 0) {
        *label = "choose a boon";
        return VERB_TAKE;
    }
    if (journey_can_trade(view)) {
        *label = "trade";
        return VERB_TAKE;
    }
    if (view_item_at(view, view->player.at)) {
        *label = "pick up";
        return VERB_TAKE;
    }
    *label = "go on";
    return view_flags(view, view->player.at) & TERRAIN_EXIT ? VERB_DESCEND : VERB_NONE;
}

/* The keys that matter most come first, since a narrow window drops the last. */
static void add_hints(const Ui *ui, const Screen *screen, Hud *hud)
{
    const View *view = ui->play.view;
    const char *label = NULL;
    Verb underfoot = verb_underfoot(view, &label);
    bool fights = sights_has_hunter(view) && !ui->display.palette.lean;
    ui_hint(ui, &hud->hints, VERB_HELP, "help");
    ui_hint(ui, &hud->hints, VERB_MENU, "menu");
    if (underfoot != VERB_NONE && screen == ui->top) {
        ui_hint(ui, &hud->hints, underfoot, label);
    }
    ui_hint(ui, &hud->hints, fights ? VERB_PUSH : VERB_EXPLORE, fights ? "push" : "explore");
    ui_hint(ui, &hud->hints, VERB_INVENTORY, "items");
    ui_hint(ui, &hud->hints, VERB_LOOK, "look");
    if (carries_something_to(view, COMMAND_FIRE)) {
        ui_hint(ui, &hud->hints, VERB_FIRE, "fire");
    }
    if (carries_something_to(view, COMMAND_THROW)) {
        ui_hint(ui, &hud->hints, VERB_THROW, "throw");
    }
    ui_hint(ui, &hud->hints, VERB_WAYS, "ways on");
    ui_hint(ui, &hud->hints, VERB_VIEW, "view");
}

/* Whether to pick a thing up, or to go down, can be decided without stopping to look at it. */
static void explain_underfoot(const View *view, Hud *hud)
{
    const KnownItem *item = view_item_at(view, view->player.at);
    const WayOn *way = view_way_at(view, view->player.at);
    if (way && view->way_count > 1) {
        buffer_cut(&hud->note, 0);
        narrate_way(view, way, &hud->note);
        hud->note_tone = TONE_PLAIN;
    } else if (item && !sights_has_hunter(view) && hud->note.length == 0) {
        buffer_add_text(&hud->note, capitalised(item->look.name).text);
        buffer_add_char(&hud->note, ':');
        narrate_gist(view, view->player.at, &hud->note);
        hud->note_tone = TONE_PLAIN;
    }
}

/* A compass that is fatal all round looks like the end, and often is not. */
static bool is_doomed(const Compass *compass)
{
    for (int step = 0; step <= COMPASS_WAIT; step++) {
        if (compass->steps[step].refusal == REFUSAL_NONE && !compass->steps[step].fatal) {
            return false;
        }
    }
    return true;
}

/* Pushes that would hurt a foe or cost no life. */
static void weigh_pushes(Ui *ui, Hud *hud)
{
    const View *view = ui->play.view;
    hud->push_key = keyname_of(keymap_key(&ui->keymap, VERB_PUSH, 0));
    if (!*hud->push_key.text || ui->display.palette.lean) {
        return;
    }
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        if (view_foe_at(view, grid_step(&view->grid, view->player.at, way))) {
            Preview push = preview_command(ui_previewer(ui),
                                           (Command){.kind = COMMAND_PUSH, .direction = way});
            hud->pushes[way] = push.dealt + push.kills > 0 || push.harm == 0 ? push : (Preview){0};
        }
    }
}

/* The words of a wound matter more than a hint, which would push them out of sight. */
static bool was_hurt(const View *view)
{
    bool hurt = false;
    for (int i = 0; i < view->events.count; i++) {
        hurt |= event_hurts_player(&view->events.list[i]);
    }
    return hurt;
}

static void show_walk(Ui *ui, const Screen *screen, Hud *hud)
{
    if (ui_run_is_over(ui)) {
        buffer_add_text(&hud->prompt, refusal_words(REFUSAL_RUN_OVER));
        hints_add(&hud->hints, "Esc", "back");
        ui_hint(ui, &hud->hints, VERB_LOOK, "look");
        ui_hint(ui, &hud->hints, VERB_OVERVIEW, "level");
        ui_hint(ui, &hud->hints, VERB_MESSAGES, "messages");
        return;
    }
    const Coach *coach = &ui->play.coach;
    hud->banner = ui->play.banner;
    weigh_pushes(ui, hud);
    if (coach->show) {
        coach->show(ui, coach->number, hud);
        return;
    }
    add_hints(ui, screen, hud);
    if (screen == ui->top && is_doomed(ui_compass(ui))) {
        narrate_rescue(ui->play.view, ui_previewer(ui), &hud->note);
        hud->note_tone = TONE_HARM;
        return;
    }
    bool quiet = ui->note.length == 0;
    if (screen == ui->top && !was_hurt(ui->play.view) && (quiet || ui->note_tone == TONE_PLAIN)) {
        tips_show(ui, &hud->note);
        hud->note_tone = quiet ? TONE_GOOD : TONE_PLAIN;
        explain_underfoot(ui->play.view, hud);
    }
}

static void click_hex(Ui *ui, Hex hex)
{
    const View *view = ui->play.view;
    int distance = grid_distance(&view->grid, view->player.at, hex);
    const char *label = NULL;
    Verb underfoot = verb_underfoot(view, &label);
    if (distance == 0) {
        ui_do(ui, underfoot == VERB_NONE ? VERB_WAIT : underfoot);
    } else if (distance == 1) {
        Direction direction = grid_direction(&view->grid, view->player.at, hex);
        ui_play(ui, (Command){.kind = COMMAND_STEP, .direction = direction});
    } else if (view_foe_at(view, hex)) {
        look_at(ui, hex);
    } else {
        ui_set_off(ui, (Errand){.kind = ERRAND_TRAVEL, .goal = hex});
    }
}

/* A click off the map opens the menu, so the mouse alone reaches everything. */
static void click(Ui *ui, Key key)
{
    Hex hex;
    if (!rect_contains(regions_for(ui->window.width, ui->window.height).map, key.at)) {
        ui_do(ui, VERB_MENU);
    } else if (!camera_hex(&ui->display.camera, key.at, &hex)) {
        ui_say(ui, "That is outside the level.");
    } else if (key.code == KEYCODE_RIGHT_CLICK || ui_run_is_over(ui)) {
        look_at(ui, hex);
    } else {
        click_hex(ui, hex);
    }
}

static bool press_walk(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    uint32_t code = input.key.code;
    const Coach *coach = &ui->play.coach;
    if (coach->press && coach->press(ui, coach->number, input)) {
        return true;
    }
    if (code == KEYCODE_CLICK || code == KEYCODE_RIGHT_CLICK) {
        click(ui, input.key);
    } else if (ui_run_is_over(ui) && (code == KEYCODE_ENTER || input.verb == VERB_MENU)) {
        ending_open(ui);
    } else if (input.verb == VERB_NONE) {
        return false;
    } else if (!verb_is_step(input.verb)) {
        ui_do(ui, input.verb);
    } else if (ui_run_is_over(ui)) {
        ui_say(ui, "%s", refusal_words(REFUSAL_RUN_OVER));
    } else if (input.running) {
        step_run(ui, (Heading)input.verb);
    } else {
        step_toward(ui, COMMAND_STEP, input);
    }
    return true;
}

static const ScreenType SCREEN_WALK = {.show = show_walk, .press = press_walk};

void walk_open(Ui *ui)
{
    ui_open(ui, &SCREEN_WALK);
}

void walk_wait(Ui *ui)
{
    ui_play(ui, (Command){.kind = COMMAND_WAIT});
}

void walk_explore(Ui *ui)
{
    ui->tips.has_explored = true;
    ui_set_off(ui, (Errand){.kind = ERRAND_EXPLORE});
}
