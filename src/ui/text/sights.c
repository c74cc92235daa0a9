#include "ui/text/sights.h"

#include <string.h>

static int rank(const View *view, Hex hex)
{
    int distance = grid_distance(&view->grid, view->player.at, hex);
    const Foe *foe = view_foe_at(view, hex);
    return foe && !actor_has(&foe->actor, TRAIT_INERT) ? distance : 2 * GRID_MAX_SIDE + distance;
}

/* Keeps the list in order. When it is full, the last is dropped. */
static void add(const View *view, unsigned kinds, Hex hex, HexList *list)
{
    Known least = kinds & SIGHTS_REMEMBERED ? KNOWN_REMEMBERED : KNOWN_SHOWN;
    if (view_spot(view, hex).known < least || hexlist_has(list, hex)) {
        return;
    }
    int own_rank = rank(view, hex);
    int place = list->count;
    while (place > 0 && rank(view, list->hexes[place - 1]) > own_rank) {
        place--;
    }
    if (place < HEX_LIST_MAX) {
        list->count = int_min(list->count + 1, HEX_LIST_MAX);
        memmove(&list->hexes[place + 1], &list->hexes[place],
                (size_t)(list->count - 1 - place) * sizeof hex);
        list->hexes[place] = hex;
    }
}

static unsigned kinds_of_ground(const View *view, Spot spot)
{
    unsigned flags = view_spot_flags(view, spot);
    int terrain = spot.terrain;
    bool hurts_underfoot = flags & (TERRAIN_HARMFUL | TERRAIN_TRAP) && !(flags & TERRAIN_SOLID);
    if (view->terrain[terrain].perks.action_count > 0 && !hurts_underfoot) {
        return SIGHTS_FIXTURES;
    }
    bool is_door = terrain == TERRAIN_ID_DOOR || terrain == TERRAIN_ID_OPEN_DOOR;
    return (flags & (TERRAIN_EXIT | TERRAIN_SHRINE) ? SIGHTS_LANDMARKS : 0U) |
           (flags & (TERRAIN_HARMFUL | TERRAIN_TRAP) ? SIGHTS_HAZARDS : 0U) |
           (is_door ? SIGHTS_DOORS : 0U);
}

static bool is_before(const View *view, Hex a, Hex b)
{
    Hex player = view->player.at;
    int lead = grid_distance(&view->grid, player, b) - grid_distance(&view->grid, player, a);
    return lead != 0 ? lead > 0 : grid_index(&view->grid, a) < grid_index(&view->grid, b);
}

/* Of a chasm or a fire, the nearest edge stands for the rest. */
static bool is_behind_its_like(const View *view, Hex hex)
{
    Spot spot = view_spot(view, hex);
    if (kinds_of_ground(view, spot) != SIGHTS_HAZARDS || view_flags(view, hex) & TERRAIN_TRAP) {
        return false;
    }
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        Hex next = grid_step(&view->grid, hex, way);
        Spot beside = view_spot(view, next);
        if (beside.known >= KNOWN_SHOWN && spot_top(beside) == spot_top(spot) &&
            is_before(view, next, hex)) {
            return true;
        }
    }
    return false;
}

void sights_list(const View *view, unsigned kinds, HexList *out)
{
    out->count = 0;
    for (int i = 0; i < view->foe_count && kinds & SIGHTS_FOES; i++) {
        add(view, kinds, view->foes[i].actor.at, out);
    }
    for (int i = 0; i < view->mark_count && kinds & SIGHTS_MARKS; i++) {
        add(view, kinds, view->marks[i].at, out);
    }
    for (int i = 0; i < view->item_count && kinds & SIGHTS_ITEMS; i++) {
        add(view, kinds, view->items[i].floor.at, out);
    }
    for (int i = 0; i < grid_size(&view->grid); i++) {
        if (view->spots[i].known != KNOWN_NOT && (kinds & kinds_of_ground(view, view->spots[i])) &&
            !is_behind_its_like(view, grid_hex(&view->grid, i))) {
            add(view, kinds, grid_hex(&view->grid, i), out);
        }
    }
}

bool sights_find(const View *view, TerrainFlag landmark, Hex *hex)
{
    HexList places;
    sights_list(view, SIGHTS_LANDMARKS | SIGHTS_REMEMBERED, &places);
    for (int i = 0; i < places.count; i++) {
        if (view_flags(view, places.hexes[i]) & landmark) {
            *hex = places.hexes[i];
            return true;
        }
    }
    return false;
}

bool sights_find_meeting(const View *view, Hex *hex)
{
    const Foe *first = NULL;
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        if (!foe->proof || !actor_has(&foe->actor, TRAIT_HALVED)) {
            continue;
        }
        if (first) {
            Hex apart = grid_offset(&view->grid, first->actor.at, foe->actor.at);
            *hex = grid_add(&view->grid, first->actor.at,
                            (Hex){floor_div(apart.x, 2), floor_div(apart.y, 2)});
            return true;
        }
        first = foe;
    }
    return false;
}

bool sights_has_hunter(const View *view)
{
    for (int i = 0; i < view->foe_count; i++) {
        if (foe_hunts(&view->foes[i])) {
            return true;
        }
    }
    return false;
}

bool sights_has_ground(const View *view, DefId terrain)
{
    for (int i = 0; i < grid_size(&view->grid) && terrain > TERRAIN_ID_FLOOR; i++) {
        Spot spot = view->spots[i];
        if (spot.known != KNOWN_NOT &&
            (spot.terrain == terrain || (spot.cloud != NO_CLOUD && spot.cloud == terrain))) {
            return !(kinds_of_ground(view, spot) & (SIGHTS_LANDMARKS | SIGHTS_DOORS));
        }
    }
    return false;
}
