#include "ui/map/map.h"

#include "ui/map/flash.h"

/* A hex of the honeycomb owns six cells:   /g*     its glyph and mark, and the sides on its left
 *                                          \__     and below. Its neighbours own the other sides.
 */
enum {
    COMB_WIDTH = 3,
    SQUARE_WIDTH = 2,
};

typedef struct {
    const Camera *camera;
    const SpriteSource *source;
    Canvas *canvas;
} Easel;

static void put(const Easel *easel, Point at, Cell cell)
{
    if (rect_contains(easel->camera->window, at)) {
        canvas_put(easel->canvas, at, cell.character, cell.style);
    }
}

static Sprite sprite_under(const Easel *easel, Point cell)
{
    Hex hex;
    return camera_owner(easel->camera, cell, &hex) ? sprite_at(easel->source, hex) : sprite_blank();
}

/* The cells of whichever hex is at a place on the canvas. */
static Rect cells_under(const Camera *camera, Point cell)
{
    Rect cells = layout_cells(camera->layout, camera_image(camera, cell));
    cells.left += camera->shift.column;
    cells.top += camera->shift.row;
    return cells;
}

/* Most of a window is unknown, and only an overlay can put anything there. */
static void draw_compact_row(const Easel *easel, int row)
{
    const Camera *camera = easel->camera;
    const Overlay *overlay = easel->source->overlay;
    bool has_overlay =
        overlay->has_cursor || overlay->aim || overlay->route_length || overlay->choice_count;
    Point at = {cells_under(camera, (Point){camera->window.left, row}).left, row};
    int end = camera->window.left + camera->window.width;
    for (Hex image = camera_image(camera, at); at.column < end;
         at.column += SQUARE_WIDTH, image.x++) {
        bool is_known = view_spot(easel->source->view, image).known != KNOWN_NOT;
        if ((is_known || has_overlay) && camera_draws(camera, image)) {
            Sprite sprite = sprite_at(easel->source, grid_normalise(&camera->grid, image));
            put(easel, at, sprite.glyph);
            put(easel, (Point){at.column + 1, row}, sprite.mark);
        }
    }
}

static bool is_solid(const Sprite *sprite)
{
    return sprite->glyph.character == L'█';
}

static bool is_open(const Sprite *sprite)
{
    return sprite->kind != SPRITE_UNKNOWN && sprite->kind != SPRITE_WALL;
}

/* Whether all of a hex is one colour, and which. */
static bool is_filled(const Sprite *sprite, Pigment *fill)
{
    *fill = is_solid(sprite) ? sprite->glyph.style.fore : sprite->glyph.style.back;
    return is_solid(sprite) || *fill != 0;
}

static bool has_line(const Sprite *a, const Sprite *b)
{
    return (is_open(a) && !a->is_void) || (is_open(b) && !b->is_void);
}

static Style line_style(const Easel *easel, const Sprite *a, const Sprite *b)
{
    return sprite_floor_style(easel->source,
                              (is_open(a) && a->is_lit) || (is_open(b) && b->is_lit));
}

typedef enum {
    SLOPE_RISING,  /* '/', on a hex's upper row */
    SLOPE_FALLING, /* '\' */
} Slope;

/* The cell between two hexes. Quarter blocks give a filled hex its slanting sides. */
static Cell side_between(const Easel *easel, const Sprite *left, const Sprite *right, Slope slope)
{
    static const uint32_t LINES[] = {'/', '\\'};
    static const uint32_t LEFT_PARTS[] = {L'▛', L'▙'};
    static const uint32_t RIGHT_PARTS[] = {L'▟', L'▜'};
    Pigment left_fill = 0;
    Pigment right_fill = 0;
    bool has_left = is_filled(left, &left_fill);
    bool has_right = is_filled(right, &right_fill);
    bool has_blocks = easel->source->palette->charset == CHARSET_UNICODE;

    if (left->kind == SPRITE_WALL && right->kind == SPRITE_WALL) {
        return left->is_lit ? left->glyph : right->glyph;
    }
    if (has_left && has_right && left_fill == right_fill) {
        bool is_wall = left->kind == SPRITE_WALL || right->kind == SPRITE_WALL;
        return (Cell){is_wall ? ' ' : LINES[slope], {right->mark.style.fore, right_fill, 0}};
    }
    if (has_blocks && has_left && (is_solid(left) || !has_right)) {
        return (Cell){LEFT_PARTS[slope], {.fore = left_fill, .back = right_fill}};
    }
    if (has_blocks && has_right) {
        return (Cell){RIGHT_PARTS[slope], {.fore = right_fill, .back = left_fill}};
    }
    if (has_line(left, right)) {
        return (Cell){LINES[slope], line_style(easel, left, right)};
    }
    return (Cell){.character = ' '};
}

static Cell lower_half(const Easel *easel, const Sprite *sprite, Point at)
{
    if (sprite->kind == SPRITE_WALL) {
        return sprite->glyph;
    }
    Style ground = sprite->mark.style;
    bool is_plain = ground.back == 0 && !(ground.flags & STYLE_REVERSE);
    Sprite below = sprite_under(easel, (Point){at.column, at.row + 1});
    if (!is_plain) {
        return (Cell){below.mark.style.back == ground.back ? '_' : ' ', ground};
    }
    return has_line(sprite, &below) ? (Cell){'_', line_style(easel, sprite, &below)}
                                    : (Cell){.character = ' '};
}

