#include "gen/route.h"

#include "support/omened.h"
#include "support/test.h"

enum {
    SEEDS = 40
};

static World world;

static void begin(const Content *content, uint64_t seed, Terms terms)
{
    world_init(&world, content, seed, 0);
    world.journey.terms = terms;
    world.place = route_start(&world);
}

static bool ends_tier(Place place)
{
    return place.depth == world.content->strata[place.stratum].last_depth;
}

TEST_EACH(the_two_ways_on_differ_and_part_into_two_lands_after_a_keeper, SEEDS)
{
    begin(scene_content(), (uint64_t)nth, PLAIN_TERMS);
    Place ways[WAY_COUNT];
    for (int depth = 1; depth < world.content->last_depth; depth++) {
        ck_assert_int_eq(world.place.depth, depth);
        ck_assert_int_eq(route_ways(&world, ways), 2);
        ck_assert((ways[0].stratum != ways[1].stratum) == ends_tier(world.place));
        ck_assert(ways[0].branch != ways[1].branch && ways[0].school != ways[1].school);
        ck_assert(ways[0].omen == NO_DEF || ways[0].omen != ways[1].omen);
        for (int i = 0; i < WAY_COUNT; i++) {
            ck_assert((ways[i].school == NO_DEF) != (ways[i].reward == NO_DEF));
            ck_assert(ways[i].omen == NO_DEF || ways[i].omen >= OMEN_ID_COUNT);
            ck_assert(ways[i].omen != content_find(world.content, DEF_OMEN, "traps") ||
                      ways[i].stratum != content_find(world.content, DEF_STRATUM, "glacier"));
            ck_assert(!ends_tier(ways[i]) || (ways[i].omen == NO_DEF && ways[i].rite == NO_DEF));
        }
        world.place = ways[(nth >> (depth % 5)) & 1];
    }
    ck_assert_int_eq(route_ways(&world, ways), 1);
    ck_assert(place_is_flight(ways[0]));
    world.place = ways[0];
    ck_assert_int_eq(route_ways(&world, ways), 0);
}

TEST(every_omen_and_rite_is_met_on_some_route)
{
    const Content *content = scene_content();
    bool omens[DEF_MAX] = {0};
    bool rites[DEF_MAX] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        begin(content, seed, PLAIN_TERMS);
        for (Place ways[WAY_COUNT]; route_ways(&world, ways) == 2; world.place = ways[0]) {
            omens[ways[0].omen + 1] = rites[ways[0].rite + 1] = true;
        }
    }
    for (DefId id = OMEN_ID_COUNT; id < content->counts[DEF_OMEN]; id++) {
        REQUIRE(omens[id + 1], "%s is never met", content->omens[id].def.id);
    }
    for (DefId id = 0; id < content->counts[DEF_RITE]; id++) {
        REQUIRE(rites[id + 1], "%s is never met", content->rites[id].def.id);
    }
}

TEST(a_short_run_has_one_level_of_each_tier_and_ends_with_the_last)
{
    static const int DEPTHS[] = {2, 5, 8, 12};
    Terms terms = PLAIN_TERMS;
    terms.short_run = true;
    begin(scene_content(), 3, terms);
    for (int i = 0; i < COUNT_OF(DEPTHS); i++) {
        ck_assert_int_eq(world.place.depth, DEPTHS[i]);
        Place ways[WAY_COUNT];
        ck_assert_int_gt(route_ways(&world, ways), 0);
        world.place = ways[0];
    }
    ck_assert(place_is_flight(world.place));
}

TEST(terms_that_the_data_cannot_meet_are_refused)
{
    const Content *content = scene_content();
    Error error;
    Terms terms = PLAIN_TERMS;
    terms.rank = content->counts[DEF_RANK];
    terms.land = omened_id(content, DEF_STRATUM, "caves");
    terms.depth = 5;
    ck_assert(route_allows(content, terms, &error));
    terms.depth = 7;
    ck_assert(!route_allows(content, terms, &error));
    ck_assert_str_eq(error.text, "the depths of 'caves' are 4 to 6, not 7");
    terms.depth = 0;
    terms.rank++;
    ck_assert(!route_allows(content, terms, &error));
}

TEST_EACH(each_stair_leads_where_the_view_says, WAY_COUNT)
{
    Game *game = game_start(scene_content(), 5, 0, PLAIN_TERMS);
    omened_reach_way(game, nth);
    ck_assert_int_eq(game->view.way_count, WAY_COUNT);
    WayOn way = game->view.ways[nth];
    ck_assert(way.seen && hex_equal(way.at, game->view.player.at));
    scene_play(game, ">");
    ck_assert(place_equal(game->world.place, way.place));
    ck_assert_pstr_eq(game->view.omen.name, way.omen.name);
    ck_assert(way.has_shrine == (game->view.shrine != SHRINE_NONE));
    game_free(game);
}
