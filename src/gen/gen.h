/* Making levels. Each call replaces the world's level, monsters, items and hazards, and places
 * the player.
 *
 * A level is drawn in a Draft, stage by stage, copied to the world, and then
 * populated. No stage ever starts again, so the time is bounded whatever the data. */
#ifndef HEXBARROW_GEN_GEN_H
#define HEXBARROW_GEN_GEN_H

#include "gen/scheme.h"

/* The level at `world->place`. It depends only on the seed, the place, the law and the data. It has
 * one shrine and two ways on, or one at the last depth. They and every item can be walked to
 * without harm, and no monster that is in sight of the player is awake and facing them. */
void gen_level(World *world);

/* The terrain alone, in a draft that is fresh from draft_begin. */
void gen_lay_out(Draft *draft, Scheme *scheme);

/* Exactly the level that a plan with a start describes, as for practice. What the plan leaves to
 * chance is that of `world->place`. */
void gen_from_plan(World *world, const Plan *plan);

#endif
