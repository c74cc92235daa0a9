#include "pilot/autopilot.h"

#include <string.h>

#include "base/text.h"
#include "model/footing.h"
#include "pilot/menace.h"
#include "pilot/stride.h"
#include "preview/previewer.h"

/* Wear ends an errand that keeps coming back to a hex and learns nothing. */
enum {
    WEAR_OF_WAIT = 1,
    WEAR_OF_STEP = 8,
    WEAR_LIMIT = 32,
};

enum {
    MARK_ALARM_RANGE = 2,
    AMBUSH_RANGE = 2,  /* from the end of a slide */
    WAITING_RANGE = 2, /* from what is waited out, which may spread */
    LONGEST_WAIT = 8,
};

struct Autopilot {
    Chart chart;
    ActorId met[ACTOR_MAX]; /* on this level, each at its id modulo the size */

    Errand errand;
    Stride stride;
    int commands;
    bool retried; /* it has gone back to see whether an obstacle is still there */
    int warned;   /* the turn on which it last stopped to warn of its next step */
    int progress; /* the chart's, when `wear` was last cleared */

    Actor before; /* the player at the previous view */
    bool stirring, marks_near;
    Halt news; /* the first since the errand began */
    char words[MESSAGE_SIZE];

    uint8_t wear[GRID_MAX_SIDE * GRID_MAX_SIDE]; /* last, as most of it is never touched */
};

Autopilot *autopilot_new(void)
{
    Autopilot *pilot = memory_new(1, sizeof *pilot);
    pilot->chart.shuns_posts = true;
    pilot->warned = -1;
    return pilot;
}

void autopilot_free(Autopilot *pilot)
{
    if (pilot) {
        chart_release(&pilot->chart);
        free(pilot);
    }
}

const char *autopilot_words(const Autopilot *pilot)
{
    return pilot->words;
}

static Halt halt(Autopilot *pilot, Halt reason, const char *words)
{
    text_copy(pilot->words, sizeof pilot->words, words);
    return reason;
}

static Halt halt_for(Autopilot *pilot, Halt reason, const char *lead, const char *name,
                     const char *tail)
{
    text_format(pilot->words, sizeof pilot->words, "%s %s%s", lead, name, tail);
    return reason;
}

static const Foe *meet_foes(Autopilot *pilot, const View *view)
{
    const Foe *stranger = NULL;
    for (int i = view->foe_count - 1; i >= 0; i--) {
        ActorId id = view->foes[i].actor.id;
        if (pilot->met[id % ACTOR_MAX] != id) {
            stranger = &view->foes[i];
        }
        pilot->met[id % ACTOR_MAX] = id;
    }
    return stranger;
}

/* Those of monsters. The tide's and the like are only walked round, or waited out. */
static bool has_marks_near(const View *view)
{
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if ((mark->owner != NO_ACTOR || mark->unseen) &&
            grid_distance(&view->grid, mark->at, view->player.at) <= MARK_ALARM_RANGE) {
            return true;
        }
    }
    return false;
}

/* Being held by the water that one chose to wade is no news. */
static Halt find_harm(Autopilot *pilot, const View *view)
{
    bool wading = footing_slows(&view->player, view_flags(view, view->player.at));
    if (view->player.life < pilot->before.life) {
        return halt(pilot, HALT_DANGER, "You stop: you are hurt.");
    }
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (status_is_harmful(status) && !(status == STATUS_HELD && wading) &&
            view->player.statuses[status] > pilot->before.statuses[status]) {
            return halt_for(pilot, HALT_DANGER, "You stop: you are", status_name(status), ".");
        }
    }
    if (has_marks_near(view) && !pilot->marks_near) {
        return halt(pilot, HALT_DANGER, "You stop: a hex near you is marked.");
    }
    return HALT_NONE;
}

static Halt find_news(Autopilot *pilot, const View *view, const Foe *stranger)
{
    const Chart *chart = &pilot->chart;
    Halt harm = find_harm(pilot, view);
    if (harm != HALT_NONE) {
        return harm;
    }
    if (stranger) {
        return halt_for(pilot, HALT_FOE, "You sight the", stranger->look.name, ".");
    }
    if (view->stirring && !pilot->stirring) {
        return halt(pilot, HALT_NEWS, "");
    }
    if (chart->landmark) {
        return halt_for(pilot, HALT_NEWS, "You find the", chart->landmark->def.look.name, ".");
    }
    if (chart->gear) {
        return halt_for(pilot, HALT_NEWS, "You spot the", chart->gear->look.name, ".");
    }
    return HALT_NONE;
}

