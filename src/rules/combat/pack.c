#include "rules/combat/pack.h"

#include <string.h>

#include "rules/turn/action.h"

const ItemDef *pack_def(const World *world, int slot)
{
    bool filled = slot >= 0 && slot < world->hero.item_count;
    return filled ? &world->content->items[world->hero.pack[slot].def] : NULL;
}

static const ItemDef *def_of(const Turn *turn, Item item)
{
    return &turn->world->content->items[item.def];
}

static void tell_of(Turn *turn, EventKind kind, Item item)
{
    const ItemDef *def = def_of(turn, item);
    turn_report(turn, turn->player, NULL,
                (Event){.kind = kind, .text = def->def.look.name, .amount = item.count});
}

static void pack_refresh(World *world)
{
    Actor *player = world_player(world);
    player->stats = hero_stats(&world->hero, world->content);
    player->life = int_min(player->life, actor_stat(player, STAT_LIFE));
    player->breath = int_min(player->breath, actor_stat(player, STAT_BREATH));
}

void pack_refresh_gain(World *world)
{
    Actor *player = world_player(world);
    Actor before = *player;
    pack_refresh(world);
    player->life += int_max(actor_stat(player, STAT_LIFE) - actor_stat(&before, STAT_LIFE), 0);
    player->breath +=
        int_max(actor_stat(player, STAT_BREATH) - actor_stat(&before, STAT_BREATH), 0);
}

int pack_give(World *world, Item item)
{
    Hero *hero = &world->hero;
    ItemKind kind = world->content->items[item.def].kind;
    if (kind == ITEM_CROWN) {
        hero->crowned = true;
        return 0;
    }
    if (kind == ITEM_GOODS) {
        world->journey.goods += item.count;
        return 0;
    }
    int most = item_kind_is_worn(kind) ? 1 : ITEM_MAX_COUNT;
    do {
        int slot = hero_slot_for(hero, world->content, item.def);
        if (slot == NO_SLOT) {
            break;
        }
        if (slot == hero->item_count) {
            bool worn = item_kind_is_worn(kind) && hero_worn(hero, world->content, kind) == NO_SLOT;
            hero_add(hero, (Item){.def = item.def, .worn = worn});
        }
        int taken = int_min(item.count, most - hero->pack[slot].count);
        hero->pack[slot].count += taken;
        item.count -= taken;
    } while (item.count > 0);
    return item.count;
}

static Item take_out(World *world, int slot)
{
    Hero *hero = &world->hero;
    Item item = hero->pack[slot];
    hero->item_count--;
    memmove(&hero->pack[slot], &hero->pack[slot + 1],
            (size_t)(hero->item_count - slot) * sizeof item);
    item.label = 0;
    return item;
}

void pack_spend(World *world, int slot)
{
    Item *item = &world->hero.pack[slot];
    if (--item->count == 0 && world->content->items[item->def].kind != ITEM_WAND) {
        take_out(world, slot);
    }
}

/* What falls on a hex that cannot bear it would sooner cross a chasm than a wall. */
static int cost_to_roll(const void *level, Hex hex)
{
    return level_is(level, hex, TERRAIN_SOLID) ? 3 : 1;
}

bool pack_can_lie(const Level *level, Hex hex)
{
    return level_contains(level, hex) && !level_is(level, hex, TERRAIN_SOLID | TERRAIN_CHASM);
}

static bool bears_items(const void *level, Hex hex)
{
    return pack_can_lie(level, hex);
}

/* A run cannot be won without the crown, so if there is no room for it, it is simply given. */
void pack_let_fall(Turn *turn, Item item, Hex at)
{
    const Level *level = turn->level;
    bool found = pack_can_lie(level, at) ||
                 paths_find_nearest(turn->tools->paths, &level->grid, at,
                                    (PathCost){cost_to_roll, level, NULL}, bears_items, &at);
    if (!(found && world_add_item(turn->world, item, at)) &&
        def_of(turn, item)->kind == ITEM_CROWN) {
        pack_give(turn->world, item);
    }
}

static bool is_safe_shelf(const void *level, Hex hex)
{
    return pack_can_lie(level, hex) && !level_is(level, hex, TERRAIN_HARMFUL);
}

void pack_spill(Turn *turn, Item item, Hex at)
{
    const Level *level = turn->level;
    Hex shelf = at;
    bool rolls = !is_safe_shelf(level, at) &&
                 paths_find_nearest(turn->tools->paths, &level->grid, at,
                                    (PathCost){cost_to_roll, level, NULL}, is_safe_shelf, &shelf);
    pack_let_fall(turn, item, rolls ? shelf : at);
}

/* What grave goods wake is nobody's doing, and strikes either side. */
static void plunder(Turn *turn, int index)
{
    Item item = turn->world->items[index].item;
    Hex at = turn->player->at;
    world_remove_item(turn->world, index);
    turn->world->journey.goods += item.count;
    tell_of(turn, EVENT_PLUNDERED, item);
    action_queue(turn, action_unowned(def_of(turn, item)->take, at, at, turn->player->facing));
}

static void pick_up(Turn *turn, int index)
{
    World *world = turn->world;
    Item *item = &world->items[index].item;
    ItemKind kind = def_of(turn, *item)->kind;
    bool wears =
        item_kind_is_worn(kind) && hero_worn(&world->hero, world->content, kind) == NO_SLOT;
    int left = pack_give(world, *item);
    item->count -= left;
    tell_of(turn, kind == ITEM_CROWN ? EVENT_CROWNED : wears ? EVENT_WORE : EVENT_TOOK, *item);
    item->count = left;
    if (left == 0) {
        world_remove_item(world, index);
    }
    pack_refresh(world);
}

