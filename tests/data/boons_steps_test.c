/* What each boon adds to a step, a weapon step or a push. */
#include "support/tactic.h"

TACTIC(running_start, makes_a_blow_of_a_lunge)
{
    tactic_without("@ . D");
    tactic_play("l");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("@ . D");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(sidecut, makes_a_blow_of_a_circle)
{
    tactic_without("@ D");
    tactic_play("u");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("@ D");
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(parting_kick, makes_a_blow_of_a_retreat)
{
    tactic_without("@ D");
    tactic_play("h");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("@ D");
    tactic_play("h");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(set_feet, wastes_the_first_blow)
{
    tactic_scene("s = monster skeleton hunting\n"
                 "@ . s");
    ck_assert_int_eq(tactic_play(".."), 0);
    ck_assert_int_gt(tactic_play("."), 0);
}

TACTIC(tumbler, gets_through_a_crowd)
{
    tactic_scene("@ D");
    tactic_play("l");
    ck_assert(tactic_is_at(tactic_player(), 0, 0));
    tactic_scene("D @ D");
    tactic_play("l");
    ck_assert(tactic_is_at(tactic_player(), 1, 0));
}

TACTIC(elbow_room, clears_a_crowd)
{
    tactic_scene("D @ D");
    tactic_play(".");
    ck_assert_int_eq(tactic_range(tactic_dummy(0)), 2);
    ck_assert_int_eq(tactic_range(tactic_dummy(1)), 2);
}

TACTIC(deep_lungs, pays_for_another_step)
{
    tactic_without("carry = sabre\n"
                   "@ D");
    tactic_play("ulnbhyul");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = sabre\n"
                 "@ D");
    tactic_play("ulnbhyul");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(keen_edge, deepens_a_weapon_step)
{
    tactic_without("carry = sabre\n"
                   "@ D");
    tactic_play("u");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = sabre\n"
                 "@ D");
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(serration, opens_a_wound)
{
    tactic_scene("carry = sabre\n"
                 "@ D");
    tactic_play("u");
    ck_assert(actor_is(tactic_dummy(0), STATUS_BLEEDING));
}

TACTIC(kindling, lights_the_moss_under_a_foe)
{
    tactic_scene("carry = sabre\n"
                 "m = monster dummy hunting on grass\n"
                 "@ m");
    tactic_play("u");
    ck_assert(tactic_has_terrain(1, 0, "fire"));
}

TACTIC(wildfire, leaps_from_a_burning_foe)
{
    tactic_scene("carry = sabre\n"
                 "@ D D");
    tactic_play("u");
    ck_assert_int_eq(scene_wounds(tactic_dummy(1)), 0);
    tactic_dummy(0)->statuses[STATUS_BURNING] = 3;
    tactic_play("b");
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
}

TACTIC(heavy_hand, carries_an_attack_out_of_reach)
{
    tactic_scene("carry = sabre\n"
                 "g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert_int_eq(tactic_range(tactic_find("ghoul")), 2);
}

TACTIC(hamstring, stops_the_pursuit)
{
    tactic_scene("carry = whip\n"
                 "g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".h");
    ck_assert_int_eq(tactic_range(tactic_find("ghoul")), 2);
}

TACTIC(wrong_foot, turns_an_arc_away)
{
    tactic_scene("carry = sabre\n"
                 "g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("n"), 0);
}

TACTIC(overreach, hits_what_stands_behind)
{
    tactic_without("carry = barrow_blade\n"
                   "@ . D . D");
    tactic_play("l");
    int plain = scene_wounds(tactic_dummy(1));
    tactic_scene("carry = barrow_blade\n"
                 "@ . D . D");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), plain);
}

TACTIC(mercy_stroke, finishes_the_helpless)
{
    tactic_without("carry = sabre\n"
                   "@ D");
    tactic_dummy(0)->statuses[STATUS_HELD] = 3;
    tactic_play("u");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = sabre\n"
                 "@ D");
    tactic_dummy(0)->statuses[STATUS_HELD] = 3;
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(last_stand, strengthens_the_wounded)
{
    tactic_without("carry = sabre\n"
                   "@ D");
    tactic_player()->life = 1;
    tactic_play("u");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("carry = sabre\n"
                 "@ D");
    tactic_player()->life = 1;
    tactic_play("u");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(cutthroat, rewards_a_turned_back)
{
    tactic_without("B = monster dummy hunting facing e\n"
                   "@ B");
    tactic_play("l");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("B = monster dummy hunting facing e\n"
                 "@ B");
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(brawn, pushes_without_breath)
{
    tactic_scene("@ D");
    tactic_player()->breath = 0;
    tactic_play("pl");
    ck_assert_int_eq(tactic_range(tactic_dummy(0)), 2);
}

TACTIC(brawn, pays_to_push_against_something)
{
    tactic_scene("@ D #");
    int breath = tactic_player()->breath;
    tactic_play("pl");
    ck_assert_int_eq(tactic_player()->breath, breath - PUSH_COST);
}

TACTIC(long_arm, pushes_further)
{
    tactic_without("@ D");
    tactic_play("pl");
    int plain = tactic_range(tactic_dummy(0));
    tactic_scene("@ D");
    tactic_play("pl");
    ck_assert_int_gt(tactic_range(tactic_dummy(0)), plain);
}

TACTIC(bonebreaker, makes_walls_harder)
{
    tactic_without("@ D #");
    tactic_play("pl");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene("@ D #");
    tactic_play("pl");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}

TACTIC(concussion, cancels_an_attack)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g #");
    tactic_play(".");
    ck_assert_int_eq(tactic_play("pl"), 0);
}

TACTIC(off_balance, opens_a_guard)
{
    tactic_scene("s = monster shieldbearer hunting\n"
                 "@ s #");
    tactic_play("pl");
    int wounds = scene_wounds(tactic_find("shieldbearer"));
    ck_assert(actor_is(tactic_find("shieldbearer"), STATUS_EXPOSED));
    tactic_play("l");
    ck_assert(!tactic_find("shieldbearer") || scene_wounds(tactic_find("shieldbearer")) != wounds);
}

TACTIC(skittles, hurts_the_bystanders)
{
    tactic_without(" . D .\n"
                   "@ D #");
    tactic_play("pl");
    int plain = scene_wounds(tactic_dummy(0));
    tactic_scene(" . D .\n"
                 "@ D #");
    tactic_play("pl");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), plain);
}
