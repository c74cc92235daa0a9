#include "gen/gen.h"

#include "gen/layout.h"
#include "gen/populate.h"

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
    gen_level_scaled(world, GEN_USUAL_SCALE);
}

void gen_level_scaled(World *world, int scale)
{
    Draft draft = draft_begin(world);
    layout_level(&draft, scale);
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
