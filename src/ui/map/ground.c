#include "ui/map/ground.h"

#include <string.h>

#include "base/text.h"

enum {
    WALL_GLYPH = '#',
    FLOOR_GLYPH = '.',
};

/* With one band of shades, each is the same in any light. */
static const Paint REMEMBERED_FLOOR = {{21, 24, 38}, {233, 234, 232}};
static const Paint REMEMBERED_WATER = {{16, 30, 64}, {17, 17, 17}};
static const Paint REMEMBERED_WALL = {{50, 58, 88}, {60, 237, 235}};
static const Paint DEPTHS = {{8, 3, 20}, {16, 16, 16}};
static const Paint CLIFF = {{150, 98, 76}, {95, 95, 238}};
static const Light EVEN_LIGHT = {.lamp = 80};
static const uint32_t REMEMBERED_INK = 0x7080b0;

/* One hex, as it is being laid. */
typedef struct {
    const Ground *ground;
    Hex hex;
    bool is_lit;
    Light light;
} GroundHex;

static bool has_paint(const Paint *paint)
{
    return paint->rgb[0] || paint->rgb[1] || paint->rgb[2];
}

void ground_begin(Ground *ground, const Palette *palette, Layout layout, const View *view)
{
    ground->layout = layout;
    ground->view = view;
    if (palette_is_rich(palette)) {
        lights_find(&ground->lights, view);
        ground->wall =
            has_paint(&view->wall_paint) ? view->wall_paint : paint_for_wall(view->stratum.color);
        ground->floor =
            has_paint(&view->floor_paint) ? view->floor_paint : paint_for_floor(view->floor_color);
    }
}

static TileKind kind_of(const TerrainDef *terrain)
{
    char glyph = terrain->def.look.glyph;
    if (glyph == WALL_GLYPH) {
        return TILE_WALL;
    }
    if (glyph == FLOOR_GLYPH) {
        return TILE_BARE;
    }
    if (terrain->flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) {
        return TILE_LANDMARK;
    }
    bool is_strewn = terrain->tiles || terrain->background || (terrain->flags & TERRAIN_CHASM) ||
                     (terrain->lasts > 0 && !(terrain->flags & TERRAIN_HARMFUL));
    return is_strewn && !(terrain->flags & (TERRAIN_SOLID | TERRAIN_TRAP)) ? TILE_EXPANSE
                                                                           : TILE_FIXTURE;
}

/* Landmarks keep their colours out of sight, since they are what one goes back for. Where there is
 * no grey for the rest, what is in sight is bold. */
static Style ink_of(const GroundHex *here, const TerrainDef *terrain, const MapTile *tile)
{
    const Palette *palette = tile->palette;
    bool is_spent = (terrain->flags & TERRAIN_SHRINE) && here->ground->view->shrine == SHRINE_SPENT;
    if (!here->is_lit && tile->kind != TILE_LANDMARK) {
        return palette_is_rich(palette) ? (Style){.fore = palette_rgb(palette, REMEMBERED_INK)}
                                        : palette_ink(palette, INK_FAINT);
    }
    bool is_lands_floor = tile->kind == TILE_BARE && palette_is_rich(palette);
    Color own = is_lands_floor ? here->ground->view->floor_color : terrain->def.look.color;
    Style style = palette_color(palette, is_spent ? COLOR_GREY : own);
    bool is_bold = palette->colors >= COLORS_8 ? here->is_lit : tile->kind >= TILE_FIXTURE;
    style.flags = is_bold && !palette->lean ? STYLE_BOLD : 0;
    return style;
}

/* Copies one of the pictures of "≈ ~|~ ≈", by the hex, so that neighbours differ. */
static void pick_picture(const char *pictures, Hex hex, int salt, char *out, size_t size)
{
    unsigned count = 1;
    for (const char *at = pictures; *at != '\0'; at++) {
        count += *at == '|';
    }
    unsigned nth =
        (unsigned)(hex.x * 7349 + hex.y * 9157 + hex.x * hex.y * 31) % 101 + (unsigned)salt;
    for (nth %= count; nth > 0; nth--) {
        pictures = strchr(pictures, '|') + 1;
    }
    text_copy(out, size, pictures);
    out[strcspn(out, "|")] = '\0';
}

static void lay_glyph(const GroundHex *here, const TerrainDef *terrain, MapTile *tile)
{
    Style ink = ink_of(here, terrain, tile);
    const Palette *palette = tile->palette;
    Look look = layout_turn_look(here->ground->layout, terrain->def.look);
    uint32_t glyph = palette_glyph(palette, &look);
    char picture[32];
    if (terrain->tiles && tile->kind <= TILE_EXPANSE && palette_is_rich(palette) &&
        palette->charset == CHARSET_UNICODE) {
        pick_picture(terrain->tiles, here->hex, 0, picture, sizeof picture);
        if (tile->shape->before > 0 && tile_write(tile, -1, picture, ink)) {
            if (tile->shape->note.top > 0) {
                pick_picture(terrain->tiles, here->hex, 1, picture, sizeof picture);
                tile_note(tile, picture, ink);
            }
            return;
        }
    }
    *tile_letter(tile, 0) = (Cell){glyph, ink};
    /* Doubled, it cannot pass for floor, or for a trap. */
    if (!palette_is_rich(palette) && (terrain->lasts > 0 || (terrain->flags & TERRAIN_CHASM))) {
        *tile_letter(tile, 1) = (Cell){glyph, ink};
    }
}

