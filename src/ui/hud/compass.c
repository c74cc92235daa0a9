#include "ui/hud/compass.h"

#include "base/text.h"
#include "ui/map/diagram.h"
#include "ui/map/step_label.h"

enum {
    STEP_COUNT = DIRECTION_COUNT + 1, /* with waiting */
    KEYS_HEIGHT = 7,
};

typedef struct {
    char text[96];
    Ink ink;
} Label;

static Ink step_ink(const Preview *step)
{
    if (step->refusal != REFUSAL_NONE) {
        return INK_PLAIN;
    }
    if (step->harm > 0 || step->fatal) {
        return INK_HARM;
    }
    if (step_is_troubled(step)) {
        return INK_WARNING;
    }
    return step_is_gainful(step) ? INK_GOOD : INK_PLAIN;
}

static Label step_key(const Display *display, const Hud *hud, int step)
{
    Preview brief = step_in_brief(hud->compass, step);
    Label key = {.ink = step_ink(&brief)};
    if (text_width(hud->keys[step].text) == 1) {
        text_copy(key.text, sizeof key.text, hud->keys[step].text);
    } else {
        utf8_encode(step == COMPASS_WAIT ? '.' : layout_arrow(display->layout, (Direction)step),
                    key.text);
    }
    return key;
}

/* What a step costs, in a few characters. A lean display leaves it to the map to show walls. */
static const char *doubt_of(const Preview *step)
{
    if (step_is_troubled(step)) {
        return "!";
    }
    return step->unsure ? "?" : "";
}

/* A lean display leaves it to the map to show walls. */
static const char *word_for(const Palette *palette, const Preview *step)
{
    if (step->refusal == REFUSAL_HELD) {
        return "held";
    }
    if (step->refusal != REFUSAL_NONE) {
        return palette->lean && step->refusal == REFUSAL_BLOCKED ? "" : "#";
    }
    if (step->fatal) {
        return "FATAL";
    }
    if (*doubt_of(step) || !step_is_gainful(step)) {
        return doubt_of(step);
    }
    return step->kills > 0 ? "kill" : "hit";
}

/* What goes beside a key: its cost if it has one, and else what it does to foes. */
static Label step_tag(const Palette *palette, const Compass *compass, int step)
{
    Preview brief = step_in_brief(compass, step);
    Label tag = {.ink = step_ink(&brief)};
    if (brief.harm > 0 && !brief.fatal) {
        text_format(tag.text, sizeof tag.text, "-%d%s", brief.harm, doubt_of(&brief));
    } else {
        text_copy(tag.text, sizeof tag.text, word_for(palette, &brief));
    }
    return tag;
}

/* From the middle of the rose to a step's key, in the shape of the hexes on the map. */
static Point petal(Layout layout, Direction direction)
{
    layout = layout == LAYOUT_HONEYCOMB ? layout : LAYOUT_COMPACT;
    Point cell = layout_cell(layout, hex_unit(direction));
    return (Point){layout == LAYOUT_COMPACT ? 2 * cell.column : cell.column * 4 / 3, cell.row};
}

static int rose_radius(Layout layout)
{
    return petal(layout, DIRECTION_SE).row;
}

static void draw_rose(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    int middle = rect.left + rect.width / 2;
    int radius = rose_radius(display->layout);
    canvas_put(canvas, (Point){middle, rect.top + radius}, '@', (Style){0});
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Point offset = petal(display->layout, direction);
        Label key = step_key(display, hud, (int)direction);
        Label tag = step_tag(&display->palette, hud->compass, (int)direction);
        Pen pen = pen_on_line(canvas, &display->palette, rect, radius + offset.row);
        if (offset.column < 0) {
            pen.margin = middle + offset.column + 1;
            pen_write_right(&pen, key.ink, "%s %s", tag.text, key.text);
        } else {
            pen.at.column = middle + offset.column;
            pen_write(&pen, key.ink, "%s%s%s", key.text, tag.text[0] ? " " : "", tag.text);
        }
    }
}

/* The keys alone, on hexes, for a first level with no foe in sight. */
static void draw_keys(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    Piece pieces[STEP_COUNT] = {[COMPASS_WAIT] = {{0, 0}, PIECE_TOKEN, COLOR_SNOW, "@"}};
    for (int step = 0; step < DIRECTION_COUNT; step++) {
        pieces[step] = (Piece){hex_unit((Direction)step), PIECE_FLOOR, COLOR_GOLD, ""};
        text_copy(pieces[step].text, sizeof pieces[step].text, step_key(display, hud, step).text);
    }
    pieces_draw(&display->palette, LAYOUT_CLOSE, pieces, STEP_COUNT, rect, canvas);
}

static bool is_zoomed(const Display *display)
{
    return display->layout != LAYOUT_COMPACT && display->layout != LAYOUT_HONEYCOMB;
}

static bool is_on_hexes(const Display *display)
{
    return is_zoomed(display) && palette_is_rich(&display->palette);
}

int compass_height(const Display *display, const Hud *hud)
{
    bool teaches =
        hud->view->foe_count + hud->view->threat_count == 0 && hud->view->place.depth == 1;
    if (!hud->compass || (is_zoomed(display) && !teaches)) {
        return 0;
    }
    return is_on_hexes(display) ? KEYS_HEIGHT : 2 * rose_radius(display->layout) + 1;
}

void compass_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    if (is_on_hexes(display)) {
        draw_keys(display, hud, rect, canvas);
    } else {
        draw_rose(display, hud, rect, canvas);
    }
}

void compass_write_line(const Display *display, const Hud *hud, Pen *pen)
{
    if (!hud->compass) {
        return;
    }
    Label entries[STEP_COUNT];
    int width = 0;
    for (int i = 0; i < STEP_COUNT; i++) {
        int step = i == COMPASS_WAIT ? i : (int)direction_turn(DIRECTION_W, i);
        const Preview *preview = &hud->compass->steps[step];
        Label tag = step_tag(&display->palette, hud->compass, step);
        entries[i].ink = tag.ink;
        text_format(entries[i].text, sizeof entries[i].text, "%s%s%s",
                    step_key(display, hud, step).text, tag.text[0] ? ":" : "",
                    preview->fatal ? "DIE" : tag.text);
        width += text_width(entries[i].text);
    }
    int gap = int_clamp((pen_room(pen) - width) / DIRECTION_COUNT, 1, 3);
    for (int i = 0; i < STEP_COUNT; i++) {
        pen_text(pen, entries[i].ink, entries[i].text);
        pen_skip(pen, gap);
    }
}
