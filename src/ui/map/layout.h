/* The two ways to lay hexes on a grid of characters. Cells here are on an endless plane, with hex
 * (0, 0)'s glyph at the origin: ui/map/camera.h puts them in a window. */
#ifndef HEXBARROW_UI_MAP_LAYOUT_H
#define HEXBARROW_UI_MAP_LAYOUT_H

#include <stdint.h>

#include "base/rect.h"
#include "config/keymap.h"
#include "hex/hex.h"

typedef enum {
    LAYOUT_COMPACT,   /* pointy top, 2 columns by 1 row */
    LAYOUT_HONEYCOMB, /* flat top, 3 columns by 2 rows */
    LAYOUT_COUNT,
} Layout;

/* What "--view auto" picks for a window. */
Layout layout_for_window(int columns, int rows);

/* Where a hex's glyph goes. Its mark goes in the next column. */
Point layout_cell(Layout layout, Hex hex);

/* All the cells that a hex owns. Every cell has exactly one owner. */
Rect layout_cells(Layout layout, Hex hex);
Hex layout_hex(Layout layout, Point cell);

/* The steps that a heading stands for. Returns 1; or 2 if it points at a corner, between two
 * steps, and then the left or upper one is first. */
int layout_steps(Layout layout, Heading heading, Direction steps[2]);

Heading layout_heading(Layout layout, Direction direction);

/* The clock hour, 1 to 12, at which an offset lies. */
int layout_hour(Layout layout, Hex offset);

/* "north-east", as the step looks on the screen. */
const char *layout_direction_name(Layout layout, Direction direction);

/* An arrow that points the way of a step. In ASCII the slanting ones are ` ' , and \ . */
uint32_t layout_arrow(Layout layout, Direction direction);

#endif
