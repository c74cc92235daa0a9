#include "pilot/autopilot.h"

#include <string.h>

#include "support/match.h"
#include "support/props.h"
#include "support/test.h"

static const char DATA[] =
    "[monster moth]\nname = moth\nglyph = m\ncolor = grey\ntext = Harmless.\n"
    "life = 3\nmind = rooted\n"
    "[monster biter]\nname = biter\nglyph = b\ncolor = grey\ntext = Bites.\n"
    "life = 3\nattack bite = lane 1: damage 2\n"
    "[terrain spout]\nglyph = o\nunlisted = yes\ntext = Spouts.\n"
    "on enter break = fuse 4 / ring 3: damage 3\n"
    "[item hair_shirt]\nkind = armour\non step chafe = self: pierce 1\n"
    "[item cane]\nkind = weapon\non circle rap = target: damage 1\n"
    "[item chart]\nkind = scroll\nuse read = self: reveal\n";

static const Errand EXPLORE = {.kind = ERRAND_EXPLORE};
static const Errand WAY_ON = {.kind = ERRAND_WAY_ON};
static const Errand RUN_EAST = {.kind = ERRAND_RUN, .direction = DIRECTION_E};

static Autopilot *pilot;
static Game *game;

static void begin(const char *level)
{
    game = scene_with(DATA, level);
    autopilot_free(pilot);
    pilot = autopilot_new();
}

static Errand travel_to(int x, int y)
{
    return (Errand){.kind = ERRAND_TRAVEL, .goal = {x, y}};
}

static Halt go(Errand errand)
{
    Command command;
    Halt halt;
    autopilot_start(pilot, &game->view, errand);
    while ((halt = autopilot_next(pilot, &game->view, &command)) == HALT_NONE) {
        REQUIRE(game_play(game, command) == REFUSAL_NONE, "refused on turn %d", game->view.turn);
        autopilot_observe(pilot, &game->view);
    }
    return halt;
}

static void explore_all(void)
{
    for (int errands = 0; go(EXPLORE) != HALT_EXPLORED; errands++) {
        REQUIRE(errands < 100, "it keeps stopping: %s", autopilot_words(pilot));
    }
}

static void expect_at(int x, int y)
{
    Hex at = game->view.player.at;
    ck_assert_msg(hex_equal(at, (Hex){x, y}), "at %d,%d: %s", at.x, at.y, autopilot_words(pilot));
}

static void expect_words(const char *part)
{
    ck_assert_msg(strstr(autopilot_words(pilot), part), "said: %s", autopilot_words(pilot));
}

static bool is_known(int x, int y)
{
    return view_spot(&game->view, (Hex){x, y}).known != KNOWN_NOT;
}

TEST(exploring_opens_doors_and_says_when_it_is_done)
{
    begin("@..+....+...\n");
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
    ck_assert(is_known(11, 0));
    expect_words("All is explored");
}

TEST(exploring_stops_once_for_the_way_on_and_once_for_the_shrine)
{
    begin("@.........>....._..........\n");
    ck_assert_int_eq(go(EXPLORE), HALT_NEWS);
    expect_at(3, 0);
    ck_assert_int_eq(go(EXPLORE), HALT_NEWS);
    expect_words("shrine");
    ck_assert_int_eq(go(EXPLORE), HALT_ARRIVED);
    ck_assert_int_gt(game->view.offer_count, 0);
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
}

TEST(exploring_collects_consumables_but_not_what_was_dropped)
{
    begin("! = item mending_flask\n!.@...!\n");
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
    int slot = scene_slot(game, "mending_flask");
    ck_assert_int_eq(game->view.hero.pack[slot].count, 2);
    scene_do(game, (Command){.kind = COMMAND_DROP, .slot = slot});
    autopilot_observe(pilot, &game->view);
    scene_play(game, "h");
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
    ck_assert_int_eq(game->view.item_count, 1);
}

TEST(exploring_stops_on_seeing_gear_then_on_it_then_leaves_it)
{
    begin("s = item sabre\n@........s..........\n");
    ck_assert_int_eq(go(EXPLORE), HALT_NEWS);
    expect_words("sabre");
    ck_assert_int_eq(go(EXPLORE), HALT_ARRIVED);
    expect_at(9, 0);
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
}

TEST(exploring_does_not_turn_back_for_a_twin_of_what_is_worn)
{
    begin("carry = spear\ns = item spear\n. @ . s .\n");
    explore_all();
    expect_at(1, 0);
}

TEST(a_new_foe_stops_it_and_a_hunting_one_forbids_exploring)
{
    begin("b = monster biter\n@..........b\n");
    ck_assert_int_eq(go(EXPLORE), HALT_FOE);
    expect_at(4, 0);
    scene_play(game, "l.");
    int turn = game->view.turn;
    ck_assert_int_eq(go(EXPLORE), HALT_FOE);
    expect_words("biter is hunting");
    ck_assert_int_eq(game->view.turn, turn);
}

