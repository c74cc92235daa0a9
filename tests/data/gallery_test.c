/* How each monster of the gallery is fought. */
#include <string.h>

#include "support/tactic.h"

TACTIC(harpy, blows_you_into_the_shaft)
{
    tactic_scene(": @ M");
    tactic_await("buffet");
    ck_assert_str_eq(tactic_safe_keys(), "nu");
    tactic_play(".");
    ck_assert_int_lt(tactic_player()->life, 1);
}

TACTIC(hookman, is_dodged_by_a_change_of_distance)
{
    tactic_scene("@ . . M");
    tactic_await("hook");
    ck_assert_str_eq(tactic_safe_keys(), "lbhy");
    ck_assert_int_gt(tactic_play("u"), 0);
    ck_assert_int_eq(tactic_range(tactic_foe()), 1);
}

TACTIC(gargoyle, moves_only_when_you_face_away)
{
    tactic_scene("@ . . . M");
    tactic_play("l..");
    ck_assert(tactic_is_at(tactic_foe(), 4, 0));
    tactic_scene("D @ . . . M");
    tactic_play("h");
    ck_assert_int_eq(tactic_range(tactic_foe()), 1);
}

TACTIC(bombardier, leaves_two_steps_to_get_clear)
{
    tactic_scene("@ . . . M");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert_str_eq(tactic_safe_keys(), "lnu");
    ck_assert_int_eq(tactic_play("l"), 0);
}

TACTIC(duellist, parries_the_blow_after_a_wound)
{
    tactic_scene("@ M");
    tactic_play("l");
    int wounds = scene_wounds(tactic_foe());
    ck_assert_int_gt(wounds, 0);
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), wounds);
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_foe()), wounds);
}

TACTIC(ballista, cannot_turn_on_someone_beside_it)
{
    tactic_scene("@ M");
    tactic_await("transfix");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    ck_assert_int_eq(tactic_play("u...."), 0);
    ck_assert_str_eq(tactic_declared(), "");
}

TACTIC(drummer, drives_its_friends_on)
{
    tactic_scene("@ . . . D M");
    for (int turn = 0; turn < 9 && !actor_is(tactic_dummy(0), STATUS_ENRAGED); turn++) {
        tactic_play(".");
    }
    ck_assert(actor_is(tactic_dummy(0), STATUS_ENRAGED) && !actor_is(tactic_foe(), STATUS_ENRAGED));
}

TACTIC(wisp, changes_places_with_whoever_stands_still)
{
    tactic_scene("@ . . M");
    tactic_await("beguile");
    ck_assert_str_eq(tactic_safe_keys(), "lnbhyu");
    tactic_play(".");
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
    ck_assert_int_lt(tactic_player()->breath, actor_stat(tactic_player(), STAT_BREATH));
}

TACTIC(ram, runs_off_the_edge_and_kicks_whoever_gets_behind_it)
{
    tactic_scene(": @ . M");
    tactic_await("butt");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(!tactic_find("ram"));
    tactic_scene("R = monster ram hunting facing e\n"
                 "@ R");
    tactic_play(".");
    ck_assert_str_eq(tactic_declared(), "kick");
}

TACTIC(chain_ghost, keeps_you_on_the_lane)
{
    tactic_scene("@ M");
    tactic_await("manacle");
    tactic_play(".");
    ck_assert_str_eq(tactic_declared(), "flail");
    ck_assert_str_eq(tactic_safe_keys(), "");
}

TACTIC(quoiter, strikes_the_lane_twice)
{
    tactic_scene("@ . . M");
    tactic_await("slice");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(tactic_play("b"), 0);
}

TACTIC(linkboy, leaves_the_lane_burning)
{
    tactic_scene("@ . . M");
    tactic_await("torch");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_has_terrain(-1, 0, "fire"));
}