void autopilot_observe(Autopilot *pilot, const View *view)
{
    if (chart_observe(&pilot->chart, view)) {
        memset(pilot->met, 0, sizeof pilot->met);
        pilot->news = halt(pilot, HALT_NEWS, "");
    }
    const Foe *stranger = meet_foes(pilot, view);
    if (pilot->news == HALT_NONE) {
        pilot->news = find_news(pilot, view, stranger);
    }
    pilot->before = view->player;
    pilot->stirring = view->stirring;
    pilot->marks_near = has_marks_near(view);
}

void autopilot_start(Autopilot *pilot, const View *view, Errand errand)
{
    autopilot_observe(pilot, view);
    errand.goal = grid_normalise(&view->grid, errand.goal);
    pilot->errand = errand;
    pilot->stride = (Stride){.direction = errand.direction, .zigzag = errand.zigzag};
    pilot->commands = 0;
    pilot->retried = false;
    pilot->progress = -1;
    pilot->news = halt(pilot, HALT_NONE, "");
}

/* It spoils the latest search. */
static const Foe *find_hunter(const Autopilot *pilot, const View *view)
{
    for (int i = 0; i < view->foe_count; i++) {
        if (menace_is_real(view, &view->foes[i].actor, pilot->chart.paths)) {
            return &view->foes[i];
        }
    }
    return NULL;
}

/* A player who names a direction or a place may take one step toward it, whatever hunts them. */
static Halt check_safety(Autopilot *pilot, const View *view)
{
    if (view_mark_at(view, view->player.at)) {
        return halt(pilot, HALT_DANGER, "Your hex is marked: choose your own step.");
    }
    if (pilot->commands == 0 && pilot->errand.kind != ERRAND_EXPLORE) {
        return HALT_NONE;
    }
    const Foe *hunter = find_hunter(pilot, view);
    return hunter ? halt_for(pilot, HALT_FOE, "The", hunter->look.name, " is hunting you.")
                  : HALT_NONE;
}

static bool find_nearest(Autopilot *pilot, Lure *lure, Hex *found)
{
    Chart *chart = &pilot->chart;
    if (chart_find_nearest(chart, lure, DARING_NONE, found)) {
        return true;
    }
    if (pilot->retried || !chart_forget_obstacles(chart)) {
        return false;
    }
    pilot->retried = true;
    return chart_find_nearest(chart, lure, DARING_NONE, found);
}

static const char *name_obstacle(const Chart *chart, Hex hex)
{
    const View *view = chart->view;
    const Foe *foe = view_foe_at(view, hex);
    if (foe) {
        return foe->look.name;
    }
    if (chart_is_harmful(chart, hex)) {
        return view->terrain[spot_top(view_spot(view, hex))].def.look.name;
    }
    return view_mark_at(view, hex) ? "marked hexes" : "danger that you saw";
}

/* The latest search found a bold route. If all that bars it will soon pass, as a wave or a fire
 * does, it goes near and waits; else it names the first obstacle. */
static Halt meet_obstacle(Autopilot *pilot, Halt reason, Hex goal, Command *command)
{
    const Chart *chart = &pilot->chart;
    const View *view = chart->view;
    Hex first = goal;
    bool will_clear = true;
    for (Hex hex = goal; !hex_equal(hex, view->player.at);
         hex = paths_previous(chart->paths, hex)) {
        if (chart_cost(chart, hex, DARING_NONE) == PATH_BLOCKED) {
            first = hex;
            will_clear &= chart_will_clear(chart, hex, LONGEST_WAIT);
        }
    }
    command->direction = paths_first_step(chart->paths, goal);
    bool is_near = hex_equal(paths_previous(chart->paths, first), view->player.at) ||
                   grid_distance(&view->grid, view->player.at, first) <= WAITING_RANGE;
    if (will_clear && !find_hunter(pilot, view)) {
        *command = is_near ? (Command){.kind = COMMAND_WAIT} : *command;
        return HALT_NONE;
    }
    const char *lead =
        reason == HALT_EXPLORED ? "What is left lies past the" : "The only way lies past the";
    return halt_for(pilot, reason, lead, name_obstacle(chart, first), ".");
}

static bool is_worth_a_visit(const Chart *chart, Hex hex)
{
    return chart_is_frontier(chart, hex) || chart_has_loot(chart, hex) ||
           chart_is_open_shrine(chart, hex);
}

static Halt explore(Autopilot *pilot, const View *view, Command *command)
{
    Hex goal;
    if (pilot->commands > 0 && hex_equal(view->player.at, pilot->errand.goal) &&
        (view->offer_count > 0 || view_item_at(view, view->player.at))) {
        return HALT_ARRIVED;
    }
    if (find_nearest(pilot, is_worth_a_visit, &goal)) {
        pilot->errand.goal = goal;
        command->direction = paths_first_step(pilot->chart.paths, goal);
        return HALT_NONE;
    }
    if (chart_find_nearest(&pilot->chart, is_worth_a_visit, DARING_BOLD, &goal)) {
        return meet_obstacle(pilot, HALT_EXPLORED, goal, command);
    }
    return halt(pilot, HALT_EXPLORED,
                view->shrine == SHRINE_GUARDED ? "All is explored, but the shrine is still guarded."
                                               : "All is explored.");
}

