#include "pilot/measures.h"

#include <string.h>

#include "model/footing.h"
#include "pilot/menace.h"

static bool is_threatened(const View *view)
{
    for (int i = 0; i < view->mark_count; i++) {
        Hex hex = view->marks[i].at;
        int distance = grid_distance(&view->grid, view->player.at, hex);
        if (distance == 0 || (distance == 1 && !view_foe_at(view, hex) &&
                              footing_admits(&view->player, view_flags(view, hex)))) {
            return true;
        }
    }
    return false;
}

static bool is_footwork(const Event *event)
{
    return event->who.id == PLAYER_ID &&
           (event->kind == EVENT_PUSHED || event->means == MEANS_WEAPON);
}

static bool is_by_the_room(Means means)
{
    return means == MEANS_MONSTER || means == MEANS_COLLISION || means == MEANS_FALL ||
           means == MEANS_TERRAIN;
}

static void count_events(LevelMeasures *level, const Events *events, bool fighting)
{
    bool footwork = false;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        footwork |= is_footwork(event);
        if (event_is_death(event) && event->whom.id != PLAYER_ID && event->whom.def != NO_DEF) {
            level->kills++;
            level->room_kills += is_by_the_room(event->means);
        }
    }
    if (footwork && fighting) {
        level->footwork_acts++;
    }
}

static void count_turns(Measures *measures, const View *view)
{
    LevelMeasures *level = &measures->levels[measures->depth];
    int turns = view->turn - measures->turn + (view->ending.outcome == OUTCOME_DIED ? 1 : 0);
    level->turns += turns;
    if (turns > 0) {
        level->fight_turns += measures->fighting ? 1 : 0;
        level->threat_turns += measures->threatened ? 1 : 0;
    }
    level->keeper_turns += level->keeper != NO_DEF && !level->keeper_beaten ? turns : 0;
    level->life_lost += int_max(measures->life - int_max(view->player.life, 0), 0);
    count_events(level, &view->events, measures->fighting);
}

/* A keeper in several parts, such as the twins, is named as its land names it. */
static void watch_keeper(LevelMeasures *level, const View *view)
{
    const StratumDef *land = &view->content->strata[view->place.stratum];
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        if (foe->role == ROLE_KEEPER && foe->awareness == AWARENESS_HUNTING) {
            level->keeper = foe->def == land->rival ? land->rival : land->keeper;
        }
    }
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.list[i];
        bool falls =
            event_is_death(event) && event->whom.def != NO_DEF &&
            (event->whom.def == level->keeper || view->content->monsters[event->whom.def].unique);
        level->keeper_beaten |=
            level->keeper != NO_DEF && (falls || event->kind == EVENT_EXIT_OPENED);
    }
}

void measures_observe(Measures *measures, const View *view)
{
    if (measures->depth == 0) {
        measures->first_depth = view->place.depth;
    } else {
        count_turns(measures, view);
    }
    if (measures->depth != view->place.depth) {
        measures->depth = view->place.depth;
        measures->levels[measures->depth] =
            (LevelMeasures){.stratum = view->place.stratum,
                            .visited = true,
                            .full_life = actor_stat(&view->player, STAT_LIFE),
                            .keeper = NO_DEF};
    }
    watch_keeper(&measures->levels[measures->depth], view);
    for (int i = 0; i < view->foe_count; i++) {
        measures->met[view->foes[i].actor.def] |= menace_is_foe(&view->foes[i].actor);
    }
    measures->kit = view->hero.kit;
    measures->boon_count = view->hero.boon_count;
    memcpy(measures->boons, view->hero.boons, sizeof measures->boons);
    measures->ending = view->ending;
    measures->turn = view->turn;
    measures->life = view->player.life;
    measures->fighting = menace_life(view) > 0;
    measures->threatened = measures->fighting && is_threatened(view);
}

void measures_note(Measures *measures, const View *view, Command command)
{
    bool uses = command.kind == COMMAND_USE || command.kind == COMMAND_THROW ||
                command.kind == COMMAND_FIRE;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        const Item *item = &view->hero.pack[slot];
        measures->used[item->def] |= item->worn || (uses && slot == command.slot);
    }
}

void measures_add(LevelMeasures *sum, const LevelMeasures *level)
{
    sum->turns += level->turns;
    sum->fight_turns += level->fight_turns;
    sum->threat_turns += level->threat_turns;
    sum->footwork_acts += level->footwork_acts;
    sum->kills += level->kills;
    sum->room_kills += level->room_kills;
    sum->life_lost += level->life_lost;
}

LevelMeasures measures_total(const Measures *measures)
{
    LevelMeasures total = {.stratum = NO_DEF, .keeper = NO_DEF};
    for (int depth = measures->first_depth; depth <= measures->depth; depth++) {
        measures_add(&total, &measures->levels[depth]);
    }
    return total;
}
