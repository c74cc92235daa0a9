#include "base/text.h"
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

TEST(an_attack_that_follows_is_dropped_when_smoke_comes_between)
{
    Game *game = stage("@ . . W\n. . # .\n");
    stage_cloud(game, 1, 1, "smoke", 4);
    scene_play(game, ".");
    ck_assert(!actor_has_intent(stage_foe(game, 0)));
}

TEST(an_attack_that_the_player_knew_nothing_of_lands_after_the_rest_and_spares_them)
{
    Game *game = stage("@ + P G\n");
    stage_foe(game, 1)->intent = (Intent){0, {-1, 0}};
    scene_play(game, "l");
    ck_assert(scene_wounds(stage_player(game)) == 0 && scene_wounds(stage_foe(game, 0)) == 4);
    ck_assert_int_eq(event_told(game, EVENT_BLOW, 0)->phase, PHASE_AFTER);
}

static Game *nimble(const char *attack, const char *level)
{
    char data[512];
    char text[256];
    text_format(data, sizeof data,
                ITEM("bell", "charm", "on dodge = self: reveal\non evade = self: raise life 1")
                    MONSTER("imp", "life = 9\nmind = rooted\nattack = %s"),
                attack);
    text_format(text, sizeof text, "carry = bell\nI = monster imp hunting\n%s", level);
    return stage_with(data, text);
}

TEST(a_dodge_counts_whichever_part_or_attack_struck_the_hex_and_is_answered_at_once)
{
    Game *game = nimble("lane 2: pierce 1 / back lane 1: pierce 1", "@ . I Q\n. . . .\n");
    scene_play(game, ".b");
    ck_assert_int_eq(event_told(game, EVENT_REVEALED, 0)->phase, PHASE_LANDING);
    ck_assert_int_eq(times_told(game, EVENT_RAISED), 1);
}

TEST(only_an_attacker_that_is_alive_and_was_seen_is_evaded)
{
    Game *game = nimble("lane 2: pierce 1", "@ . I G\n. . . .\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, ".b");
    ck_assert_int_eq(times_told(game, EVENT_RAISED), 1);

    game = nimble("lane 2: pierce 1", "@ . I\n. . .\n");
    scene_play(game, ".");
    stage_cloud(game, 1, 0, "smoke", 2);
    scene_play(game, "b");
    ck_assert(times_told(game, EVENT_REVEALED) == 1 && times_told(game, EVENT_RAISED) == 0);
}

TEST(no_more_than_six_are_evaded_at_once)
{
    Game *game = nimble("range 7 / target: pierce 1", "IIIIIII\n...@...\n");
    scene_play(game, ".l");
    ck_assert_int_eq(times_told(game, EVENT_RAISED), DIRECTION_COUNT);
}

TEST(an_attack_changes_the_ground_whichever_of_its_effects_says_so)
{
    Game *game = stage_imp("mind = rooted\nattack = lane 2: lay water, pierce 1", "@ . I\n");
    scene_play(game, "..");
    ck_assert(has_terrain(game, 1, 0, "water"));
}

TEST(a_follow_through_happens_once_part_by_part_from_where_the_last_left_it)
{
    Game *game = stage_imp(
        "mind = rooted\nattack = self: advance 1 / self: lay ash, reveal / lane 3: pierce 1",
        ". . @ . . I\n");
    stage_foe(game, 0)->life = 1;
    scene_play(game, "..");
    ck_assert(has_terrain(game, 4, 0, "ash") && has_terrain(game, 5, 0, "floor") &&
              has_terrain(game, 0, 0, "floor"));
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(an_attacker_that_dies_as_it_strikes_does_not_follow_through)
{
    Game *game = stage_imp("mind = rooted\nattack = lane 1: pierce 1 / self: reveal", "G I @\n");
    stage_foe(game, 1)->life = 1;
    scene_play(game, "..");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
}

TEST(a_staggered_attacker_does_not_move_but_the_rest_of_its_follow_through_happens)
{
    static const char *const MOVES[] = {"advance 1", "charge 1", "recoil 1", "leap"};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        char lines[96];
        text_format(lines, sizeof lines, "attack = lane 1: pierce 1 / self: %s, reveal", MOVES[i]);
        Game *game = stage_imp(lines, "@ I . .\n");
        scene_play(game, ".pl");
        REQUIRE(stands_at(stage_foe(game, 0), 2, 0) && times_told(game, EVENT_REVEALED) == 1, "%s",
                MOVES[i]);
    }
}

TEST(a_trap_that_a_follow_through_springs_acts_before_its_next_part)
{
    Game *game =
        stage_imp("mind = rooted\nattack = lane 3: pierce 1 / self: advance 1 / self: advance 1",
                  "@ . } I\n");
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 2, 0));
}

TEST(a_declared_attack_keeps_its_direction_though_its_target_is_through_a_corner)
{
    Game *game = stage_imp("mind = rooted\nattack = range 3 / lane 2: pierce 1", "I . .\n. . @\n");
    scene_play(game, ".");
    stage_foe(game, 0)->facing = DIRECTION_E;
    stage_look(game);
    ck_assert(is_marked(game, 2, 0));
}

TEST(what_a_blow_sets_off_comes_before_the_follow_through)
{
    Game *game = stage_with(
        ITEM("burr", "charm", "on hurt = target: held 2")
            MONSTER("imp", "life = 9\nmind = rooted\nattack = lane 3: pierce 1 / self: advance 1"),
        "carry = burr\ni = monster imp hunting\n@ . . i\n");
    scene_play(game, "..");
    ck_assert(stands_at(stage_foe(game, 0), 3, 0));
}

TEST(a_step_along_a_struck_lane_is_no_dodge_though_a_kindness_lands_after_it)
{
    Game *game = nimble("lane 3: pierce 1 / own disc 3: heal 1", ". @ . I\n");
    scene_play(game, ".h");
    ck_assert(game->result.harm == 1 && times_told(game, EVENT_REVEALED) == 0);
}

TEST_EACH(a_staggered_monster_does_not_follow_through_by_any_kind_of_move, 2)
{
    Game *game = stage_imp(nth ? "mind = rooted\nattack = lane 1: pierce 1 / self: vault"
                               : "mind = rooted\nattack = lane 1: pierce 1 / self: recoil 1",
                           ". . @ I . . .\n");
    game->world.hero.raised.values[STAT_SHOVE] = 1;
    stage_look(game);
    scene_play(game, ".pl");
    ck_assert(stands_at(stage_foe(game, 0), 5, 0));
}
