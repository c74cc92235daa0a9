/* Small pictures of attacks, for pages of text. */
#ifndef HEXBARROW_UI_MAP_DIAGRAM_H
#define HEXBARROW_UI_MAP_DIAGRAM_H

#include "ui/map/display.h"

/* A small picture of an attack. Hexes are offsets from the attacker. */
typedef struct {
    const Look *attacker; /* NULL for the player */
    const HexList *struck;
    const Look *victim; /* may be NULL */
    Hex victim_at;
} Diagram;

/* Draws it from `corner`, and returns the cells that it covers. With no canvas it only measures. */
Rect diagram_draw(const Display *display, const Diagram *diagram, Point corner, Canvas *canvas);

#endif
