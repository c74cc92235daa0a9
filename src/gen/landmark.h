/* Where the way on, the start and the shrine go: far apart, and with room about them. */
#ifndef HEXBARROW_GEN_LANDMARK_H
#define HEXBARROW_GEN_LANDMARK_H

#include "gen/draft.h"

/* The safe hexes of the draft are all connected. An arena's way on is kept. Afterwards MARK_CALM
 * covers all that is in sight of the start, or a short walk from it. */
void landmark_choose_all(Draft *draft);

#endif
