/* A column of rows: prose, headings, diagrams and things to choose. Every page, list and menu is
 * one. A Sheet says what is there; how it is wrapped depends on the width it is drawn at. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_SHEET_H
#define HEXBARROW_UI_HUD_WIDGETS_SHEET_H

#include "base/memory.h"
#include "ui/hud/widgets/illustration.h"

typedef enum {
    ROW_PROSE,  /* wrapped */
    ROW_LINE,   /* cut to one line */
    ROW_CHOICE, /* one line that can be selected */
} SheetRowKind;

typedef struct SheetRow {
    SheetRowKind kind;
    const char *text;
    Ink ink;
    const char *key;               /* in a column before the text */
    const Look *look;              /* its glyph goes before the text */
    const char *aside;             /* at the right edge */
    const Illustration *picture;   /* to the left of prose */
    const struct SheetRow *beside; /* another line, which takes the right half */
    uint32_t hotkey;               /* picks a choice at once */
    int value;                     /* what a choice stands for */
} SheetRow;

/* A zeroed Sheet is empty. */
typedef struct {
    int count, capacity;
    SheetRow *rows;
    int key_width;
    Layout zoom; /* the largest for its pictures */
    Arena arena; /* for whatever its rows point to */
} Sheet;

void sheet_free(Sheet *sheet);

/* What printf would print, lasting as long as the sheet. */
#define sheet_text(sheet, ...) arena_format(&(sheet)->arena, __VA_ARGS__)

/* What the row points to must outlive the sheet, or be in its arena. */
void sheet_add(Sheet *sheet, SheetRow row);

/* A row that is cut to one line, and one that can be chosen. */
void sheet_line(Sheet *sheet, Ink ink, const char *text);
void sheet_choice(Sheet *sheet, const char *text, int value);

/* Prose. A last newline is dropped, and empty text adds nothing. */
void sheet_prose(Sheet *sheet, Ink ink, const char *text);

/* A blank line, unless the sheet is empty or has just had one. */
void sheet_gap(Sheet *sheet);

/* A gap, and a title for what follows. */
void sheet_heading(Sheet *sheet, const char *text);

/* The line at which a row starts; with `sheet->count`, the height of them all. */
int sheet_line_of(const Sheet *sheet, int width, int row);

/* Until it fits, makes its pictures small, and then leaves them out, the last first. */
void sheet_shed_pictures(Sheet *sheet, int width, int height);

int sheet_choice_count(const Sheet *sheet);

/* The index of the nth choice, or -1. */
int sheet_choice_row(const Sheet *sheet, int nth);

/* Draws what shows through `window`, from line `scroll`. `selected` is a row's index, or -1. */
void sheet_draw(const Sheet *sheet, const Display *display, Rect window, int scroll, int selected,
                Canvas *canvas);

#endif
