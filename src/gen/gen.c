#include "gen/gen.h"

#include "gen/carve.h"
#include "gen/dress.h"
#include "gen/landmark.h"
#include "gen/populate.h"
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

void gen_lay_out(Draft *draft)
{
    const Recipe *style = &STYLES[draft->stratum->generator];
    draft_shape(draft, style->grid);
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

static void commit(const Draft *draft, World *world)
{
    world_clear_level(world, draft->grid);
    for (Site site = 0; site < draft->size; site++) {
        DefId terrain = draft->plots[site].terrain;
        Hex hex = draft_hex(draft, site);
        int lasts = world->content->terrain[terrain].lasts;
        if (lasts > 0) {
            level_set_terrain(&world->level, hex, TERRAIN_ID_FLOOR);
            level_set_cloud(&world->level, hex, terrain, lasts);
        } else if (terrain != TERRAIN_ID_WALL) {
            level_set_terrain(&world->level, hex, terrain);
        }
    }
    world_place_player(world, draft_hex(draft, draft->start));
}

void gen_level(World *world)
{
    Draft draft = draft_begin(world);
    gen_lay_out(&draft);
    commit(&draft, world);
    populate_level(world, &draft);
    draft_release(&draft);
}

void gen_from_plan(World *world, const Plan *plan)
{
    Draft draft = draft_begin(world);
    draft_shape(&draft, plan->grid);
    for (Site site = 0; site < draft.size; site++) {
        DefId terrain = plan->terrain[site];
        draft_put(&draft, site, terrain == PLAN_OPEN ? TERRAIN_ID_FLOOR : terrain);
    }
    draft.start = draft_site(&draft, plan->start);
    commit(&draft, world);
    populate_plan(world, &draft, plan);
    draft_release(&draft);
}
