#include "gen/adorn.h"

#include "gen/loot.h"
#include "gen/pick.h"
#include "hex/shape.h"
#include "hex/sight.h"

/* In steps from the entrance. */
enum {
    NEAR = 3,
    HEAD_START = 5,
    AWAY = 8,
    TRIES = 6, /* of which a thing that is meant to stand apart takes the best */
};

enum {
    UNSAFE = TERRAIN_SOLID | TERRAIN_CHASM | TERRAIN_HARMFUL
};

typedef struct {
    World *world;
    Paths *paths; /* flooded from the entrance */
    Rng rng;
} Adorning;

static int walk_cost(const void *level, Hex hex)
{
    bool unsafe = level_is(level, hex, UNSAFE) && !level_can_open(level, hex);
    return unsafe || level_tile(level, hex).swept ? PATH_BLOCKED : 1;
}

/* Whether something can be put there, and be stopped at. */
static bool is_bare(const World *world, Hex hex)
{
    Tile tile = level_tile(&world->level, hex);
    return !(tile.flags &
             (UNSAFE | TERRAIN_EXIT | TERRAIN_SHRINE | TERRAIN_SLOWS | TERRAIN_SLICK)) &&
           !tile.occupant && !tile.restless && !tile.swept && world_item_at(world, hex) < 0 &&
           level_ground(&world->level, hex)->shuts == NO_DEF;
}

/* Whether its safe neighbours form one run, so that whoever would cross it can go round. */
static bool can_be_spared(const Level *level, Hex hex)
{
    int runs = 0;
    int open = 0;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        bool here = walk_cost(level, hex_step(hex, way));
        runs += here && !walk_cost(level, hex_step(hex, direction_turn(way, 1)));
        open += here;
    }
    return runs <= 1 && open >= 3;
}

/* A bare hex that can be spared, from `least` to `most` steps from the entrance. */
static bool draw_hex(Adorning *adorning, int least, int most, Hex *found)
{
    const Level *level = &adorning->world->level;
    int seen = 0;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        Hex hex = grid_hex(&level->grid, i);
        if (level->tiles[i].flags & UNSAFE) {
            continue;
        }
        int steps = paths_distance(adorning->paths, hex);
        if (steps >= least && steps <= most && is_bare(adorning->world, hex) &&
            can_be_spared(level, hex) && rng_below(&adorning->rng, ++seen) == 0) {
            *found = hex;
        }
    }
    return seen > 0;
}

static bool draw_beyond(Adorning *adorning, int least, Hex *found)
{
    return draw_hex(adorning, least, PATH_UNREACHED - 1, found) ||
           draw_hex(adorning, 1, PATH_UNREACHED - 1, found);
}

/* How far a hex is from the nearest that is of one terrain. */
static int distance_to(const Level *level, Hex hex, DefId terrain)
{
    int nearest = GRID_MAX_SIDE;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        if (level->tiles[i].terrain == terrain) {
            nearest = int_min(nearest, grid_distance(&level->grid, hex, grid_hex(&level->grid, i)));
        }
    }
    return nearest;
}

static bool draw_apart(Adorning *adorning, int least, int most, DefId terrain, Hex *found)
{
    int best = -1;
    Hex hex;
    for (int i = 0; i < TRIES && draw_hex(adorning, least, most, &hex); i++) {
        int distance = distance_to(&adorning->world->level, hex, terrain);
        if (distance > best) {
            best = distance;
            *found = hex;
        }
    }
    return best >= 0;
}

/* The nearest bare hex to one, or else that one. */
static Hex bare_about(const World *world, Hex middle, int least)
{
    for (int radius = least; radius <= NEAR; radius++) {
        for (int i = 0; i < int_max(DIRECTION_COUNT * radius, 1); i++) {
            Hex hex = hex_add(middle, shape_ring_hex(radius, i));
            if (is_bare(world, hex) && sight_between(&world->level.clear, middle, hex)) {
                return hex;
            }
        }
    }
    return middle;
}

DefId adorn_draw_goods(const World *world, Rng *rng)
{
    int weights[DEF_MAX];
    for (DefId id = 0; id < world->content->counts[DEF_ITEM]; id++) {
        const ItemDef *item = &world->content->items[id];
        weights[id] = item->kind == ITEM_GOODS ? pick_weight(&item->rarity, world->place.depth) : 0;
    }
    return pick_weighted(rng, weights, world->content->counts[DEF_ITEM]);
}

void adorn_with_reward(World *world, const RewardDef *reward, Hex at, bool heaped)
{
    Rng rng = place_stream(world->place, world->seed, heaped ? CHANCE_RITE : CHANCE_REWARD);
    for (int i = 0; i < reward->items.count + reward->prizes + reward->goods; i++) {
        Quantity gift = {0};
        if (i < reward->items.count) {
            gift = reward->items.entries[i];
        } else {
            bool prize = i < reward->items.count + reward->prizes;
            gift.def = prize ? loot_pick_prize(world, &rng) : adorn_draw_goods(world, &rng);
        }
        loot_put(world, gift.def, gift.count, heaped ? at : bare_about(world, at, 0));
    }
}

/* Ice beside something unsafe is thawed, so that the slides that ended there still end on foot. */
static void lay(Level *level, Hex hex, DefId terrain)
{
    level_set_terrain(level, hex, terrain);
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE && level_is(level, hex, UNSAFE); way++) {
        if (level_is(level, hex_step(hex, way), TERRAIN_SLICK)) {
            level_set_terrain(level, hex_step(hex, way), TERRAIN_ID_FLOOR);
        }
    }
}

