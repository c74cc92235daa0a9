#include "ui/map/flash.h"

int flash_order(const View *view, const Event *event, int nth)
{
    Hex hex = event_hexes(&view->events, event)[nth];
    if (event->kind == EVENT_BLAST) {
        return int_max(grid_distance(&view->grid, event->at, hex), 1);
    }
    return event->kind == EVENT_FLEW || event->kind == EVENT_BOLT ? nth + 1 : 0;
}

/* A blow at arm's length is over too soon to be worth a frame. */
int flash_frames(const View *view)
{
    int frames = 0;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.list[i];
        for (int nth = 0; event->hex_count > 1 && nth < event->hex_count; nth++) {
            frames = int_max(frames, flash_order(view, event, nth));
        }
    }
    return frames;
}
