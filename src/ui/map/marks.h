/* What is about to happen on a hex: the attacks marked on it, and what a step to it would do. */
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

/* A step, as the board tells it: what waiting would do as well is no gain of the step's. */
Preview step_beside_waiting(const Compass *compass, Direction direction);

typedef struct {
    Preview preview;
    uint32_t key;
    bool is_escape; /* another step, or waiting, would cost life */
} ShownStep;

ShownStep step_to_show(const Compass *compass, Direction direction, uint32_t key);

/* Lays a step that is not refused over a hex that has been flooded: its key, and "-3" for the life
 * that it costs, "»4" for the damage that it deals, "KO" for a kill, or "✓" if it is safe when
 * another is not. */
void step_lay_key(MapTile *tile, const ShownStep *shown, const Danger *danger);
void step_write(MapTile *tile, const ShownStep *shown, const Danger *danger);

/* The same key again, where its step ends after a slide. */
void step_lay_landing(MapTile *tile, uint32_t key);

#endif
