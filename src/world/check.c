#include "world/check.h"

#include <string.h>

/* Far beyond any run, and far from overflowing. */
enum {
    COUNTER_MAX = 1 << 30
};

static bool within(int value, int low, int high)
{
    return value >= low && value <= high;
}

static bool is_def(const World *world, DefKind kind, DefId id)
{
    return within(id, 0, world->content->counts[kind] - 1);
}

static bool is_place(const World *world, Hex hex)
{
    const Grid *grid = &world->level.grid;
    return grid_contains(grid, hex) && hex_equal(hex, grid_normalise(grid, hex));
}

static bool is_near(Hex hex)
{
    return within(hex.x, -2 * GRID_MAX_SIDE, 2 * GRID_MAX_SIDE) &&
           within(hex.y, -2 * GRID_MAX_SIDE, 2 * GRID_MAX_SIDE);
}

static bool is_direction(Direction direction)
{
    return within((int)direction, DIRECTION_E, DIRECTION_NE);
}

/* Each of these returns what is wrong, or NULL. */

static const char *check_run(const World *world)
{
    if (!within(world->place.depth, 1, DEPTH_MAX) || !within(world->turn, 1, COUNTER_MAX) ||
        !within(world->arrival_turn, 0, world->turn) ||
        !within(world->waker_turn, 0, COUNTER_MAX) ||
        !within(world->next_id, PLAYER_ID + 1, COUNTER_MAX)) {
        return "the depth, a turn or the next id is out of range";
    }
    if (!within(world->actor_count, 1, ACTOR_MAX) ||
        !within(world->item_count, 0, FLOOR_ITEM_MAX) ||
        !within(world->hazard_count, 0, HAZARD_MAX)) {
        return "there are too many creatures, items or hazards";
    }
    const Ending *ending = &world->ending;
    if (!within((int)ending->outcome, 0, OUTCOME_COUNT - 1) ||
        !memchr(ending->cause, '\0', sizeof ending->cause) ||
        !memchr(ending->story, '\0', sizeof ending->story)) {
        return "the ending is malformed";
    }
    if ((world->actors[0].life <= 0) != (ending->outcome == OUTCOME_DIED)) {
        return "the player's life does not match the outcome";
    }
    return NULL;
}

static const char *check_level(const World *world)
{
    const Level *level = &world->level;
    if (!level->tiles || !grid_is_valid(&level->grid) || !is_place(world, world->arrival)) {
        return "the level's outline or arrival is malformed";
    }
    for (int i = 0; i < grid_size(&level->grid); i++) {
        const Tile *tile = &level->tiles[i];
        if (!is_def(world, DEF_TERRAIN, tile->terrain) ||
            !is_def(world, DEF_TERRAIN, tile->cloud) ||
            (tile->cloud == NO_CLOUD) != (tile->cloud_turns == 0)) {
            return "a hex has unknown terrain, or an endless cloud";
        }
        if (tile->occupant == 0) {
            continue;
        }
        if (tile->occupant > world->actor_count ||
            !hex_equal(world->actors[tile->occupant - 1].at, grid_hex(&level->grid, i))) {
            return "a hex is held by a creature that is not there";
        }
    }
    return NULL;
}

static bool is_item(const World *world, const Item *item)
{
    if (!is_def(world, DEF_ITEM, item->def)) {
        return false;
    }
    ItemKind kind = world->content->items[item->def].kind;
    return within(item->count, kind == ITEM_WAND ? 0 : 1, ITEM_MAX_COUNT) &&
           (!item->worn || item_kind_is_worn(kind));
}