TEST(a_hunted_player_travels_a_step_at_a_time)
{
    begin("b = monster biter\n>...@...b\n");
    scene_play(game, ".");
    ck_assert_int_eq(go(WAY_ON), HALT_FOE);
    expect_at(3, 0);
}

TEST(it_will_not_choose_a_step_off_a_marked_hex)
{
    begin("b = monster biter\n>...@b\n");
    while (!view_mark_at(&game->view, game->view.player.at)) {
        scene_play(game, ".");
    }
    ck_assert_int_eq(go(WAY_ON), HALT_DANGER);
    expect_at(4, 0);
}

TEST(a_harmless_monster_is_walked_round)
{
    begin("m = monster moth\n@..m........\n............\n");
    explore_all();
    ck_assert(is_known(11, 1));
    ck_assert_int_eq(scene_wounds(scene_monster(game, "moth", 0)), 0);
}

TEST(it_stops_before_a_step_that_would_strike_and_goes_on_if_asked)
{
    begin("carry = cane\nm = monster moth asleep\n@........\n####m####\n");
    ck_assert_int_eq(go(travel_to(8, 0)), HALT_FOE);
    expect_words("sight the moth");
    ck_assert_int_eq(go(travel_to(8, 0)), HALT_FOE);
    expect_words("would strike the moth");
    ck_assert_int_eq(scene_wounds(scene_monster(game, "moth", 0)), 0);
    while (go(travel_to(8, 0)) != HALT_ARRIVED) {
        ck_assert_int_lt(game->view.turn, 12);
    }
}

TEST(it_stops_before_a_step_that_would_strike_several)
{
    begin("carry = cane\nm = monster moth asleep\n#####m###\n@........\n######m##\n");
    while (go(travel_to(8, 1)) == HALT_FOE && !strstr(autopilot_words(pilot), "would strike")) {
        ck_assert_int_lt(game->view.turn, 12);
    }
    expect_words("would strike the monsters");
}

TEST(exploring_stops_before_a_slide_into_the_unknown_and_goes_on_if_asked)
{
    begin("i = terrain ice\n@iiiiiiiii..\n");
    ck_assert_int_eq(go(EXPLORE), HALT_NEWS);
    expect_words("slide you into the unknown");
    expect_at(0, 0);
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
}

TEST(it_stops_before_a_slide_that_would_ram_a_sleeper)
{
    begin("i = terrain ice\nb = monster biter asleep\n@.iiiib\n");
    ck_assert_int_eq(go(travel_to(5, 0)), HALT_FOE);
    expect_words("would strike the biter");
    expect_at(1, 0);
}

