#include "ui/map/camera.h"

#include "hex/sight.h"
#include "ui/draw/canvas.h"

enum {
    ELBOW_ROOM = 3, /* hexes about the focus that are kept in the window */
    NEAR_FOE = 4,
    SLACK = 2, /* hexes more that must fit, or it would jump at every other step */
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

/* Widens a box to the hexes in sight within a radius. There is nothing to show beyond a wall. */
static Box with_sight(const Camera *camera, const View *view, int radius, Box box)
{
    for (int y = -radius; y <= radius; y++) {
        for (int x = int_max(y, 0) - radius; x <= int_min(y, 0) + radius; x++) {
            Hex hex = hex_add(camera->focus, (Hex){x, y});
            if (view_spot(view, hex).known == KNOWN_SEEN &&
                !(view_flags(view, hex) & TERRAIN_SOLID)) {
                box_include(&box, camera->layout, hex);
            }
        }
    }
    return box;
}

static void want_hex(const Camera *camera, Box *wanted, Hex hex)
{
    Box more = *wanted;
    box_include(&more, camera->layout, nearest_image(camera, hex));
    want_if_room(camera, wanted, more);
}

/* What should be in the window, as far as there is room: the focus and its neighbours; the foes
 * that aim at the player, and those that hunt them, from the nearest; some elbow room; and, if that
 * would not make it jump at every step, all that is in sight. */
static Box wanted_box(const Camera *camera, const View *view, int most_range)
{
    Box wanted = box_about(camera->layout, camera->focus, 1);
    if (!hex_equal(grid_normalise(&view->grid, camera->focus), view->player.at)) {
        return wanted;
    }
    for (int i = 0; i < view->threat_count; i++) {
        const Foe *foe = view_foe(view, view->threats[i].owner);
        if (foe && view->threats[i].aims_at_you) {
            want_hex(camera, &wanted, foe->actor.at);
        }
    }
    for (int range = 2; range <= most_range && view->foe_count > 0; range++) {
        for (int i = 0; i < view->foe_count; i++) {
            const Actor *foe = &view->foes[i].actor;
            if (foe->awareness == AWARENESS_HUNTING &&
                grid_distance(&view->grid, foe->at, view->player.at) == range) {
                want_hex(camera, &wanted, foe->at);
            }
        }
    }
    bool is_roomy = fits_down(camera, SIGHT_RADIUS);
    want_if_room(
        camera, &wanted,
        with_sight(camera, view, fits_down(camera, ELBOW_ROOM + SLACK) ? ELBOW_ROOM : 2, wanted));
    if (is_roomy) {
        want_if_room(camera, &wanted, with_sight(camera, view, SIGHT_RADIUS, wanted));
    }
    return wanted;
}

/* A hunter further off than this is framed if the camera moves, but does not move it. */
static int range_that_matters(const View *view)
{
    int nearest = SIGHT_RADIUS;
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        if (foe->awareness == AWARENESS_HUNTING) {
            nearest = int_min(nearest, grid_distance(&view->grid, foe->at, view->player.at));
        }
    }
    return int_max(nearest, NEAR_FOE);
}

