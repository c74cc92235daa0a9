#include "ui/map/camera.h"

#include "hex/sight.h"
#include "ui/draw/canvas.h"

enum {
    ELBOW_ROOM = 3, /* hexes about the focus that are kept in the window */
    SLACK = 2,      /* hexes more that must fit, or it would jump at every other step */
};

/* The two axes are treated alike, one at a time. */
typedef enum {
    AXIS_ACROSS,
    AXIS_DOWN,
    AXIS_COUNT,
} Axis;

typedef struct {
    int low, high; /* both are within it */
} Span;

typedef struct {
    Span spans[AXIS_COUNT];
} Box;

static Box box_of(Rect rect)
{
    return (Box){{{rect.left, rect.left + rect.width - 1}, {rect.top, rect.top + rect.height - 1}}};
}

static void box_include(Box *box, Layout layout, Hex hex)
{
    Box cells = box_of(layout_cells(layout, hex));
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        box->spans[axis].low = int_min(box->spans[axis].low, cells.spans[axis].low);
        box->spans[axis].high = int_max(box->spans[axis].high, cells.spans[axis].high);
    }
}

static Box box_about(Layout layout, Hex middle, int radius)
{
    Box box = box_of(layout_cells(layout, middle));
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        box_include(&box, layout, hex_add(middle, hex_scale(hex_unit(direction), radius)));
    }
    return box;
}

static int span_length(Span span)
{
    return span.high - span.low + 1;
}

static Hex nearest_image(const Camera *camera, Hex hex)
{
    return hex_add(camera->focus, grid_offset(&camera->grid, camera->focus, hex));
}

/* Widens `wanted` to `more`, along each axis on which the window has room for that. */
static void want_if_room(const Camera *camera, Box *wanted, Box more)
{
    Box window = box_of(camera->window);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (span_length(more.spans[axis]) <= span_length(window.spans[axis])) {
            wanted->spans[axis] = more.spans[axis];
        }
    }
}

/* Whether the window is tall enough for all within a radius. It is always wide enough. */
static bool fits_down(const Camera *camera, int radius)
{
    Box box = box_about(camera->layout, camera->focus, radius);
    return span_length(box.spans[AXIS_DOWN]) <= camera->window.height;
}

static Box with_all_in_sight(const Camera *camera, const View *view, Box box)
{
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++) {
            Hex hex = hex_add(camera->focus, (Hex){x, y});
            if (view_spot(view, hex).known == KNOWN_SEEN) {
                box_include(&box, camera->layout, hex);
            }
        }
    }
    return box;
}

static Box elbow_room(const Camera *camera)
{
    int radius = ELBOW_ROOM;
    while (radius > 1 && !fits_down(camera, radius + SLACK)) {
        radius--;
    }
    HexList near;
    shape_disc(radius, &near);
    Box box = box_about(camera->layout, camera->focus, 0);
    for (int i = 0; i < near.count; i++) {
        Hex hex = hex_add(camera->focus, near.hexes[i]);
        if (grid_contains(&camera->grid, hex)) {
            box_include(&box, camera->layout, hex);
        }
    }
    return box;
}

/* What should be in the window: the focus; then the foes; then, if the window is large enough to
 * hold it without jumping at every step, all that is in sight. */
static Box wanted_box(const Camera *camera, const View *view)
{
    Box wanted = elbow_room(camera);
    if (!hex_equal(grid_normalise(&view->grid, camera->focus), view->player.at)) {
        return wanted;
    }
    for (int i = 0; i < view->foe_count; i++) {
        Box more = wanted;
        box_include(&more, camera->layout, nearest_image(camera, view->foes[i].actor.at));
        want_if_room(camera, &wanted, more);
    }
    if (fits_down(camera, SIGHT_RADIUS)) {
        want_if_room(camera, &wanted, with_all_in_sight(camera, view, wanted));
    }
    return wanted;
}

