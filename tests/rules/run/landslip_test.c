#include "support/props.h"
#include "support/test.h"

static const char A_WHILE[] = "........";

static Game *stage_in_earnest(const char *level)
{
    Game *game = stage(level);
    game->world.practice = false;
    return game;
}

TEST(a_player_cut_off_from_the_way_on_is_given_a_way_to_it)
{
    Game *game = stage_in_earnest("@ : : # >\n");
    scene_play(game, A_WHILE);
    scene_play(game, "llll>");
    ck_assert_int_eq(game->view.place.depth, 2);
}

TEST(so_is_one_cut_off_from_the_crown)
{
    Game *game = stage_in_earnest("c = item crown\n"
                                  "> @ : c\n");
    scene_play(game, A_WHILE);
    scene_play(game, "ll");
    ck_assert(game->view.hero.crowned);
}

TEST(so_is_one_cut_off_from_the_keeper)
{
    Game *game = stage_in_earnest("> @ # N\n");
    stage_foe(game, 0)->role = ROLE_KEEPER;
    scene_play(game, A_WHILE);
    scene_play(game, "ll");
    ck_assert(!game->view.exit_sealed);
}

TEST(no_short_cut_opens_while_there_is_a_way_round)
{
    Game *game = stage_in_earnest("@ : >\n"
                                  ". : .\n"
                                  ". + .\n");
    scene_play(game, A_WHILE);
    ck_assert(level_is(&game->world.level, (Hex){1, 0}, TERRAIN_CHASM));
    ck_assert(level_is(&game->world.level, (Hex){1, 1}, TERRAIN_CHASM));
    ck_assert(level_is(&game->world.level, (Hex){1, 2}, TERRAIN_SOLID));
}

TEST(a_practice_level_stays_as_it_was_drawn)
{
    Game *game = stage("@ : >\n");
    scene_play(game, A_WHILE);
    ck_assert(level_is(&game->world.level, (Hex){1, 0}, TERRAIN_CHASM));
}

TEST(no_way_is_opened_to_a_mere_monster_or_to_a_keeper_that_has_just_died)
{
    Game *game = stage_in_earnest("k = monster gnat keeper\nP # @ > # k\n");
    game->world.turn = 8;
    stage_foe(game, 1)->statuses[STATUS_BURNING] = 2;
    scene_play(game, ".");
    ck_assert(game->world.actor_count == 2 && times_told(game, EVENT_LANDSLIP) == 0);
}

TEST(a_landslip_in_a_collapse_does_not_undo_a_revelation)
{
    Game *game = stage_wearing("on wait = self: reveal", "@ # > . . . . . . . .\n");
    game->world.practice = false;
    game->world.turn = 2;
    game->world.journey.collapse = (Wave){2, {10, 0}};
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_LANDSLIP), 1);
    ck_assert_int_eq(view_spot(&game->view, (Hex){10, 0}).known, KNOWN_REMEMBERED);
}