void pack_gather(Turn *turn)
{
    World *world = turn->world;
    for (int i = world->item_count - 1; i >= 0; i--) {
        Item item = world->items[i].item;
        if (!hex_equal(world->items[i].at, turn->player->at)) {
            continue;
        }
        const ItemDef *def = def_of(turn, item);
        if (def->kind == ITEM_GOODS) {
            turn_tell(turn, (Event){.kind = EVENT_TEMPTED,
                                    .text = def->def.look.name,
                                    .verb = def->def.text,
                                    .amount = item.count});
        } else if (item_kind_is_worn(def->kind) || item.count == 0) {
            tell_of(turn, EVENT_FOUND, item);
        } else if (hero_has_room(&turn->world->hero, turn->world->content, item.def)) {
            if (world->items[i].thrown) {
                action_trigger(turn, turn->player, TRIGGER_GATHER, turn->player->at);
            }
            pick_up(turn, i);
        } else {
            tell_of(turn, EVENT_NO_ROOM, item);
        }
    }
}

/* The worn item that one underfoot could be swapped for, or NO_SLOT. */
static int swap_slot(const Turn *turn, Item item)
{
    return hero_worn(&turn->world->hero, turn->world->content, def_of(turn, item)->kind);
}

Refusal pack_check_take(Turn *turn, Command command)
{
    (void)command;
    int index = world_item_at(turn->world, turn->player->at);
    if (index < 0) {
        return REFUSAL_NOTHING_HERE;
    }
    Item item = turn->world->items[index].item;
    return hero_has_room(&turn->world->hero, turn->world->content, item.def) ||
                   swap_slot(turn, item) != NO_SLOT
               ? REFUSAL_NONE
               : REFUSAL_PACK_FULL;
}

void pack_take(Turn *turn, Command command)
{
    (void)command;
    World *world = turn->world;
    int index = world_item_at(world, turn->player->at);
    Item item = world->items[index].item;
    if (def_of(turn, item)->kind == ITEM_GOODS) {
        plunder(turn, index);
        return;
    }
    if (hero_has_room(&turn->world->hero, turn->world->content, item.def)) {
        pick_up(turn, index);
        return;
    }
    Item old = take_out(world, swap_slot(turn, item));
    tell_of(turn, EVENT_DROPPED, old);
    pick_up(turn, index);
    world_add_item_beneath(world, old, turn->player->at);
}

Refusal pack_check_use(Turn *turn, Command command)
{
    const ItemDef *def = pack_def(turn->world, command.slot);
    if (!def) {
        return REFUSAL_NO_SUCH_ITEM;
    }
    if (!def->use) {
        return REFUSAL_CANNOT_USE;
    }
    return breath_suffices(turn->player, def->use->cost) ? REFUSAL_NONE : REFUSAL_NO_BREATH;
}

void pack_use(Turn *turn, Command command)
{
    Actor *player = turn->player;
    const ItemDef *def = pack_def(turn->world, command.slot);
    Use use = turn_use(turn, def->use, player, player->at);
    use.means = MEANS_CONSUMED;
    turn->result.verb = def->use->verb;
    turn_report(turn, player, NULL,
                (Event){.kind = EVENT_USED, .verb = def->use->verb, .text = def->def.look.name});
    breath_spend(player, def->use->cost);
    pack_spend(turn->world, command.slot);
    action_queue(turn, use);
    action_trigger(turn, player, TRIGGER_CONSUME, player->at);
}

Refusal pack_check_equip(Turn *turn, Command command)
{
    const ItemDef *def = pack_def(turn->world, command.slot);
    if (!def) {
        return REFUSAL_NO_SUCH_ITEM;
    }
    return item_kind_is_worn(def->kind) ? REFUSAL_NONE : REFUSAL_CANNOT_WEAR;
}

void pack_wear(World *world, int slot)
{
    Hero *hero = &world->hero;
    int old = hero_worn(hero, world->content, world->content->items[hero->pack[slot].def].kind);
    if (old != NO_SLOT) {
        hero->pack[old].worn = false;
    }
    hero->pack[slot].worn = true;
}

void pack_equip(Turn *turn, Command command)
{
    Item *item = &turn->world->hero.pack[command.slot];
    if (item->worn) {
        item->worn = false;
    } else {
        pack_wear(turn->world, command.slot);
    }
    tell_of(turn, item->worn ? EVENT_WORE : EVENT_REMOVED, *item);
    pack_refresh(turn->world);
}

Refusal pack_check_drop(Turn *turn, Command command)
{
    if (!pack_def(turn->world, command.slot)) {
        return REFUSAL_NO_SUCH_ITEM;
    }
    bool room =
        turn->world->item_count < FLOOR_ITEM_MAX && pack_can_lie(turn->level, turn->player->at);
    return room ? REFUSAL_NONE : REFUSAL_FLOOR_FULL;
}

/* It goes under what is there, as it is often dropped to make room for that. */
void pack_drop(Turn *turn, Command command)
{
    Item item = take_out(turn->world, command.slot);
    world_add_item_beneath(turn->world, item, turn->player->at);
    tell_of(turn, EVENT_DROPPED, item);
    pack_refresh(turn->world);
}
