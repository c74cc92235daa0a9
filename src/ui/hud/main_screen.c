#include "ui/hud/main_screen.h"

#include "ui/draw/pen.h"
#include "ui/hud/messages.h"
#include "ui/hud/regions.h"
#include "ui/hud/sidebar.h"
#include "ui/map/map.h"
#include "ui/map/overview.h"

enum {
    NOTE_MAX_GROWTH = 4, /* the lines by which a long note grows over the foot of the map */
    ROOMY_ROWS = 30,
    WIDEST_BANNER = 64,
};

/* How much it matters that a banner hides each. A mark counts 1. */
enum {
    WEIGHT_OF_PLAYER = 100,
    WEIGHT_OF_KEEPER = 20,
    WEIGHT_OF_FOE = 3,
    WEIGHT_OF_STEP = 2,
};

/* Where a surface cannot be told from the screen, a rule parts the sidebar from the map. */
static void draw_status(const Display *display, const Hud *hud, Regions regions, Canvas *canvas)
{
    const Palette *palette = &display->palette;
    Rect rect = regions.sidebar;
    if (regions.kind == REGIONS_FOLDED) {
        sidebar_draw_folded(display, hud, rect, canvas);
        return;
    }
    canvas_fill(canvas, rect, ' ', palette_surface(palette, SURFACE_PANEL));
    if (!palette_is_rich(palette)) {
        canvas_fill(canvas, (Rect){rect.left, rect.top, 1, rect.height}, U'│',
                    palette_ink(palette, INK_BORDER));
    }
    int margin = rect.height >= ROOMY_ROWS ? 1 : 0;
    int left = palette_is_rich(palette) ? 1 + margin : 2;
    int right = palette_is_rich(palette) ? left : 0;
    sidebar_draw(display, hud,
                 (Rect){rect.left + left, rect.top + margin, rect.width - left - right,
                        rect.height - 2 * margin},
                 canvas);
}

/* A note takes its lines from the messages first, and then from what is above them. Returns where
 * it goes. */
static Rect make_room_for_note(const Hud *hud, Regions *regions)
{
    Rect note = regions->messages;
    note.height = int_min(messages_note_height(hud, note.width), note.height + NOTE_MAX_GROWTH);
    note.top = regions->hints.top - note.height;
    int growth = int_max(note.height - regions->messages.height, 0);
    regions->messages.height -= note.height - growth;
    if (regions->kind == REGIONS_FOLDED) {
        regions->sidebar.top -= growth;
    } else if (note.width > regions->map.width) {
        regions->sidebar.height -= growth;
    }
    return note;
}

/* What is beyond the window has its sign at the edge. */
static bool covers(const Camera *camera, Rect rect, Hex hex)
{
    Rect window = camera->window;
    int row = int_clamp(camera_cell(camera, hex).row, window.top, window.top + window.height - 1);
    return row >= rect.top - 1 && row <= rect.top + rect.height;
}

/* How much of the fight a banner would hide. */
static int hidden_by(const Camera *camera, const View *view, Rect rect)
{
    int weight = covers(camera, rect, view->player.at) ? WEIGHT_OF_PLAYER : 0;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        weight += covers(camera, rect, hex_step(view->player.at, way)) ? WEIGHT_OF_STEP : 0;
    }
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        if (covers(camera, rect, foe->actor.at)) {
            weight += foe->actor.role == ROLE_KEEPER ? WEIGHT_OF_KEEPER : WEIGHT_OF_FOE;
        }
    }
    for (int i = 0; i < view->mark_count; i++) {
        weight += covers(camera, rect, view->marks[i].at) ? 1 : 0;
    }
    return weight;
}

