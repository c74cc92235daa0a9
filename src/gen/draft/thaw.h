/* Making ice safe to be on. A slide from firm ground can always be taken back, so it is enough that
 * every hex lies on a lane from firm ground that can itself be reached. */
#ifndef HEXBARROW_GEN_DRAFT_THAW_H
#define HEXBARROW_GEN_DRAFT_THAW_H

#include "gen/draft/draft.h"

/* Thaws single hexes until that holds of all the safe hexes, which are connected. */
void thaw_footholds(Draft *draft);

#endif
