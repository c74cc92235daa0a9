/* A column of lines that may be more than there is room for. The least important are left out, the
 * last of them first. */
#ifndef HEXBARROW_UI_HUD_COLUMN_H
#define HEXBARROW_UI_HUD_COLUMN_H

#include "ui/draw/pen.h"

typedef enum {
    IMPORTANCE_LEGEND,
    IMPORTANCE_SPARE, /* gear, and items in sight */
    IMPORTANCE_PACK,
    IMPORTANCE_GAP,
    IMPORTANCE_LEVEL,
    IMPORTANCE_DETAIL, /* of a foe, or of a step */
    IMPORTANCE_FOE,
    IMPORTANCE_VITAL, /* and every declared attack */
} Importance;

enum {
    COLUMN_MAX_LINES = 96
};

typedef enum {
    LINE_ENTRY,  /* under the last heading */
    LINE_SEQUEL, /* more of the entry before it */
    LINE_LEADER, /* a gap or a heading, which goes if all that is under it does */
    LINE_APART,  /* under no heading */
} LineRole;

typedef struct {
    const Palette *palette;
    Rect rect;
    Canvas page;
    int count, most;
    int foot; /* the first line of those that rest on the bottom */
    struct {
        Importance importance;
        LineRole role;
        bool hidden;
    } lines[COLUMN_MAX_LINES];
} LineColumn;

/* Starts one that will be drawn in `rect`, on the background that is there. */
void column_open(LineColumn *column, const Palette *palette, Rect rect, Charset charset);

Pen column_add(LineColumn *column, Importance importance);

/* A line that does not belong to the heading before it. */
Pen column_add_apart(LineColumn *column, Importance importance);

/* One more line of the last entry, which is shown whole or not at all. */
Pen column_continue(LineColumn *column);

/* Text from where a pen is, on as many more lines as it needs. Leaves the pen after its end. */
void column_wrap(LineColumn *column, Pen *pen, Ink ink, const char *text);

/* A gap, and a title with a rule after it. */
void column_heading(LineColumn *column, Importance importance, Ink ink, const char *title);

/* What is added from now on rests on the bottom, so that it keeps its place, and is not sent
 * again, while what is above it comes and goes. */
void column_begin_foot(LineColumn *column);

/* How many lines are left for what is at least so important. */
int column_room(const LineColumn *column, Importance least);

/* Draws it, and frees what it holds. */
void column_close(LineColumn *column, Canvas *canvas);

#endif
