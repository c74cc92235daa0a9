/* Choosing where to throw or fire. */
#include "ui/screens/cursor.h"
#include "ui/screens/modes.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static Command aimed_at(Command command, Hex target)
{
    command.target = target;
    return command;
}

/* The likeliest target is one that can be hit, at no cost, and best of all the last one. Ties go
 * to the nearest. */
static int likelihood(Ui *ui, Command command, const Foe *foe)
{
    Aim aim;
    command.target = foe->actor.at;
    if (preview_aim(ui_previewer(ui), command, &aim) != REFUSAL_NONE) {
        return 0;
    }
    bool reaches = hexlist_has(&aim.path, foe->actor.at) || hexlist_has(&aim.area, foe->actor.at);
    bool spares_you = !hexlist_has(&aim.area, ui->view->player.at);
    return 1 + 16 * reaches + 8 * spares_you + 4 * (foe->actor.id == ui->last_target) +
           2 * foe->aims_at_you + (foe->actor.awareness == AWARENESS_HUNTING);
}

void aim_open(Ui *ui, CommandKind kind, int slot)
{
    const View *view = ui->view;
    ui_close_all(ui);
    Screen *screen = ui_open(ui, &MODE_AIM);
    screen->verb = kind == COMMAND_FIRE ? VERB_FIRE : VERB_THROW;
    screen->command = (Command){.kind = kind, .slot = slot};
    screen->cursor = view->player.at;
    HexList foes;
    sights_list(view, SIGHTS_FOES, &foes);
    for (int i = 0, best = -1; i < foes.count; i++) {
        int score = likelihood(ui, screen->command, view_foe_at(view, foes.hexes[i]));
        if (score > best) {
            best = score;
            screen->cursor = foes.hexes[i];
        }
    }
}

static void show_aim(Ui *ui, const Screen *screen, Stage *stage)
{
    Command command = aimed_at(screen->command, screen->cursor);
    const char *verb = command.kind == COMMAND_FIRE ? "fire" : "throw";
    Preview preview = preview_command(ui_previewer(ui), command);
    preview.verb = verb;
    preview_aim(ui_previewer(ui), command, &stage->aim);
    stage->hud.overlay.aim = &stage->aim;
    cursor_show(screen, stage);
    narrate_hex(ui->view, ui->display.layout, screen->cursor, &stage->note);
    buffer_add_char(&stage->note, '\n');
    narrate_preview(preview, &stage->note);
    if (preview.refusal == REFUSAL_OUT_OF_RANGE) {
        const Action *action = arms_action(ui->view, command.slot, command.kind);
        buffer_printf(&stage->note, " It reaches %d.", hero_range(&ui->view->player, action));
    }
    if (preview.refusal != REFUSAL_NONE || preview.harm > 0) {
        stage->hud.note_tone = preview.fatal ? TONE_HARM : TONE_WARNING;
    }
    buffer_printf(&stage->prompt, "Aim %s:", ui->view->pack_looks[command.slot].name);
    stage_hint(stage, "Enter", verb);
    stage_hint(stage, "Tab", "next");
    stage_hint(stage, "Esc", "cancel");
}

static void shoot(Ui *ui, Command command)
{
    Aim aim;
    if (preview_aim(ui_previewer(ui), command, &aim) != REFUSAL_NONE) {
        ui_say(ui, "Move the cursor, or cancel with Esc.");
        return;
    }
    const Foe *foe = view_foe_at(ui->view, command.target);
    ui->last_target = foe ? foe->actor.id : NO_ACTOR;
    ui->last_shot = ui->view->hero.pack[command.slot].def;
    ui_play(ui, command);
}

static bool press_aim(Ui *ui, Screen *screen, Input input)
{
    if (cursor_confirmed(ui, screen, input)) {
        shoot(ui, aimed_at(screen->command, screen->cursor));
        return true;
    }
    HexList foes;
    sights_list(ui->view, SIGHTS_FOES, &foes);
    return cursor_move(ui, screen, input, &foes);
}

const Mode MODE_AIM = {.show = show_aim, .press = press_aim};
