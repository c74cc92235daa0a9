#include "pilot/bot/agenda.h"

#include "pilot/bot/choice.h"
#include "pilot/bot/chores.h"
#include "pilot/menace.h"

enum {
    CHASE_LIMIT = 25, /* turns without hurting a monster, after which it is left alone */
    SHUN_TURNS = 120,
    AMBUSH_RANGE = 4,
    RITE_PATIENCE = 80, /* commands */
    TIRING_IDLE = 20,
    HURRIED_DETOUR = 10 * CHART_STEP,
    DAWDLE_LIMIT = BOT_LEVEL_PATIENCE / 3,
};

static Quarry *quarry_of(Agenda *agenda, const Actor *foe)
{
    for (int i = 0; i < agenda->quarry_count; i++) {
        if (agenda->quarries[i].id == foe->id) {
            return &agenda->quarries[i];
        }
    }
    agenda->quarry_count = int_min(agenda->quarry_count + 1, AGENDA_MAX_QUARRIES);
    Quarry *quarry = &agenda->quarries[agenda->quarry_count - 1];
    *quarry = (Quarry){.id = foe->id, .role = foe->role, .least_life = foe->life};
    return quarry;
}

static bool has_gone(const View *view, const Quarry *quarry)
{
    return view_spot(view, quarry->at).known == KNOWN_SEEN && !view_foe(view, quarry->id) &&
           quarry->shunned_until <= view->turn;
}

void agenda_observe(Agenda *agenda, const View *view)
{
    if (chart_observe(&agenda->chart, view)) {
        agenda->quarry_count = 0;
        agenda->commands = 0;
        agenda->way = NO_WAY;
    }
    agenda->commands++;
    agenda->idle = agenda->progress == agenda->chart.progress ? agenda->idle + 1 : 0;
    agenda->progress = agenda->chart.progress;
    for (int i = agenda->quarry_count - 1; i >= 0; i--) {
        if (has_gone(view, &agenda->quarries[i])) {
            agenda->quarries[i] = agenda->quarries[--agenda->quarry_count];
        }
    }
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        if (!menace_is_foe(foe)) {
            continue;
        }
        Quarry *quarry = quarry_of(agenda, foe);
        quarry->proof = view->foes[i].proof;
        quarry->at = foe->at;
        quarry->hunting = foe->awareness == AWARENESS_HUNTING;
        if (foe->life < quarry->least_life) {
            quarry->least_life = foe->life;
            quarry->chased = 0;
            agenda->idle = 0;
        }
    }
    if (agenda->idle > TIRING_IDLE && (view->foe_count > 0 || view->wheel_count > 0)) {
        chart_tire(&agenda->chart);
    }
}

static bool is_diving(const Agenda *agenda)
{
    const View *view = agenda->chart.view;
    bool collapsing = view->clock == 0 && !view->waker.name;
    return agenda->setup.style == BOT_DIVER || collapsing || place_is_flight(view->place);
}

static bool is_hurried(const Agenda *agenda)
{
    return is_diving(agenda) || agenda->chart.view->stirring || agenda->commands > DAWDLE_LIMIT;
}

/* Whether to turn aside for it now. */
static bool is_pressing(Agenda *agenda, const Quarry *quarry)
{
    const View *view = agenda->chart.view;
    const Foe *foe = view_foe(view, quarry->id);
    if (!foe || quarry->role == ROLE_KEEPER) {
        return quarry->hunting && (quarry->role == ROLE_KEEPER || !is_hurried(agenda));
    }
    if (agenda->setup.style == BOT_RECKLESS) {
        return true;
    }
    if (is_diving(agenda) || foe->actor.def == view->content->strata[view->place.stratum].waker) {
        return false;
    }
    if (quarry->hunting) {
        return menace_is_real(view, &foe->actor, agenda->chart.paths);
    }
    bool hunted_by_rite = view->journey.rite == RITE_OPEN && view->journey.quarry == quarry->id;
    return !is_hurried(agenda) && (hunted_by_rite || grid_distance(&view->grid, view->player.at,
                                                                   quarry->at) <= AMBUSH_RANGE);
}

static bool is_guardian(Agenda *agenda, const Quarry *quarry)
{
    return quarry->role == ROLE_GUARDIAN && agenda->chart.view->shrine == SHRINE_GUARDED;
}

static bool is_keeper(Agenda *agenda, const Quarry *quarry)
{
    return quarry->role == ROLE_KEEPER && agenda->chart.view->exit_sealed;
}

