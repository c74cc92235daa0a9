/* The audit's idea of a harmless route, tried against the real rules. */
#include "gen/gen.h"
#include "support/audit.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    LONGEST_WALK = 300
};

/* A game on a generated level that has been emptied of monsters, and that no waker will visit. */
static Game *deserted(uint64_t seed, DefId land, int depth)
{
    Game *game = game_start(scene_content(), seed, 0, PLAIN_TERMS);
    World *world = &game->world;
    world->place = place_at_depth(world->content, depth);
    world->place.stratum = land;
    gen_level(world);
    while (world->actor_count > 1) {
        world_lift_actor(world, &world->actors[--world->actor_count]);
    }
    world->waker_turn = 0;
    Error error;
    view_reset(&game->view, world->level.grid);
    REQUIRE(game_resume(game, &error), "%s", error.text);
    return game;
}

static void walk_to(Game *game, Paths *paths, Hex goal)
{
    World *world = &game->world;
    const Level *level = &world->level;
    const Actor *player = world_player(world);
    for (int turn = 0; !hex_equal(player->at, goal); turn++) {
        REQUIRE(turn < LONGEST_WALK && paths_find(paths, &level->grid, player->at, goal,
                                                  audit_harmless(world), PATH_UNREACHED),
                "(%d, %d) was not reached", goal.x, goal.y);
        Direction step = paths_first_step(paths, goal);
        bool waits = actor_is(player, STATUS_HELD);
        scene_do(game, (Command){.kind = waits ? COMMAND_WAIT : COMMAND_STEP, .direction = step});
        REQUIRE(scene_wounds(player) == 0, "hurt at (%d, %d)", player->at.x, player->at.y);
    }
}

TEST_EACH(every_item_the_shrine_and_the_way_on_can_be_walked_to_unharmed, 21)
{
    Game *game =
        deserted((uint64_t)nth, nth / 3, scene_content()->strata[nth / 3].first_depth + nth % 3);
    const World *world = &game->world;
    Hex goals[FLOOR_ITEM_MAX + 2] = {audit_find(world, TERRAIN_SHRINE),
                                     audit_find(world, TERRAIN_EXIT)};
    int count = 2;
    for (int i = 0; i < world->item_count; i++) {
        goals[count++] = world->items[i].at;
    }
    Paths *paths = paths_new();
    while (count > 0) {
        walk_to(game, paths, goals[--count]);
    }
    ck_assert(level_is(&world->level, world->actors[0].at, TERRAIN_SHRINE));
    paths_free(paths);
    game_free(game);
}
