/* Sea caves, each worn round by the blowhole in the pool at its middle. */
#include "gen/lands/carve.h"

#include "gen/lands/chain.h"
#include "gen/lands/furnish.h"

static void furnish(Draft *draft, const Fight *fight)
{
    Hex middle = fight->room.centre;
    furnish_roughen(draft, &fight->room);
    furnish_machine(draft, middle);
    furnish_for_foes(draft, fight);
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        furnish_hex(draft, hex_step(middle, side), TERRAIN_ID_WATER);
    }
}

void carve_caves(Draft *draft, Scheme *scheme)
{
    chain_carve(draft, scheme,
                &(ChainStyle){.shape = chain_cavern, .furnish = furnish, .door_chance = 0});
}
