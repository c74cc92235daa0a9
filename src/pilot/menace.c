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

static int part_reach(const Action *action, const Part *part)
{
    for (int i = 0; i < part->effect_count; i++) {
        if (part->effects[i].kind == EFFECT_SUMMON) {
            return SIGHT_RADIUS;
        }
    }
    if (!part_is_harmful(part) || part_is_on_self(part)) {
        return 0;
    }
    return action->range > 0 ? action->range
                             : part->area.size + (part->area.anchor == ANCHOR_TARGET);
}

static int actions_reach(const Action actions[], int count)
{
    int reach = 0;
    for (int i = 0; i < count; i++) {
        for (int part = 0; part < actions[i].part_count; part++) {
            reach = int_max(reach, part_reach(&actions[i], &actions[i].parts[part]));
        }
    }
    return reach;
}

int menace_reach(const MonsterDef *def)
{
    return int_max(actions_reach(def->attacks, def->attack_count),
                   actions_reach(def->perks.actions, def->perks.action_count));
}

static int approach_cost(const void *context, Hex hex)
{
    const Approach *approach = context;
    const Actor *foe = approach->foe;
    const TerrainDef *ground = &approach->view->terrain[view_spot(approach->view, hex).terrain];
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
    Approach approach = {view, foe, menace_reach(def)};
    if (foe->awareness != AWARENESS_HUNTING || approach.reach == 0) {
        return false;
    }
    if (def->mind == MIND_ROOTED) {
        return is_within_reach(&approach, foe->at);
    }
    Hex post;
    return paths_find_nearest(paths, &view->grid, foe->at, (PathCost){approach_cost, &approach},
                              is_within_reach, &post) &&
           paths_distance(paths, post) <= LONGEST_APPROACH;
}
