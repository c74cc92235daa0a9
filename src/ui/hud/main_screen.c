#include "ui/hud/main_screen.h"

#include "ui/draw/pen.h"
#include "ui/hud/messages.h"
#include "ui/hud/regions.h"
#include "ui/hud/sidebar.h"
#include "ui/map/map.h"
#include "ui/map/overview.h"

/* A long note grows upward over the foot of the map: by these lines at most. */
enum {
    NOTE_MAX_GROWTH = 4
};

static void draw_status(const Display *display, const Hud *hud, Regions regions, Canvas *canvas)
{
    if (regions.kind == REGIONS_FOLDED) {
        canvas_fill(canvas, regions.sidebar, ' ', (Style){0}); /* a note may have pushed it up */
        sidebar_draw_folded(display, hud, regions.sidebar, canvas);
        return;
    }
    Rect rule = {regions.map.width, regions.sidebar.top, 1, regions.sidebar.height};
    canvas_fill(canvas, rule, L'│', palette_ink(&display->palette, INK_BORDER));
    sidebar_draw(display, hud, regions.sidebar, canvas);
}

/* Gives the note its lines, from the messages first. Returns where it goes. */
static Rect make_room_for_note(const Hud *hud, Regions *regions)
{
    Rect note = regions->messages;
    note.height = int_min(messages_note_height(hud, note.width), note.height + NOTE_MAX_GROWTH);
    note.top = regions->hints.top - note.height;
    int growth = int_max(note.height - regions->messages.height, 0);
    regions->messages.height -= note.height - growth;
    if (regions->kind == REGIONS_FOLDED) {
        regions->sidebar.top -= growth;
    } else {
        regions->sidebar.height -= growth;
    }
    return note;
}

static void draw_overview(const Display *display, Hud *hud, Regions regions, Canvas *canvas)
{
    const Palette *palette = &display->palette;
    canvas->cursor = overview_draw(display, hud->view, &hud->overlay, regions.overview, canvas);
    Pen pen = pen_on_line(canvas, palette, canvas_bounds(canvas), 0);
    pen_write_right(&pen, INK_PLAIN, "Depth %d  Turn %d", hud->view->place.depth, hud->view->turn);
    pen_text(&pen, INK_TITLE, "The whole level");
    int note_rows = int_min(messages_note_height(hud, canvas->columns), regions.messages.height);
    Rect note = {0, regions.hints.top - note_rows, canvas->columns, note_rows};
    messages_draw_note(palette, hud, note, canvas);
    messages_draw_hints(palette, hud, regions.hints, canvas);
}

void main_screen_draw(Display *display, Hud *hud, Canvas *canvas)
{
    Regions regions = regions_for(canvas->columns, canvas->rows);
    if (regions.kind == REGIONS_TOO_SMALL) {
        display->camera = (Camera){0};
        regions_draw_too_small(canvas);
        return;
    }
    if (hud->whole_level) {
        draw_overview(display, hud, regions, canvas);
        return;
    }
    const View *view = hud->view;
    const Palette *palette = &display->palette;
    Hex focus = hud->overlay.has_cursor ? hud->overlay.cursor : view->player.at;
    camera_follow(&display->camera, display->layout, regions.map, view, focus);
    map_draw(palette, &display->camera, view, &hud->overlay, canvas);

    Rect note = make_room_for_note(hud, &regions);
    draw_status(display, hud, regions, canvas);
    messages_draw(palette, view, regions.messages, canvas);
    messages_draw_note(palette, hud, note, canvas);
    messages_draw_hints(palette, hud, regions.hints, canvas);
    canvas->cursor = camera_cell(&display->camera, focus);
}
