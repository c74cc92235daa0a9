#include "ui/lines/report.h"

#include <string.h>

#include "content/describe/describe.h"
#include "model/tables.h"
#include "ui/lines/bearing.h"
#include "ui/map/step_label.h"
#include "ui/text/forecast.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"

void report_standing(const View *view, Buffer *out)
{
    const Actor *player = &view->player;
    buffer_printf(out, "Turn %d. Depth %d. Life %d of %d, breath %d of %d", view->turn,
                  view->place.depth, int_max(player->life, 0), actor_stat(player, STAT_LIFE),
                  player->breath, actor_stat(player, STAT_BREATH));
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(player, status)) {
            buffer_printf(out, ", %s", narrate_status(player, status));
        }
    }
    buffer_add_text(out, ".\n");
}

void report_events(const View *view, Buffer *out)
{
    int said = 0;
    for (int i = 0; i < view->events.count; i++) {
        char words[MESSAGE_SIZE];
        events_words(&view->events, i, words, sizeof words);
        if (*words) {
            buffer_printf(out, "%s%s", said++ > 0 ? " " : "", words);
        }
    }
    buffer_add_text(out, said > 0 ? "\n" : "");
}

static void say_foe(const View *view, const Foe *foe, Buffer *out)
{
    buffer_printf(out, "%s, ", narrate_foe_name(foe).text);
    bearing_say(view, foe->actor.at, out);
    buffer_printf(out, ", life %d", foe->actor.life);
}

static void report_threat(const View *view, const Threat *threat, Buffer *out)
{
    const Foe *foe = view_foe(view, threat->owner);
    if (foe) {
        buffer_add_text(out, "The ");
        say_foe(view, foe, out);
        buffer_add_char(out, ',');
    } else if (threat->source.name) {
        buffer_printf(out, "The %s", threat->source.name);
    } else {
        buffer_add_text(out, "Something unseen");
    }
    buffer_add_text(out, " will ");
    narrate_threat(view, threat, out);
    buffer_add_text(out, ".\n");
}

/* A foe's attack is always told, and the ground's only if it lands within a step. */
static bool matters(const View *view, int threat)
{
    bool is_near = view->threats[threat].owner != NO_ACTOR || view->threats[threat].aims_at_you;
    for (int i = 0; i < view->mark_count; i++) {
        is_near |= view->marks[i].threat == threat &&
                   grid_distance(&view->grid, view->marks[i].at, view->player.at) <= 1;
    }
    return is_near;
}

static void report_threats(const View *view, bool aims_at_you, Buffer *out)
{
    for (int i = 0; i < view->threat_count; i++) {
        if (view->threats[i].aims_at_you == aims_at_you && matters(view, i)) {
            report_threat(view, &view->threats[i], out);
        }
    }
}

static void report_foes(const View *view, Buffer *out)
{
    report_threats(view, true, out);
    report_threats(view, false, out);
    int listed = 0;
    for (int i = 0; i < view->foe_count; i++) {
        const Foe *foe = &view->foes[i];
        if (!view_threat_of(view, foe->actor.id, NULL)) {
            buffer_add_text(out, listed++ > 0 ? "; " : "In sight: ");
            say_foe(view, foe, out);
            buffer_add_text(out, foe->actor.awareness == AWARENESS_HUNTING ? "" : ", unaware");
        }
    }
    buffer_add_text(out, listed > 0 ? ".\n" : "");
}

/* Of the rings that are going to turn, the one underfoot is told. */
static void report_wheel(const View *view, Buffer *out)
{
    for (const Wheel *wheel = view->wheels; wheel < view->wheels + view->wheel_count; wheel++) {
        if (wheel_bears(wheel, &view->grid, view->player.at)) {
            buffer_printf(out, "The floor here turns in %s, and carries whoever is on this hex ",
                          counted(wheel->delay, "turn", "turns").text);
            bearing_say(view, wheel_carries(wheel, &view->grid, view->player.at), out);
            buffer_add_text(out, ".\n");
        }
    }
}

