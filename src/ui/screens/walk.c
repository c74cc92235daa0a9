/* The main screen: keys and clicks on the map. */
#include "ui/screens/modes.h"
#include "ui/screens/tips.h"
#include "ui/text/narrate.h"

static bool carries_something_to(const View *view, CommandKind kind)
{
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (arms_action(view, slot, kind)) {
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
    if (view_item_at(view, view->player.at)) {
        *label = "pick up";
        return VERB_TAKE;
    }
    *label = "go on";
    return view_flags(view, view->player.at) & TERRAIN_EXIT ? VERB_DESCEND : VERB_NONE;
}

/* The keys that matter most come first, since a narrow window drops the last. */
static void add_hints(const Ui *ui, Stage *stage)
{
    const View *view = ui->view;
    const char *label = NULL;
    Verb underfoot = verb_underfoot(view, &label);
    stage_verb(stage, ui, VERB_HELP, "help");
    stage_verb(stage, ui, VERB_MENU, "menu");
    if (underfoot != VERB_NONE && !ui_is_in(ui, &MODE_JOURNEY)) {
        stage_verb(stage, ui, underfoot, label);
    }
    stage_verb(stage, ui, VERB_EXPLORE, "explore");
    stage_verb(stage, ui, VERB_INVENTORY, "items");
    stage_verb(stage, ui, VERB_LOOK, "look");
    if (carries_something_to(view, COMMAND_FIRE)) {
        stage_verb(stage, ui, VERB_FIRE, "fire");
    }
    if (carries_something_to(view, COMMAND_THROW)) {
        stage_verb(stage, ui, VERB_THROW, "throw");
    }
    stage_verb(stage, ui, VERB_PUSH, "push");
    stage_verb(stage, ui, VERB_VIEW, "view");
}

static bool is_hunted(const View *view)
{
    for (int i = 0; i < view->foe_count; i++) {
        if (view->foes[i].actor.awareness == AWARENESS_HUNTING) {
            return true;
        }
    }
    return false;
}

/* Whether to pick a thing up can be decided without stopping to look at it. */
static void explain_item_underfoot(const View *view, Stage *stage)
{
    const KnownItem *item = view_item_at(view, view->player.at);
    if (item && !is_hunted(view) && stage->note.length == 0) {
        narrate_capital(item->look.name, &stage->note);
        buffer_add_char(&stage->note, ':');
        narrate_gist(view, view->player.at, &stage->note);
        stage->hud.note_tone = TONE_PLAIN;
    }
}

static void show_walk(Ui *ui, const Screen *screen, Stage *stage)
{
    if (ui_run_is_over(ui)) {
        buffer_add_text(&stage->prompt, refusal_words(REFUSAL_RUN_OVER));
        stage_hint(stage, "Esc", "back");
        stage_verb(stage, ui, VERB_LOOK, "look");
        stage_verb(stage, ui, VERB_OVERVIEW, "level");
        stage_verb(stage, ui, VERB_MESSAGES, "messages");
        return;
    }
    add_hints(ui, stage);
    bool quiet = ui->note.length == 0;
    if (screen->mode == &MODE_WALK && screen == ui_top(ui) &&
        (quiet || ui->note_tone == TONE_PLAIN)) {
        tips_show(ui, &stage->note);
        stage->hud.note_tone = quiet ? TONE_GOOD : TONE_PLAIN;
        explain_item_underfoot(ui->view, stage);
    }
}

static void click_hex(Ui *ui, Hex hex)
{
    const View *view = ui->view;
    int distance = grid_distance(&view->grid, view->player.at, hex);
    const char *label = NULL;
    Verb underfoot = verb_underfoot(view, &label);
    if (distance == 0) {
        ui_do(ui, underfoot == VERB_NONE ? VERB_WAIT : underfoot);
    } else if (distance == 1) {
        Direction direction = grid_direction(&view->grid, view->player.at, hex);
        ui_play(ui, (Command){.kind = COMMAND_STEP, .direction = direction});
    } else if (view_foe_at(view, hex)) {
        look_open(ui, hex);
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
        look_open(ui, hex);
    } else {
        click_hex(ui, hex);
    }
}

static bool press_walk(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    uint32_t code = input.key.code;
    if (code == KEYCODE_CLICK || code == KEYCODE_RIGHT_CLICK) {
        click(ui, input.key);
    } else if (ui_run_is_over(ui) && (code == KEYCODE_ENTER || input.verb == VERB_MENU)) {
        ui_open(ui, &MODE_ENDING);
    } else if (input.verb == VERB_NONE) {
        return false;
    } else if (!verb_is_step(input.verb)) {
        ui_do(ui, input.verb);
    } else if (ui_run_is_over(ui)) {
        ui_say(ui, "%s", refusal_words(REFUSAL_RUN_OVER));
    } else if (input.running) {
        way_run(ui, (Heading)input.verb);
    } else {
        ui->pad = input.pad;
        way_go(ui, COMMAND_STEP, input);
    }
    return true;
}

const Mode MODE_WALK = {.show = show_walk, .press = press_walk};
