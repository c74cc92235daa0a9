#include "ui/screens/play/turn.h"

#include "ui/map/animation.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/walk.h"
#include "ui/screens/run/ending.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/narrate.h"

static void take_stock(Ui *ui)
{
    ui->play.previewer_ready = ui->play.compass_known = false;
    autopilot_observe(ui->play.pilot, ui->play.view);
    ui->tips.current = 0;
}

void ui_end(Ui *ui)
{
    while (ui->top) {
        ui_close(ui);
    }
    if (ui->play.view) {
        preview_free(ui->play.previewer);
        autopilot_free(ui->play.pilot);
    }
    buffer_free(&ui->play.epilogue);
    ui->play = (Play){.last_target = NO_ACTOR, .last_shot = NO_DEF};
    ui->display.camera = (Camera){0};
    ui->frame = 0;
    ui->guard = (Guard){0};
}

void ui_begin(Ui *ui, const View *view)
{
    ui_end(ui);
    ui->play.view = view;
    ui->play.previewer = preview_new(view->content);
    ui->play.pilot = autopilot_new();
    ui->play.first_message = view->log.total;
    walk_open(ui);
    take_stock(ui);
    if (ui_run_is_over(ui)) {
        ending_open(ui);
    }
}

static bool hurts_player(const Event *event)
{
    return event->whom.id == PLAYER_ID && event->amount > 0 && event->kind != EVENT_HEALED;
}

void ui_played(Ui *ui)
{
    const View *view = ui->play.view;
    bool failing = false;
    bool at_shrine = false;
    bool sighted = false;
    for (const Event *event = view->events.list; event < view->events.list + view->events.count;
         event++) {
        failing |= hurts_player(event) && life_is_low(&view->player);
        at_shrine |= event->kind == EVENT_OFFERED;
        sighted |= event->kind == EVENT_SIGHTED;
    }
    if (failing || at_shrine || sighted) {
        ui_drop_keys(ui);
    }
    take_stock(ui);
    ui_animate(ui);
    if (ui_run_is_over(ui)) {
        ending_open(ui);
    } else if (at_shrine) {
        ui_close_all(ui);
        ui_do(ui, VERB_TAKE);
    } else if (failing) {
        ui_notice(ui, TONE_HARM, "Your life is low!");
    }
}

void ui_refused(Ui *ui, Refusal refusal)
{
    ui_close_all(ui);
    ui_say(ui, "%s", refusal_words(refusal));
}
