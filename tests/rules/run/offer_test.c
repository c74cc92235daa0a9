#include "rules/run/offer.h"
#include "rules/run/shrine.h"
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

TEST(a_shrine_offers_its_own_school)
{
    ck_assert_int_gt(times_offered("@", "push", "long_arm"), SEEDS / 4);
    ck_assert_int_le(times_offered("@", "away", "long_arm"), 1);
}

TEST(a_capstone_is_offered_anywhere_to_one_who_holds_three)
{
    ck_assert_int_eq(times_offered("boons = long_arm, brawn\n@", "push", "avalanche"), 0);
    ck_assert_int_eq(times_offered("boons = long_arm, brawn, hip_throw\n@", "away", "avalanche"),
                     SEEDS);
}

TEST(nobody_has_two_capstones)
{
    ck_assert_int_eq(
        times_offered("boons = long_arm, brawn, skittles, axis\n@", "push", "avalanche"), 0);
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
