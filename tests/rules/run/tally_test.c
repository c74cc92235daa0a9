/* What a run counts and shows of itself. */
#include "support/omened.h"
#include "support/props.h"
#include "support/test.h"

static const struct {
    const char *level, *keys;
    Deed deed;
    int count;
} TALLIES[] = {
    {"carry = lunger\n@ . N\n", "l", DEED_WEAPON_KILLS, 1},
    {"carry = lunger\n@ . A\n", "ll", DEED_STRIKES, 1},
    {"carry = lunger\n@ . A\n", "ll", DEED_BUMPS, 1},
    {"@ N G\n", "..", DEED_CROSSFIRE_KILLS, 1},
    {"@ N G\n", "..", DEED_ROOM_KILLS, 1},
    {"@ N G\n", "..", DEED_WOUNDS, 4},
    {"@ N\n", "pl", DEED_COLLISION_KILLS, 1},
    {"@ N\n", "pl", DEED_ROOM_KILLS, 1},
    {"@ N\n", "pl", DEED_OWN_KILLS, 0},
    {"@ G\n. .\n", ".b", DEED_DODGES, 1},
    {"@ .\n", "..", DEED_WAITS, 0},
    {"k = monster king hunting keeper\n@ k\n", "l", DEED_KEEPER_KILLS, 1},
    {"k = monster king hunting keeper\nk @ k\n", "l", DEED_KEEPER_KILLS, 0},
    {"@ N\n", "l", DEED_KEEPER_KILLS, 0},
};

TEST_EACH(each_deed_has_its_own_tally_for_the_level_and_the_run, COUNT_OF(TALLIES))
{
    Game *game = stage_with(MONSTER("king", "life = 1\nunique = yes"), TALLIES[nth].level);
    scene_play(game, TALLIES[nth].keys);
    ck_assert_int_eq(game->view.journey.level_deeds[TALLIES[nth].deed], TALLIES[nth].count);
    ck_assert_int_eq(game->view.journey.run_deeds[TALLIES[nth].deed], TALLIES[nth].count);
}

TEST(throws_scrolls_and_boons_are_tallied_and_a_descent_clears_only_the_levels)
{
    Game *game = stage("carry = stone, lullaby\n@ _ > N\n");
    stage_throw(game, "stone", 3, 0);
    stage_use(game, "lullaby");
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_OFFERED), 1);
    ck_assert(journal_has_met(&game->view.journal, DEF_BOON, game->view.offer[0]));
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_OFFERED), 0);
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_CHOOSE, .slot = SHRINE_CHOICES}),
                     REFUSAL_MALFORMED);
    scene_do(game, (Command){.kind = COMMAND_CHOOSE});
    ck_assert_int_eq(game->view.shrine, SHRINE_SPENT);
    game->world.practice = false;
    scene_play(game, "l>");
    const Journey *journey = &game->view.journey;
    static const Deed ONCE[] = {DEED_THROWS, DEED_MISSILE_KILLS, DEED_CONSUMED, DEED_BLESSINGS,
                                DEED_DESCENTS};
    for (int i = 0; i < COUNT_OF(ONCE); i++) {
        ck_assert(journey->run_deeds[ONCE[i]] == 1 && journey->level_deeds[ONCE[i]] == 0);
    }
    ck_assert_int_eq(game->view.turn, 7);
}

TEST(a_descent_frees_the_held_and_mends_by_the_land_and_the_stat)
{
    Game *game =
        stage_with("[change stratum tombs]\nmend = 4\n" ITEM("herb", "charm", "healing = 2"),
                   "carry = herb\n@ >\n");
    game->world.practice = false;
    scene_play(game, "l");
    stage_player(game)->life = 1;
    stage_player(game)->statuses[STATUS_HELD] = 9;
    scene_play(game, ">");
    ck_assert(!actor_is(stage_player(game), STATUS_HELD));
    ck_assert_int_eq(times_told(game, EVENT_ARRIVED), 1);
    const Twist *omen = game->world.place.omen == NO_DEF
                            ? &(Twist){0}
                            : &game->world.content->omens[game->world.place.omen].twist;
    ck_assert_int_eq(stage_player(game)->life, 1 + 4 + 2 + omen->perks.stats.values[STAT_HEALING]);
}

