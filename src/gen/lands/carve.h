/* The generators. Each is given a draft with no hexes yet. It shapes it, builds the scheme's
 * vaults, and says where the rooms of the scheme are. It may leave parts of its work unconnected.
 */
#ifndef HEXBARROW_GEN_LANDS_CARVE_H
#define HEXBARROW_GEN_LANDS_CARVE_H

#include "gen/scheme.h"

typedef void Carver(Draft *draft, Scheme *scheme);

#define ROW(id, name, function, ...) Carver function;
#include "content/words/generators.def"

/* The stratum's own size of room, if it gives one. */
static inline int carve_radius(const Draft *draft, int usual)
{
    return draft->stratum->room > 0 ? draft->stratum->room : usual;
}

#endif
