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
