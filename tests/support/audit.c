#include "support/audit.h"

#include "gen/gen.h"
#include "gen/route.h"
#include "hex/sight.h"
#include "model/footing.h"
#include "rules/game.h"
#include "rules/lands/ice.h"
#include "rules/lands/wheel.h"
#include "world/check.h"

enum {
    SHORTEST_CROSSING = 6, /* steps from the start to the way on */
    GUARD_RANGE = 12,
    LAP_MARGIN = 30,
    STEPS_IN_A_BEAT = 3,
    MOST_BEATS = 30,
};

/* Returns what is wrong, or NULL. */
typedef const char *Check(const World *world, Paths *paths);

void audit_generate_in(World *world, const Content *content, uint64_t seed, DefId land, int depth)
{
    world_init(world, content, seed, 0);
    world->place = place_at_depth(content, depth);
    world->place.stratum = land;
    gen_level(world);
}

void audit_generate(World *world, const Content *content, uint64_t seed, int depth)
{
    audit_generate_in(world, content, seed, place_at_depth(content, depth).stratum, depth);
}

static unsigned flags_once_open(const World *world, Hex hex)
{
    const TerrainDef *ground = level_ground(&world->level, hex);
    return (ground->opens == NO_DEF ? ground : &world->content->terrain[ground->opens])->flags;
}

static int walking_cost(const void *world, Hex hex)
{
    return flags_once_open(world, hex) & (TERRAIN_SOLID | TERRAIN_CHASM) ? PATH_BLOCKED : 1;
}

/* The floor that a turntable sweeps is given a wide berth. */
static int harmless_cost(const void *context, Hex hex)
{
    const World *world = context;
    bool harmful = flags_once_open(world, hex) & TERRAIN_HARMFUL;
    return harmful || level_tile(&world->level, hex).swept ? PATH_BLOCKED
                                                           : walking_cost(world, hex);
}

static bool glides(const void *context, Hex hex, Hex next)
{
    const World *world = context;
    return ice_glides(world, &world->actors[0], hex, next);
}

PathCost audit_harmless(const World *world)
{
    return (PathCost){harmless_cost, world, world->level.slick > 0 ? glides : NULL};
}

static int count_terrain(const World *world, unsigned flags)
{
    int count = 0;
    for (int i = 0; i < grid_size(&world->level.grid); i++) {
        count += (world->level.tiles[i].flags & flags) != 0;
    }
    return count;
}

Hex audit_find(const World *world, unsigned flags)
{
    int index = 0;
    while (index < grid_size(&world->level.grid) - 1 &&
           !(world->level.tiles[index].flags & flags)) {
        index++;
    }
    return grid_hex(&world->level.grid, index);
}

/* Whether `is_wrong` holds for any hex and any of its neighbours. */
static bool any_pair(const World *world, bool (*is_wrong)(const World *world, Hex hex, Hex next))
{
    const Grid *grid = &world->level.grid;
    for (int i = 0; i < grid_size(grid); i++) {
        Hex hex = grid_hex(grid, i);
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            if (world->level.tiles[i].terrain != TERRAIN_ID_WALL &&
                is_wrong(world, hex, grid_step(grid, hex, side))) {
                return true;
            }
        }
    }
    return false;
}

static bool touches_outside(const World *world, Hex hex, Hex next)
{
    return !grid_contains(&world->level.grid, hex) || !grid_contains(&world->level.grid, next);
}

static bool turns_into_harm(const World *world, Hex hex, Hex next)
{
    return footing_is_hub(level_ground(&world->level, hex)) &&
           level_is(&world->level, next, TERRAIN_SOLID | TERRAIN_HARMFUL);
}

static bool sets_alight(const World *world, Hex hex, Hex next)
{
    return level_is(&world->level, hex, TERRAIN_HOT) &&
           level_ground(&world->level, next)->burns != NO_DEF;
}

