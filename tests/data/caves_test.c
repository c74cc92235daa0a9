/* How each monster of the caves is fought. */
#include <string.h>

#include "support/tactic.h"

TACTIC(eel, drags_you_into_the_water_to_shock_you)
{
    tactic_scene("E = monster eel hunting on water\n"
                 "@ ~ E");
    tactic_await("drag");
    ck_assert_str_eq(tactic_safe_keys(), "nbhyu");
    ck_assert_int_gt(tactic_play("."), 0);
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
    tactic_await("shock");
    ck_assert_str_eq(tactic_safe_keys(), "");
}

TACTIC(toad, reels_you_in_over_what_lies_between)
{
    tactic_scene("@ ^ . M");
    tactic_await("lash");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    tactic_play(".");
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
}

TACTIC(sporeling, hides_what_follows_it)
{
    tactic_scene("@ . . . M D");
    tactic_play(".");
    ck_assert(tactic_has_terrain(4, 0, "fungus"));
}

TACTIC(crab, punishes_the_dodge_and_then_the_stand)
{
    tactic_scene("@ M");
    tactic_await("pinch");
    ck_assert_str_eq(tactic_safe_keys(), "by.");
    ck_assert_int_eq(tactic_play("."), 0);
    ck_assert_str_eq(tactic_declared(), "snap");
    ck_assert_str_eq(tactic_safe_keys(), "nbhyu");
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

TACTIC(mudlurk, waits_and_then_floods_your_footing)
{
    tactic_scene("@ . . . . M");
    tactic_play("...");
    ck_assert(tactic_is_at(tactic_foe(), 5, 0));
    tactic_play("ll");
    tactic_await("drench");
    tactic_play(".");
    ck_assert(tactic_has_terrain(2, 0, "water"));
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

TACTIC(puffball, covers_the_lanes_and_then_rests)
{
    tactic_scene("@ . M");
    tactic_await("choke");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_str_eq(tactic_declared(), "");
    ck_assert_int_eq(tactic_play("l"), 0);
}

TACTIC(broodling, leaves_a_web_where_it_dies)
{
    tactic_scene("@ M");
    tactic_foe()->life = 1;
    tactic_play("l");
    ck_assert(tactic_has_terrain(1, 0, "web"));
}

TACTIC(angler, lures_whoever_it_can_see)
{
    tactic_scene("@ . . . M");
    tactic_await("lure");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    tactic_play(".");
    ck_assert_int_lt(tactic_range(tactic_foe()), 4);
    tactic_await("devour");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
}

TACTIC(salamander, leaves_a_trail_of_fire)
{
    tactic_scene("@ . . M");
    tactic_play("..");
    ck_assert(tactic_has_terrain(3, 0, "fire"));
    ck_assert(tactic_has_terrain(2, 0, "fire"));
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
}

TACTIC(troll, punishes_retreat_and_knits_its_wounds)
{
    tactic_scene("@ M");
    tactic_await("club");
    ck_assert_str_eq(tactic_safe_keys(), "nu");
    tactic_foe()->life = 1;
    tactic_play("u.");
    ck_assert_int_gt(tactic_foe()->life, 1);
}

TACTIC(brood_mother, webs_leaps_bites_and_spawns)
{
    tactic_scene("@ . . . M");
    tactic_await("ensnare");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert(tactic_has_terrain(-1, 0, "web"));
    ck_assert_str_eq(tactic_declared(), "crush");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_foe(), 1, 0));
    ck_assert_str_eq(tactic_declared(), "bite");
    ck_assert(!strchr(tactic_safe_keys(), '.'));
    tactic_await("give birth");
    tactic_play(".");
    ck_assert(tactic_find("broodling"));
}
