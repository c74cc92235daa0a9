#include "base/buffer.h"
#include "support/props.h"
#include "support/test.h"

#define RING "wrap = yes\ng = terrain groove\n"

static bool is_marked(const Game *game, int x, int y)
{
    return view_mark_at(&game->view, (Hex){x, y}) != NULL;
}

TEST(a_bolt_laps_a_grooved_ring_and_comes_from_behind_a_pillar)
{
    Game *game = stage(RING "h = monster gunner hunting on groove\nm = terrain cog\n"
                            "h g m @ g g g g g g g g g g g g g g\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 4);
    ck_assert_int_eq(stage_foe(game, 0)->facing, DIRECTION_W);
}

TEST(a_bolt_that_comes_right_round_stops_short_of_its_shooter)
{
    Game *game =
        stage(RING "h = monster gunner hunting on groove\nh g @ g g g g g g g g g g g g g g g\n");
    scene_play(game, ".");
    ck_assert(is_marked(game, 17, 0) && !is_marked(game, 0, 0));
    scene_play(game, ".");
    ck_assert(scene_wounds(stage_player(game)) == 4 && scene_wounds(stage_foe(game, 0)) == 0);
}

TEST_EACH(only_a_lane_of_four_or_more_is_carried, 2)
{
    static const char *const POKERS[] = {
        MONSTER("poker", "life = 5\nmind = rooted\nattack poke = lane 3: damage 1"),
        MONSTER("poker", "life = 5\nmind = rooted\nattack poke = lane 4: damage 1")};
    Game *game = stage_with(POKERS[nth],
                            "g = terrain groove\nk = monster poker hunting\nk @ g g g g . . . .\n");
    scene_play(game, ".");
    ck_assert(is_marked(game, 3, 0) && is_marked(game, 8, 0) == (nth == 1) &&
              !is_marked(game, 9, 0));
}

TEST(a_charge_that_misses_goes_round_the_ring)
{
    Game *game = stage_with(
        MONSTER("tusker",
                "life = 9\nmind = rooted\nattack gore = lane 4: damage 1 / self: charge 4"),
        RING "t = monster tusker hunting\n"
             "t . @ g g g g g g g g g g g g g . .\n"
             ". . . . . . . . . . . . . . . . . .\n");
    scene_play(game, ".b");
    ck_assert_int_eq(stage_foe(game, 0)->at.x, 17);
}

TEST(on_a_torus_a_slanting_lane_returns_too)
{
    Buffer level = {0};
    buffer_add_text(&level,
                    "wrap = both\no = terrain glass\nh = monster gunner hunting on glass\n");
    for (int i = 0; i < 15 * 15; i++) {
        buffer_printf(&level, "%c%s", i == 0 ? 'h' : i == 32 ? '@' : 'o', i % 15 == 14 ? "\n" : "");
    }
    Game *game = stage(level.bytes);
    scene_play(game, ".");
    ck_assert(is_marked(game, 14, 14) && is_marked(game, 10, 10) && !is_marked(game, 0, 0));
    buffer_free(&level);
}

TEST(a_lane_as_long_as_its_ring_is_wide_hits_no_hex_twice)
{
    Game *game = stage_reading("lane 17: pierce 1", "wrap = yes\n@ P . . . . . . . . . . . . .\n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST(two_lanes_of_a_star_that_meet_round_a_ring_hit_once)
{
    Game *game = stage_reading("star 7: pierce 1", RING "@ P g g g g g g g g g g g g g\n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST(a_beam_that_mirrors_bring_across_its_own_way_hits_once)
{
    Game *game = stage_reading("beam 12: pierce 1", "@ . P / . .\n. . / . / .\n. . . / / .\n");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1);
}

TEST_EACH(a_shooter_on_a_groove_aims_as_far_as_it_sees_unless_its_attack_has_a_range, 2)
{
    Game *game =
        stage_imp(nth ? "mind = rooted\nattack = range 4 / lane 4: pierce 1"
                      : "mind = rooted\nattack = lane 4: pierce 1",
                  "g = terrain groove\nk = monster imp hunting on groove\nk g g g g g @\n");
    scene_play(game, ".");
    ck_assert_int_eq(is_marked(game, 6, 0), !nth);
}

TEST(the_shortest_lane_that_is_carried_is_aimed_the_long_way_round_too)
{
    Game *game = stage_imp("mind = rooted\nattack = lane 4: pierce 1",
                           RING "m = terrain cog\nI m @ g g g g g g g g g g g g\n");
    scene_play(game, ".");
    ck_assert(is_marked(game, 2, 0));
}
