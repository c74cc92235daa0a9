/* What the player did at the terminal, however the terminal spelt it. */
#ifndef HEXBARROW_CONFIG_KEY_H
#define HEXBARROW_CONFIG_KEY_H

#include <stdint.h>

#include "base/rect.h"

/* A key's code is its Unicode character, or one of these. The number pad gives its digits and
 * signs, or with Num Lock off the arrows and their neighbours. Ctrl-A is 1, and so on. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r', /* also Ctrl-J, and the number pad's */
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f, /* also Ctrl-H */

    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_CENTER, /* the number pad's 5 */
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_BACK_TAB,
    KEYCODE_F1, /* to F12, in order */
    KEYCODE_F12 = KEYCODE_F1 + 11,

    KEYCODE_CLICK, /* these four have a place */
    KEYCODE_RIGHT_CLICK,
    KEYCODE_WHEEL_UP,
    KEYCODE_WHEEL_DOWN,

    KEYCODE_PASTE,   /* a whole paste, whose text is thrown away */
    KEYCODE_UNKNOWN, /* a whole escape sequence that means nothing here, or Alt and a key */
    KEYCODE_RESIZE,  /* nothing was pressed: the window's size or colours have changed */
};

#define KEYCODE_CONTROL(letter) ((letter)&0x1f)

typedef struct {
    uint32_t code;
    bool shifted; /* of the arrows and their neighbours; a shifted letter is its capital */
    Point at;     /* of the mouse, from 0 */
} Key;

#endif
