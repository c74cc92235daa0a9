/* Sight at radius 7, walls included, beside libtcod's shadowcasting on the same array of cells.
 * Prints the nanoseconds that each takes. */
#include <libtcod/fov.h>
#include <stdio.h>
#include <time.h>

#include "base/rng.h"
#include "hex/sight.h"

enum {
    SIDE = 2 * SIGHT_RADIUS + 3, /* libtcod clears its whole map each time, so keep that small */
    MAPS = 60,
    CALLS = 200,
    ROUNDS = 9,
};

typedef struct {
    HexSet ours[MAPS];
    TCOD_Map *theirs[MAPS];
} Maps;

static const Hex EYE = {SIDE / 2, SIDE / 2};

/* From open floor to three cells in ten opaque. */
static void make_maps(Maps *maps)
{
    const Grid grid = {SIDE, SIDE, OUTLINE_DIAMOND};
    Rng rng = rng_stream(1, 0);
    for (int map = 0; map < MAPS; map++) {
        maps->ours[map] = hexset_new(grid);
        maps->theirs[map] = TCOD_map_new(SIDE, SIDE);
        for (int i = 0; i < grid_size(&grid); i++) {
            Hex hex = grid_hex(&grid, i);
            bool is_clear = !rng_percent(&rng, map * 30 / MAPS) || hex_equal(hex, EYE);
            hexset_put(&maps->ours[map], hex, is_clear);
            TCOD_map_set_properties(maps->theirs[map], hex.x, hex.y, is_clear, is_clear);
        }
    }
}

static void free_maps(Maps *maps)
{
    for (int map = 0; map < MAPS; map++) {
        hexset_free(&maps->ours[map]);
        TCOD_map_delete(maps->theirs[map]);
    }
}

static bool look_ours(const Maps *maps, int map)
{
    Vision vision;
    sight_compute(&SIGHT_TABLE, &maps->ours[map], EYE, &vision);
    return vision_shows(&vision, hex_step(EYE, DIRECTION_E));
}

static bool look_theirs(const Maps *maps, int map)
{
    TCOD_map_compute_fov(maps->theirs[map], EYE.x, EYE.y, SIGHT_RADIUS, true, FOV_SHADOW);
    return TCOD_map_is_in_fov(maps->theirs[map], EYE.x + 1, EYE.y);
}

static double cpu_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* The best of several rounds; negative if it ever failed to see the next hex. */
static double time_of(const Maps *maps, bool (*look)(const Maps *, int))
{
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_nanoseconds();
        for (int call = 0; call < MAPS * CALLS; call++) {
            if (!look(maps, call % MAPS)) {
                return -1;
            }
        }
        double each = (cpu_nanoseconds() - start) / (MAPS * CALLS);
        best = round == 0 || each < best ? each : best;
    }
    return best;
}

int main(void)
{
    Maps maps;
    make_maps(&maps);
    double ours = time_of(&maps, look_ours);
    double theirs = time_of(&maps, look_theirs);
    free_maps(&maps);
    printf("%.0f %.0f\n", ours, theirs);
    return ours > 0 && theirs > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
