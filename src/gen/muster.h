/* Putting monsters on a level. None is ever put on a hex with MARK_CALM. */
#ifndef HEXBARROW_GEN_MUSTER_H
#define HEXBARROW_GEN_MUSTER_H

#include "gen/draft.h"

/* The monster or keeper of a legend, exactly as it says. */
void muster_named(World *world, const Draft *draft, const Placement *placement);

/* The stratum's keeper, as near to a site as it can be. */
void muster_keeper(World *world, Draft *draft, Site near);

/* A group of the depth on and about a site, facing outward. It has aquatic monsters only if there
 * is water at hand for them, and never as guardians. */
void muster_group(World *world, Draft *draft, Site centre, Awareness awareness, Role role);

#endif
