#include "world/check.h"

/* Each of these returns what is wrong, or NULL. */

static const char *check_run(const World *world)
{
    if (world->actor_count == 0 || world->place.stratum == NO_DEF ||
        world->arrival_turn > world->turn) {
        return "the player or the land is missing, or the arrival is yet to come";
    }
    if ((world->actors[0].life <= 0) != (world->ending.outcome == OUTCOME_DIED)) {
        return "the player's life does not match the outcome";
    }
    for (int i = 0; i < world->hazard_count; i++) {
        if (world->hazards[i].due < world->turn) {
            return "a hazard is overdue";
        }
    }
    return NULL;
}

static const char *check_level(const World *world)
{
    const Level *level = &world->level;
    for (int i = 0; i < grid_size(&level->grid); i++) {
        const Tile *tile = &level->tiles[i];
        if (int_max(tile->terrain, tile->cloud) >= world->content->counts[DEF_TERRAIN] ||
            (tile->cloud == NO_CLOUD) != (tile->cloud_turns == 0)) {
            return "a hex has unknown terrain, or an endless cloud";
        }
        if (tile->occupant > 0 &&
            (tile->occupant > world->actor_count ||
             !hex_equal(world->actors[tile->occupant - 1].at, grid_hex(&level->grid, i)))) {
            return "a hex is held by a creature that is not there";
        }
    }
    return NULL;
}

static bool is_item(const World *world, const Item *item)
{
    ItemKind kind = world->content->items[item->def].kind;
    return (item->count > 0 || kind == ITEM_WAND) && (!item->worn || item_kind_is_worn(kind));
}

static const char *check_items(const World *world)
{
    const Hero *hero = &world->hero;
    bool labelled[PACK_SIZE] = {0};
    for (int slot = 0; slot < hero->item_count; slot++) {
        const Item *item = &hero->pack[slot];
        ItemKind kind = world->content->items[item->def].kind;
        if (!is_item(world, item) || labelled[item->label]) {
            return "an item in the pack is malformed, or has no label of its own";
        }
        if (item->worn && hero_worn(hero, world->content, kind) != slot) {
            return "two items of one kind are worn";
        }
        labelled[item->label] = true;
    }
    for (int i = 0; i < world->item_count; i++) {
        if (!is_item(world, &world->items[i].item) || world->items[i].item.worn) {
            return "an item on the floor is malformed";
        }
    }
    return NULL;
}

static const char *check_actor(const World *world, int index)
{
    const Actor *actor = &world->actors[index];
    if (index == 0 ? actor->id != PLAYER_ID
                   : actor->id <= actor[-1].id || actor->id >= world->next_id) {
        return "the creatures' ids are out of order";
    }
    if (level_tile(&world->level, actor->at).occupant != index + 1) {
        return "a creature shares a hex";
    }
    if (actor->life > actor_stat(actor, STAT_LIFE) ||
        actor->breath > int_max(actor_stat(actor, STAT_BREATH), 0)) {
        return "a creature has more than its whole life or breath";
    }
    if (index == 0) {
        bool plain = actor->def == NO_DEF && actor->intent.attack == NO_ATTACK;
        return plain && actor->role == ROLE_NONE ? NULL : "the player is a monster";
    }
    if (actor->def == NO_DEF || actor->life == 0) {
        return "a monster is unknown or dead";
    }
    if (actor->intent.attack < NO_ATTACK ||
        actor->intent.attack >= world->content->monsters[actor->def].attack_count) {
        return "a monster intends an attack that it does not have";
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
    static const char *(*const CHECKS[])(const World *) = {check_run, check_level, check_items,
                                                           check_actors};
    if (!world->level.tiles || !grid_is_valid(&world->level.grid)) {
        return error_set(error, "the level's outline is malformed");
    }
    Lexicon lexicon = lexicon_of(world->content);
    lexicon.scope = &world->level.grid;
    if (!table_check("world", &WORLD_TABLE, world, &lexicon, error)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        const char *fault = CHECKS[i](world);
        if (fault) {
            return error_set(error, "%s", fault);
        }
    }
    return true;
}
