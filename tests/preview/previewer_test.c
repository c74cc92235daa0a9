#include "preview/previewer.h"
#include "support/props.h"
#include "support/test.h"

static Previewer *previewer;

static Compass compass_of(const Game *game)
{
    Compass compass;
    preview_free(previewer);
    previewer = preview_new(game->world.content);
    preview_begin(previewer, &game->view);
    preview_compass(previewer, &compass);
    return compass;
}

TEST(the_compass_tells_what_each_step_does_and_costs)
{
    Game *game = stage("carry = lunger\n"
                       "  # . # # #\n"
                       " G . @ . N\n"
                       "# . . . #\n");
    scene_play(game, ".");
    uint64_t before = game_hash(game);
    Compass compass = compass_of(game);
    const Preview *lunge = &compass.steps[DIRECTION_E];
    ck_assert_str_eq(lunge->verb, "jab");
    ck_assert_str_eq(lunge->victim, "gnat");
    ck_assert(lunge->kills == 1 && lunge->harm == 4 && lunge->breath == 0 && !lunge->unsure);
    ck_assert_int_eq(compass.steps[DIRECTION_SE].harm, 0);
    ck_assert_int_eq(compass.steps[DIRECTION_NE].refusal, REFUSAL_BLOCKED);
    ck_assert_int_eq(compass.steps[COMPASS_WAIT].harm, 4);
    ck_assert(game_hash(game) == before);
}

TEST(a_shove_off_an_edge_is_known_to_be_fatal)
{
    Game *game = stage("B . @ :\n");
    scene_play(game, ".");
    Compass compass = compass_of(game);
    ck_assert(compass.steps[COMPASS_WAIT].fatal);
}

TEST(a_preview_knows_nothing_of_what_is_out_of_sight)
{
    const char *const levels[] = {"f = monster post hunting on fungus\n@ f . .",
                                  "f = monster post hunting on fungus\n@ f P ."};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        compass_of(stage(levels[i]));
        Preview push = preview_command(previewer, (Command){.kind = COMMAND_PUSH});
        ck_assert(push.unsure && push.dealt == 0);
    }
}

TEST(the_previewed_path_is_the_one_flown)
{
    Game *game = stage("carry = stone\n"
                       "@ . P . P\n");
    compass_of(game);
    Command command = {.kind = COMMAND_THROW, .target = {4, 0}};
    Aim aim;
    ck_assert_int_eq(preview_aim(previewer, command, &aim), REFUSAL_NONE);
    ck_assert(aim.area.count == 1 && hex_equal(aim.area.hexes[0], (Hex){2, 0}));
    scene_do(game, command);
    ck_assert_int_eq(game->view.flash_count, aim.path.count);
    for (int i = 0; i < aim.path.count; i++) {
        ck_assert(hex_equal(game->view.flashes[i].at, aim.path.hexes[i]));
    }
}

TEST(the_odds_count_blows_face_to_face)
{
    Game *game = stage("carry = lunger, lid\n"
                       "@ . T\n");
    compass_of(game);
    Odds odds = preview_odds(previewer, stage_foe(game, 0)->id);
    ck_assert_int_eq(odds.weapon_steps, 13);
    ck_assert_int_eq(odds.its_blows, game->view.player.life);
}

TEST(looking_ahead_goes_on_from_the_ply_before)
{
    compass_of(stage("@ . T\n"));
    Command wait = {.kind = COMMAND_WAIT};
    int danger[DIRECTION_COUNT + 1];
    ck_assert_int_eq(preview_try(previewer, 0, wait).preview.harm, 0);
    preview_danger(previewer, 0, danger);
    ck_assert(danger[COMPASS_WAIT] == 3 && danger[DIRECTION_E] == -1);
    ck_assert_int_eq(preview_try(previewer, 1, wait).preview.harm, 3);
}

TEST(a_preview_knows_that_the_din_of_a_fight_does_not_break_an_enchanted_sleep)
{
    Game *game = stage("carry = mower, lullaby\n"
                       " P .\n"
                       "@ P\n");
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = scene_slot(game, "lullaby")});
    Preview promised = compass_of(game).steps[DIRECTION_E];
    scene_play(game, "l");
    ck_assert_int_eq(promised.dealt, game->result.dealt);
}

