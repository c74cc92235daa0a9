#include "rules/lands/ice.h"

#include "support/props.h"
#include "support/test.h"

#define ICE "i = terrain ice\nq = monster post hunting on ice\n"

TEST_EACH(a_step_on_to_ice_slides_until_something_stops_it, 6)
{
    static const struct {
        const char *level;
        int x;
    } CASES[] = {
        {ICE "@ i i i . .\n", 4}, {ICE "@ i i i # .\n", 3},
        {ICE "@ i i : . .\n", 2}, {ICE "@ i i ^ . .\n", 2},
        {ICE "@ . i i . .\n", 1}, {ICE "j = item stone on ice\n@ i j i i .\n", 2},
    };
    Game *game = stage(CASES[nth].level);
    ck_assert_int_eq(ice_landing(&game->world, stage_player(game), DIRECTION_E).x, CASES[nth].x);
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), CASES[nth].x, 0));
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    ck_assert_int_eq(game->result.slide, CASES[nth].x > 1 ? CASES[nth].x : 0);
}

TEST(a_slide_stops_at_the_edge_of_what_was_in_sight)
{
    Game *game = stage(ICE "@ i i i i i i i i i i .\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 7, 0));
}

TEST_EACH(the_flying_the_heavy_and_the_sure_footed_do_not_slide, 3)
{
    static const char *const CHARMS[] = {ITEM("grip", "charm", "traits = flies"),
                                         ITEM("grip", "charm", "traits = heavy"),
                                         ITEM("grip", "charm", "traits = surefooted")};
    Game *game = stage_with(CHARMS[nth], ICE "carry = grip\n@ i i .\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 1, 0));
}

TEST(a_shove_on_ice_goes_on_into_a_wall_or_a_chasm)
{
    Game *game = stage(ICE "@ q i i i #\n");
    scene_play(game, "pl");
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE);
    game = stage(ICE "@ q i i : .\n");
    scene_play(game, "pl");
    ck_assert_int_eq(times_told(game, EVENT_FELL), 1);
}

TEST(sliding_into_a_foe_rams_it_on_but_a_mere_step_does_not)
{
    Game *game = stage(ICE "@ i i q i . .\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 2, 0) && stands_at(stage_foe(game, 0), 5, 0));
    ck_assert(was_told(game, "You ram the post for 2."));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), COLLISION_DAMAGE);
    game = stage(ICE "@ i q i . .\n");
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_monster_slides_too_and_does_no_harm_by_it)
{
    Game *game = stage(ICE "@ i i i i T\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 0), 1, 0));
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
}

TEST(a_monster_takes_the_lane_that_ends_beside_the_player)
{
    Game *game = stage(ICE "   : : : @ : : : :\n"
                           "  i i i i i i T #\n"
                           " # # # # . . . #\n");
    scene_play(game, "....");
    ck_assert_int_eq(hex_distance(stage_foe(game, 0)->at, stage_player(game)->at), 1);
}

TEST(a_step_that_ends_on_plain_ground_beside_ice_goes_no_further)
{
    Game *game = stage(ICE "@ i i . i i .\n");
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 3, 0));
}

TEST(a_web_on_the_first_hex_of_ice_stops_a_slide)
{
    Game *game = stage(ICE "@ i i i .\n");
    stage_cloud(game, 1, 0, "web", 9);
    scene_play(game, "l");
    ck_assert(stands_at(stage_player(game), 1, 0));
}
