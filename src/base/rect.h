/* Places on a screen, in character cells from its top left. */
#ifndef HEXBARROW_BASE_RECT_H
#define HEXBARROW_BASE_RECT_H

#include <stdbool.h>

typedef struct {
    int column, row;
} Point;

typedef struct {
    int left, top, width, height;
} Rect;

static inline bool rect_contains(Rect rect, Point point)
{
    return point.column >= rect.left && point.column < rect.left + rect.width &&
           point.row >= rect.top && point.row < rect.top + rect.height;
}

/* Smaller by `columns` on the left and right, and by `rows` above and below. */
static inline Rect rect_inset(Rect rect, int columns, int rows)
{
    return (Rect){rect.left + columns, rect.top + rows, rect.width - 2 * columns,
                  rect.height - 2 * rows};
}

#endif
