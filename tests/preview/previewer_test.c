#include <string.h>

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

TEST_EACH(a_weapon_that_reaches_out_of_sight_is_unsure_but_a_charm_that_does_is_not, 2)
{
    const char *const gear[] = {ITEM("long", "weapon", "on lunge = lane 4: damage 1"),
                                ITEM("long", "charm", "on lunge = lane 4: damage 1")};
    Game *game =
        stage_with(gear[nth], "carry = long\nf = monster post hunting on fungus\n@ . f . .");
    Preview lunge = compass_of(game).steps[DIRECTION_E];
    ck_assert_int_eq(lunge.dealt, 1);
    ck_assert_int_eq(lunge.unsure, nth == 0);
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
    const Event *flight = &game->view.events.list[1];
    ck_assert(flight->kind == EVENT_FLEW && flight->hex_count == aim.path.count);
    for (int i = 0; i < aim.path.count; i++) {
        ck_assert(hex_equal(event_hexes(&game->view.events, flight)[i], aim.path.hexes[i]));
    }
}

TEST(the_odds_count_blows_face_to_face)
{
    Game *game = stage("carry = lunger, lid\n"
                       "@ . T\n");
    compass_of(game);
    Odds odds = preview_odds(previewer, stage_foe(game, 0)->id);
    ck_assert_int_eq(odds.weapon_steps, 13);
    ck_assert_int_eq(odds.its_blows, (game->view.player.life + 1) / 2);
}

