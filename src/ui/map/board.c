#include "ui/map/board.h"

#include <string.h>

#include "base/text.h"
#include "ui/map/marks.h"
#include "ui/map/step_label.h"
#include "ui/map/tint.h"
#include "ui/map/token.h"
#include "ui/text/sights.h"

enum {
    SIGN_PATH = L'•',
    SIGN_AREA = '+',
};

void board_begin(Board *board, const Palette *palette, Layout layout, const View *view,
                 const Overlay *overlay)
{
    board->palette = palette;
    board->layout = layout;
    board->view = view;
    board->overlay = overlay;
    board->has_overlay =
        overlay->has_cursor || overlay->aim || overlay->route_length || overlay->choice_count;
    board->shows_steps = overlay->steps && view->foe_count > 0 && !overlay->has_cursor &&
                         overlay->choice_count == 0 && layout_shape(layout)->note.width > 0;
    board->has_meeting = sights_find_meeting(view, &board->meeting);
    ground_begin(&board->ground, palette, layout, view);
    animation_tableau(view, overlay->frame, &board->tableau);
}

/* An item keeps its colour out of sight. */
static void lay_item(const Board *board, Hex hex, MapTile *tile)
{
    const KnownItem *item = tile->kind == TILE_WALL ? NULL : view_item_at(board->view, hex);
    if (!item) {
        return;
    }
    Cell glyph = {palette_glyph(board->palette, &item->look),
                  palette_color(board->palette, item->look.color)};
    glyph.style.flags = palette_is_rich(board->palette) ? STYLE_BOLD : 0;
    glyph.style.flags |= item->floor.thrown ? STYLE_UNDERLINE : 0;
    if (tile->kind == TILE_LANDMARK) {
        *tile_letter(tile, 1) = glyph;
        return;
    }
    tile_erase(tile);
    tile->kind = TILE_ITEM;
    *tile_letter(tile, 0) = glyph;
}

static void lay_grave(const Board *board, Hex hex, MapTile *tile)
{
    static const Look GRAVE = {.glyph = '+', .symbol = L'†'};
    for (int i = 0; tile->kind == TILE_BARE && i < board->overlay->grave_count; i++) {
        if (hex_equal(board->overlay->graves[i], hex)) {
            tile->kind = TILE_EXPANSE;
            *tile_letter(tile, 0) = (Cell){palette_glyph(board->palette, &GRAVE),
                                           palette_ink(board->palette, INK_FAINT)};
        }
    }
}

static void lay_meeting(const Board *board, Hex hex, MapTile *tile)
{
    static const Look MEETING = {.glyph = '=', .symbol = L'◇'};
    if (board->has_meeting && hex_equal(hex, board->meeting) && tile->kind <= TILE_EXPANSE) {
        tile_flood(tile, palette_band(board->palette, COLOR_ICE));
        tile->kind = TILE_FIXTURE;
        *tile_letter(tile, 0) =
            (Cell){palette_glyph(board->palette, &MEETING), {.flags = STYLE_BOLD}};
    }
}

/* Lays whoever is on a hex in this frame, and returns them; NULL for nobody, or for the dead. */
static const Actor *lay_creature(const Board *board, Hex hex, MapTile *tile)
{
    const View *view = board->view;
    const Mover *mover = tableau_mover_at(&board->tableau, hex);
    const Foe *foe = mover ? view_foe(view, mover->id) : view_foe_at(view, hex);
    bool is_player =
        mover ? mover->id == PLAYER_ID
              : hex_equal(hex, view->player.at) && !tableau_mover(&board->tableau, PLAYER_ID);
    if (is_player) {
        token_lay_player(tile);
        return &view->player;
    }
    if (foe && (mover || !tableau_mover(&board->tableau, foe->actor.id))) {
        token_lay(tile, TILE_FOE, tint_foe_chip(board->palette, view, foe));
        return &foe->actor;
    }
    if (mover) {
        Foe gone = {.actor.awareness = AWARENESS_HUNTING, .look = mover->look};
        token_lay(tile, TILE_FOE, tint_foe_chip(board->palette, view, &gone));
    }
    return NULL;
}

/* Whether the step to a hex is to be shown on it. */
static bool find_step(const Board *board, Hex hex, ShownStep *step)
{
    const View *view = board->view;
    if (!board->shows_steps || grid_distance(&view->grid, view->player.at, hex) != 1) {
        return false;
    }
    Direction direction = grid_direction(&view->grid, view->player.at, hex);
    *step = step_to_show(board->overlay->steps, direction, board->overlay->keys[direction]);
    return step->preview.refusal == REFUSAL_NONE;
}

