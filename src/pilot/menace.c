#include "pilot/menace.h"

#include <limits.h>

#include "hex/sight.h"
#include "model/footing.h"

enum {
    LONGEST_APPROACH = 2 * SIGHT_RADIUS
};

typedef struct {
    const View *view;
    const Actor *foe;
    int reach;
} Approach;

int menace_distance(const View *view, Hex hex)
{
    int nearest = INT_MAX;
    for (int i = 0; i < view->foe_count; i++) {
        nearest = int_min(nearest, grid_distance(&view->grid, hex, view->foes[i].actor.at));
    }
    return nearest;
}

int menace_life(const View *view)
{
    int life = 0;
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        life += foe->awareness == AWARENESS_HUNTING && menace_is_foe(foe) ? foe->life : 0;
    }
    return life;
}

static int part_reach(const Action *action, const Part *part)
{
    if (part_has_effect(part, EFFECT_SUMMON)) {
        return SIGHT_RADIUS;
    }
    if (!part_is_harmful(part) || part_is_on_self(part)) {
        return 0;
    }
    return action->range > 0 ? action->range
                             : part->area.size + (part->area.anchor == ANCHOR_TARGET);
}

/* From how far a kind of monster can harm or summon; 0 if it does neither. */
static int reach_of(const MonsterDef *def)
{
    int reach = 0;
    for (int i = 0; i < def->attack_count + def->perks.action_count; i++) {
        const Action *action =
            i < def->attack_count ? &def->attacks[i] : &def->perks.actions[i - def->attack_count];
        for (int part = 0; part < action->part_count; part++) {
            reach = int_max(reach, part_reach(action, &action->parts[part]));
        }
    }
    return reach;
}

static int approach_cost(const void *context, Hex hex)
{
    const Approach *approach = context;
    const Actor *foe = approach->foe;
    const TerrainDef *ground = view_ground(approach->view, hex);
    return footing_admits(foe, ground->flags) || footing_opens(foe, ground) ? 1 : PATH_BLOCKED;
}

static bool is_within_reach(const void *context, Hex hex)
{
    const Approach *approach = context;
    return grid_distance(&approach->view->grid, hex, approach->view->player.at) <= approach->reach;
}

bool menace_is_real(const View *view, const Actor *foe, Paths *paths)
{
    const MonsterDef *def = &view->content->monsters[foe->def];
    Approach approach = {view, foe, reach_of(def)};
    if (foe->awareness != AWARENESS_HUNTING || approach.reach == 0) {
        return false;
    }
    if (def->mind == MIND_ROOTED) {
        return is_within_reach(&approach, foe->at);
    }
    Hex post;
    return paths_find_nearest(paths, &view->grid, foe->at,
                              (PathCost){approach_cost, &approach, NULL}, is_within_reach, &post) &&
           paths_distance(paths, post) <= LONGEST_APPROACH;
}
