#include "ui/hud/hints.h"

#include "base/text.h"
#include "config/keymap.h"

void hints_add(Hints *hints, const char *key, const char *label)
{
    if (hints->count < COUNT_OF(hints->list)) {
        KeyHint *hint = &hints->list[hints->count++];
        *hint = (KeyHint){.label = label};
        text_copy(hint->key.text, sizeof hint->key.text, key);
    }
}

void hints_write(Hints *hints, Pen *pen)
{
    for (int i = 0; i < hints->count; i++) {
        KeyHint *hint = &hints->list[i];
        int width = text_width(hint->key.text) + 1 + text_width(hint->label);
        const char *gap = i > 0 ? "  " : "";
        if (text_width(gap) + width <= pen_room(pen)) {
            pen_text(pen, INK_FAINT, gap);
            hint->drawn = (Rect){pen->at.column, pen->at.row, width, 1};
            pen_text(pen, INK_KEY, hint->key.text);
            pen_text(pen, INK_FAINT, " ");
            pen_text(pen, INK_FAINT, hint->label);
        }
    }
}

int hints_width(const Hints *hints)
{
    int width = 0;
    for (int i = 0; i < hints->count; i++) {
        width += text_width(hints->list[i].key.text) + 1 + text_width(hints->list[i].label) +
                 (i > 0 ? 2 : 0);
    }
    return width;
}

uint32_t hints_key_at(const Hints *hints, Point cell)
{
    for (int i = 0; i < hints->count; i++) {
        uint32_t code;
        if (rect_contains(hints->list[i].drawn, cell) &&
            keyname_read(hints->list[i].key.text, &code)) {
            return code;
        }
    }
    return NO_KEY;
}
