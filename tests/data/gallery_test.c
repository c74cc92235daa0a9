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

TACTIC(ram, kicks_whoever_gets_behind_it)
{
    tactic_scene("@ M");
    tactic_await("butt");
    ck_assert_str_eq(tactic_safe_keys(), "nbyu");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_eq(tactic_range(tactic_foe()), 2);
    tactic_scene("R = monster ram hunting facing e\n"
                 "@ R");
    tactic_play(".");
    ck_assert_str_eq(tactic_declared(), "kick");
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

TACTIC(clockwork, is_circled_against_its_sweep)
{
    tactic_scene("@ M");
    tactic_await("mow");
    ck_assert_str_eq(tactic_safe_keys(), "nby");
    ck_assert_int_eq(tactic_play("n"), 0);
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
    ck_assert(actor_is(tactic_dummy(0), STATUS_ENRAGED));
    ck_assert(actor_is(tactic_dummy(0), STATUS_SWIFT));
}

TACTIC(dervish, whirls_twice_and_then_reels)
{
    tactic_scene("@ M");
    tactic_await("slash");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    ck_assert_int_eq(tactic_play("hh"), 0);
    ck_assert_str_eq(tactic_declared(), "reel");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert(actor_is(tactic_foe(), STATUS_STUNNED));
    ck_assert(actor_is(tactic_foe(), STATUS_EXPOSED));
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

TACTIC(wheelwright, goes_out_in_round_and_rests)
{
    tactic_scene("@ M");
    tactic_await("impale");
    ck_assert_str_eq(tactic_safe_keys(), "by");
    ck_assert_int_eq(tactic_play("y"), 0);
    ck_assert_str_eq(tactic_declared(), "grind");
    ck_assert_int_eq(tactic_play("l"), 0);
    ck_assert_str_eq(tactic_declared(), "crank the floor round");
    ck_assert_int_eq(tactic_play("b"), 0);
    ck_assert(tactic_is_at(tactic_player(), 0, -1));
    ck_assert_int_eq(tactic_play("."), 0);
    ck_assert(actor_is(tactic_foe(), STATUS_EXPOSED));
}
