#include "view/view.h"

#include <string.h>

void view_reset(View *view, Grid grid)
{
    view_release(view);
    view->grid = grid;
    view->spots = memory_new((size_t)grid_size(&grid), sizeof(Spot));
    view->foe_count = 0;
    view->threat_count = 0;
    view->mark_count = 0;
    view->hazard_count = 0;
    view->lurker_count = 0;
    view->item_count = 0;
}

void view_copy(View *to, const View *from)
{
    size_t count = (size_t)grid_size(&from->grid);
    Spot *spots = memory_resize(to->spots, count, sizeof(Spot));
    *to = *from;
    to->spots = memcpy(spots, from->spots, count * sizeof(Spot));
}

void view_release(View *view)
{
    free(view->spots);
    view->spots = NULL;
}

const Foe *view_foe_at(const View *view, Hex hex)
{
    hex = grid_normalise(&view->grid, hex);
    for (int i = 0; i < view->foe_count; i++) {
        if (hex_equal(view->foes[i].actor.at, hex)) {
            return &view->foes[i];
        }
    }
    return NULL;
}

const Foe *view_foe(const View *view, ActorId id)
{
    for (int i = 0; i < view->foe_count; i++) {
        if (view->foes[i].actor.id == id) {
            return &view->foes[i];
        }
    }
    return NULL;
}

const Mark *view_mark_at(const View *view, Hex hex)
{
    hex = grid_normalise(&view->grid, hex);
    for (int i = 0; i < view->mark_count; i++) {
        if (hex_equal(view->marks[i].at, hex)) {
            return &view->marks[i];
        }
    }
    return NULL;
}

const KnownItem *view_item_at(const View *view, Hex hex)
{
    hex = grid_normalise(&view->grid, hex);
    for (int i = view->item_count - 1; i >= 0; i--) {
        if (hex_equal(view->items[i].floor.at, hex)) {
            return &view->items[i];
        }
    }
    return NULL;
}

const WayOn *view_way_at(const View *view, Hex hex)
{
    for (int i = 0; i < view->way_count; i++) {
        if (view->ways[i].seen && hex_equal(view->ways[i].at, hex)) {
            return &view->ways[i];
        }
    }
    return NULL;
}

const Threat *view_threat_of(const View *view, ActorId owner, const Threat *after)
{
    const Threat *end = view->threats + view->threat_count;
    for (const Threat *threat = after ? after + 1 : view->threats; threat < end; threat++) {
        if (threat->owner == owner) {
            return threat;
        }
    }
    return NULL;
}