TEST_EACH(it_waits_for_a_fire_that_bars_the_only_way, 2)
{
    begin("@.....>..........\n");
    stage_cloud(game, 4, 0, "fire", 6);
    stage_look(game);
    ck_assert_int_eq(go(nth ? EXPLORE : WAY_ON), nth ? HALT_EXPLORED : HALT_ARRIVED);
    ck_assert_int_ge(game->view.player.at.x, 6);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(it_does_not_slide_through_a_fire_on_the_ice)
{
    begin("i = terrain ice\n@iii.>\n");
    stage_cloud(game, 1, 0, "fire", 4);
    stage_look(game);
    ck_assert_int_eq(go(WAY_ON), HALT_ARRIVED);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(it_takes_no_step_whose_preview_has_harm)
{
    begin("carry = hair_shirt\n@...>\n");
    ck_assert_int_eq(go(WAY_ON), HALT_DANGER);
    expect_at(0, 0);
}

TEST(exploring_waits_out_a_wave)
{
    begin("o = terrain spout\n@o...............\n");
    scene_play(game, "l");
    ck_assert_int_gt(game->view.mark_count, 0);
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
    ck_assert(is_known(16, 0));
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(what_was_seen_only_on_a_map_is_still_explored_for_loot)
{
    begin("carry = chart\n! = item mending_flask\n@...+.........!\n");
    autopilot_observe(pilot, &game->view);
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = scene_slot(game, "chart")});
    ck_assert(is_known(14, 0));
    explore_all();
    ck_assert_int_eq(game->view.item_count, 0);
    expect_at(14, 0);
}

TEST(bleeding_is_waited_out_and_not_walked_off)
{
    begin("@....>\n");
    Error error;
    world_player(&game->world)->statuses[STATUS_BLEEDING] = 3;
    ck_assert(game_resume(game, &error));
    ck_assert_int_eq(go(WAY_ON), HALT_ARRIVED);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
}

TEST(a_monster_across_a_chasm_does_not_block_it)
{
    begin("b = monster "
          "biter\n@...............\n::::::::::::::::\n::::::::::::::::\n...b............\n");
    scene_play(game, "..");
    ck_assert_int_eq(scene_monster(game, "biter", 0)->awareness, AWARENESS_HUNTING);
    ck_assert_int_eq(go(EXPLORE), HALT_EXPLORED);
    ck_assert(is_known(15, 0));
}

TEST(it_does_not_swing_between_two_blocked_ways)
{
    begin("m = monster moth\n........m.........@.........m........\n");
    explore_all();
    expect_words("lies past");
    ck_assert_int_lt(game->view.turn, 100);
}

TEST(it_goes_round_traps_water_and_turntables)
{
    begin("@.^.~.%..\n.........\n.........\n");
    ck_assert_int_eq(go(travel_to(8, 0)), HALT_ARRIVED);
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    ck_assert_int_le(game->view.turn, 11);
}

TEST(it_wades_when_there_is_no_dry_way)
{
    begin("@.~~.>\n");
    ck_assert_int_eq(go(WAY_ON), HALT_ARRIVED);
    expect_at(5, 0);
}

TEST(only_a_flier_travels_over_a_chasm)
{
    begin("@.::.>\n");
    ck_assert_int_eq(go(WAY_ON), HALT_NO_ROUTE);
    begin("carry = raven_quill\n@.::.>\n");
    ck_assert_int_eq(go(WAY_ON), HALT_ARRIVED);
}

TEST_EACH(a_flier_looks_beyond_a_wide_chasm_only_once_the_level_is_falling_in, 2)
{
    bool falling = nth == 1;
    begin("carry = raven_quill\n@::::::::::>\n");
    game->view.clock = falling ? 0 : NO_CLOCK;
    Command command;
    autopilot_start(pilot, &game->view, EXPLORE);
    ck_assert_int_eq(autopilot_next(pilot, &game->view, &command) == HALT_NONE, falling);
}

TEST(it_stops_short_of_a_trap_that_bars_the_only_way)
{
    begin("@..^.>\n");
    ck_assert_int_eq(go(WAY_ON), HALT_NO_ROUTE);
    expect_at(2, 0);
    expect_words("spike");
}

TEST(an_unknown_way_on_is_not_travelled_to)
{
    begin("@.+>\n");
    ck_assert_int_eq(go(WAY_ON), HALT_NO_ROUTE);
    expect_words("not found");
}

TEST(travel_heads_for_a_hex_that_is_not_yet_known)
{
    begin("@...................\n");
    ck_assert_int_eq(go(travel_to(19, 0)), HALT_ARRIVED);
    ck_assert_int_eq(game->view.turn, 20);
}

TEST(the_route_shown_is_the_route_taken_across_the_seam)
{
    begin("wrap = yes\n.@..................\n");
    HexList route;
    ck_assert(autopilot_route(pilot, &game->view, (Hex){17, 0}, &route));
    ck_assert_int_eq(route.count, 4);
    ck_assert(hex_equal(route.hexes[1], (Hex){19, 0}));
    ck_assert_int_eq(go(travel_to(17, 0)), HALT_ARRIVED);
    ck_assert_int_eq(game->view.turn, 5);
}

TEST(a_run_round_a_ring_ends_where_it_began)
{
    begin("wrap = yes\n.@..................\n");
    ck_assert_int_eq(go(RUN_EAST), HALT_ARRIVED);
    ck_assert_int_eq(game->view.turn, 21);
}

TEST(a_run_follows_bends_and_stops_at_a_fork)
{
    begin("@..######\n"
          "###.#####\n"
          "####...##\n"
          "####.####\n");
    go(RUN_EAST);
    expect_at(4, 2);
}

TEST(a_run_along_a_wall_stops_at_an_opening)
{
    begin("@.........\n"
          "..........\n");
    go(RUN_EAST);
    expect_at(9, 0);
    begin("#####.####\n"
          "@.........\n"
          "..........\n");
    go(RUN_EAST);
    expect_at(5, 1);
}

TEST(a_zigzag_run_alternates)
{
    begin("@....\n.....\n.....\n.....\n.....\n");
    go((Errand){.kind = ERRAND_RUN, .direction = DIRECTION_SE, .zigzag = 1});
    expect_at(2, 4);
}

TEST(a_run_stops_before_water_and_will_not_start_into_a_trap)
{
    begin("^@...~..\n");
    ck_assert_int_eq(go((Errand){.kind = ERRAND_RUN, .direction = DIRECTION_W}), HALT_NO_ROUTE);
    go(RUN_EAST);
    expect_at(4, 0);
}

static void begin_emptied(Game *started)
{
    game = started;
    World *world = &game->world;
    for (int i = 1; i < world->actor_count; i++) {
        world_lift_actor(world, &world->actors[i]);
    }
    world->actor_count = 1;
    world->waker_turn = 0;
    view_reset(&game->view, world->level.grid);
    Error error;
    REQUIRE(game_resume(game, &error), "%s", error.text);
    pilot = autopilot_new();
}

TEST_EACH(exploring_a_generated_level_finds_the_way_on_unhurt_in_few_steps, 24)
{
    begin_emptied(
        match_game_at(scene_content(), (uint64_t)nth, 1 + nth % scene_content()->last_depth));
    explore_all();
    int walkable = 0;
    for (int i = 0; i < grid_size(&game->view.grid); i++) {
        walkable += !(game->world.level.tiles[i].flags & (TERRAIN_SOLID | TERRAIN_CHASM));
    }
    ck_assert_int_lt(game->view.turn, walkable * 2 / 3);
    while (go(WAY_ON) != HALT_ARRIVED) {
        REQUIRE(!strstr(autopilot_words(pilot), "way"), "%s", autopilot_words(pilot));
    }
    ck_assert_int_eq(scene_wounds(&game->view.player), 0);
    game_free(game);
}

TEST_EACH(errands_end_although_the_floor_carries_the_walker_and_the_loot, 40)
{
    Content *content = scene_load("[change stratum clockwork]\npatience = 100000\n");
    Terms terms = PLAIN_TERMS;
    terms.land = content_find(content, DEF_STRATUM, "clockwork");
    begin_emptied(game_start(content, (uint64_t)nth, 0, terms));
    Errand back = {.kind = ERRAND_TRAVEL, .goal = game->view.player.at};
    explore_all();
    for (int trip = 0; trip < 6; trip++) {
        Halt halt = HALT_NEWS;
        while (halt == HALT_NEWS) {
            halt = go(trip % 2 == 0 ? WAY_ON : back);
        }
        REQUIRE(halt == HALT_ARRIVED, "%s", autopilot_words(pilot));
    }
    game_free(game);
    content_free(content);
}

/* A bot deals with whatever an errand stops for, and `go` fails on a refused command. */
TEST_EACH(among_monsters_every_errand_ends_and_none_is_refused, 12)
{
    game = match_game_at(scene_content(), (uint64_t)nth, 1 + nth);
    world_player(&game->world)->statuses[STATUS_HIDDEN] = 5; /* not to be hunted from the start */
    ck_assert(game_resume(game, &(Error){0}));
    pilot = autopilot_new();
    Bot *bot = bot_new(scene_content(), bot_setup(BOT_CAREFUL));
    Rng rng = rng_stream((uint64_t)nth, 0);
    int walked = 0;
    for (int i = 0; i < 150 && game->view.ending.outcome == OUTCOME_PLAYING; i++) {
        Errand errand = {.kind = (ErrandKind)rng_below(&rng, ERRAND_WAY_ON + 1)};
        errand.direction = (Direction)rng_below(&rng, DIRECTION_COUNT);
        errand.zigzag = rng_between(&rng, -1, 1);
        errand.goal = grid_hex(&game->view.grid, rng_below(&rng, grid_size(&game->view.grid)));
        int start = game->view.turn;
        go(errand);
        walked += game->view.turn - start;
        Command command;
        if (game->view.ending.outcome == OUTCOME_PLAYING &&
            bot_choose(bot, &game->view, &command)) {
            game_play(game, command);
        }
    }
    ck_assert_int_gt(walked, 0);
    bot_free(bot);
    game_free(game);
}

/* The prowler leaves many asleep, who pass in and out of sight. A bot takes over for a turn
 * whenever exploring will not start. */
TEST_EACH(exploring_among_sleepers_does_not_swing_to_and_fro, 16)
{
    const Content *content = scene_content();
    game =
        game_start(content, (uint64_t)nth, content_find(content, DEF_KIT, "prowler"), PLAIN_TERMS);
    pilot = autopilot_new();
    Bot *bot = bot_new(content, bot_setup(BOT_CAREFUL));
    for (int errands = 0; errands < 200 && game->view.ending.outcome == OUTCOME_PLAYING;
         errands++) {
        int start = game->view.turn;
        Halt halt = go(EXPLORE);
        REQUIRE(halt != HALT_NO_ROUTE, "turn %d: %s", game->view.turn, autopilot_words(pilot));
        Command command;
        if (halt == HALT_EXPLORED) {
            break;
        }
        if (game->view.turn == start && bot_choose(bot, &game->view, &command)) {
            game_play(game, command);
        }
    }
    bot_free(bot);
    game_free(game);
}
