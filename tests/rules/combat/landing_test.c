#include "support/props.h"
#include "support/test.h"

static bool is_marked(const Game *game, int x, int y)
{
    return view_mark_at(&game->view, (Hex){x, y}) != NULL;
}

TEST(a_lane_is_marked_to_the_wall_and_hits_all_who_are_on_it)
{
    Game *game = stage("G . P @ . # .\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->view.mark_count, 4);
    ck_assert_int_eq(view_mark_at(&game->view, (Hex){3, 0})->damage, 4);
    ck_assert(aims_at_you(game, &game->view.foes[0]));
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(&game->view.player), 4);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 4);
}

TEST(a_dodged_foe_advances_and_declares_again_at_once)
{
    Game *game = stage(". . @ T\n");
    scene_play(game, ".h");
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
    ck_assert(is_marked(game, 1, 0));
}

TEST(a_declared_attack_moves_with_its_shoved_owner)
{
    Game *game = stage(". . @ T .\n");
    scene_play(game, ".pl");
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert(was_told(game, "The thug misses."));
    ck_assert(stands_at(stage_foe(game, 0), 4, 0));
    ck_assert_int_eq(game->view.mark_count, 0);
}

TEST(an_attacker_killed_in_the_same_moment_still_strikes)
{
    Game *game = stage("G . T @\n");
    stage_foe(game, 1)->life = 1;
    scene_play(game, "..");
    ck_assert_int_eq(game->world.actor_count, 2);
    ck_assert_int_eq(scene_wounds(&game->view.player), 4 + 3);
}

TEST(an_attack_that_follows_marks_no_hex_and_is_lost_out_of_range)
{
    Game *game = stage("W . @ . .\n");
    scene_play(game, ".");
    ck_assert(game->view.threats[0].follows && game->view.mark_count == 0);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(&game->view.player), 2);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(&game->view.player), 2);
}

TEST(a_fuse_counts_down_on_the_map)
{
    Game *game = stage("M . . . @ . .\n");
    scene_play(game, ".");
    ck_assert_int_eq(view_mark_at(&game->view, (Hex){5, 0})->delay, 2);
    scene_play(game, "l");
    ck_assert_int_eq(view_mark_at(&game->view, (Hex){5, 0})->delay, 1);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(&game->view.player), 5);
}

TEST(a_mark_shows_though_its_attacker_does_not)
{
    Game *game = stage("G . . @\n");
    level_set_cloud(&game->world.level, (Hex){1, 0},
                    content_find(game->world.content, DEF_TERRAIN, "smoke"), 2);
    stage_foe(game, 0)->intent = (Intent){0, {1, 0}};
    Error error;
    ck_assert(game_resume(game, &error));
    ck_assert_int_eq(game->view.foe_count, 0);
    ck_assert_int_eq(view_mark_at(&game->view, (Hex){3, 0})->unseen, true);
    scene_play(game, ".");
    ck_assert(was_told(game, "Something shoots you for 4."));
}

TEST(a_mirror_bends_a_beam_by_one_hexside)
{
    Game *game = stage("  L . / . .\n"
                       " . . . @ .\n"
                       ". . . . .\n");
    stage_foe(game, 0)->intent = (Intent){0, {1, 0}};
    stage_foe(game, 0)->facing = DIRECTION_E;
    Error error;
    ck_assert(game_resume(game, &error));
    ck_assert(is_marked(game, 1, 0) && is_marked(game, 3, 1) && is_marked(game, 4, 2));
    ck_assert_int_eq(game->view.mark_count, 3);
}

TEST(what_a_monster_does_each_turn_is_marked_before_it_lands)
{
    Game *game = stage("@ K\n");
    scene_play(game, ".");
    ck_assert(scene_wounds(&game->view.player) == 0 && is_marked(game, 0, 0));
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(&game->view.player), 1);
}

TEST(what_a_monster_does_as_it_steps_is_marked_before_it_lands)
{
    Game *game = stage("s = monster stomper hunting\n"
                       "@ . s\n");
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert_ptr_nonnull(view_mark_at(&game->view, game->view.player.at));
}

