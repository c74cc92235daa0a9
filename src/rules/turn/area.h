/* Which hexes and creatures a part of an action reaches. */
#ifndef HEXBARROW_RULES_TURN_AREA_H
#define HEXBARROW_RULES_TURN_AREA_H

#include "rules/turn/turn.h"

/* The hex that an area starts from or lies about. */
static inline Hex area_middle(const Use *use, const Part *part)
{
    return part->area.anchor == ANCHOR_SELF ? use->from : use->target;
}

/* Whether it is made of lanes, rather than spread from its middle. */
static inline bool area_runs(const Area *area)
{
    return area->shape == SHAPE_LANE || area->shape == SHAPE_BEAM || area->shape == SHAPE_STAR;
}

/* Its radius or length in this use, which gear can swell. */
int area_size(const Turn *turn, const Use *use, const Area *area);

/* Replaces `out` with the area's hexes, nearest first. Solid terrain shelters what is behind it,
 * but is itself included. Creatures and clouds shelter nothing. */
void area_hexes(const Turn *turn, const Use *use, const Part *part, HexList *out);

/* Replaces `out` with all the hexes whose ground has a say in that. */
void area_course(const Turn *turn, const Use *use, const Part *part, HexList *out);

/* Whether the part is for this creature, should it stand in the area. */
bool area_affects(const Use *use, const Part *part, const Actor *creature);

/* Whether the part is something that the actor does to itself. */
static inline bool area_is_own_body(const Use *use, const Part *part)
{
    return use->side != SIDE_NEITHER && part_is_on_self(part);
}

#endif
