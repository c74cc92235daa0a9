#include "term/patch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "term/speller.h"

enum {
    SHORT_HOP = 3, /* cells, over which a byte each is cheaper than a sequence */
    NOWHERE = -1,
};

struct Patcher {
    Medium medium;
    Speller *speller;
    Buffer changed; /* of ints: the cells that differ, in reading order */

    /* During a patch. */
    Canvas *shown;
    const Canvas *wanted;
    Buffer *out;
    Point at; /* of the terminal's cursor; NOWHERE after the last column */
    Style style;
};

Patcher *patcher_new(Medium medium)
{
    Speller *speller = speller_new(medium.colors);
    if (!speller) {
        return NULL;
    }
    Patcher *patcher = memory_new(1, sizeof *patcher);
    *patcher = (Patcher){.medium = medium, .speller = speller};
    return patcher;
}

void patcher_free(Patcher *patcher)
{
    if (patcher) {
        speller_free(patcher->speller);
        buffer_free(&patcher->changed);
        free(patcher);
    }
}

static void send(Patcher *patcher, Capability can, int times)
{
    speller_repeat(patcher->speller, can, times, patcher->out);
}

static void send_with(Patcher *patcher, Capability can, int first, int second)
{
    speller_spell(patcher->speller, can, first, second, patcher->out);
}

static void send_color(Patcher *patcher, Capability can, Pigment now, Pigment next)
{
    int color = medium_color(&patcher->medium, next);
    if (next != now && color != MEDIUM_DEFAULT_COLOR) {
        send_with(patcher, can, color, 0);
    }
}

static void set_style(Patcher *patcher, Style next)
{
    Style now = patcher->style;
    if ((now.flags & ~next.flags) || (now.fore && !next.fore) || (now.back && !next.back)) {
        send(patcher, CAN_RESET, 1);
        now = (Style){0};
    }
    uint32_t added = next.flags & ~now.flags;
    send(patcher, CAN_BOLD, (added & STYLE_BOLD) != 0);
    send(patcher, CAN_REVERSE, (added & STYLE_REVERSE) != 0);
    send(patcher, CAN_UNDERLINE, (added & STYLE_UNDERLINE) != 0);
    send_color(patcher, CAN_COLOR_FORE, now.fore, next.fore);
    send_color(patcher, CAN_COLOR_BACK, now.back, next.back);
    patcher->style = next;
}

static bool leaves_blanks_empty(Style style)
{
    return style.back == 0 && (style.flags | STYLE_BOLD) == STYLE_BOLD;
}

static bool is_empty(Cell cell)
{
    return cell.character == ' ' && leaves_blanks_empty(cell.style);
}

static bool look_alike(Cell a, Cell b)
{
    return a.character == b.character &&
           (style_equal(a.style, b.style) || (is_empty(a) && is_empty(b)));
}

/* Whether a cell would look right if it were written now. */
static bool suits_style(const Patcher *patcher, Cell cell)
{
    return look_alike(cell, (Cell){cell.character, patcher->style});
}

/* Writes the cell under the cursor. */
static void write_cell(Patcher *patcher)
{
    int index = patcher->at.row * patcher->wanted->columns + patcher->at.column;
    Cell cell = patcher->shown->cells[index] = patcher->wanted->cells[index];
    char bytes[UTF8_MAX];
    size_t size = utf8_encode(medium_character(&patcher->medium, cell.character, 1), bytes);
    buffer_add(patcher->out, bytes, size);
    if (++patcher->at.column == patcher->wanted->columns) {
        patcher->at = (Point){NOWHERE, NOWHERE};
    }
}

/* Whether the cheapest way to a place is to write out again what lies before it. */
static bool can_write_across(const Patcher *patcher, Point to)
{
    int gap = to.column - patcher->at.column;
    bool can = to.row == patcher->at.row && gap >= 0 && gap <= SHORT_HOP;
    for (Point at = patcher->at; can && at.column < to.column; at.column++) {
        Cell cell = canvas_get(patcher->wanted, at);
        can = suits_style(patcher, cell) && cell.character != CELL_COVERED && cell.character < 0x80;
    }
    return can;
}

static void go_to(Patcher *patcher, Point to)
{
    int down = to.row - patcher->at.row;
    int left = patcher->at.column - to.column;
    if (can_write_across(patcher, to)) {
        for (int i = left; i < 0; i++) {
            write_cell(patcher);
        }
        return;
    }
    if (patcher->at.row == NOWHERE || down < 0 || down > SHORT_HOP) {
        send_with(patcher, CAN_GO_TO, to.row, to.column);
    } else if (left >= 0 && left <= SHORT_HOP) {
        send(patcher, CAN_GO_DOWN_ONE, down);
        send(patcher, CAN_GO_LEFT_ONE, left);
    } else {
        send(patcher, CAN_GO_DOWN_ONE, down);
        send_with(patcher, left > 0 ? CAN_GO_LEFT : CAN_GO_RIGHT, abs(left), 0);
    }
    patcher->at = to;
}

