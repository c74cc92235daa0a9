#include "ui/hud/frame.h"

#include "base/text.h"

enum {
    SIDEBAR_WIDTH = 25,
    WIDE_SIDEBAR_WIDTH = 31,
    WIDE_COLUMNS = 110,
    FOLDED_ROWS = 3,
};

static int message_rows(int rows)
{
    return rows < FRAME_FULL_ROWS ? 2 : int_min(3 + (rows - FRAME_FULL_ROWS) / 12, 6);
}

Frame frame_for(int columns, int rows)
{
    if (columns < FRAME_MIN_COLUMNS || rows < FRAME_MIN_ROWS) {
        return (Frame){.kind = FRAME_TOO_SMALL};
    }
    int above = rows - 1 - message_rows(rows);
    Frame frame = {
        .messages = {0, above, columns, message_rows(rows)},
        .hints = {0, rows - 1, columns, 1},
    };
    if (columns < FRAME_FULL_COLUMNS || rows < FRAME_FULL_ROWS) {
        frame.kind = FRAME_FOLDED;
        frame.map = (Rect){0, 0, columns, above - FOLDED_ROWS};
        frame.sidebar = (Rect){0, frame.map.height, columns, FOLDED_ROWS};
        return frame;
    }
    int width = columns < WIDE_COLUMNS ? SIDEBAR_WIDTH : WIDE_SIDEBAR_WIDTH;
    frame.kind = FRAME_FULL;
    frame.map = (Rect){0, 0, columns - width - 2, above}; /* a rule and a blank come between */
    frame.sidebar = (Rect){columns - width, 0, width, above};
    return frame;
}

void frame_draw_too_small(Canvas *canvas)
{
    static const char *const WORDINGS[] = {"This window is too small. Play goes on at ",
                                           "Too small: need ", ""};
    char text[64];
    for (int i = 0; i < COUNT_OF(WORDINGS); i++) {
        text_format(text, sizeof text, "%s%dx%d", WORDINGS[i], FRAME_MIN_COLUMNS, FRAME_MIN_ROWS);
        if (canvas_wrap_height(text, canvas->columns) <= canvas->rows) {
            break;
        }
    }
    canvas_wrap(canvas, canvas_bounds(canvas), 0, (Style){0}, text);
    canvas->cursor = (Point){0, 0};
}
