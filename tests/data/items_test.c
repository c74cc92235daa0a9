/* The items whose use is more than their description says. */
#include "support/tactic.h"

TACTIC(stone_flask, covers_a_turn_with_no_safe_hex)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    tactic_item(COMMAND_USE, "stone_flask", 0);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
}

TACTIC(feather_flask, crosses_a_chasm)
{
    tactic_scene("@ :");
    tactic_item(COMMAND_USE, "feather_flask", 0);
    ck_assert_int_eq(tactic_play("ll"), 0);
}

TACTIC(smoke_flask, blinds_an_archer)
{
    tactic_scene("a = monster bone_archer hunting\n"
                 "@ . . . a");
    tactic_item(COMMAND_THROW, "smoke_flask", 2);
    ck_assert_int_eq(tactic_play("."), 0);
}

TACTIC(wheel_scroll, turns_attacks_outward)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    tactic_item(COMMAND_USE, "wheel_scroll", 0);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
    ck_assert(!tactic_is_at(tactic_find("ghoul"), 1, 0));
}

TACTIC(thunder_scroll, throws_foes_off_an_edge)
{
    tactic_scene("@ D . :");
    tactic_item(COMMAND_USE, "thunder_scroll", 0);
    ck_assert(!tactic_find("dummy"));
}

TACTIC(quake_scroll, opens_a_corridor)
{
    tactic_scene("@ #");
    tactic_item(COMMAND_USE, "quake_scroll", 0);
    ck_assert(tactic_has_terrain(1, 0, "floor"));
}

TACTIC(slumber_scroll, ends_a_fight)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    tactic_item(COMMAND_USE, "slumber_scroll", 0);
    ck_assert_int_eq(tactic_play(".."), 0);
}

TACTIC(bolas, stops_a_charge)
{
    tactic_scene("b = monster boar hunting\n"
                 "@ . . . b");
    tactic_item(COMMAND_THROW, "bolas", 4);
    ck_assert_int_eq(tactic_play("u"), 0);
    ck_assert(tactic_is_at(tactic_find("boar"), 4, 0));
}

TACTIC(harpoon, drags_a_foe_into_a_chasm)
{
    tactic_scene("@ : . D");
    tactic_item(COMMAND_THROW, "harpoon", 3);
    ck_assert(!tactic_find("dummy"));
}

TACTIC(powder_keg, leaves_time_to_get_clear)
{
    tactic_scene("@ . D");
    tactic_item(COMMAND_THROW, "powder_keg", 2);
    ck_assert_int_eq(tactic_play("hh"), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(flash_powder, wipes_the_marks)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    tactic_item(COMMAND_THROW, "flash_powder", 1);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
    ck_assert_int_eq(tactic_play("l"), 0);
}

TACTIC(rattle, draws_a_sentry_away)
{
    tactic_scene("g = monster ghoul watching facing e\n"
                 "  . . . . # .\n"
                 " @ . . . # g\n"
                 ". . . . # .");
    tactic_item(COMMAND_THROW, "rattle", 3);
    ck_assert_int_eq(tactic_find("ghoul")->awareness, AWARENESS_HUNTING);
}

TACTIC(chakram, hits_round_its_target)
{
    tactic_scene("@ . D D D");
    tactic_item(COMMAND_THROW, "chakram", 3);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_eq(scene_wounds(tactic_dummy(1)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(2)), 0);
}

TACTIC(light_wand, goes_round_a_mirror)
{
    tactic_scene(" @ . / .\n"
                 ". . . D");
    tactic_item(COMMAND_FIRE, "light_wand", 1);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(digging_wand, makes_a_door)
{
    tactic_scene("@ # #");
    tactic_item(COMMAND_FIRE, "digging_wand", 1);
    ck_assert_int_eq(tactic_play("ll"), 0);
}

TACTIC(blink_wand, jumps_a_chasm)
{
    tactic_scene("@ : :");
    tactic_item(COMMAND_FIRE, "blink_wand", 3);
    ck_assert(tactic_is_at(tactic_player(), 3, 0));
}

TACTIC(changing_wand, leaves_a_foe_on_your_marks)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "g @ . . D");
    tactic_play(".");
    tactic_item(COMMAND_FIRE, "changing_wand", 3);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(turning_wand, carries_you_round_a_hex)
{
    tactic_scene("@");
    tactic_item(COMMAND_FIRE, "turning_wand", 1);
    ck_assert(tactic_is_at(tactic_player(), 0, -1));
}

TACTIC(lodestone, brings_a_javelin_back)
{
    Game *game = tactic_without("carry = lodestone, javelin\n@ . D");
    tactic_item(COMMAND_THROW, "javelin", 2);
    tactic_item(COMMAND_THROW, "javelin", 2);
    ck_assert_int_eq(game->world.item_count, 0);
}

TACTIC(gong_shield, throws_back_a_crowd)
{
    tactic_scene("s = monster skeleton hunting\n"
                 "@ s");
    tactic_play("..");
    ck_assert_int_eq(tactic_range(tactic_find("skeleton")), 2);
}
