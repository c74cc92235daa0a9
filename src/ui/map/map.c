#include "ui/map/map.h"

#include "ui/map/board.h"
#include "ui/map/tint.h"
#include "ui/map/token.h"

enum {
    SIGN_WIDTH = 2
};

static HexSpan span_to_draw(const Camera *camera)
{
    const Grid *grid = &camera->grid;
    HexSpan span = layout_span(camera->layout, camera_plane(camera));
    if (!grid_wraps_x(grid)) {
        span.least.x = int_max(span.least.x, 0);
        span.most.x = int_min(span.most.x, grid->width - 1);
    }
    if (!grid_wraps_y(grid)) {
        span.least.y = int_max(span.least.y, 0);
        span.most.y = int_min(span.most.y, grid->height - 1);
    }
    return span;
}

static void draw_hexes(const Board *board, const Camera *camera, Canvas *canvas)
{
    HexSpan span = span_to_draw(camera);
    for (int y = span.least.y; y <= span.most.y; y++) {
        int crowded = span.least.x - 1;
        for (int x = span.least.x; x <= span.most.x; x++) {
            Hex image = {x, y};
            if (!board_has(board, image)) {
                continue;
            }
            Point at = camera_image_cell(camera, image);
            MapTile tile;
            if (rect_contains(rect_inset(camera->window, -TILE_AFTER, -2), at) &&
                camera_draws(camera, image)) {
                board_tile(board, image, x == crowded, &tile);
                crowded = tile_is_written_to_its_end(&tile) ? x + 1 : crowded;
                tile_paint(&tile, at, camera->window, canvas);
            }
        }
    }
}

/* The places along the window's edge that signs have taken. */
typedef struct {
    const Camera *camera;
    const View *view;
    int count;
    Point places[2 * HEX_LIST_MAX];
} Edge;

/* A sign covers no other sign, no creature and no mark. */
static bool is_free(const Edge *edge, Point at)
{
    for (int i = 0; i < edge->count; i++) {
        if (at.row == edge->places[i].row &&
            abs(at.column - edge->places[i].column) <= SIGN_WIDTH) {
            return false;
        }
    }
    const View *view = edge->view;
    for (Point cell = at; cell.column < at.column + SIGN_WIDTH; cell.column++) {
        Hex hex;
        if (!rect_contains(edge->camera->window, cell)) {
            return false;
        }
        if (camera_hex(edge->camera, cell, &hex) && camera_shows(edge->camera, hex) &&
            (hex_equal(hex, view->player.at) || view_foe_at(view, hex) ||
             view_mark_at(view, hex))) {
            return false;
        }
    }
    return true;
}

/* At the nearest free place along the edge, with an arrow that points out. */
static void draw_sign(Edge *edge, Hex hex, Cell glyph, Canvas *canvas)
{
    Rect window = edge->camera->window;
    Point real = camera_cell(edge->camera, hex);
    Point nearest = {int_clamp(real.column, window.left, window.left + window.width - SIGN_WIDTH),
                     int_clamp(real.row, window.top, window.top + window.height - 1)};
    bool is_level = real.row == nearest.row;
    Point at = nearest;
    for (int i = 1; i <= 2 * int_max(window.width, window.height) && !is_free(edge, at); i++) {
        int aside = i % 2 ? (i + 1) / 2 : -i / 2;
        at = (Point){nearest.column + (is_level ? 0 : aside), nearest.row + (is_level ? aside : 0)};
    }
    at = is_free(edge, at) ? at : nearest;
    uint32_t across = real.column < window.left + window.width / 2 ? L'◀' : L'▶';
    uint32_t upright = real.row < at.row ? L'▲' : L'▼';
    glyph.style.flags |= glyph.style.back ? 0 : STYLE_REVERSE;
    canvas_put(canvas, at, glyph.character, glyph.style);
    canvas_put(canvas, (Point){at.column + 1, at.row}, is_level ? across : upright, glyph.style);
    edge->places[edge->count++] = at;
}

