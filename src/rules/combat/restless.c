#include "rules/combat/restless.h"

#include "rules/combat/terrain.h"
#include "rules/turn/action.h"
#include "rules/turn/resolve.h"

enum {
    THINNING = 3,                    /* turns that a cloud loses in drifting a hex */
    ACTIVE_RANGE = 2 * SIGHT_RADIUS, /* terrain further from the player than this does not act */
};

static void spread_cloud(Turn *turn, Hex from, Tile cloud)
{
    const Level *level = turn->level;
    unsigned flags = level->defs[cloud.cloud].flags;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex next = level_step(level, from, direction);
        Tile tile = level_tile(level, next);
        if ((flags & TERRAIN_HOT) && level->defs[tile.terrain].burns != NO_DEF) {
            terrain_lay(turn, next, cloud.cloud);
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
} RestlessHex;

static void take_turn(Turn *turn, RestlessHex hex)
{
    action_trigger_terrain(turn, hex.tile.terrain, TRIGGER_TURN, hex.at, DIRECTION_E);
    if (hex.tile.cloud != NO_CLOUD) {
        action_trigger_terrain(turn, hex.tile.cloud, TRIGGER_TURN, hex.at, DIRECTION_E);
    }
    resolve_queue(turn);
}

/* Every hex goes by how things stood before any changed, so that fire runs a hex a turn in all
 * six directions alike. */
void restless_tick(Turn *turn)
{
    const Level *level = turn->level;
    if (level->restless == 0) {
        return;
    }
    int count = 0;
    RestlessHex *before = memory_new((size_t)level->restless, sizeof *before);
    for (int i = 0; count < level->restless; i++) {
        i = hexset_next(&level->astir, i);
        before[count++] = (RestlessHex){grid_hex(&level->grid, i), level->tiles[i]};
    }
    for (int i = 0; i < count; i++) {
        if (before[i].tile.cloud != NO_CLOUD) {
            thin_cloud(turn, before[i].at, before[i].tile);
        }
    }
    for (int i = 0; i < count; i++) {
        if (before[i].tile.cloud != NO_CLOUD &&
            (before[i].tile.flags & (TERRAIN_HOT | TERRAIN_SPREADS))) {
            spread_cloud(turn, before[i].at, before[i].tile);
        }
        if (turn_distance(turn, before[i].at, turn->player->at) <= ACTIVE_RANGE) {
            take_turn(turn, before[i]);
        }
    }
    free(before);
}
