/* Monsters among others, and those that come after the player. */
#include "base/buffer.h"
#include "rules/monsters/pursuit.h"
#include "support/props.h"
#include "support/test.h"

/* The thug is at 3, 2 with the player to the west; a post is on one or more of its sides. */
static const struct {
    const char *level;
    bool moves;
} CROWDS[] = {
    {".......\n..P....\n@.PT...\n...P...\n.......\n", false},
    {".......\n..PP...\n@.PT...\n.......\n.......\n", true},
    {".......\n.......\n@.PT...\n...PP..\n.......\n", true},
    {".......\n..P....\n@..T...\n...P...\n.......\n", true},
};

TEST_EACH(one_at_the_back_of_a_crowd_waits_and_one_with_a_gap_takes_it, COUNT_OF(CROWDS))
{
    Game *game = stage(CROWDS[nth].level);
    scene_play(game, ".");
    ck_assert_int_eq(!stands_at(scene_monster(game, "thug", 0), 3, 2), CROWDS[nth].moves);
}

TEST(those_far_off_or_asleep_do_not_keep_up_the_heart_of_the_last)
{
    Game *game =
        stage_with(MONSTER("native", "life = 9\nmind = rooted\nlands = tombs\nrole = holds\n"
                                     "cost = 1"),
                   "z = monster post asleep facing w\nn = monster native hunting\n"
                   "z # . . @ N n\n");
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_DISHEARTENED), 1);
    ck_assert_int_eq(scene_monster(game, "native", 0)->life, 5);
}

TEST(a_follower_arrives_on_safe_ground_beside_the_player)
{
    Game *game = stage("@ > T\n");
    game->world.practice = false;
    scene_play(game, "l>");
    const Actor *thug = scene_monster(game, "thug", 0);
    ck_assert(thug && times_told(game, EVENT_FOLLOWED) == 1);
    ck_assert_int_eq(grid_distance(&game->view.grid, thug->at, game->view.player.at), 1);
}

TEST(the_dead_leave_room_for_more_to_be_summoned_at_once)
{
    Game *game = stage(".....\n@.Q..\n.....\n.....\n");
    scene_play(game, "..........");
    ck_assert(scene_monster(game, "gnat", 3) && !scene_monster(game, "gnat", 4));
    world_move_actor(&game->world, scene_monster(game, "gnat", 0), (Hex){0, 0});
    scene_play(game, "u");
    ck_assert_ptr_nonnull(scene_monster(game, "gnat", 3));
}

TEST_EACH(the_last_loses_heart_whichever_came_first, 2)
{
    Game *game = stage_with(
        MONSTER("native", "life = 9\nmind = rooted\nlands = tombs\nrole = holds\n"
                          "cost = 1"),
        nth ? "n = monster native hunting\nn @ N\n" : "n = monster native hunting\nN @ n\n");
    scene_play(game, nth ? "l" : "h");
    ck_assert(actor_is(scene_monster(game, "native", 0), STATUS_EXPOSED));
}

TEST(a_cure_ends_every_harmful_status_and_no_other)
{
    for (Status status = 0; status < STATUS_COUNT; status++) {
        Game *game =
            stage_with(ITEM("balm", "charm", "on wait = own ring 1: cure"), "carry = balm\n@ P\n");
        stage_foe(game, 0)->statuses[status] = 9;
        scene_play(game, ".");
        ck_assert_int_eq(actor_is(stage_foe(game, 0), status), !status_is_harmful(status));
    }
}

TEST_EACH(a_foe_that_is_handled_too_often_grows_steadfast_however_little_life_it_has, 2)
{
    Game *game =
        stage_with(ITEM("net", "charm", "on wait = own ring 1: held 1"), "carry = net\n@ P\n");
    stage_foe(game, 0)->life = 1 + nth;
    for (int i = 0; i < GRUDGE_LIMIT; i++) {
        ck_assert(!actor_is(stage_foe(game, 0), STATUS_STEADFAST));
        scene_play(game, ".");
    }
    ck_assert(actor_is(stage_foe(game, 0), STATUS_STEADFAST));
}

TEST(one_that_dies_of_its_first_status_is_not_hurt_again_by_the_second)
{
    Game *game = stage("@ . N\n");
    stage_foe(game, 0)->statuses[STATUS_BURNING] = 3;
    stage_foe(game, 0)->statuses[STATUS_POISONED] = 3;
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_HURT), 1);
}

TEST(the_marks_that_its_steps_leave_hurt_its_friends_but_not_itself)
{
    Game *game =
        stage_with(MONSTER("hopper", "life = 9\nspeed = 1\non step = own ring 1: damage 1"),
                   "h = monster hopper hunting\n@ . . . . h\n# # # # P #\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(scene_monster(game, "hopper", 0)), 0);
    ck_assert_int_gt(scene_wounds(scene_monster(game, "post", 0)), 0);
}

#define NATIVE "mind = rooted\nlands = tombs"

TEST(the_last_loses_heart_only_at_a_death_and_is_exposed_for_twenty_turns)
{
    Game *game = stage_imp(NATIVE, "I @ .\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_DISHEARTENED), 0);

    game = stage_imp(NATIVE, "I N @ N\n");
    stage_foe(game, 0)->life = 8;
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_DISHEARTENED), 0);
    scene_play(game, "h");
    ck_assert(stage_foe(game, 0)->life == 4 &&
              stage_foe(game, 0)->statuses[STATUS_EXPOSED] == 20 - 1);
}

