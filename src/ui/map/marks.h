/* The attacks that are marked on a hex, as its colour and its figures. */
#ifndef HEXBARROW_UI_MAP_MARKS_H
#define HEXBARROW_UI_MAP_MARKS_H

#include "ui/map/tile.h"
#include "view/preview.h"
#include "view/view.h"

/* All the marks on one hex, summed up. */
typedef struct {
    int delay;      /* of the soonest; 0 if there are none */
    int damage;     /* of all that land then */
    bool has_later; /* others land after that */
    bool is_odd;    /* every other hex of a row */
    Color tints[2]; /* of the first attack, and of the last */
    uint32_t arrow; /* the way that the first comes */
} Danger;

Danger marks_on(const View *view, Layout layout, Hex hex);

/* Colours the hex. A creature keeps its own colour, but for its feet. */
void marks_flood(MapTile *tile, const Danger *danger);

/* "→3" lands next, and "→3+" has more behind it; "(7)" lands in two turns, and "(7)" under "3t" in
 * three. */
void marks_write(MapTile *tile, const Danger *danger);

/* Writes the first of some wordings that fits beside the glyph, and returns its index; or else the
 * sign of a mark, and returns `count`. */
int marks_write_first_fit(MapTile *tile, const char *const wordings[], int count);

#endif