TEST(looking_ahead_goes_on_from_the_ply_before)
{
    compass_of(stage("@ . T\n"));
    Command wait = {.kind = COMMAND_WAIT};
    int danger[DIRECTION_COUNT + 1];
    ck_assert_int_eq(preview_branch(previewer, 0, 1, wait).preview.harm, 0);
    preview_danger(previewer, 1, danger);
    ck_assert(danger[COMPASS_WAIT] == 3 && danger[DIRECTION_E] == -1);
    ck_assert_int_eq(preview_branch(previewer, 1, 2, wait).preview.harm, 3);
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

TEST(a_later_ply_starts_with_what_the_latest_try_brought_into_sight)
{
    compass_of(stage("carry = stone\n"
                     "@ + . .\n"));
    Command throw = {.kind = COMMAND_THROW, .target = {3, 0}};
    preview_branch(previewer, 0, 1, (Command){.kind = COMMAND_STEP, .direction = DIRECTION_E});
    ck_assert_int_eq(preview_branch(previewer, 1, 2, throw).preview.refusal, REFUSAL_NONE);
    preview_branch(previewer, 0, 1, (Command){.kind = COMMAND_WAIT});
    ck_assert_int_eq(preview_branch(previewer, 1, 2, throw).preview.refusal, REFUSAL_OUT_OF_SIGHT);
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

static bool warns(Preview preview, WarningKind kind, const char *name)
{
    return preview.warning_count == 1 && preview.warnings[0].kind == kind &&
           strcmp(preview.warnings[0].name, name) == 0;
}

TEST(a_step_or_a_recoil_onto_a_vent_says_for_how_much_and_when)
{
    Preview step = compass_of(stage("@ {\n")).steps[DIRECTION_E];
    ck_assert(warns(step, WARNING_FUSE, "fire vent"));
    Game *game = stage_with(ITEM("kicker", "charm", "on shoot = self: recoil 1"),
                            "carry = stone, kicker\n{ @ P\n");
    compass_of(game);
    Preview shot = preview_command(previewer, (Command){.kind = COMMAND_THROW, .target = {2, 0}});
    ck_assert(warns(shot, WARNING_FUSE, "fire vent"));
    stage_throw(game, "stone", 2, 0);
    const Mark *mark = view_mark_at(&game->view, game->view.player.at);
    ck_assert(shot.warnings[0].amount == mark->damage && shot.warnings[0].delay == mark->delay);
}

TEST(an_alarm_rings_and_a_snare_holds)
{
    Compass compass = compass_of(stage("< @ }\n"));
    ck_assert(warns(compass.steps[DIRECTION_W], WARNING_ALARM, "alarm plate"));
    ck_assert_int_eq(compass.steps[DIRECTION_E].warnings[0].kind, WARNING_STATUS);
    ck_assert_str_eq(compass.steps[DIRECTION_E].warnings[0].name, "held");
    ck_assert_int_gt(compass.steps[DIRECTION_E].warnings[0].amount, 1);
}

TEST(a_throw_into_a_chasm_is_warned_of_and_told)
{
    Game *game = stage("carry = javelin\n@ :\n");
    compass_of(game);
    Command throw = {.kind = COMMAND_THROW, .target = {1, 0}};
    ck_assert(warns(preview_command(previewer, throw), WARNING_LOST, "javelin"));
    scene_do(game, throw);
    ck_assert(was_told(game, "The javelin falls into the chasm, and is lost."));
}

TEST(a_blast_lists_only_those_that_it_hurts)
{
    Game *game = stage_with(MONSTER("newt", "life = 9\ntraits = fireproof"),
                            "carry = firebomb\nz = monster newt\n@ . . z P\n");
    compass_of(game);
    Preview bomb = preview_command(previewer, (Command){.kind = COMMAND_THROW, .target = {3, 0}});
    ck_assert(bomb.casualty_count == 1 && bomb.casualties[0].foe == stage_foe(game, 1)->id);
    ck_assert_int_eq(bomb.casualties[0].lost, bomb.dealt);
}

TEST(the_odds_count_poison)
{
    Game *game = stage_with(MONSTER("asp", "life = 9\nattack bite = lane 1: damage 2, poisoned 3"),
                            "a = monster asp hunting\n@ a\n");
    compass_of(game);
    int promised = preview_odds(previewer, stage_foe(game, 0)->id).its_blows;
    int bites = 0;
    while (game->view.ending.outcome == OUTCOME_PLAYING) {
        scene_play(game, ".");
        bites += times_told(game, EVENT_BLOW);
    }
    ck_assert_int_eq(promised, bites);
}

TEST(what_foes_do_to_each_other_is_told_apart_from_the_players_blow)
{
    Game *game = stage("P @ . G\n. . P .\n");
    scene_play(game, ".");
    Preview dodge = compass_of(game).steps[DIRECTION_SW];
    ck_assert(dodge.dealt == 4 && dodge.crossfire == 4);
    Preview bump = compass_of(game).steps[DIRECTION_SE];
    ck_assert_int_eq(bump.dealt - bump.crossfire, actor_stat(&game->view.player, STAT_BUMP));
    ck_assert_int_eq(bump.crossfire, 4);
}

TEST(a_preview_tells_of_a_ward_that_is_used_a_blow_that_is_stopped_and_a_fall)
{
    Game *game = stage_with(MONSTER("guard", "life = 9\nblock = 9\nattack hit = lane 1: damage 1"),
                            "g = monster guard hunting\n@ g\n");
    stage_player(game)->statuses[STATUS_WARDED] = 9;
    scene_play(game, ".");
    Preview bump = compass_of(game).steps[DIRECTION_E];
    ck_assert(bump.foiled && bump.harm == 0 && warns(bump, WARNING_WARD, "ward"));
    game = stage("B . @ :\n");
    scene_play(game, ".");
    ck_assert(compass_of(game).steps[COMPASS_WAIT].falls);
}

TEST(a_step_into_water_warns_that_it_holds)
{
    Game *game = stage("~ @ . . T\n");
    ck_assert(warns(compass_of(game).steps[DIRECTION_W], WARNING_STATUS, "held"));
    scene_play(game, "h");
    ck_assert(actor_is(&game->view.player, STATUS_HELD));
    ck_assert(was_told(game, "You are held up for a turn."));
}

TEST_EACH(each_foe_that_an_act_wounds_answers_once_and_the_warning_is_their_sum, 2)
{
    Game *game = stage_with(
        MONSTER("urchin",
                "life = 50\nmind = rooted\non hurt bristle = fuse 1 / own ring 1: damage 3")
            ITEM("sweeper", "weapon", "on lunge sweep = own ring 1: damage 1"),
        nth == 0 ? "carry = lunger, barb\nu = monster urchin hunting\n@ . u\n"
                 : "carry = sweeper\nu = monster urchin hunting\n. u .\n@ . u\n");
    Preview lunge = compass_of(game).steps[DIRECTION_E];
    scene_play(game, "l");
    ck_assert(warns(lunge, WARNING_FUSE, "urchin") && game->view.threat_count == 1 + nth);
    ck_assert_int_eq(lunge.warnings[0].amount,
                     scene_damage_at(&game->view, game->view.player.at, 1));
}

TEST(no_act_is_blamed_for_the_fuse_that_a_monster_lights_by_its_own_leap)
{
    Game *game = stage_with(
        MONSTER("jack", "life = 9\nattack = range 5, cooldown 3 / target: damage 1 / self: leap\n"
                        "on step bounce = own ring 1: damage 3"),
        "j = monster jack ready\n. @ . . j\n");
    ck_assert_int_eq(compass_of(game).steps[DIRECTION_W].warning_count, 0);
    scene_play(game, "h");
    ck_assert_int_eq(scene_damage_at(&game->view, game->view.player.at, 1), 3);
}

TEST(a_guarded_shrine_refuses_any_trade_as_its_preview_says)
{
    Game *game = stage("g = monster post guardian\n@ _ # g\n");
    scene_play(game, "l");
    compass_of(game);
    for (int slot = NO_SLOT; slot <= TRADE_COUNT; slot++) {
        Command trade = {.kind = COMMAND_TRADE, .slot = slot};
        ck_assert_int_eq(preview_command(previewer, trade).refusal, REFUSAL_SHRINE_GUARDED);
        ck_assert_int_eq(game_play(game, trade), REFUSAL_SHRINE_GUARDED);
    }
}

TEST(sending_a_foe_to_an_entrance_out_of_sight_that_may_have_no_room_for_it_is_unsure)
{
    Game *game = stage_with(MONSTER("fish", "life = 9\nmind = rooted\ntraits = aquatic")
                                ITEM("hook", "missile", "throw = range 3 / target: recall"),
                            "carry = hook\nf = monster fish on water\n@ . . . . . . . . . . f\n");
    scene_play(game, "lllllllll");
    compass_of(game);
    Command cast = {.kind = COMMAND_THROW, .target = {11, 0}};
    ck_assert(preview_command(previewer, cast).unsure);
}
