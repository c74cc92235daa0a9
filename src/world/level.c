#include "world/level.h"

#include <string.h>

#include "model/footing.h"

void level_reset(Level *level, const Content *content, Grid grid)
{
    level_release(level);
    level->defs = content->terrain;
    level->grid = grid;
    level->tiles = memory_new((size_t)grid_size(&grid), sizeof(Tile));
    level->clear = hexset_new(grid);
    level->hollow = hexset_new(grid);
    level->astir = hexset_new(grid);
    for (int i = 0; i < grid_size(&grid); i++) {
        level->tiles[i].flags = (uint16_t)content->terrain[TERRAIN_ID_WALL].flags;
    }
}

void level_release(Level *level)
{
    free(level->tiles);
    hexset_free(&level->clear);
    hexset_free(&level->hollow);
    hexset_free(&level->astir);
    *level = (Level){0};
}

void level_copy(Level *to, const Level *from)
{
    size_t size = (size_t)grid_size(&from->grid);
    if (!to->tiles || grid_size(&to->grid) != grid_size(&from->grid)) {
        level_release(to);
        to->tiles = memory_new(size, sizeof(Tile));
        to->clear = hexset_new(from->grid);
        to->hollow = hexset_new(from->grid);
        to->astir = hexset_new(from->grid);
    }
    to->defs = from->defs;
    to->grid = from->grid;
    to->clear.grid = from->grid;
    to->hollow.grid = from->grid;
    to->astir.grid = from->grid;
    to->restless = from->restless;
    to->slick = from->slick;
    memcpy(to->tiles, from->tiles, size * sizeof(Tile));
    hexset_copy(&to->clear, &from->clear);
    hexset_copy(&to->hollow, &from->hollow);
    hexset_copy(&to->astir, &from->astir);
}

Tile level_veiled_tile(const Level *level, Hex hex, int index)
{
    Veil *veil = level->veil;
    Tile tile = level->tiles[index];
    if (vision_sees(veil->sight, hex)) {
        return tile;
    }
    veil->touched = true;
    if (vision_shows(veil->sight, hex)) {
        tile.occupant = 0;
        return tile;
    }
    DefId ground = !hexset_has(&veil->charted, hex)          ? TERRAIN_ID_WALL
                   : level_shapes_areas(level, tile.terrain) ? tile.terrain
                                                             : TERRAIN_ID_FLOOR;
    return (Tile){.terrain = (uint8_t)ground,
                  .flags = (uint16_t)(level->defs[ground].flags | TERRAIN_OPAQUE)};
}

static bool is_beside_hub(const Level *level, Hex hex)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (footing_is_hub(level_ground(level, hex_step(hex, direction)))) {
            return true;
        }
    }
    return false;
}

static void derive_swept_about(Level *level, Hex hex)
{
    Veil *veil = level_unveil(level);
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex beside = hex_step(hex, direction);
        int index = grid_index(&level->grid, beside);
        if (index != GRID_OUTSIDE) {
            level->tiles[index].swept = is_beside_hub(level, beside);
        }
    }
    level->veil = veil;
}

static void put_tile(Level *level, Hex hex, Tile tile)
{
    if (!level_contains(level, hex)) {
        return;
    }
    int index = grid_index(&level->grid, hex);
    const TerrainDef *ground = &level->defs[tile.terrain];
    unsigned cloud_flags = tile.cloud == NO_CLOUD ? 0 : level->defs[tile.cloud].flags;
    tile.flags = (uint16_t)(ground->flags | cloud_flags);
    tile.restless = tile.cloud != NO_CLOUD || footing_is_restless(ground);
    Tile before = level->tiles[index];
    level->tiles[index] = tile;
    level->slick += !!(tile.flags & TERRAIN_SLICK) - !!(before.flags & TERRAIN_SLICK);
    hexset_put(&level->clear, hex, !(tile.flags & TERRAIN_OPAQUE));
    if ((tile.flags ^ before.flags) & TERRAIN_SOLID) {
        hexset_put(&level->hollow, hex, !(tile.flags & TERRAIN_SOLID));
    }
    if (tile.restless != before.restless) {
        hexset_put(&level->astir, hex, tile.restless);
        level->restless += tile.restless ? 1 : -1;
    }
    if (tile.terrain != before.terrain &&
        footing_is_hub(ground) != footing_is_hub(&level->defs[before.terrain])) {
        derive_swept_about(level, hex);
    }
}

void level_set_terrain(Level *level, Hex hex, DefId terrain)
{
    Tile tile = level_tile(level, hex);
    tile.terrain = (uint8_t)terrain;
    put_tile(level, hex, tile);
}

void level_set_cloud(Level *level, Hex hex, DefId cloud, int turns)
{
    Tile tile = level_tile(level, hex);
    bool present = cloud != NO_CLOUD && turns > 0;
    if (present && cloud == tile.cloud && level_contains(level, hex)) {
        level->tiles[grid_index(&level->grid, hex)].cloud_turns =
            (uint8_t)int_min(turns, UINT8_MAX);
        return;
    }
    tile.cloud = (uint8_t)(present ? cloud : NO_CLOUD);
    tile.cloud_turns = (uint8_t)(present ? int_min(turns, UINT8_MAX) : 0);
    put_tile(level, hex, tile);
}

bool level_find(const Level *level, unsigned flags, Hex *found)
{
    for (int i = 0; i < grid_size(&level->grid); i++) {
        if (level->tiles[i].flags & flags) {
            *found = grid_hex(&level->grid, i);
            return true;
        }
    }
    return false;
}