static const char *check_terrain(const World *world, Paths *paths)
{
    const Grid *grid = &world->level.grid;
    if (any_pair(world, touches_outside)) {
        return "the rim is not all wall";
    }
    if (any_pair(world, turns_into_harm)) {
        return "a turntable is obstructed";
    }
    int ways = world->place.depth < world->content->last_depth ? WAY_COUNT : 1;
    if (count_terrain(world, TERRAIN_EXIT) != ways || count_terrain(world, TERRAIN_SHRINE) != 1) {
        return "the ways on or the shrine are missing, or too many";
    }
    paths_flood(paths, grid, &world->arrival, 1, (PathCost){walking_cost, world, NULL},
                PATH_UNREACHED);
    for (int i = 0; i < grid_size(grid); i++) {
        Hex hex = grid_hex(grid, i);
        if (walking_cost(world, hex) && paths_distance(paths, hex) == PATH_UNREACHED) {
            return "a pocket is cut off";
        }
    }
    return NULL;
}

/* Whether each hex that is harmless to be on has a way back to the start. */
static bool all_lead_back(const World *world)
{
    const Grid *grid = &world->level.grid;
    HexSet home = hexset_new(*grid);
    hexset_put(&home, world->arrival, true);
    Actor walker = world->actors[0];
    bool stranded = false;
    for (bool grew = true; grew;) {
        grew = stranded = false;
        for (int i = 0; i < grid_size(grid); i++) {
            walker.at = grid_hex(grid, i);
            if (hexset_has(&home, walker.at) || harmless_cost(world, walker.at) == PATH_BLOCKED) {
                continue;
            }
            for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
                if (walking_cost(world, hex_step(walker.at, side)) &&
                    hexset_has(&home, ice_landing(world, &walker, side))) {
                    hexset_put(&home, walker.at, true);
                    grew = true;
                }
            }
            stranded |=
                !hexset_has(&home, walker.at) && level_is(&world->level, walker.at, TERRAIN_SLICK);
        }
    }
    hexset_free(&home);
    return !stranded;
}

static const char *check_routes(const World *world, Paths *paths)
{
    const Level *level = &world->level;
    paths_flood(paths, &level->grid, &world->arrival, 1, audit_harmless(world), PATH_UNREACHED);
    for (int i = 0; i < grid_size(&level->grid); i++) {
        if ((level->tiles[i].flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) &&
            paths_distance(paths, grid_hex(&level->grid, i)) == PATH_UNREACHED) {
            return "a way on or the shrine cannot be reached unharmed";
        }
    }
    for (int i = 0; i < world->item_count; i++) {
        if (paths_distance(paths, world->items[i].at) == PATH_UNREACHED) {
            return "an item cannot be reached unharmed";
        }
    }
    return level->slick == 0 || all_lead_back(world) ? NULL : "there is no way back off some ice";
}

static int unrolled_cost(const void *context, Hex hex)
{
    const World *world = context;
    return harmless_cost(world, (Hex){hex.x - LAP_MARGIN + world->arrival.x, hex.y});
}

/* On the ring unrolled, the start's next image is a whole lap away. */
static const char *check_lap(const World *world, Paths *paths)
{
    const Grid *grid = &world->level.grid;
    Grid strip = {int_min(grid->width + 2 * LAP_MARGIN, GRID_MAX_SIDE), grid->height,
                  OUTLINE_DIAMOND};
    Hex from = {LAP_MARGIN, world->arrival.y};
    Hex to = {LAP_MARGIN + grid->width, world->arrival.y};
    bool fine =
        grid->outline != OUTLINE_RING ||
        paths_find(paths, &strip, from, to, (PathCost){unrolled_cost, world, NULL}, PATH_UNREACHED);
    return fine ? NULL : "there is no way round the ring";
}

static const char *check_monster(const World *world, const Actor *monster)
{
    const Level *level = &world->level;
    if (monster->awareness != AWARENESS_ASLEEP &&
        hex_is_ahead(grid_offset(&level->grid, monster->at, world->arrival), monster->facing) &&
        grid_distance(&level->grid, monster->at, world->arrival) <= SIGHT_RADIUS &&
        sight_between(&level->clear, monster->at, world->arrival)) {
        return "a monster can see the start";
    }
    if (actor_has(monster, TRAIT_AQUATIC) && !level_is(level, monster->at, TERRAIN_WET)) {
        return "an aquatic monster is out of the water";
    }
    if ((level_is(level, monster->at, TERRAIN_SOLID) && !actor_has(monster, TRAIT_PHASES)) ||
        (level_is(level, monster->at, TERRAIN_CHASM) && !actor_flies(monster))) {
        return "a monster is where it cannot stand";
    }
    return NULL;
}

