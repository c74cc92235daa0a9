#include "puzzle/position.h"

#include <string.h>

#include "content/load/plan.h"
#include "content/names.h"
#include "view/puzzle.h"

static const Hex MIDDLE = {POSITION_RADIUS, POSITION_RADIUS};

static bool is_kept(const Grid *grid, Hex hex, int radius)
{
    Hex offset = grid_offset(grid, MIDDLE, hex);
    return grid_wraps_y(grid) ||
           (grid_wraps_x(grid) ? abs(offset.y) : hex_length(offset)) <= radius;
}

static void cut_terrain(const World *world, Position *position)
{
    const Grid *whole = &world->level.grid;
    Grid *grid = &position->grid;
    *grid = *whole;
    grid->width = grid_wraps_x(whole) ? whole->width : 2 * POSITION_RADIUS + 1;
    grid->height = grid_wraps_y(whole) ? whole->height : 2 * POSITION_RADIUS + 1;
    grid->outline = grid_wraps_x(whole) ? whole->outline : OUTLINE_DIAMOND;
    for (int i = 0; i < grid_size(grid); i++) {
        Hex hex = grid_hex(grid, i);
        Tile tile =
            level_tile(&world->level, hex_add(world->actors[0].at, hex_subtract(hex, MIDDLE)));
        bool is_landmark = tile.flags & (TERRAIN_EXIT | TERRAIN_SHRINE);
        position->terrain[i] = !is_kept(grid, hex, POSITION_RADIUS)    ? TERRAIN_ID_WALL
                               : is_landmark || hex_equal(hex, MIDDLE) ? TERRAIN_ID_FLOOR
                                                                       : tile.terrain;
    }
}

static bool cut_foes(const View *view, Position *position)
{
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        Hex offset = grid_offset(&view->grid, view->player.at, foe->at);
        if (view->content->monsters[foe->def].unique) {
            return false;
        }
        if (foe->awareness != AWARENESS_HUNTING || hex_length(offset) > POSITION_RADIUS) {
            continue;
        }
        if (position->foe_count == POSITION_MAX_FOES) {
            return false;
        }
        position->foes[position->foe_count++] =
            (PositionFoe){foe->def,  foe->mutation, hex_add(MIDDLE, offset),
                          foe->life, foe->facing,   actor_has_intent(foe)};
    }
    return position->foe_count >= 2;
}

/* What is worn comes along, and one of the first thing that can be thrown to come down again. */
static void cut_pack(const Hero *hero, Position *position)
{
    const Content *content = position->content;
    bool has_missile = false;
    for (int slot = 0; slot < hero->item_count; slot++) {
        Item item = hero->pack[slot];
        bool is_missile = !has_missile && content->items[item.def].lands;
        if (item.worn || is_missile) {
            item.count = 1;
            position->items[position->item_count++] = item;
        }
        has_missile |= is_missile;
    }
}

bool position_cut(const Game *game, Position *position)
{
    const World *world = &game->world;
    const Grid *grid = &world->level.grid;
    *position = (Position){
        .content = world->content,
        .place = world->place,
        .kit = world->hero.kit,
        .spent = actor_stat(&world->actors[0], STAT_BREATH) - world->actors[0].breath,
        .boon_count = world->hero.boon_count,
    };
    bool is_too_big = (grid_wraps_x(grid) && grid->width > POSITION_MAX_SIDE) ||
                      (grid_wraps_y(grid) && grid->height > POSITION_MAX_SIDE);
    if (is_too_big || !cut_foes(&game->view, position)) {
        return false;
    }
    memcpy(position->boons, world->hero.boons, sizeof position->boons);
    cut_terrain(world, position);
    cut_pack(&world->hero, position);
    return position->item_count > 0;
}

#define REMOVE(array, count, nth) \
    memmove(&(array)[nth], &(array)[(nth) + 1], (size_t)(--(count) - (nth)) * sizeof *(array))

static bool level_ground_kind(Position *position, int nth)
{
    for (DefId kind = TERRAIN_ID_FLOOR + 1; kind < position->content->counts[DEF_TERRAIN]; kind++) {
        size_t size = (size_t)grid_size(&position->grid);
        if (memchr(position->terrain, kind, size) && nth-- == 0) {
            for (size_t i = 0; i < size; i++) {
                position->terrain[i] =
                    position->terrain[i] == kind ? TERRAIN_ID_FLOOR : position->terrain[i];
            }
            return true;
        }
    }
    return false;
}

