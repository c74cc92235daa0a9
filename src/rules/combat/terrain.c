#include "rules/combat/terrain.h"

#include "model/footing.h"
#include "rules/combat/death.h"
#include "rules/combat/pack.h"
#include "rules/turn/action.h"

enum {
    THINNING = 3,                    /* turns that a cloud loses in drifting a hex */
    SOON = 4,                        /* turns */
    ACTIVE_RANGE = 2 * SIGHT_RADIUS, /* terrain further from the player than this does not act */
};

static bool has_harmful_cloud(const Level *level, const Actor *actor, Tile tile)
{
    return tile.cloud != NO_CLOUD && footing_harms(actor, &level->defs[tile.cloud]);
}

static bool is_trap(const Level *level, DefId terrain)
{
    return level->defs[terrain].flags & TERRAIN_TRAP;
}

bool terrain_harms(const Level *level, const Actor *actor, Hex hex)
{
    Tile tile = level_tile(level, hex);
    return (tile.flags & (TERRAIN_HARMFUL | TERRAIN_CHASM)) &&
           (footing_harms(actor, &level->defs[tile.terrain]) ||
            has_harmful_cloud(level, actor, tile));
}

bool terrain_keeps_harming(const Level *level, const Actor *actor)
{
    Tile tile = level_tile(level, actor->at);
    return (footing_harms(actor, &level->defs[tile.terrain]) && !is_trap(level, tile.terrain)) ||
           (has_harmful_cloud(level, actor, tile) && !is_trap(level, tile.cloud));
}

bool terrain_will_soon_clear(const Level *level, const Actor *actor, Hex hex)
{
    Tile tile = level_tile(level, hex);
    return has_harmful_cloud(level, actor, tile) && tile.cloud_turns <= SOON;
}

bool terrain_slows(const Level *level, const Actor *actor, Hex hex)
{
    return footing_slows(actor, level_tile(level, hex).flags);
}

bool terrain_sweeps(const Level *level, const Actor *actor, Hex hex)
{
    return level_tile(level, hex).swept && !actor_has(actor, TRAIT_HEAVY);
}

static void trigger_hex(Turn *turn, const Actor *actor, Trigger trigger, Direction direction)
{
    Tile tile = level_tile(turn->level, actor->at);
    const DefId layers[] = {tile.terrain, tile.cloud};
    for (int i = 0; i < (tile.cloud == NO_CLOUD ? 1 : 2); i++) {
        const TerrainDef *terrain = &turn->level->defs[layers[i]];
        if (footing_spares(actor, terrain)) {
            continue;
        }
        bool acts = action_trigger_terrain(turn, layers[i], trigger, actor->at, direction);
        if (acts && (terrain->flags & TERRAIN_TRAP)) {
            turn_report(turn, actor, NULL,
                        (Event){.kind = EVENT_SPRUNG, .text = terrain->def.look.name});
        }
    }
}

/* While the keeper lives, the way on is just a part of the arena. */
static bool is_leaving_a_boon(const Turn *turn)
{
    Hex shrine;
    return level_is(turn->level, turn->player->at, TERRAIN_EXIT) && !turn->world->shrine_spent &&
           world_count_role(turn->world, ROLE_KEEPER) == 0 &&
           level_find(turn->level, TERRAIN_SHRINE, &shrine);
}

static void arrive_as_player(Turn *turn)
{
    int guardians = 0;
    if (level_is(turn->level, turn->player->at, TERRAIN_SHRINE)) {
        guardians = world_count_role(turn->world, ROLE_GUARDIAN);
    }
    if (guardians > 0) {
        turn_tell(turn, (Event){.kind = EVENT_SHRINE_GUARDED, .amount = guardians});
    }
    if (is_leaving_a_boon(turn)) {
        turn_tell(turn, (Event){.kind = EVENT_SHRINE_UNCLAIMED});
    }
    pack_gather(turn);
}

void terrain_enter(Turn *turn, Actor *actor, Direction direction, Cause mover)
{
    death_fall(turn, actor, mover);
    if (actor->life <= 0) {
        return;
    }
    actor->now.mired |= terrain_slows(turn->level, actor, actor->at);
    trigger_hex(turn, actor, TRIGGER_ENTER, direction);
    const TerrainDef *ground = level_ground(turn->level, actor->at);
    if (ground->trodden != NO_DEF && !footing_spares(actor, ground)) {
        turn_set_terrain(turn, actor->at, ground->trodden);
    }
    if (actor_is_player(actor)) {
        arrive_as_player(turn);
    }
}

void terrain_stand(Turn *turn, Actor *actor)
{
    death_fall(turn, actor, (Cause){.name = level_ground(turn->level, actor->at)->def.look.name});
    if (actor->life > 0) {
        trigger_hex(turn, actor, TRIGGER_STAND, actor->facing);
    }
}

