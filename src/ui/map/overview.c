/* If the level does not fit as it is, each cell stands for a square of the layout's cells, and half
 * blocks keep twice as much detail down the screen. */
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
        if (glyph.column != at.column || glyph.row != at.row) {
            continue;
        }
        Sprite candidate = sprite_at(source, here);
        if (candidate.kind > sprite->kind) {
            *sprite = candidate;
            *hex = here;
            found = true;
        }
    }
    return found;
}

/* A trap or a pillar is one thing, and is shown once; water and chasms fill what they cover. */
static bool is_fixture(const SpriteSource *source, Hex hex, Sprite sprite)
{
    return sprite.kind == SPRITE_FEATURE &&
           (view_flags(source->view, hex) & (TERRAIN_TRAP | TERRAIN_SOLID));
}

/* The ground under the middle of a cell's upper (0) or lower (1) half. */
static Sprite half_sprite(const Shrinking *plan, const SpriteSource *source, Point cell, int half)
{
    Point at = {cell.column * plan->scale + plan->scale / 2,
                cell.row * plan->scale + (2 * half + 1) * plan->scale / 4};
    Hex hex;
    if (!camera_owner(&plan->camera, at, &hex)) {
        return sprite_blank();
    }
    Sprite sprite = sprite_at(source, hex);
    if (sprite.kind > SPRITE_FEATURE || is_fixture(source, hex, sprite)) {
        sprite.glyph = (Cell){L'·', sprite_floor_style(source, sprite.is_lit)};
    }
    return sprite;
}

static Cell shrunk_ground(const Shrinking *plan, const SpriteSource *source, Point cell)
{
    static const uint32_t WALLS[2][2] = {{' ', L'▄'}, {L'▀', L'█'}};
    Sprite upper = half_sprite(plan, source, cell, 0);
    Sprite lower = half_sprite(plan, source, cell, 1);
    const Sprite *wall = upper.kind == SPRITE_WALL   ? &upper
                         : lower.kind == SPRITE_WALL ? &lower
                                                     : NULL;
    const Sprite *floor =
        upper.kind > SPRITE_UNKNOWN && upper.kind != SPRITE_WALL ? &upper : &lower;
    bool has_blocks = source->palette->charset == CHARSET_UNICODE;
    if (wall && has_blocks) {
        return (Cell){WALLS[upper.kind == SPRITE_WALL][lower.kind == SPRITE_WALL],
                      wall->glyph.style};
    }
    bool lacks_floor = floor->kind == SPRITE_UNKNOWN || floor->kind == SPRITE_WALL;
    return wall && lacks_floor ? wall->glyph : floor->glyph;
}

static void draw_shrunk(const Shrinking *plan, const SpriteSource *source, Canvas *canvas)
{
    Rect window = plan->camera.window;
    for (int i = 0; i < window.width * window.height; i++) {
        Point at = {window.left + i % window.width, window.top + i / window.width};
        Hex hex;
        Sprite sprite;
        pick(plan, source, at, &hex, &sprite);
        bool stands_out = sprite.kind > SPRITE_FEATURE || sprite.glyph.style.back != 0 ||
                          is_fixture(source, hex, sprite);
        Cell cell = stands_out ? sprite.glyph : shrunk_ground(plan, source, at);
        canvas_put(canvas, at, cell.character, cell.style);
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