static void draw_banner(const Display *display, const Hud *hud, Rect map, Canvas *canvas)
{
    const Palette *palette = &display->palette;
    const Banner *banner = &hud->banner;
    int width = int_min(map.width - 2, WIDEST_BANNER);
    int margin = map.height >= ROOMY_ROWS ? 1 : 0;
    Rect room = {.width = width - 4, .height = map.height / 2 - 3};
    Buffer text = {0};
    buffer_add_text(&text, banner->text);
    pen_shorten(&text, room, "");
    int lines = int_min(canvas_wrap_height(buffer_text(&text), room.width), room.height);
    Rect top = {map.left + (map.width - width) / 2, map.top + margin, width,
                lines + 2 + 2 * margin};
    Rect foot = top;
    foot.top = map.top + map.height - top.height - margin;
    Rect rect =
        hidden_by(&display->camera, hud->view, top) <= hidden_by(&display->camera, hud->view, foot)
            ? top
            : foot;

    Style border = palette_color(palette, banner->color);
    Style title = palette_badge(palette, banner->color);
    border.back = palette_surface(palette, SURFACE_PANEL).back;

    canvas_box(canvas, rect, border, NULL, border);
    canvas_fill(canvas, (Rect){rect.left, rect.top, rect.width, 1}, ' ', title);
    pen_centre(canvas, (Rect){rect.left, rect.top, rect.width, 1}, title, banner->title);
    pen_centre(canvas, rect_inset(rect, 2, 1 + margin), palette_ink(palette, INK_PLAIN),
               buffer_text(&text));
    buffer_free(&text);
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
    regions.hints.width = canvas->columns;
    messages_draw_hints(palette, hud, regions.hints, canvas);
}

static Hex focus_of(const View *view, const Overlay *overlay)
{
    return overlay->has_cursor ? overlay->cursor : view->player.at;
}

static void rest_cursor(const Camera *camera, const View *view, const Overlay *overlay,
                        Canvas *canvas)
{
    Point cell = camera_cell(camera, focus_of(view, overlay));
    Point nudged = {cell.column - 1, cell.row};
    bool is_nudged = !overlay->has_cursor && canvas_get(canvas, nudged).character == '@';
    canvas->cursor = is_nudged ? nudged : cell;
}

BareMap main_screen_draw(Display *display, Hud *hud, Canvas *canvas)
{
    Regions regions = regions_for(canvas->columns, canvas->rows);
    if (regions.kind == REGIONS_TOO_SMALL) {
        display->camera = (Camera){0};
        regions_draw_too_small(canvas);
        return (BareMap){0};
    }
    if (hud->whole_level) {
        draw_overview(display, hud, regions, canvas);
        return (BareMap){0};
    }
    const View *view = hud->view;
    const Palette *palette = &display->palette;
    camera_follow(&display->camera, display->layout, regions.map, view,
                  focus_of(view, &hud->overlay));
    map_draw(palette, &display->camera, view, &hud->overlay, canvas);

    Rect note = make_room_for_note(hud, &regions);
    if (hud->banner.title[0]) {
        draw_banner(display, hud, regions.map, canvas);
    }
    draw_status(display, hud, regions, canvas);
    messages_draw(palette, view, regions.messages, canvas);
    messages_draw_note(palette, hud, note, canvas);
    messages_draw_hints(palette, hud, regions.hints, canvas);
    rest_cursor(&display->camera, view, &hud->overlay, canvas);

    bool is_bare = regions.kind == REGIONS_FULL && !hud->banner.title[0] &&
                   note.top >= regions.map.top + regions.map.height && !hud->overlay.aim &&
                   hud->overlay.route_length == 0;
    return (BareMap){is_bare ? view : NULL, hud->overlay};
}

void main_screen_draw_frame(const Display *display, BareMap *map, int frame, Canvas *canvas)
{
    int shown = map->overlay.frame;
    map->overlay.frame = frame;
    map_draw_next_frame(&display->palette, &display->camera, map->view, &map->overlay, shown,
                        canvas);
    rest_cursor(&display->camera, map->view, &map->overlay, canvas);
}
