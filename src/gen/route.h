/* The route of a run: where it starts, and where each level's ways on lead. It depends only on the
 * seed, the terms, the data and the ways taken, so two players of one seed face the same choices.
 */
#ifndef HEXBARROW_GEN_ROUTE_H
#define HEXBARROW_GEN_ROUTE_H

#include "world/world.h"

/* Checks that a run can be begun on these terms. */
bool route_allows(const Content *content, Terms terms, Error *error);

/* The first place of a world whose terms are set. */
Place route_start(const World *world);

/* The places that the world's level leads to. Returns how many: two as a rule, which differ in what
 * they offer, and in their land where the tier has several; one, the flight, from the last depth;
 * and none from the flight, or in practice. */
int route_ways(const World *world, Place ways[WAY_COUNT]);

/* Which of `count` ways the exit on a hex is: they take turns, in the order of the grid. */
int route_way_at(const Level *level, Hex exit, int count);

#endif
