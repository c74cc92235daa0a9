#include "gen/draft/room.h"

enum {
    LONG_ENOUGH = 4, /* of a party wall, for two doorways */
    JITTER = 5,
};

static Room lay_any_way(Rng *rng, const int ranges[3])
{
    int first = rng_below(rng, 3);
    return (Room){.x = ranges[first], .y = ranges[(first + 1) % 3], .z = ranges[(first + 2) % 3]};
}

Room room_oblong(Rng *rng, int girth, int length)
{
    return lay_any_way(rng, (int[]){girth, length, length});
}

Room room_rhombus(Rng *rng, int girth)
{
    return lay_any_way(rng, (int[]){girth, girth, 2 * girth - 1});
}

int room_inset_at(const Room *room, Hex offset)
{
    return int_min(int_min(room->x - abs(offset.x), room->y - abs(offset.y)),
                   room->z - abs(offset.x - offset.y));
}

int room_inset(const Draft *draft, const Room *room, Site site)
{
    return room_inset_at(room, grid_offset(&draft->grid, room->centre, draft_hex(draft, site)));
}

/* Without its inside, the rows between the first and the last have only their ends. */
static void list_rows(const Room *room, bool with_inside, HexList *out)
{
    out->count = 0;
    for (int y = -room->y; y <= room->y; y++) {
        int first = int_max(-room->x, y - room->z), last = int_min(room->x, y + room->z);
        int stride = with_inside || abs(y) == room->y ? 1 : int_max(last - first, 1);
        for (int x = first; x <= last; x += stride) {
            hexlist_add(out, hex_add(room->centre, (Hex){x, y}));
        }
    }
}

void room_list(const Room *room, HexList *out)
{
    list_rows(room, true, out);
}

void room_list_edge(const Room *room, HexList *out)
{
    list_rows(room, false, out);
}

static void list_wall(const Room *room, HexList *out)
{
    room_list_edge(&(Room){room->centre, room->x + 1, room->y + 1, room->z + 1}, out);
}

void room_dig(Draft *draft, const Room *room)
{
    HexList hexes;
    room_list(room, &hexes);
    for (int i = 0; i < hexes.count; i++) {
        Site site = draft_site(draft, hexes.hexes[i]);
        draft_paint(draft, site, TERRAIN_ID_FLOOR);
        draft_mark(draft, site, MARK_ROOM | MARK_TAKEN);
    }
    list_wall(room, &hexes);
    for (int i = 0; i < hexes.count; i++) {
        draft_mark(draft, draft_site(draft, hexes.hexes[i]), MARK_TAKEN);
    }
}

static bool fits(const Draft *draft, const Room *room)
{
    HexList hexes;
    room_list(room, &hexes);
    for (int i = 0; i < hexes.count; i++) {
        if (draft_is(draft, draft_site(draft, hexes.hexes[i]), MARK_TAKEN)) {
            return false;
        }
    }
    return true;
}

void room_list_party_wall(const Draft *draft, const Room *room, const Room *other, HexList *out)
{
    list_wall(room, out);
    int kept = 0;
    for (int i = 0; i < out->count; i++) {
        Site site = draft_site(draft, out->hexes[i]);
        if (!draft_is(draft, site, MARK_FIXED) && room_inset(draft, other, site) == -1) {
            out->hexes[kept++] = out->hexes[i];
        }
    }
    out->count = kept;
}

/* The centres at which two rooms just touch are the edge of a room as large as both. */
bool room_place_beside(Draft *draft, Room *room, const Room *other, Hex behind)
{
    HexList centres, wall;
    room_list_edge(&(Room){other->centre, room->x + other->x + 2, room->y + other->y + 2,
                           room->z + other->z + 2},
                   &centres);
    int best = -1;
    for (int i = 0; i < centres.count; i++) {
        Room trial = {centres.hexes[i], room->x, room->y, room->z};
        if (!fits(draft, &trial)) {
            continue;
        }
        room_list_party_wall(draft, &trial, other, &wall);
        int score = JITTER * int_min(wall.count, LONG_ENOUGH) +
                    hex_distance(trial.centre, behind) / 2 + rng_below(&draft->rng, JITTER);
        if (score > best) {
            best = score;
            room->centre = trial.centre;
        }
    }
    return best >= 0;
}