static const char *check_hero(const World *world)
{
    const Hero *hero = &world->hero;
    if (!is_def(world, DEF_KIT, hero->kit) || !within(hero->item_count, 0, PACK_SIZE) ||
        !within(hero->boon_count, 0, HERO_MAX_BOONS)) {
        return "the kit is unknown, or the pack or boons overflow";
    }
    bool labelled[PACK_SIZE] = {0};
    for (int slot = 0; slot < hero->item_count; slot++) {
        const Item *item = &hero->pack[slot];
        if (!is_item(world, item)) {
            return "an item in the pack is malformed";
        }
        ItemKind kind = world->content->items[item->def].kind;
        if (item->worn && hero_worn(hero, world->content, kind) != slot) {
            return "two items of one kind are worn";
        }
        if (!within(item->label, 0, PACK_SIZE - 1) || labelled[item->label]) {
            return "an item in the pack has no label of its own";
        }
        labelled[item->label] = true;
    }
    for (int i = 0; i < hero->boon_count; i++) {
        if (!is_def(world, DEF_BOON, hero->boons[i])) {
            return "a boon is unknown";
        }
    }
    return NULL;
}

static const char *check_monster(const World *world, const Actor *monster)
{
    if (!is_def(world, DEF_MONSTER, monster->def) || monster->life <= 0) {
        return "a monster is unknown or dead";
    }
    int attacks = world->content->monsters[monster->def].attack_count;
    if (!within(monster->intent.attack, NO_ATTACK, attacks - 1) ||
        !within(monster->next_attack, 0, MONSTER_MAX_ATTACKS) || !is_near(monster->intent.target)) {
        return "a monster intends an attack that it does not have";
    }
    if (!is_near(monster->goal) || !within(monster->patience, 0, COUNTER_MAX)) {
        return "a monster's goal is out of range";
    }
    return NULL;
}

static const char *check_actor(const World *world, int index)
{
    const Actor *actor = &world->actors[index];
    ActorId lowest = index == 0 ? PLAYER_ID : world->actors[index - 1].id + 1;
    if (!within(actor->id, lowest, index == 0 ? PLAYER_ID : world->next_id - 1)) {
        return "the creatures' ids are out of order";
    }
    if (!is_place(world, actor->at) || level_tile(&world->level, actor->at).occupant != index + 1) {
        return "a creature is outside the level, or shares a hex";
    }
    if (!within(actor->life, 0, actor_stat(actor, STAT_LIFE)) ||
        !within(actor->breath, 0, int_max(actor_stat(actor, STAT_BREATH), 0))) {
        return "a creature's life or breath is out of range";
    }
    if (!is_direction(actor->facing) || !within((int)actor->awareness, 0, AWARENESS_COUNT - 1) ||
        !within((int)actor->role, 0, ROLE_COUNT - 1)) {
        return "a creature's facing, awareness or role is out of range";
    }
    if (index > 0) {
        return check_monster(world, actor);
    }
    bool plain = actor->def == NO_DEF && actor->intent.attack == NO_ATTACK;
    return plain && actor->role == ROLE_NONE ? NULL : "the player is a monster";
}

static const char *check_things(const World *world)
{
    for (int i = 0; i < world->item_count; i++) {
        const FloorItem *floor = &world->items[i];
        if (!is_item(world, &floor->item) || floor->item.worn || !is_place(world, floor->at)) {
            return "an item on the floor is malformed";
        }
    }
    for (int i = 0; i < world->hazard_count; i++) {
        const Hazard *hazard = &world->hazards[i];
        if (!within(hazard->action, 0, world->content->action_count - 1) ||
            !within((int)hazard->side, 0, SIDE_COUNT - 1) || !is_near(hazard->from) ||
            !is_near(hazard->target) || !is_direction(hazard->direction) ||
            !within(hazard->due, world->turn, COUNTER_MAX)) {
            return "a hazard is malformed or overdue";
        }
    }
    return NULL;
}

static const char *check_actors(const World *world)
{
    const char *fault = NULL;
    for (int i = 0; i < world->actor_count && !fault; i++) {
        fault = check_actor(world, i);
    }
    return fault;
}

bool world_check(const World *world, Error *error)
{
    static const char *(*const CHECKS[])(const World *) = {check_run, check_level, check_hero,
                                                           check_actors, check_things};
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        const char *fault = CHECKS[i](world);
        if (fault) {
            return error_set(error, "%s", fault);
        }
    }
    return true;
}