/* Walls are stippled, which leaves solid colour to creatures and threats. */
static void lay_plain_wall(const GroundHex *here, MapTile *tile)
{
    const Palette *palette = tile->palette;
    Style style = here->is_lit ? palette_color(palette, here->ground->view->stratum.color)
                               : palette_ink(palette, INK_FAINT);
    style = style.back ? (Style){.fore = style.back} : style;
    if (palette->charset == CHARSET_ASCII) {
        style.flags =
            here->is_lit && palette->colors >= COLORS_8 && !palette->lean ? STYLE_BOLD : 0;
        tile->texture = (Cell){WALL_GLYPH, style};
    } else {
        uint32_t lit = palette->charset == CHARSET_NARROW ? L'▞' : L'▒';
        tile->texture = (Cell){here->is_lit ? lit : L'░', style};
    }
}

static void lay_plain(const GroundHex *here, const TerrainDef *terrain, MapTile *tile)
{
    if (tile->kind == TILE_WALL) {
        lay_plain_wall(here, tile);
        return;
    }
    lay_glyph(here, terrain, tile);
    if (tile->kind == TILE_BARE && here->is_lit && tile->palette->colors == COLORS_NONE) {
        tile_letter(tile, 0)->character = L'•';
    }
}

/* Raises something solid: a top, and a face on each lower side that no wall hides. A pillar is a
 * tone darker than a wall, or it would pass for a creature. */
static void lay_faces(const GroundHex *here, const Paint *paint, Light light, MapTile *tile)
{
    static const Direction FACES[] = {DIRECTION_SW, DIRECTION_SE};
    const View *view = here->ground->view;
    bool is_pillar =
        tile->kind != TILE_WALL && memcmp(paint, &here->ground->wall, sizeof *paint) == 0;
    tile->style.back = light_wall(tile->palette, paint, light, is_pillar ? 1 : 0);
    tile->relief = tile->kind == TILE_WALL ? RELIEF_RAISED : RELIEF_FLAT;
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        Spot below = view_spot(view, hex_step(here->hex, FACES[i]));
        if (below.known == KNOWN_NOT || kind_of(&view->terrain[below.terrain]) != TILE_WALL) {
            tile->sides[FACES[i]] = light_wall(tile->palette, paint, light, is_pillar ? 2 : 1 + i);
        }
    }
}

static void lay_cliffs(const GroundHex *here, MapTile *tile)
{
    static const Direction CLIFFS[] = {DIRECTION_NW, DIRECTION_NE};
    const View *view = here->ground->view;
    tile->style.back = light_floor(tile->palette, &DEPTHS, EVEN_LIGHT, 1);
    tile->relief = RELIEF_SUNKEN;
    for (int i = 0; i < COUNT_OF(CLIFFS); i++) {
        Spot above = view_spot(view, hex_step(here->hex, CLIFFS[i]));
        if (above.known != KNOWN_NOT && !(view->terrain[above.terrain].flags & TERRAIN_CHASM)) {
            tile->sides[CLIFFS[i]] =
                here->is_lit ? light_wall(tile->palette, &CLIFF, here->light, 1 + i)
                             : light_wall(tile->palette, &REMEMBERED_WALL, EVEN_LIGHT, 2);
        }
    }
}

static Paint paint_of(const GroundHex *here, const TerrainDef *terrain)
{
    if (!here->is_lit && (terrain->flags & TERRAIN_SOLID)) {
        return REMEMBERED_WALL;
    }
    if (!here->is_lit) {
        return terrain->flags & TERRAIN_WET ? REMEMBERED_WATER : REMEMBERED_FLOOR;
    }
    if (has_paint(&terrain->paint)) {
        return terrain->paint;
    }
    if (terrain->flags & TERRAIN_SOLID) {
        return terrain->flags & TERRAIN_OPAQUE ? here->ground->wall
                                               : paint_for_fixture(terrain->def.look.color);
    }
    /* Fire is orange, since red would pass for a mark. */
    Color ground = terrain->flags & TERRAIN_HOT ? COLOR_ORANGE : terrain->background;
    return ground ? paint_for_ground(ground) : here->ground->floor;
}