/* Along a ring there is always more to come, so it is taken to reach a lap each way. */
static Box level_box(const Camera *camera)
{
    const Grid *grid = &camera->grid;
    bool is_ring = grid->outline == OUTLINE_RING;
    Box box = box_of(layout_cells(camera->layout, camera->focus));
    for (int y = 0; y < grid->height; y++) {
        GridRow row = grid_row(grid, y);
        box_include(&box, camera->layout,
                    (Hex){is_ring ? camera->focus.x - CANVAS_MAX_SIDE : row.first, y});
        box_include(&box, camera->layout,
                    (Hex){is_ring ? camera->focus.x + CANVAS_MAX_SIDE : row.last, y});
    }
    return box;
}

/* The nearest shift that puts all of `inner` in `outer`, or its middle there if it cannot fit. */
static int shift_within(int shift, Span inner, Span outer)
{
    int least = outer.low - inner.low;
    int most = outer.high - inner.high;
    return least > most ? floor_div(least + most, 2) : int_clamp(shift, least, most);
}

/* `lead` is 1 or -1 to show as much as can be on that side of the focus, or 0 to centre it. */
static int jump(Span window, Span reach, Span level, Span wanted, int lead)
{
    int centred = floor_div(window.low + window.high - reach.low - reach.high, 2);
    int shift = shift_within(centred - lead * CANVAS_MAX_SIDE, reach, window);
    shift = -shift_within(-shift, window, level);
    return shift_within(shift, wanted, window);
}

static bool shows_same_place(const Camera *camera, Layout layout, Rect window, const View *view)
{
    return camera->layout == layout && camera->depth == view->place.depth &&
           camera->window.left == window.left && camera->window.top == window.top &&
           camera->window.width == window.width && camera->window.height == window.height &&
           grid_equal(&camera->grid, &view->grid);
}

void camera_follow(Camera *camera, Layout layout, Rect window, const View *view, Hex focus)
{
    bool is_placed = shows_same_place(camera, layout, window, view);
    if (is_placed) {
        camera->focus = nearest_image(camera, focus);
    } else {
        *camera = (Camera){layout, window, view->grid, view->place.depth, .focus = focus};
    }

    Box wanted = wanted_box(camera, view);
    Box frame = box_of(window);
    int shifts[AXIS_COUNT] = {camera->shift.column, camera->shift.row};
    int leads[AXIS_COUNT] = {0};
    for (Axis axis = 0; is_placed && axis < AXIS_COUNT; axis++) {
        int needed = shift_within(shifts[axis], wanted.spans[axis], frame.spans[axis]);
        leads[axis] = int_clamp(shifts[axis] - needed, -1, 1);
    }
    if (is_placed && leads[AXIS_ACROSS] == 0 && leads[AXIS_DOWN] == 0) {
        return;
    }

    Box reach = box_about(layout, camera->focus, SIGHT_RADIUS);
    Box level = level_box(camera);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        shifts[axis] = jump(frame.spans[axis], reach.spans[axis], level.spans[axis],
                            wanted.spans[axis], leads[axis]);
    }
    camera->shift = (Point){shifts[AXIS_ACROSS], shifts[AXIS_DOWN]};
}

Point camera_cell(const Camera *camera, Hex hex)
{
    Point cell = layout_cell(camera->layout, nearest_image(camera, hex));
    return (Point){cell.column + camera->shift.column, cell.row + camera->shift.row};
}

Hex camera_image(const Camera *camera, Point cell)
{
    Point on_plane = {cell.column - camera->shift.column, cell.row - camera->shift.row};
    return layout_hex(camera->layout, on_plane);
}

bool camera_draws(const Camera *camera, Hex image)
{
    return grid_contains(&camera->grid, image) && hex_equal(nearest_image(camera, image), image);
}

bool camera_owner(const Camera *camera, Point cell, Hex *hex)
{
    Hex image = camera_image(camera, cell);
    *hex = grid_normalise(&camera->grid, image);
    return camera_draws(camera, image);
}

bool camera_hex(const Camera *camera, Point cell, Hex *hex)
{
    return rect_contains(camera->window, cell) && camera_owner(camera, cell, hex);
}

bool camera_shows(const Camera *camera, Hex hex)
{
    Point glyph = camera_cell(camera, hex);
    return rect_contains(camera->window, glyph) &&
           rect_contains(camera->window, (Point){glyph.column + 1, glyph.row});
}
