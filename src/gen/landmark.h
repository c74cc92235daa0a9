/* The start, the shrine and the ways on: as near as the terrain lets them be to where the scheme
 * wants them. */
#ifndef HEXBARROW_GEN_LANDMARK_H
#define HEXBARROW_GEN_LANDMARK_H

#include "gen/scheme.h"

/* The safe hexes of the draft are all connected. An arena keeps its own ways on, and is given any
 * that it lacks. Afterwards MARK_CALM covers all that is near the start. */
void landmark_choose_all(Draft *draft, const Scheme *scheme);

#endif