TEST(one_who_holds_all_the_boons_there_is_room_for_is_offered_and_sold_no_more)
{
    Game *game = stage("@ _\n");
    Hero *hero = &game->world.hero;
    Command trade = {.kind = COMMAND_TRADE, .slot = TRADE_BLESSING};
    game->world.journey.goods = 99;
    game->world.journey.blessings = 1;
    for (hero->boon_count = 0; hero->boon_count < HERO_MAX_BOONS - 3; hero->boon_count++) {
        hero->boons[hero->boon_count] = hero->boon_count;
    }
    game_play(game, (Command){.kind = COMMAND_STEP});
    ck_assert_int_eq(game_play(game, trade), REFUSAL_NONE);
    ck_assert_int_eq(game_play(game, trade), REFUSAL_NO_NEED);
    for (; hero->boon_count < HERO_MAX_BOONS; hero->boon_count++) {
        hero->boons[hero->boon_count] = hero->boon_count;
    }
    game_play(game, (Command){.kind = COMMAND_WAIT});
    ck_assert_int_eq(game->view.offer_count, 0);
}

TEST(a_trade_needs_a_shrine_its_exact_price_and_a_slot_that_exists)
{
    Game *game = stage("@ _\n");
    Command mend = {.kind = COMMAND_TRADE, .slot = TRADE_MENDING};
    stage_player(game)->life--;
    game->world.journey.goods = trade_price(TRADE_MENDING);
    ck_assert_int_eq(game_play(game, mend), REFUSAL_NO_SHRINE);
    scene_play(game, "l");
    ck_assert_int_eq(game_play(game, (Command){.kind = COMMAND_TRADE, .slot = TRADE_COUNT}),
                     REFUSAL_MALFORMED);
    scene_do(game, mend);
    ck_assert(game->view.turn == 2 && game->view.journey.run_deeds[DEED_TRADES] == 1);
}

TEST(each_way_on_shows_what_lies_below_and_where_it_is_once_seen)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        Game *game = game_start(scene_content(), seed, 0, PLAIN_TERMS);
        const View *view = &game->view;
        ck_assert(view->way_count == WAY_COUNT && view->shrine == SHRINE_GUARDED);
        ck_assert_str_eq(view->stratum.name, world_stratum(&game->world)->def.look.name);
        ck_assert_int_eq(view->floor_color, world_stratum(&game->world)->floor_color);
        ck_assert_int_eq(view->clock, world_stratum(&game->world)->patience);
        ck_assert(!view->stirring && !view->exit_sealed && view->verse_count == 0);
        omened_reach_way(game, 1);
        scene_play(game, ".");
        for (const WayOn *way = view->ways; way < view->ways + WAY_COUNT; way++) {
            ck_assert_int_eq(way->has_shrine, way->place.reward == NO_DEF);
            ck_assert_int_eq(way->omen.name != NULL, way->place.omen != NO_DEF);
            ck_assert(way->reward.name && way->place.depth == 2);
        }
        ck_assert(view->ways[1].seen && hex_equal(view->ways[1].at, view->player.at));
        Place below = view->ways[1].place;
        scene_play(game, ">");
        ck_assert(place_equal(view->place, below) && view->journey.land_count == 1);
        game_free(game);
    }
}

TEST(a_trial_has_a_boon_for_each_level_skipped_and_a_flight_has_come_through_every_tier)
{
    Terms terms = PLAIN_TERMS;
    terms.depth = 4;
    Game *game = game_start(scene_content(), 1, 0, terms);
    ck_assert(game->view.hero.boon_count == 3 && game->view.journey.land_count == 1);
    game_free(game);
    terms = PLAIN_TERMS;
    terms.omen = OMEN_ID_FLIGHT;
    game = game_start(scene_content(), 1, 0, terms);
    ck_assert(game->view.hero.crowned && game->view.journey.land_count == 4);
    ck_assert_int_eq(game->view.clock, 0);
    game_free(game);
}

