#include "gen/loot.h"

#include "gen/pick.h"

static DefId pick_item(const World *world, Rng *rng, bool prize)
{
    const Content *content = world->content;
    int weights[DEF_MAX];
    for (DefId item = 0; item < content->counts[DEF_ITEM]; item++) {
        const ItemDef *def = &content->items[item];
        bool wanted = def->prize == prize && def->kind != ITEM_CROWN && def->kind != ITEM_GOODS;
        weights[item] = wanted ? pick_weight(&def->rarity, world->place.depth) : 0;
    }
    for (int i = 0; i < world->item_count; i++) {
        DefId item = world->items[i].item.def;
        if (item_kind_is_worn(content->items[item].kind) ||
            content->items[item].kind == ITEM_WAND) {
            weights[item] = 0;
        }
    }
    return pick_weighted(rng, weights, content->counts[DEF_ITEM]);
}

DefId loot_pick(const World *world, Rng *rng)
{
    return pick_item(world, rng, false);
}

DefId loot_pick_prize(const World *world, Rng *rng)
{
    DefId prize = pick_item(world, rng, true);
    return prize == NO_DEF ? loot_pick(world, rng) : prize;
}

void loot_put(World *world, DefId item, int count, Hex at)
{
    if (item != NO_DEF) {
        count = count > 0 ? count : world->content->items[item].count;
        world_add_item(world, (Item){.def = item, .count = int_clamp(count, 1, ITEM_MAX_COUNT)},
                       at);
    }
}
