/* How long a level takes to make, and how the time of the core grows with hexes and monsters.
 * Times are of the processor, and each is the best of several rounds, so other work on the machine
 * counts for little. */
#include <stdio.h>
#include <time.h>

#include "gen/gen.h"
#include "hex/path.h"
#include "rules/game.h"

enum {
    ROUNDS = 5,
    LEVELS = 300,
    TURNS = 40,
    FEW_MONSTERS = 40,
    SMALL_FIELD = 35,
    LARGE_FIELD = 111,
};

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

typedef struct {
    const Content *content;
    const StratumDef *stratum;
    int side, monsters; /* of a field */
} Trial;

/* Each returns the mean time of one piece of work. */
typedef double Measure(const Trial *trial);

static double time_generation(const Trial *trial)
{
    World *world = memory_new(1, sizeof *world);
    int count = LEVELS;
    int depths = trial->stratum->last_depth - trial->stratum->first_depth + 1;
    double start = microseconds();
    for (int i = 0; i < count; i++) {
        world_init(world, trial->content, (uint64_t)i, 0);
        world->place = place_at_depth(world->content, trial->stratum->first_depth + i % depths);
        gen_level(world);
    }
    double taken = microseconds() - start;
    world_release(world);
    free(world);
    return taken / count;
}

static int any_step(const void *context, Hex hex)
{
    return level_is(context, hex, TERRAIN_SOLID) ? PATH_BLOCKED : 1;
}

/* An open field with pillars, the player in the middle, and hunting monsters scattered over a part
 * of it that is the same whatever its size. */
static Game *open_field(const Trial *trial)
{
    Grid grid = {trial->side, trial->side, OUTLINE_DIAMOND};
    uint8_t *terrain = memory_new((size_t)grid_size(&grid), 1);
    Hex middle = {grid.width / 2, grid.height / 2};
    for (int i = 0; i < grid_size(&grid); i++) {
        Hex offset = hex_subtract(grid_hex(&grid, i), middle);
        bool pillar = floor_mod(offset.x, 4) == 2 && floor_mod(offset.y, 4) == 2;
        terrain[i] = pillar ? TERRAIN_ID_WALL : TERRAIN_ID_FLOOR;
    }
    Plan plan = {.grid = grid, .terrain = terrain, .has_start = true, .start = middle, .depth = 1};
    Game *game = game_practice(trial->content, 1, 0, &plan);
    free(terrain);

    World *world = &game->world;
    DefId skeleton = content_find(trial->content, DEF_MONSTER, "skeleton");
    Rng rng = rng_stream(1, 1);
    while (world->actor_count <= trial->monsters) {
        Hex at = middle;
        at.x += rng_between(&rng, -SMALL_FIELD / 2, SMALL_FIELD / 2);
        at.y += rng_between(&rng, -SMALL_FIELD / 2, SMALL_FIELD / 2);
        if (!level_is(&world->level, at, TERRAIN_SOLID)) {
            world_add_monster(world, skeleton, at);
        }
    }
    return game;
}

static double time_distance_map(const Trial *trial)
{
    Game *game = open_field(trial);
    const Level *level = &game->world.level;
    Paths *paths = paths_new();
    double start = microseconds();
    for (int i = 0; i < TURNS; i++) {
        paths_flood(paths, &level->grid, &game->world.arrival, 1, (PathCost){any_step, level, NULL},
                    PATH_UNREACHED);
    }
    double taken = microseconds() - start;
    paths_free(paths);
    game_free(game);
    return taken / TURNS;
}

/* Keeps everyone alive and hunting, so that each turn has as much to do as the first. */
static void rouse(World *world)
{
    for (Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        actor->stats.values[STAT_LIFE] = HERO_MAX_STAT;
        actor->life = HERO_MAX_STAT;
        actor->awareness = AWARENESS_HUNTING;
        actor->goal = world_player(world)->at;
        actor->patience = TURNS;
    }
}

static double time_turn(const Trial *trial)
{
    Game *game = open_field(trial);
    double taken = 0;
    for (int i = 0; i < TURNS; i++) {
        rouse(&game->world);
        double start = microseconds();
        Refusal refusal = game_play(game, (Command){.kind = COMMAND_WAIT});
        taken += microseconds() - start;
        if (refusal != REFUSAL_NONE) {
            fprintf(stderr, "a turn was refused: %s\n", refusal_words(refusal));
            exit(1);
        }
    }
    game_free(game);
    return taken / TURNS;
}

static void compare(const char *what, const char *which, Measure *measure, Trial usual,
                    Trial tenfold)
{
    double small = measure(&usual);
    double large = measure(&tenfold);
    for (int round = 1; round < ROUNDS; round++) {
        double again = measure(&usual);
        small = again < small ? again : small;
        again = measure(&tenfold);
        large = again < large ? again : large;
    }
    printf("%-14s %-10s %10.0f %10.0f %6.1f\n", what, which, small, large, large / small);
}

int main(void)
{
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    printf("%-25s %10s %10s %6s\n", "microseconds", "usual", "tenfold", "ratio");
    for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
        Trial land = {content, .stratum = &content->strata[id]};
        printf("%-14s %-10s %10.0f\n", "make a level", land.stratum->def.id,
               time_generation(&land));
    }
    Trial field = {content, .side = SMALL_FIELD, .monsters = FEW_MONSTERS};
    Trial wide = {content, .side = LARGE_FIELD, .monsters = FEW_MONSTERS};
    Trial crowded = {content, .side = SMALL_FIELD, .monsters = 10 * FEW_MONSTERS};
    compare("distance map", "hexes", time_distance_map, field, wide);
    compare("play a turn", "hexes", time_turn, field, wide);
    compare("play a turn", "monsters", time_turn, field, crowded);
    content_free(content);
    return 0;
}
