#include "gen/vault.h"

#include <string.h>

#include "gen/gen.h"
#include "support/audit.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    DEPTHS = 12,
    MOST_SEEDS = 2000,
};

static World world;

static Draft lay_out(const Content *content, uint64_t seed, int depth)
{
    world_init(&world, content, seed, 0);
    world.place = place_at_depth(world.content, depth);
    Draft draft = draft_begin(&world);
    gen_lay_out(&draft);
    return draft;
}

static int count_placements(const Plan *plan, PlaceKind kind)
{
    int count = 0;
    for (int i = 0; i < plan->placement_count; i++) {
        count += plan->placements[i].kind == kind;
    }
    return count;
}

TEST(there_are_thirty_vaults_and_each_has_a_reward_and_a_price)
{
    const Content *content = scene_content();
    int count = 0;
    for (DefId id = 0; id < content->counts[DEF_VAULT]; id++) {
        const VaultDef *vault = &content->vaults[id];
        const Plan *plan = &vault->plan;
        int foes = count_placements(plan, PLACE_MONSTER) + count_placements(plan, PLACE_GROUP);
        if (vault->rarity.weight > 0) {
            ck_assert_msg(foes > 0 && foes < plan->placement_count, "%s", vault->def.id);
            count++;
        }
        ck_assert_msg(plan->has_start, "%s cannot be practised", vault->def.id);
    }
    ck_assert_int_ge(count, 30);
}

/* Were a part of it walled off, or a turntable cramped, the generator would have mended it. */
static void require_as_drawn(const Draft *draft, const Stamp *stamp)
{
    const Plan *plan = &stamp->vault->plan;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        if (plan->terrain[i] == PLAN_OPEN) {
            continue;
        }
        const TerrainDef *drawn = &draft->content->terrain[plan->terrain[i]];
        Hex in_plan = grid_hex(&plan->grid, i);
        const TerrainDef *built = draft_ground(draft, draft_site(draft, vault_hex(stamp, in_plan)));
        bool mirrored = stamp->orientation >= DIRECTION_COUNT;
        REQUIRE(mirrored && drawn->bend != 0 ? built->bend == -drawn->bend : built == drawn,
                "%s has %s at (%d, %d), seed %d", stamp->vault->def.id, built->def.id, in_plan.x,
                in_plan.y, (int)draft->seed);
    }
}

/* Whether each vault of this depth has been seen. */
static bool seen_all(const Content *content, const bool seen[], int depth)
{
    const StratumDef *stratum = content_stratum(content, depth);
    for (DefId id = 0; id < content->counts[DEF_VAULT]; id++) {
        const Rarity *rarity = &content->vaults[id].rarity;
        if (!seen[id] && rarity->weight > 0 && rarity->first_depth <= stratum->last_depth &&
            rarity->last_depth >= stratum->first_depth) {
            return false;
        }
    }
    return seen[stratum->arena];
}

TEST_EACH(every_vault_is_placed_as_drawn_in_each_of_its_strata, 4)
{
    const Content *content = scene_content();
    bool seen[DEF_MAX] = {false};
    for (int seed = 0; !seen_all(content, seen, 3 * nth + 1); seed++) {
        REQUIRE(seed < MOST_SEEDS, "some vault is never placed");
        Draft draft = lay_out(content, (uint64_t)seed, 3 * nth + 1 + seed % 3);
        REQUIRE(draft.stamp_count == draft.stratum->vaults, "seed %d lacks a vault", seed);
        for (int i = 0; i < draft.stamp_count; i++) {
            require_as_drawn(&draft, &draft.stamps[i]);
            seen[draft.stamps[i].vault - content->vaults] = true;
        }
        draft_release(&draft);
    }
}

/* With one vault a level, and no other to choose, it need not wait its turn. */
static void require_all_orientations(const VaultDef *vault, const StratumDef *home)
{
    Content content = *scene_content();
    StratumDef stratum = *home;
    bool is_arena = vault->rarity.weight == 0;
    stratum.arena = is_arena ? 0 : NO_DEF;
    stratum.first_depth = 1;
    content.strata = &stratum;
    content.vaults = vault;
    content.counts[DEF_STRATUM] = content.counts[DEF_VAULT] = 1;
    int depth = is_arena ? stratum.last_depth : vault->rarity.first_depth;
    unsigned seen = 0;
    for (uint64_t seed = 0; seen != (1U << VAULT_ORIENTATIONS) - 1; seed++) {
        Draft draft = lay_out(&content, seed, depth);
        REQUIRE(seed < MOST_SEEDS && draft.stamp_count == 1, "%s does not fit", vault->def.id);
        require_as_drawn(&draft, &draft.stamps[0]);
        seen |= 1U << draft.stamps[0].orientation;
        draft_release(&draft);
    }
}

