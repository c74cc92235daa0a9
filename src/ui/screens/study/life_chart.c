#include "ui/screens/study/life_chart.h"

#include "base/text.h"
#include "ui/text/narrate.h"

enum {
    EIGHTHS = 8
};

/* A column stands for many turns, and shows the worst of them. */
static LifePoint lowest_in(const Findings *findings, int column, int columns)
{
    int first = column * findings->point_count / columns;
    int end = (column + 1) * findings->point_count / columns;
    LifePoint lowest = findings->points[first];
    for (int i = first; i < end; i++) {
        lowest = findings->points[i].life < lowest.life ? findings->points[i] : lowest;
    }
    return lowest;
}

static uint32_t block_of(const Palette *palette, int eighths)
{
    if (palette->charset != CHARSET_UNICODE) {
        return eighths > EIGHTHS / 2 ? '#' : '_';
    }
    return (uint32_t)(L'▁' + int_min(eighths, EIGHTHS) - 1);
}

static void draw_bar(const Palette *palette, LifePoint point, int most, Rect bar, Canvas *canvas)
{
    int eighths = int_max(point.life * bar.height * EIGHTHS / most, 1);
    for (int row = bar.top + bar.height - 1; eighths > 0 && row >= bar.top; row--) {
        canvas_put(canvas, (Point){bar.left, row}, block_of(palette, eighths),
                   palette_tone(palette, life_tone(point.life, point.most)));
        eighths -= EIGHTHS;
    }
}

static int column_of(const Findings *findings, int step, Rect rect)
{
    return rect.left + step * rect.width / findings->point_count;
}

static void draw_depths(const Findings *findings, const Palette *palette, Rect rect, Canvas *canvas)
{
    int free_from = rect.left;
    for (int i = 0; i < findings->point_count; i++) {
        Point at = {column_of(findings, i, rect), rect.top};
        int depth = findings->points[i].depth;
        if ((i == 0 || depth != findings->points[i - 1].depth) && at.column >= free_from) {
            free_from = at.column + 1 +
                        canvas_printf(canvas, at, rect.left + rect.width - at.column,
                                      palette_ink(palette, INK_FAINT), "|%d", depth);
        }
    }
}

static void draw_letter(const Findings *findings, int moment, Style style, Rect axis,
                        Canvas *canvas)
{
    Point at = {column_of(findings, findings->moments[moment]->step, axis), axis.top};
    canvas_put(canvas, at, (uint32_t)('A' + moment), style);
}

void life_chart_draw(const Findings *findings, int selected, const Palette *palette, Rect rect,
                     Canvas *canvas)
{
    if (findings->point_count == 0) {
        return;
    }
    int most = 1;
    for (int i = 0; i < findings->point_count; i++) {
        most = int_max(most, findings->points[i].most);
    }
    for (int column = 0; column < rect.width; column++) {
        draw_bar(palette, lowest_in(findings, column, rect.width), most,
                 (Rect){rect.left + column, rect.top, 1, rect.height - 1}, canvas);
    }
    Rect axis = {rect.left, rect.top + rect.height - 1, rect.width, 1};
    draw_depths(findings, palette, axis, canvas);
    for (int i = findings->moment_count - 1; i >= 0; i--) { /* the costliest is on top */
        draw_letter(findings, i, palette_band(palette, COLOR_GOLD), axis, canvas);
    }
    if (selected < findings->moment_count) {
        draw_letter(findings, selected, palette_badge(palette, COLOR_GOLD), axis, canvas);
    }
}
