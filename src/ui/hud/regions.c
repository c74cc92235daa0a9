#include "ui/hud/regions.h"

#include "base/text.h"

enum {
    SIDEBAR_WIDTH = 24,
    WIDE_SIDEBAR_WIDTH = 32,
    WIDE_COLUMNS = REGIONS_FULL_COLUMNS + WIDE_SIDEBAR_WIDTH,
    FOLDED_ROWS = 3,
};

static int message_rows(int rows)
{
    return rows < REGIONS_FULL_ROWS ? 2 : int_min(3 + (rows - REGIONS_FULL_ROWS) / 12, 6);
}

Regions regions_for(int columns, int rows)
{
    if (columns < REGIONS_MIN_COLUMNS || rows < REGIONS_MIN_ROWS) {
        return (Regions){.kind = REGIONS_TOO_SMALL};
    }
    int above = rows - 1 - message_rows(rows);
    Regions regions = {
        .messages = {0, above, columns, message_rows(rows)},
        .hints = {0, rows - 1, columns, 1},
        .overview = {0, 1, columns, rows - 3},
    };
    if (columns < REGIONS_FULL_COLUMNS || rows < REGIONS_FULL_ROWS) {
        regions.kind = REGIONS_FOLDED;
        regions.map = (Rect){0, 0, columns, above - FOLDED_ROWS};
        regions.sidebar = (Rect){0, regions.map.height, columns, FOLDED_ROWS};
        return regions;
    }
    int width = columns < WIDE_COLUMNS ? SIDEBAR_WIDTH : WIDE_SIDEBAR_WIDTH;
    regions.kind = REGIONS_FULL;
    regions.map = (Rect){0, 0, columns - width, above};
    regions.sidebar = (Rect){regions.map.width, 0, width, above};
    if (regions.map.width >= REGIONS_FULL_COLUMNS) { /* which words are written for */
        regions.sidebar.height = rows;
        regions.messages.width = regions.hints.width = regions.map.width;
    }
    return regions;
}

void regions_draw_too_small(Canvas *canvas)
{
    static const char *const WORDINGS[] = {"This window is too small. Play goes on at ",
                                           "Too small: need ", ""};
    char text[64];
    for (int i = 0; i < COUNT_OF(WORDINGS); i++) {
        text_format(text, sizeof text, "%s%dx%d", WORDINGS[i], REGIONS_MIN_COLUMNS,
                    REGIONS_MIN_ROWS);
        if (canvas_wrap_height(text, canvas->columns) <= canvas->rows) {
            break;
        }
    }
    canvas_wrap(canvas, canvas_bounds(canvas), 0, (Style){0}, text);
    canvas->cursor = (Point){0, 0};
}