TEST(a_blast_on_a_fuse_is_as_wide_as_it_was_aimed)
{
    Game *game = stage("carry = keg, funnel\n"
                       "@ . . . . . . .\n");
    compass_of(game);
    Command command = {.kind = COMMAND_THROW, .slot = scene_slot(game, "keg"), .target = {4, 0}};
    Aim aim;
    ck_assert_int_eq(preview_aim(previewer, command, &aim), REFUSAL_NONE);
    scene_do(game, command);
    ck_assert_int_eq(aim.area.count, 5);
    ck_assert_int_eq(game->view.mark_count, 5);
}

static void hide_all_behind(Game *game, Hex hex)
{
    DefId fungus = content_find(game->world.content, DEF_TERRAIN, "fungus");
    level_set_terrain(&game->world.level, hex, fungus);
    Error error;
    ck_assert(game_resume(game, &error) && game->view.foe_count == 0);
}

TEST(what_comes_of_dodging_an_unseen_blow_is_not_promised)
{
    Game *game = stage("@ . G\n"
                       ". . .\n");
    scene_play(game, ".");
    hide_all_behind(game, (Hex){1, 0});
    ck_assert(compass_of(game).steps[DIRECTION_SW].unsure);
}

TEST(a_shove_that_could_come_out_of_hiding_promises_nothing)
{
    Game *game = stage("b = monster bellows hunting\n"
                       "@ . . . . . .\n"
                       ". \" . . . . .\n"
                       ". . . . . . b\n");
    stage_foe(game, 0)->facing = DIRECTION_W;
    stage_foe(game, 0)->intent = (Intent){0, hex_unit(DIRECTION_W)};
    Error error;
    ck_assert(game_resume(game, &error) && game->view.foe_count == 1);
    ck_assert(compass_of(game).steps[COMPASS_WAIT].unsure);
}

TEST(one_that_only_goes_out_of_sight_is_sure)
{
    Game *game = stage("b = monster bellows hunting\n"
                       "b . @ . \" . .\n");
    scene_play(game, ".");
    ck_assert(!compass_of(game).steps[COMPASS_WAIT].unsure);
}

TEST(nor_does_a_floor_that_turns_out_of_sight)
{
    Game *game = stage("m = monster miller hunting\n"
                       "@ . m \" P\n");
    scene_play(game, ".");
    ck_assert(compass_of(game).steps[COMPASS_WAIT].unsure);
}

TEST(a_beam_that_an_unknown_mirror_bends_is_previewed_as_it_is_marked)
{
    Game *game = stage("L . . / . .\n"
                       ". . . . . .\n"
                       ". . . . . @\n");
    scene_play(game, ".");
    game->view.spots[grid_index(&game->view.grid, (Hex){3, 0})] = (Spot){.known = KNOWN_NOT};
    Compass compass = compass_of(game);
    ck_assert_int_eq(compass.steps[COMPASS_WAIT].harm, 1);
    ck_assert(compass.steps[COMPASS_WAIT].unsure);
    ck_assert_int_eq(compass.steps[DIRECTION_W].harm, 0);
}

TEST(an_unseen_blow_is_taken_at_its_worst)
{
    Game *game = stage("@ . G\n");
    Actor *player = world_player(&game->world);
    player->life = 4 + EXPOSED_BONUS;
    player->statuses[STATUS_EXPOSED] = 9;
    scene_play(game, ".");
    hide_all_behind(game, (Hex){1, 0});
    ck_assert(compass_of(game).steps[COMPASS_WAIT].fatal);
    scene_play(game, ".");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_DIED);
}

TEST(opening_a_door_promises_nothing_of_what_is_behind_it)
{
    Game *game = stage("d = monster dragon hunting\n"
                       "@ ' . d\n");
    scene_play(game, ".pl");
    Preview promised = compass_of(game).steps[DIRECTION_E];
    scene_play(game, "l");
    ck_assert_int_eq(game->result.harm, 5);
    ck_assert(promised.unsure);
}

TEST(a_push_toward_a_door_that_is_only_remembered_is_unsure)
{
    Game *game = stage("f = monster post hunting on fungus\n"
                       "  . . . .\n"
                       " @ f . .\n"
                       ". . . .\n");
    game->view.spots[grid_index(&game->view.grid, (Hex){2, 1})] =
        (Spot){.known = KNOWN_REMEMBERED, .terrain = TERRAIN_ID_DOOR};
    game->view.spots[grid_index(&game->view.grid, (Hex){1, 1})].terrain = TERRAIN_ID_FLOOR;
    compass_of(game);
    ck_assert(preview_command(previewer, (Command){.kind = COMMAND_PUSH}).unsure);
}

