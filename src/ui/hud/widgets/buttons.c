#include "ui/hud/widgets/buttons.h"

#include "base/text.h"

enum {
    GAP = 2,
    PADDING = 4, /* for the pointers on either side of the selected label */
    MOST_PER_ROW = 5,
};

static int button_width(const Buttons *buttons)
{
    int width = 0;
    for (int i = 0; i < buttons->count; i++) {
        width = int_max(width, text_width(buttons->labels[i]) + PADDING);
    }
    return int_min(width, buttons->rect.width);
}

/* The rows are made as even as they can be. */
static int buttons_per_row(const Buttons *buttons)
{
    int most =
        int_clamp((buttons->rect.width + GAP) / (button_width(buttons) + GAP), 1, MOST_PER_ROW);
    int rows = int_max((buttons->count + most - 1) / most, 1);
    return int_max((buttons->count + rows - 1) / rows, 1);
}

int buttons_height(const Buttons *buttons)
{
    return (buttons->count - 1) / buttons_per_row(buttons) * buttons->spacing + 1;
}

static Rect button_rect(const Buttons *buttons, int nth)
{
    int width = button_width(buttons);
    int per_row = buttons_per_row(buttons);
    int row = nth / per_row;
    int in_row = int_min(per_row, buttons->count - row * per_row);
    int left = buttons->rect.left + (buttons->rect.width + GAP - in_row * (width + GAP)) / 2;
    return (Rect){left + nth % per_row * (width + GAP), buttons->rect.top + row * buttons->spacing,
                  width, 1};
}

void buttons_draw(const Buttons *buttons, int selected, const Palette *palette, Canvas *canvas)
{
    for (int i = 0; i < buttons->count; i++) {
        Rect rect = button_rect(buttons, i);
        Style idle = palette_is_rich(palette) ? palette_band(palette, COLOR_GREY)
                                              : palette_ink(palette, INK_STRONG);
        Style style = i == selected ? palette_badge(palette, COLOR_GOLD) : idle;
        Point at = {rect.left + int_max(rect.width - text_width(buttons->labels[i]), 0) / 2,
                    rect.top};
        canvas_fill(canvas, rect, ' ', style);
        canvas_text(canvas, at, rect.width, style, buttons->labels[i]);
        if (i == selected || !palette_is_rich(palette)) {
            canvas_put(canvas, (Point){rect.left, rect.top}, i == selected ? U'▸' : '[', style);
            canvas_put(canvas, (Point){rect.left + rect.width - 1, rect.top},
                       i == selected ? U'◂' : ']', style);
        }
        if (i == selected) {
            canvas->cursor = (Point){at.column - 1, at.row};
        }
    }
}

int buttons_at(const Buttons *buttons, Point cell)
{
    for (int i = 0; i < buttons->count; i++) {
        if (rect_contains(button_rect(buttons, i), cell)) {
            return i;
        }
    }
    return NO_BUTTON;
}

int buttons_move(const Buttons *buttons, int selected, Input input)
{
    int across = input_along(input, HEADING_RIGHT) + input_cycle(input);
    int down = input_along(input, HEADING_DOWN);
    if (across != 0) {
        return floor_mod(selected + across, buttons->count);
    }
    int per_row = buttons_per_row(buttons);
    int rows = (buttons->count + per_row - 1) / per_row;
    int below = floor_mod(selected / per_row + down, rows) * per_row + selected % per_row;
    return down != 0 ? int_min(below, buttons->count - 1) : NO_BUTTON;
}
