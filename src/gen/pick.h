/* Weighted choices among definitions. */
#ifndef HEXBARROW_GEN_PICK_H
#define HEXBARROW_GEN_PICK_H

#include "base/rng.h"
#include "content/defs.h"

/* Its weight at a depth, which is 0 outside its range. */
int pick_weight(const Rarity *rarity, int depth);

/* One of `count` definitions, by their weights. NO_DEF if those are all 0. */
DefId pick_weighted(Rng *rng, const int weights[], int count);

#endif
