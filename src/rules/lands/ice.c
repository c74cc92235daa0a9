#include "rules/lands/ice.h"

#include "model/footing.h"

bool ice_slides(const World *world, const Actor *actor, Hex hex)
{
    return footing_slides(actor, level_tile(&world->level, hex).flags) &&
           world_item_at(world, hex) < 0;
}

bool ice_glides(const World *world, const Actor *actor, Hex hex, Hex next)
{
    Tile ahead = level_tile(&world->level, next);
    return ice_slides(world, actor, hex) && footing_glides_on(actor, ahead.flags) &&
           !ahead.occupant && level_contains(&world->level, next);
}

Hex ice_landing(const World *world, const Actor *actor, Direction direction)
{
    const Level *level = &world->level;
    Hex at = level_step(level, actor->at, direction);
    while (ice_glides(world, actor, at, level_step(level, at, direction)) &&
           !hex_equal(at, actor->at)) {
        at = level_step(level, at, direction);
    }
    return at;
}
