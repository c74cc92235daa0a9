#include "rules/run/wave.h"

#include "base/text.h"
#include "support/omened.h"
#include "support/props.h"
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
    ck_assert_int_eq(scene_damage_at(&game->view, (Hex){0, 1}, 2), 4);
    scene_play(game, ".");
    ck_assert_int_eq(scene_damage_at(&game->view, (Hex){1, 1}, 2), 4);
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

#define QUICK_COLLAPSE "[change omen collapse]\npace = 1\nwave crush = fuse 2 / target: pierce 4\n"

TEST(a_ring_of_a_wave_is_one_threat_which_aims_at_the_player_on_any_of_its_hexes)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Game *game = stage_with(QUICK_COLLAPSE, ". . .\n. @ .\n. . .\n");
        world_move_actor(&game->world, stage_player(game), hex_step((Hex){1, 1}, side));
        stage_player(game)->statuses[STATUS_EXPOSED] = 9;
        game->world.turn = 2;
        game->world.journey.collapse = (Wave){1, {1, 1}};
        scene_play(game, ".");
        const View *view = &game->view;
        ck_assert(view->threat_count == 1 && view->threats[0].aims_at_you &&
                  view->threats[0].damage == 4 + EXPOSED_BONUS);
        ck_assert_int_eq(view->mark_count, DIRECTION_COUNT);
        for (int i = 0; i < view->mark_count; i++) {
            ck_assert_int_eq(view->marks[i].threat, 0);
        }
    }
}

TEST(a_wave_leaves_room_for_sixteen_other_fuses)
{
    Game *game =
        stage_with("[change omen collapse]\npace = 1\nwave crush = fuse 9 / target: pierce 1\n",
                   "@........\n.........\n.........\n.........\n.........\n.........\n.........\n.."
                   ".......\n.........\n");
    wave_bring_down(&game->world, (Hex){4, 4});
    scene_play(game, ".....");
    ck_assert_int_eq(game->world.hazard_count, HAZARD_MAX - 16);
}

TEST(an_omens_wave_starts_from_the_entrance_after_its_delay)
{
    Game *game = omened(
        stage_with("[omen tide]\ndelay = 2\nwave = fuse 2 / target: pierce 1\n", ". . @ .\n"),
        "tide");
    scene_play(game, "..");
    ck_assert_int_eq(game->view.mark_count, 0);
    scene_play(game, ".");
    ck_assert(game->view.mark_count == 1 && view_mark_at(&game->view, (Hex){2, 0}));
}

TEST(an_omen_with_no_wave_sets_no_clock_for_one)
{
    Game *game = omened(stage_with("[omen calm]\n", "@\n"), "calm");
    ck_assert_int_eq(game->world.journey.omen_wave.start, 0);
}

#define TOMBS_WITH(lines) "[change stratum tombs]\n" lines "\n"
#define WAKEFUL TOMBS_WITH("patience = 40\nwaker = post")

/* A scene as a level of a run, whose clocks are set. */
static Game *timed(const char *data, const char *level)
{
    Game *game = stage_with(data, level);
    game->world.practice = false;
    wave_arrive(&game->world);
    stage_look(game);
    return game;
}

