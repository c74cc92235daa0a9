#include "ui/hud/compass.h"

#include <string.h>

#include "base/text.h"

enum {
    STEP_COUNT = DIRECTION_COUNT + 1, /* with waiting */
};

typedef struct {
    char text[96];
    Ink ink;
} Label;

static Ink step_ink(const Preview *step)
{
    return step->refusal != REFUSAL_NONE        ? INK_PLAIN
           : step->harm > 0 || step->fatal      ? INK_HARM
           : step->afflicted                    ? INK_WARNING
           : step->dealt > 0 || step->kills > 0 ? INK_GOOD
                                                : INK_PLAIN;
}

static Label step_key(const Display *display, const Hud *hud, int step)
{
    Label key = {.ink = step_ink(&hud->compass->steps[step])};
    if (text_width(hud->keys[step].text) == 1) {
        text_copy(key.text, sizeof key.text, hud->keys[step].text);
    } else {
        utf8_encode(step == COMPASS_WAIT ? '.' : layout_arrow(display->layout, (Direction)step),
                    key.text);
    }
    return key;
}

/* What a step costs, in a few characters. A lean display leaves it to the map to show walls. */
static Label step_cost(const Palette *palette, const Preview *step)
{
    Label cost = {.ink = step_ink(step)};
    const char *doubt = step->afflicted ? "!" : step->unsure ? "?" : "";
    bool is_plain_to_see = palette->lean && step->refusal == REFUSAL_BLOCKED;
    const char *word = step->refusal == REFUSAL_HELD                       ? "held"
                       : step->refusal != REFUSAL_NONE && !is_plain_to_see ? "#"
                       : step->fatal                                       ? "FATAL"
                                                                           : doubt;
    text_copy(cost.text, sizeof cost.text, word);
    if (step->harm > 0 && !step->fatal) {
        text_format(cost.text, sizeof cost.text, "-%d%s", step->harm, doubt);
    }
    return cost;
}

/* What goes beside a key: its cost if it has one, and else what it does to foes. */
static Label step_tag(const Palette *palette, const Preview *step)
{
    Label tag = step_cost(palette, step);
    if (tag.text[0] == '\0' && step->dealt + step->kills > 0) {
        text_copy(tag.text, sizeof tag.text, step->kills > 0 ? "kill" : "hit");
    }
    return tag;
}

/* "barrow boar" is "boar" where room is short. */
static const char *short_name(const char *name)
{
    enum {
        ROOM = 7
    };
    const char *last_word = name ? strrchr(name, ' ') : NULL;
    return !name ? "foes" : last_word && strlen(name) > ROOM ? last_word + 1 : name;
}

/* What a step does, in words; nothing for one that only moves. Foes may hurt each other while the
 * player does nothing to them. */
static Label step_deed(const Hud *hud, int index)
{
    const Preview *step = &hud->compass->steps[index];
    const char *victim = short_name(step->victim);
    bool is_notable = step->harm > 0 || step->afflicted || step->breath > 0;
    Label deed = {.ink = step->dealt > 0 || step->kills > 0 ? INK_GOOD : INK_PLAIN};
    if (step->kills > 1) {
        text_format(deed.text, sizeof deed.text, "%s%skills %d", step->verb ? step->verb : "",
                    step->verb ? " " : "", step->kills);
    } else if (step->kills == 1 && step->verb) {
        text_format(deed.text, sizeof deed.text, "%s kills %s", step->verb, victim);
    } else if (step->kills == 1) {
        text_format(deed.text, sizeof deed.text, "%s dies", victim);
    } else if (step->dealt > 0 && step->verb) {
        text_format(deed.text, sizeof deed.text, "%s %d %s", step->verb, step->dealt, victim);
    } else if (step->dealt > 0) {
        text_format(deed.text, sizeof deed.text, "%s %s %d", victim,
                    step->victim ? "takes" : "take", step->dealt);
    } else if (step->verb || (index == COMPASS_WAIT && is_notable)) {
        text_copy(deed.text, sizeof deed.text, step->verb ? step->verb : "wait");
    }
    return deed;
}

/* Steps that do the same at the same cost share a line. Waiting has its own. */
static bool share_line(const Hud *hud, const Label deeds[STEP_COUNT], int a, int b)
{
    const Preview *steps = hud->compass->steps;
    return strcmp(deeds[a].text, deeds[b].text) == 0 && steps[a].breath == steps[b].breath &&
           steps[a].harm == steps[b].harm && steps[a].afflicted == steps[b].afflicted &&
           steps[a].unsure == steps[b].unsure && (a == COMPASS_WAIT) == (b == COMPASS_WAIT);
}

static bool starts_line(const Hud *hud, const Label deeds[STEP_COUNT], int step)
{
    for (int earlier = 0; earlier < step; earlier++) {
        if (share_line(hud, deeds, earlier, step)) {
            return false;
        }
    }
    return deeds[step].text[0] != '\0';
}

static void write_deed(const Display *display, const Hud *hud, const Label deeds[STEP_COUNT],
                       int step, Pen *pen)
{
    const Preview *preview = &hud->compass->steps[step];
    for (int other = step; other < STEP_COUNT; other++) {
        if (share_line(hud, deeds, step, other)) {
            pen_write(pen, INK_KEY, "%s ", step_key(display, hud, other).text);
        }
    }
    if (preview->breath != 0) {
        pen_write_right(pen, INK_BREATH, "%+d●", preview->breath);
    }
    Label cost = step_cost(&display->palette, preview);
    pen_write_right(pen, cost.ink, "%s", cost.text);
    pen_text(pen, preview->fatal ? INK_HARM : deeds[step].ink, deeds[step].text);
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
    for (Direction direction = 0; (int)direction < DIRECTION_COUNT; direction++) {
        Point offset = petal(display->layout, direction);
        Label key = step_key(display, hud, (int)direction);
        Label tag = step_tag(&display->palette, &hud->compass->steps[direction]);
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

int compass_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    if (!hud->compass) {
        return 0;
    }
    int rows = 2 * rose_radius(display->layout) + 1;
    draw_rose(display, hud, (Rect){rect.left, rect.top + rect.height - rows, rect.width, rows},
              canvas);

    Label deeds[STEP_COUNT];
    for (int step = 0; step < STEP_COUNT; step++) {
        deeds[step] = step_deed(hud, step);
    }
    for (int step = COMPASS_WAIT; step >= 0; step--) {
        if (starts_line(hud, deeds, step)) {
            rows++;
            Pen pen = pen_on_line(canvas, &display->palette, rect, rect.height - rows);
            write_deed(display, hud, deeds, step, &pen);
        }
    }
    return rows;
}

void compass_write_line(const Display *display, const Hud *hud, Pen *pen)
{
    Label entries[STEP_COUNT];
    int width = 0;
    for (int i = 0; hud->compass && i < STEP_COUNT; i++) {
        int step = i == COMPASS_WAIT ? i : (int)direction_turn(DIRECTION_W, i);
        const Preview *preview = &hud->compass->steps[step];
        Label tag = step_tag(&display->palette, preview);
        entries[i].ink = tag.ink;
        text_format(entries[i].text, sizeof entries[i].text, "%s%s%s",
                    step_key(display, hud, step).text, tag.text[0] ? ":" : "",
                    preview->fatal ? "DIE" : tag.text);
        width += text_width(entries[i].text);
    }
    int gap = int_clamp((pen_room(pen) - width) / DIRECTION_COUNT, 1, 3);
    for (int i = 0; hud->compass && i < STEP_COUNT; i++) {
        pen_text(pen, entries[i].ink, entries[i].text);
        pen_skip(pen, gap);
    }
}
