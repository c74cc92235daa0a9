#include "support/props.h"
#include "support/test.h"

static Command throw_at(int x, int y)
{
    return (Command){.kind = COMMAND_THROW, .target = {x, y}};
}

TEST(a_missile_hits_the_first_creature_and_can_be_fetched)
{
    Game *game = stage("carry = stone 1\n"
                       "@ . N P\n");
    scene_do(game, throw_at(3, 0));
    ck_assert(was_told(game, "The gnat dies."));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
    ck_assert_int_eq(game->view.hero.item_count, 0);
    scene_play(game, "ll");
    ck_assert_int_eq(game->view.hero.item_count, 1);
}

/* The target is through a corner, with one hex on each side of the line. */
static const struct {
    const char *level;
    int victim;
} CORNERS[] = {
    {"carry = stone\n @ N .\n. . P\n", 1}, {"carry = stone\n @ . .\n. N P\n", 1},
    {"carry = stone\n @ # .\n. . P\n", 0}, {"carry = stone\n @ . .\n. # P\n", 0},
    {"carry = stone\n @ P .\n. P P\n", 0}, {"carry = stone\n @ # .\n. P P\n", 0},
};

TEST_EACH(of_two_clear_lines_it_takes_the_one_that_reaches_else_the_left, COUNT_OF(CORNERS))
{
    Game *game = stage(CORNERS[nth].level);
    scene_do(game, throw_at(2, 1));
    ck_assert_int_eq(scene_wounds(stage_foe(game, CORNERS[nth].victim)), 3);
}

TEST(a_throw_must_be_in_sight_and_range)
{
    Game *game = stage("carry = stone\n"
                       ". # @ . . . . . .\n");
    ck_assert_int_eq(game_play(game, throw_at(0, 0)), REFUSAL_OUT_OF_SIGHT);
    ck_assert_int_eq(game_play(game, throw_at(8, 0)), REFUSAL_OUT_OF_RANGE);
    ck_assert_int_eq(game_play(game, throw_at(2, 0)), REFUSAL_OWN_HEX);
}

TEST_EACH(what_is_thrown_at_a_wall_never_lands_behind_it, 2)
{
    Game *game = stage("carry = stone\n"
                       "@ # .\n");
    world_move_actor(&game->world, world_player(&game->world), (Hex){2 * nth, 0});
    scene_do(game, (Command){.kind = COMMAND_THROW, .target = {1, 0}});
    ck_assert(hex_equal(game->world.items[0].at, game->view.player.at));
}

TEST(reach_lengthens_a_throw_and_the_missile_stat_hardens_it)
{
    Game *game = stage_with(ITEM("arm", "charm", "reach = 1\nmissile = 2"),
                            "carry = arm, stone 2\n@ . . . . . P .\n");
    Command beyond = {.kind = COMMAND_THROW, .slot = 1, .target = {7, 0}};
    ck_assert_int_eq(game_play(game, beyond), REFUSAL_OUT_OF_RANGE);
    stage_throw(game, "stone", 6, 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 5);
    ck_assert_int_eq(game->world.hero.pack[1].count, 1);
    ck_assert_int_eq(times_told(game, EVENT_USED), 1);
}

TEST(a_lob_passes_over_creatures_and_costs_its_breath)
{
    Game *game =
        stage_with(ITEM("pot", "missile", "throw = range 5, lobbed, cost 2 / target: pierce 1"),
                   "carry = pot 2\n@ P P\n");
    stage_throw(game, "pot", 2, 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 1)), 1);
    ck_assert_int_eq(game->world.item_count, 0);
    ck_assert_int_eq(game->world.hero.foe, stage_foe(game, 1)->id);
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_THROW, .target = {2, 0}}),
                     REFUSAL_NO_BREATH);
}

TEST(what_would_land_comes_back_to_a_returning_hand_and_what_breaks_does_not)
{
    Game *game = stage_with(ITEM("string", "charm", "traits = returning"),
                            "carry = string, stone, torch\n. . . @\n");
    stage_throw(game, "stone", 0, 0);
    ck_assert_int_eq(game->world.item_count, 0);
    ck_assert_int_eq(stage_player(game)->facing, DIRECTION_W);
    stage_throw(game, "torch", 0, 0);
    ck_assert_int_eq(game->world.hero.item_count, 2);
}