static Halt run(Autopilot *pilot, const View *view, Command *command)
{
    if (stride_next(&pilot->stride, &pilot->chart)) {
        command->direction = pilot->stride.direction;
        return HALT_NONE;
    }
    if (pilot->stride.steps > 0) {
        return HALT_ARRIVED;
    }
    bool solid =
        view_flags(view, hex_step(view->player.at, pilot->stride.direction)) & TERRAIN_SOLID;
    return halt(pilot, HALT_NO_ROUTE,
                solid ? refusal_words(REFUSAL_BLOCKED) : "It is not safe to run that way.");
}

/* Where travel ends: the goal, or the nearest that can be safely reached. */
static Hex find_terminus(Chart *chart, Hex goal)
{
    if (chart_cost(chart, goal, DARING_NONE) != PATH_BLOCKED &&
        chart_find(chart, goal, DARING_NONE)) {
        return goal;
    }
    return chart_find_closest(chart, goal);
}

static Halt travel(Autopilot *pilot, const View *view, Command *command)
{
    Chart *chart = &pilot->chart;
    Hex goal = pilot->errand.goal;
    if (hex_equal(view->player.at, goal)) {
        return halt(pilot, HALT_ARRIVED, pilot->commands > 0 ? "" : "You are there already.");
    }
    Hex terminus = find_terminus(chart, goal);
    if (!hex_equal(terminus, goal) && !pilot->retried && chart_forget_obstacles(chart)) {
        pilot->retried = true;
        terminus = find_terminus(chart, goal);
    }
    if (!hex_equal(terminus, view->player.at)) {
        command->direction = paths_first_step(chart->paths, terminus);
        return HALT_NONE;
    }
    if (chart_cost(chart, goal, DARING_BOLD) != PATH_BLOCKED &&
        chart_find(chart, goal, DARING_BOLD)) {
        return meet_obstacle(pilot, HALT_NO_ROUTE, goal, command);
    }
    return halt(pilot, HALT_NO_ROUTE, "You know no way to get nearer.");
}

static Halt seek_way_on(Autopilot *pilot, const View *view, Command *command)
{
    Chart *chart = &pilot->chart;
    if (chart_is_exit(chart, view->player.at)) {
        return HALT_ARRIVED;
    }
    if (!chart_locate_exit(chart, &pilot->errand.goal)) {
        return halt(pilot, HALT_NO_ROUTE, "You have not found the way on.");
    }
    Hex nearest;
    if (chart_find_nearest(chart, chart_is_exit, DARING_NONE, &nearest)) {
        command->direction = paths_first_step(chart->paths, nearest);
        return HALT_NONE;
    }
    return travel(pilot, view, command);
}

/* Where one who stands on a hex at the end of this turn will be when the floor has turned. */
static Hex hex_after_turning(const View *view, Hex hex)
{
    for (const Wheel *wheel = view->wheels; wheel < view->wheels + view->wheel_count; wheel++) {
        if (wheel->delay == 1 && wheel_bears(wheel, &view->grid, hex)) {
            return wheel_carries(wheel, &view->grid, hex);
        }
    }
    return hex;
}

/* Routes are found on a still floor. If it is about to carry the walker off theirs, they take
 * whichever step leaves them nearest, or the same two would be undone on every beat. */
static void allow_for_turning(Autopilot *pilot, const View *view, Command *command)
{
    Chart *chart = &pilot->chart;
    Hex planned = grid_add(&view->grid, view->player.at, hex_unit(command->direction));
    if (hex_equal(hex_after_turning(view, planned), planned)) {
        return;
    }
    chart_flood(chart, hex_after_turning(view, pilot->errand.goal));
    int least = paths_distance(chart->paths, hex_after_turning(view, planned));
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Hex next = grid_add(&view->grid, view->player.at, hex_unit(side));
        int left = paths_distance(chart->paths, hex_after_turning(view, next));
        if (left < least && chart_cost(chart, next, DARING_NONE) != PATH_BLOCKED) {
            least = left;
            command->direction = side;
        }
    }
}

