/* How each monster of the caves is fought. */
#include <string.h>

#include "support/tactic.h"

TACTIC(toad, reels_you_in_over_what_lies_between)
{
    tactic_scene("@ ^ . M");
    tactic_await("lash");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    tactic_play(".");
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
}

TACTIC(crab, punishes_the_dodge_and_then_the_stand)
{
    tactic_scene("@ M");
    tactic_await("pinch");
    ck_assert_str_eq(tactic_safe_keys(), "by.");
    ck_assert_int_eq(tactic_play("."), 0);
    ck_assert_str_eq(tactic_declared(), "snap");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
}

TACTIC(leech, follows_a_circle_and_heals_on_blood)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert_str_eq(tactic_declared(), "bleed");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    int wounds = scene_wounds(tactic_foe());
    ck_assert_int_gt(tactic_play("u"), 0);
    ck_assert_int_lt(scene_wounds(tactic_foe()), wounds);
}

TACTIC(spitter, needs_two_steps_to_escape)
{
    tactic_scene("@ . . . M");
    tactic_await("spatter");
    ck_assert_int_eq(tactic_play("y"), 0);
    ck_assert(tactic_has_terrain(0, 0, "miasma"));
    ck_assert(!strchr(tactic_safe_keys(), '.'));
    ck_assert_int_eq(tactic_play("y"), 0);
}

TACTIC(broodling, leaves_a_web_where_it_dies)
{
    tactic_scene("@ M");
    tactic_foe()->life = 1;
    tactic_play("l");
    ck_assert(tactic_has_terrain(1, 0, "web"));
}

TACTIC(salamander, leaves_a_trail_of_fire)
{
    tactic_scene("@ . . M");
    tactic_play("..");
    ck_assert(tactic_has_terrain(3, 0, "fire"));
    ck_assert(tactic_has_terrain(2, 0, "fire"));
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
}

TACTIC(eel, drags_you_into_the_water_to_shock_you)
{
    tactic_scene("@ ~ M");
    tactic_await("lash");
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
    ck_assert_str_eq(tactic_declared(), "shock");
    ck_assert_str_eq(tactic_safe_keys(), "");
}

TACTIC(mudlurk, floods_the_ground_all_round_it)
{
    tactic_scene("@ M");
    tactic_await("drench");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert(tactic_has_terrain(0, 0, "surf"));
}

TACTIC(puffball, covers_the_lanes_and_no_more)
{
    tactic_scene("@ . M");
    tactic_await("choke");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
}

TACTIC(angler, lures_its_friends_along_with_you)
{
    tactic_scene("@ . . M . D");
    tactic_await("lure");
    ck_assert_int_eq(tactic_play("h"), 0);
    ck_assert(tactic_is_at(tactic_dummy(0), 4, 0));
}

TACTIC(troll, punishes_retreat_and_knits_only_in_water)
{
    tactic_scene("@ M");
    tactic_await("club");
    ck_assert_str_eq(tactic_safe_keys(), "nu");
    tactic_foe()->life = 1;
    tactic_play("u");
    ck_assert(tactic_foe()->life == 1);
    tactic_scene("T = monster troll hunting on water\n"
                 "@ T");
    tactic_foe()->life = 1;
    tactic_play(".");
    ck_assert(tactic_foe()->life > 1);
}

TACTIC(salamander, gutters_in_water)
{
    tactic_scene("z = monster salamander hunting on water\n"
                 "@ z");
    tactic_play(".");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(drowned, has_you_in_the_water_and_spills_when_he_dies)
{
    tactic_scene("@ M");
    tactic_await("clutch");
    tactic_scene("@ ~ M");
    tactic_play("l");
    ck_assert_str_eq(tactic_declared(), "drown");
    tactic_foe()->life = 1;
    tactic_play("l");
    ck_assert(tactic_has_terrain(3, 0, "surf"));
}

TACTIC(undine, is_dodged_at_her_feet)
{
    tactic_scene("@ M");
    tactic_await("swamp");
    ck_assert_str_eq(tactic_safe_keys(), "nu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_has_terrain(-2, 0, "surf"));
}

TACTIC(tidecaller, floods_the_way_back_and_then_strikes)
{
    tactic_scene("@ . . M");
    tactic_await("call the water");
    ck_assert_int_eq(tactic_play("."), 0);
    ck_assert(tactic_has_terrain(-1, 0, "surf"));
    ck_assert_str_eq(tactic_declared(), "chill");
}
