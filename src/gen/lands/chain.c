#include "gen/lands/chain.h"

#include "gen/draft/tunnel.h"
#include "gen/draft/vault.h"
#include "gen/lands/carve.h"

enum {
    PORCH_RADIUS = 2, /* in less, a cone covers every step of one who is met at the door */
    APSE_RADIUS = 2,
    LEAST_SIDE = 51, /* of the rock that is dug in, which is cropped afterwards */
    SIDE_PER_ROOM = 6,
    ROOMS_PER_ARENA = 3,
    MOST_SIDE = 151,
    ARCH_WIDTH = 3,
};

/* A fight is never held in a single doorway: there is an arch, or a second door. */
static void open_party_wall(Draft *draft, const Room *room, const Room *other, int door_chance)
{
    HexList wall;
    room_list_party_wall(draft, room, other, &wall);
    bool doors = wall.count >= ARCH_WIDTH && rng_percent(&draft->rng, door_chance) &&
                 (draft->terrain_marks[TERRAIN_ID_DOOR] & MARK_SAFE);
    int width = int_min(wall.count, ARCH_WIDTH), first = (wall.count - width) / 2;
    for (int i = 0; i < width; i++) {
        Site site = draft_site(draft, wall.hexes[first + i]);
        if (!doors || i != 1) {
            draft_paint(draft, site, doors ? TERRAIN_ID_DOOR : TERRAIN_ID_FLOOR);
            draft_mark_disc(draft, site, 1, MARK_KEPT);
        }
    }
    tunnel_between(draft, other->centre, room->centre);
}

/* A room for which there is no space is the one before it over again. */
static bool add_room(Draft *draft, Room *room, const Room *before, Hex behind, int door_chance)
{
    if (!room_place_beside(draft, room, before, behind)) {
        *room = *before;
        return false;
    }
    room_dig(draft, room);
    open_party_wall(draft, room, before, door_chance);
    return true;
}

/* The later the room, the shorter the walk back from it. */
static void add_vault(Draft *draft, const Scheme *scheme, const VaultDef *vault)
{
    int nth = scheme->fight_count - 1;
    while (nth >= 0 && !vault_stamp_beside(draft, vault, &scheme->fights[nth].room)) {
        nth--;
    }
}

Room chain_cavern(Draft *draft, const Fight *fight)
{
    (void)fight;
    int radius = carve_radius(draft, 4);
    return room_oblong(&draft->rng, radius, radius + rng_below(&draft->rng, 2));
}

void chain_add_vaults(Draft *draft, const Scheme *scheme)
{
    if (scheme->arena && !vault_stamp_beside(draft, scheme->arena, &scheme->apse)) {
        add_vault(draft, scheme, scheme->arena);
    }
    for (int i = 0; i < scheme->vault_count; i++) {
        add_vault(draft, scheme, scheme->vaults[i]);
    }
}

void chain_carve(Draft *draft, Scheme *scheme, const ChainStyle *style)
{
    int rooms = scheme->fight_count + scheme->vault_count + (scheme->arena ? ROOMS_PER_ARENA : 0);
    int side = int_min(LEAST_SIDE + SIDE_PER_ROOM * rooms, MOST_SIDE);
    draft_shape(draft, (Grid){side, side, OUTLINE_DIAMOND});
    Room before = room_hexagon(draft_middle(draft), PORCH_RADIUS);
    room_dig(draft, &before);
    Hex behind = scheme->start = before.centre;
    bool is_new[SCHEME_MAX_FIGHTS] = {false};
    for (int i = 0; i < scheme->fight_count; i++) {
        Fight *fight = &scheme->fights[i];
        fight->room = style->shape(draft, fight);
        fight->approach = before.centre;
        is_new[i] = add_room(draft, &fight->room, &before, behind, i > 0 ? style->door_chance : 0);
        behind = before.centre;
        before = fight->room;
    }
    scheme->apse = room_hexagon((Hex){0, 0}, APSE_RADIUS);
    add_room(draft, &scheme->apse, &before, behind, 0);
    chain_add_vaults(draft, scheme);
    for (int i = 0; i < scheme->fight_count; i++) {
        if (is_new[i]) {
            style->furnish(draft, &scheme->fights[i]);
        }
    }
    scheme_shift(scheme, draft_crop(draft));
}
