/* Chambers as on a rectangular array, with doors between them. Each is laid out to one of a few
 * plans, by what is buried in it. */
#include "gen/lands/carve.h"

#include "gen/lands/chain.h"
#include "gen/lands/furnish.h"

/* Patterns: each says whether an offset from the centre, not beside the wall, is part of it. */

static bool centre(const Room *room, Hex at)
{
    (void)room;
    return hex_length(at) == 0;
}

static bool heart(const Room *room, Hex at)
{
    return room_inset_at(room, at) >= 2;
}

static bool spine(const Room *room, Hex at)
{
    return room_inset_at(room, at) == room_inset_at(room, (Hex){0, 0});
}

static bool aisles(const Room *room, Hex at)
{
    return room_inset_at(room, at) == 1 && at.x % 2 == 0 && at.y % 2 == 0;
}

static bool triangle(const Room *room, Hex at)
{
    (void)room;
    return hex_length(at) == 2 && hex_bearing(at) % 4 == 1;
}

typedef struct {
    bool (*covers)(const Room *room, Hex at);
    const char *terrain;
} Pattern;

static const struct {
    FightRole against;
    Pattern patterns[2];
} PLANS[] = {
    {FIGHT_HOLDS, {{centre, "brazier"}}},
    {FIGHT_HOLDS, {{triangle, "spikes"}, {centre, "pillar"}}},
    {FIGHT_HOLDS, {{heart, "water"}, {centre, "pillar"}}},
    {FIGHT_REACHES, {{aisles, "pillar"}}},
    {FIGHT_REACHES, {{spine, "wall"}}},
    {FIGHT_REACHES, {{triangle, "pillar"}}},
    {FIGHT_MOVES, {{spine, "chasm"}}},
    {FIGHT_MOVES, {{triangle, "brazier"}}},
    {FIGHT_MOVES, {{triangle, "pillar"}, {centre, "chasm"}}},
    {FIGHT_HELPS, {{heart, "grass"}, {triangle, "pillar"}}},
    {FIGHT_HELPS, {{triangle, "snare"}, {centre, "pillar"}}},
};

static void lay_pattern(Draft *draft, const Room *room, const Pattern *pattern)
{
    HexList hexes;
    room_list(room, &hexes);
    for (int i = 0; i < hexes.count && pattern->covers; i++) {
        Hex at = hex_subtract(hexes.hexes[i], room->centre);
        Site site = draft_site(draft, hexes.hexes[i]);
        if (room_inset_at(room, at) >= 1 && pattern->covers(room, at)) {
            draft_paint(draft, site, TERRAIN_ID_FLOOR);
            furnish_hex(draft, hexes.hexes[i], draft_terrain(draft, pattern->terrain));
        }
    }
}

static void furnish(Draft *draft, const Fight *fight)
{
    int chosen = 0;
    for (int i = 0, suitable = 0; i < COUNT_OF(PLANS); i++) {
        bool suits = encounter_count_role(&fight->foes, draft->content, PLANS[i].against) > 0;
        if (suits && rng_below(&draft->rng, ++suitable) == 0) { /* each is as likely to be kept */
            chosen = i;
        }
    }
    furnish_machine(draft, fight->room.centre);
    lay_pattern(draft, &fight->room, &PLANS[chosen].patterns[0]);
    lay_pattern(draft, &fight->room, &PLANS[chosen].patterns[1]);
    furnish_for_foes(draft, fight);
}

/* Those that reach get a long room to do it in. */
static Room shape(Draft *draft, const Fight *fight)
{
    int radius = carve_radius(draft, 3);
    if (encounter_count_role(&fight->foes, draft->content, FIGHT_REACHES) > 0) {
        return room_oblong(&draft->rng, radius, radius + 1);
    }
    return rng_percent(&draft->rng, 50) ? room_rhombus(&draft->rng, radius)
                                        : room_hexagon((Hex){0, 0}, radius);
}

void carve_tombs(Draft *draft, Scheme *scheme)
{
    chain_carve(draft, scheme,
                &(ChainStyle){.shape = shape, .furnish = furnish, .door_chance = 70});
}