static const char *check_monsters(const World *world)
{
    const StratumDef *stratum = world_stratum(world);
    bool kept = stratum->last_depth == world->place.depth && stratum->keeper != NO_DEF;
    const char *fault = NULL;
    int keepers = 0;
    for (int i = 1; i < world->actor_count && !fault; i++) {
        const Actor *monster = &world->actors[i];
        keepers += monster->role == ROLE_KEEPER &&
                   (monster->def == stratum->keeper || monster->def == stratum->rival);
        fault = check_monster(world, monster);
    }
    return fault || (keepers > 0) == kept ? fault : "the keeper is missing, or out of place";
}

static bool is_guarded(const World *world, Hex hex, Role role)
{
    for (int i = 1; i < world->actor_count; i++) {
        const Actor *monster = &world->actors[i];
        if ((role == ROLE_NONE || monster->role == role) &&
            grid_distance(&world->level.grid, monster->at, hex) <= GUARD_RANGE) {
            return true;
        }
    }
    return false;
}

static int count_finds(const World *world, DefId item)
{
    int count = 0;
    for (int i = 0; i < world->item_count; i++) {
        count += world->items[i].item.def == item;
    }
    return count;
}

static const char *check_finds(const World *world)
{
    for (int i = 0; i < world->item_count; i++) {
        const FloorItem *find = &world->items[i];
        const ItemDef *def = &world->content->items[find->item.def];
        if (item_kind_is_worn(def->kind) && count_finds(world, find->item.def) > 1) {
            return "the same gear is offered twice";
        }
        if (def->prize && !is_guarded(world, find->at, ROLE_NONE)) {
            return "a prize is unguarded";
        }
        if (world_item_at(world, find->at) != i) {
            return "two items share a hex";
        }
    }
    const Quantities *supplies = &world_stratum(world)->supplies;
    for (int i = 0; i < supplies->count; i++) {
        if (count_finds(world, supplies->entries[i].def) < supplies->entries[i].count) {
            return "supplies are missing";
        }
    }
    return NULL;
}

static const char *check_landmarks(const World *world, Paths *paths)
{
    Hex exit = audit_find(world, TERRAIN_EXIT);
    if (paths_find(paths, &world->level.grid, world->arrival, exit,
                   (PathCost){walking_cost, world, NULL}, SHORTEST_CROSSING - 1)) {
        return "the way on is near the start";
    }
    if (world_count_role(world, ROLE_KEEPER) > 0 && !is_guarded(world, exit, ROLE_KEEPER)) {
        return "the keeper is far from the way on";
    }
    if (!is_guarded(world, audit_find(world, TERRAIN_SHRINE), ROLE_GUARDIAN)) {
        return "the shrine has no guardians";
    }
    if (world->actor_count - 1 - world_count_role(world, ROLE_GUARDIAN) <
        world_stratum(world)->groups) {
        return "groups are missing";
    }
    return any_pair(world, sets_alight) ? "something will catch fire by itself" : NULL;
}

static World deserted;

static void desert(const World *world)
{
    world_copy(&deserted, world);
    for (int i = 0; i < deserted.actor_count; i++) {
        world_lift_actor(&deserted, &deserted.actors[i]);
    }
    deserted.actor_count = 1;
}

/* The checks are made on a copy with no monsters, which would only be in the way. */
static const char *first_fault(Check *const checks[], int count)
{
    Paths *paths = paths_new();
    const char *fault = NULL;
    for (int i = 0; i < count && !fault; i++) {
        fault = checks[i](&deserted, paths);
    }
    paths_free(paths);
    return fault;
}

static bool report(const World *world, const char *fault, Error *error)
{
    return !fault ||
           error_set(error, "seed %llu, %s, depth %d: %s", (unsigned long long)world->seed,
                     world_stratum(world)->def.id, world->place.depth, fault);
}

bool audit_level(const World *world, Error *error)
{
    static Check *const CHECKS[] = {check_terrain, check_routes};
    Error broken;
    desert(world);
    return report(world, world_check(world, &broken) ? NULL : broken.text, error) &&
           report(world, first_fault(CHECKS, COUNT_OF(CHECKS)), error) &&
           report(world, check_monsters(world), error);
}

