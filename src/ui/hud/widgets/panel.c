#include "ui/hud/widgets/panel.h"
#include "base/text.h"
#include "ui/hud/regions.h"

enum {
    SIDE = 2, /* the border and a blank */
    TAB_ROWS = 2,
    DIVIDER = 3,
    NARROWEST_DETAIL = 34,
    FEWEST_LIST_ROWS = 9,
    WHEEL_LINES = 3,
};

typedef struct {
    Rect box, tabs, body, detail;
    int lines; /* of the whole body */
} Geometry;

void panel_free(Panel *panel)
{
    sheet_free(&panel->body);
    sheet_free(&panel->detail);
}

static int selected_row(const Panel *panel, Bookmark mark)
{
    int last = sheet_choice_count(&panel->body) - 1;
    return sheet_choice_row(&panel->body, int_min(mark.choice, int_max(last, 0)));
}

const SheetRow *panel_selected(const Panel *panel, Bookmark mark)
{
    int row = selected_row(panel, mark);
    return row < 0 ? NULL : &panel->body.rows[row];
}

static int tab_count(const Panel *panel)
{
    int count = 0;
    while (count < PANEL_MAX_TABS && panel->tabs[count]) {
        count++;
    }
    return count;
}

/* Over the middle of the map if it fits there, so that the sidebar and messages stay in view. */
static Rect place_box(const Panel *panel, Rect window, int width, int height)
{
    Rect map = panel->alone ? window : regions_for(window.width, window.height).map;
    Rect across = width <= map.width ? map : window;
    Rect down = height <= map.height ? map : window;
    return (Rect){across.left + (across.width - width) / 2, down.top + (down.height - height) / 2,
                  width, height};
}

static Geometry measure(const Panel *panel, Rect window)
{
    bool is_docked = panel->dock.width > 0;
    window = is_docked ? panel->dock : window;
    int room = window.width - 2 * SIDE;
    bool would_leave_slivers = panel->width + SIDE >= room;
    int width = is_docked || would_leave_slivers ? room : panel->width;
    bool beside = panel->list_width && width >= panel->list_width + DIVIDER + NARROWEST_DETAIL;
    int body_width = beside ? panel->list_width : width;
    int lines = sheet_line_of(&panel->body, body_width, panel->body.count);
    int tab_rows = tab_count(panel) ? TAB_ROWS : 0;
    int most = window.height - 2 - tab_rows;
    int below = panel->detail_rows && !beside ? panel->detail_rows + 1 : 0;
    int height = int_min(beside ? int_max(lines, panel->detail_rows) : lines + below, most);

    height = is_docked ? most : height;

    Geometry geometry = {.lines = lines};
    geometry.box = place_box(panel, window, width + 2 * SIDE, height + tab_rows + 2);
    Rect inside = rect_inset(geometry.box, SIDE, 1);
    geometry.tabs = (Rect){inside.left, inside.top, width, tab_rows ? 1 : 0};
    geometry.body = (Rect){inside.left, inside.top + tab_rows, body_width, height};
    if (beside) {
        int left = body_width + DIVIDER;
        geometry.detail = (Rect){inside.left + left, geometry.body.top, width - left, height};
    } else if (below) {
        geometry.body.height = int_max(height - below, int_min(lines, FEWEST_LIST_ROWS));
        int top = geometry.body.height + 1;
        geometry.detail = (Rect){inside.left, geometry.body.top + top, width, height - top};
    }
    return geometry;
}

/* Scrolls no further than the text goes, and so that the selected row shows, with the text
 * before the first choice or after the last. */
static void settle(const Panel *panel, const Geometry *geometry, Bookmark *mark)
{
    int height = geometry->body.height;
    mark->choice = int_clamp(mark->choice, 0, int_max(sheet_choice_count(&panel->body) - 1, 0));
    int row = selected_row(panel, *mark);
    if (row >= 0) {
        int line = sheet_line_of(&panel->body, geometry->body.width, row);
        int least = line - height + 1;
        if (mark->choice == 0) {
            mark->scroll = 0;
        } else if (mark->choice == sheet_choice_count(&panel->body) - 1) {
            mark->scroll = geometry->lines;
        }
        mark->scroll = int_clamp(mark->scroll, least, line);
    }
    mark->scroll = int_clamp(mark->scroll, 0, int_max(geometry->lines - height, 0));
}

static Rect tab_rect(const Panel *panel, const Geometry *geometry, int tab)
{
    int all = 0;
    for (int i = 0; i < tab_count(panel); i++) {
        all += text_width(panel->tabs[i]) + 2;
    }
    int most = all > geometry->tabs.width ? geometry->tabs.width / tab_count(panel) : all;
    Rect rect = {geometry->tabs.left, geometry->tabs.top, 0, 1};
    for (int i = 0; i <= tab; i++) {
        rect.left += rect.width;
        rect.width = int_min(text_width(panel->tabs[i]) + 2, most);
    }
    return rect;
}