static void wall_in(Position *position)
{
    for (int i = 0; i < grid_size(&position->grid); i++) {
        if (!is_kept(&position->grid, grid_hex(&position->grid, i), POSITION_RADIUS - 1)) {
            position->terrain[i] = TERRAIN_ID_WALL;
        }
    }
}

bool position_trim(Position *position, int nth)
{
    int foes = position->foe_count > 2 ? position->foe_count : 0;
    int items = position->item_count > 1 ? position->item_count : 0;
    if (nth == 0) {
        wall_in(position);
        return true;
    }
    nth--;
    if (nth < position->boon_count) {
        REMOVE(position->boons, position->boon_count, nth);
        return true;
    }
    nth -= position->boon_count;
    if (nth < items) {
        REMOVE(position->items, position->item_count, nth);
        return true;
    }
    nth -= items;
    if (nth < foes) {
        REMOVE(position->foes, position->foe_count, nth);
        return true;
    }
    return level_ground_kind(position, nth - foes);
}

/* Ground with no character of its own gets a letter, and a legend. */
static void write_ground(const Position *position, char glyphs[], Buffer *out)
{
    char letters[TERRAIN_MAX] = {0}, next = 'a';
    for (int i = 0; i < grid_size(&position->grid); i++) {
        const TerrainDef *ground = &position->content->terrain[position->terrain[i]];
        char *letter = &letters[position->terrain[i]];
        if (!*letter && ground->unlisted) {
            *letter = next++;
            buffer_printf(out, "%c = terrain %s\n", *letter, ground->def.id);
        }
        glyphs[i] = (char)(*letter ? *letter : ground->def.look.glyph);
    }
}

static void write_foe(const Position *position, int nth, char glyphs[], Buffer *out)
{
    const Content *content = position->content;
    const PositionFoe *foe = &position->foes[nth];
    int index = grid_index(&position->grid, foe->at);
    glyphs[index] = (char)('1' + nth);
    buffer_printf(out, "%c = monster %s", glyphs[index], content->monsters[foe->def].def.id);
    if (foe->mutation != NO_DEF) {
        buffer_printf(out, " elite %s", content_def(content, DEF_MUTATION, foe->mutation)->id);
    }
    buffer_printf(out, " %s life %d facing %s", foe->ready ? "ready" : "hunting", foe->life,
                  DIRECTION_NAMES[foe->facing]);
    if (position->terrain[index] != TERRAIN_ID_FLOOR) {
        buffer_printf(out, " on %s", content->terrain[position->terrain[index]].def.id);
    }
    buffer_add_char(out, '\n');
}

void position_write(const Position *position, Buffer *out)
{
    const Content *content = position->content;
    buffer_printf(out, "land = %s\ndepth = %d\nkit = %s\n",
                  content->strata[position->place.stratum].def.id, position->place.depth,
                  content->kits[position->kit].def.id);
    for (int i = 0; i < position->item_count; i++) {
        buffer_printf(out, "%s%s%s", i == 0 ? "pack = " : ", ",
                      content->items[position->items[i].def].def.id,
                      i + 1 == position->item_count ? "\n" : "");
    }
    for (int i = 0; i < position->boon_count; i++) {
        buffer_printf(out, "%s%s%s", i == 0 ? "boons = " : ", ",
                      content->boons[position->boons[i]].def.id,
                      i + 1 == position->boon_count ? "\n" : "");
    }
    if (position->spent > 0) {
        buffer_printf(out, "spent = %d\n", position->spent);
    }
    char glyphs[sizeof position->terrain];
    write_ground(position, glyphs, out);
    glyphs[grid_index(&position->grid, MIDDLE)] = '@';
    for (int i = 0; i < position->foe_count; i++) {
        write_foe(position, i, glyphs, out);
    }
    buffer_add_char(out, '\n');
    plan_write(&position->grid, glyphs, out);
}

Game *position_start(const Position *position)
{
    Buffer text = {0};
    Arena arena = {0};
    Plan plan;
    Error error;
    position_write(position, &text);
    bool is_read = plan_read(position->content, (Source){"position", text.bytes, text.length},
                             &arena, &plan, &error);
    Game *game = is_read ? game_practice(position->content, PUZZLE_SEED, 0, &plan) : NULL;
    arena_free(&arena);
    buffer_free(&text);
    return game;
}