static void lay_landings(const Board *board, Hex hex, MapTile *tile)
{
    const View *view = board->view;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE && board->shows_steps; way++) {
        int slide = board->overlay->steps->steps[way].slide;
        if (slide > 1 && hex_equal(hex, grid_add(&view->grid, view->player.at,
                                                 hex_scale(hex_unit(way), slide)))) {
            step_lay_landing(tile, board->overlay->keys[way]);
        }
    }
}

/* With no preview at hand: the attacks on the player, each less their guard, or else the marks. */
static int harm_next(const View *view, const Danger *danger)
{
    int harm = 0;
    for (const Threat *threat = view->threats; threat < view->threats + view->threat_count;
         threat++) {
        harm += threat->aims_at_you && threat->delay == 1 ? threat->damage : 0;
    }
    return harm == 0 && danger->delay == 1 ? danger->damage : harm;
}

/* What they lose by staying, in red, or that an attack will follow them wherever they go. */
static void write_player(const Board *board, const Danger *danger, MapTile *tile)
{
    const View *view = board->view;
    const Compass *steps = board->overlay->steps;
    int harm = steps ? steps->steps[COMPASS_WAIT].harm : harm_next(view, danger);
    Style red = {.fore = palette_is_rich(board->palette)
                             ? palette_band(board->palette, COLOR_SCARLET).back
                             : 0};
    for (int i = 0; i < view->threat_count; i++) {
        if (view->threats[i].follows) {
            tile_add_sign(tile, SIGN_FOLLOWED, red);
            break;
        }
    }
    char loss[16];
    text_format(loss, sizeof loss, "-%d", harm);
    if (harm > 0) {
        if (!tile_follow(tile, loss, red) && !tile_add(tile, loss + 1, red)) {
            tile_add_sign(tile, SIGN_MARKED, red);
        }
    } else if (danger->delay == 1) {
        tile_add_sign(tile, SIGN_MARKED, red);
    } else if (danger->delay > 1) {
        text_format(loss, sizeof loss, "(%.0d)", danger->damage);
        if (!tile_follow(tile, loss, red) && !tile_write(tile, 1, "()", red)) {
            tile_add_sign(tile, '(', red);
        }
    }
    bool has_shield = actor_stat(&view->player, STAT_BLOCK) > 0;
    if (view->foe_count > 0 && has_shield) {
        token_face(tile, board->layout, view->player.facing, false);
    }
}

static bool is_left_of_creature(const View *view, Hex hex)
{
    Hex right = grid_step(&view->grid, hex, DIRECTION_E);
    return hex_equal(right, view->player.at) || view_foe_at(view, right);
}

/* What is to come is shown while the last turn still plays over it, so that the board does not
 * flicker, and is sent once. */
