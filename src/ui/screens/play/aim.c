#include "ui/screens/play/aim.h"

#include "ui/screens/notice.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/cursor.h"
#include "ui/screens/screen.h"
#include "ui/text/forecast.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

const Action *aim_action(const View *view, int slot, CommandKind kind)
{
    const ItemDef *def = &view->content->items[view->hero.pack[slot].def];
    return kind == COMMAND_FIRE ? def->fire : def->throw;
}

/* The likeliest target is one that would be hurt, or at least hit, at no cost, and best of all the
 * last one. Each merit outweighs all those after it. Ties go to the nearest. */
static int likelihood(Ui *ui, Command command, const Foe *foe)
{
    Aim aim;
    command.target = foe->actor.at;
    if (actor_has(&foe->actor, TRAIT_INERT) ||
        preview_aim(ui_previewer(ui), command, &aim) != REFUSAL_NONE) {
        return 0;
    }
    bool reaches = hexlist_has(&aim.path, foe->actor.at) || hexlist_has(&aim.area, foe->actor.at);
    const Threat *threat = view_threat_of(ui->play.view, foe->actor.id, NULL);
    bool spares_you = !hexlist_has(&aim.area, ui->play.view->player.at);
    Preview preview = preview_command(ui_previewer(ui), command);
    bool hurts = false;
    for (int i = 0; i < preview.casualty_count; i++) {
        hurts |= preview.casualties[i].foe == foe->actor.id;
    }
    const bool merits[] = {hurts,
                           reaches,
                           spares_you,
                           foe->actor.id == ui->play.last_target,
                           threat && threat->aims_at_you,
                           foe_hunts(foe)};
    int score = 1;
    for (int i = 0; i < COUNT_OF(merits); i++) {
        score = 2 * score + (merits[i] ? 1 : 0);
    }
    return score;
}

static void show_aim(Ui *ui, const Screen *screen, Hud *hud)
{
    Command command = *(Command *)screen->state;
    const char *verb = command.kind == COMMAND_FIRE ? "fire" : "throw";
    Preview preview = preview_command(ui_previewer(ui), command);
    preview.verb = verb;
    hud->has_loss = true;
    hud->loss = preview.harm;
    preview_aim(ui_previewer(ui), command, &hud->aim);
    hud->overlay.aim = &hud->aim;
    cursor_show(hud, command.target);
    narrate_hex(ui->play.view, ui->display.layout, command.target, &hud->note);
    buffer_add_char(&hud->note, '\n');
    narrate_preview(preview, &hud->note);
    if (preview.refusal == REFUSAL_OUT_OF_RANGE) {
        const Action *action = aim_action(ui->play.view, command.slot, command.kind);
        buffer_printf(&hud->note, " It reaches %d.", hero_range(&ui->play.view->player, action));
    }
    if (preview.refusal != REFUSAL_NONE || preview.harm > 0 || preview.warning_count > 0) {
        hud->note_tone = preview.fatal ? TONE_HARM : TONE_WARNING;
    }
    buffer_printf(&hud->prompt, "Aim %s:", ui->play.view->pack_looks[command.slot].name);
    hints_add(&hud->hints, "Enter", verb);
    hints_add(&hud->hints, "Tab", "next");
    hints_add(&hud->hints, "Esc", "cancel");
}

static void shoot(Ui *ui, Command command)
{
    Aim aim;
    if (preview_aim(ui_previewer(ui), command, &aim) != REFUSAL_NONE) {
        ui_say(ui, "Move the cursor, or cancel with Esc.");
        return;
    }
    const Foe *foe = view_foe_at(ui->play.view, command.target);
    ui->play.last_target = foe ? foe->actor.id : NO_ACTOR;
    ui->play.last_shot = ui->play.view->hero.pack[command.slot].def;
    ui_play(ui, command);
}

static bool press_aim(Ui *ui, Screen *screen, Input input)
{
    Command *command = screen->state;
    if (cursor_confirmed(ui, command->target, input)) {
        shoot(ui, *command);
        return true;
    }
    HexList foes;
    sights_list(ui->play.view, SIGHTS_FOES, &foes);
    return cursor_move(ui, &command->target, input, &foes);
}

static const ScreenType SCREEN_AIM = {
    .state_size = sizeof(Command), .show = show_aim, .press = press_aim};

void aim_open(Ui *ui, CommandKind kind, int slot)
{
    const View *view = ui->play.view;
    ui_close_all(ui);
    Screen *screen = ui_open(ui, &SCREEN_AIM);
    screen->verb = kind == COMMAND_FIRE ? VERB_FIRE : VERB_THROW;
    Command *command = screen->state;
    *command = (Command){.kind = kind, .slot = slot, .target = view->player.at};
    HexList foes;
    sights_list(view, SIGHTS_FOES, &foes);
    for (int i = 0, best = -1; i < foes.count; i++) {
        int score = likelihood(ui, *command, view_foe_at(view, foes.hexes[i]));
        if (score > best) {
            best = score;
            command->target = foes.hexes[i];
        }
    }
}
