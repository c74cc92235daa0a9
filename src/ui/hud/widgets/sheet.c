#include "ui/hud/widgets/sheet.h"

#include "base/text.h"
#include <string.h>

enum {
    GUTTER = 2,
    TALLEST_PICTURE = 7,
    NARROWEST_PROSE = 22, /* with less room beside a diagram, prose goes above it */
};

void sheet_free(Sheet *sheet)
{
    free(sheet->rows);
    arena_free(&sheet->arena);
    *sheet = (Sheet){0};
}

void sheet_add(Sheet *sheet, SheetRow row)
{
    if (sheet->count == sheet->capacity) {
        sheet->capacity = 2 * sheet->capacity + 16;
        sheet->rows = memory_resize(sheet->rows, (size_t)sheet->capacity, sizeof row);
    }
    sheet->rows[sheet->count++] = row;
    for (const SheetRow *part = &row; part && part->key; part = part->beside) {
        sheet->key_width = int_max(sheet->key_width, text_width(part->key) + GUTTER);
    }
}

void sheet_line(Sheet *sheet, Ink ink, const char *text)
{
    sheet_add(sheet, (SheetRow){.kind = ROW_LINE, .text = text, .ink = ink});
}

void sheet_choice(Sheet *sheet, const char *text, int value)
{
    sheet_add(sheet, (SheetRow){.kind = ROW_CHOICE, .text = text, .value = value});
}

void sheet_prose(Sheet *sheet, Ink ink, const char *text)
{
    size_t length = text ? strlen(text) : 0;
    if (length > 0) {
        if (text[length - 1] == '\n') {
            length--;
        }
        sheet_add(sheet, (SheetRow){.text = arena_text(&sheet->arena, text, length), .ink = ink});
    }
}

void sheet_gap(Sheet *sheet)
{
    if (sheet->count > 0 && *sheet->rows[sheet->count - 1].text) {
        sheet_line(sheet, INK_PLAIN, "");
    }
}

void sheet_heading(Sheet *sheet, const char *text)
{
    sheet_gap(sheet);
    sheet_line(sheet, INK_TITLE, text);
}

int sheet_choice_count(const Sheet *sheet)
{
    int count = 0;
    for (int i = 0; i < sheet->count; i++) {
        count += sheet->rows[i].kind == ROW_CHOICE;
    }
    return count;
}

int sheet_choice_row(const Sheet *sheet, int nth)
{
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->rows[i].kind == ROW_CHOICE && nth-- == 0) {
            return i;
        }
    }
    return -1;
}

/* Where the parts of a row go, from its own top left. */
typedef struct {
    int glyph_column;
    Rect text;
    Rect diagram;
    Layout zoom;
    int height;
} Parts;

static Parts lay_out(const Sheet *sheet, const SheetRow *row, int width)
{
    Parts parts = {.glyph_column = row->key ? sheet->key_width : 0};
    Rect diagram = {0};
    if (row->picture) {
        parts.zoom = illustration_zoom(row->picture, sheet->zoom, width / 2, TALLEST_PICTURE);
        diagram = pieces_measure(parts.zoom, row->picture->pieces, row->picture->count);
    }
    bool beside = row->picture && width - diagram.width - GUTTER >= NARROWEST_PROSE;
    parts.text.left = beside ? diagram.width + GUTTER : parts.glyph_column + (row->look ? 2 : 0);
    int aside = row->aside && *row->aside ? text_width(row->aside) + 1 : 0;
    parts.text.width = int_max((row->beside ? width / 2 - 1 : width) - parts.text.left - aside, 1);
    parts.text.height =
        row->kind == ROW_PROSE ? int_max(canvas_wrap_height(row->text, parts.text.width), 1) : 1;
    parts.diagram = (Rect){0, beside ? 0 : parts.text.height, diagram.width, diagram.height};
    parts.height = int_max(parts.text.height, parts.diagram.top + diagram.height);
    return parts;
}

int sheet_line_of(const Sheet *sheet, int width, int row)
{
    int line = 0;
    for (int i = 0; i < row; i++) {
        line += lay_out(sheet, &sheet->rows[i], width).height;
    }
    return line;
}

void sheet_shed_pictures(Sheet *sheet, int width, int height)
{
    if (sheet_line_of(sheet, width, sheet->count) > height) {
        sheet->zoom = LAYOUT_COMPACT;
    }
    for (int i = sheet->count - 1; i >= 0 && sheet_line_of(sheet, width, sheet->count) > height;
         i--) {
        SheetRow *row = &sheet->rows[i];
        row->picture = NULL;
        if (i + 1 < sheet->count && !*row->text && row[1].kind == ROW_PROSE && !row[1].picture) {
            sheet->count--; /* a gap that set a picture off */
            memmove(row, row + 1, (size_t)(sheet->count - i) * sizeof *row);
        }
    }
}

static void draw_row(const SheetRow *row, Parts parts, const Display *display, int top,
                     Canvas *page)
{
    const Palette *palette = &display->palette;
    Style style = palette_ink(palette, row->ink);
    if (row->key) {
        canvas_text(page, (Point){0, top}, page->columns, palette_ink(palette, INK_KEY), row->key);
    }
    if (row->look) {
        canvas_put(page, (Point){parts.glyph_column, top}, palette_glyph(palette, row->look),
                   palette_color(palette, row->look->color));
    }
    parts.text.top = top;
    if (row->kind == ROW_PROSE) {
        canvas_wrap(page, parts.text, 0, style, row->text);
    } else {
        canvas_text(page, (Point){parts.text.left, top}, parts.text.width, style, row->text);
    }
    if (row->aside) {
        Point at = {page->columns - text_width(row->aside), top};
        canvas_text(page, at, page->columns, row->look ? palette_ink(palette, INK_FAINT) : style,
                    row->aside);
    }
    if (row->beside) {
        Point at = {page->columns / 2, top};
        canvas_text(page, at, page->columns, palette_ink(palette, INK_KEY), row->beside->key);
        at.column += parts.text.left;
        canvas_text(page, at, page->columns - at.column, style, row->beside->text);
    }
    if (row->picture) {
        parts.diagram.top += top;
        illustration_draw(row->picture, palette, parts.zoom, parts.diagram, page);
    }
}

/* The rows are drawn on a page of the window's size, which clips those that are half in view. */
void sheet_draw(const Sheet *sheet, const Display *display, Rect window, int scroll, int selected,
                Canvas *canvas)
{
    Canvas page = {0};
    canvas_reset(&page, window.width, window.height, canvas->charset);
    Pigment paper = canvas_get(canvas, (Point){window.left, window.top}).style.back;
    canvas_fill(&page, canvas_bounds(&page), ' ', (Style){.back = paper});
    int bar = -1;
    for (int i = 0, top = -scroll; i < sheet->count && top < window.height; i++) {
        Parts parts = lay_out(sheet, &sheet->rows[i], window.width);
        if (top + parts.height > 0) {
            draw_row(&sheet->rows[i], parts, display, top, &page);
        }
        bar = i == selected ? top : bar;
        top += parts.height;
    }
    for (Point at = {0, 0}; at.row < page.rows; at.row++) {
        for (at.column = 0; at.column < page.columns; at.column++) {
            Style style = at.row == bar ? palette_ink(&display->palette, INK_SELECTED)
                                        : canvas_get(&page, at).style;
            canvas_copy(canvas, (Point){window.left + at.column, window.top + at.row}, &page, at,
                        style);
        }
    }
    canvas_free(&page);
}
