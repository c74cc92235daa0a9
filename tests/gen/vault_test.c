#include "gen/draft/vault.h"

#include <string.h>

#include "gen/gen.h"
#include "support/audit.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    DEPTHS = 12,
    LANDS = 7,
    MOST_SEEDS = 2000,
};

static World world;

static Draft lay_out(const Content *content, uint64_t seed, DefId land, int depth)
{
    world_init(&world, content, seed, 0);
    world.place = place_at_depth(content, depth);
    world.place.stratum = land;
    Draft draft = draft_begin(&world);
    Scheme scheme;
    scheme_draw(&scheme, &draft, &world);
    gen_lay_out(&draft, &scheme);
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

static bool is_of_land(const VaultDef *vault, DefId land)
{
    for (int i = 0; i < vault->land_count; i++) {
        if (vault->lands[i] == land) {
            return true;
        }
    }
    return false;
}

/* But for spare doors, landmarks, gears and footholds. Were a part of it walled off, or a turntable
 * cramped, the generator would have mended it. */
static void require_as_drawn(const Draft *draft, const Stamp *stamp)
{
    const Plan *plan = &stamp->vault->plan;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        if (plan->terrain[i] == PLAN_OPEN || plan->terrain[i] == TERRAIN_ID_DOOR) {
            continue;
        }
        const TerrainDef *drawn = &draft->content->terrain[plan->terrain[i]];
        Hex in_plan = grid_hex(&plan->grid, i);
        const TerrainDef *built = draft_ground(draft, draft_site(draft, vault_hex(stamp, in_plan)));
        const unsigned LOOSE = TERRAIN_EXIT | TERRAIN_SLICK;
        int bend = stamp->orientation >= DIRECTION_COUNT && abs(drawn->bend) == 1 ? -drawn->bend
                                                                                  : drawn->bend;
        REQUIRE((built->flags & ~LOOSE) == (drawn->flags & ~LOOSE) && built->bend == bend,
                "%s has %s at (%d, %d), seed %d", stamp->vault->def.id, built->def.id, in_plan.x,
                in_plan.y, (int)world.seed);
    }
}

static int count_unseen(const Content *content, const bool seen[], DefId land)
{
    const StratumDef *stratum = &content->strata[land];
    int count = !seen[stratum->arena] + (stratum->rival != NO_DEF && !seen[stratum->rival_arena]);
    for (DefId id = 0; id < content->counts[DEF_VAULT]; id++) {
        count += !seen[id] && is_of_land(&content->vaults[id], land);
    }
    return count;
}

TEST_EACH(each_land_has_six_vaults_or_more_and_every_one_is_built_as_drawn, LANDS)
{
    const Content *content = scene_content();
    bool seen[DEF_MAX] = {false};
    ck_assert_int_gt(count_unseen(content, seen, nth), 6);
    for (int seed = 0; count_unseen(content, seen, nth) > 0; seed++) {
        REQUIRE(seed < MOST_SEEDS, "some vault is never placed");
        Draft draft =
            lay_out(content, (uint64_t)seed, nth, content->strata[nth].first_depth + seed % 3);
        REQUIRE(draft.stamp_count == 1, "seed %d lacks a vault", seed);
        require_as_drawn(&draft, &draft.stamps[0]);
        seen[draft.stamps[0].vault - content->vaults] = true;
        draft_release(&draft);
    }
}

TEST_EACH(the_ways_on_are_in_the_keepers_arena, LANDS)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        Draft draft = lay_out(scene_content(), seed, nth, scene_content()->strata[nth].last_depth);
        for (int i = 0; i < draft.exit_count; i++) {
            ck_assert(draft_is(&draft, draft.exits[i], MARK_VAULT));
        }
        ck_assert(!draft_is(&draft, draft.start, MARK_VAULT) &&
                  !draft_is(&draft, draft.shrine, MARK_VAULT));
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

TEST_EACH(a_vault_lies_in_all_twelve_orientations_with_its_facings_and_mirrors, LANDS)
{
    Error error;
    Content *content =
        content_load(&(Source){"lopsided.level", LOPSIDED, strlen(LOPSIDED)}, 1, &error);
    REQUIRE(content, "%s", error.text);
    unsigned seen = 0;
    bool hangs_from_a_deck = content->strata[nth].generator == GENERATOR_GALLERY;
    int wanted = hangs_from_a_deck ? 2 : VAULT_ORIENTATIONS;
    for (uint64_t seed = 0; __builtin_popcount(seen) < wanted; seed++) {
        REQUIRE(seed < MOST_SEEDS, "orientations seen: %x", seen);
        audit_generate_in(&world, content, seed, nth, content->strata[nth].first_depth);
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
            Draft draft = lay_out(scene_content(), seed,
                                  place_at_depth(scene_content(), depth).stratum, depth);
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

TEST_EACH(a_vault_covers_the_hexes_of_its_plan_and_no_others, VAULT_ORIENTATIONS)
{
    const Content *content = scene_content();
    Grid grid = {.width = 40, .height = 40};
    for (DefId id = 0; id < content->counts[DEF_VAULT]; id++) {
        Stamp stamp = {&content->vaults[id], {20, 20}, nth};
        const Plan *plan = &stamp.vault->plan;
        int unmatched = 0;
        for (int i = 0; i < grid_size(&grid); i++) {
            unmatched += vault_covers(&stamp, &grid, grid_hex(&grid, i));
        }
        for (int i = 0; i < grid_size(&plan->grid); i++) {
            Hex hex = vault_hex(&stamp, grid_hex(&plan->grid, i));
            REQUIRE(vault_covers(&stamp, &grid, hex) == (plan->terrain[i] != PLAN_OPEN), "%s",
                    stamp.vault->def.id);
            unmatched -= plan->terrain[i] != PLAN_OPEN;
        }
        ck_assert_int_eq(unmatched, 0);
    }
}
