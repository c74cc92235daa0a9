#include "ui/hud/gauge.h"

#include "base/text.h"
#include "ui/text/narrate.h"

/* Any life at all has a cell, and so has any wound. */
static int cells_for(int life, const Actor *actor, int width)
{
    int most = int_max(actor_stat(actor, STAT_LIFE), 1);
    int cells = (int_clamp(life, 0, most) * width + most - 1) / most;
    return life < most ? int_min(cells, width - 1) : cells;
}

/* Without rich colours, the parts of a bar are told apart by their characters. */
static uint32_t fill_of(const Palette *palette, Wash wash)
{
    if (palette_is_rich(palette) || (wash != WASH_LOSS && wash != WASH_EMPTY)) {
        return ' ';
    }
    return wash == WASH_LOSS ? U'░' : U'·';
}

static void write_part(Pen *pen, int width, Wash wash, const char *figures)
{
    Style style = palette_wash(pen->palette, wash);
    uint32_t fill = fill_of(pen->palette, wash);
    canvas_fill(pen->canvas, (Rect){pen->at.column, pen->at.row, width, 1}, fill, style);
    int spare = width - text_width(figures);
    if (spare >= 0) {
        Point at = {pen->at.column + (wash == WASH_LOSS ? spare / 2 : int_max(spare - 1, 0)),
                    pen->at.row};
        canvas_text(pen->canvas, at, width, style, figures);
    }
    pen_skip(pen, width);
}

void gauge_write_player(const Actor *player, int loss, Pen *pen)
{
    static const Wash WASHES[TONE_COUNT] = {
        [TONE_GOOD] = WASH_HALE, [TONE_WARNING] = WASH_HURT, [TONE_HARM] = WASH_DYING};
    int most = actor_stat(player, STAT_LIFE);
    int width = pen_room(pen);
    int left = int_max(player->life - loss, 0);
    int now = cells_for(player->life, player, width);
    int kept = int_min(cells_for(left, player, width), loss > 0 ? now - 1 : now);
    write_part(pen, kept, WASHES[life_tone(left, most)], loss > 0 ? worded("%d", left).text : "");
    write_part(pen, now - kept, WASH_LOSS, worded("-%d", loss).text);
    write_part(pen, width - now, WASH_EMPTY, "");
}

void gauge_write_foe(const Foe *foe, Pen *pen)
{
    int width = pen_room(pen);
    int filled = cells_for(foe->actor.life, &foe->actor, width);
    for (int i = 0; i < width; i++) {
        bool is_notch = i > 0 && i * foe->phase_count / width != (i - 1) * foe->phase_count / width;
        Style style = palette_ink(pen->palette, i < filled ? INK_TITLE : INK_BORDER);
        uint32_t bar = i < filled ? U'━' : U'·';
        pen_cell(pen, (Cell){is_notch ? U'┼' : bar, style});
    }
}
