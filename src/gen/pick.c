#include "gen/pick.h"

int pick_weight(const Rarity *rarity, int depth)
{
    return depth >= rarity->first_depth && depth <= rarity->last_depth ? rarity->weight : 0;
}

DefId pick_weighted(Rng *rng, const int weights[], int count)
{
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        total += (uint64_t)weights[i];
    }
    if (total == 0) {
        return NO_DEF;
    }
    uint64_t left = rng_next(rng) % total;
    DefId picked = 0;
    while (picked < count - 1 && left >= (uint64_t)weights[picked]) {
        left -= (uint64_t)weights[picked++];
    }
    return picked;
}