TEST(what_is_thrown_into_a_chasm_is_lost)
{
    Game *game = stage("carry = stone\n@ . :\n");
    stage_throw(game, "stone", 2, 0);
    ck_assert_int_eq(game->world.item_count + game->world.hero.item_count, 0);
}

TEST(a_target_may_be_named_by_any_near_image_of_it_on_a_ring)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        Game *game =
            stage("carry = stone 9\nwrap = yes\n. . . @ . . . . . . . . . . . . . . . .\n");
        ck_assert_int_eq(game_play(game, throw_at(sign * 2 * GRID_MAX_SIDE, 0)), REFUSAL_NONE);
        ck_assert_int_eq(game_play(game, throw_at(sign * (2 * GRID_MAX_SIDE + 1), 0)),
                         REFUSAL_OUT_OF_SIGHT);
    }
}

TEST(a_flight_is_one_line_though_another_was_tried_first)
{
    Game *game = stage("carry = stone\n @ P .\n. . P\n");
    scene_do(game, throw_at(2, 1));
    ck_assert_int_eq(event_told(game, EVENT_FLEW, 0)->hex_count, 2);
}

TEST(a_beam_needs_no_flight_and_is_aimed_past_whoever_is_between)
{
    Game *game = stage_with(ITEM("rod", "wand", "fire = range 5 / beam 5: pierce 1"),
                            "carry = rod 1\n@ P P\n");
    scene_do(game, (Command){.kind = COMMAND_FIRE, .target = {2, 0}});
    ck_assert(times_told(game, EVENT_FLEW) == 0 && game->world.hero.foe == stage_foe(game, 1)->id);
}

TEST(what_is_thrown_at_a_wall_comes_down_before_it_unless_a_creature_is_inside)
{
    Game *game = stage("carry = torch\n@ . #\n");
    scene_do(game, throw_at(2, 0));
    ck_assert(has_terrain(game, 1, 0, "fire"));
    game = stage("carry = stone\n@ . P\n");
    level_set_terrain(&game->world.level, (Hex){2, 0}, TERRAIN_ID_WALL);
    scene_do(game, throw_at(2, 0));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 3);
}

TEST(a_loss_down_a_chasm_is_warned_of_and_told_but_is_no_affliction)
{
    Game *game = stage("carry = stone\n@ . :\n");
    scene_do(game, throw_at(2, 0));
    ck_assert(was_told(game, "The stone falls into the chasm, and is lost."));
    ck_assert(warning_given(game, WARNING_LOST) && !game->result.afflicted);
}

TEST(blast_widens_what_is_thrown_or_fired_but_no_perk_or_attack)
{
    Game *game = stage_with(ITEM("pot", "missile", "throw = range 5 / disc 1: pierce 1")
                                ITEM("rod", "wand", "fire = range 5 / disc 1: pierce 2")
                                    ITEM("gong", "weapon", "on wait = own disc 4: pierce 4"),
                            "carry = pot, rod 1, gong, funnel\n@ . . . . P\n");
    scene_do(game, throw_at(3, 0));
    scene_do(game,
             (Command){.kind = COMMAND_FIRE, .slot = scene_slot(game, "rod"), .target = {3, 0}});
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 1 + 2);
}

TEST_EACH(nothing_in_an_act_wakes_one_that_it_puts_to_sleep, 3)
{
    static const char *const THROWN[] = {"dart", "bomb", "stone"};
    Game *game = stage_with(
        ITEM("dart", "missile", "throw = range 5 / target: sleep")
            ITEM("bomb", "missile", "throw = range 5 / self: breath 1 / disc 1: sleep, noise 5")
                ITEM("sting", "charm", "on shoot = target: pierce 1"),
        "carry = dart, bomb, stone 2, sting\n@ . P\n");
    bool lulls = nth < 2;
    stage_throw(game, THROWN[nth], 2, 0);
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), lulls ? 1 : 3 + 1);
    ck_assert_int_eq(stage_foe(game, 0)->awareness == AWARENESS_ASLEEP, lulls);
    stage_throw(game, "stone", 2, 0);
    ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
}
