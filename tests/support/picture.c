#include "support/picture.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "hex/sight.h"
#include "support/test.h"

static const TerrainDef TERRAIN[] = {
    [PICTURE_WALL] = {.def.look = {"wall", '#'}, .flags = TERRAIN_SOLID | TERRAIN_OPAQUE},
    [PICTURE_FLOOR] = {.def.look = {"floor", '.', L'·'}},
    [PICTURE_EXIT] = {.def.look = {"way on", '>', 0, COLOR_SNOW}, .flags = TERRAIN_EXIT},
    [PICTURE_FIRE] = {.def.look = {"fire", '^', 0, COLOR_ORANGE}, .flags = TERRAIN_HOT, .lasts = 3},
    [PICTURE_CHASM] = {.def.look = {"chasm", ':', 0, COLOR_SLATE}, .flags = TERRAIN_CHASM},
};

Picture *picture_new(Grid grid, Layout layout)
{
    static Picture picture;
    view_release(&picture.view);
    canvas_free(&picture.canvas);
    hud_free(&picture.hud);
    memset(&picture, 0, sizeof picture);

    View *view = &picture.view;
    view_reset(view, grid);
    view->terrain = TERRAIN;
    view->terrain_count = COUNT_OF(TERRAIN);
    view->place.depth = 2;
    view->turn = 418;
    view->clock = NO_CLOCK;
    view->stratum = (Look){.name = "outer tombs", .color = COLOR_SAND};
    view->floor_color = COLOR_GREY;
    view->player = (Actor){.id = PLAYER_ID, .life = 14, .breath = 2};
    view->player.stats.values[STAT_LIFE] = 20;
    view->player.stats.values[STAT_BREATH] = 3;
    for (int i = 0; i < grid_size(&grid); i++) {
        view->spots[i].terrain = PICTURE_FLOOR;
    }
    picture_stand(&picture, (Hex){grid.width / 2, grid.height / 2});

    picture.display.palette = palette_choose((PaletteWishes){0}, (Abilities){.colors = 256});
    picture.display.layout = layout;
    picture.hud =
        (Hud){view, &picture.compass, .keys = {{"l"}, {"n"}, {"b"}, {"h"}, {"y"}, {"u"}, {"."}}};
    return &picture;
}

void picture_stand(Picture *picture, Hex at)
{
    View *view = &picture->view;
    view->player.at = grid_normalise(&view->grid, at);
    for (int i = 0; i < grid_size(&view->grid); i++) {
        bool is_seen = grid_distance(&view->grid, at, grid_hex(&view->grid, i)) <= SIGHT_RADIUS;
        view->spots[i].known = is_seen ? KNOWN_SEEN : KNOWN_REMEMBERED;
    }
}

Hex picture_hex(const Picture *picture, Hex offset)
{
    return grid_add(&picture->view.grid, picture->view.player.at, offset);
}

Spot *picture_spot(Picture *picture, Hex offset)
{
    return &picture->view.spots[grid_index(&picture->view.grid, picture_hex(picture, offset))];
}

Foe *picture_foe(Picture *picture, Hex offset)
{
    Foe *foe = &picture->view.foes[picture->view.foe_count++];
    *foe = (Foe){
        .actor = {.id = PLAYER_ID + picture->view.foe_count,
                  .at = picture_hex(picture, offset),
                  .life = 6,
                  .awareness = AWARENESS_HUNTING},
        .look = {"ghoul", 'g', 0, COLOR_LIME},
    };
    foe->actor.stats.values[STAT_LIFE] = 8;
    return foe;
}

void picture_draw(Picture *picture, int columns, int rows)
{
    canvas_reset(&picture->canvas, columns, rows, picture->display.palette.charset);
    main_screen_draw(&picture->display, &picture->hud, &picture->canvas);
}

Cell picture_cell(const Picture *picture, Hex offset, int nth)
{
    Point at = camera_cell(&picture->display.camera, picture_hex(picture, offset));
    return canvas_get(&picture->canvas, (Point){at.column + nth, at.row});
}

const char *picture_letters(const Picture *picture, Hex offset)
{
    static char letters[128];
    const Camera *camera = &picture->display.camera;
    Point glyph = camera_cell(camera, picture_hex(picture, offset));
    const HexShape *shape = layout_shape(camera->layout);
    size_t length = 0;
    for (int i = 0; i < shape->cells.width * shape->cells.height; i++) {
        Point within = {i % shape->cells.width, i / shape->cells.width};
        Point at = {glyph.column + shape->cells.left + within.column,
                    glyph.row + shape->cells.top + within.row};
        uint32_t character = canvas_get(&picture->canvas, at).character;
        bool is_letter = character != ' ' && (character < L'▀' || character > L'▟');
        if (is_letter && layout_owns(shape, within.column, within.row)) {
            length += utf8_encode(character, letters + length);
        }
    }
    letters[length] = '\0';
    return letters;
}

int picture_count(const Picture *picture, Rect rect, uint32_t character)
{
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++) {
        Point at = {rect.left + i % rect.width, rect.top + i / rect.width};
        count += canvas_get(&picture->canvas, at).character == character;
    }
    return count;
}

bool picture_shows(const Picture *picture, const char *text)
{
    for (int row = 0; row < picture->canvas.rows; row++) {
        char line[1024];
        canvas_row_text(&picture->canvas, row, line, sizeof line);
        if (strstr(line, text)) {
            return true;
        }
    }
    return false;
}

void picture_expect(const Picture *picture, const char *text)
{
    if (picture_shows(picture, text)) {
        return;
    }
    for (int row = 0; row < picture->canvas.rows; row++) {
        char line[1024];
        canvas_row_text(&picture->canvas, row, line, sizeof line);
        fprintf(stderr, "%s\n", line);
    }
    ck_abort_msg("the screen does not show: %s", text);
}
