#include "gen/layout.h"

#include "gen/carve.h"
#include "gen/dress.h"
#include "gen/gen.h"
#include "gen/landmark.h"
#include "gen/tunnel.h"
#include "gen/vault.h"

typedef struct {
    Grid grid;
    void (*prepare)(Draft *draft); /* before the vaults; may be NULL */
    void (*carve)(Draft *draft);
    int detour;      /* a walk longer than this to the far side of a wall earns a loop */
    int door_chance; /* percent of doorways */
} Recipe;

/* The gallery is as tall as the map of an 80x24 window, so its camera only ever moves sideways. */
static const Recipe STYLES[GENERATOR_COUNT] = {
    [GENERATOR_TOMBS] = {{41, 31, OUTLINE_DIAMOND}, NULL, carve_tombs, 14, 60},
    [GENERATOR_CAVES] = {{39, 39, OUTLINE_HEXAGON}, NULL, carve_caves, 18, 0},
    [GENERATOR_GALLERY] = {{66, 20, OUTLINE_RING}, NULL, carve_gallery, 14, 0},
    [GENERATOR_SANCTUM] = {{41, 41, OUTLINE_HEXAGON}, prepare_sanctum, carve_sanctum, 10, 50},
};

/* A side stays odd or even, as a hexagon needs a middle hex. */
static int scaled(int side, int scale)
{
    return side / 2 * scale / GEN_USUAL_SCALE * 2 + side % 2;
}

void layout_level(Draft *draft, int scale)
{
    const Recipe *style = &STYLES[draft->stratum->generator];
    Grid grid = style->grid;
    draft_shape(draft, (Grid){scaled(grid.width, scale), scaled(grid.height, scale), grid.outline});
    if (style->prepare) {
        style->prepare(draft);
    }
    vault_stamp_all(draft);
    style->carve(draft);
    vault_open_porches(draft);
    dress_settle(draft);

    tunnel_join_all(draft);
    tunnel_add_loops(draft, style->detour);
    tunnel_hang_doors(draft, style->door_chance);

    landmark_choose_all(draft);
    dress_level(draft);
    tunnel_fill_pockets(draft);
}
