#include "rules/lands/lane.h"

/* Hexsides clockwise that a beam turns on a hex. A creature turns it only if it is in sight. */
static int bend_at(const Turn *turn, Hex hex)
{
    const Actor *there = world_actor_at(turn->world, hex);
    bool known = there && vision_sees(&turn->at_start, hex);
    return known && actor_has(there, TRAIT_REFLECTS) ? DIRECTION_COUNT / 2
                                                     : level_ground(turn->level, hex)->bend;
}

void lane_trace(const Turn *turn, const Part *part, Hex from, Direction direction, HexList *out)
{
    const Level *level = turn->level;
    bool digs = part_has_effect(part, EFFECT_DIG);
    bool carried = false;
    /* Whether it can come to a hex that is listed already. */
    bool may_cross = out->count > 0 || part->area.size >= GRID_MIN_RING_WIDTH;
    Hex at = from;
    for (int left = part->area.size, gone = 0; left > 0 && gone < HEX_LIST_MAX; gone++) {
        at = level_step(level, at, direction);
        if (!grid_contains(&level->grid, at) || (carried && hex_equal(at, from))) {
            return;
        }
        if (!may_cross || !hexlist_has(out, at)) {
            hexlist_add(out, at);
        }
        int bend = part->area.shape == SHAPE_BEAM ? bend_at(turn, at) : 0;
        if (bend == 0 && !digs && level_is(level, at, TERRAIN_SOLID)) {
            return;
        }
        direction = direction_turn(direction, bend);
        bool free = lane_is_carried(level, at, part->area.size);
        carried |= free;
        may_cross |= bend != 0;
        left -= !free;
    }
}
