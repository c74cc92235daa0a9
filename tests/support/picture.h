/* A made-up view with no Content, as a recording has, and the screen drawn from it. */
#ifndef HEXBARROW_SUPPORT_PICTURE_H
#define HEXBARROW_SUPPORT_PICTURE_H

#include "ui/hud/main_screen.h"
#include "ui/hud/regions.h"

enum {
    PICTURE_WALL,
    PICTURE_FLOOR,
    PICTURE_EXIT,
    PICTURE_FIRE,
    PICTURE_CHASM,
};

typedef struct {
    View view;
    Compass compass;
    Display display;
    Hud hud;
    Canvas canvas;
} Picture;

/* A level of open floor, all remembered, with the player in its middle, in 256 colours. The step
 * keys are those of the compact view. It lasts until the next one. */
Picture *picture_new(Grid grid, Layout layout);

/* Moves the player, and what they see. */
void picture_stand(Picture *picture, Hex at);

/* Adds a hunting ghoul that faces east. */
Foe *picture_foe(Picture *picture, Hex offset);

/* A hex, by its offset from the player. */
Hex picture_hex(const Picture *picture, Hex offset);
Spot *picture_spot(Picture *picture, Hex offset);

void picture_draw(Picture *picture, int columns, int rows);

/* A hex's glyph (0) or mark (1), as drawn. */
Cell picture_cell(const Picture *picture, Hex offset, int nth);

/* All the letters on a hex, in reading order. It lasts until the next. */
const char *picture_letters(const Picture *picture, Hex offset);

int picture_count(const Picture *picture, Rect rect, uint32_t character);
bool picture_shows(const Picture *picture, const char *text);

/* Fails the test, printing the screen, unless it shows the text. */
void picture_expect(const Picture *picture, const char *text);

#endif
