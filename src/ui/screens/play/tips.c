#include "ui/screens/play/tips.h"

#include "base/text.h"
#include "ui/screens/play/command.h"
#include "ui/screens/screen.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

/* Each of these writes its hint and returns true if now is the moment for it. */

static bool say_with_key(const Ui *ui, const char *before, Verb verb, const char *after,
                         Buffer *out)
{
    buffer_printf(out, "%s%s%s", before, ui_key_name(ui, verb).text, after);
    return keymap_key(&ui->keymap, verb, 0) != NO_KEY;
}

static bool tip_steps(Ui *ui, Buffer *out)
{
    buffer_add_text(out, "the six steps are");
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Verb verb = ui_step_verb(ui, direction_turn(DIRECTION_NW, (int)direction));
        buffer_printf(out, " %s", ui_key_name(ui, verb).text);
    }
    buffer_add_text(out, ". Arrows work too.");
    return true;
}

static bool tip_mark(Ui *ui, Buffer *out)
{
    buffer_add_text(out, "a marked hex is hit right after your next act. Step off it.");
    const Mark *mark = view_mark_at(ui->play.view, ui->play.view->player.at);
    return mark && mark->delay == 1;
}

static bool tip_weapon_step(Ui *ui, Buffer *out)
{
    const View *view = ui->play.view;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Preview step = ui_compass(ui)->steps[direction];
        if (step.verb && step.dealt - step.crossfire > actor_stat(&view->player, STAT_BUMP) &&
            step.harm == 0 && !step.afflicted &&
            !view_foe_at(view, grid_step(&view->grid, view->player.at, direction)) &&
            step.breath <= 0) {
            buffer_printf(out, "moving is attacking. Step with %s to %s: it beats a plain bump.",
                          ui_key_name(ui, ui_step_verb(ui, direction)).text, step.verb);
            return true;
        }
    }
    return false;
}

static bool tip_breath(Ui *ui, Buffer *out)
{
    return ui->play.view->player.breath == 0 &&
           say_with_key(ui, "weapon steps need breath. A kill, or a wait with '", VERB_WAIT,
                        "', brings one back.", out);
}

static bool tip_low_life(Ui *ui, Buffer *out)
{
    return life_is_low(&ui->play.view->player) &&
           say_with_key(ui, "resting does not heal. Press ", VERB_INVENTORY,
                        " for a flask, or get away.", out);
}

static bool tip_foe(Ui *ui, Buffer *out)
{
    return ui->play.view->foe_count > 0 &&
           say_with_key(ui, "a monster! ", VERB_SCAN,
                        " looks at it; Enter then says how to beat it.", out);
}

static bool tip_push(Ui *ui, Buffer *out)
{
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE && ui->play.view->foe_count > 0; way++) {
        Command push = {.kind = COMMAND_PUSH, .direction = way};
        if (preview_command(ui_previewer(ui), push).dealt > 0) {
            return say_with_key(ui, "", VERB_PUSH, " pushes a foe into walls, fire or other foes.",
                                out);
        }
    }
    return false;
}

static bool tip_gear(Ui *ui, Buffer *out)
{
    return view_item_at(ui->play.view, ui->play.view->player.at) &&
           say_with_key(ui, "", VERB_TAKE, " picks up gear. Flasks and the like come by walking.",
                        out);
}

static bool tip_shrine(Ui *ui, Buffer *out)
{
    const View *view = ui->play.view;
    buffer_printf(out, "%sstand on the shrine to choose a boon.",
                  view->shrine == SHRINE_GUARDED ? "once its guardians are dead, " : "");
    return view->shrine != SHRINE_SPENT && view->offer_count == 0 &&
           sights_find(view, TERRAIN_SHRINE, &(Hex){0});
}

static bool tip_way_on(Ui *ui, Buffer *out)
{
    return ui->play.view->foe_count == 0 && sights_find(ui->play.view, TERRAIN_EXIT, &(Hex){0}) &&
           say_with_key(ui, "", VERB_DESCEND, " goes to the way on, and again down it, for good.",
                        out);
}

static bool tip_explore(Ui *ui, Buffer *out)
{
    return ui->play.view->foe_count == 0 && ui->play.view->turn > 3 && !ui->tips.has_explored &&
           say_with_key(ui, "", VERB_EXPLORE, " explores for you, and stops when there is news.",
                        out);
}

static bool tip_tracks(Ui *ui, Buffer *out)
{
    buffer_add_text(
        out, "the dead hear you fight. Leave a hex twice, or dance a round twice, and they grasp.");
    return events_have(&ui->play.view->events, EVENT_GRASPING);
}

static bool tip_ways(Ui *ui, Buffer *out)
{
    const View *view = ui->play.view;
    return view->foe_count == 0 && view->way_count > 1 &&
           (view->ways[0].seen || view->ways[1].seen) &&
           say_with_key(ui, "there are two ways on. ", VERB_WAYS, " shows what lies below each.",
                        out);
}

/* The most pressing come first. */
static const struct {
    const char *id; /* permanent */
    bool (*write)(Ui *ui, Buffer *out);
} TIPS[] = {
    {"steps", tip_steps},       {"mark", tip_mark},     {"weapon_step", tip_weapon_step},
    {"low_life", tip_low_life}, {"breath", tip_breath}, {"tracks", tip_tracks},
    {"foe", tip_foe},           {"push", tip_push},     {"gear", tip_gear},
    {"shrine", tip_shrine},     {"way_on", tip_way_on}, {"ways", tip_ways},
    {"explore", tip_explore},
};

void tips_show(Ui *ui, Buffer *out)
{
    for (int tip = 0; tip < COUNT_OF(TIPS) && ui->settings.hints; tip++) {
        uint32_t bit = 1U << tip;
        if (ui->tips.current ? ui->tips.current != bit : ui->tips.seen & bit) {
            continue;
        }
        buffer_add_text(out, "Hint: ");
        if (TIPS[tip].write(ui, out)) {
            ui->after_draw.save_hints |= !ui->tips.current;
            ui->tips.seen |= bit;
            ui->tips.current = bit;
            return;
        }
        buffer_cut(out, 0);
    }
}

void ui_read_hints(Ui *ui, Source source)
{
    LineReader reader;
    lines_open(&reader, source);
    Error error;
    while (lines_next(&reader, &error) == LINE_READ) {
        for (int tip = 0; tip < COUNT_OF(TIPS); tip++) {
            if (text_same(reader.text, TIPS[tip].id)) {
                ui->tips.seen |= 1U << tip;
            }
        }
    }
}

void ui_write_hints(const Ui *ui, Buffer *out)
{
    buffer_add_text(out, "# Hexbarrow hints, version 1: those that have been shown.\n");
    for (int tip = 0; tip < COUNT_OF(TIPS); tip++) {
        if (ui->tips.seen >> tip & 1U) {
            buffer_printf(out, "%s\n", TIPS[tip].id);
        }
    }
}
