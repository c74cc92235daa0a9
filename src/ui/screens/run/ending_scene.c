#include "ui/screens/run/ending_scene.h"

#include "ui/hud/widgets/backdrop.h"
#include "ui/hud/widgets/emblem.h"
#include "ui/map/map.h"
#include <stdlib.h>

enum {
    WIDEST_VERSE = 48,
    BLOW_LINES = 6,
    TURN_COLUMNS = 6,
    STEADY_HEXES = 2, /* the map does not move for a turn that is this near to where it ended */
};

/* The last verse is about the crown. */
static void draw_crown(const Palette *palette, const View *view, Rect rect, Canvas *canvas)
{
    const char *verse = view->verse_count > 0 ? view->verses[view->verse_count - 1] : "";
    int width = int_min(rect.width - 4, WIDEST_VERSE);
    int lines = canvas_wrap_height(verse, width);
    int top = rect.top + (rect.height - CROWN_HEIGHT - 2 - lines) / 2;
    backdrop_draw(palette, 0xffb030, (Point){rect.left + rect.width / 2, top + CROWN_HEIGHT / 2},
                  rect, canvas);
    emblem_draw_crown(palette, (Rect){rect.left, top, rect.width, CROWN_HEIGHT}, canvas);
    pen_centre(canvas,
               (Rect){rect.left + (rect.width - width) / 2, top + CROWN_HEIGHT + 2, width, lines},
               palette_ink(palette, INK_STRONG), verse);
}

/* The latest are lowest. What struck just after the turn on show is bright. */
static void draw_blows(const Palette *palette, const Recap *recap, int shown, Rect rect,
                       Canvas *canvas)
{
    canvas_fill(canvas, rect, ' ', palette_surface(palette, SURFACE_SCREEN));
    int foot = rect.top + rect.height;
    for (int i = int_min(shown + 1, recap->count - 1); i >= 0 && foot > rect.top; i--) {
        const RecapTurn *turn = &recap->turns[i];
        if (turn->told.length == 0) {
            continue;
        }
        int width = rect.width - TURN_COLUMNS - 1;
        int lines = canvas_wrap_height(turn->told.bytes, width);
        if (lines > foot - rect.top && i <= shown && foot < rect.top + rect.height) {
            break;
        }
        lines = int_min(lines, foot - rect.top);
        foot -= lines;
        Style style =
            palette_ink(palette, i >= int_min(shown + 1, recap->count - 1) ? INK_HARM : INK_FAINT);
        canvas_printf(canvas, (Point){rect.left, foot}, TURN_COLUMNS,
                      palette_ink(palette, INK_FAINT), "%5d",
                      i > 0 ? turn[-1].turn : turn->turn - 1);
        canvas_wrap(canvas, (Rect){rect.left + TURN_COLUMNS, foot, width, lines}, 0, style,
                    turn->told.bytes);
    }
}

static int blow_lines(const Recap *recap, int width)
{
    int lines = 0;
    for (int i = 0; i < recap->count; i++) {
        const Buffer *told = &recap->turns[i].told;
        lines += told->length ? canvas_wrap_height(told->bytes, width - TURN_COLUMNS - 1) : 0;
    }
    return int_min(lines, BLOW_LINES);
}

static void draw_last_turns(const Ui *ui, int back, Rect rect, Canvas *canvas)
{
    const Palette *palette = &ui->display.palette;
    const Recap *recap = &ui->play.recap;
    int shown = recap->count - 1 - (ui->frame > 0 ? 0 : back);
    int lines = blow_lines(recap, rect.width);
    View *then = memory_new(1, sizeof *then);
    view_copy(then, ui->play.view);
    Overlay overlay = {.frame = ui->frame};
    if (shown < recap->count - 1) {
        recap_restore(recap, shown, then);
        overlay.steps = recap->turns[shown].has_compass ? &recap->turns[shown].compass : NULL;
        overlay.route = &recap->turns[shown + 1].player.at;
        overlay.route_length = hex_equal(*overlay.route, then->player.at) ? 0 : 1;
    }
    Rect map = {rect.left, rect.top, rect.width, rect.height - lines - 1};
    Hex end = ui->play.view->player.at;
    bool is_near = grid_distance(&then->grid, then->player.at, end) <= STEADY_HEXES;
    map_draw_about(palette, ui->display.layout, then, &overlay, is_near ? end : then->player.at,
                   map, canvas);
    draw_blows(palette, recap, shown, (Rect){rect.left, map.top + map.height, rect.width, lines},
               canvas);

    Pen pen = pen_on_line(canvas, palette, rect_inset(rect, 1, 0), rect.height - 1);
    pen_write_right(&pen, INK_PLAIN, "Life %d", int_max(then->player.life, 0));
    pen_write(&pen, INK_PLAIN, "Depth %d  Turn %d", then->place.depth, then->turn);
    if (recap->count > 1) {
        pen_text(&pen, INK_KEY, "  ←→");
        pen_text(&pen, INK_FAINT, " turns");
    }
    view_release(then);
    free(then);
}

void ending_scene_draw(const Ui *ui, int back, Rect rect, Canvas *canvas)
{
    static const struct {
        const char *words;
        Color color;
    } BANDS[OUTCOME_COUNT] = {
        [OUTCOME_WON] = {"V I C T O R Y", COLOR_GOLD},
        [OUTCOME_DIED] = {"T H E   B A R R O W   K E E P S   Y O U", COLOR_SCARLET},
        [OUTCOME_GAVE_UP] = {"Y O U   T U R N   B A C K", COLOR_SLATE},
    };
    const Palette *palette = &ui->display.palette;
    const View *view = ui->play.view;
    Style band = palette_badge(palette, BANDS[view->ending.outcome].color);

    Rect head = {rect.left, rect.top, rect.width, rect.height > REGIONS_FULL_ROWS + 6 ? 3 : 1};
    Rect rest = {rect.left, rect.top + head.height, rect.width, rect.height - head.height};
    canvas_fill(canvas, head, ' ', band);
    pen_centre(canvas, rect_inset(head, 0, head.height / 2), band,
               BANDS[view->ending.outcome].words);
    if (view->ending.outcome == OUTCOME_WON) {
        draw_crown(palette, view, rest, canvas);
    } else {
        draw_last_turns(ui, back, rest, canvas);
    }
}