TEST(an_omens_hunters_are_the_nearest_that_keep_no_post)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        Content *content = scene_load("[omen chase]\nweight = 0\nhunters = 2\n");
        Terms terms = PLAIN_TERMS;
        terms.omen = omened_id(content, DEF_OMEN, "chase");
        Game *game = game_start(content, seed, 0, terms);
        int hunters = 0, furthest = 0, nearest_other = 999;
        for (int i = 1; i < game->world.actor_count; i++) {
            const Actor *monster = &game->world.actors[i];
            int distance = grid_distance(&game->view.grid, monster->at, game->world.arrival);
            if (monster->awareness == AWARENESS_HUNTING) {
                ck_assert_int_eq(monster->role, ROLE_NONE);
                hunters++;
                furthest = int_max(furthest, distance);
            } else if (monster->role == ROLE_NONE && monster->id != game->world.journey.quarry) {
                nearest_other = int_min(nearest_other, distance);
            }
        }
        ck_assert(hunters == 2 && furthest <= nearest_other);
        game_free(game);
        content_free(content);
    }
}

TEST(behind_a_collapse_the_players_hex_is_marked_every_third_turn)
{
    Game *game = stage("@ > . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n");
    int pace = game->world.content->omens[OMEN_ID_COLLAPSE].pace;
    scene_play(game, "l");
    game->world.turn = 6 * pace + 1;
    game->world.journey.collapse = (Wave){1, {0, 0}};
    for (int age = 6 * pace; age < 6 * pace + 6; age++) {
        game->world.hazard_count = 0;
        scene_play(game, ".");
        ck_assert_int_eq(view_mark_at(&game->view, (Hex){1, 0}) != NULL, age % 3 == 0);
    }
}

TEST(a_collapse_is_foretold_then_told_and_counted)
{
    Game *game = stage("@ > .\n");
    scene_play(game, "l");
    game->world.journey.collapse = (Wave){game->world.turn + STIRRING_TURNS + 1, {0, 0}};
    for (int left = STIRRING_TURNS + 1; left >= 0; left--) {
        scene_play(game, ".");
        ck_assert_int_eq(times_told(game, EVENT_TREMOR), left == STIRRING_TURNS);
        ck_assert_int_eq(game->view.stirring, left <= STIRRING_TURNS);
        ck_assert_int_eq(times_told(game, EVENT_COLLAPSE), left == 0);
        ck_assert_int_eq(game->view.clock, int_max(left - 1, 0));
    }
    ck_assert_int_eq(game->view.journey.run_deeds[DEED_COLLAPSES], 1);
}

TEST(a_landslip_comes_every_eighth_turn_is_told_and_shows_the_way)
{
    Game *game = stage("@ # # . . . . . . . . >\n");
    game->world.practice = false;
    scene_play(game, ".......");
    ck_assert(has_terrain(game, 1, 0, "wall"));
    scene_play(game, ".");
    ck_assert(has_terrain(game, 1, 0, "floor") && times_told(game, EVENT_LANDSLIP) == 1);
    ck_assert_int_eq(view_spot(&game->view, (Hex){11, 0}).known, KNOWN_REMEMBERED);
    scene_play(game, "........");
    ck_assert_int_eq(times_told(game, EVENT_LANDSLIP), 0);
}

TEST(the_last_guardian_and_the_last_keeper_are_each_told_of)
{
    Game *game = stage("g = monster gnat hunting guardian\nk = monster gnat hunting keeper\n"
                       "g k . .\n@ _ g >\n. k . .\n");
    scene_play(game, "l");
    ck_assert(times_told(game, EVENT_SHRINE_GUARDED) == 1 && game->view.exit_sealed);
    static const char *const BLOWS_AT[] = {"y", "u", "l", "b"};
    for (int i = 0; i < COUNT_OF(BLOWS_AT); i++) {
        scene_play(game, BLOWS_AT[i]);
        ck_assert_int_eq(times_told(game, EVENT_SHRINE_OPENED), i == 2);
        ck_assert_int_eq(times_told(game, EVENT_EXIT_OPENED), i == 3);
    }
}