static bool pursue(Agenda *agenda, bool (*wanted)(Agenda *, const Quarry *), Goal *goal)
{
    const View *view = agenda->chart.view;
    Quarry *nearest = NULL;
    int least = PATH_UNREACHED;
    for (int i = 0; i < agenda->quarry_count; i++) {
        Quarry *quarry = &agenda->quarries[i];
        int distance = grid_distance(&view->grid, view->player.at, quarry->at) +
                       (view_foe(view, quarry->id) ? 0 : AMBUSH_RANGE) +
                       (quarry->proof ? GRID_MAX_SIDE : 0);
        if (distance < least && quarry->shunned_until <= view->turn && wanted(agenda, quarry)) {
            nearest = quarry;
            least = distance;
        }
    }
    if (!nearest) {
        return false;
    }
    bool reachable = chart_find(&agenda->chart, nearest->at, DARING_BOLD);
    nearest->chased += view_foe(view, nearest->id) != NULL;
    if (nearest->role != ROLE_KEEPER && (!reachable || nearest->chased > CHASE_LIMIT)) {
        nearest->chased = 0;
        nearest->shunned_until = view->turn + (reachable ? SHUN_TURNS : CHASE_LIMIT);
    }
    *goal = (Goal){PURPOSE_FIGHT, nearest->at};
    return reachable;
}

static bool has_crown(const Chart *chart, Hex hex)
{
    const KnownItem *known = view_item_at(chart->view, hex);
    return known && chart->view->content->items[known->floor.item.def].kind == ITEM_CROWN;
}

/* What the level's rite has set out, if it is open and a step will do for it; else NO_DEF. */
static DefId rite_prop(const View *view)
{
    if (view->journey.rite != RITE_OPEN || view->place.rite == NO_DEF) {
        return NO_DEF;
    }
    Quantities props = view->content->rites[view->place.rite].props;
    DefId prop = props.count > 0 ? props.entries[0].def : NO_DEF;
    return prop != NO_DEF && view->terrain[prop].trodden != NO_DEF ? prop : NO_DEF;
}

static bool is_rite_prop(const Chart *chart, Hex hex)
{
    return view_spot(chart->view, hex).terrain == rite_prop(chart->view);
}

static bool is_worth_a_visit(const Chart *chart, Hex hex)
{
    return chart_is_frontier(chart, hex) || chart_is_open_shrine(chart, hex) ||
           (chart_has_loot(chart, hex) &&
            chores_want(chart->view, view_item_at(chart->view, hex)->floor.item.def));
}

static bool visit(Agenda *agenda, Lure *lure, Daring daring, Goal *goal)
{
    goal->purpose = PURPOSE_VISIT;
    return chart_find_nearest(&agenda->chart, lure, daring, &goal->at);
}

/* By the way on that it has chosen or, if it has not found that, by the nearest. */
static bool leave(Agenda *agenda, Goal *goal)
{
    Chart *chart = &agenda->chart;
    const View *view = chart->view;
    if (view->exit_sealed) {
        return pursue(agenda, is_keeper, goal) || visit(agenda, has_crown, DARING_BOLD, goal);
    }
    if (agenda->way == NO_WAY && view->way_count > 0) {
        agenda->way = choice_of_way(&agenda->setup, view);
    }
    if (agenda->way != NO_WAY && view->ways[agenda->way].seen) {
        *goal = (Goal){PURPOSE_LEAVE, view->ways[agenda->way].at};
        if (chart_find(chart, goal->at, DARING_BOLD)) {
            return true;
        }
    }
    *goal = (Goal){PURPOSE_LEAVE, view->player.at};
    return chart_is_exit(chart, goal->at) ||
           chart_find_nearest(chart, chart_is_exit, DARING_BOLD, &goal->at);
}

/* It goes to each prop, and stays for as long as the prop does. */
static bool keep_rite(Agenda *agenda, Goal *goal)
{
    const View *view = agenda->chart.view;
    *goal = (Goal){PURPOSE_VISIT, view->player.at};
    return rite_prop(view) != NO_DEF && agenda->setup.style != BOT_RECKLESS &&
           agenda->commands < RITE_PATIENCE &&
           (is_rite_prop(&agenda->chart, goal->at) ||
            visit(agenda, is_rite_prop, DARING_BOLD, goal));
}

static bool plunder(Agenda *agenda, Goal *goal)
{
    if (is_diving(agenda)) {
        return false;
    }
    if (is_hurried(agenda)) {
        return visit(agenda, chart_is_open_shrine, DARING_FIGHT, goal) &&
               paths_distance(agenda->chart.paths, goal->at) <= HURRIED_DETOUR;
    }
    return keep_rite(agenda, goal) || pursue(agenda, is_guardian, goal) ||
           visit(agenda, is_worth_a_visit, DARING_FIGHT, goal);
}

/* All is explored, so whatever keeps the way shut has moved: it looks everywhere again. */
static bool search_again(Agenda *agenda, Goal *goal)
{
    for (int i = 0; i < grid_size(&agenda->chart.grid); i++) {
        agenda->chart.notes[i].seen = agenda->chart.view->spots[i].known >= KNOWN_SHOWN;
    }
    return visit(agenda, chart_is_frontier, DARING_BOLD, goal);
}

Goal agenda_next(Agenda *agenda)
{
    Goal goal;
    bool found = pursue(agenda, is_pressing, &goal) || plunder(agenda, &goal) ||
                 leave(agenda, &goal) || visit(agenda, chart_is_frontier, DARING_BOLD, &goal) ||
                 search_again(agenda, &goal);
    return found ? goal : (Goal){PURPOSE_NONE, agenda->chart.view->player.at};
}
