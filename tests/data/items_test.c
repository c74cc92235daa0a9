/* The items whose use is more than their description says. */
#include "hex/sight.h"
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

TACTIC(lodestone, calls_back_on_a_kill)
{
    tactic_without("carry = lodestone, javelin 2\n"
                   "N @ . D\n");
    tactic_item(COMMAND_THROW, "javelin", 2);
    int wounds = scene_wounds(tactic_dummy(0));
    tactic_play("h");
    ck_assert(scene_wounds(tactic_dummy(0)) > wounds);
}

TACTIC(gong_shield, throws_back_a_crowd)
{
    tactic_scene("s = monster skeleton hunting\n"
                 "@ s");
    tactic_play("..");
    ck_assert_int_eq(tactic_range(tactic_find("skeleton")), 2);
}

TACTIC(vigour_flask, raises_life_for_good)
{
    tactic_scene("@");
    int most = actor_stat(tactic_player(), STAT_LIFE);
    tactic_item(COMMAND_USE, "vigour_flask", 0);
    ck_assert_int_gt(actor_stat(tactic_player(), STAT_LIFE), most);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
}

TACTIC(mountain_air, fills_deeper_lungs)
{
    tactic_scene("@");
    int most = tactic_player()->breath;
    tactic_player()->breath = 0;
    tactic_item(COMMAND_USE, "mountain_air", 0);
    ck_assert_int_gt(tactic_player()->breath, most);
}

TACTIC(quicksilver, makes_pushes_free)
{
    tactic_scene("@ D #");
    tactic_item(COMMAND_USE, "quicksilver", 0);
    tactic_play("plpl");
    ck_assert_int_eq(tactic_player()->breath, actor_stat(tactic_player(), STAT_BREATH));
}

TACTIC(ghost_flask, hides_you_in_an_archers_lane)
{
    tactic_scene("a = monster bone_archer watching\n"
                 "@ . . . a");
    tactic_item(COMMAND_USE, "ghost_flask", 0);
    tactic_play("..");
    ck_assert_int_eq(tactic_find("bone_archer")->awareness, AWARENESS_WATCHING);
}

TACTIC(rot_flask, wears_down_what_cannot_move)
{
    tactic_scene("@ . . . . D");
    tactic_item(COMMAND_THROW, "rot_flask", 5);
    int at_once = scene_wounds(tactic_dummy(0));
    tactic_play("..");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), at_once);
}

TACTIC(spring_flask, puts_out_a_fire)
{
    Game *game = tactic_scene("@");
    Hex fire = hex_add(tactic_player()->at, (Hex){3, 0});
    level_set_cloud(&game->world.level, fire, TERRAIN_ID_FIRE, 9);
    tactic_item(COMMAND_THROW, "spring_flask", 3);
    ck_assert(tactic_has_terrain(3, 0, "water"));
    ck_assert(!level_is(&game->world.level, fire, TERRAIN_HOT));
}

TACTIC(recall_scroll, takes_you_back_to_where_you_came_in)
{
    tactic_scene("@");
    tactic_play("lllnn");
    tactic_item(COMMAND_USE, "recall_scroll", 0);
    ck_assert(tactic_is_at(tactic_player(), 0, 0));
}

TACTIC(terror_scroll, puts_a_foe_to_flight)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ g");
    tactic_play(".");
    tactic_item(COMMAND_USE, "terror_scroll", 0);
    ck_assert_int_eq(scene_wounds(tactic_player()), 0);
    ck_assert_int_gt(tactic_range(tactic_find("ghoul")), 1);
}

TACTIC(roots_scroll, lets_you_walk_away)
{
    tactic_scene("g = monster ghoul hunting\n"
                 "@ . . g");
    tactic_item(COMMAND_USE, "roots_scroll", 0);
    tactic_play("hh");
    ck_assert(tactic_is_at(tactic_find("ghoul"), 3, 0));
}

TACTIC(pyre_scroll, rings_you_with_fire_but_spares_what_is_inside)
{
    tactic_scene("D @ . D");
    tactic_item(COMMAND_USE, "pyre_scroll", 0);
    ck_assert_int_eq(scene_wounds(tactic_player()) + scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_gt(scene_wounds(tactic_dummy(1)), 0);
}

TACTIC(charging_scroll, refills_a_wand)
{
    Game *game = tactic_without("carry = charging_scroll, sling\n@");
    tactic_item(COMMAND_USE, "charging_scroll", 0);
    ck_assert_int_gt(game->view.hero.pack[scene_slot(game, "sling")].count, 1);
}

TACTIC(ruin_scroll, gets_a_blow_past_a_shield)
{
    tactic_scene("s = monster shieldbearer hunting\n"
                 "@ s");
    tactic_item(COMMAND_USE, "ruin_scroll", 0);
    tactic_play("l");
    ck_assert_int_gt(scene_wounds(tactic_find("shieldbearer")), 0);
}

TACTIC(throwing_knife, bleeds_a_foe_as_it_comes)
{
    tactic_scene("t = monster troll hunting\n"
                 "@ . . . t");
    tactic_item(COMMAND_THROW, "throwing_knife", 4);
    ck_assert(actor_is(tactic_find("troll"), STATUS_BLEEDING));
    ck_assert_int_gt(scene_wounds(tactic_find("troll")), 1);
}

TACTIC(caltrop_bag, pricks_what_is_pushed_in)
{
    tactic_scene("@ D");
    tactic_item(COMMAND_THROW, "caltrop_bag", 3);
    tactic_play("pl");
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
}

TACTIC(sleep_dart, takes_one_foe_out_of_a_fight)
{
    tactic_scene("D . @ . D");
    tactic_item(COMMAND_THROW, "sleep_dart", 2);
    ck_assert_int_eq(tactic_dummy(0)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(tactic_dummy(1)->awareness, AWARENESS_ASLEEP);
}

TACTIC(longbow, reaches_the_edge_of_sight_for_a_breath)
{
    Game *game = tactic_scene("@ . . . . . . D");
    tactic_item(COMMAND_FIRE, "longbow", SIGHT_RADIUS);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_lt(game->result.breath, 0);
}

TACTIC(flame_wand, burns_through_a_rank)
{
    tactic_scene("@ D D");
    tactic_item(COMMAND_FIRE, "flame_wand", 1);
    ck_assert(actor_is(tactic_dummy(0), STATUS_BURNING));
    ck_assert(actor_is(tactic_dummy(1), STATUS_BURNING));
}

TACTIC(gale_wand, blows_a_far_foe_off_an_edge)
{
    tactic_scene("@ . . D . . :");
    tactic_item(COMMAND_FIRE, "gale_wand", 3);
    ck_assert(!tactic_find("dummy"));
}

TACTIC(leech_wand, heals_what_it_takes)
{
    tactic_scene("@ . D");
    tactic_player()->life = 1;
    tactic_item(COMMAND_FIRE, "leech_wand", 2);
    ck_assert_int_gt(scene_wounds(tactic_dummy(0)), 0);
    ck_assert_int_eq(tactic_player()->life, 1 + scene_wounds(tactic_dummy(0)));
}