/* One of a threat's marks, if they are all beyond the window and no foe in sight stands for it. */
static const Mark *mark_beyond(const Edge *edge, int threat)
{
    const View *view = edge->view;
    const Mark *found = NULL;
    for (int i = 0; i < view->mark_count; i++) {
        if (view->marks[i].threat == threat) {
            if (view_foe(view, view->marks[i].owner) ||
                camera_shows(edge->camera, view->marks[i].at)) {
                return NULL;
            }
            found = &view->marks[i];
        }
    }
    return found;
}

static void draw_signs(const Palette *palette, const Camera *camera, const View *view,
                       Canvas *canvas)
{
    Edge edge;
    edge.camera = camera;
    edge.view = view;
    edge.count = 0;
    for (int i = 0; i < view->foe_count; i++) {
        const Foe *foe = &view->foes[i];
        if (!camera_shows(camera, foe->actor.at)) {
            draw_sign(&edge, foe->actor.at, tint_foe_chip(palette, view, foe), canvas);
        }
    }
    for (int i = 0; i < view->threat_count; i++) {
        const Mark *mark = mark_beyond(&edge, i);
        if (mark) {
            draw_sign(&edge, mark->at, (Cell){SIGN_MARKED, palette_wash(palette, WASH_THREAT)},
                      canvas);
        }
    }
}

void map_draw(const Palette *palette, const Camera *camera, const View *view,
              const Overlay *overlay, Canvas *canvas)
{
    Board board;
    board_begin(&board, palette, camera->layout, view, overlay);
    canvas_fill(canvas, camera->window, ' ', (Style){0});
    draw_hexes(&board, camera, canvas);
    draw_signs(palette, camera, view, canvas);
}

/* Rows of the screen, from `top` to before `end`. */
typedef struct {
    int top, end;
} RowSpan;

static void include_hex(RowSpan *rows, const Camera *camera, Hex hex)
{
    Rect cells = layout_shape(camera->layout)->cells;
    int top = camera_cell(camera, hex).row + cells.top;
    *rows = (RowSpan){int_min(rows->top, top), int_max(rows->end, top + cells.height)};
}

/* A mover is also missing from where the view has it. */
static void include_tableau(RowSpan *rows, const Camera *camera, const View *view,
                            const Tableau *tableau)
{
    for (int i = 0; i < tableau->spark_count; i++) {
        include_hex(rows, camera, tableau->sparks[i].at);
    }
    for (int i = 0; i < tableau->mover_count; i++) {
        const Mover *mover = &tableau->movers[i];
        const Foe *foe = view_foe(view, mover->id);
        include_hex(rows, camera, mover->at);
        if (foe || mover->id == PLAYER_ID) {
            include_hex(rows, camera, foe ? foe->actor.at : view->player.at);
        }
    }
}

void map_draw_next_frame(const Palette *palette, const Camera *camera, const View *view,
                         const Overlay *overlay, int shown, Canvas *canvas)
{
    Board board;
    Rect window = camera->window;
    RowSpan rows = {window.top + window.height, window.top};
    animation_tableau(view, shown, &board.tableau);
    include_tableau(&rows, camera, view, &board.tableau);
    board_begin(&board, palette, camera->layout, view, overlay);
    include_tableau(&rows, camera, view, &board.tableau);

    Camera strip = *camera;
    strip.window.top = int_max(rows.top, window.top);
    strip.window.height = int_min(rows.end, window.top + window.height) - strip.window.top;
    if (strip.window.height > 0) {
        canvas_fill(canvas, strip.window, ' ', (Style){0});
        draw_hexes(&board, &strip, canvas);
        draw_signs(palette, camera, view, canvas);
    }
}

Point map_draw_about(const Palette *palette, Layout layout, const View *view,
                     const Overlay *overlay, Hex middle, Rect window, Canvas *canvas)
{
    Camera camera = camera_about(layout, window, view, middle);
    map_draw(palette, &camera, view, overlay, canvas);
    return camera_cell(&camera, middle);
}