/* Where a level wraps there is always more to come, so it is taken to go on for ever. */
static Box level_box(const Camera *camera)
{
    const Grid *grid = &camera->grid;
    Box box = box_of(layout_cells(camera->layout, camera->focus));
    for (int y = 0; y < grid->height; y++) {
        GridRow row = grid_row(grid, y);
        box_include(&box, camera->layout, (Hex){row.first, y});
        box_include(&box, camera->layout, (Hex){row.last, y});
    }
    for (Direction way = 0; (int)way < DIRECTION_COUNT; way++) {
        Hex far = hex_add(camera->focus, hex_scale(hex_unit(way), CANVAS_MAX_SIDE));
        if (grid_contains(grid, far)) {
            box_include(&box, camera->layout, far);
        }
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

/* `lead` is 1 or -1 to show more on that side of the focus, or 0 to centre what is in sight. */
static int jump(Span window, Span reach, Span sight, Span level, Span wanted, int lead)
{
    int shift = floor_div(window.low + window.high - sight.low - sight.high, 2);
    if (span_length(reach) <= span_length(window)) {
        shift = shift_within(shift - lead * CANVAS_MAX_SIDE, reach, window);
    } else if (lead != 0) {
        shift = floor_div(window.low + window.high - reach.low - reach.high, 2) -
                lead * span_length(window) / 6;
    }
    shift = -shift_within(-shift, window, level);
    return shift_within(shift, wanted, window);
}

static bool shows_same_place(const Camera *camera, Layout layout, Rect window, const View *view)
{
    return camera->layout == layout && place_equal(camera->place, view->place) &&
           camera->window.left == window.left && camera->window.top == window.top &&
           camera->window.width == window.width && camera->window.height == window.height &&
           camera->grid.width == view->grid.width && camera->grid.height == view->grid.height &&
           camera->grid.outline == view->grid.outline;
}

void camera_follow(Camera *camera, Layout layout, Rect window, const View *view, Hex focus)
{
    bool is_placed = shows_same_place(camera, layout, window, view);
    if (is_placed) {
        camera->focus = nearest_image(camera, focus);
    } else {
        *camera = (Camera){layout, window, view->grid, view->place, .focus = focus};
    }

    Box wanted = wanted_box(camera, view, range_that_matters(view));
    Box frame = box_of(window);
    int shifts[AXIS_COUNT] = {camera->shift.column, camera->shift.row};
    int leads[AXIS_COUNT] = {0};
    bool must_move = !is_placed;
    for (Axis axis = 0; is_placed && axis < AXIS_COUNT; axis++) {
        int needed = shift_within(shifts[axis], wanted.spans[axis], frame.spans[axis]);
        leads[axis] = view->foe_count > 0 ? 0 : int_clamp(shifts[axis] - needed, -1, 1);
        must_move |= needed != shifts[axis];
    }
    if (!must_move) {
        return;
    }

    wanted = wanted_box(camera, view, SIGHT_RADIUS);
    Box reach = box_about(layout, camera->focus, SIGHT_RADIUS);
    Box sight = with_sight(camera, view, SIGHT_RADIUS, wanted);
    Box level = level_box(camera);
    Span *down = &level.spans[AXIS_DOWN];
    if (grid_wraps_x(&camera->grid) && span_length(*down) > window.height) {
        /* A ring is walked along, so its rim can be kept off the window's edge at no cost. */
        *down = (Span){down->low - window.height / 4, down->high + window.height / 4};
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        shifts[axis] = jump(frame.spans[axis], reach.spans[axis], sight.spans[axis],
                            level.spans[axis], wanted.spans[axis], leads[axis]);
    }
    camera->shift = (Point){shifts[AXIS_ACROSS], shifts[AXIS_DOWN]};
}

Camera camera_about(Layout layout, Rect window, const View *view, Hex middle)
{
    Point cell = layout_cell(layout, middle);
    Point shift = {window.left + (window.width - 1) / 2 - cell.column,
                   window.top + window.height / 2 - cell.row};
    return (Camera){layout, window, view->grid, view->place, middle, shift};
}

Point camera_image_cell(const Camera *camera, Hex image)
{
    Point cell = layout_cell(camera->layout, image);
    return (Point){cell.column + camera->shift.column, cell.row + camera->shift.row};
}

Point camera_cell(const Camera *camera, Hex hex)
{
    return camera_image_cell(camera, nearest_image(camera, hex));
}

Rect camera_plane(const Camera *camera)
{
    Rect window = camera->window;
    return (Rect){window.left - camera->shift.column, window.top - camera->shift.row, window.width,
                  window.height};
}

bool camera_draws(const Camera *camera, Hex image)
{
    return grid_contains(&camera->grid, image) && hex_equal(nearest_image(camera, image), image);
}

bool camera_hex(const Camera *camera, Point cell, Hex *hex)
{
    Point on_plane = {cell.column - camera->shift.column, cell.row - camera->shift.row};
    Hex image = layout_hex(camera->layout, on_plane);
    *hex = grid_normalise(&camera->grid, image);
    return rect_contains(camera->window, cell) && camera_draws(camera, image);
}

bool camera_shows(const Camera *camera, Hex hex)
{
    const HexShape *shape = layout_shape(camera->layout);
    Point glyph = camera_cell(camera, hex);
    return rect_contains(camera->window,
                         (Point){glyph.column - int_min(shape->before, 1), glyph.row}) &&
           rect_contains(camera->window, (Point){glyph.column + 1, glyph.row});
}
