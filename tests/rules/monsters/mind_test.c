#include "base/text.h"
#include "rules/monsters/senses.h"
#include "support/props.h"
#include "support/test.h"

/* Waits for up to so many turns. Returns whether the first monster marks the player by then. */
static bool is_marked_within(Game *game, int turns)
{
    for (int i = 0; i < turns; i++) {
        scene_play(game, ".");
        const Foe *foe = view_foe(&game->view, stage_foe(game, 0)->id);
        if (foe && aims_at_you(game, foe)) {
            return true;
        }
    }
    return false;
}

TEST(a_hunter_walks_round_a_chasm_though_the_way_leads_off)
{
    Game *game = stage("T : @\n"
                       ". : .\n"
                       ". : .\n"
                       ". : .\n"
                       ". : .\n"
                       ". : .\n"
                       ". . .\n");
    ck_assert(is_marked_within(game, 14));
}

TEST(a_hunter_braves_a_trap_that_it_cannot_go_round)
{
    ck_assert(is_marked_within(stage("@ . ^ T\n"), 3));
}

TEST(a_hunter_waits_for_a_fire_to_burn_out)
{
    Game *game = stage("@ . . . T\n");
    level_set_cloud(&game->world.level, (Hex){3, 0}, TERRAIN_ID_FIRE, 3);
    ck_assert(is_marked_within(game, 12));
    ck_assert_int_eq(scene_wounds(stage_foe(game, 0)), 0);
}

TEST(a_shooter_between_two_lanes_finds_one)
{
    Game *game = stage("a = monster sniper hunting\n"
                       "@ . . . . .\n"
                       ". . . . . .\n"
                       ". . . . a .\n"
                       ". . . . . .\n"
                       ". . . . . .\n");
    ck_assert(is_marked_within(game, 3));
}

TEST(a_hunter_does_not_give_up_on_its_way_to_where_the_player_was)
{
    Game *game = stage("T # @\n"
                       ". # .\n. # .\n. # .\n. # .\n. # .\n. # .\n. # .\n. # .\n"
                       ". # .\n. # .\n. # .\n. # .\n. # .\n. # .\n. # .\n. # .\n"
                       ". . .\n");
    stage_foe(game, 0)->goal = game->view.player.at;
    stage_foe(game, 0)->patience = SENSES_PATIENCE;
    for (int i = 0; i < 30; i++) {
        scene_play(game, ".");
        ck_assert_int_eq(stage_foe(game, 0)->awareness, AWARENESS_HUNTING);
    }
}

TEST(a_hunter_searches_on_from_where_it_lost_the_player)
{
    Game *game = stage("T . . . . . . . . . @\n");
    stage_foe(game, 0)->goal = (Hex){1, 0};
    stage_foe(game, 0)->patience = SENSES_PATIENCE;
    for (int i = 0; i < 12 && game->view.foe_count == 0; i++) {
        scene_play(game, ".");
    }
    ck_assert_int_eq(game->view.foe_count, 1);
}

TEST(an_escort_does_not_stand_by_a_sleeper)
{
    Game *game = stage("e = monster squire hunting\n"
                       "z = monster post asleep facing e\n"
                       "@ . . . . e z\n");
    ck_assert(is_marked_within(game, 5));
}

TEST(a_guardian_takes_up_its_post_where_it_can_be_found)
{
    Game *game = stage("g = monster ghost wandering guardian\n"
                       "g # # # # _ . . . . . . . . . . @\n");
    scene_play(game, "........");
    ck_assert(!level_is(&game->world.level, stage_foe(game, 0)->at, TERRAIN_SOLID));
}

TEST_EACH(a_hunter_does_not_walk_for_ever_against_a_turning_floor, DIRECTION_COUNT)
{
    Game *game = stage(". . . . . . . .\n"
                       ". . . . . . . .\n"
                       ". . . . . . . .\n"
                       "T . . % . . @ .\n"
                       ". . . . . . . .\n"
                       ". . . . . . . .\n");
    world_move_actor(&game->world, stage_foe(game, 0), hex_step((Hex){3, 3}, (Direction)nth));
    ck_assert(is_marked_within(game, 8));
}

TEST(a_coward_that_cannot_reach_the_player_comes_round)
{
    Game *game = stage("c = monster craven hunting\n"
                       "c : : : @\n"
                       ". : : : .\n"
                       ". . . . .\n");
    ck_assert(is_marked_within(game, 8));
}

/* Where a foe that keeps its distance stands, after the player has stepped up to two hexes off. */
static int column_after_approach(const char *id, const char *row)
{
    char level[96];
    text_format(level, sizeof level, "k = monster %s hunting\n%s\n", id, row);
    Game *game = stage(level);
    scene_play(game, "l");
    return scene_monster(game, id, 0)->at.x;
}

TEST(a_foe_that_keeps_its_distance_stands_its_ground_once_it_is_alone)
{
    static const char *const SHY[] = {"sniper", "craven"};
    for (int i = 0; i < COUNT_OF(SHY); i++) {
        ck_assert_int_eq(column_after_approach(SHY[i], "@ . . k . . P"), 4);
        ck_assert_int_eq(column_after_approach(SHY[i], "@ . . k . . ."), 3);
    }
}