TEST(a_shove_after_a_pull_from_out_of_sight_is_unsure)
{
    Game *game = scene_with("[monster hook]\nglyph = h\nlife = 9\nmind = rooted\n"
                            "attack hook = lane 4: pull 2 / lane 2: shove 1\n",
                            "h = monster hook hunting\n"
                            "h . @ \" .\n");
    scene_play(game, ".");
    ck_assert(compass_of(game).steps[COMPASS_WAIT].unsure);
}

TEST(a_shove_among_newly_summoned_monsters_is_unsure)
{
    Game *game = scene_with("[monster gnat]\nglyph = n\nlife = 1\n"
                            "[monster hive]\nglyph = h\nlife = 9\nmind = rooted\n"
                            "on hurt swarm = own ring 1: summon gnat 1 / target: shove 1\n",
                            "h = monster hive hunting\n"
                            ". @ h .\n");
    Compass compass = compass_of(game);
    ck_assert(compass.steps[DIRECTION_E].unsure && !compass.steps[COMPASS_WAIT].unsure);
}

TEST(a_stale_memory_does_not_refuse_a_throw_at_what_is_in_sight)
{
    Game *game = stage("carry = stone\n"
                       "@ . . P\n");
    game->view.spots[1] = (Spot){.known = KNOWN_REMEMBERED, .terrain = TERRAIN_ID_DOOR};
    compass_of(game);
    Command command = {.kind = COMMAND_THROW, .target = {3, 0}};
    Aim aim;
    ck_assert_int_eq(preview_command(previewer, command).refusal, REFUSAL_NONE);
    ck_assert_int_eq(preview_aim(previewer, command, &aim), REFUSAL_NONE);
}

TEST(a_charge_onto_ground_that_is_out_of_sight_is_unsure)
{
    Game *game = stage("B . @ \" :\n"
                       ". . . . .\n");
    scene_play(game, ".");
    ck_assert(compass_of(game).steps[DIRECTION_SW].unsure);
}

static Preview blink_before_a_witch(Hex target)
{
    Game *game = stage("carry = blink_wand\n"
                       "   @ . . W\n"
                       "  . . | .\n"
                       " . . . .\n"
                       ". . . .\n");
    scene_play(game, ".");
    compass_of(game);
    return preview_command(previewer, (Command){.kind = COMMAND_FIRE, .target = target});
}

TEST(an_attack_that_follows_is_unsure_where_its_new_line_of_sight_was_hidden)
{
    Preview in_the_open = blink_before_a_witch((Hex){1, 0});
    ck_assert(in_the_open.harm > 0 && !in_the_open.unsure);
    Preview past_the_pillar = blink_before_a_witch((Hex){3, 3});
    ck_assert(past_the_pillar.harm > 0 && past_the_pillar.unsure);
}

TEST(a_later_ply_starts_with_what_the_latest_try_brought_into_sight)
{
    compass_of(stage("carry = stone\n"
                     "@ + . .\n"));
    Command throw = {.kind = COMMAND_THROW, .target = {3, 0}};
    preview_try(previewer, 0, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_E});
    ck_assert_int_eq(preview_try(previewer, 1, throw).preview.refusal, REFUSAL_NONE);
    preview_try(previewer, 0, (Command){.kind = COMMAND_WAIT});
    ck_assert_int_eq(preview_try(previewer, 1, throw).preview.refusal, REFUSAL_OUT_OF_SIGHT);
}

TEST(damage_to_several_foes_is_not_put_down_to_one)
{
    Preview sweep = compass_of(stage("carry = mower\n@ P\n")).steps[DIRECTION_E];
    ck_assert_str_eq(sweep.victim, "post");
    sweep = compass_of(stage("carry = mower\n"
                             " @ P\n"
                             ". P\n"))
                .steps[DIRECTION_E];
    ck_assert_int_eq(sweep.dealt, 6);
    ck_assert_ptr_null(sweep.victim);
}

TEST(an_alarm_and_a_turning_floor_are_warned_of)
{
    Compass compass = compass_of(stage("< @ . %\n"));
    ck_assert(compass.steps[DIRECTION_W].afflicted);
    ck_assert(!compass.steps[COMPASS_WAIT].afflicted);
    compass = compass_of(stage(" . . . .\n"
                               "@ . % .\n"
                               " . . . .\n"));
    ck_assert(compass.steps[DIRECTION_E].afflicted);
}
