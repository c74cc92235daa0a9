/* How each monster of the torus is fought. */
#include "support/tactic.h"

TACTIC(janus, strikes_both_ways)
{
    tactic_scene("@ M D");
    tactic_await("cleave");
    ck_assert_str_eq(tactic_safe_keys(), "nu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(echo, strikes_again_where_you_were)
{
    tactic_scene("@ M");
    tactic_await("strike");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(tactic_play("b"), 0);
}

TACTIC(golem, sends_a_ripple_outward)
{
    tactic_scene("@ M");
    tactic_await("pound");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert_str_eq(tactic_declared(), "shake");
    ck_assert_str_eq(tactic_safe_keys(), "lbhy");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert_str_eq(tactic_declared(), "quake");
    ck_assert_int_eq(tactic_play("."), 0);
}

TACTIC(phoenix, leaves_fire_and_then_an_ember)
{
    tactic_scene("@ . . . M");
    tactic_await("scorch");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_has_terrain(0, 0, "fire"));
    tactic_scene("@ M");
    tactic_foe()->life = 1;
    tactic_play("l");
    ck_assert(tactic_find("ember"));
}

TACTIC(ember, hatches_unless_it_is_stamped_out)
{
    tactic_scene("@ . . M");
    tactic_await("hatch");
    ck_assert(!tactic_find("phoenix"));
    tactic_play(".");
    ck_assert(tactic_find("phoenix"));
    ck_assert(!tactic_find("ember"));
}

TACTIC(far_archer, shoots_through_everything)
{
    tactic_scene("D @ . . M");
    tactic_await("shoot");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(pole_star, shines_down_all_six_lanes)
{
    tactic_scene("@ . . M . D");
    tactic_foe()->statuses[STATUS_HELD] = 9;
    tactic_await("shine");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(augur, dooms_the_way_that_you_were_going)
{
    tactic_scene("@ . . . M");
    tactic_play("l");
    ck_assert_str_eq(tactic_declared(), "foredoom");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
}

TACTIC(maelstrom, draws_in_its_friends_and_grinds_them)
{
    tactic_scene("@ . . M . D");
    tactic_foe()->statuses[STATUS_HELD] = 9;
    tactic_await("draw");
    ck_assert_int_eq(tactic_play("h."), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(exiler, throws_you_far)
{
    tactic_scene("@ M");
    tactic_await("banish");
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert(tactic_is_at(tactic_player(), -7, 0));
}

TACTIC(antipode, takes_your_place)
{
    tactic_scene("@ . . . M");
    tactic_await("displace");
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
}

TACTIC(weaver, strings_a_lane)
{
    tactic_scene("@ . . M");
    tactic_await("snare");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_has_terrain(-3, 0, "web"));
}

TACTIC(moon_moth, is_escaped_only_by_distance)
{
    tactic_scene("@ . . M D");
    tactic_await("dust");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
}
