#include <stdio.h>

#include "base/text.h"
#include "rules/run/offer.h"
#include "rules/run/shrine.h"
#include "support/props.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    SEEDS = 40
};

static DefId find(DefKind kind, const char *id)
{
    return content_find(scene_content(), kind, id);
}

/* At how many of the seeds' shrines of a school a boon is offered. */
static int times_offered(const char *level, const char *school, const char *boon)
{
    World *world = &scene(level)->world;
    world->place.school = find(DEF_SCHOOL, school);
    int times = 0;
    for (world->seed = 0; world->seed < SEEDS; world->seed++) {
        DefId offer[SHRINE_CHOICES];
        ck_assert_int_eq(offer_boons(world, offer, SHRINE_CHOICES), SHRINE_CHOICES);
        for (int i = 0; i < SHRINE_CHOICES; i++) {
            times += offer[i] == find(DEF_BOON, boon);
        }
    }
    return times;
}

TEST_EACH(a_shrine_offers_its_own_school_but_for_the_last_of_several, SHRINE_CHOICES)
{
    int most = nth + 1;
    World *world = &scene("@")->world;
    world->place.school = find(DEF_SCHOOL, "push");
    for (world->seed = 0; world->seed < SEEDS; world->seed++) {
        DefId offer[SHRINE_CHOICES];
        ck_assert_int_eq(offer_boons(world, offer, most), most);
        for (int i = 0; i < most; i++) {
            bool is_stray = most > 1 && i == most - 1;
            ck_assert(boon_is_of(&world->content->boons[offer[i]], world->place.school) !=
                      is_stray);
        }
    }
}

TEST(a_capstone_is_offered_anywhere_to_one_who_holds_three)
{
    ck_assert_int_eq(times_offered("boons = long_arm, brawn\n@", "push", "avalanche"), 0);
    ck_assert_int_eq(times_offered("boons = long_arm, brawn, hip_throw\n@", "away", "avalanche"),
                     SEEDS);
}

TEST(a_capstone_that_is_passed_over_comes_back_with_the_next_boon_of_its_school)
{
    ck_assert_int_eq(
        times_offered("boons = long_arm, brawn, skittles, sidecut\n@", "push", "avalanche"), 0);
    ck_assert_int_eq(times_offered("boons = long_arm, brawn, skittles, sidecut, concussion\n@",
                                   "away", "avalanche"),
                     SEEDS);
}

TEST(nobody_has_two_capstones)
{
    ck_assert_int_eq(
        times_offered("boons = axis, long_arm, brawn, skittles\n@", "push", "avalanche"), 0);
}

TEST(a_joint_boon_needs_both_schools)
{
    ck_assert_int_eq(times_offered("boons = long_arm\n@", "push", "hip_throw"), 0);
    ck_assert_int_gt(times_offered("boons = long_arm, sidecut\n@", "push", "hip_throw"), 0);
}

TEST(nothing_is_offered_that_the_gear_cannot_use)
{
    ck_assert_int_eq(times_offered("@", "throw", "pinning_shot"), 0);
    ck_assert_int_gt(times_offered("carry = sling\n@", "throw", "pinning_shot"), 0);
    ck_assert_int_eq(times_offered("carry = sling\n@", "throw", "fetch"), 0);
    ck_assert_int_gt(times_offered("carry = javelin\n@", "throw", "fetch"), 0);
}

TEST(each_school_has_a_kit_weapons_seven_boons_and_a_capstone_and_no_boon_spends_breath)
{
    const Content *content = scene_content();
    for (DefId school = 0; school < content->counts[DEF_SCHOOL]; school++) {
        int kits = 0, weapons = 0, boons = 0, capstones = 0;
        for (DefId id = 0; id < content->counts[DEF_KIT]; id++) {
            kits += content->kits[id].school == school && content->kits[id].vignette.count > 0;
        }
        for (DefId id = 0; id < content->counts[DEF_ITEM]; id++) {
            weapons += content->items[id].school == school && content->items[id].vignette.count > 0;
        }
        for (DefId id = 0; id < content->counts[DEF_BOON]; id++) {
            const BoonDef *boon = &content->boons[id];
            boons += boon->school == school && boon->joins == NO_DEF && !boon->capstone;
            capstones += boon->school == school && boon->capstone;
            ck_assert_int_gt(boon->vignette.count, 0);
            for (int i = 0; i < boon->perks.action_count; i++) {
                ck_assert_int_eq(boon->perks.actions[i].cost, 0);
            }
        }
        ck_assert(kits == 1 && weapons >= 3 && boons >= 7 && capstones == 1);
    }
}

static const struct {
    const char *boon, *gear;
    bool open;
} USES[] = {
    {"power = 1", "lunger", true},
    {"power = 1", "lid", false},
    {"on strike = self: cure", "lunger", true},
    {"on strike = self: cure", "bell", false},
    {"on block = self: cure", "slat", true},
    {"on block = self: cure", "lunger", false},
    {"missile = 1\nreach = 1", "rod 1", true},
    {"missile = 1\nreach = 1", "lunger", false},
};

