/* The ways to lay hexes on a grid of characters. Cells here are on an endless plane, with hex
 * (0, 0)'s glyph at the origin: ui/map/camera.h puts them in a window. */
#ifndef HEXBARROW_UI_MAP_LAYOUT_H
#define HEXBARROW_UI_MAP_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

#include "base/rect.h"
#include "base/text.h"
#include "config/appearance.h"
#include "config/keymap.h"
#include "content/look.h"
#include "hex/hex.h"

typedef enum {
    LAYOUT_COMPACT, /* the four zooms, from the furthest, have the same keys */
    LAYOUT_CLOSE,
    LAYOUT_WIDE,
    LAYOUT_GRAND,
    LAYOUT_HONEYCOMB,
    LAYOUT_COUNT,
} Layout;

enum {
    SHAPE_ROWS = 4
};

/* How a hex is drawn. Where two hexes share a cell, one is the ink of a block and one its paper. */
typedef struct {
    Rect cells; /* all that it has a part in, from its glyph */
    const wchar_t *blocks[SHAPE_ROWS];
    const wchar_t *narrow_blocks[SHAPE_ROWS]; /* for a terminal that cannot draw those */

    /* The hexside that each cell lies along, as its key in the zooms; a capital where the hex is
     * the paper, and '.' in its middle. */
    const char *sides[SHAPE_ROWS];

    int before, after; /* room for letters on either side of the glyph */
    Rect note;         /* room for a few more on another row */
} HexShape;

const HexShape *layout_shape(Layout layout);

/* The hexside for a letter of HexShape.sides that is not '.'. */
static inline Direction layout_side(char letter)
{
    static const uint8_t SIDES['z' + 1] = {
        ['l'] = DIRECTION_E, ['n'] = DIRECTION_SE, ['b'] = DIRECTION_SW,
        ['h'] = DIRECTION_W, ['y'] = DIRECTION_NW, ['u'] = DIRECTION_NE,
    };
    return (Direction)SIDES[(int)text_fold(letter)];
}

/* Whether, by such a letter, the hex is the ink of its cell's block. */
static inline bool layout_is_ink(char letter)
{
    return letter >= 'a';
}

/* Whether the hex has more of one of its cells than its neighbour has. */
static inline bool layout_owns(const HexShape *shape, int column, int row)
{
    wchar_t block = shape->blocks[row][column];
    bool is_mostly_ink = block >= L'▄';
    return block == L' ' || layout_is_ink(shape->sides[row][column]) == is_mostly_ink;
}

/* "auto" is the largest zoom that suits the window; or compact, if hexes cannot be filled. */
Layout layout_choose(ViewChoice choice, bool can_fill, Rect window);
ViewChoice layout_choice(Layout layout);

Point layout_cell(Layout layout, Hex hex);

/* The cells that a hex is drawn on, and the one hex that owns a cell. */
Rect layout_cells(Layout layout, Hex hex);
Hex layout_hex(Layout layout, Point cell);

/* A diamond of hexes, with both its corners in it. */
typedef struct {
    Hex least, most;
} HexSpan;

/* Holds every hex that has a part in some cells. */
HexSpan layout_span(Layout layout, Rect cells);

/* The steps that a heading stands for. Returns 1; or 2 if it points at a corner, between two
 * steps, and then the left or upper one is first. */
int layout_steps(Layout layout, Heading heading, Direction steps[2]);

Heading layout_heading(Layout layout, Direction direction);

/* The clock hour, 1 to 12, at which an offset lies. */
int layout_hour(Layout layout, Hex offset);

/* "north-east", as the step looks on the screen. */
const char *layout_direction_name(Layout layout, Direction direction);

/* What lies or points along a row, as a groove does, is turned as the rows are. */
Look layout_turn_look(Layout layout, Look look);

/* An arrow that points the way of a step. In ASCII the slanting ones are ` ' , and \ . */
uint32_t layout_arrow(Layout layout, Direction direction);

#endif