/* Erases from the cursor on, if nothing belongs there and that is cheaper than blanks. */
static bool clear_to_end(Patcher *patcher)
{
    int start = patcher->at.row * patcher->wanted->columns + patcher->at.column;
    int end = (patcher->at.row + 1) * patcher->wanted->columns;
    int last_used = start;
    for (int i = start; i < end; i++) {
        if (!is_empty(patcher->wanted->cells[i])) {
            return false;
        }
        last_used = is_empty(patcher->shown->cells[i]) ? last_used : i;
    }
    if (last_used - start < SHORT_HOP) {
        return false;
    }
    send(patcher, CAN_CLEAR_TO_END, 1);
    memcpy(&patcher->shown->cells[start], &patcher->wanted->cells[start],
           (size_t)(end - start) * sizeof(Cell));
    return true;
}

/* Writes the changed cells of one style, and any blanks that are on the way. Those that are not on
 * anyone's way go with the plain style. */
static void sweep(Patcher *patcher, const int *changed, int count, Style style)
{
    int width = patcher->wanted->columns;
    bool is_plain = style_equal(style, (Style){0});
    set_style(patcher, style);
    for (int i = 0; i < count; i++) {
        Cell cell = patcher->wanted->cells[changed[i]];
        if (!suits_style(patcher, cell) || look_alike(cell, patcher->shown->cells[changed[i]])) {
            continue;
        }
        Point place = {changed[i] % width, changed[i] / width};
        if (is_empty(cell) && !is_plain && !can_write_across(patcher, place)) {
            continue;
        }
        go_to(patcher, place);
        if (!clear_to_end(patcher)) {
            write_cell(patcher);
        }
    }
}

/* Adding to a style is cheap, but taking from it needs a reset, so this order needs the fewest. */
typedef enum {
    ROUND_COLORED,
    ROUND_GROUNDED,
    ROUND_FLAGGED,
    ROUND_PLAIN,
} Round;

static Round round_of(Cell cell)
{
    return is_empty(cell)     ? ROUND_PLAIN
           : cell.style.flags ? ROUND_FLAGGED
           : cell.style.back  ? ROUND_GROUNDED
           : cell.style.fore  ? ROUND_COLORED
                              : ROUND_PLAIN;
}

static bool has_wide_character(const Cell *cells, int count)
{
    for (int i = 0; i < count; i++) {
        if (cells[i].character == CELL_COVERED) {
            return true;
        }
    }
    return false;
}

/* Most of the screen is as it was, so it is first compared in runs. A wide character matters if
 * either of its cells is in one, so one cell more is looked at. */
static bool find_changes(Patcher *patcher)
{
    enum {
        RUN = 16
    };
    const Cell *old = patcher->shown->cells;
    const Cell *cells = patcher->wanted->cells;
    int total = patcher->wanted->columns * patcher->wanted->rows;
    buffer_cut(&patcher->changed, 0);
    for (int start = 0; start < total; start += RUN) {
        int count = int_min(RUN, total - start);
        if (memcmp(&old[start], &cells[start], (size_t)count * sizeof(Cell)) == 0) {
            continue;
        }
        int reach = int_min(RUN + 1, total - start);
        if (has_wide_character(&old[start], reach) || has_wide_character(&cells[start], reach)) {
            return false;
        }
        for (int i = start; i < start + count; i++) {
            if (!look_alike(old[i], cells[i])) {
                buffer_add(&patcher->changed, &i, sizeof i);
            }
        }
    }
    return true;
}

bool patcher_patch(Patcher *patcher, Canvas *shown, const Canvas *wanted, Buffer *out)
{
    patcher->shown = shown;
    patcher->wanted = wanted;
    patcher->out = out;
    patcher->at = shown->cursor;
    if (!find_changes(patcher)) {
        return false;
    }
    const int *changed = (const void *)patcher->changed.bytes;
    int count = (int)(patcher->changed.length / sizeof *changed);
    for (Round round = 0; round < ROUND_PLAIN; round++) {
        for (int i = 0; i < count; i++) {
            Cell cell = wanted->cells[changed[i]];
            if (round_of(cell) == round && !look_alike(cell, shown->cells[changed[i]])) {
                sweep(patcher, changed + i, count - i, cell.style);
            }
        }
    }
    sweep(patcher, changed, count, (Style){0});
    shown->cursor = canvas_cursor(wanted);
    go_to(patcher, shown->cursor);
    return true;
}