TEST(an_attack_that_follows_is_dropped_once_its_owner_is_hidden)
{
    Game *game = stage("@ . . W\n"
                       ". . # .\n"
                       ". . . .\n");
    DefId smoke = content_find(game->world.content, DEF_TERRAIN, "smoke");
    level_set_cloud(&game->world.level, (Hex){1, 1}, smoke, 4);
    scene_play(game, ".");
    ck_assert_int_eq(game->view.foe_count, 0);
    scene_play(game, "l");
    ck_assert_int_eq(game->view.foe_count, 1);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(a_miss_is_told_only_if_the_player_dodged_it)
{
    Game *game = stage("f = monster fox hunting\n"
                       "  . . . .\n"
                       " T @ f .\n"
                       ". . . .\n");
    scene_play(game, "..");
    ck_assert(!was_told(game, "The fox misses."));

    game = stage("T @ .\n");
    scene_play(game, ".l");
    ck_assert(was_told(game, "The thug misses."));
}

TEST(an_attack_that_is_only_repeated_is_not_announced_again)
{
    Game *game = stage("@ . . G\n");
    scene_play(game, ".");
    ck_assert(was_told(game, "The gunner is about to shoot."));
    scene_play(game, ".");
    ck_assert(!was_told(game, "The gunner is about to shoot."));
}

TEST(a_lit_fuse_is_told_as_a_threat_and_not_as_a_deed)
{
    Game *game = stage("@ . . M\n");
    scene_play(game, ".");
    ck_assert(was_told(game, "The mortar is about to shell."));
}

TEST(a_blow_on_a_monster_out_of_sight_is_not_told)
{
    Game *game = stage("P \" @ G\n");
    scene_play(game, "..");
    ck_assert_int_gt(scene_wounds(stage_foe(game, 0)), 0);
    ck_assert(!was_told(game, "The gunner shoots something for 4."));
}

static const char FRIENDLY_FIRE[] = "[monster gun]\nglyph = g\nlife = 9\nmind = rooted\n"
                                    "attack shoot = lane 6: damage 2\n"
                                    "[monster chief]\nglyph = c\nlife = 2\nunique = yes\n"
                                    "mind = rooted\n"
                                    "[monster thorn]\nglyph = t\nlife = 9\nmind = rooted\n"
                                    "on hurt prick = target: pierce 1\n";

TEST(a_monster_does_not_strike_back_at_its_own_side)
{
    Game *game = scene_with(FRIENDLY_FIRE, "g = monster gun hunting\n"
                                           "t = monster thorn hunting\n"
                                           "g t @\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 2);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_keepers_summons_die_with_it_once_the_blows_have_landed)
{
    Game *game = scene_with(FRIENDLY_FIRE, "g = monster gun hunting\n"
                                           "c = monster chief hunting\n"
                                           "t = monster thorn hunting\n"
                                           "g c @ t\n");
    stage_foe(game, 2)->summoner = stage_foe(game, 1)->id;
    scene_play(game, "..");
    ck_assert_int_eq(game->result.dealt, 2 + 2);
    ck_assert_int_eq(game->world.actor_count, 2);
}

TEST(a_wall_is_marked_if_a_creature_is_inside_it)
{
    Game *game = stage("G @ P\n");
    level_set_terrain(&game->world.level, (Hex){2, 0}, TERRAIN_ID_WALL);
    scene_play(game, ".");
    ck_assert(is_marked(game, 2, 0));
}

TEST(a_foe_dragged_out_of_hiding_is_not_counted_among_those_in_sight)
{
    Game *game = scene_with("[monster hook]\nglyph = h\nlife = 9\nmind = rooted\n"
                            "attack hook = lane 4: pull 1, damage 2\n"
                            "[monster post]\nglyph = p\nlife = 9\nmind = rooted\n",
                            "h = monster hook hunting\n"
                            "p = monster post hunting\n"
                            "h @ \" p\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 2);
    ck_assert_int_eq(game->result.dealt, 0);
}
