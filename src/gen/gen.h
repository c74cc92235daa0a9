/* Making levels. Each call replaces the world's level, monsters, items and hazards, and places
 * the player.
 *
 * A level is drawn in a Draft (gen/layout.h lists the stages), copied to the world, and then
 * populated. No stage ever starts again, so the time is bounded whatever the data. */
#ifndef HEXBARROW_GEN_GEN_H
#define HEXBARROW_GEN_GEN_H

#include "world/world.h"

enum {
    GEN_USUAL_SCALE = 100,
    GEN_MAX_SCALE = 350,
};

/* The level at `world->place`. It depends only on the seed, the place and the data. It has one
 * way on and one shrine. They and every item can be walked to without harm, and no monster is in
 * sight of the player. */
void gen_level(World *world);

/* The same with sides of `scale` percent, from the usual to the most, for measuring speed. */
void gen_level_scaled(World *world, int scale);

/* Exactly the level that a plan with a start describes, as for practice. What the plan leaves to
 * chance is that of `world->place`. */
void gen_from_plan(World *world, const Plan *plan);

#endif
