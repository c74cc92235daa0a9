/* Shapes that look grown, not built. */
#ifndef HEXBARROW_GEN_DRAFT_GROWTH_H
#define HEXBARROW_GEN_DRAFT_GROWTH_H

#include "gen/draft/draft.h"
#include "hex/shape.h"

/* A rounded, lopsided patch of about `size` hexes from `seed`, over sites that `way` allows. Each
 * touches an earlier one. */
void growth_blob(Draft *draft, Site seed, Way way, int size, HexList *blob);

#endif
