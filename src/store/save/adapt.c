#include "store/save/adapt.h"

static const unsigned IMPASSABLE = TERRAIN_SOLID | TERRAIN_CHASM;

/* Terrain that was open and no longer is could cut the player off from the way on. */
static bool has_closed(const TerrainDef *terrain, unsigned old_flags)
{
    return (terrain->flags & IMPASSABLE) && terrain->opens == NO_DEF && !(old_flags & IMPASSABLE);
}

/* Solid terrain that is gone may have been a kind of door, so it becomes one. */
DefId adapt_ground(const Content *content, DefId def, unsigned flags)
{
    static const struct {
        unsigned flag;
        DefId terrain;
    } STAND_INS[] = {
        {TERRAIN_EXIT, TERRAIN_ID_EXIT},  {TERRAIN_SHRINE, TERRAIN_ID_SHRINE},
        {TERRAIN_SOLID, TERRAIN_ID_DOOR}, {TERRAIN_CHASM, TERRAIN_ID_CHASM},
        {TERRAIN_WET, TERRAIN_ID_WATER},
    };
    if (def != NO_DEF && content->terrain[def].lasts == 0 &&
        !has_closed(&content->terrain[def], flags)) {
        return def;
    }
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        if (flags & STAND_INS[i].flag) {
            return STAND_INS[i].terrain;
        }
    }
    return TERRAIN_ID_FLOOR;
}

DefId adapt_cloud(const Content *content, DefId def)
{
    return def != NO_DEF && content->terrain[def].lasts > 0 ? def : NO_CLOUD;
}

/* Only a wand can be empty. */
static void adapt_item(const Content *content, Item *item)
{
    ItemKind kind = content->items[item->def].kind;
    item->worn = item->worn && item_kind_is_worn(kind);
    item->count = int_max(item->count, kind == ITEM_WAND ? 0 : 1);
}

static void adapt_items(World *world)
{
    Hero *hero = &world->hero;
    for (int slot = 0; slot < hero->item_count; slot++) {
        Item *item = &hero->pack[slot];
        ItemKind kind = world->content->items[item->def].kind;
        adapt_item(world->content, item);
        item->worn = item->worn && hero_worn(hero, world->content, kind) == slot;
    }
    for (int i = 0; i < world->item_count; i++) {
        adapt_item(world->content, &world->items[i].item);
    }
}

static void adapt_actor(World *world, Actor *actor)
{
    actor->life = int_min(actor->life, actor_stat(actor, STAT_LIFE));
    actor->breath = int_min(actor->breath, int_max(actor_stat(actor, STAT_BREATH), 0));
    bool buried =
        level_is(&world->level, actor->at, TERRAIN_SOLID) && !actor_has(actor, TRAIT_PHASES);
    bool falling = level_is(&world->level, actor->at, TERRAIN_CHASM) && !actor_flies(actor);
    if (actor->life > 0 && (buried || falling)) {
        level_set_terrain(&world->level, actor->at, TERRAIN_ID_FLOOR);
    }
}

void adapt_world(World *world)
{
    adapt_items(world);
    world_derive(world);
    for (int i = 0; i < world->actor_count; i++) {
        adapt_actor(world, &world->actors[i]);
    }
}

void adapt_give_back_life(World *world, int life)
{
    Actor *player = world_player(world);
    int16_t *raised = &world->hero.raised.values[STAT_LIFE];
    *raised = (int16_t)int_min(*raised + life - player->life, HERO_MAX_STAT);
    world_derive(world);
    player->life = int_min(life, actor_stat(player, STAT_LIFE));
}
