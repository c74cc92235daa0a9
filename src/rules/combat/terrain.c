#include "rules/combat/terrain.h"

#include "rules/combat/pack.h"
#include "rules/monsters/senses.h"
#include "rules/turn/action.h"

enum {
    SOON = 4 /* turns */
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

/* Wading in peace is not worth a message, as the turn that it costs passes by itself. */
static void mire(Turn *turn, Actor *actor)
{
    actor->now.mired = true;
    if (!actor_is_player(actor)) {
        return;
    }
    turn_warn(turn,
              (Warning){.kind = WARNING_STATUS, .name = status_name(STATUS_HELD), .amount = 1});
    if (turn->events && senses_player_is_hunted(turn)) {
        turn_report(turn, NULL, actor, (Event){.kind = EVENT_STATUS, .text = "held up for a turn"});
    }
}

void terrain_enter(Turn *turn, Actor *actor, Direction direction, Cause mover)
{
    wound_fall(turn, actor, mover);
    if (actor->life <= 0) {
        return;
    }
    if (terrain_slows(turn->level, actor, actor->at)) {
        mire(turn, actor);
    }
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
    wound_fall(turn, actor, (Cause){.name = level_ground(turn->level, actor->at)->def.look.name});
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
    bool buries =
        (def->flags & (TERRAIN_SOLID | TERRAIN_CHASM)) && world_item_at(turn->world, hex) >= 0;
    bool entombs = (def->flags & TERRAIN_SOLID) && world_is_occupied(turn->world, hex);
    if (level_is(turn->level, hex, TERRAIN_FIXED) || buries || entombs) {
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
