/* Putting monsters on a level. Only those that a legend names are ever put on a hex with MARK_CALM.
 */
#ifndef HEXBARROW_GEN_MUSTER_H
#define HEXBARROW_GEN_MUSTER_H

#include "gen/scheme.h"

/* The monster or keeper of a legend, exactly as it says. */
void muster_named(World *world, const Draft *draft, const Placement *placement);

/* The land's keeper, as near to a site as it can be. */
void muster_keeper(World *world, Draft *draft, Site near);

/* An encounter in its room, facing the way in: those that hold in front, and the rest behind. */
void muster_fight(World *world, Draft *draft, const Fight *fight, Awareness awareness, Role role);

#endif