TEST_EACH(every_vault_and_arena_fits_in_all_twelve_orientations, 4)
{
    const Content *content = scene_content();
    const StratumDef *stratum = content_stratum(content, 3 * nth + 1);
    for (DefId id = 0; id < content->counts[DEF_VAULT]; id++) {
        const Rarity *rarity = &content->vaults[id].rarity;
        if (id == stratum->arena ||
            (rarity->weight > 0 && content_stratum(content, rarity->first_depth) == stratum)) {
            require_all_orientations(&content->vaults[id], stratum);
        }
    }
}

TEST_EACH(the_way_on_is_in_the_keepers_arena, 4)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        Draft draft = lay_out(scene_content(), seed, 3 * nth + 3);
        ck_assert_ptr_eq(draft.stamps[0].vault, &draft.content->vaults[draft.stratum->arena]);
        ck_assert(draft_is(&draft, draft.exit, MARK_VAULT));
        ck_assert(!draft_is(&draft, draft.start, MARK_VAULT));
        draft_release(&draft);
    }
}

/* No turn or reflection maps it onto itself. The ghoul looks at the mirror. */
static const char LOPSIDED[] = "name = lopsided\n"
                               "text = A test.\n"
                               "weight = 1000\n"
                               "g = monster ghoul asleep facing e\n"
                               "! = item javelin 7\n"
                               "  . . . .\n"
                               " . g / .\n"
                               ". ! . .\n";

/* Where the lopsided vault's javelins are, or -1. */
static int find_javelins(void)
{
    int index = world.item_count - 1;
    while (index >= 0 && world.items[index].item.count != 7) {
        index--;
    }
    return index;
}

/* Reads the orientation off the level: the way that the ghoul faces, and which hand the javelins
 * are on. A mirror image has the other kind of mirror. */
static int read_orientation(Hex javelins)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        const Actor *ghoul = world_actor_at(&world, level_step(&world.level, javelins, side));
        if (ghoul && ghoul->def == content_find(world.content, DEF_MONSTER, "ghoul")) {
            int hand = direction_difference(ghoul->facing, direction_opposite(side));
            const TerrainDef *ahead =
                level_ground(&world.level, hex_step(ghoul->at, ghoul->facing));
            ck_assert_int_eq(abs(hand), 2);
            ck_assert_int_eq(ahead->bend, hand / 2);
            return (int)ghoul->facing + (hand < 0 ? DIRECTION_COUNT : 0);
        }
    }
    ck_abort_msg("the ghoul is missing");
    return 0;
}

TEST_EACH(a_vault_lies_in_all_twelve_orientations_with_its_facings_and_mirrors, 4)
{
    Error error;
    Content *content =
        content_load(&(Source){"lopsided.level", LOPSIDED, strlen(LOPSIDED)}, 1, &error);
    REQUIRE(content, "%s", error.text);
    unsigned seen = 0;
    for (uint64_t seed = 0; seen != (1U << VAULT_ORIENTATIONS) - 1; seed++) {
        REQUIRE(seed < MOST_SEEDS, "orientations seen: %x", seen);
        audit_generate(&world, content, seed, 3 * nth + 1);
        int index = find_javelins();
        seen |= index < 0 ? 0 : 1U << read_orientation(world.items[index].at);
    }
    content_free(content);
}

TEST(a_vault_is_seldom_met_twice_in_a_run)
{
    int vaults = 0;
    int repeats = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        bool seen[DEF_MAX] = {false};
        for (int depth = 1; depth <= DEPTHS; depth++) {
            Draft draft = lay_out(scene_content(), seed, depth);
            for (int i = 0; i < draft.stamp_count; i++) {
                ptrdiff_t id = draft.stamps[i].vault - draft.content->vaults;
                repeats += seen[id];
                seen[id] = true;
                vaults++;
            }
            draft_release(&draft);
        }
    }
    ck_assert_int_lt(repeats * 20, vaults);
}
