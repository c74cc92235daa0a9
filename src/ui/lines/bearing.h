/* Where things are, by direction and range. What is said can be typed back. */
#ifndef HEXBARROW_UI_LINES_BEARING_H
#define HEXBARROW_UI_LINES_BEARING_H

#include "base/buffer.h"
#include "ui/lines/typed.h"
#include "view/view.h"

const char *bearing_direction(Direction direction);

/* Appends the steps that lead there: "3 east", "2 east and 1 north-east", or "here". */
void bearing_say(const View *view, Hex hex, Buffer *out);

/* Takes such steps, a hex's name such as 0412, "here", or the name of a foe, an item or a
 * landmark. Of several with one name it is the nearest, and "way 2" is the second way on. */
bool bearing_read(const View *view, Typed *typed, Hex *hex, Error *error);

#endif
