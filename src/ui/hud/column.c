#include "ui/hud/column.h"

enum {
    SPARE_LINES = 20 /* kept to choose from, beyond those that fit. Any later line is lost */
};

void column_open(LineColumn *column, const Palette *palette, Rect rect, Charset charset)
{
    *column = (LineColumn){.palette = palette, .rect = rect, .foot = COLUMN_MAX_LINES};
    column->most = int_min(rect.height + SPARE_LINES, COLUMN_MAX_LINES);
    canvas_reset(&column->page, rect.width, 0, charset);
}

static Pen add_line(LineColumn *column, Importance importance, LineRole role)
{
    int line = column->count;
    if (line < column->most) {
        canvas_lengthen(&column->page, line + 1);
        column->lines[line].importance = importance;
        column->lines[line].role = role;
        column->count++;
    }
    return pen_on_line(&column->page, column->palette, canvas_bounds(&column->page), line);
}

Pen column_add(LineColumn *column, Importance importance)
{
    return add_line(column, importance, LINE_ENTRY);
}

Pen column_add_apart(LineColumn *column, Importance importance)
{
    return add_line(column, importance, LINE_APART);
}

Pen column_continue(LineColumn *column)
{
    return add_line(column, column->lines[column->count - 1].importance, LINE_SEQUEL);
}

void column_wrap(LineColumn *column, Pen *pen, Ink ink, const char *text)
{
    Rect rect = {pen->at.column, pen->at.row, pen_room(pen), COLUMN_MAX_LINES};
    for (int lines = canvas_wrap_height(text, rect.width); lines > 1; lines--) {
        *pen = column_continue(column);
    }
    canvas_wrap(&column->page, rect, 0, palette_ink(column->palette, ink), text);
    pen->at.column = pen->margin;
    while (pen->at.column > rect.left &&
           canvas_get(&column->page, (Point){pen->at.column - 1, pen->at.row}).character == ' ') {
        pen->at.column--;
    }
}

void column_heading(LineColumn *column, Importance importance, Ink ink, const char *title)
{
    add_line(column, importance < IMPORTANCE_GAP ? importance : IMPORTANCE_GAP, LINE_LEADER);
    Pen pen = add_line(column, importance, LINE_LEADER);
    pen_write(&pen, ink, "%s ", title);
    while (pen_room(&pen) > 0 && !column->palette->lean) {
        pen_cell(&pen, (Cell){U'─', palette_ink(column->palette, INK_BORDER)});
    }
}

void column_begin_foot(LineColumn *column)
{
    column->foot = column->count;
}

int column_room(const LineColumn *column, Importance least)
{
    int room = column->rect.height;
    for (int i = 0; i < column->count; i++) {
        if (column->lines[i].importance >= least) {
            room--;
        }
    }
    return room;
}

/* Hides the entry that ends on a line, and the heading over it if that has no other. Returns how
 * many it hid. */
static int hide(LineColumn *column, int line)
{
    int next = line + 1;
    while (next < column->count && column->lines[next].hidden) {
        next++;
    }
    bool was_last = column->lines[line].role <= LINE_SEQUEL &&
                    (next == column->count || column->lines[next].role >= LINE_LEADER);
    int hidden = 1;
    column->lines[line].hidden = true;
    for (; column->lines[line].role == LINE_SEQUEL; hidden++) {
        column->lines[--line].hidden = true;
    }
    while (was_last && --line >= 0 &&
           (column->lines[line].role == LINE_LEADER || column->lines[line].hidden)) {
        hidden += column->lines[line].hidden ? 0 : 1;
        column->lines[line].hidden = true;
    }
    return hidden;
}

void column_close(LineColumn *column, Canvas *canvas)
{
    while (column->count > 0 && column->lines[column->count - 1].role == LINE_LEADER) {
        column->count--; /* what it led was lost */
    }
    int excess = column->count - column->rect.height;
    for (Importance importance = 0; importance <= IMPORTANCE_VITAL; importance++) {
        /* Half a legend is no use. */
        bool goes_whole = importance == IMPORTANCE_LEGEND && excess > 0;
        for (int i = column->count - 1; i >= 0 && (excess > 0 || goes_whole); i--) {
            if (column->lines[i].importance == importance && !column->lines[i].hidden) {
                excess -= hide(column, i);
            }
        }
    }
    Point to = {column->rect.left, column->rect.top};
    for (int line = 0; line < column->count; line++) {
        if (line == column->foot) {
            to.row -= excess; /* which is now minus the rows to spare */
        }
        if (!column->lines[line].hidden) {
            canvas_overlay_row(canvas, to, &column->page, line);
            to.row++;
        }
    }
    canvas_free(&column->page);
}