static void draw_tabs(const Panel *panel, const Palette *palette, const Geometry *geometry,
                      int current, Canvas *canvas)
{
    for (int tab = 0; tab < tab_count(panel); tab++) {
        Rect rect = tab_rect(panel, geometry, tab);
        canvas_printf(canvas, (Point){rect.left, rect.top}, rect.width,
                      palette_ink(palette, tab == current ? INK_TITLE : INK_FAINT),
                      tab == current ? "[%s]" : " %s ", panel->tabs[tab]);
    }
}

/* The hints are set into the bottom border. */
static void draw_hints(Panel *panel, const Palette *palette, Rect box, Canvas *canvas)
{
    Pen pen = pen_on_line(canvas, palette, rect_inset(box, 1, 0), box.height - 1);
    pen_text(&pen, INK_FAINT, " ");
    hints_write(&panel->hints, &pen);
    pen_text(&pen, INK_FAINT, " ");
}

/* It covers the last lines inside the box, and leaves the border whole. */
static void draw_note(const char *note, const Palette *palette, Rect box, Canvas *canvas)
{
    Rect rect = rect_inset(box, SIDE, 1);
    int lines = canvas_wrap_height(note, rect.width);
    Rect window = canvas_bounds(canvas);
    bool fits_below = box.top + box.height + lines <= window.height;
    rect.top = fits_below ? box.top + box.height : rect.top + int_max(rect.height - lines, 0);
    rect.height = fits_below ? lines : int_min(lines, rect.height);
    canvas_fill(canvas, rect_inset(rect, fits_below ? -SIDE : -1, 0), ' ',
                palette_surface(palette, SURFACE_RAISED));
    canvas_wrap(canvas, rect, 0, palette_ink(palette, INK_WARNING), note);
}

/* Arrows in the right-hand margin say that there is more above or below. */
static void draw_sheet(const Sheet *sheet, const Display *display, Rect rect, int scroll,
                       int selected, Canvas *canvas)
{
    sheet_draw(sheet, display, rect, scroll, selected, canvas);
    Style style = palette_ink(&display->palette, INK_KEY);
    int margin = rect.left + rect.width;
    if (scroll > 0) {
        canvas_put(canvas, (Point){margin, rect.top}, U'↑', style);
    }
    if (sheet_line_of(sheet, rect.width, sheet->count) > scroll + rect.height) {
        canvas_put(canvas, (Point){margin, rect.top + rect.height - 1}, U'↓', style);
    }
}

static void draw_detail(const Panel *panel, const Display *display, const Geometry *geometry,
                        Canvas *canvas)
{
    Rect rect = geometry->detail;
    Style border = palette_ink(&display->palette, INK_BORDER);
    border.back = palette_surface(&display->palette, SURFACE_PANEL).back;
    if (rect.left > geometry->body.left) {
        canvas_fill(canvas, (Rect){rect.left - 2, rect.top, 1, rect.height}, U'│', border);
    } else {
        canvas_fill(canvas, (Rect){rect.left, rect.top - 1, rect.width, 1}, U'─', border);
    }
    draw_sheet(&panel->detail, display, rect, 0, -1, canvas);
}

static Point cursor_cell(const Panel *panel, Rect body, Bookmark mark)
{
    const Sheet *sheet = &panel->body;
    int row = panel->typing ? sheet->count - 1 : selected_row(panel, mark);
    if (row < 0) {
        return (Point){body.left, body.top};
    }
    int column = panel->typing ? text_width(sheet->rows[row].text) : 0;
    int line = sheet_line_of(sheet, body.width, row) - mark.scroll;
    return (Point){body.left + int_min(column, body.width), body.top + line};
}

/* Half a sidebar or half a message is worse than none. */
static void clear_around(const Palette *palette, Rect box, Canvas *canvas)
{
    Regions regions = regions_for(canvas->columns, canvas->rows);
    const Rect parts[] = {regions.sidebar, regions.messages};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Rect part = parts[i];
        if (box.left < part.left + part.width && part.left < box.left + box.width &&
            box.top < part.top + part.height && part.top < box.top + box.height) {
            canvas_fill(canvas, part, ' ', palette_surface(palette, SURFACE_SCREEN));
        }
    }
}