/* Each mark that outlasts the turn, on the hex where an act would leave the player. */
static void say_later_marks(const View *view, Previewer *previewer, Command command, Buffer *out)
{
    if (view->mark_count == 0 || view->marks[view->mark_count - 1].delay == 1) {
        return;
    }
    Forecast forecast = preview_branch(previewer, 0, 1, command);
    if (forecast.preview.refusal != REFUSAL_NONE || forecast.preview.fatal) {
        return;
    }
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->delay > 1 && hex_equal(mark->at, forecast.player->at)) {
            buffer_add_char(out, ' ');
            narrate_mark(view, mark, out);
        }
    }
}

static bool has_namesake(const View *view, const Foe *foe)
{
    for (const Foe *other = view->foes; other < view->foes + view->foe_count; other++) {
        if (other != foe && other->actor.def == foe->actor.def) {
            return true;
        }
    }
    return false;
}

/* The board would show which of two rats is meant. */
static void say_which_foes(const View *view, const Preview *preview, Buffer *out)
{
    for (int i = 0; i < preview->casualty_count; i++) {
        const Casualty *casualty = &preview->casualties[i];
        const Foe *foe = view_foe(view, casualty->foe);
        if (!foe || !has_namesake(view, foe)) {
            continue;
        }
        buffer_printf(out, " The %s, ", narrate_foe_name(foe).text);
        bearing_say(view, foe->actor.at, out);
        if (casualty->dies) {
            buffer_add_text(out, ", dies.");
        } else {
            buffer_printf(out, ", loses %d.", casualty->lost);
        }
    }
}

static void say_outcome(const View *view, Previewer *previewer, Command command, Preview preview,
                        Buffer *out)
{
    narrate_preview(preview, out);
    say_which_foes(view, &preview, out);
    say_later_marks(view, previewer, command, out);
}

void report_act(const View *view, Previewer *previewer, Command command, Buffer *out)
{
    Preview preview = preview_command(previewer, command);
    preview.verb = preview.verb ? preview.verb : COMMAND_NAMES[command.kind];
    say_outcome(view, previewer, command, preview, out);
    buffer_add_char(out, '\n');
}

/* There is no board to show a fuse on, so a step tells also of those that waiting would light. */
static void say_step(const View *view, Previewer *previewer, const Compass *compass, int step,
                     Buffer *out)
{
    Preview preview = compass->steps[step];
    Command command = {.kind = COMMAND_WAIT};
    if (step == COMPASS_WAIT) {
        preview.verb = preview.verb ? preview.verb : "wait";
    } else {
        command = (Command){.kind = COMMAND_STEP, .direction = (Direction)step};
        preview = step_beside_waiting(compass, command.direction);
        preview.warning_count = compass->steps[step].warning_count;
        memcpy(preview.warnings, compass->steps[step].warnings, sizeof preview.warnings);
    }
    say_outcome(view, previewer, command, preview, out);
}

/* Steps that come to the same share a line. */
static void report_compass(const View *view, Previewer *previewer, const Compass *compass,
                           Buffer *out)
{
    Buffer words[COMPASS_WAIT + 1] = {0};
    for (int step = 0; step <= COMPASS_WAIT; step++) {
        if (compass->steps[step].refusal == REFUSAL_NONE) {
            say_step(view, previewer, compass, step, &words[step]);
        }
    }
    for (int step = 0; step < DIRECTION_COUNT; step++) {
        if (words[step].length == 0) {
            continue;
        }
        buffer_add_text(out, capitalised(bearing_direction((Direction)step)).text);
        for (int other = step + 1; other < DIRECTION_COUNT; other++) {
            if (strcmp(buffer_text(&words[other]), words[step].bytes) == 0) {
                buffer_printf(out, ", %s", bearing_direction((Direction)other));
                buffer_cut(&words[other], 0);
            }
        }
        buffer_printf(out, ": %s\n", words[step].bytes);
    }
    const char *label = compass->steps[COMPASS_WAIT].verb ? "Wait: " : "";
    buffer_printf(out, "%s%s\n", label, buffer_text(&words[COMPASS_WAIT]));
    for (int step = 0; step <= COMPASS_WAIT; step++) {
        buffer_free(&words[step]);
    }
}

