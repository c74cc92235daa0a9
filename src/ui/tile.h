/* What one hex looks like, whichever way hexes are laid out. */
#ifndef HEXBARROW_UI_TILE_H
#define HEXBARROW_UI_TILE_H

#include "ui/display.h"

/* Characters for a hex's second cell. A threat on a fuse shows its turns, as a digit. */
enum {
    TILE_THREAT = '*',
    TILE_FOLLOWED = L'×', /* on the player: an attack will land wherever they step */
    TILE_PATH = L'•',
    TILE_AREA = '+',
};

typedef enum {
    TILE_UNKNOWN,
    TILE_BARE, /* floor with nothing on it */
    TILE_WALL,
    TILE_FEATURE,
    TILE_ITEM,
    TILE_LANDMARK, /* the way on, or the shrine */
    TILE_FOE,
    TILE_PLAYER,
} TileKind;

typedef struct {
    TileKind kind;
    bool is_lit;
    Cell glyph, mark;
} Tile;

/* What tiles are made from. */
typedef struct {
    const Palette *palette;
    Layout layout;
    const View *view;
    const Overlay *overlay;
} TileSource;

/* A hex that is not known, or not there. */
Tile tile_blank(void);

/* `hex` is normalised. */
Tile tile_at(const TileSource *source, Hex hex);

/* Bold if it hunts you, and underlined if it guards the shrine or the way on. */
Cell tile_foe_glyph(const Palette *palette, const Foe *foe);

/* The lines between hexes, and the dots on the floor, in or out of sight. */
Style tile_floor_style(const TileSource *source, bool is_lit);

#endif