TEST(one_is_hemmed_in_by_just_the_three_hexes_ahead_of_it)
{
    Game *game = stage(".......\n..P....\n@.PT...\n...P...\n.......\n");
    Turn turn = stage_turn(game);
    Direction first;
    Actor *thug = scene_monster(game, "thug", 0);
    ck_assert(!pursuit_find(&turn, thug, stage_player(game)->at, &first));
    ck_assert(!pursuit_find(&turn, thug, thug->at, &first));
}

/* What the best way from the first monster to the player costs beyond its length, or -1. */
static int detour(Game *game)
{
    Turn turn = stage_turn(game);
    Direction first;
    if (!pursuit_find(&turn, stage_foe(game, 0), stage_player(game)->at, &first)) {
        return -1;
    }
    return paths_distance(game->tools->paths, stage_player(game)->at) -
           hex_distance(stage_foe(game, 0)->at, stage_player(game)->at);
}

static const struct {
    const char *level;
    int detour;
} ROUTES[] = {
    {"T.....@\n", 0},
    {"T..,..@\n", 0},
    {"T..+..@\n", 1},
    {"T..~..@\n", 1},
    {"T..^..@\n", 12},
    {"T.....@\n%######\n", 0},
    {"T.....@\n###%###\n", 2 * 3},
    {"TP....@\n", 1},
    {"T.P...@\n", 0},
    {"T..P..@\n", 0},
    {"T...P.@\n", 4},
    {"T......P.@\n", 4},
    {"T.......P.@\n", 0},
    {"p = monster ghost on wall\nT.p...@\n", -1},
};

TEST_EACH(a_route_costs_more_for_each_thing_in_the_way, COUNT_OF(ROUTES))
{
    Game *game = stage(ROUTES[nth].level);
    ck_assert_int_eq(detour(game), ROUTES[nth].detour);
}

TEST(the_aquatic_have_no_route_over_dry_ground)
{
    ck_assert_int_eq(detour(stage_imp("traits = aquatic", "I ~ . @\n")), -1);
}

static bool finds_way(const char *lines, const char *role, int length)
{
    Buffer level = {0};
    buffer_printf(&level, "i = monster imp hunting %s\ni", role);
    for (int x = 1; x < length; x++) {
        buffer_add_text(&level, ".");
    }
    buffer_add_text(&level, "@\n");
    bool found = detour(stage_imp(lines, buffer_text(&level))) >= 0;
    buffer_free(&level);
    return found;
}

TEST(a_route_is_given_up_at_sixty_steps_or_by_a_scent_or_a_guardian_at_four_times_that)
{
    ck_assert(finds_way("", "", 60) && !finds_way("", "", 61));
    ck_assert(finds_way("traits = scent", "", 240) && finds_way("", "guardian", 240));
    ck_assert(!finds_way("traits = scent", "", 241));
}

TEST(a_route_slides_over_a_single_hex_of_ice_for_nothing)
{
    Game *game = stage("i = terrain ice\nT . i . @\n");
    Turn turn = stage_turn(game);
    Direction first;
    ck_assert(pursuit_find(&turn, stage_foe(game, 0), (Hex){3, 0}, &first));
    ck_assert_int_eq(paths_distance(game->tools->paths, (Hex){3, 0}), 2);
}

TEST(to_open_a_door_or_to_meet_a_wall_is_no_step)
{
    Game *game = stage("# T + @\n");
    Turn turn = stage_turn(game);
    ck_assert(!pursuit_step(&turn, stage_foe(game, 0), DIRECTION_W) &&
              !pursuit_step(&turn, stage_foe(game, 0), DIRECTION_E));
    ck_assert(has_terrain(game, 2, 0, "open_door"));
}

TEST(wanderers_that_meet_a_wall_turn_one_hexside_each_its_own_way)
{
    Game *game = stage("w = monster thug wandering facing e\n@ # w # w #\n");
    Turn turn = stage_turn(game);
    ck_assert(!pursuit_wander(&turn, stage_foe(game, 0)) &&
              !pursuit_wander(&turn, stage_foe(game, 1)));
    ck_assert(stage_foe(game, 0)->facing == DIRECTION_SE &&
              stage_foe(game, 1)->facing == DIRECTION_NE);
}

TEST(what_a_monster_does_each_turn_is_done_before_the_next_one_acts)
{
    Game *game = stage_imp("mind = rooted\non turn = own ring 1 allies: stunned 2",
                           "@ . . . T I\n. . . . . T\n");
    scene_play(game, ".");
    ck_assert(stands_at(stage_foe(game, 2), 5, 1));
}

TEST(a_fast_monster_that_dies_on_its_first_step_takes_no_second_and_does_nothing_more)
{
    Game *game = stage_imp("speed = 1\nmind = bolter\nattack = range 7, fuse 2 / target: pierce 1",
                           "@ > . ^ I\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".");
    ck_assert(times_told(game, EVENT_STEPPED) == 1 && times_told(game, EVENT_DECLARED) == 0);
}
