/* The cursor that look, aim and travel move over the map. */
#ifndef HEXBARROW_UI_SCREENS_PLAY_CURSOR_H
#define HEXBARROW_UI_SCREENS_PLAY_CURSOR_H

#include "ui/screens/screen.h"

/* The step for a heading. Where there are two, they alternate so as to keep a straight line on
 * the screen, and so that the opposite heading leads back. */
Direction cursor_step(Layout layout, Hex from, Heading heading);

/* Whether the input is a click of the left button on a hex of the map, and on which. */
bool cursor_clicked(const Ui *ui, Input input, Hex *hex);

/* Moves it: by a step, by several with Shift, to a click, or with Tab to the next
 * of `stops`. False for any other key. */
bool cursor_move(Ui *ui, Hex *cursor, Input input, const HexList *stops);

/* Whether the input says "this one": Enter, the verb that opened the screen, or a second click. */
bool cursor_confirmed(const Ui *ui, Hex cursor, Input input);

void cursor_show(Hud *hud, Hex cursor);

#endif
