#include "ui/screens/play/turn.h"

#include "ui/map/animation.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/walk.h"
#include "ui/screens/run/ending.h"
#include "ui/screens/run/moments.h"
#include "ui/screens/run/victory.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/narrate.h"

static void take_stock(Ui *ui)
{
    ui->play.previewer_ready = ui->play.compass_known = false;
    autopilot_observe(ui->play.pilot, ui->play.view);
    ui->tips.current = 0;
    recap_add(&ui->play.recap, ui->play.view);
    moments_notice(ui);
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
    recap_free(&ui->play.recap);
    ui->play = (Play){.last_target = NO_ACTOR, .last_shot = NO_DEF};
    ui->display.camera = (Camera){0};
    ui->frame = 0;
}

void ui_begin(Ui *ui, const View *view)
{
    ui_end(ui);
    ui->content = view->practice && ui->content ? ui->content : view->content;
    ui->play.view = view;
    ui->play.coach = ui->next_coach;
    ui->next_coach = (Coach){0};
    ui->play.previewer = preview_new(view->content);
    ui->play.pilot = autopilot_new();
    ui->play.first_message = view->log.total;
    walk_open(ui);
    take_stock(ui);
    if (ui_run_is_over(ui)) {
        ending_open(ui);
    }
}

/* What of a turn should make the player stop and look. */
typedef struct {
    bool hurt, sighted, startled, at_shrine;
} Alarms;

static Alarms alarms_of(const Events *events)
{
    Alarms alarms = {0};
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        EventKind kind = event->kind;
        alarms.hurt |= event_hurts_player(event);
        alarms.sighted |= kind == EVENT_SIGHTED;
        alarms.startled |= kind == EVENT_SIGHTED || kind == EVENT_NOTICED || kind == EVENT_SPRUNG ||
                           kind == EVENT_STIRRING;
        alarms.at_shrine |= kind == EVENT_OFFERED || kind == EVENT_BLESSED || kind == EVENT_TRADED;
    }
    return alarms;
}

/* A fight that goes on is not news, so a key can be held to wait through one. */
static void stop_at_new_danger(Ui *ui, Alarms alarms)
{
    const View *view = ui->play.view;
    bool in_danger = alarms.hurt || view_mark_at(view, view->player.at);
    for (int i = 0; i < view->threat_count; i++) {
        in_danger |= view->threats[i].aims_at_you;
    }
    bool failing = alarms.hurt && life_is_low(&view->player);
    if (alarms.startled || alarms.at_shrine || failing || (in_danger && !ui->play.in_danger)) {
        ui_stop_held_key(ui);
    }
    if (alarms.sighted || alarms.at_shrine || failing) {
        ui_drop_keys(ui);
    }
    if (failing && !ui_run_is_over(ui)) {
        ui_notice(ui, TONE_HARM, "Your life is low!");
    }
    ui->play.in_danger = in_danger;
}

void ui_played(Ui *ui)
{
    Alarms alarms = alarms_of(&ui->play.view->events);
    const Coach *coach = &ui->play.coach;
    stop_at_new_danger(ui, alarms);
    take_stock(ui);
    ui_animate(ui);
    if (coach->played && coach->played(ui, coach->number)) {
        return;
    }
    if (ui_run_is_over(ui)) {
        ending_open(ui);
        victory_open(ui);
    } else if (alarms.at_shrine && ui->play.view->offer_count > 0) {
        ui_close_all(ui);
        ui_do(ui, VERB_TAKE);
    }
}

void ui_refused(Ui *ui, Refusal refusal)
{
    ui_close_all(ui);
    ui_say(ui, "%s", refusal_words(refusal));
}
