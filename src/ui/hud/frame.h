/* How a window is shared out among the parts of the main screen. */
#ifndef HEXBARROW_UI_HUD_FRAME_H
#define HEXBARROW_UI_HUD_FRAME_H

#include "ui/draw/canvas.h"

enum {
    FRAME_MIN_COLUMNS = 50,
    FRAME_MIN_ROWS = 20,
    FRAME_FULL_COLUMNS = 80,
    FRAME_FULL_ROWS = 24,
};

typedef enum {
    FRAME_TOO_SMALL, /* every Rect is empty */
    FRAME_FOLDED,    /* the sidebar is a few lines under the map */
    FRAME_FULL,
} FrameKind;

typedef struct {
    FrameKind kind;
    Rect map, sidebar, messages, hints;
} Frame;

Frame frame_for(int columns, int rows);

/* Asks for a larger window, in words that fit this one. */
void frame_draw_too_small(Canvas *canvas);

#endif
