/* A level's terrain, from solid rock to finished, in stages:
 *
 *   1. vault.h     stamps the arena and the vaults, which nothing later paints over;
 *   2. carve.h     the stratum's generator carves the level round them;
 *   3. tunnel.h    joins all that is apart, and adds loops;
 *   4. landmark.h  chooses the way on, the start and the shrine;
 *   5. dress.h     adds the stratum's patches and features where they cut no route. */
#ifndef HEXBARROW_GEN_LAYOUT_H
#define HEXBARROW_GEN_LAYOUT_H

#include "gen/draft.h"

/* `draft` is fresh from draft_begin. The sides are `scale` percent of the usual. */
void layout_level(Draft *draft, int scale);

#endif