/* Turns every wheel once, and with it whatever hexes of it are in `riders`. */
static void turn_wheels(HexSet *riders)
{
    static Tools *tools;
    tools = tools ? tools : tools_new();
    const Level *level = &deserted.level;
    HexSet before = hexset_new(level->grid);
    hexset_copy(&before, riders);
    Turn turn;
    turn_begin(&turn, &deserted, tools);
    for (int i = 0; i < grid_size(&level->grid); i++) {
        const Perks *perks = &level->defs[level->tiles[i].terrain].perks;
        for (int j = 0; perks->action_count > 0 && j < perks->actions->part_count; j++) {
            const Part *part = &perks->actions->parts[j];
            Wheel wheel = {grid_hex(&level->grid, i), part->area.size,
                           part_amount(part, EFFECT_WHEEL), 0};
            for (int k = 0; wheel.sides != 0 && k < DIRECTION_COUNT * wheel.radius; k++) {
                Hex hex = hex_add(wheel.hub, shape_ring_hex(wheel.radius, k));
                hexset_put(riders, wheel_carries(&wheel, &level->grid, hex),
                           hexset_has(&before, hex));
            }
            if (wheel.sides != 0) {
                wheel_turn(&turn, wheel);
            }
        }
    }
    hexset_free(&before);
}

/* Follows all the hexes that the player could be on, beat by beat: three steps, and then a ride. */
static const char *check_wheels(void)
{
    const Level *level = &deserted.level;
    if (world_stratum(&deserted)->generator != GENERATOR_CLOCKWORK) {
        return NULL;
    }
    HexSet reached = hexset_new(level->grid);
    Paths *paths = paths_new();
    Hex *sources = memory_new((size_t)grid_size(&level->grid), sizeof(Hex));
    bool taken[FLOOR_ITEM_MAX] = {false};
    int missing = 1;
    hexset_put(&reached, deserted.arrival, true);
    for (int beat = 0; beat < MOST_BEATS && missing > 0; beat++) {
        int count = 0;
        for (int i = hexset_next(&reached, 0); i != GRID_OUTSIDE;
             i = hexset_next(&reached, i + 1)) {
            sources[count++] = grid_hex(&level->grid, i);
        }
        paths_flood(paths, &level->grid, sources, count, audit_harmless(&deserted),
                    STEPS_IN_A_BEAT);
        missing = 0;
        for (int i = 0; i < grid_size(&level->grid); i++) {
            bool there = paths_distance(paths, grid_hex(&level->grid, i)) != PATH_UNREACHED;
            hexset_put(&reached, grid_hex(&level->grid, i), there);
            missing += !there && (level->tiles[i].flags & (TERRAIN_EXIT | TERRAIN_SHRINE));
        }
        for (int i = 0; i < deserted.item_count; i++) {
            taken[i] |= hexset_has(&reached, deserted.items[i].at);
            missing += !taken[i];
        }
        turn_wheels(&reached);
    }
    free(sources);
    paths_free(paths);
    hexset_free(&reached);
    return missing > 0 ? "the wheels keep the player from a landmark or an item" : NULL;
}

bool audit_built_in_level(const World *world, Error *error)
{
    static Check *const CHECKS[] = {check_lap};
    Paths *paths = paths_new();
    const char *fault = check_landmarks(world, paths);
    paths_free(paths);
    return audit_level(world, error) && report(world, check_finds(world), error) &&
           report(world, fault, error) &&
           report(world, first_fault(CHECKS, COUNT_OF(CHECKS)), error) &&
           report(world, check_wheels(), error);
}

bool audit_adorned_level(const Content *content, uint64_t seed, DefId land, int depth, Error *error)
{
    static Check *const CHECKS[] = {check_routes};
    Rng rng = rng_stream(seed, (uint64_t)depth);
    Terms terms = {.land = land, .depth = depth};
    terms.omen = rng_below(&rng, content->counts[DEF_OMEN]);
    terms.rite = rng_below(&rng, content->counts[DEF_RITE]);
    terms.rank = rng_below(&rng, content->counts[DEF_RANK] + 1);
    Game *game = game_start(content, seed, 0, terms);
    desert(&game->world);
    bool turns = content->strata[land].generator == GENERATOR_CLOCKWORK;
    bool sound =
        report(&game->world, turns ? check_wheels() : first_fault(CHECKS, COUNT_OF(CHECKS)), error);
    game_free(game);
    return sound;
}
