/* Which hexes can be seen from where. Symmetric: if a sees b, then b sees a.
 *
 * A hex is *seen* if the segment to it, shifted a hair left or right, crosses nothing opaque on
 * the way. An opaque hex is also *shown*, as terrain only, if it borders a seen, clear hex that is
 * nearer to the eye. `clear` is always the set of hexes that can be seen through. */
#ifndef HEXBARROW_HEX_SIGHT_H
#define HEXBARROW_HEX_SIGHT_H

#include "hex/hexset.h"
#include "hex/line.h"

enum {
    SIGHT_RADIUS = 7,
    SIGHT_WIDTH = 2 * SIGHT_RADIUS + 1,
    SIGHT_ROWS = 16, /* the same, rounded up so that compilers vectorise */
};

/* A bit for each offset within SIGHT_RADIUS. */
typedef struct {
    uint16_t rows[SIGHT_ROWS];
} SightMask;

/* All that one eye sees within SIGHT_RADIUS. */
typedef struct {
    Grid grid;
    Hex eye;
    SightMask seen;
    SightMask shown; /* includes what is seen */
} Vision;

/* The offsets whose left and right segments cross one hex. */
typedef struct {
    SightMask sides[2];
} Shadow;

/* What each hex would hide. It does not depend on the level. */
typedef struct {
    Shadow shadows[SIGHT_WIDTH][SIGHT_WIDTH];
    SightMask disc;
    SightMask casters;                 /* the offsets that hide anything */
    SightMask inward[DIRECTION_COUNT]; /* those whose neighbour that way is nearer to the eye */
} SightTable;

/* The build works it out and compiles it in (content/precompile/), so all games share one. */
void sight_table_work_out(SightTable *table);
extern const SightTable SIGHT_TABLE;

void sight_compute(const SightTable *table, const HexSet *clear, Hex eye, Vision *vision);

/* Leaves out all that is further than `radius` from the eye. */
void sight_shorten(Vision *vision, int radius);

/* Adds an offset within SIGHT_RADIUS to a mask. */
void sight_mask_add(SightMask *mask, Hex offset);

static inline bool sight_mask_has(const SightMask *mask, Hex offset)
{
    return abs(offset.x) <= SIGHT_RADIUS && abs(offset.y) <= SIGHT_RADIUS &&
           (mask->rows[offset.y + SIGHT_RADIUS] >> (offset.x + SIGHT_RADIUS) & 1);
}

static inline bool vision_sees(const Vision *vision, Hex hex)
{
    return sight_mask_has(&vision->seen, grid_offset(&vision->grid, vision->eye, hex));
}

static inline bool vision_shows(const Vision *vision, Hex hex)
{
    return sight_mask_has(&vision->shown, grid_offset(&vision->grid, vision->eye, hex));
}

/* The same rules for a single hex, at any distance. */
bool sight_line_is_clear(const HexSet *clear, Hex from, Hex to, LineSide side);
bool sight_between(const HexSet *clear, Hex a, Hex b);
bool sight_shows(const HexSet *clear, Hex eye, Hex hex, int radius);

#endif
