#include "ui/map/sprite.h"

enum {
    WALL_GLYPH = '#',
    FLOOR_GLYPH = '.',
};

/* A sprite as it is built up, layer on layer, before its colours are resolved. */
typedef struct {
    SpriteKind kind;
    uint32_t glyph, mark;
    Color color, mark_color, ground;
    uint32_t flags;
    bool is_washed;
    Wash wash;
} Layers;

static Style on_ground(const Palette *palette, Color color, Color ground)
{
    Style style = palette_color(palette, color);
    style.back =
        ground && palette_is_rich(palette) ? palette_band(palette, ground).back : style.back;
    return style;
}

Sprite sprite_blank(void)
{
    return (Sprite){.glyph.character = ' ', .mark.character = ' '};
}

/* With too few colours to dim what is remembered, what is in sight is bold instead. */
static uint32_t lit_flags(const Palette *palette)
{
    return palette->colors >= COLORS_8 && !palette->lean ? STYLE_BOLD : 0;
}

Style sprite_floor_style(const SpriteSource *source, bool is_lit)
{
    if (!is_lit) {
        return palette_ink(source->palette, INK_BORDER);
    }
    Style style = palette_color(source->palette, source->view->floor_color);
    style.flags = lit_flags(source->palette);
    return style;
}

static uint32_t foe_flags(const Palette *palette, const Foe *foe)
{
    bool is_hunting = foe->actor.awareness == AWARENESS_HUNTING;
    return (is_hunting && !palette->lean ? STYLE_BOLD : 0) |
           (foe->actor.role != ROLE_NONE ? STYLE_UNDERLINE : 0);
}

Cell sprite_foe_glyph(const Palette *palette, const Foe *foe)
{
    Style style = palette_color(palette, foe->look.color);
    style.flags = foe_flags(palette, foe);
    return (Cell){palette_glyph(palette, &foe->look), style};
}

static void lay_look(Layers *layers, const Palette *palette, SpriteKind kind, const Look *look)
{
    layers->kind = kind;
    layers->glyph = palette_glyph(palette, look);
    layers->color = look->color;
}

/* A remembered wall is stippled, unless there is a grey dark enough to tell it from a lit one.
 * With no colour none is solid, which leaves that to threats. */
static void lay_wall(Layers *layers, const SpriteSource *source, bool is_lit)
{
    const Palette *palette = source->palette;
    *layers = (Layers){.kind = SPRITE_WALL, .color = source->view->stratum.color};
    if (palette->charset == CHARSET_ASCII) {
        layers->glyph = WALL_GLYPH;
        layers->flags = is_lit ? lit_flags(palette) : 0;
    } else {
        uint32_t lit = palette->colors == COLORS_NONE ? L'▒' : L'█';
        layers->glyph = is_lit || palette_is_rich(palette) ? lit : L'░';
    }
}

/* Whatever blocks a step fills its hex, and so does a chasm, so that neither passes for floor. */
static void lay_terrain(Layers *layers, const SpriteSource *source, Spot spot)
{
    const TerrainDef *terrain = &source->view->terrain[spot.terrain];
    const Look *look = &terrain->def.look;
    bool is_lit = spot.known != KNOWN_REMEMBERED;
    if (look->glyph == WALL_GLYPH) {
        lay_wall(layers, source, is_lit);
        return;
    }
    bool is_landmark = terrain->flags & (TERRAIN_EXIT | TERRAIN_SHRINE);
    lay_look(layers, source->palette, is_landmark ? SPRITE_LANDMARK : SPRITE_FEATURE, look);
    layers->flags = is_lit ? lit_flags(source->palette) : 0;
    layers->ground = is_lit ? terrain->background : COLOR_NONE;
    if (look->glyph == FLOOR_GLYPH) {
        layers->kind = SPRITE_BARE;
        layers->color = source->view->floor_color;
        layers->glyph = is_lit && source->palette->colors == COLORS_NONE ? L'∙' : layers->glyph;
    } else if ((terrain->flags & TERRAIN_SOLID) && layers->ground == COLOR_NONE) {
        layers->ground = look->color;
    } else if (terrain->flags & TERRAIN_CHASM) {
        layers->mark = layers->glyph;
    } else if ((terrain->flags & TERRAIN_SHRINE) && source->view->shrine == SHRINE_SPENT) {
        layers->color = COLOR_GREY;
    }
    layers->mark_color = layers->color;
}

static void lay_cloud(Layers *layers, const SpriteSource *source, Spot spot)
{
    const TerrainDef *cloud = &source->view->terrain[spot.cloud];
    if (layers->kind != SPRITE_LANDMARK) {
        lay_look(layers, source->palette, SPRITE_FEATURE, &cloud->def.look);
    }
    layers->mark = palette_glyph(source->palette, &cloud->def.look);
    layers->mark_color = cloud->def.look.color;
    layers->ground = cloud->background;
}

static void lay_foe(Layers *layers, const SpriteSource *source, const Foe *foe)
{
    lay_look(layers, source->palette, SPRITE_FOE, &foe->look);
    layers->flags = foe_flags(source->palette, foe);
    layers->mark = layout_arrow(source->layout, foe->actor.facing);
    bool is_asleep = foe->actor.awareness == AWARENESS_ASLEEP;
    layers->mark_color = is_asleep ? COLOR_SLATE : foe->look.color;
    if (is_asleep && source->layout == LAYOUT_HONEYCOMB) {
        layers->mark = 'z'; /* there its facing is on the hexside */
    }
}

static void lay_wash(Layers *layers, Wash wash, uint32_t mark)
{
    if (layers->kind == SPRITE_WALL) {
        layers->glyph = WALL_GLYPH;
        layers->mark = WALL_GLYPH;
    }
    layers->is_washed = true;
    layers->wash = wash;
    if (mark != 0) {
        layers->mark = mark;
        layers->mark_color = COLOR_NONE;
    }
}

