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
