#include "gen/gen.h"

#include "gen/draft/dress.h"
#include "gen/draft/thaw.h"
#include "gen/draft/tunnel.h"
#include "gen/landmark.h"
#include "gen/lands/carve.h"
#include "gen/populate.h"

void gen_lay_out(Draft *draft, Scheme *scheme)
{
    static Carver *const CARVERS[GENERATOR_COUNT] = {
#define ROW(id, name, function, ...) function,
#include "content/words/generators.def"
    };
    CARVERS[draft->stratum->generator](draft, scheme);
    dress_settle(draft);
    tunnel_join_all(draft);
    tunnel_wall_up_dead_ends(draft);
    dress_wheels(draft);
    landmark_choose_all(draft, scheme);
    dress_level(draft);
    tunnel_fill_pockets(draft);
    thaw_footholds(draft);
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
    Scheme scheme;
    scheme_draw(&scheme, &draft, world);
    gen_lay_out(&draft, &scheme);
    commit(&draft, world);
    populate_level(world, &draft, &scheme);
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
