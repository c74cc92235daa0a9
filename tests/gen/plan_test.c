/* Practice levels. */
#include "support/scene.h"
#include "support/test.h"

TEST(a_plan_is_built_exactly_with_no_rim_added)
{
    Game *game = scene("g = monster ghoul asleep facing sw guardian\n"
                       "! = item javelin 3\n"
                       " . ~ g >\n"
                       "@ ! + :\n");
    World *world = &game->world;
    static const DefId TERRAIN[] = {
        TERRAIN_ID_FLOOR, TERRAIN_ID_WATER, TERRAIN_ID_FLOOR, TERRAIN_ID_EXIT,
        TERRAIN_ID_FLOOR, TERRAIN_ID_FLOOR, TERRAIN_ID_DOOR,  TERRAIN_ID_CHASM,
    };
    ck_assert_int_eq(grid_size(&world->level.grid), COUNT_OF(TERRAIN));
    for (int i = 0; i < COUNT_OF(TERRAIN); i++) {
        ck_assert_int_eq(world->level.tiles[i].terrain, TERRAIN[i]);
    }
    const Actor *ghoul = scene_monster(game, "ghoul", 0);
    ck_assert_int_eq(world->actor_count, 2);
    ck_assert(hex_equal(ghoul->at, (Hex){2, 0}) && hex_equal(world->arrival, (Hex){0, 1}));
    ck_assert(ghoul->awareness == AWARENESS_ASLEEP && ghoul->role == ROLE_GUARDIAN);
    ck_assert_int_eq(ghoul->facing, DIRECTION_SW);
    ck_assert_int_eq(world->item_count, 1);
    ck_assert_int_eq(world->items[0].item.count, 3);
}

TEST(a_plans_keeper_loot_and_prize_are_those_of_its_depth)
{
    Game *game = scene("depth = 5\nK = keeper\n? = loot\n$ = prize\n@ . ? $ K\n");
    const World *world = &game->world;
    ck_assert_int_eq(scene_monster(game, "brood_mother", 0)->role, ROLE_KEEPER);
    ck_assert_int_eq(world->item_count, 2);
    for (int i = 0; i < 2; i++) {
        const ItemDef *def = &world->content->items[world->items[i].item.def];
        ck_assert(def->rarity.first_depth <= 5 && def->rarity.last_depth >= 5);
        ck_assert(def->prize == (i == 1));
    }
}

TEST(a_group_makes_way_for_named_monsters_and_stays_behind_its_door)
{
    Game *game = scene_with("[group pack]\ndepths = 50-50\nweight = 1000\nmonsters = rat 60\n",
                            "depth = 50\nG = group asleep\ng = monster ghoul\n@ + . G g .\n");
    ck_assert(hex_equal(scene_monster(game, "ghoul", 0)->at, (Hex){4, 0}));
    ck_assert_int_eq(game->world.actor_count, 5);
    ck_assert_int_eq(scene_monster(game, "rat", 2)->awareness, AWARENESS_ASLEEP);
    ck_assert(!world_is_occupied(&game->world, (Hex){1, 0}));
}
