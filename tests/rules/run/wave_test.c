#include "rules/run/wave.h"

#include "support/omened.h"
#include "support/test.h"

#define HALL                \
    ". . . . . . . . . .\n" \
    "@ . . . . . . . . >\n" \
    ". . . . . . . . . .\n"

static bool is_chasm(const Game *game, int x, int y)
{
    return level_is(&game->world.level, (Hex){x, y}, TERRAIN_CHASM);
}

TEST(a_hex_is_marked_before_it_falls_and_the_player_is_hurt_but_keeps_their_footing)
{
    Game *game = scene_with("[change omen collapse]\npace = 1\n", HALL);
    wave_bring_down(&game->world, game->world.arrival);
    scene_play(game, ".");
    ck_assert_int_eq(view_damage_at(&game->view, (Hex){0, 1}, 2), 4);
    scene_play(game, ".");
    ck_assert_int_eq(view_damage_at(&game->view, (Hex){1, 1}, 2), 4);
    ck_assert_int_eq(game->view.threat_count, 2);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    scene_play(game, ".");
    ck_assert_int_eq(scene_wounds(&game->view.player), 4);
    ck_assert(!is_chasm(game, 0, 1) && !is_chasm(game, 1, 1));
    scene_play(game, ".");
    ck_assert(is_chasm(game, 1, 1) && is_chasm(game, 0, 0) && !is_chasm(game, 2, 1));
}

TEST(a_monster_that_is_caught_falls)
{
    Game *game = scene_with("[change omen collapse]\npace = 1\n"
                            "[monster post]\nglyph = p\nlife = 50\nmind = rooted\n",
                            "p = monster post\n. p . . . . @ . >\n");
    wave_bring_down(&game->world, (Hex){0, 0});
    scene_play(game, ".....");
    ck_assert_ptr_null(scene_monster(game, "post", 0));
    ck_assert_int_eq(game->world.journey.run_deeds[DEED_FALL_KILLS], 1);
}

static Game *alone_in(const Content *content, const char *land)
{
    Terms terms = PLAIN_TERMS;
    terms.land = omened_id(content, DEF_STRATUM, land);
    Game *game = game_start(content, 1, 0, terms);
    omened_reach_way(game, -1);
    return game;
}

TEST(lingering_brings_a_warning_then_the_collapse_and_at_last_death)
{
    Game *game = alone_in(scene_content(), "tombs");
    int patience = world_stratum(&game->world)->patience;
    ck_assert_int_eq(game->view.clock, patience);
    int warned = 0;
    while (!omened_told(game, EVENT_COLLAPSE)) {
        ck_assert_int_le(game->world.turn, patience + 1);
        warned = omened_told(game, EVENT_TREMOR) ? game->world.turn : warned;
        scene_play(game, ".");
    }
    ck_assert_int_eq(game->world.turn - warned, STIRRING_TURNS);
    ck_assert_ptr_nonnull(view_mark_at(&game->view, game->world.arrival));
    for (int i = 0; i < 60 && game->view.ending.outcome == OUTCOME_PLAYING; i++) {
        scene_play(game, ".");
    }
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_DIED);
    game_free(game);
}

static int footing_cost(const void *level, Hex hex)
{
    bool barred = level_is(level, hex, TERRAIN_SOLID | TERRAIN_CHASM);
    return barred && !level_can_open(level, hex) ? PATH_BLOCKED : 1;
}

TEST(one_who_is_overtaken_is_never_cut_off_for_long)
{
    Content *content =
        scene_load("[change stratum tombs]\npatience = 1\n"
                   "[change omen collapse]\nwave crush = fuse 2 / target: crumble\n");
    Game *game = alone_in(content, "tombs");
    Paths *paths = paths_new();
    const Level *level = &game->world.level;
    Hex exit;
    ck_assert(level_find(level, TERRAIN_EXIT, &exit));
    for (int turn = 0, cut_off = 0; turn < 120; turn++) {
        scene_play(game, ".");
        bool reaches = paths_find(paths, &level->grid, game->view.player.at, exit,
                                  (PathCost){.of = footing_cost, .context = level}, 1000);
        cut_off = reaches ? 0 : cut_off + 1;
        ck_assert_int_le(cut_off, 1);
    }
    paths_free(paths);
    game_free(game);
    content_free(content);
}

TEST(just_one_land_keeps_a_waker)
{
    int wakers = 0;
    for (DefId id = 0; id < scene_content()->counts[DEF_STRATUM]; id++) {
        wakers += scene_content()->strata[id].waker != NO_DEF;
    }
    ck_assert_int_eq(wakers, 1);
}

TEST(a_flood_spreads_from_the_entrance_and_hurts_nobody)
{
    Game *game = omened(
        scene_with("[change omen flood]\npace = 1\nwave flood = fuse 2 / target: lay water\n",
                   HALL),
        "flood");
    scene_play(game, "llll");
    ck_assert(level_is(&game->world.level, (Hex){1, 1}, TERRAIN_WET));
    ck_assert(!level_is(&game->world.level, (Hex){2, 1}, TERRAIN_WET));
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(the_crown_brings_the_level_down_and_leads_to_a_flight_and_verses)
{
    Terms terms = PLAIN_TERMS;
    terms.depth = scene_content()->last_depth;
    Game *game = game_start(scene_content(), 1, 0, terms);
    ck_assert_int_eq(game->view.clock, NO_CLOCK);
    omened_reach_way(game, 0);
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_DESCEND}), REFUSAL_NO_CROWN);
    game->world.hero.crowned = true;
    scene_play(game, ".");
    ck_assert(wave_is_falling(&game->world));
    scene_play(game, ">");
    ck_assert(place_is_flight(game->view.place) && game->view.ending.outcome == OUTCOME_PLAYING);
    Hex gate;
    ck_assert(level_find(&game->world.level, TERRAIN_EXIT, &gate));
    ck_assert_int_ne(view_spot(&game->view, gate).known, KNOWN_NOT);
    int length = grid_distance(&game->view.grid, game->view.player.at, gate);
    ck_assert(length >= 24 && length <= 30 && game->world.actor_count > 4);
    omened_reach_way(game, 0);
    scene_play(game, ">");
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_WON);
    ck_assert_int_eq(game->view.verse_count, STANZA_COUNT);
    ck_assert_str_eq(
        game->view.verses[2],
        scene_content()->verses[omened_id(scene_content(), DEF_VERSE, "honest")].def.text);
    game_free(game);
}