TEST_EACH(a_boon_is_open_only_to_one_whose_gear_gives_it_a_use, COUNT_OF(USES))
{
    char data[512];
    char level[64];
    text_format(data, sizeof data,
                ITEM("bell", "weapon", "on wait = self: cure") ITEM("slat", "shield", "block = 1")
                    ITEM("rod", "wand", "fire = range 3 / target: pierce 1") "[boon knack]\n%s\n",
                USES[nth].boon);
    text_format(level, sizeof level, "carry = %s\n@\n", USES[nth].gear);
    World *world = &stage_with(data, level)->world;
    DefId knack = content_find(world->content, DEF_BOON, "knack");
    ck_assert_int_eq(offer_is_open(world, knack), USES[nth].open);
    if (world->content->items[world->hero.pack[0].def].kind == ITEM_WAND) {
        world->hero.pack[0].count = 0;
        ck_assert(!offer_is_open(world, knack));
    }
}

/* A scene whose game has only the boons that `data` adds. It lasts until the next. */
static World *with_only(const char *data)
{
    static Content few;
    World *world = &stage_with(data, "@\n")->world;
    few = *world->content;
    few.boons += scene_content()->counts[DEF_BOON];
    few.counts[DEF_BOON] -= scene_content()->counts[DEF_BOON];
    world->content = &few;
    return world;
}

TEST(each_boon_is_dealt_once_and_a_pile_that_runs_out_offers_nothing)
{
    World *world = with_only("[boon a]\n[boon b]\nschool = push\n");
    world->place.school = find(DEF_SCHOOL, "away");
    DefId offer[SHRINE_CHOICES];
    ck_assert_int_eq(offer_boons(world, offer, SHRINE_CHOICES), 2);
    ck_assert(offer[0] == 0 && offer[1] == 1);
    for (int given = 1; given <= 3; given++) {
        shrine_bless_by_chance(world);
        ck_assert_int_eq(world->hero.boon_count, int_min(given, 2));
    }
}

TEST(a_shrine_of_no_school_deals_all_schools_alike)
{
    World *world = with_only("[boon a]\n[boon b]\nschool = push\n");
    int firsts = 0;
    for (world->seed = 0; world->seed < SEEDS; world->seed++) {
        DefId offer;
        offer_boons(world, &offer, 1);
        firsts += offer == 0;
    }

    ck_assert(firsts > 0 && firsts < SEEDS);
}

TEST(a_capstone_is_offered_wherever_it_stands_in_the_data)
{
    World *world = with_only("[boon top]\nschool = push\ncapstone = yes\n[boon a]\nschool = "
                             "push\n[boon b]\nschool = push\n[boon c]\nschool = push\n");
    for (DefId id = 1; id <= CAPSTONE_BOONS; id++) {
        shrine_bless(world, id);
    }
    DefId offer[SHRINE_CHOICES];
    ck_assert(offer_boons(world, offer, SHRINE_CHOICES) == 1 && offer[0] == 0);
}

/* A boon that can be used on one wait in five, with what else is held. */
static const struct {
    const char *schools, *other;
    int uses;
} MASTERIES[] = {
    {"school = push", "school = push\ncapstone = yes", 4},
    {"school = away\njoins = push", "school = push\ncapstone = yes", 4},
    {"school = away", "school = push\ncapstone = yes", 2},
    {"school = push", "school = push", 2},
    {"school = push\ncapstone = yes", "school = push", 2},
    {"", "capstone = yes", 2},
};

TEST_EACH(a_capstone_halves_the_cooldowns_of_the_other_boons_of_its_school, COUNT_OF(MASTERIES))
{
    char data[256];
    snprintf(data, sizeof data,
             "[boon grow]\n%s\non wait = cooldown 4 / self: raise life 1\n[boon other]\n%s\n",
             MASTERIES[nth].schools, MASTERIES[nth].other);
    Game *game = scene_with(data, "boons = grow, other\n@");
    scene_play(game, "..........");
    ck_assert_int_eq(game->world.hero.raised.values[STAT_LIFE], MASTERIES[nth].uses);
}

TEST(a_capstone_gives_life_for_each_other_boon_of_its_school_whenever_that_is_taken)
{
    Game *game = scene_with("[boon early]\nschool = push\n"
                            "[boon top]\nschool = push\ncapstone = yes\nvigour = 3\n"
                            "[boon stray]\nschool = away\n"
                            "[boon joint]\nschool = away\njoins = push\n",
                            "@");
    static const struct {
        const char *id;
        int gain;
    } TAKEN[] = {{"early", 0}, {"top", 3}, {"stray", 0}, {"joint", 3}};
    World *world = &game->world;
    for (int i = 0; i < COUNT_OF(TAKEN); i++) {
        Actor before = *world_player(world);
        shrine_bless(world, content_find(world->content, DEF_BOON, TAKEN[i].id));
        ck_assert_int_eq(world_player(world)->life - before.life, TAKEN[i].gain);
        ck_assert_int_eq(actor_stat(world_player(world), STAT_LIFE) -
                             actor_stat(&before, STAT_LIFE),
                         TAKEN[i].gain);
    }
}