void panel_draw(Panel *panel, const Display *display, Bookmark *mark, const char *note,
                Canvas *canvas)
{
    const Palette *palette = &display->palette;
    Geometry geometry = measure(panel, canvas_bounds(canvas));
    settle(panel, &geometry, mark);
    if (!panel->alone) {
        clear_around(palette, geometry.box, canvas);
    } else if (!palette_is_rich(palette) && panel->dock.width == 0) {
        canvas_fill(canvas, canvas_bounds(canvas), ' ', palette_surface(palette, SURFACE_SCREEN));
    }
    Style border = palette_ink(palette, INK_BORDER);
    border.back = palette_surface(palette, SURFACE_PANEL).back;
    canvas_box(canvas, geometry.box, border, panel->title, palette_ink(palette, INK_TITLE));
    draw_tabs(panel, palette, &geometry, mark->tab, canvas);
    if (geometry.detail.height > 0) {
        panel->detail.zoom = palette_is_rich(palette) ? LAYOUT_CLOSE : LAYOUT_COMPACT;
        sheet_shed_pictures(&panel->detail, geometry.detail.width, geometry.detail.height);
        draw_detail(panel, display, &geometry, canvas);
    }
    draw_sheet(&panel->body, display, geometry.body, mark->scroll, selected_row(panel, *mark),
               canvas);
    draw_hints(panel, palette, geometry.box, canvas);
    if (*note) {
        draw_note(note, palette, geometry.box, canvas);
    }
    canvas->cursor = cursor_cell(panel, geometry.body, *mark);
}

/* A first click selects a row that has more to be read about it, and a second picks it. */
static PanelEvent click(const Panel *panel, const Geometry *geometry, Bookmark *mark, Point at)
{
    for (int tab = 0; tab < tab_count(panel); tab++) {
        if (rect_contains(tab_rect(panel, geometry, tab), at)) {
            *mark = (Bookmark){.tab = tab};
        }
    }
    int line = at.row - geometry->body.top + mark->scroll;
    int choices = rect_contains(geometry->body, at) ? sheet_choice_count(&panel->body) : 0;
    for (int choice = 0; choice < choices; choice++) {
        int row = sheet_choice_row(&panel->body, choice);
        if (sheet_line_of(&panel->body, geometry->body.width, row) == line) {
            bool picked = choice == mark->choice || panel->detail_rows == 0;
            mark->choice = choice;
            return picked ? PANEL_PICKED : PANEL_MOVED;
        }
    }
    return rect_contains(geometry->box, at) || panel->dock.width > 0 ? PANEL_MOVED
                                                                     : PANEL_DISMISSED;
}

/* How many rows down a key goes, or 0. */
static int stride(Input input, const Geometry *geometry)
{
    int page = int_max(geometry->body.height - 1, 1);
    switch (input.key.code) {
    case KEYCODE_PAGE_UP:
        return -page;
    case KEYCODE_PAGE_DOWN:
    case ' ':
        return page;
    case KEYCODE_HOME:
        return -geometry->lines;
    case KEYCODE_END:
        return geometry->lines;
    case KEYCODE_WHEEL_UP:
        return -WHEEL_LINES;
    case KEYCODE_WHEEL_DOWN:
        return WHEEL_LINES;
    default:
        return input_along(input, HEADING_DOWN);
    }
}

static bool pick_hotkey(const Sheet *sheet, Bookmark *mark, uint32_t code)
{
    for (int i = 0, choice = 0; i < sheet->count && code != NO_KEY; i++) {
        if (sheet->rows[i].hotkey == code) {
            mark->choice = choice;
            return true;
        }
        choice += sheet->rows[i].kind == ROW_CHOICE;
    }
    return false;
}

PanelEvent panel_press(const Panel *panel, Rect window, Bookmark *mark, Input input)
{
    Geometry geometry = measure(panel, window);
    settle(panel, &geometry, mark);
    uint32_t code = input.key.code;
    int choices = sheet_choice_count(&panel->body);
    if (code == KEYCODE_CLICK) {
        return click(panel, &geometry, mark, input.key.at);
    }
    if (pick_hotkey(&panel->body, mark, code) || (code == KEYCODE_ENTER && choices > 0)) {
        return PANEL_PICKED;
    }
    if (input_cancels(input) || code == KEYCODE_ENTER) {
        return PANEL_DISMISSED;
    }
    int across = input_along(input, HEADING_RIGHT) + input_cycle(input);
    if (across && tab_count(panel)) {
        *mark = (Bookmark){.tab = floor_mod(mark->tab + across, tab_count(panel))};
        return PANEL_MOVED;
    }
    int down = stride(input, &geometry) + input_cycle(input);
    if (choices == 0) {
        mark->scroll += down;
    } else {
        mark->choice = abs(down) == 1 ? floor_mod(mark->choice + down, choices)
                                      : int_clamp(mark->choice + down, 0, choices - 1);
    }
    return down ? PANEL_MOVED : PANEL_IGNORED;
}
