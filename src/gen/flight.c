#include "gen/flight.h"

#include "gen/adorn.h"
#include "gen/loot.h"
#include "gen/pick.h"
#include "hex/shape.h"

enum {
    LANDINGS = 4,
    STRIDE = 6, /* steps from one landing to the next */
    MARGIN = 5,
    SIDE = 2 * MARGIN + LANDINGS * STRIDE + STRIDE / 2 + 1,
    GULF = 4, /* how far the dark reaches on either hand */
};

static void paint_disc(Level *level, Hex middle, int radius, DefId terrain)
{
    HexList disc;
    shape_disc(radius, &disc);
    for (int i = 0; i < disc.count; i++) {
        Hex hex = hex_add(middle, disc.hexes[i]);
        if (terrain == TERRAIN_ID_FLOOR || level_tile(level, hex).terrain == TERRAIN_ID_WALL) {
            level_set_terrain(level, hex, terrain);
        }
    }
}

/* One of a land's monsters that can stand on dry ground and come at the player. */
static DefId draw_blocker(const Content *content, Rng *rng, DefId land, DefId other)
{
    int weights[DEF_MAX];
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        const MonsterDef *monster = &content->monsters[id];
        weights[id] = id != other && monster_lives_in(monster, land) &&
                      !stats_have(&monster->perks.stats, TRAIT_AQUATIC);
    }
    return pick_weighted(rng, weights, content->counts[DEF_MONSTER]);
}

/* The first stands on the straight way, and a second beside it. */
static void bar_the_way(World *world, Rng *rng, DefId land, Hex middle, Direction onward, int count)
{
    Direction aside = direction_turn(onward, rng_percent(rng, 50) ? 1 : -1);
    DefId def = NO_DEF;
    for (int i = 0; i < count; i++) {
        def = draw_blocker(world->content, rng, land, def);
        Hex at = i == 0 ? middle : hex_step(middle, aside);
        Actor *monster = def == NO_DEF ? NULL : world_add_monster(world, def, at);
        if (monster) {
            monster->awareness = AWARENESS_WATCHING;
            monster->facing = direction_opposite(onward);
        }
    }
}

/* On the outside of the bend, where it costs a few steps that may not be to spare. */
static void tempt(World *world, Rng *rng, Hex middle, Direction onward)
{
    Direction outward = direction_turn(onward, onward == DIRECTION_E ? -1 : 1);
    loot_put(world, adorn_draw_goods(world, rng), 0,
             hex_add(middle, hex_scale(hex_unit(outward), 2)));
}

/* Every step is east or south-east, so each is a step further from the throne, where the collapse
 * begins: it never gets ahead by cutting a corner. */
void flight_make(World *world)
{
    const Journey *journey = &world->journey;
    Level *level = &world->level;
    Rng rng = place_stream(world->place, world->seed, CHANCE_FLIGHT);
    world_clear_level(world, (Grid){.width = SIDE, .height = SIDE, .outline = OUTLINE_DIAMOND});
    Hex at = {MARGIN, MARGIN};
    paint_disc(level, at, 2, TERRAIN_ID_FLOOR);
    world_place_player(world, at);
    Direction onward = rng_percent(&rng, 50) ? DIRECTION_E : DIRECTION_SE;
    for (int step = 1; step <= LANDINGS * STRIDE + STRIDE / 2; step++) {
        at = hex_step(at, onward);
        bool landing = step % STRIDE == 0;
        paint_disc(level, at, GULF, TERRAIN_ID_CHASM);
        paint_disc(level, at, landing ? 2 : 1, TERRAIN_ID_FLOOR);
        if (landing) {
            int back = int_max(journey->land_count - step / STRIDE, 0);
            DefId land = journey->land_count > 0 ? journey->lands[back] : world->place.stratum;
            bar_the_way(world, &rng, land, at, onward, step == LANDINGS * STRIDE ? 2 : 1);
            if (step / STRIDE % 2 == 1) {
                tempt(world, &rng, at, onward);
            }
            onward = onward == DIRECTION_E ? DIRECTION_SE : DIRECTION_E;
        }
    }
    level_set_terrain(level, at, TERRAIN_ID_EXIT);
}
