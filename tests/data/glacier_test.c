/* How each monster of the glacier is fought. */
#include "support/tactic.h"

TACTIC(frost_wolf, runs_two_hexes_and_springs_after_its_bite)
{
    tactic_scene("@ . . M");
    tactic_play(".");
    ck_assert_str_eq(tactic_declared(), "snap");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
}

TACTIC(draugr, glazes_what_it_swings_at)
{
    tactic_scene("@ M");
    tactic_await("hew");
    ck_assert_int_eq(tactic_play("y"), 0);
    ck_assert(tactic_has_terrain(0, 0, "rime"));
}

TACTIC(white_bear, swats_and_then_falls_on_the_way_back)
{
    tactic_scene("@ M");
    tactic_await("swat");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert_str_eq(tactic_declared(), "crush");
    ck_assert_str_eq(tactic_safe_keys(), "nu");
}

TACTIC(skater, cannot_stop_for_a_wall)
{
    tactic_scene("# @ . . M");
    tactic_await("slice");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(actor_is(tactic_foe(), STATUS_STUNNED) && scene_wounds(tactic_foe()) > 0);
}

TACTIC(hailer, leaves_two_steps_to_get_clear)
{
    tactic_scene("@ . . M");
    tactic_play(".");
    ck_assert_int_gt(tactic_play("u."), 0);
    tactic_scene("@ . . M");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("yy"), 0);
}

TACTIC(snow_owl, drops_on_your_next_step)
{
    tactic_scene("@ . . . M");
    tactic_play("u");
    ck_assert_str_eq(tactic_declared(), "rake");
    ck_assert_str_eq(tactic_safe_keys(), "nbhy.");
}

TACTIC(yeti, is_enraged_by_a_crash)
{
    tactic_scene("# . @ M");
    tactic_await("bowl");
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert(actor_is(tactic_foe(), STATUS_ENRAGED));
}

TACTIC(walrus, polishes_its_lane)
{
    tactic_scene("@ . . M");
    tactic_await("flatten");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_has_terrain(1, 0, "rime"));
}

TACTIC(north_wind, blows_its_friends_too)
{
    tactic_scene("@ . M\n"
                 "D . .");
    tactic_await("buffet");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(rime_witch, glazes_the_ring_and_then_strikes_its_middle)
{
    tactic_scene("@ . . M");
    tactic_await("glaze");
    ck_assert_int_eq(tactic_play("."), 0);
    ck_assert(tactic_has_terrain(1, 0, "rime"));
    ck_assert_str_eq(tactic_declared(), "freeze");
}

TACTIC(frost_mote, shatters_down_the_lanes)
{
    tactic_scene("@ . M . D");
    tactic_foe()->statuses[STATUS_STUNNED] = 9;
    tactic_foe()->life = 1;
    tactic_play("ll");
    tactic_play("y");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}
