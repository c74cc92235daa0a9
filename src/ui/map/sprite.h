/* What one hex looks like, whichever way hexes are laid out. */
#ifndef HEXBARROW_UI_MAP_SPRITE_H
#define HEXBARROW_UI_MAP_SPRITE_H

#include "ui/map/display.h"

/* Characters for a hex's second cell. A threat on a fuse shows its turns, as a digit. */
enum {
    SIGN_THREAT = '*',
    SIGN_FOLLOWED = L'×', /* on the player: an attack will land wherever they step */
    SIGN_PATH = L'•',
    SIGN_AREA = '+',
};

typedef enum {
    SPRITE_UNKNOWN,
    SPRITE_BARE, /* floor with nothing on it */
    SPRITE_WALL,
    SPRITE_FEATURE,
    SPRITE_ITEM,
    SPRITE_LANDMARK, /* the way on, or the shrine */
    SPRITE_FOE,
    SPRITE_PLAYER,
} SpriteKind;

typedef struct {
    SpriteKind kind;
    bool is_lit;
    bool is_void; /* a chasm, which has a lip but no hexsides within it */
    Cell glyph, mark;
} Sprite;

/* What sprites are made from. */
typedef struct {
    const Palette *palette;
    Layout layout;
    const View *view;
    const Overlay *overlay;
} SpriteSource;

/* A hex that is not known, or not there. */
Sprite sprite_blank(void);

/* `hex` is normalised. */
Sprite sprite_at(const SpriteSource *source, Hex hex);

/* Bold if it hunts you, and underlined if it guards the shrine or the way on. */
Cell sprite_foe_glyph(const Palette *palette, const Foe *foe);

/* The lines between hexes, and the dots on the floor, in or out of sight. */
Style sprite_floor_style(const SpriteSource *source, bool is_lit);

#endif
