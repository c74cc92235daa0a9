#include "support/emulator.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "base/memory.h"
#include "base/text.h"

struct Emulator {
    VTerm *term;
    VTermScreen *screen;
    bool shows_cursor;
    Buffer unfinished; /* the start of a character */
};

static int on_property(VTermProp property, VTermValue *value, void *user)
{
    Emulator *emulator = user;
    if (property == VTERM_PROP_CURSORVISIBLE) {
        emulator->shows_cursor = value->boolean;
    }
    return true;
}

static void ignore_answer(const char *bytes, size_t length, void *user)
{
    (void)bytes, (void)length, (void)user;
}

Emulator *emulator_new(int columns, int rows)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = on_property};
    Emulator *emulator = memory_new(1, sizeof *emulator);
    emulator->term = vterm_new(rows, columns);
    emulator->screen = vterm_obtain_screen(emulator->term);
    emulator->shows_cursor = true;
    vterm_set_utf8(emulator->term, true);
    vterm_output_set_callback(emulator->term, ignore_answer, NULL);
    vterm_screen_set_callbacks(emulator->screen, &CALLBACKS, emulator);
    vterm_screen_enable_altscreen(emulator->screen, true);
    vterm_screen_reset(emulator->screen, true);
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    if (emulator) {
        vterm_free(emulator->term);
        buffer_free(&emulator->unfinished);
        free(emulator);
    }
}

/* libvterm keeps a scrolling region that is taller than its new size, so that is reset first. */
void emulator_resize(Emulator *emulator, int columns, int rows)
{
    static const char WHOLE_REGION[] = "\033[r";
    vterm_input_write(emulator->term, WHOLE_REGION, sizeof WHOLE_REGION - 1);
    vterm_set_size(emulator->term, rows, columns);
}

/* libvterm can garble a character that is split between two writes, so bytes outside ASCII are held
 * back until one within it comes. */
void emulator_write(Emulator *emulator, const char *bytes, size_t length)
{
    size_t whole = length;
    while (whole > 0 && (bytes[whole - 1] & 0x80)) {
        whole--;
    }
    Buffer *held = &emulator->unfinished;
    if (whole > 0) {
        buffer_add(held, bytes, whole);
        vterm_input_write(emulator->term, held->bytes, held->length);
        buffer_cut(held, 0);
    }
    buffer_add(held, bytes + whole, length - whole);
}

static Pigment pigment_of(const VTermColor *color)
{
    bool is_default = VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color);
    if (is_default || VTERM_COLOR_IS_INDEXED(color)) {
        return is_default ? 0 : pigment_numbered(color->indexed.idx);
    }
    return (Pigment)(PIGMENT_RGB | color->rgb.red << 16 | color->rgb.green << 8 | color->rgb.blue);
}

Cell emulator_cell(const Emulator *emulator, Point at)
{
    VTermScreenCell cell = {0};
    if (!vterm_screen_get_cell(emulator->screen, (VTermPos){at.row, at.column}, &cell)) {
        return (Cell){.character = ' '};
    }
    int flags = (cell.attrs.bold ? STYLE_BOLD : 0) | (cell.attrs.reverse ? STYLE_REVERSE : 0) |
                (cell.attrs.underline ? STYLE_UNDERLINE : 0);
    uint32_t character = cell.chars[0] == UINT32_MAX                   ? CELL_COVERED
                         : cell.chars[0] == 0 || cell.chars[0] == 0xa0 ? ' '
                                                                       : cell.chars[0];
    return (Cell){character, {pigment_of(&cell.fg), pigment_of(&cell.bg), (uint32_t)flags}};
}

void emulator_text(const Emulator *emulator, Buffer *out)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(emulator->term, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        char text[CANVAS_MAX_SIDE * UTF8_MAX];
        VTermRect line = {row, row + 1, 0, int_min(columns, CANVAS_MAX_SIDE)};
        size_t length = vterm_screen_get_text(emulator->screen, text, sizeof text, line);
        length = length < sizeof text ? length : sizeof text;
        length -= length > 1 && memcmp(text + length - 2, "\u00a0", 2) == 0 ? 2 : 0;
        while (length > 0 && text[length - 1] == ' ') {
            length--;
        }
        buffer_add(out, text, length);
        buffer_add_char(out, '\n');
    }
}

Point emulator_cursor(const Emulator *emulator)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->term), &cursor);
    return (Point){cursor.col, cursor.row};
}

bool emulator_shows_cursor(const Emulator *emulator)
{
    return emulator->shows_cursor;
}
