/* How a window is shared out among the parts of the main screen. */
#ifndef HEXBARROW_UI_HUD_REGIONS_H
#define HEXBARROW_UI_HUD_REGIONS_H

#include "ui/draw/canvas.h"

enum {
    REGIONS_MIN_COLUMNS = 50,
    REGIONS_MIN_ROWS = 20,
    REGIONS_FULL_COLUMNS = 80,
    REGIONS_FULL_ROWS = 24,
};

typedef enum {
    REGIONS_TOO_SMALL, /* every Rect is empty */
    REGIONS_FOLDED,    /* the sidebar is a few lines under the map */
    REGIONS_FULL,
} RegionsKind;

typedef struct {
    RegionsKind kind;
    Rect map, sidebar, messages, hints;
    Rect overview; /* of the whole level, between a title and a note */
} Regions;

Regions regions_for(int columns, int rows);

/* Asks for a larger window, in words that fit this one. */
void regions_draw_too_small(Canvas *canvas);

#endif
