/* Hexes that belong to no level: small pictures for cards and pages. */
#ifndef HEXBARROW_UI_MAP_DIAGRAM_H
#define HEXBARROW_UI_MAP_DIAGRAM_H

#include "ui/map/display.h"

typedef enum {
    PIECE_FLOOR,
    PIECE_WALL,
    PIECE_CHASM,
    PIECE_MARKED, /* in the deep shade of its colour: a mark, a step, water, fire */
    PIECE_TOKEN,  /* in its bright colour: the player is COLOR_SNOW */
} PieceKind;

typedef struct {
    Hex at;
    PieceKind kind;
    Color color;
    char text[16]; /* "@→", "s-2". If it is too wide for the hex, its end is cut */
} Piece;

/* Its width and height in cells. */
Rect pieces_measure(Layout layout, const Piece pieces[], int count);

/* Draws them in the middle of `rect`, on the background that is there. */
void pieces_draw(const Palette *palette, Layout layout, const Piece pieces[], int count, Rect rect,
                 Canvas *canvas);

#endif
