#include "gen/encounter.h"

#include "support/scene.h"
#include "support/test.h"

enum {
    LANDS = 7,
    SEEDS = 60,
};

static World world;

static Cast cast_at(uint64_t seed, DefId land, int depth)
{
    world_init(&world, scene_content(), seed, 0);
    world.place.stratum = land;
    world.place.depth = depth;
    return cast_of(&world);
}

static int cost_of(const Encounter *encounter)
{
    int cost = 0;
    for (const Member *each = encounter->members; each < encounter->members + encounter->count;
         each++) {
        cost += world.content->monsters[each->monster].cost +
                (each->mutation == NO_DEF ? 0 : world.content->mutations[each->mutation].cost);
    }
    return cost;
}

TEST_EACH(a_run_casts_about_three_fifths_of_a_land_and_each_monster_has_its_runs, LANDS)
{
    const Content *content = scene_content();
    int natives = 0, cast = 0;
    for (DefId id = 0; id < content->counts[DEF_MONSTER]; id++) {
        int runs = 0;
        for (uint64_t seed = 0; seed < SEEDS && monster_lives_in(&content->monsters[id], nth);
             seed++) {
            cast_at(seed, nth, content->strata[nth].last_depth);
            runs += cast_has(&world, id);
        }
        natives += monster_lives_in(&content->monsters[id], nth);
        cast += runs;
        REQUIRE(!monster_lives_in(&content->monsters[id], nth) || (runs > 0 && runs < SEEDS), "%s",
                content->monsters[id].def.id);
    }
    ck_assert(cast * 100 >= natives * SEEDS * 50 && cast * 100 <= natives * SEEDS * 70);
}

TEST_EACH(an_encounter_is_three_or_four_of_the_cast_in_several_roles_and_spends_most_of_its_budget,
          LANDS)
{
    int elites = 0, mixed = 0, strayed = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Cast cast = cast_at(seed, nth, scene_content()->strata[nth].last_depth);
        Rng rng = rng_stream(seed, 1);
        Encounter met = encounter_draw(&cast, &rng, seed % 2);
        ck_assert(met.count == 3 || met.count == 4);
        DefId mutation = NO_DEF;
        for (int i = 0; i < met.count; i++) {
            ck_assert(cast_has(&world, met.members[i].monster));
            if (met.members[i].mutation != NO_DEF) {
                ck_assert_int_ne(met.members[i].mutation, mutation);
                mutation = met.members[i].mutation;
            }
        }
        elites += mutation != NO_DEF;
        int holders = encounter_count_role(&met, world.content, FIGHT_HOLDS);
        mixed += holders > 0 && holders < met.count;
        strayed += cost_of(&met) > cast.budget + 1 || 3 * cost_of(&met) < 2 * cast.budget;
    }
    ck_assert(elites > SEEDS / 3 && elites <= SEEDS / 2);
    ck_assert_int_gt(mixed, SEEDS * 9 / 10);
    ck_assert_int_lt(strayed, SEEDS / 10);
}

TEST_EACH(the_budget_rises_evenly_from_a_lands_first_depth_to_its_last, 3)
{
    static const struct {
        const char *data;
        int budgets[3];
    } CASES[] = {
        {"[change stratum caves]\nbudget = 10, 16\n", {10, 13, 16}},
        {"[change stratum caves]\nbudget = 12\n", {12, 12, 12}},
        {"[change stratum caves]\nbudget =\n", {9, 10, 11}},
    };
    Content *content = scene_load(CASES[nth].data);
    for (int i = 0; i < 3; i++) {
        world_init(&world, content, 1, 0);
        world.place.stratum = content_find(content, DEF_STRATUM, "caves");
        world.place.depth = 4 + i;
        ck_assert_int_eq(cast_of(&world).budget, CASES[nth].budgets[i]);
    }
    content_free(content);
}

static int count_elites(int rank, int depth)
{
    int elites = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Terms terms = PLAIN_TERMS;
        terms.rank = rank;
        terms.depth = depth;
        Game *game = game_start(scene_content(), seed, 0, terms);
        for (int i = 1; i < game->world.actor_count; i++) {
            elites += game->world.actors[i].mutation != NO_DEF;
        }
        game_free(game);
    }
    return elites;
}

TEST_EACH(the_first_rank_adds_its_elites_even_where_every_fight_has_one, 4)
{
    int depth = 1 + 3 * nth;
    int promised = scene_content()->ranks[0].twist.law.values[LAW_ELITES] * SEEDS;
    ck_assert_int_gt(count_elites(1, depth) - count_elites(0, depth), promised * 3 / 4);
}