TEST(haste_takes_its_percent_off_the_clock_but_never_more_than_ninety_or_the_last_turn)
{
    static const struct {
        int patience, haste, clock;
    } CASES[] = {{200, 25, 150}, {200, 99, 20}, {2, 90, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char data[64];
        text_format(data, sizeof data, TOMBS_WITH("patience = %d"), CASES[i].patience);
        World *world = &timed(data, "@ >\n")->world;
        world->journey.law.values[LAW_HASTE] = CASES[i].haste;
        wave_arrive(world);
        ck_assert_int_eq(world->journey.collapse.start - world->turn, CASES[i].clock);
        ck_assert_int_eq(world->waker_turn, 0);
    }
}

TEST(no_clock_runs_in_practice_and_none_but_a_wakers_with_a_keeper)
{
    Game *game = stage_with(WAKEFUL, "@ >\n");
    scene_play(game, ".");
    ck_assert(game->view.clock == NO_CLOCK && !game->view.stirring && !game->view.waker.name);
    ck_assert_int_eq(game->world.actor_count, 1);
    ck_assert_int_eq(stage("@ >\n")->view.clock, NO_CLOCK);
    ck_assert_int_eq(timed("", "k = monster post keeper\n@ > k\n")->view.clock, NO_CLOCK);
}

TEST(a_collapse_takes_the_place_of_the_waker_from_its_first_turn)
{
    Game *game = timed(WAKEFUL, "@ >\n");
    ck_assert(game->view.clock == 40 && !wave_is_falling(&game->world));
    ck_assert_str_eq(game->view.waker.name, "post");
    wave_bring_down(&game->world, (Hex){0, 0});
    stage_look(game);
    ck_assert(wave_is_falling(&game->world) && game->view.clock == 0 && !game->view.waker.name);
}

TEST(a_waker_is_foretold_then_told_and_comes_again_four_times_as_often)
{
    Game *game = timed(WAKEFUL, "@>............\n");
    for (int turn = 1; turn <= 61; turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(times_told(game, EVENT_STIRRING), turn == 41 - STIRRING_TURNS);
        ck_assert_int_eq(times_told(game, EVENT_WOKEN), turn == 41 || turn == 51 || turn == 61);
    }
}

TEST(with_the_least_patience_a_waker_comes_each_turn)
{
    Game *game = timed(TOMBS_WITH("patience = 1\nwaker = post"), "@>............\n");
    scene_play(game, "...");
    ck_assert_int_eq(game->world.actor_count, 3);
}

TEST(a_waker_comes_by_foot_to_the_nearest_safe_and_free_hex_ten_off_and_hunts)
{
    static const struct {
        const char *level;
        int x;
    } CASES[] = {
        {".............@>\n", 3}, {"..P^.....+...@>\n", 1}, {"..............#>@.+.........\n", 26}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = timed(TOMBS_WITH("patience = 1\nwaker = gnat"), CASES[i].level);
        scene_play(game, "..");
        const Actor *waker = scene_monster(game, "gnat", 0);
        ck_assert(stands_at(waker, CASES[i].x, 0) &&
                  hex_equal(waker->goal, stage_player(game)->at));
        ck_assert(waker->patience > 0 && waker->facing == (i < 2 ? DIRECTION_E : DIRECTION_W));
    }
}

TEST(only_the_crown_and_only_on_the_last_level_of_a_run_brings_it_down)
{
    for (int lacks = 0; lacks <= 3; lacks++) {
        Game *game = stage("@ >\n");
        World *world = &game->world;
        world->hero.crowned = lacks != 1;
        world->practice = lacks == 2;
        world->place = place_at_depth(world->content, world->content->last_depth - (lacks == 3));
        scene_play(game, ".");
        ck_assert_int_eq(wave_is_falling(world), lacks == 0);
    }
}

/* A tide that starts from the entrance with the next turn's end, at a ring a turn. */
static Game *under_tide(const char *wave, const char *level)
{
    char data[128];
    text_format(data, sizeof data, "[omen tide]\ndelay = 0\npace = 1\nwave = %s\n", wave);
    return omened(stage_with(data, level), "tide");
}

TEST(a_wave_with_no_fuse_is_marked_for_a_turn_and_spares_the_way_on)
{
    Game *game = under_tide("target: pierce 1", "@ > .\n");
    scene_play(game, ".");
    ck_assert_int_eq(view_mark_at(&game->view, (Hex){0, 0})->delay, 1);
    scene_play(game, ".");
    ck_assert_int_eq(game->view.mark_count, 0);
}

TEST(only_a_wave_that_wounds_hounds_one_who_stays_behind_it)
{
    for (int wounds = 0; wounds <= 1; wounds++) {
        Game *game = under_tide(wounds ? "target: pierce 1" : "target: wind 1", "@\n");
        scene_play(game, "....");
        ck_assert_int_eq(game->view.mark_count, wounds);
    }
}

TEST(a_wave_that_has_passed_over_the_whole_level_marks_no_more)
{
    Game *game = under_tide("target: wind 1", "wrap = yes\n@ . . . . . . . . . . . . . .\n");
    scene_play(game, "........");
    ck_assert_int_eq(game->world.hazard_count, 2);
    for (int turn = 0; turn < 12; turn++) {
        scene_play(game, ".");
        ck_assert_int_eq(game->world.hazard_count, 0);
    }
}
