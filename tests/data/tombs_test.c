/* How each monster of the tombs is fought. */
#include "support/props.h"
#include "support/tactic.h"

TACTIC(rat, bites_harder_beside_a_friend)
{
    tactic_scene("@ M");
    tactic_await("nip");
    int alone = tactic_play(".");
    tactic_scene(" . D\n"
                 "@ M");
    tactic_await("maul");
    ck_assert_int_gt(tactic_play("."), alone);
}

TACTIC(skeleton, stumbles_past_whoever_steps_round_it)
{
    tactic_scene("@ M");
    tactic_await("hack");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
    ck_assert_str_eq(tactic_declared(), "");
}

TACTIC(bone_archer, shoots_down_a_lane_and_through_its_friends)
{
    tactic_scene("@ . D . M");
    tactic_await("shoot");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(ghoul, covers_the_circling_steps_but_not_a_push)
{
    tactic_scene("@ M");
    tactic_await("claw");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert_str_eq(tactic_declared(), "claw");
    ck_assert_int_eq(tactic_play("pl"), 0);
}

TACTIC(grave_hound, bites_and_springs_away)
{
    tactic_scene("@ . . M");
    tactic_await("savage");
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert_int_gt(tactic_range(tactic_foe()), 1);
    ck_assert(actor_is(tactic_player(), STATUS_BLEEDING));
    ck_assert_int_gt(tactic_play("h"), 0);
}

TACTIC(shieldbearer, shows_its_back_after_a_bash)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    ck_assert_str_eq(tactic_declared(), "bash");
    ck_assert_int_eq(tactic_play("ub"), 0);
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(tomb_spider, webs_the_hex_that_you_stand_on)
{
    tactic_scene("@ . . . M");
    tactic_await("ensnare");
    ck_assert_str_eq(tactic_safe_keys(), "lnbhyu");
    tactic_play(".");
    ck_assert(actor_is(tactic_player(), STATUS_HELD));
    ck_assert(tactic_has_terrain(0, 0, "web"));
}

TACTIC(boar, stuns_itself_on_the_wall_behind_you)
{
    tactic_scene("# @ . . . M");
    tactic_await("gore");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
    ck_assert(actor_is(tactic_foe(), STATUS_STUNNED));
}

TACTIC(bat, lands_on_the_hex_that_you_left)
{
    tactic_scene("@ . M");
    tactic_await("rake");
    ck_assert_int_eq(tactic_range(tactic_foe()), 2);
    ck_assert_int_eq(tactic_play("y"), 0);
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
}

TACTIC(pikeman, cannot_reach_inside_its_pike)
{
    tactic_scene("@ . M");
    tactic_await("prod");
    ck_assert_str_eq(tactic_safe_keys(), "lbhy");
    ck_assert_int_eq(tactic_play("l"), 0);
}

TACTIC(bloat, bursts_among_its_friends)
{
    tactic_scene("carry = javelin\n"
                 "@ . M D");
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert(!tactic_find("bloat"));
    ck_assert_int_eq(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_eq(tactic_play(".."), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(cultist, raises_the_dead_from_a_distance)
{
    tactic_scene("@ . . . M");
    tactic_await("call up the dead");
    tactic_play(".");
    ck_assert(tactic_find("skeleton"));
    ck_assert_int_gt(tactic_range(tactic_foe()), 2);
}

TACTIC(mourner, closes_the_way_back)
{
    tactic_scene("@ . . . M");
    tactic_await("curse");
    ck_assert_str_eq(tactic_safe_keys(), "lnu.");
}

TACTIC(barrow_wight, comes_through_walls_but_can_be_outwalked)
{
    tactic_scene("    . . # .\n"
                 "   . . # .\n"
                 "  @ . # M\n"
                 " . . # .\n"
                 ". . # .");
    tactic_await("wither");
    ck_assert_int_eq(tactic_range(tactic_foe()), 1);
    ck_assert_int_eq(tactic_play("hhhhhh"), 0);
    ck_assert_int_gt(tactic_range(tactic_foe()), 2);
}

TACTIC(usher, draws_its_friends_on_to_the_spikes)
{
    tactic_scene("@ . D ^ M");
    tactic_await("beckon");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_dummy(0), 3, 0));
}

TACTIC(trapwright, sows_the_hex_that_you_left)
{
    tactic_scene("@ . . M");
    tactic_await("spike");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert(tactic_has_terrain(0, 0, "caltrops"));
}

TACTIC(grave_robber, runs_for_the_way_on)
{
    tactic_scene("@ M . . >");
    tactic_play(".");
    ck_assert(tactic_is_at(tactic_foe(), 2, 0));
}

TACTIC(pilgrim, stays_at_his_prayer)
{
    tactic_scene("@ M");
    ck_assert_int_eq(tactic_play("..."), 0);
    ck_assert(tactic_is_at(tactic_foe(), 1, 0));
}

TEST(a_barbed_foe_is_not_hurt_by_its_own_barbs)
{
    Game *game = stage("@ P\n. .\n");
    Actor *post = stage_foe(game, 0);
    world_mutate(&game->world, post, content_find(game->world.content, DEF_MUTATION, "barbed"));
    scene_play(game, "l");
    world_move_actor(&game->world, post, (Hex){1, 1});
    scene_play(game, ".");
    ck_assert(scene_wounds(post) == 2 && scene_wounds(stage_player(game)) > 0);
}
