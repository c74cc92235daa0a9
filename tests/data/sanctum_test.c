/* How each monster of the sanctum is fought. */
#include <string.h>

#include "support/tactic.h"

TACTIC(reflection, takes_the_opposite_step)
{
    tactic_scene("@ . . . . . M");
    tactic_play("u");
    ck_assert(tactic_is_at(tactic_foe(), 6, 1));
    tactic_play("l");
    ck_assert(tactic_is_at(tactic_foe(), 5, 1));
}

TACTIC(beam_eye, shoots_round_a_mirror)
{
    tactic_scene("E = monster beam_eye hunting\n"
                 "  . . \\ . . E\n"
                 " . . . . . .\n"
                 ". . @ . . .");
    tactic_foe()->statuses[STATUS_HELD] = 9;
    tactic_await("sear");
    ck_assert(!strchr(tactic_safe_keys(), '.'));
    ck_assert(strchr(tactic_safe_keys(), 'l'));
}

TACTIC(drake, is_escaped_at_its_mouth)
{
    tactic_scene("@ . . M");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("lu"), 0);
    ck_assert(tactic_has_terrain(0, 0, "fire"));
}

TACTIC(shade, changes_places_when_wounded)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
    ck_assert(tactic_is_at(tactic_foe(), 0, 0));
}

TACTIC(hexer, is_dodged_by_standing_still)
{
    tactic_scene("@ . . . M");
    tactic_await("hex");
    ck_assert_str_eq(tactic_safe_keys(), ".");
}

TACTIC(lich, drains_whoever_stays_in_range)
{
    tactic_scene("@ . . M D");
    tactic_await("drain");
    ck_assert_str_eq(tactic_safe_keys(), "bhy");
    tactic_foe()->life = 1;
    ck_assert_int_gt(tactic_play("u"), 0);
    ck_assert_int_gt(tactic_foe()->life, 1);
}

TACTIC(executioner, beheads_only_the_shackled)
{
    tactic_scene("@ M");
    tactic_await("shackle");
    tactic_play(".");
    ck_assert_str_eq(tactic_declared(), "behead");
    ck_assert_str_eq(tactic_safe_keys(), "");
    ck_assert_int_eq(tactic_play("pl"), 0);
    tactic_scene("@ M");
    tactic_await("shackle");
    tactic_play("u");
    tactic_await("hew");
}

TACTIC(royal_guard, is_open_only_after_its_swing)
{
    tactic_scene("@ M");
    tactic_play("l");
    ck_assert_int_eq(scene_wounds(tactic_foe()), 0);
    ck_assert_str_eq(tactic_declared(), "cleave");
    ck_assert_int_eq(tactic_play("h"), 0);
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_foe()), 0);
}

TACTIC(glass_knight, sends_an_eyes_beam_back_to_it)
{
    tactic_scene("E = monster beam_eye hunting\n"
                 "M . @ . E");
    tactic_foe()->statuses[STATUS_STUNNED] = 9;
    ck_assert_int_eq(tactic_play(".u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_find("beam_eye")), 0);
}

TACTIC(prism, shines_three_ways)
{
    tactic_scene("@ . M .\n"
                 ". . . D");
    tactic_await("dazzle");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(chamberlain, sends_you_into_the_wall)
{
    tactic_scene("@ . . M");
    tactic_await("dismiss");
    int open = tactic_play(".");
    tactic_scene("# @ . . M");
    tactic_await("dismiss");
    ck_assert_int_gt(tactic_play("."), open);
}

TACTIC(beacon, sweeps_against_the_clock)
{
    tactic_scene("@ M\n"
                 "D .\n"
                 ". D");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(scene_wounds(tactic_dummy(1)) == 0);
    tactic_play(".");
    ck_assert(scene_wounds(tactic_dummy(1)) > 0);
}