static Halt choose(Autopilot *pilot, const View *view, Command *command)
{
    static Halt (*const ERRANDS[])(Autopilot *, const View *, Command *) = {
        [ERRAND_EXPLORE] = explore,
        [ERRAND_RUN] = run,
        [ERRAND_TRAVEL] = travel,
        [ERRAND_WAY_ON] = seek_way_on,
    };
    Stride stride = pilot->stride;
    *command = (Command){.kind = COMMAND_STEP};
    Halt reason = ERRANDS[pilot->errand.kind](pilot, view, command);
    if (reason == HALT_NONE && command->kind == COMMAND_STEP && pilot->errand.kind != ERRAND_RUN) {
        allow_for_turning(pilot, view, command);
    }
    if (reason == HALT_NONE &&
        (actor_is(&view->player, STATUS_HELD) || menace_calls_for_rest(&view->player))) {
        *command = (Command){.kind = COMMAND_WAIT};
        pilot->stride = stride;
    }
    return reason;
}

/* Whether it goes far, and ends near open ground from which there is more to see. */
static bool slides_blind(const Chart *chart, Direction direction, int slide)
{
    Hex end = hex_add(chart->view->player.at, hex_scale(hex_unit(direction), slide));
    HexList near;
    shape_disc(AMBUSH_RANGE, &near);
    for (int i = 0; i < near.count && slide > AMBUSH_RANGE; i++) {
        Hex hex = grid_add(&chart->grid, end, near.hexes[i]);
        if (chart_ground_cost(chart, hex) != PATH_BLOCKED && chart_is_frontier(chart, hex)) {
            return true;
        }
    }
    return false;
}

/* No step may cost life. Walking past a monster can be a weapon step, and a step on ice can ram
 * one, or end beside what has not been seen. It stops first, and goes on if asked again. */
static Halt check_step(Autopilot *pilot, const View *view, Command command)
{
    Previewer *previewer = preview_new(view->content);
    preview_begin(previewer, view);
    Preview preview = preview_command(previewer, command);
    bool hurts = preview.harm > 0 &&
                 preview.harm > preview_command(previewer, (Command){.kind = COMMAND_WAIT}).harm;
    preview_free(previewer);
    if (hurts) {
        return halt(pilot, HALT_DANGER, "You stop: the next step would hurt you.");
    }
    if (pilot->commands == 0 &&
        (pilot->errand.kind != ERRAND_EXPLORE || pilot->warned == view->turn)) {
        return HALT_NONE;
    }
    pilot->warned = view->turn;
    if (preview.verb && preview.dealt > 0) {
        const char *victim = preview.victim ? preview.victim : "monsters";
        return halt_for(pilot, HALT_FOE, "The next step would strike the", victim, ".");
    }
    if (slides_blind(&pilot->chart, command.direction, preview.slide)) {
        return halt(pilot, HALT_NEWS, "The next step would slide you into the unknown.");
    }
    return HALT_NONE;
}

static Halt add_wear(Autopilot *pilot, const View *view, Command command)
{
    if (pilot->progress != pilot->chart.progress) {
        pilot->progress = pilot->chart.progress;
        memset(pilot->wear, 0, (size_t)grid_size(&view->grid));
    }
    uint8_t *wear = &pilot->wear[grid_index(&view->grid, view->player.at)];
    *wear = (uint8_t)(*wear + (command.kind == COMMAND_WAIT ? WEAR_OF_WAIT : WEAR_OF_STEP));
    return *wear > WEAR_LIMIT ? halt(pilot, HALT_NO_ROUTE, "You are getting nowhere.") : HALT_NONE;
}

Halt autopilot_next(Autopilot *pilot, const View *view, Command *command)
{
    autopilot_observe(pilot, view);
    Halt reason =
        view->ending.outcome == OUTCOME_PLAYING ? pilot->news : halt(pilot, HALT_NEWS, "");
    if (reason == HALT_NONE) {
        reason = check_safety(pilot, view);
    }
    if (reason == HALT_NONE) {
        reason = choose(pilot, view, command);
    }
    if (reason == HALT_NONE) {
        reason = check_step(pilot, view, *command);
    }
    if (reason == HALT_NONE) {
        reason = add_wear(pilot, view, *command);
    }
    pilot->commands++;
    pilot->news = reason;
    return reason;
}

bool autopilot_route(Autopilot *pilot, const View *view, Hex goal, HexList *route)
{
    autopilot_observe(pilot, view);
    const Paths *paths = pilot->chart.paths;
    Hex terminus = find_terminus(&pilot->chart, grid_normalise(&view->grid, goal));
    int length = 0;
    for (Hex hex = terminus; !hex_equal(hex, view->player.at); hex = paths_previous(paths, hex)) {
        length++;
    }
    route->count = int_min(length, HEX_LIST_MAX);
    for (Hex hex = terminus; length-- > 0; hex = paths_previous(paths, hex)) {
        if (length < route->count) {
            route->hexes[length] = hex;
        }
    }
    return route->count > 0;
}
