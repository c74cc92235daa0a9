#include "rules/lands/lane.h"

void lane_trace(const Level *level, const Part *part, Hex from, Direction direction, HexList *out)
{
    bool digs = part_has_effect(part, EFFECT_DIG);
    bool carried = false;
    Hex at = from;
    for (int left = part->area.size, gone = 0; left > 0 && gone < HEX_LIST_MAX; gone++) {
        at = level_step(level, at, direction);
        if (!grid_contains(&level->grid, at) || (carried && hex_equal(at, from))) {
            return;
        }
        if (!hexlist_has(out, at)) {
            hexlist_add(out, at);
        }
        int bend = part->area.shape == SHAPE_BEAM ? level_ground(level, at)->bend : 0;
        if (bend == 0 && !digs && level_is(level, at, TERRAIN_SOLID)) {
            return;
        }
        direction = direction_turn(direction, bend);
        bool free = lane_is_carried(level, at, part->area.size);
        carried |= free;
        left -= !free;
    }
}