static void lay_cloud(Turn *turn, Hex hex, DefId cloud)
{
    const TerrainDef *def = &turn->level->defs[cloud];
    const TerrainDef *ground = level_ground(turn->level, hex);
    if (def->flags & TERRAIN_HOT) {
        if (ground->flags & TERRAIN_WET) {
            return;
        }
        if (ground->burns != NO_DEF) {
            turn_set_terrain(turn, hex, ground->burns);
        }
    }
    if (!level_is(turn->level, hex, TERRAIN_SOLID)) {
        turn_set_cloud(turn, hex, cloud, def->lasts);
    }
}

void terrain_lay(Turn *turn, Hex hex, DefId terrain)
{
    const TerrainDef *def = &turn->level->defs[terrain];
    if (def->lasts > 0) {
        lay_cloud(turn, hex, terrain);
        return;
    }
    const unsigned FIXED = TERRAIN_SOLID | TERRAIN_CHASM | TERRAIN_EXIT | TERRAIN_SHRINE;
    bool buries =
        (def->flags & (TERRAIN_SOLID | TERRAIN_CHASM)) && world_item_at(turn->world, hex) >= 0;
    bool entombs = (def->flags & TERRAIN_SOLID) && world_is_occupied(turn->world, hex);
    if (level_is(turn->level, hex, FIXED) || buries || entombs) {
        return;
    }
    turn_set_terrain(turn, hex, terrain);
    if ((def->flags & TERRAIN_WET) && level_is(turn->level, hex, TERRAIN_HOT)) {
        turn_set_cloud(turn, hex, NO_CLOUD, 0);
    }
}

void terrain_dig(Turn *turn, Hex hex)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (!grid_contains(&turn->level->grid, hex_step(hex, direction))) {
            return;
        }
    }
    if (level_is(turn->level, hex, TERRAIN_SOLID)) {
        turn_set_terrain(turn, hex, TERRAIN_ID_FLOOR);
    }
}

void terrain_open(Turn *turn, const Actor *actor, Hex hex)
{
    const TerrainDef *door = level_ground(turn->level, hex);
    turn_set_terrain(turn, hex, door->opens);
    turn_report(turn, actor, NULL, (Event){.kind = EVENT_OPENED, .text = door->def.look.name});
}

static void spread_cloud(Turn *turn, Hex from, Tile cloud)
{
    const Level *level = turn->level;
    unsigned flags = level->defs[cloud.cloud].flags;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex next = level_step(level, from, direction);
        Tile tile = level_tile(level, next);
        if ((flags & TERRAIN_HOT) && level->defs[tile.terrain].burns != NO_DEF) {
            lay_cloud(turn, next, cloud.cloud);
        } else if ((flags & TERRAIN_SPREADS) && tile.cloud == NO_CLOUD &&
                   !(tile.flags & TERRAIN_SOLID) && cloud.cloud_turns > THINNING) {
            turn_set_cloud(turn, next, cloud.cloud, cloud.cloud_turns - THINNING);
        }
    }
}

static void thin_cloud(Turn *turn, Hex hex, Tile cloud)
{
    DefId next = turn->level->defs[cloud.cloud].leaves;
    if (cloud.cloud_turns > 1) {
        turn_set_cloud(turn, hex, cloud.cloud, cloud.cloud_turns - 1);
    } else if (next != NO_DEF) {
        turn_set_cloud(turn, hex, next, turn->level->defs[next].lasts);
    } else {
        turn_set_cloud(turn, hex, NO_CLOUD, 0);
    }
}

typedef struct {
    Hex at;
    Tile tile;
} Snapshot;

static void take_turn(Turn *turn, Snapshot hex)
{
    action_trigger_terrain(turn, hex.tile.terrain, TRIGGER_TURN, hex.at, DIRECTION_E);
    if (hex.tile.cloud != NO_CLOUD) {
        action_trigger_terrain(turn, hex.tile.cloud, TRIGGER_TURN, hex.at, DIRECTION_E);
    }
    action_resolve(turn);
}

/* Every hex goes by how things stood before any changed, so that fire runs a hex a turn in all
 * six directions alike. */
void terrain_tick(Turn *turn)
{
    const Level *level = turn->level;
    if (level->restless == 0) {
        return;
    }
    int count = 0;
    Snapshot *before = memory_new((size_t)level->restless, sizeof *before);
    for (int i = 0; count < level->restless; i++) {
        i = hexset_next(&level->astir, i);
        before[count++] = (Snapshot){grid_hex(&level->grid, i), level->tiles[i]};
    }
    for (int i = 0; i < count; i++) {
        if (before[i].tile.cloud != NO_CLOUD) {
            thin_cloud(turn, before[i].at, before[i].tile);
        }
    }
    for (int i = 0; i < count; i++) {
        if (before[i].tile.cloud != NO_CLOUD) {
            spread_cloud(turn, before[i].at, before[i].tile);
        }
        if (turn_distance(turn, before[i].at, turn->player->at) <= ACTIVE_RANGE) {
            take_turn(turn, before[i]);
        }
    }
    free(before);
}
