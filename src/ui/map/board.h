/* What each hex of a view looks like, layer on layer: the ground, what stands on it, marks, steps,
 * the overlay, and the turn being played. */
#ifndef HEXBARROW_UI_MAP_BOARD_H
#define HEXBARROW_UI_MAP_BOARD_H

#include "ui/map/animation.h"
#include "ui/map/display.h"
#include "ui/map/ground.h"

typedef struct {
    const Palette *palette;
    Layout layout;
    const View *view;
    const Overlay *overlay;
    bool has_overlay; /* a cursor, an aim, a route or choices */
    bool shows_steps;
    bool has_meeting; /* of sights_find_meeting() */
    Hex meeting;
    Ground ground;
    Tableau tableau;
} Board;

/* What it is given must outlive it. */
void board_begin(Board *board, const Palette *palette, Layout layout, const View *view,
                 const Overlay *overlay);

/* Whether there is anything to draw on a hex. */
static inline bool board_has(const Board *board, Hex image)
{
    return board->has_overlay || view_spot(board->view, image).known != KNOWN_NOT;
}

/* `image` is any image of a hex that it has. If `is_crowded`, the hex before it in its row is
 * written to its end, and its own figures keep clear of that. */
void board_tile(const Board *board, Hex image, bool is_crowded, MapTile *tile);

#endif
