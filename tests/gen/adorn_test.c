#include "gen/adorn.h"

#include "support/omened.h"
#include "support/test.h"

static int safe_cost(const void *level, Hex hex)
{
    bool barred = level_is(level, hex, TERRAIN_SOLID | TERRAIN_CHASM | TERRAIN_HARMFUL);
    return barred && !level_can_open(level, hex) ? PATH_BLOCKED : 1;
}

static void expect_all_in_reach(const World *world)
{
    const Level *level = &world->level;
    Paths *paths = paths_new();
    paths_flood(paths, &level->grid, &world->arrival, 1,
                (PathCost){.of = safe_cost, .context = level}, PATH_UNREACHED - 1);
    for (int i = 0; i < grid_size(&level->grid); i++) {
        ck_assert(!(level->tiles[i].flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) ||
                  paths_distance(paths, grid_hex(&level->grid, i)) != PATH_UNREACHED);
    }
    for (int i = 0; i < world->item_count; i++) {
        ck_assert_int_ne(paths_distance(paths, world->items[i].at), PATH_UNREACHED);
    }
    paths_free(paths);
}

TEST(every_rite_finds_room_in_every_land_and_traps_bar_no_way)
{
    const Content *content = scene_content();
    Terms terms = PLAIN_TERMS;
    terms.omen = omened_id(content, DEF_OMEN, "traps");
    for (terms.land = 0; terms.land < content->counts[DEF_STRATUM]; terms.land++) {
        for (terms.rite = 0; terms.rite < content->counts[DEF_RITE]; terms.rite++) {
            Game *game = game_start(content, (uint64_t)terms.rite, 0, terms);
            REQUIRE(game->world.journey.rite == RITE_OPEN, "no room for %s in %s",
                    content->rites[terms.rite].def.id, content->strata[terms.land].def.id);
            ck_assert(omened_told(game, EVENT_RITE) && omened_told(game, EVENT_OMEN));
            expect_all_in_reach(&game->world);
            game_free(game);
        }
    }
}

TEST(a_level_has_one_piece_of_grave_goods)
{
    Game *game = game_start(scene_content(), 2, 0, PLAIN_TERMS);
    int pieces = 0;
    for (int i = 0; i < game->world.item_count; i++) {
        pieces += scene_content()->items[game->world.items[i].item.def].kind == ITEM_GOODS;
    }
    ck_assert_int_eq(pieces, 1);
    game_free(game);
}
