/* Monsters among others, and those that come after the player. */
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
