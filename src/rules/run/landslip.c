#include "rules/run/landslip.h"

#include "rules/combat/motion.h"
#include "rules/run/wave.h"

enum {
    LANDSLIP_PERIOD = 8,  /* turns from one look to the next, but in a collapse */
    OBSTACLE_COST = 1000, /* more than any way round */
};

static bool is_obstacle(const Turn *turn, Hex hex)
{
    return !motion_can_stand(turn->level, turn->player, hex) && !level_can_open(turn->level, hex);
}

static int cost_of(const void *turn, Hex hex)
{
    return is_obstacle(turn, hex) ? OBSTACLE_COST : 1;
}

/* Returns whether anything had to shift. */
static bool clear_way_to(Turn *turn, Hex goal)
{
    Paths *paths = turn->tools->paths;
    Hex start = turn->player->at;
    if (is_obstacle(turn, goal) ||
        !paths_find(paths, &turn->level->grid, start, goal, (PathCost){cost_of, turn, NULL},
                    PATH_UNREACHED - 1)) {
        return false;
    }
    bool slipped = false;
    for (Hex hex = goal; !hex_equal(hex, start); hex = paths_previous(paths, hex)) {
        if (is_obstacle(turn, hex)) {
            turn_set_terrain(turn, hex, TERRAIN_ID_FLOOR);
            slipped = true;
        }
    }
    if (slipped) {
        turn->revealed |= !wave_is_falling(turn->world);
        turn_tell(turn, (Event){.kind = EVENT_LANDSLIP});
    }
    return slipped;
}

void landslip_tick(Turn *turn)
{
    const World *world = turn->world;
    if (world->practice || world->turn % (wave_is_falling(world) ? 2 : LANDSLIP_PERIOD) != 0) {
        return;
    }
    Hex way_on;
    if (level_find(turn->level, TERRAIN_EXIT, &way_on)) {
        clear_way_to(turn, way_on);
    }
    for (int i = 1; i < world->actor_count; i++) {
        if (world->actors[i].role == ROLE_KEEPER && world->actors[i].life > 0) {
            clear_way_to(turn, world->actors[i].at);
        }
    }
    for (int i = 0; i < world->item_count; i++) {
        if (world->content->items[world->items[i].item.def].kind == ITEM_CROWN) {
            turn->revealed |= clear_way_to(turn, world->items[i].at);
        }
    }
}
