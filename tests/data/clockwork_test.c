/* How each monster of the clockwork is fought. */
#include "support/tactic.h"

TACTIC(clockwork, is_circled_against_its_sweep)
{
    tactic_scene("@ M");
    tactic_await("mow");
    ck_assert_str_eq(tactic_safe_keys(), "nby");
    ck_assert_int_eq(tactic_play("n"), 0);
}

TACTIC(dervish, whirls_twice_and_then_reels)
{
    tactic_scene("@ M");
    tactic_await("slash");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    ck_assert_int_eq(tactic_play("hh"), 0);
    ck_assert_str_eq(tactic_declared(), "reel");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert(actor_is(tactic_foe(), STATUS_EXPOSED));
}

TACTIC(pendulum, sweeps_each_side_in_turn)
{
    tactic_scene("@ M");
    tactic_await("tick");
    ck_assert_str_eq(tactic_safe_keys(), "yu");
    tactic_await("tock");
    ck_assert_str_eq(tactic_safe_keys(), "nb");
}

TACTIC(minute_hand, moves_on_a_hexside_a_turn_and_does_not_look_for_you)
{
    tactic_scene("@ M\n"
                 ". D");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("y"), 0);
    ck_assert(scene_wounds(tactic_dummy(0)) == 0);
    ck_assert_int_eq(tactic_play(".."), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(cuckoo, is_fooled_by_a_change_of_mind)
{
    tactic_scene("@ . M");
    tactic_foe()->statuses[STATUS_HELD] = 9;
    tactic_play("y");
    ck_assert_str_eq(tactic_declared(), "peck");
    ck_assert_str_eq(tactic_safe_keys(), "lbhu");
}

TACTIC(sawblade, cuts_its_friends)
{
    tactic_scene("@ . M D");
    tactic_foe()->statuses[STATUS_HELD] = 9;
    tactic_await("rip");
    ck_assert_int_eq(tactic_play("y"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(crank, turns_the_floor_and_then_stamps)
{
    tactic_scene("@ . M");
    tactic_foe()->statuses[STATUS_HELD] = 9;
    tactic_await("crank");
    ck_assert_int_eq(tactic_play("."), 0);
    ck_assert(tactic_is_at(tactic_player(), 0, -2));
    ck_assert_str_eq(tactic_declared(), "stamp");
}

TACTIC(spring_jack, bounces_where_it_lands)
{
    tactic_scene("@ . . M");
    tactic_await("vault");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
}

TACTIC(lodestone, drags_in_all_its_lanes)
{
    tactic_scene("@ . . M . . D");
    tactic_await("wrench");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_dummy(0), 4, 0));
}

TACTIC(winder, winds_up_its_friends)
{
    tactic_scene("@ . . M D");
    tactic_await("wind up");
    tactic_play(".");
    ck_assert(actor_is(tactic_dummy(0), STATUS_WARDED));
}

TACTIC(tinker, builds_tickers)
{
    tactic_scene("@ . . . M");
    tactic_await("build");
    tactic_play(".");
    ck_assert(tactic_find("ticker"));
}

TACTIC(ticker, sits_down_and_goes_off)
{
    tactic_scene("@ M D");
    tactic_await("tick");
    ck_assert_int_eq(tactic_play("hhh"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}
