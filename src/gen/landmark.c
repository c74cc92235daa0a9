#include "gen/landmark.h"

#include "gen/draft/vault.h"

enum {
    CALM_RADIUS = 4
};

/* The nearest site that is bare floor with none of the marks in `shun`, or else merely open. The
 * ground about it is then kept clear. */
static Site claim(Draft *draft, Hex near, unsigned shun)
{
    draft_spread(draft, draft_site(draft, near), (Way){0}, draft->size);
    Site best = NO_SITE;
    for (int i = 0; i < draft->found_count; i++) {
        Site site = draft->found[i];
        if (!draft_is(draft, site, MARK_OPEN) || draft_is(draft, site, MARK_GOAL | MARK_UNEASY)) {
            continue;
        }
        best = best == NO_SITE ? site : best;
        if (!draft_is(draft, site, shun) && draft_count_around(draft, site, MARK_GOAL) == 0) {
            best = site;
            break;
        }
    }
    best = best == NO_SITE ? draft->found[0] : best;
    draft->plots[best].marks |= MARK_GOAL;
    draft_mark_disc(draft, best, 1, MARK_KEPT);
    return best;
}

static void add_arena_exits(Draft *draft, const Scheme *scheme, const Stamp *stamp)
{
    const Plan *plan = &stamp->vault->plan;
    for (int i = 0; i < grid_size(&plan->grid) && draft->exit_count < scheme->way_count; i++) {
        if (plan->terrain[i] != PLAN_OPEN &&
            draft->content->terrain[plan->terrain[i]].flags & TERRAIN_EXIT) {
            Hex hex = vault_hex(stamp, grid_hex(&plan->grid, i));
            draft->exits[draft->exit_count++] = claim(draft, hex, 0);
        }
    }
    while (draft->exit_count > 0 && draft->exit_count < scheme->way_count) {
        Site beside = claim(draft, draft_hex(draft, draft->exits[0]), MARK_ROOM);
        draft->exits[draft->exit_count++] = beside;
    }
}

/* The shrine faces whoever comes in, and the ways on are to either side of it. */
void landmark_choose_all(Draft *draft, const Scheme *scheme)
{
    const Room *apse = &scheme->apse;
    const Fight *last = &scheme->fights[scheme->fight_count - 1];
    bool apart = !hex_equal(apse->centre, last->room.centre);
    Direction onward =
        grid_direction(&draft->grid, apart ? last->room.centre : last->approach, apse->centre);
    int depth = room_inset_at(apse, (Hex){0, 0});

    draft->start = claim(draft, scheme->start, MARK_FIXED);
    draft->shrine =
        claim(draft, hex_add(apse->centre, hex_scale(hex_unit(onward), apart ? 0 : 2)), MARK_FIXED);
    for (int i = 0; i < draft->stamp_count; i++) {
        if (draft->stamps[i].vault == scheme->arena) {
            add_arena_exits(draft, scheme, &draft->stamps[i]);
        }
    }
    for (int side = -1; draft->exit_count < scheme->way_count; side += 2) {
        Hex corner = hex_scale(hex_unit(direction_turn(onward, side)), depth);
        Site exit = claim(draft, hex_add(apse->centre, corner), MARK_FIXED);
        draft->exits[draft->exit_count++] = exit;
    }

    draft_put(draft, draft->start, TERRAIN_ID_FLOOR);
    draft_put(draft, draft->shrine, TERRAIN_ID_SHRINE);
    for (int i = 0; i < draft->exit_count; i++) {
        draft_put(draft, draft->exits[i], TERRAIN_ID_EXIT);
    }
    draft_spread(draft, draft->start, (Way){.need = MARK_WALKABLE}, CALM_RADIUS);
    for (int i = 0; i < draft->found_count; i++) {
        draft->plots[draft->found[i]].marks |= MARK_CALM;
    }
}
