#include "gen/draft/growth.h"

/* A drunkard's walk with a brush of three hexes, which leaves no thin threads. */
void growth_blob(Draft *draft, Site seed, Way way, int size, HexList *blob)
{
    blob->count = 0;
    hexlist_add(blob, draft_hex(draft, seed));
    Site at = seed;
    for (int step = 0; step < 2 * size && blob->count < size; step++) {
        int side = rng_below(&draft->rng, DIRECTION_COUNT);
        const PackedSite *next = draft->plots[at].next;
        Site brush[] = {next[side], next[(side + 1) % DIRECTION_COUNT]};
        for (int i = 0; i < COUNT_OF(brush); i++) {
            if ((draft->plots[brush[i]].marks & (way.need | way.shun)) != way.need) {
                continue;
            }
            at = brush[i];
            if (!hexlist_has(blob, draft_hex(draft, at))) {
                hexlist_add(blob, draft_hex(draft, at));
            }
        }
    }
}
