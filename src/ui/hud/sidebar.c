#include "ui/hud/sidebar.h"

#include <string.h>

#include "base/text.h"
#include "ui/hud/compass.h"
#include "ui/hud/regions.h"
#include "ui/hud/roster.h"
#include "ui/text/narrate.h"

enum {
    MAX_PIPS = 8,
    MAX_STATUS_LINES = 2,
    FOLDED_BAR_WIDTH = 7,
};

/* Lines are handed out from the top. */
typedef struct {
    const Palette *palette;
    Canvas *canvas;
    Rect left;
} LineStack;

static Pen next_line(LineStack *column)
{
    Pen pen = pen_on_line(column->canvas, column->palette, column->left, 0);
    column->left.top++;
    column->left.height--;
    return pen;
}

static void write_life(const Actor *player, int width, Pen *pen)
{
    int most = int_max(actor_stat(player, STAT_LIFE), 1);
    int life = int_clamp(player->life, 0, most);
    Wash wash = life * 3 <= most ? WASH_DYING : life * 3 <= most * 2 ? WASH_HURT : WASH_HALE;
    char figures[32];
    text_format(figures, sizeof figures, "%d/%d%s", life, most, wash == WASH_DYING ? "!" : "");
    if (pen->palette->lean) {
        pen_text(pen, INK_PLAIN, figures);
        return;
    }
    int length = (int)strlen(figures);
    width = int_max(width, length);
    int filled = (life * width + most - 1) / most;
    int start = (width - length) / 2;
    for (int i = 0; i < width; i++) {
        Style style = palette_wash(pen->palette, i < filled ? wash : WASH_EMPTY);
        bool is_figure = i >= start && i < start + length;
        bool shows_empty = i >= filled && style.back == 0;
        pen_cell(pen, (Cell){is_figure     ? (uint32_t)figures[i - start]
                             : shows_empty ? L'·'
                                           : ' ',
                             style});
    }
}

static void write_breath(const Actor *player, Pen *pen)
{
    int most = actor_stat(player, STAT_BREATH);
    if (most > MAX_PIPS) {
        pen_write(pen, INK_BREATH, "%d/%d●", player->breath, most);
        return;
    }
    for (int i = 0; i < most; i++) {
        pen_text(pen, INK_BREATH, i < player->breath ? "●" : "○");
    }
}

static Ink status_ink(Status status)
{
    return status_is_harmful(status) ? INK_HARM : INK_GOOD;
}

static void draw_statuses(const Actor *player, LineStack *column)
{
    Pen pen = {0};
    int lines = 0;
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (!actor_is(player, status)) {
            continue;
        }
        if (pen_room(&pen) < (int)strlen(status_name(status)) + 3 && lines++ < MAX_STATUS_LINES) {
            pen = next_line(column);
        }
        pen_write(&pen, status_ink(status), "%s %d", status_name(status), player->statuses[status]);
        pen_skip(&pen, 2);
    }
}

/* The one thing about the level that it matters most to know. */
static void write_omen(const View *view, Pen *pen)
{
    if (view->stirring) {
        pen_write_right(pen, INK_HARM, "stirring");
    } else if (view->hero.crowned) {
        pen_write_right(pen, INK_WARNING, "crowned");
    } else if (view->shrine == SHRINE_OPEN) {
        pen_write_right(pen, INK_GOOD, "shrine open");
    }
}

static void draw_vitals(const View *view, LineStack *column)
{
    Pen pen = next_line(column);
    pen_text(&pen, INK_TITLE, capitalised(view->practice ? "practice" : view->stratum.name).text);
    pen = next_line(column);
    pen_write(&pen, INK_PLAIN, "Depth %-5d Turn %d", view->place.depth, view->turn);
    pen = next_line(column);
    pen_text(&pen, INK_PLAIN, "Life   ");
    write_life(&view->player, pen_room(&pen) - 1, &pen);
    pen = next_line(column);
    pen_text(&pen, INK_PLAIN, "Breath ");
    write_breath(&view->player, &pen);
    write_omen(view, &pen);
    draw_statuses(&view->player, column);
}

/* Weapon first, in at most `lines` lines. */
static void draw_gear(const View *view, int lines, LineStack *column)
{
    for (ItemKind kind = 0; item_kind_is_worn(kind); kind++) {
        for (int slot = 0; slot < view->hero.item_count && lines > 0; slot++) {
            if (view->hero.pack[slot].worn && view->pack_kinds[slot] == kind) {
                Pen pen = next_line(column);
                const char *note = view->pack_notes[slot] ? view->pack_notes[slot] : "";
                pen_text(&pen, INK_PLAIN, capitalised(view->pack_looks[slot].name).text);
                pen_skip(&pen, 1);
                pen_write_right(&pen, INK_FAINT, "%s", note);
                lines--;
            }
        }
    }
}

static void leave_gap_if_room(LineStack *column, int lines_needed)
{
    if (column->left.height > lines_needed) {
        next_line(column);
    }
}

/* The compass and the vitals are always whole. Gear gives way to foes, its weapon last. */
void sidebar_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    enum {
        GEAR_LINES = WORN_KIND_COUNT,
        GAPS = 2, /* above and below the roster */
    };
    const View *view = hud->view;
    LineStack column = {&display->palette, canvas, rect};
    column.left.height -= compass_draw(display, hud, rect, canvas);
    draw_vitals(view, &column);

    int foe_lines = 2 * view->foe_count;
    int spare = column.left.height - foe_lines - GAPS;
    bool has_room_for_weapon = column.left.height > view->foe_count;
    if (rect.height > REGIONS_FULL_ROWS) {
        leave_gap_if_room(&column, foe_lines + GEAR_LINES);
    }
    draw_gear(view, int_max(spare, has_room_for_weapon), &column);
    column.left.height -= column.left.height > foe_lines;
    leave_gap_if_room(&column, foe_lines);
    roster_draw(display, view, column.left, canvas);
}

void sidebar_draw_folded(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    const View *view = hud->view;
    LineStack column = {&display->palette, canvas, rect};
    Pen pen = next_line(&column);
    pen_write_right(&pen, INK_PLAIN, "Depth %d Turn %d", view->place.depth, view->turn);
    pen_text(&pen, INK_PLAIN, "Life ");
    write_life(&view->player, FOLDED_BAR_WIDTH, &pen);
    pen_skip(&pen, 1);
    write_breath(&view->player, &pen);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(&view->player, status)) {
            pen_write(&pen, status_ink(status), " %s", status_name(status));
        }
    }
    pen = next_line(&column);
    roster_write_line(display, view, &pen);
    pen = next_line(&column);
    compass_write_line(display, hud, &pen);
}
