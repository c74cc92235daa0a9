#include "rules/turn/foresight.h"
#include "rules/turn/turn.h"
#include "support/props.h"
#include "support/test.h"

TEST(sight_keeps_up_with_terrain_and_clouds)
{
    Game *game = scene("@ . . .\n");
    DefId smoke = content_find(game->world.content, DEF_TERRAIN, "smoke");
    Hex between = {1, 0};
    Hex beyond = {3, 0};
    Turn turn;
    turn_begin(&turn, &game->world, game->tools);
    turn_set_terrain(&turn, between, TERRAIN_ID_WALL);
    turn_set_terrain(&turn, beyond, TERRAIN_ID_WATER);
    ck_assert(!turn_sees(&turn, beyond));
    turn_set_terrain(&turn, between, TERRAIN_ID_FLOOR);
    ck_assert(turn_sees(&turn, beyond));
    turn_set_cloud(&turn, between, smoke, 2);
    turn_set_cloud(&turn, between, smoke, 1);
    ck_assert(!turn_sees(&turn, beyond));
    turn_set_cloud(&turn, between, NO_CLOUD, 0);
    ck_assert(turn_sees(&turn, beyond));
}

TEST(what_was_seen_at_the_start_is_not_taken_for_what_is_seen_now)
{
    Game *game = scene("@ . . .\n");
    Vision blind = {.grid = game->world.level.grid};
    Turn turn;
    turn_begin_from(&turn, &game->world, game->tools, &blind);
    world_move_actor(turn.world, turn.player, (Hex){1, 0});
    ck_assert(!foresight_knew(&turn, (Hex){3, 0}));
    ck_assert(turn_sees(&turn, (Hex){3, 0}));
}

TEST(a_wall_that_is_only_shown_may_hold_one_that_walks_through_walls)
{
    Game *game = stage("g = monster ghost\n"
                       "########\n"
                       "@g.....P\n"
                       "########\n");
    Turn turn;
    turn_begin(&turn, &game->world, game->tools);
    Hex wall = {5, 0};
    ck_assert(vision_shows(&turn.at_start, wall) && !vision_sees(&turn.at_start, wall));
    foresight_veil(&turn);
    ck_assert(!foresight_halts(&turn, scene_monster(game, "post", 0), wall));
    ck_assert(foresight_halts(&turn, scene_monster(game, "ghost", 0), wall));
}
