#include "gen/draft/ground.h"

static const TerrainDef *once_opened(const Content *content, DefId terrain)
{
    DefId opens = content->terrain[terrain].opens;
    return &content->terrain[opens == NO_DEF ? terrain : opens];
}

static bool is_footing(const TerrainDef *terrain)
{
    return !(terrain->flags & (TERRAIN_SOLID | TERRAIN_CHASM));
}

bool ground_is_walkable(const Content *content, DefId terrain)
{
    return is_footing(once_opened(content, terrain));
}

/* Whatever else moves a creature makes its terrain harmful. */
static bool action_carries(const Action *action)
{
    for (int i = 0; i < action->part_count; i++) {
        for (int j = 0; j < action->parts[i].effect_count; j++) {
            if (EFFECTS[action->parts[i].effects[j].kind].scope == SCOPE_ACTOR) {
                return true;
            }
        }
    }
    return false;
}

static bool is_gentle(const TerrainDef *terrain)
{
    for (int i = 0; i < terrain->perks.action_count; i++) {
        if (action_carries(&terrain->perks.actions[i])) {
            return false;
        }
    }
    return is_footing(terrain) && !(terrain->flags & TERRAIN_HARMFUL);
}

bool ground_is_safe(const Content *content, DefId terrain)
{
    const TerrainDef *ground = once_opened(content, terrain);
    return is_gentle(ground) &&
           (ground->trodden == NO_DEF || is_gentle(&content->terrain[ground->trodden]));
}

int ground_reach(const TerrainDef *terrain)
{
    int reach = 0;
    for (int i = 0; i < terrain->perks.action_count; i++) {
        const Action *action = &terrain->perks.actions[i];
        bool always = action->trigger == TRIGGER_TURN && action->condition != CONDITION_EMBATTLED;
        for (int j = 0; j < action->part_count && always; j++) {
            const Part *part = &action->parts[j];
            reach = int_max(reach, part_has_effect(part, EFFECT_WHEEL) ? 0 : part->area.size);
        }
    }
    return reach;
}

bool ground_ignites(const TerrainDef *source, const TerrainDef *fuel)
{
    return source->flags & TERRAIN_HOT && fuel->burns != NO_DEF;
}

DefId ground_reflected(const Content *content, DefId terrain)
{
    const TerrainDef *mirror = &content->terrain[terrain];
    for (DefId other = 0; other < content->counts[DEF_TERRAIN] && mirror->bend != 0; other++) {
        const TerrainDef *image = &content->terrain[other];
        if (floor_mod(image->bend + mirror->bend, DIRECTION_COUNT) == 0 &&
            image->flags == mirror->flags) {
            return other;
        }
    }
    return terrain;
}
