#include "gen/draft/thaw.h"

static bool is_slick(const Draft *draft, Site site)
{
    return draft_is(draft, site, MARK_SAFE) && (draft_ground(draft, site)->flags & TERRAIN_SLICK);
}

/* Notes all that can be crossed or stopped on, from one firm site on. */
static void skate_from(Draft *draft, Site source, bool crossed[], Site queue[])
{
    int count = 0;
    queue[count++] = source;
    crossed[source] = true;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Site at = draft->plots[queue[i]].next[side];
            for (; is_slick(draft, at); at = draft->plots[at].next[side]) {
                crossed[at] = true;
            }
            if (draft_is(draft, at, MARK_SAFE) && !crossed[at]) {
                crossed[at] = true;
                queue[count++] = at;
            }
        }
    }
}

/* Ice that is crossed, beside a safe hex that is not; NO_SITE if there is none. */
static Site find_foothold(const Draft *draft, const Site order[], const bool crossed[])
{
    for (int i = 0; i < draft->size; i++) {
        Site site = order[i];
        for (int side = 0; side < DIRECTION_COUNT && crossed[site] && is_slick(draft, site);
             side++) {
            Site next = draft->plots[site].next[side];
            if (draft_is(draft, next, MARK_SAFE) && !crossed[next]) {
                return site;
            }
        }
    }
    return NO_SITE;
}

void thaw_footholds(Draft *draft)
{
    bool *crossed = memory_new((size_t)draft->size + 1, sizeof *crossed);
    Site *queue = memory_new((size_t)draft->size, sizeof *queue);
    Site *order = draft_shuffled(draft);
    for (Site firm = draft->start; firm != NO_SITE; firm = find_foothold(draft, order, crossed)) {
        draft_put(draft, firm, TERRAIN_ID_FLOOR);
        skate_from(draft, firm, crossed, queue);
    }
    free(crossed);
    free(queue);
    free(order);
}