static void lay_rich(const GroundHex *here, const TerrainDef *terrain, MapTile *tile)
{
    Paint paint = paint_of(here, terrain);
    bool shines = (terrain->flags & TERRAIN_HOT) || tile->kind == TILE_LANDMARK;
    Light light = here->is_lit && !shines ? here->light : EVEN_LIGHT;
    if (terrain->flags & TERRAIN_CHASM) {
        lay_cliffs(here, tile);
    } else if (terrain->flags & TERRAIN_SOLID) {
        lay_faces(here, &paint, light, tile);
    } else {
        tile->style.back = light_floor(tile->palette, &paint, light, tile->tone);
    }
    if (tile->kind > TILE_WALL ||
        (terrain->tiles && tile->kind == TILE_BARE && tile->shape->before > 0 &&
         tile->palette->charset == CHARSET_UNICODE)) {
        lay_glyph(here, terrain, tile);
    }
}

/* A cloud with a colour of its own hides the ground, but for a landmark's glyph. One without lies
 * on it, and if it does nothing is only a faint sign. */
static void lay_cloud(const GroundHex *here, const TerrainDef *cloud, MapTile *tile)
{
    const Palette *palette = tile->palette;
    bool is_thick = has_paint(&cloud->paint) || cloud->background || cloud->flags != 0;
    if (!is_thick || tile->kind == TILE_LANDMARK) {
        if (tile->kind == TILE_BARE) {
            *tile_letter(tile, 0) = (Cell){0};
        }
        tile_add_sign(tile, palette_glyph(palette, &cloud->def.look),
                      is_thick ? ink_of(here, cloud, tile) : palette_ink(palette, INK_FAINT));
        return;
    }
    *tile = (MapTile){.palette = palette,
                      .shape = tile->shape,
                      .kind = kind_of(cloud),
                      .tone = tile->tone,
                      .style = tile->style};
    if (palette_is_rich(palette) && (has_paint(&cloud->paint) || cloud->background)) {
        lay_rich(here, cloud, tile);
    } else {
        lay_glyph(here, cloud, tile);
    }
}

/* A stair has the colour of what lies below it, and a sign if that is under an omen, or if it is
 * sealed. */
static void lay_way(const GroundHex *here, MapTile *tile)
{
    const View *view = here->ground->view;
    if (view->exit_sealed) {
        tile_write(tile, 1, "×", palette_color(tile->palette, COLOR_SCARLET));
        return;
    }
    const WayOn *way = view_way_at(view, here->hex);
    if (way && way->reward.color != COLOR_NONE && palette_is_rich(tile->palette)) {
        tile->style.back = palette_band(tile->palette, way->reward.color).back;
    }
    if (way && way->omen.name) {
        tile_write(tile, 1, "!", palette_color(tile->palette, way->omen.color));
    }
}

/* To the next hex of a ring, clockwise if `sides` is above 0. */
static Direction way_round(Hex offset, int sides)
{
    Direction way = DIRECTION_E;
    for (; way < DIRECTION_NE; way++) {
        Hex next = hex_step(offset, way);
        bool is_clockwise = offset.x * next.y > offset.y * next.x;
        if (hex_length(next) == hex_length(offset) && is_clockwise == (sides > 0)) {
            break;
        }
    }
    return way;
}

/* Arrows run round a ring that is going to turn, and its hub says how soon. */
static void lay_wheels(const GroundHex *here, MapTile *tile)
{
    const View *view = here->ground->view;
    for (int i = 0; i < view->wheel_count; i++) {
        const Wheel *wheel = &view->wheels[i];
        Hex offset = grid_offset(&view->grid, wheel->hub, here->hex);
        Style ink = palette_ink(tile->palette, wheel->delay == 1 ? INK_TITLE : INK_FAINT);
        char text[16];
        if (hex_length(offset) == 0 && (i == 0 || !hex_equal(wheel[-1].hub, wheel->hub))) {
            text_format(text, sizeof text, "%d", wheel->delay);
            tile_add(tile, text, ink);
        } else if (hex_length(offset) == wheel->radius && tile->kind != TILE_WALL) {
            Direction onward = way_round(offset, wheel->sides);
            if (tile->kind <= TILE_EXPANSE) {
                memset(tile->line, 0, sizeof tile->line);
            }
            tile_add_sign(tile, layout_arrow(here->ground->layout, onward), ink);
        }
    }
}

void ground_lay(const Ground *ground, Hex image, MapTile *tile)
{
    const View *view = ground->view;
    Spot spot = view_spot(view, image);
    const TerrainDef *terrain = &view->terrain[spot.terrain];
    bool is_rich = palette_is_rich(tile->palette);
    GroundHex here = {ground, grid_normalise(&view->grid, image), spot.known >= KNOWN_SHOWN, {0}};
    if (is_rich && here.is_lit) {
        here.light = light_at(&ground->lights, here.hex);
    }
    tile->kind = kind_of(terrain);
    if (is_rich) {
        lay_rich(&here, terrain, tile);
    } else {
        lay_plain(&here, terrain, tile);
    }
    if (spot.cloud != NO_CLOUD) {
        lay_cloud(&here, &view->terrain[spot.cloud], tile);
    }
    if (terrain->flags & TERRAIN_EXIT) {
        lay_way(&here, tile);
    }
    if (here.is_lit) {
        lay_wheels(&here, tile);
    }
}