static void draw_comb_row(const Easel *easel, int row)
{
    Rect window = easel->camera->window;
    Rect first = cells_under(easel->camera, (Point){window.left, row});
    Slope slope = first.top == row ? SLOPE_RISING : SLOPE_FALLING;
    Sprite left = sprite_under(easel, (Point){first.left - 1, row});
    for (int column = first.left; column < window.left + window.width; column += COMB_WIDTH) {
        Point at = {column, row};
        Sprite sprite = sprite_under(easel, at);
        Cell glyph = slope == SLOPE_RISING ? sprite.glyph : lower_half(easel, &sprite, at);
        Cell mark = slope == SLOPE_RISING ? sprite.mark : glyph;
        if (slope == SLOPE_RISING && sprite.kind == SPRITE_BARE) {
            glyph.character = ' '; /* its outline is enough */
        }
        put(easel, at, side_between(easel, &left, &sprite, slope));
        put(easel, (Point){column + 1, row}, glyph);
        put(easel, (Point){column + 2, row}, mark);
        left = sprite;
        slope = slope == SLOPE_RISING ? SLOPE_FALLING : SLOPE_RISING;
    }
}

/* The side that a foe faces takes its colour, and its arrow too if the mark's cell is in use. */
static void draw_faced_side(const Easel *easel, const Foe *foe)
{
    static const struct {
        Point from_glyph;
        int width;
        char line;
    } SIDES[HEADING_COUNT] = {
        [HEADING_UP] = {{0, -1}, 2, '_'},         [HEADING_UP_RIGHT] = {{2, 0}, 1, '\\'},
        [HEADING_DOWN_RIGHT] = {{2, 1}, 1, '/'},  [HEADING_DOWN] = {{0, 1}, 2, '_'},
        [HEADING_DOWN_LEFT] = {{-1, 1}, 1, '\\'}, [HEADING_UP_LEFT] = {{-1, 0}, 1, '/'},
    };
    const Palette *palette = easel->source->palette;
    Heading heading = layout_heading(LAYOUT_HONEYCOMB, foe->actor.facing);
    uint32_t arrow = layout_arrow(LAYOUT_HONEYCOMB, foe->actor.facing);
    bool has_arrow = sprite_at(easel->source, foe->actor.at).mark.character == arrow;
    Point glyph = camera_cell(easel->camera, foe->actor.at);
    for (int i = 0; i < SIDES[heading].width; i++) {
        Point at = {glyph.column + SIDES[heading].from_glyph.column + i,
                    glyph.row + SIDES[heading].from_glyph.row};
        Style under = canvas_get(easel->canvas, at).style;
        Style style = under.back != 0 ? under : palette_color(palette, foe->look.color);
        style.flags = STYLE_BOLD;
        bool is_arrow = !has_arrow && i == 0;
        put(easel, at, (Cell){is_arrow ? arrow : (uint32_t)SIDES[heading].line, style});
    }
}

/* At the nearest place in the window that no other foe has, with an arrow pointing out. */
static void draw_foe_beyond(const Easel *easel, const Foe *foe)
{
    Rect window = easel->camera->window;
    int last_column = window.left + window.width - SQUARE_WIDTH;
    Point real = camera_cell(easel->camera, foe->actor.at);
    Point at = {int_clamp(real.column, window.left, last_column),
                int_clamp(real.row, window.top, window.top + window.height - 1)};
    uint32_t arrow = real.row < at.row         ? L'▲'
                     : real.row > at.row       ? L'▼'
                     : real.column < at.column ? L'◀'
                                               : L'▶';
    Style style = sprite_foe_glyph(easel->source->palette, foe).style;
    style.flags = STYLE_REVERSE;
    int aside = at.column < window.left + window.width / 2 ? SQUARE_WIDTH : -SQUARE_WIDTH;
    while ((canvas_get(easel->canvas, at).style.flags & STYLE_REVERSE) ||
           sprite_under(easel, at).kind >= SPRITE_FOE) {
        at.column += aside;
    }
    put(easel, at, (Cell){palette_glyph(easel->source->palette, &foe->look), style});
    put(easel, (Point){at.column + 1, at.row}, (Cell){arrow, style});
}

static void draw_flashes(const Easel *easel)
{
    const View *view = easel->source->view;
    int frame = easel->source->overlay->flash_frame;
    for (int i = 0; frame > 0 && i < view->events.count; i++) {
        const Event *event = &view->events.list[i];
        Cell cell = {event->kind == EVENT_BLAST ? L'▓' : L'●',
                     palette_color(easel->source->palette, event->look.color)};
        for (int nth = 0; nth < event->hex_count; nth++) {
            if (flash_order(view, event, nth) == frame) {
                put(easel, camera_cell(easel->camera, event_hexes(&view->events, event)[nth]),
                    cell);
            }
        }
    }
}

void map_draw(const Camera *camera, const SpriteSource *source, Canvas *canvas)
{
    const Easel easel = {camera, source, canvas};
    const View *view = source->view;
    bool is_comb = camera->layout == LAYOUT_HONEYCOMB;
    for (int row = camera->window.top; row < camera->window.top + camera->window.height; row++) {
        (is_comb ? draw_comb_row : draw_compact_row)(&easel, row);
    }
    for (int i = 0; is_comb && i < view->foe_count; i++) {
        draw_faced_side(&easel, &view->foes[i]);
    }
    draw_flashes(&easel);
    for (int i = 0; i < view->foe_count; i++) {
        if (!camera_shows(camera, view->foes[i].actor.at)) {
            draw_foe_beyond(&easel, &view->foes[i]);
        }
    }
}