static void scatter(Adorning *adorning, Quantities terrain)
{
    for (int i = 0; i < terrain.count; i++) {
        Hex hex;
        for (int n = 0; n < terrain.entries[i].count && draw_beyond(adorning, NEAR, &hex); n++) {
            lay(&adorning->world->level, hex, terrain.entries[i].def);
        }
    }
}

static void add_watcher(World *world, DefId def, Hex at)
{
    Actor *monster = world_add_monster(world, def, at);
    if (monster) {
        monster->awareness = AWARENESS_WATCHING;
        monster->facing = grid_direction(&world->level.grid, at, world->arrival);
    }
}

static void add_monsters(Adorning *adorning, Quantities monsters)
{
    for (int i = 0; i < monsters.count; i++) {
        Hex hex;
        for (int n = 0; n < monsters.entries[i].count && draw_beyond(adorning, 2 * AWAY, &hex);
             n++) {
            add_watcher(adorning->world, monsters.entries[i].def, hex);
        }
    }
}

/* A few steps short of the guardian that is nearest to the entrance: where the fight will be. */
static bool before_guardians(Adorning *adorning, Hex shrine, Hex *found)
{
    const World *world = adorning->world;
    Hex hex = shrine;
    for (int i = 1; i < world->actor_count; i++) {
        const Actor *monster = &world->actors[i];
        if (monster->role == ROLE_GUARDIAN &&
            paths_distance(adorning->paths, monster->at) < paths_distance(adorning->paths, hex)) {
            hex = monster->at;
        }
    }
    for (int i = 0; i < 2 && paths_distance(adorning->paths, hex) != PATH_UNREACHED; i++) {
        hex = paths_previous(adorning->paths, hex);
    }
    HexList disc;
    shape_disc(2, &disc);
    for (int i = 0; i < disc.count; i++) {
        Hex near = hex_add(hex, disc.hexes[i]);
        if (!world_is_occupied(world, near) &&
            !level_is(&world->level, near, UNSAFE | TERRAIN_EXIT | TERRAIN_SHRINE) &&
            can_be_spared(&world->level, near) &&
            paths_distance(adorning->paths, near) != PATH_UNREACHED) {
            *found = near;
            return true;
        }
    }
    return draw_beyond(adorning, AWAY, found);
}

static bool find_haunt(Adorning *adorning, Haunt haunt, DefId prop, Hex shrine, Hex *found)
{
    if (haunt == HAUNT_GUARDIANS) {
        return before_guardians(adorning, shrine, found);
    }
    return haunt == HAUNT_ENTRANCE ? draw_apart(adorning, HEAD_START, AWAY, TERRAIN_ID_EXIT, found)
                                   : draw_apart(adorning, HEAD_START, 3 * AWAY, prop, found);
}

/* Returns whether there was room for all of it. A quarry is busy until it is disturbed. */
static bool prepare_rite(Adorning *adorning, const RiteDef *rite, Hex shrine)
{
    World *world = adorning->world;
    Hex hex;
    if (rite->quarry != NO_DEF) {
        bool placed = find_haunt(adorning, rite->haunt, TERRAIN_ID_EXIT, shrine, &hex);
        Actor *quarry = placed ? world_add_monster(world, rite->quarry, hex) : NULL;
        if (!quarry) {
            return false;
        }
        quarry->facing = grid_direction(&world->level.grid, world->arrival, hex);
        world->journey.quarry = quarry->id;
    }
    for (int i = 0; i < rite->props.count; i++) {
        Quantity prop = rite->props.entries[i];
        for (int n = 0; n < prop.count; n++) {
            if (!find_haunt(adorning, rite->haunt, prop.def, shrine, &hex)) {
                return false;
            }
            lay(&world->level, hex, prop.def);
        }
    }
    return true;
}

static void add_finds(Adorning *adorning)
{
    World *world = adorning->world;
    const int *law = world->journey.law.values;
    Hex hex;
    for (int i = 0; i < law[LAW_LOOT] && draw_beyond(adorning, NEAR, &hex); i++) {
        loot_put(world, loot_pick(world, &adorning->rng), 0, hex);
    }
    for (int i = 0; i < 1 + law[LAW_GOODS] && draw_beyond(adorning, AWAY, &hex); i++) {
        loot_put(world, adorn_draw_goods(world, &adorning->rng), 0, hex);
    }
}

void adorn_level(World *world, Paths *paths)
{
    const Content *content = world->content;
    Place place = world->place;
    Adorning adorning = {world, paths, place_stream(place, world->seed, CHANCE_ADORNMENT)};
    paths_flood(paths, &world->level.grid, &world->arrival, 1,
                (PathCost){.of = walk_cost, .context = &world->level}, PATH_UNREACHED - 1);
    Hex shrine = world->arrival;
    if (level_find(&world->level, TERRAIN_SHRINE, &shrine) && place.reward != NO_DEF) {
        level_set_terrain(&world->level, shrine, TERRAIN_ID_FLOOR);
        adorn_with_reward(world, &content->rewards[place.reward], shrine, false);
    }
    if (place.rite != NO_DEF && prepare_rite(&adorning, &content->rites[place.rite], shrine)) {
        world->journey.rite = RITE_OPEN;
    }
    add_finds(&adorning);
    const Twist *twists[JOURNEY_MAX_TWISTS];
    int count = journey_twists(&world->journey, content, place, twists);
    for (int i = 0; i < count; i++) {
        add_monsters(&adorning, twists[i]->monsters);
        scatter(&adorning, twists[i]->scatter);
    }
}
