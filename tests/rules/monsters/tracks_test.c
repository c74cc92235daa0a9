#include "rules/monsters/dance.h"
#include "support/props.h"
#include "support/test.h"

static Game *tracked(const char *level)
{
    Game *game = stage_with("[terrain tracks]\nglyph = t\nlasts = 7\n"
                            "[terrain grasping_dead]\nglyph = g\nlasts = 7\n"
                            "on enter = target: pierce 2\non stand = fuse 1 / target: pierce 2\n",
                            level);
    scene_leave_tracks(game);
    return game;
}

TEST(a_hex_left_twice_grasps_and_the_third_visit_hurts)
{
    Game *game = tracked("@ . . P\n");
    scene_play(game, "l");
    ck_assert(has_terrain(game, 0, 0, "tracks") && !has_terrain(game, 1, 0, "tracks"));
    scene_play(game, "hl");
    ck_assert(has_terrain(game, 0, 0, "grasping_dead"));
    ck_assert_int_eq(times_told(game, EVENT_GRASPING), 1);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    scene_play(game, "h");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2);
}

TEST(a_round_of_six_steps_is_stopped_at_the_end_of_the_second)
{
    Game *game = tracked("@ . .\n. P .\n. . .\n");
    scene_play(game, "lnbhyulnbhy");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    scene_play(game, "u");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2);
}

TEST(one_who_stands_for_six_acts_is_marked_and_hurt_on_the_seventh)
{
    Game *game = tracked("@ . P\n");
    scene_play(game, "..");
    ck_assert(!has_terrain(game, 0, 0, "tracks"));
    scene_play(game, "...");
    ck_assert(has_terrain(game, 0, 0, "tracks") && game->view.mark_count == 0);
    scene_play(game, ".");
    ck_assert_int_eq(scene_damage_at(&game->view, (Hex){0, 0}, 1), 2 + DANCE_TOLL);
    ck_assert_int_eq(scene_wounds(stage_player(game)), 0);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(stage_player(game)), 2 + DANCE_TOLL);
}

TEST(a_step_starts_the_count_of_standing_again)
{
    Game *game = tracked("@ . . P\n");
    scene_play(game, "..l..");
    ck_assert(!has_terrain(game, 1, 0, "tracks"));
}

TEST(no_tracks_are_left_in_peace_on_the_way_on_or_in_a_harmful_cloud)
{
    Game *game = tracked("@ . .\n");
    scene_play(game, "l...");
    ck_assert(!has_terrain(game, 0, 0, "tracks") && !has_terrain(game, 1, 0, "tracks"));
    game = tracked("@ > . . P\n");
    level_set_cloud(&game->world.level, (Hex){0, 0}, TERRAIN_ID_FIRE, 4);
    scene_play(game, "ll");
    ck_assert(has_terrain(game, 0, 0, "fire") && !has_terrain(game, 1, 0, "tracks"));
}

TEST(standing_is_counted_an_act_at_a_time)
{
    Game *game = tracked("@ . P\n");
    scene_play(game, ".");
    ck_assert_int_eq(game->view.hero.stood, 1);
}
