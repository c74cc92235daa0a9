#include "gen/lands/furnish.h"

enum {
    BITE_CHANCE = 25
};

bool furnish_hex(Draft *draft, Hex hex, DefId terrain)
{
    Site site = draft_site(draft, hex);
    if (terrain == NO_DEF || !draft_is(draft, site, MARK_FLOOR) ||
        draft_is(draft, site, MARK_FIXED | MARK_KEPT) || draft_would_ignite(draft, site, terrain) ||
        !((draft->terrain_marks[terrain] & MARK_SAFE) || draft_can_spare(draft, site))) {
        return false;
    }
    draft_paint(draft, site, terrain);
    return true;
}

void furnish_scatter(Draft *draft, const Room *room, DefId terrain, int count)
{
    HexList hexes;
    room_list(room, &hexes);
    for (int tries = 2 * hexes.count; tries > 0 && count > 0; tries--) {
        Hex hex = hexes.hexes[rng_below(&draft->rng, hexes.count)];
        bool is_clear =
            draft_count_around(draft, draft_site(draft, hex), MARK_OPEN) == DIRECTION_COUNT;
        if (is_clear && furnish_hex(draft, hex, terrain)) {
            count--;
        }
    }
}

void furnish_verge(Draft *draft, const Room *room, DefId terrain, int length)
{
    HexList edge;
    room_list_edge(room, &edge);
    Hex at = room->centre;
    bool begun = false;
    for (int tries = 8 * edge.count; tries > 0 && length > 0; tries--) {
        Hex hex = edge.hexes[rng_below(&draft->rng, edge.count)];
        if ((!begun || hex_distance(hex, at) == 1) && furnish_hex(draft, hex, terrain)) {
            begun = true;
            at = hex;
            length--;
        }
    }
}

void furnish_machine(Draft *draft, Hex hex)
{
    if (draft->machine != TERRAIN_ID_FLOOR && furnish_hex(draft, hex, draft->machine)) {
        draft_mark(draft, draft_site(draft, hex), MARK_FIXED);
    }
}

void furnish_for_foes(Draft *draft, const Fight *fight)
{
    const StratumDef *land = draft->stratum;
    const Room *room = &fight->room;
    int reachers = encounter_count_role(&fight->foes, draft->content, FIGHT_REACHES);
    int movers = encounter_count_role(&fight->foes, draft->content, FIGHT_MOVES);
    int holders = encounter_count_role(&fight->foes, draft->content, FIGHT_HOLDS);
    HexList hexes;
    room_list(room, &hexes);
    if (movers > 0 || rng_percent(&draft->rng, 50)) {
        furnish_verge(draft, room, TERRAIN_ID_CHASM, 2 + movers);
    }
    furnish_scatter(draft, room, land->trap, holders);
    furnish_scatter(draft, room, draft->cover, hexes.count * land->clutter * (1 + reachers) / 200);
}

void furnish_roughen(Draft *draft, const Room *room)
{
    HexList edge;
    room_list_edge(room, &edge);
    for (int i = 0; i < edge.count; i++) {
        Site site = draft_site(draft, edge.hexes[i]);
        bool corner = draft_count_around(draft, site, MARK_ROOM) <= 3;
        if (corner || rng_percent(&draft->rng, BITE_CHANCE)) {
            furnish_hex(draft, edge.hexes[i], TERRAIN_ID_WALL);
        }
    }
}