static void lay_fight(const Board *board, Hex hex, bool is_crowded, MapTile *tile)
{
    const Actor *actor = lay_creature(board, hex, tile);
    Danger danger = marks_on(board->view, board->layout, hex);
    ShownStep step;
    bool is_step = find_step(board, hex, &step);
    if (danger.delay > 0) {
        marks_flood(tile, &danger);
    }
    if (is_step) {
        step_lay_key(tile, &step, &danger);
    }
    if (is_crowded && !actor && tile->shape->before > 0) {
        tile_write(tile, -tile->shape->before, " ", (Style){0});
    }
    tile->is_hemmed = !actor && tile->shape->before > 0 && (is_step || danger.delay > 0) &&
                      is_left_of_creature(board->view, hex);
    if (actor && actor_is_player(actor)) {
        write_player(board, &danger, tile);
    } else if (actor && !actor_has(actor, TRAIT_INERT)) {
        bool has_long_life = actor->life > 9 && tile->shape->after == 2;
        token_face(tile, board->layout, actor->facing, is_step || has_long_life);
    }
    if (is_step) {
        step_write(tile, &step, &danger);
    } else if (danger.delay > 0 && !actor) {
        marks_write(tile, &danger);
    }
    if (danger.delay > 0 && tile->kind == TILE_FOE) {
        tile_add_sign(tile, SIGN_MARKED, (Style){0});
    }
    lay_landings(board, hex, tile);
    if (actor && !actor_has(actor, TRAIT_INERT)) {
        const Foe *foe = view_foe(board->view, actor->id);
        if (foe && foe->proof) {
            token_make_proof(tile);
        }
        if (foe && foe->mutation.name) {
            token_crown(tile, foe->mutation.color);
        }
        token_describe(tile, actor);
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

/* An overlay recolours a hex, but hides nothing that is written on it. */
static void wash_over(MapTile *tile, Wash wash, Color deep, uint32_t sign, bool is_marked)
{
    Style style = palette_is_rich(tile->palette) && tile->kind < TILE_FOE && deep != COLOR_NONE
                      ? palette_band(tile->palette, deep)
                      : palette_wash(tile->palette, wash);
    tile_mark_wall(tile);
    if (tile->kind < TILE_FOE && !is_marked) {
        tile_flood(tile, style);
    }
    tile->style = style;
    if (sign != 0) {
        tile_add_sign(tile, sign, (Style){0});
    }
}

static void lay_overlay(const Board *board, Hex hex, MapTile *tile)
{
    const Overlay *overlay = board->overlay;
    bool is_marked = view_mark_at(board->view, hex);
    if (overlay->aim && hexlist_has(&overlay->aim->area, hex)) {
        wash_over(tile, WASH_AREA, COLOR_GOLD, SIGN_AREA, is_marked);
    } else if ((overlay->aim && hexlist_has(&overlay->aim->path, hex)) ||
               is_on_route(overlay, hex)) {
        wash_over(tile, WASH_PATH, COLOR_TEAL, SIGN_PATH, is_marked);
    }
    for (int i = 0; i < overlay->choice_count; i++) {
        if (hex_equal(overlay->choices[i].at, hex)) {
            Cell key = {overlay->choices[i].label, {.flags = STYLE_UNDERLINE}};
            wash_over(tile, WASH_CURSOR, COLOR_NONE, 0, is_marked);
            if (!tile_add_sign(tile, key.character, key.style)) {
                *tile_letter(tile, is_marked ? 0 : 1) = key;
            }
        }
    }
    if (overlay->has_cursor && hex_equal(overlay->cursor, hex)) {
        tile->style = palette_wash(board->palette, WASH_CURSOR);
        tile->relief = RELIEF_FLAT;
        tile->texture.style = tile->style;
    }
}

static uint32_t glyph_of(const Spark *spark, const Palette *palette)
{
    if (spark->kind != SPARK_MISSILE) {
        return L'·';
    }
    return spark->look->glyph != '\0' ? palette_glyph(palette, spark->look) : L'●';
}

static void lay_spark(const Spark *spark, MapTile *tile)
{
    const Palette *palette = tile->palette;
    bool is_creature = tile->kind >= TILE_FOE;
    if (spark->kind == SPARK_BURST) {
        tile_flood(tile, palette_badge(palette, spark->color));
        bool is_signed = spark->text[0] == '-' || spark->text[0] == '+';
        if (!tile_add(tile, spark->text, (Style){0}) && is_signed) {
            tile_add(tile, spark->text + 1, (Style){0});
        }
    } else if (spark->kind == SPARK_SWEEP && tile->kind != TILE_WALL) {
        tile_flood(tile, palette_badge(palette, spark->color));
        tile_add(tile, is_creature ? "*" : "**", (Style){0});
    } else if (!is_creature && tile->kind != TILE_WALL && tile->kind != TILE_UNKNOWN) {
        tile_flood(tile, palette_band(palette, spark->color));
        Style ink = {.fore = palette_color(palette, spark->color).fore, .flags = STYLE_BOLD};
        *tile_letter(tile, 0) = (Cell){glyph_of(spark, palette), ink};
    }
}

void board_tile(const Board *board, Hex image, bool is_crowded, MapTile *tile)
{
    Known known = view_spot(board->view, image).known;
    Hex hex = grid_normalise(&board->view->grid, image);
    *tile = (MapTile){
        .palette = board->palette, .shape = layout_shape(board->layout), .tone = light_tone(image)};
    if (known != KNOWN_NOT) {
        ground_lay(&board->ground, image, tile);
        lay_item(board, hex, tile);
        lay_grave(board, hex, tile);
        lay_meeting(board, hex, tile);
    }
    if (known >= KNOWN_SHOWN || tableau_mover_at(&board->tableau, hex)) {
        lay_fight(board, hex, is_crowded, tile);
    }
    if (board->has_overlay) {
        lay_overlay(board, hex, tile);
    }
    for (int i = 0; i < board->tableau.spark_count; i++) {
        if (hex_equal(board->tableau.sparks[i].at, hex)) {
            lay_spark(&board->tableau.sparks[i], tile);
        }
    }
}
