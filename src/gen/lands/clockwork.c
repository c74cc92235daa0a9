/* Halls that are each filled by one great wheel, or by two small ones, with a still walk round the
 * edge. Cogs, traps and gaps ride on the rings. */
#include "gen/lands/carve.h"

#include "gen/lands/chain.h"
#include "gen/lands/furnish.h"

enum {
    PINION_RADIUS = 2,
    PAIR_CHANCE = 35,
};

static Room shape(Draft *draft, const Fight *fight)
{
    (void)fight;
    return rng_percent(&draft->rng, PAIR_CHANCE)
               ? room_oblong(&draft->rng, PINION_RADIUS + 1, 2 * PINION_RADIUS + 2)
               : room_hexagon((Hex){0, 0}, carve_radius(draft, 4));
}

/* The way along a room that is drawn out; none if it is regular. */
static Hex long_axis(const Room *room)
{
    return (Hex){room->x > room->y || room->x > room->z, room->y > room->x || room->y > room->z};
}

static void furnish(Draft *draft, const Fight *fight)
{
    const Room *room = &fight->room;
    Hex apart = hex_scale(long_axis(room), PINION_RADIUS + 1);
    if (hex_length(apart) == 0) {
        furnish_machine(draft, room->centre);
    } else {
        furnish_hex(draft, hex_add(room->centre, apart), draft_terrain(draft, "pinion"));
        furnish_hex(draft, hex_subtract(room->centre, apart), draft_terrain(draft, "pinion"));
    }
    furnish_scatter(draft, room, TERRAIN_ID_CHASM, 1);
    furnish_for_foes(draft, fight);
}

void carve_clockwork(Draft *draft, Scheme *scheme)
{
    chain_carve(draft, scheme,
                &(ChainStyle){.shape = shape, .furnish = furnish, .door_chance = 40});
}
