#include "ui/map/marks.h"

#include "base/text.h"
#include "ui/map/tint.h"
#include "ui/map/token.h"

static const Threat *threat_of(const View *view, const Mark *mark)
{
    return mark->threat >= 0 && mark->threat < view->threat_count ? &view->threats[mark->threat]
                                                                  : NULL;
}

/* Away from its owner. What seems to be right behind them has come all the way round a ring. */
static uint32_t arrow_of(const View *view, Layout layout, const Mark *mark)
{
    const Foe *owner = view_foe(view, mark->owner);
    if (!owner || hex_equal(owner->actor.at, mark->at)) {
        return SIGN_MARKED;
    }
    Direction facing = owner->actor.facing;
    Direction away = grid_direction(&view->grid, owner->actor.at, mark->at);
    Hex before = grid_step(&view->grid, mark->at, direction_opposite(facing));
    bool has_lapped = away == direction_opposite(facing) && grid_wraps_x(&view->grid) &&
                      (view_flags(view, before) & TERRAIN_CARRIES);
    return layout_arrow(layout, has_lapped ? facing : away);
}

Danger marks_on(const View *view, Layout layout, Hex hex)
{
    Danger danger = {.is_odd = hex.x % 2 != 0};
    for (int i = 0; i < view->mark_count; i++) {
        const Mark *mark = &view->marks[i];
        if (!hex_equal(mark->at, hex)) {
            continue;
        }
        danger.tints[1] = tint_of_threat(view, threat_of(view, mark));
        if (danger.delay == 0) {
            danger.delay = int_max(mark->delay, 1);
            danger.tints[0] = danger.tints[1];
            danger.arrow = arrow_of(view, layout, mark);
        }
        danger.damage += mark->delay <= danger.delay ? mark->damage : 0;
        danger.has_later |= mark->delay > danger.delay;
    }
    return danger;
}

/* What lands next floods its hex. What lands later darkens it, and has only its letters tinted. */
static Style danger_style(const Palette *palette, Color tint, int delay)
{
    if (!palette_is_rich(palette)) {
        return palette_wash(palette, delay == 1 ? WASH_THREAT : WASH_LATER);
    }
    Style style = palette_band(palette, tint);
    if (delay > 1) {
        uint32_t dusk = palette->colors == COLORS_TRUE
                            ? rgb_mix(0x201c22, pigment_rgb(style.back), 36)
                            : 0x5f0000;
        style = (Style){palette_color(palette, tint).fore, palette_rgb(palette, dusk), 0};
    }
    style.flags = STYLE_BOLD;
    return style;
}

void marks_flood(MapTile *tile, const Danger *danger)
{
    const Palette *palette = tile->palette;
    Style style = danger_style(palette, danger->tints[0], danger->delay);
    Pigment feet = palette_band(palette, danger->tints[1]).back;
    if (tile->kind >= TILE_FOE && palette_is_rich(palette) && tile->shape->note.width > 0) {
        tile->sides[DIRECTION_SW] = palette_band(palette, danger->tints[0]).back;
        tile->sides[DIRECTION_SE] = feet;
        return;
    }
    if (tile->kind == TILE_PLAYER && tile->style.back != 0) {
        return;
    }
    tile_mark_wall(tile);
    if (tile->relief == RELIEF_SUNKEN) { /* a drop stays a drop, whatever crosses it */
        MapTile drop = *tile;
        tile_flood(tile, (Style){palette_color(palette, danger->tints[0]).fore, drop.style.back,
                                 STYLE_BOLD});
        tile->sides[DIRECTION_NW] = drop.sides[DIRECTION_NW];
        tile->sides[DIRECTION_NE] = drop.sides[DIRECTION_NE];
        return;
    }
    tile_flood(tile, style);
    if (palette_is_rich(palette) && danger->tints[1] != danger->tints[0]) {
        tile->sides[DIRECTION_SW] = tile->sides[DIRECTION_SE] = feet;
    }
}

/* After a glyph it leaves the last column blank if it can, as it does in the middle anyway. */
static bool write_wording(MapTile *tile, const char *wording)
{
    if (tile_letter(tile, 0)->character != 0) {
        char spaced[40];
        text_format(spaced, sizeof spaced, "%s ", wording);
        return tile_follow(tile, spaced, (Style){0}) || tile_follow(tile, wording, (Style){0}) ||
               tile_write(tile, 2, wording, (Style){0});
    }
    int first = 1 - (text_width(wording) + 1) / 2;
    return tile_write(tile, first, wording, (Style){0}) ||
           tile_write(tile, first + 1, wording, (Style){0});
}

int marks_write_first_fit(MapTile *tile, const char *const wordings[], int count)
{
    for (int i = 0; i < count; i++) {
        if (write_wording(tile, wordings[i])) {
            return i;
        }
    }
    tile_add_sign(tile, SIGN_MARKED, (Style){0});
    return count;
}

void marks_write(MapTile *tile, const Danger *danger)
{
    char arrow[UTF8_MAX + 1] = "";
    char damage[16] = {SIGN_MARKED};
    char wordings[3][32];
    bool is_bracket = tile_letter(tile, 0)->character == '('; /* a missile lies there */
    bool is_quiet = tile->shape->note.width == 0; /* where arrows would crowd out the facings */
    utf8_encode(is_quiet ? SIGN_MARKED : danger->arrow, arrow);
    if (danger->damage > 0 || danger->arrow == SIGN_MARKED || is_quiet) {
        text_format(damage, sizeof damage, "%.0d", danger->damage);
    }
    if (danger->delay == 1) {
        text_format(wordings[0], sizeof wordings[0], danger->has_later ? "%s%s+" : "%s%s", arrow,
                    damage);
        text_format(wordings[1], sizeof wordings[1], "%s%s", arrow, damage);
        text_copy(wordings[2], sizeof wordings[2], *damage ? damage : "*");
    } else {
        text_format(wordings[0], sizeof wordings[0], "(%s%s)",
                    tile->shape->before > 1 || !*damage ? arrow : "", damage);
        text_format(wordings[1], sizeof wordings[1],
                    (is_quiet || is_bracket) && *damage ? "·%s" : "(%s", damage);
        text_copy(wordings[2], sizeof wordings[2], "(");
    }
    marks_write_first_fit(tile, (const char *const[]){wordings[0], wordings[1], wordings[2]}, 3);
    if (is_quiet && danger->damage > 9 && danger->is_odd) { /* or a row would be one long number */
        tile_letter(tile, 0)->style.flags |= STYLE_UNDERLINE;
        tile_letter(tile, 1)->style.flags |= STYLE_UNDERLINE;
    }
    if (danger->delay > 2) {
        text_format(damage, sizeof damage, "%dt", int_min(danger->delay, 9));
        tile_note(tile, damage, (Style){0});
    }
}
