#include "preview/doubt.h"

static bool borders_sight(const Vision *vision, Hex offset)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (sight_mask_has(&vision->seen, hex_step(offset, direction))) {
            return true;
        }
    }
    return false;
}

/* It is the one place past the edge of sight that a foe can be sent to, and whether it has room for
 * that foe is unknown. Water has room for any. */
static void flood_the_entrance(World *world, const Vision *vision)
{
    if (!vision_sees(vision, world->arrival) && !world_is_occupied(world, world->arrival)) {
        level_set_terrain(&world->level, world->arrival, TERRAIN_ID_WATER);
    }
}

/* They count as summoned by the foes in sight, as some monsters out of it may be. */
void doubt_crowd(World *world, const Vision *vision)
{
    int known = world->actor_count;
    bool in_walls = false;
    for (int i = 0; i < known; i++) {
        in_walls |= actor_has(&world->actors[i], TRAIT_PHASES);
    }
    for (int radius = 2; radius <= SIGHT_RADIUS + 1; radius++) {
        for (int i = 0; i < DIRECTION_COUNT * radius; i++) {
            Hex offset = shape_ring_hex(radius, i);
            Hex hex = hex_add(vision->eye, offset);
            bool is_wall = sight_mask_has(&vision->shown, offset) &&
                           level_is(&world->level, hex, TERRAIN_SOLID);
            if (vision_sees(vision, hex) || (is_wall && !in_walls) ||
                !borders_sight(vision, offset)) {
                continue;
            }
            Actor *stranger = world_add_monster(world, 0, hex);
            if (stranger) {
                stranger->life = HERO_MAX_STAT;
                stranger->summoner = known > 1 ? world->actors[1 + i % (known - 1)].id : NO_ACTOR;
                level_set_terrain(&world->level, hex, is_wall ? TERRAIN_ID_WALL : TERRAIN_ID_FLOOR);
                hexset_put(&world->level.clear, hex, false);
            }
        }
    }
    flood_the_entrance(world, vision);
}

/* What a boon happens to splash out of sight was not aimed there, and changes nothing shown. */
static bool is_aimed_by_player(const Turn *turn, const Spared *spared)
{
    return spared->use.actor == turn->player && spared->use.means != MEANS_PERK &&
           part_is_harmful(spared->part);
}

bool doubt_differs(const Turn *plain, const Turn *crowded)
{
    for (int i = 0; i < crowded->spared; i++) {
        if (is_aimed_by_player(crowded, &crowded->tools->spared[i])) {
            return true;
        }
    }
    for (int i = 0; i < plain->world->actor_count; i++) {
        const Actor *one = &plain->world->actors[i];
        const Actor *other = &crowded->world->actors[i];
        if ((i == 0 || one->now.witnessed) &&
            (one->life != other->life || one->breath != other->breath ||
             !hex_equal(one->at, other->at))) {
            return true;
        }
    }
    return crowded->overrun_count > 0 || !vision_sees(&plain->at_start, plain->player->at);
}
