/* The whole level in one window. If it does not fit as it is, each cell stands for a square of
 * the layout's cells, and shows the most telling. */
#include "ui/map/overview.h"

#include "ui/map/map.h"

/* A camera over the plane, and how many of its cells each way make one of the canvas's. */
typedef struct {
    Camera camera;
    int scale;
} Shrinking;

static bool is_known(const View *view, Hex hex)
{
    return view_spot(view, hex).known != KNOWN_NOT;
}

static Rect cells_of(const Camera *camera, Hex hex)
{
    Point glyph = camera_cell(camera, hex);
    Rect cells = layout_cells(camera->layout, (Hex){0, 0});
    return (Rect){glyph.column + cells.left, glyph.row + cells.top, cells.width, cells.height};
}

static Rect known_cells(const Camera *camera, const View *view)
{
    Rect first = cells_of(camera, view->player.at);
    Point low = {first.left, first.top};
    Point high = low;
    for (int i = 0; i < grid_size(&view->grid); i++) {
        Hex hex = grid_hex(&view->grid, i);
        if (is_known(view, hex)) {
            Rect cells = cells_of(camera, hex);
            low = (Point){int_min(low.column, cells.left), int_min(low.row, cells.top)};
            high = (Point){int_max(high.column, cells.left), int_max(high.row, cells.top)};
        }
    }
    return (Rect){low.column, low.row, high.column - low.column + first.width,
                  high.row - low.row + first.height};
}

static Shrinking survey(const Display *display, const View *view, Rect window)
{
    Camera camera = {display->layout, window, view->grid, view->place.depth,
                     .focus = view->player.at};
    Rect known = known_cells(&camera, view);
    int scale = int_max((known.width - 1) / window.width, (known.height - 1) / window.height) + 1;
    camera.shift =
        (Point){(window.width * scale - known.width) / 2 - known.left,
                (window.height * scale - known.height) / 2 - known.top + window.top * scale};
    return (Shrinking){camera, scale};
}

static Point shrunk_cell(const Shrinking *plan, Hex hex)
{
    Point glyph = camera_cell(&plan->camera, hex);
    return (Point){floor_div(glyph.column, plan->scale), floor_div(glyph.row, plan->scale)};
}

/* The most telling hex whose glyph falls in a cell; failing that, the one under its corner. */
static bool pick(const Shrinking *plan, const SpriteSource *source, Point cell, Hex *hex,
                 Sprite *sprite)
{
    Point corner = {cell.column * plan->scale, cell.row * plan->scale};
    bool found = camera_owner(&plan->camera, corner, hex);
    *sprite = sprite_blank();
    for (int i = 0; i < plan->scale * plan->scale; i++) {
        Point at = {corner.column + i % plan->scale, corner.row + i / plan->scale};
        Hex here;
        if (!camera_owner(&plan->camera, at, &here)) {
            continue;
        }
        Point glyph = camera_cell(&plan->camera, here);
        Sprite candidate = sprite_at(source, here);
        bool is_glyph = glyph.column == at.column && glyph.row == at.row;
        if (candidate.kind > sprite->kind && (is_glyph || candidate.kind <= SPRITE_WALL)) {
            *sprite = candidate;
            *hex = here;
            found = true;
        }
    }
    return found;
}

static void draw_shrunk(const Shrinking *plan, const SpriteSource *source, Canvas *canvas)
{
    Rect window = plan->camera.window;
    for (int i = 0; i < window.width * window.height; i++) {
        Point at = {window.left + i % window.width, window.top + i / window.width};
        Hex hex;
        Sprite sprite;
        pick(plan, source, at, &hex, &sprite);
        canvas_put(canvas, at, sprite.glyph.character, sprite.glyph.style);
    }
}

Point overview_draw(const Display *display, const View *view, const Overlay *overlay, Rect window,
                    Canvas *canvas)
{
    const SpriteSource source = {&display->palette, display->layout, view, overlay};
    Shrinking plan = survey(display, view, window);
    if (plan.scale == 1) {
        map_draw(&plan.camera, &source, canvas);
    } else {
        draw_shrunk(&plan, &source, canvas);
    }
    return shrunk_cell(&plan, overlay->has_cursor ? overlay->cursor : view->player.at);
}

bool overview_hex(const Display *display, const View *view, Rect window, Point cell, Hex *hex)
{
    Shrinking plan = survey(display, view, window);
    const SpriteSource source = {&display->palette, display->layout, view, &(Overlay){0}};
    Sprite sprite;
    return rect_contains(plan.camera.window, cell) && pick(&plan, &source, cell, hex, &sprite);
}
