/* Shapes that look grown, not built. */
#ifndef HEXBARROW_GEN_GROWTH_H
#define HEXBARROW_GEN_GROWTH_H

#include "gen/draft.h"
#include "hex/shape.h"

/* A rounded, lopsided patch of about `size` hexes from `seed`, over sites that `way` allows. Each
 * touches an earlier one. */
void growth_blob(Draft *draft, Site seed, Way way, int size, HexList *blob);

/* One step of a cellular automaton: a site becomes floor if most of the seven hexes on and about
 * it are, and floor that is outnumbered becomes the commoner of wall and chasm beside it. */
void growth_erode(Draft *draft);

/* Stands a lone piece of `terrain` in each stretch of floor that is `radius` wide all round. */
void growth_break_up(Draft *draft, int radius, DefId terrain);

#endif
