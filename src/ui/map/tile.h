/* What one hex looks like, and the painter that puts it on a canvas in any layout. */
#ifndef HEXBARROW_UI_MAP_TILE_H
#define HEXBARROW_UI_MAP_TILE_H

#include "ui/draw/palette.h"
#include "ui/map/layout.h"

enum {
    TILE_BEFORE = 2, /* the most letters that any layout has room for */
    TILE_AFTER = 3,
    TILE_NOTE = 6,
};

/* What is most telling about a hex, from the least. */
typedef enum {
    TILE_UNKNOWN,
    TILE_BARE,
    TILE_WALL,
    TILE_EXPANSE, /* water, moss, a chasm: its letters are only texture */
    TILE_FIXTURE, /* a door, a trap, a pillar */
    TILE_ITEM,
    TILE_LANDMARK,
    TILE_FOE,
    TILE_PLAYER,
} TileKind;

typedef enum {
    RELIEF_FLAT,
    RELIEF_RAISED, /* its lower sides are faces, and reach up into it */
    RELIEF_SUNKEN, /* its upper sides are cliffs, and reach down */
} Relief;

typedef struct {
    const Palette *palette;
    const HexShape *shape;
    TileKind kind;
    int tone; /* of light_tone() */
    Relief relief;
    Style style;                    /* its fill, and the usual colour of its letters */
    Pigment sides[DIRECTION_COUNT]; /* where they differ from its fill */
    Cell texture;                   /* stands in for a fill where there are too few colours */
    Cell line[TILE_BEFORE + 1 + TILE_AFTER];
    Cell note[TILE_NOTE];
    int nudge;      /* columns by which its line is drawn further left */
    bool is_hemmed; /* its last column is left blank, to part its label from a creature's */
} MapTile;

/* A letter of the glyph's row, counted from the glyph. With no character it is free. */
static inline Cell *tile_letter(MapTile *tile, int nth)
{
    return &tile->line[TILE_BEFORE + nth];
}

/* Gives the whole hex one style, and rubs out any texture. A glyph that tells something stays. */
void tile_flood(MapTile *tile, Style style);

/* Rubs out all its letters. */
void tile_erase(MapTile *tile);

/* Gives a wall a glyph, so that it can still be told once it is flooded. */
void tile_mark_wall(MapTile *tile);

/* Each writes all of a text and returns true, or does nothing if the cells are not there or are not
 * free. A zeroed style is the tile's own. */
bool tile_write(MapTile *tile, int nth, const char *text, Style style);
bool tile_note(MapTile *tile, const char *text, Style style);

/* The same, just after the glyph, which is nudged to the left if that makes room. */
bool tile_follow(MapTile *tile, const char *text, Style style);

/* The same, in the first place that it fits: from the glyph onward, before it, or in the note. */
bool tile_add(MapTile *tile, const char *text, Style style);
bool tile_add_sign(MapTile *tile, uint32_t sign, Style style);

/* Whether a label, as against texture, is in the last column of the glyph's row. */
bool tile_is_written_to_its_end(const MapTile *tile);

/* Paints within `window`, which was blank, with the glyph at `at`. Rows of hexes are painted from
 * the top. Letters are made pale or dark enough to read. */
void tile_paint(const MapTile *tile, Point at, Rect window, Canvas *canvas);

#endif
