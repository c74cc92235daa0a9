/* Rows of buttons, each row in the middle of its line. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_BUTTONS_H
#define HEXBARROW_UI_HUD_WIDGETS_BUTTONS_H

#include "config/keymap.h"
#include "ui/draw/palette.h"

enum {
    NO_BUTTON = -1
};

typedef struct {
    int count;
    const char *labels[16];
    Rect rect;   /* whose top line has the first row */
    int spacing; /* lines from one row to the next */
} Buttons;

/* From the top of the first row to the foot of the last. */
int buttons_height(const Buttons *buttons);

/* `selected` may be NO_BUTTON. If it is not, the cursor rests on it. */
void buttons_draw(const Buttons *buttons, int selected, const Palette *palette, Canvas *canvas);

int buttons_at(const Buttons *buttons, Point cell);

/* The button that a key moves to from `selected`; NO_BUTTON for a key that is no move. */
int buttons_move(const Buttons *buttons, int selected, Input input);

#endif