/* Their facing is shown only while a shield makes it matter. */
static void lay_player(Layers *layers, const SpriteSource *source)
{
    const View *view = source->view;
    lay_look(layers, source->palette, SPRITE_PLAYER, &(Look){.glyph = '@', .color = COLOR_SNOW});
    layers->flags = source->palette->lean ? 0 : STYLE_BOLD;
    if (view->foe_count > 0 && actor_stat(&view->player, STAT_BLOCK) > 0) {
        layers->mark = layout_arrow(source->layout, view->player.facing);
        layers->mark_color = COLOR_GREY;
    }
    for (int i = 0; i < view->threat_count; i++) {
        if (view->threats[i].follows) {
            lay_wash(layers, WASH_THREAT, SIGN_FOLLOWED);
        }
    }
}

static void lay_occupants(Layers *layers, const SpriteSource *source, Hex hex, Known known)
{
    const View *view = source->view;
    const KnownItem *item = layers->kind == SPRITE_WALL ? NULL : view_item_at(view, hex);
    const Foe *foe = known >= KNOWN_SHOWN ? view_foe_at(view, hex) : NULL;
    if (hex_equal(hex, view->player.at)) {
        lay_player(layers, source);
    } else if (foe) {
        lay_foe(layers, source, foe);
    } else if (item && layers->kind == SPRITE_LANDMARK) {
        layers->mark = palette_glyph(source->palette, &item->look);
        layers->mark_color = item->look.color;
    } else if (item) {
        lay_look(layers, source->palette, SPRITE_ITEM, &item->look);
    }
}

static void lay_threat(Layers *layers, const Mark *mark)
{
    if (mark && mark->delay <= 1) {
        lay_wash(layers, WASH_THREAT, SIGN_THREAT);
    } else if (mark && !layers->is_washed) {
        lay_wash(layers, WASH_LATER, (uint32_t)('0' + int_min(mark->delay, 9)));
    }
}

static bool is_on_route(const Overlay *overlay, Hex hex)
{
    for (int i = 0; i < overlay->route_length; i++) {
        if (hex_equal(overlay->route[i], hex)) {
            return true;
        }
    }
    return false;
}

/* Its key goes in whichever cell has less to tell. */
static void lay_choice(Layers *layers, uint32_t label, bool is_threatened)
{
    if (layers->kind > SPRITE_BARE && !is_threatened) {
        lay_wash(layers, WASH_CURSOR, label);
        return;
    }
    lay_wash(layers, WASH_CURSOR, 0);
    layers->kind = SPRITE_FEATURE;
    layers->glyph = label;
    layers->color = COLOR_NONE;
}

/* An overlay never hides a threat's mark. */
static void lay_overlay(Layers *layers, const Overlay *overlay, Hex hex)
{
    bool is_threatened = layers->is_washed;
    if (overlay->aim && hexlist_has(&overlay->aim->area, hex)) {
        lay_wash(layers, WASH_AREA, is_threatened ? 0 : SIGN_AREA);
    } else if ((overlay->aim && hexlist_has(&overlay->aim->path, hex)) ||
               is_on_route(overlay, hex)) {
        lay_wash(layers, WASH_PATH, is_threatened ? 0 : SIGN_PATH);
    }
    for (int i = 0; i < overlay->choice_count; i++) {
        if (hex_equal(overlay->choices[i].at, hex)) {
            lay_choice(layers, overlay->choices[i].label, is_threatened);
        }
    }
    if (overlay->has_cursor && hex_equal(overlay->cursor, hex)) {
        lay_wash(layers, WASH_CURSOR, 0);
    }
}

/* Items and landmarks keep their colours out of sight, since they are what one goes back for. */
static Style resolve(const Palette *palette, const Layers *layers, Color color, bool is_lit)
{
    if (layers->is_washed) {
        return palette_wash(palette, layers->wash);
    }
    if (is_lit || layers->kind >= SPRITE_ITEM) {
        return on_ground(palette, color, layers->ground);
    }
    return palette_ink(palette, layers->kind <= SPRITE_WALL ? INK_BORDER : INK_FAINT);
}

Sprite sprite_at(const SpriteSource *source, Hex hex)
{
    Spot spot = view_spot(source->view, hex);
    Layers layers = {.glyph = ' '};
    if (spot.known != KNOWN_NOT) {
        lay_terrain(&layers, source, spot);
        if (spot.cloud != NO_CLOUD) {
            lay_cloud(&layers, source, spot);
        }
        lay_occupants(&layers, source, hex, spot.known);
    }
    if (spot.known >= KNOWN_SHOWN) {
        lay_threat(&layers, view_mark_at(source->view, hex));
    }
    lay_overlay(&layers, source->overlay, hex);
    if (layers.kind == SPRITE_UNKNOWN && !layers.is_washed) {
        return sprite_blank();
    }

    Sprite sprite = {.kind = layers.kind, .is_lit = spot.known >= KNOWN_SHOWN};
    sprite.is_void = view_flags(source->view, hex) & TERRAIN_CHASM;
    sprite.glyph =
        (Cell){layers.glyph, resolve(source->palette, &layers, layers.color, sprite.is_lit)};
    sprite.glyph.style.flags |= layers.flags;
    sprite.mark = sprite.glyph;
    if (layers.kind != SPRITE_WALL || layers.is_washed) {
        sprite.mark.style = resolve(source->palette, &layers, layers.mark_color, sprite.is_lit);
        sprite.mark.character = layers.mark ? layers.mark : ' ';
    }
    return sprite;
}
