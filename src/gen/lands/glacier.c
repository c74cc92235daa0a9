/* Caverns floored with ice from wall to wall, but for a few drifts of snow to stop on. Each has a
 * crevasse, and so a lane that ends in it from most hexes. */
#include "gen/lands/carve.h"

#include "gen/lands/chain.h"
#include "gen/lands/furnish.h"

enum {
    CREVASSE_LENGTH = 3,
    DRIFT_CHANCE = 14,
};

static void furnish(Draft *draft, const Fight *fight)
{
    furnish_verge(draft, &fight->room, TERRAIN_ID_CHASM, CREVASSE_LENGTH);
    furnish_roughen(draft, &fight->room);
    furnish_machine(draft, fight->room.centre);
    furnish_for_foes(draft, fight);
    HexList hexes;
    room_list(&fight->room, &hexes);
    for (int i = 0; i < hexes.count; i++) {
        Site site = draft_site(draft, hexes.hexes[i]);
        if (draft_is(draft, site, MARK_FLOOR) && !rng_percent(&draft->rng, DRIFT_CHANCE)) {
            draft_paint(draft, site, draft->floor);
        }
    }
}

void carve_glacier(Draft *draft, Scheme *scheme)
{
    chain_carve(draft, scheme,
                &(ChainStyle){.shape = chain_cavern, .furnish = furnish, .door_chance = 0});
}
