/* Where a lane or a beam goes. It passes through creatures and stops at what is solid. Mirrors bend
 * a beam, and ground that carries takes nothing from the length of a long one, so that on a level
 * that wraps it can come all the way round. */
#ifndef HEXBARROW_RULES_LANDS_LANE_H
#define HEXBARROW_RULES_LANDS_LANE_H

#include "hex/shape.h"
#include "rules/turn/turn.h"

/* Whether something that runs `length` hexes crosses this one for nothing. */
static inline bool lane_is_carried(const Level *level, Hex hex, int length)
{
    return length >= CARRIED_LENGTH && (level_ground(level, hex)->flags & TERRAIN_CARRIES);
}

/* Adds the hexes of a part's lane in their order, but for those that are listed already. One that
 * has been carried round stops short of where it began. */
void lane_trace(const Turn *turn, const Part *part, Hex from, Direction direction, HexList *out);

#endif
