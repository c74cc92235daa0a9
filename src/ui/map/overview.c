#include "ui/map/overview.h"

#include "ui/map/board.h"
#include "ui/map/map.h"

/* A camera over the plane, and how many of its cells each way make one of the canvas's. */
typedef struct {
    Camera camera;
    int scale;
} Shrinking;

static Rect known_cells(const Camera *camera, const View *view)
{
    Point low = camera_cell(camera, view->player.at);
    Point high = low;
    for (int i = 0; i < grid_size(&view->grid); i++) {
        Hex hex = grid_hex(&view->grid, i);
        if (view_spot(view, hex).known != KNOWN_NOT) {
            Point glyph = camera_cell(camera, hex);
            low = (Point){int_min(low.column, glyph.column), int_min(low.row, glyph.row)};
            high = (Point){int_max(high.column, glyph.column), int_max(high.row, glyph.row)};
        }
    }
    Rect one = layout_shape(camera->layout)->cells;
    return (Rect){low.column + one.left, low.row + one.top, high.column - low.column + one.width,
                  high.row - low.row + one.height};
}

static Shrinking fit(Layout layout, const View *view, Rect window)
{
    Camera camera = {
        .layout = layout, .window = window, .grid = view->grid, .focus = view->player.at};
    Rect known = known_cells(&camera, view);
    int scale = int_max((known.width - 1) / window.width, (known.height - 1) / window.height) + 1;
    camera.shift =
        (Point){(window.width * scale - known.width) / 2 - known.left + window.left * scale,
                (window.height * scale - known.height) / 2 - known.top + window.top * scale};
    camera.window = (Rect){window.left * scale, window.top * scale, window.width * scale,
                           window.height * scale};
    return (Shrinking){camera, scale};
}

/* The honeycomb has no other zoom, since the keys must not change. */
static Shrinking best_fit(Layout layout, const View *view, Rect window)
{
    Shrinking plan = fit(layout, view, window);
    while (plan.scale > 1 && layout != LAYOUT_COMPACT && layout != LAYOUT_HONEYCOMB) {
        plan = fit(--layout, view, window);
    }
    return plan;
}

static Point shrunk_cell(const Shrinking *plan, Hex hex)
{
    Point glyph = camera_cell(&plan->camera, hex);
    return (Point){floor_div(glyph.column, plan->scale), floor_div(glyph.row, plan->scale)};
}

/* The most telling hex in a cell. What is one thing, such as a trap, is only in its glyph's cell.
 */
static bool pick(const Shrinking *plan, const Board *board, Point cell, Hex *hex, MapTile *tile)
{
    bool found = false;
    *tile = (MapTile){0};
    for (int i = 0; i < plan->scale * plan->scale; i++) {
        Point at = {cell.column * plan->scale + i % plan->scale,
                    cell.row * plan->scale + i / plan->scale};
        Hex here;
        MapTile candidate = {0};
        if (!camera_hex(&plan->camera, at, &here)) {
            continue;
        }
        if (board_has(board, here)) {
            board_tile(board, here, false, &candidate);
        }
        Point own = shrunk_cell(plan, here);
        if (candidate.kind >= TILE_FIXTURE && plan->scale > 1 &&
            (own.column != cell.column || own.row != cell.row)) {
            candidate.kind = TILE_BARE;
            *tile_letter(&candidate, 0) = (Cell){0};
        }
        if (!found || candidate.kind > tile->kind) {
            *tile = candidate;
            *hex = here;
            found = true;
        }
    }
    return found;
}

static void draw_shrunk(const Shrinking *plan, const Board *board, Rect window, Canvas *canvas)
{
    for (int i = 0; i < window.width * window.height; i++) {
        Point at = {window.left + i % window.width, window.top + i / window.width};
        Hex hex;
        MapTile tile;
        if (pick(plan, board, at, &hex, &tile) && tile.palette) {
            tile.shape = layout_shape(LAYOUT_COMPACT);
            tile_paint(&tile, at, (Rect){at.column, at.row, 1, 1}, canvas);
        }
    }
}

Point overview_draw(const Display *display, const View *view, const Overlay *overlay, Rect window,
                    Canvas *canvas)
{
    Shrinking plan = best_fit(display->layout, view, window);
    if (plan.scale == 1) {
        map_draw(&display->palette, &plan.camera, view, overlay, canvas);
    } else {
        Board board;
        board_begin(&board, &display->palette, LAYOUT_COMPACT, view, overlay);
        draw_shrunk(&plan, &board, window, canvas);
    }
    return shrunk_cell(&plan, overlay->has_cursor ? overlay->cursor : view->player.at);
}

bool overview_hex(const Display *display, const View *view, Rect window, Point cell, Hex *hex)
{
    Shrinking plan = best_fit(display->layout, view, window);
    const Overlay none = {0};
    Board board;
    MapTile tile;
    board_begin(&board, &display->palette, LAYOUT_COMPACT, view, &none);
    return pick(&plan, &board, cell, hex, &tile);
}
