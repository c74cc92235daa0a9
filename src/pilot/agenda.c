#include "pilot/agenda.h"

#include "pilot/chores.h"
#include "pilot/menace.h"

enum {
    CHASE_LIMIT = 25, /* turns without hurting a monster, after which it is left alone */
    SHUN_TURNS = 120,
    AMBUSH_RANGE = 4,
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
        Quarry *quarry = quarry_of(agenda, foe);
        quarry->at = foe->at;
        quarry->hunting = foe->awareness == AWARENESS_HUNTING;
        if (foe->life < quarry->least_life) {
            quarry->least_life = foe->life;
            quarry->chased = 0;
            agenda->idle = 0;
        }
    }
    if (agenda->idle > TIRING_IDLE && view->foe_count > 0) {
        chart_tire(&agenda->chart);
    }
}

static bool is_hurried(const Agenda *agenda)
{
    return agenda->style == BOT_DIVER || agenda->chart.view->stirring ||
           agenda->commands > DAWDLE_LIMIT;
}

/* Whether to turn aside for it now. */
static bool is_pressing(Agenda *agenda, const Quarry *quarry)
{
    const View *view = agenda->chart.view;
    const Foe *foe = view_foe(view, quarry->id);
    if (!foe || quarry->role == ROLE_KEEPER) {
        return quarry->hunting && (quarry->role == ROLE_KEEPER || !is_hurried(agenda));
    }
    if (agenda->style == BOT_RECKLESS) {
        return true;
    }
    if (agenda->style == BOT_DIVER ||
        foe->actor.def == view->content->strata[view->place.stratum].waker) {
        return false;
    }
    if (quarry->hunting) {
        return menace_is_real(view, &foe->actor, agenda->chart.paths);
    }
    return !is_hurried(agenda) &&
           grid_distance(&view->grid, view->player.at, quarry->at) <= AMBUSH_RANGE;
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
                       (view_foe(view, quarry->id) ? 0 : AMBUSH_RANGE);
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

static bool leave(Agenda *agenda, Goal *goal)
{
    Chart *chart = &agenda->chart;
    if (chart->view->exit_sealed) {
        return pursue(agenda, is_keeper, goal) ||
               (place_is_last(chart->view->content, chart->view->place) &&
                visit(agenda, has_crown, DARING_BOLD, goal));
    }
    goal->purpose = PURPOSE_LEAVE;
    return chart_locate_exit(chart, &goal->at) && chart_find(chart, goal->at, DARING_BOLD);
}

static bool plunder(Agenda *agenda, Goal *goal)
{
    if (agenda->style != BOT_DIVER && is_hurried(agenda)) {
        return visit(agenda, chart_is_open_shrine, DARING_FIGHT, goal) &&
               paths_distance(agenda->chart.paths, goal->at) <= HURRIED_DETOUR;
    }
    return agenda->style != BOT_DIVER && (pursue(agenda, is_guardian, goal) ||
                                          visit(agenda, is_worth_a_visit, DARING_FIGHT, goal));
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