static void report_pushes(const View *view, Previewer *previewer, Buffer *out)
{
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        if (!view_foe_at(view, hex_step(view->player.at, way))) {
            continue;
        }
        Command push = {.kind = COMMAND_PUSH, .direction = way};
        if (preview_command(previewer, push).refusal == REFUSAL_NONE) {
            buffer_printf(out, "Push %s: ", bearing_direction(way));
            report_act(view, previewer, push, out);
        }
    }
}

void report_steps(const View *view, Previewer *previewer, Buffer *out)
{
    Compass compass;
    preview_compass(previewer, &compass);
    report_compass(view, previewer, &compass, out);
    report_pushes(view, previewer, out);
}

static void report_open_ways(const View *view, Previewer *previewer, Buffer *out)
{
    Compass compass;
    preview_compass(previewer, &compass);
    bool is_plain = true;
    for (int step = 0; step <= COMPASS_WAIT; step++) {
        is_plain &= compass.steps[step].harm == 0 && compass.steps[step].warning_count == 0;
    }
    if (!is_plain) {
        report_compass(view, previewer, &compass, out);
        return;
    }
    int listed = 0;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        if (compass.steps[way].refusal == REFUSAL_NONE) {
            buffer_printf(out, "%s%s", listed++ > 0 ? ", " : "Open: ", bearing_direction(way));
        }
    }
    buffer_add_text(out, listed > 0 ? ".\n" : "You cannot step.\n");
}

void report_way(const View *view, int way, Buffer *out)
{
    const WayOn *on = &view->ways[way];
    buffer_printf(out, "Way %d, ", way + 1);
    if (on->seen) {
        bearing_say(view, on->at, out);
    }
    buffer_add_text(out, on->seen ? ". " : "not found yet. ");
    narrate_way(view, on, out);
    buffer_add_char(out, '\n');
}

static void report_underfoot(const View *view, Buffer *out)
{
    const KnownItem *item = view_item_at(view, view->player.at);
    if (item) {
        buffer_printf(out, "%s:", capitalised(item->look.name).text);
        narrate_gist(view, view->player.at, out);
        buffer_add_char(out, '\n');
    }
    if (view->offer_count > 0) {
        buffer_printf(out, "%s.\n", narrate_offer(view).text);
    }
    for (int i = 0; i < view->offer_count; i++) {
        buffer_printf(out, "Choose %d, %s: ", i + 1,
                      capitalised(view->content->boons[view->offer[i]].def.look.name).text);
        describe_def(view->content, DEF_BOON, view->offer[i], out);
        narrate_mastery(view, &view->content->boons[view->offer[i]], out);
    }
    if (journey_can_trade(view)) {
        buffer_printf(
            out, "You have %d in grave goods. 'trade mending' costs %d, and 'trade boon' %d.\n",
            view->journey.goods, trade_price(TRADE_MENDING), trade_price(TRADE_BLESSING));
    }
    const WayOn *way = view_way_at(view, view->player.at);
    if (way) {
        report_way(view, (int)(way - view->ways), out);
    }
}

static void report_ending(const View *view, Buffer *out)
{
    buffer_printf(out, "%s\n", view->ending.story);
    for (int i = 0; i < view->verse_count; i++) {
        buffer_printf(out, "%s\n", view->verses[i]);
    }
}

void report_turn(const View *view, Previewer *previewer, Buffer *out)
{
    if (view->ending.outcome != OUTCOME_PLAYING) {
        report_ending(view, out);
        return;
    }
    report_foes(view, out);
    report_wheel(view, out);
    if (view->foe_count > 0 || view->threat_count > 0) {
        report_steps(view, previewer, out);
    } else {
        report_open_ways(view, previewer, out);
    }
    report_underfoot(view, out);
}
