#include "rules/turn/turn.h"

Tools *tools_new(void)
{
    Tools *tools = memory_new(1, sizeof *tools);
    tools->paths = paths_new();
    return tools;
}

void tools_free(Tools *tools)
{
    if (tools) {
        paths_free(tools->paths);
        hexset_free(&tools->marked);
        hexset_free(&tools->veil.charted);
        free(tools);
    }
}

void turn_empty_set(const Turn *turn, HexSet *set)
{
    if (!grid_equal(&set->grid, &turn->level->grid)) {
        hexset_free(set);
        *set = hexset_new(turn->level->grid);
    }
    hexset_clear(set);
}

void turn_move_to(Turn *turn, World *copy)
{
    turn->world = copy;
    turn->level = &copy->level;
    turn->player = world_player(copy);
}

void turn_begin_from(Turn *turn, World *world, Tools *tools, const Vision *at_start)
{
    *turn = (Turn){
        .tools = tools,
        .vision = *at_start,
        .at_start = *at_start,
        .player_start = world_player(world)->at,
    };
    turn_move_to(turn, world);
}

void turn_look(const World *world, Vision *vision)
{
    int darkness = world->journey.law.values[LAW_DARKNESS];
    sight_compute(&SIGHT_TABLE, &world->level.clear, world->actors[0].at, vision);
    if (darkness > 0) {
        sight_shorten(vision, int_max(SIGHT_RADIUS - darkness, 2));
    }
}

void turn_begin(Turn *turn, World *world, Tools *tools)
{
    Vision vision;
    turn_look(world, &vision);
    turn_begin_from(turn, world, tools, &vision);
}

Use turn_use(const Turn *turn, const Action *action, Actor *actor, Hex target)
{
    Hex offset = turn_offset(turn, actor->at, target);
    return (Use){
        .action = action,
        .actor = actor,
        .side = actor_side(actor),
        .means = actor_is_player(actor) ? MEANS_PERK : MEANS_MONSTER,
        .from = actor->at,
        .target = target,
        .direction = hex_length(offset) > 0 ? hex_direction(offset) : actor->facing,
    };
}

int turn_find_thrown(const Turn *turn)
{
    const World *world = turn->world;
    for (int i = 0; i < world->item_count; i++) {
        const FloorItem *lying = &world->items[i];
        if (lying->thrown && vision_sees(&turn->at_start, lying->at) &&
            hero_slot_for(&world->hero, world->content, lying->item.def) != NO_SLOT) {
            return i;
        }
    }
    return -1;
}

static void note_sight(Turn *turn, Hex hex, bool was_clear)
{
    if (hexset_has(&turn->level->clear, hex) != was_clear) {
        turn->vision_is_stale = true;
        turn->sight_changed = true;
    }
}

void turn_set_terrain(Turn *turn, Hex hex, DefId terrain)
{
    bool was_clear = hexset_has(&turn->level->clear, hex);
    level_set_terrain(turn->level, hex, terrain);
    note_sight(turn, hex, was_clear);
}

void turn_set_cloud(Turn *turn, Hex hex, DefId cloud, int turns)
{
    bool was_clear = hexset_has(&turn->level->clear, hex);
    level_set_cloud(turn->level, hex, cloud, turns);
    note_sight(turn, hex, was_clear);
}

void turn_warn(Turn *turn, Warning warning)
{
    Preview *result = &turn->result;
    result->afflicted |= warning.kind != WARNING_LOST && warning.kind != WARNING_FUSE;
    for (int i = 0; i < result->warning_count; i++) {
        Warning *same = &result->warnings[i];
        if (same->kind == warning.kind && same->name == warning.name &&
            same->delay == warning.delay) {
            same->amount = warning.kind == WARNING_FUSE ? same->amount + warning.amount
                                                        : int_max(same->amount, warning.amount);
            return;
        }
    }
    if (result->warning_count < PREVIEW_MAX_WARNINGS) {
        result->warnings[result->warning_count++] = warning;
    }
}

/* If a turn has too much to tell, its last event is still told: that may be a death. */
void turn_tell(Turn *turn, Event event)
{
    Events *events = turn->events;
    if (events && !turn_run_is_over(turn)) {
        events->count = int_min(events->count + 1, EVENT_MAX);
        event.phase = turn->phase;
        events->list[events->count - 1] = event;
    }
}

Party turn_party(Turn *turn, const Actor *actor)
{
    bool previewed = actor && actor->now.witnessed && turn->phase != PHASE_AFTER;
    if (!turn->events || !actor || !(previewed || turn_sees(turn, actor->at))) {
        return (Party){.def = NO_DEF};
    }
    Look look = actor_is_player(actor) ? (Look){0} : turn_def(turn, actor)->def.look;
    return (Party){actor->id, actor->def, look, actor->at};
}

void turn_report(Turn *turn, const Actor *who, const Actor *whom, Event event)
{
    if (!turn->events) {
        return;
    }
    event.who = turn_party(turn, who);
    event.whom = turn_party(turn, whom);
    if (event.who.id != NO_ACTOR || event.whom.id != NO_ACTOR) {
        turn_tell(turn, event);
    }
}

/* Pictures leave half of the room to the events that have words. */
void turn_show(Turn *turn, Event event, const Hex *hexes, int count)
{
    Events *events = turn->events;
    if (!events || events->count >= EVENT_MAX / 2) {
        return;
    }
    event.first_hex = events->hex_count;
    for (int i = 0; i < count && events->hex_count < EVENT_HEXES_MAX; i++) {
        if (turn_sees(turn, hexes[i]) || vision_sees(&turn->at_start, hexes[i])) {
            events->hexes[events->hex_count++] = grid_normalise(&turn->level->grid, hexes[i]);
        }
    }
    event.hex_count = events->hex_count - event.first_hex;
    if (event.hex_count > 0) {
        turn_tell(turn, event);
    }
}
