#include "ui/map/token.h"

#include <string.h>

#include "base/text.h"

/* None is a letter, which would pass for a monster. */
uint32_t token_status_sign(Status status)
{
    static const uint32_t SIGNS[STATUS_COUNT] = {
        [STATUS_STUNNED] = '?',    [STATUS_HELD] = '#',     [STATUS_BURNING] = L'▴',
        [STATUS_POISONED] = '%',   [STATUS_BLEEDING] = ';', [STATUS_EXPOSED] = '=',
        [STATUS_AFRAID] = L'…',    [STATUS_WARDED] = L'◊',  [STATUS_ENRAGED] = '!',
        [STATUS_SWIFT] = L'»',     [STATUS_HIDDEN] = L'░',  [STATUS_FLOATING] = '~',
        [STATUS_STEADFAST] = L'⊥',
    };
    return SIGNS[status] ? SIGNS[status] : '&';
}

void token_lay(MapTile *tile, TileKind kind, Cell glyph)
{
    Style style = glyph.style;
    style.flags &= ~(uint32_t)STYLE_UNDERLINE;
    *tile = (MapTile){.palette = tile->palette, .shape = tile->shape, .kind = kind, .style = style};
    *tile_letter(tile, 0) = (Cell){glyph.character, {.flags = glyph.style.flags}};
}

void token_lay_player(MapTile *tile)
{
    const Palette *palette = tile->palette;
    Style style = {.flags = palette->lean ? 0 : STYLE_BOLD};
    if (!palette_is_colorless(palette)) {
        style = palette_badge(palette, COLOR_SNOW);
    }
    token_lay(tile, TILE_PLAYER, (Cell){'@', style});
}

void token_face(MapTile *tile, Layout layout, Direction facing, bool is_crowded)
{
    char arrow[UTF8_MAX + 1] = "";
    utf8_encode(layout_arrow(layout, facing), arrow);
    bool is_leftward = layout_cell(layout, hex_unit(facing)).column < 0;
    if (!(is_leftward || is_crowded) || !tile_write(tile, -1, arrow, (Style){0})) {
        tile_add(tile, arrow, (Style){0});
    }
}

void token_make_proof(MapTile *tile)
{
    if (palette_is_rich(tile->palette)) {
        tile->sides[DIRECTION_NW] = tile->sides[DIRECTION_NE] = tile->style.back;
        tile->style = palette_badge(tile->palette, COLOR_GREY);
    }
    tile_add_sign(tile, SIGN_PROOF, (Style){0});
}

void token_crown(MapTile *tile, Color color)
{
    if (palette_is_rich(tile->palette)) {
        tile->sides[DIRECTION_NW] = tile->sides[DIRECTION_NE] =
            palette_badge(tile->palette, color).back;
    }
    tile_add_sign(tile, SIGN_ELITE, (Style){0});
}

/* The three hexsides that it covers are of another metal. */
static void lay_shield(MapTile *tile, Direction facing)
{
    for (int turn = -1; turn <= 1 && palette_is_rich(tile->palette); turn++) {
        tile->sides[direction_turn(facing, turn)] = palette_badge(tile->palette, COLOR_ICE).back;
    }
    tile_add_sign(tile, SIGN_SHIELD, (Style){0});
}

/* Its figures are raised and small, so that they cannot pass for damage. A foe that is whole goes
 * without, rather than have a note blunt its hex. */
static void lay_life(MapTile *tile, const Actor *actor)
{
    static const wchar_t RAISED[] = L"⁰¹²³⁴⁵⁶⁷⁸⁹";
    int most = actor_stat(actor, STAT_LIFE);
    char figures[32];
    char raised[32] = "";
    text_format(figures, sizeof figures, "%d/%d", actor->life, most);
    if (tile->shape->note.top > 0 && tile_note(tile, figures, (Style){0})) {
        return;
    }
    size_t length = 0;
    for (const char *digit = figures; *digit >= '0' && *digit <= '9' && length < 9; digit++) {
        length += utf8_encode((uint32_t)RAISED[*digit - '0'], raised + length);
    }
    static const int PLACES[] = {1, 2, 3, -2};
    bool can_raise = charset_has(tile->palette->charset, L'⁴');
    for (int i = 0; can_raise && i < COUNT_OF(PLACES); i++) {
        if (tile_write(tile, PLACES[i], raised, (Style){0})) {
            return;
        }
    }
    if (actor->life < most) {
        figures[strcspn(figures, "/")] = '\0';
        tile_note(tile, can_raise ? raised : figures, (Style){0});
    }
}

void token_describe(MapTile *tile, const Actor *actor)
{
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(actor, status)) {
            tile_add_sign(tile, token_status_sign(status), (Style){0});
        }
    }
    if (actor_is_player(actor)) {
        return;
    }
    if (actor->awareness == AWARENESS_ASLEEP) {
        tile_add_sign(tile, SIGN_ASLEEP, (Style){0});
    } else if (actor_can_block(actor)) {
        lay_shield(tile, actor->facing);
    }
    lay_life(tile, actor);
}
