/* What terrain means to a creature. The rules ask this of the true level, and routes and screens
 * of the remembered one. `flags` are the TerrainFlags of a hex's ground and cloud together. */
#ifndef HEXBARROW_MODEL_FOOTING_H
#define HEXBARROW_MODEL_FOOTING_H

#include "model/actor.h"

/* Whether it can be on such a hex at all, if only to fall. */
static inline bool footing_fits(const Actor *actor, unsigned flags)
{
    return !(flags & TERRAIN_SOLID) || actor_has(actor, TRAIT_PHASES);
}

static inline bool footing_falls(const Actor *actor, unsigned flags)
{
    return (flags & TERRAIN_CHASM) && !actor_flies(actor);
}

/* Whether it would step there of its own will, were the hex free. */
static inline bool footing_admits(const Actor *actor, unsigned flags)
{
    bool keeps_to_water = actor_has(actor, TRAIT_AQUATIC) && !actor_is_player(actor);
    return footing_fits(actor, flags) && !footing_falls(actor, flags) &&
           (!keeps_to_water || (flags & TERRAIN_WET));
}

/* Whether its step at this ground would open it. */
static inline bool footing_opens(const Actor *actor, const TerrainDef *ground)
{
    bool handles = actor_has(actor, TRAIT_HANDS) && !actor_has(actor, TRAIT_PHASES);
    return ground->opens != NO_DEF && (handles || actor_is_player(actor));
}

/* Whether it would be held there for a turn. */
static inline bool footing_slows(const Actor *actor, unsigned flags)
{
    if (!(flags & TERRAIN_SLOWS) || actor_flies(actor)) {
        return false;
    }
    bool swims = actor_has(actor, TRAIT_SWIMS) || actor_has(actor, TRAIT_AQUATIC);
    return flags & TERRAIN_WET ? !swims : !actor_has(actor, TRAIT_SUREFOOTED);
}

/* Whether, having come on to such a hex, it goes on down the lane. */
static inline bool footing_slides(const Actor *actor, unsigned flags)
{
    return (flags & TERRAIN_SLICK) && !actor_flies(actor) && !actor_has(actor, TRAIT_HEAVY) &&
           !actor_has(actor, TRAIT_SUREFOOTED);
}

/* Whether a slide that its own step began would go on to such a hex. */
static inline bool footing_glides_on(const Actor *actor, unsigned flags)
{
    return footing_admits(actor, flags) && !(flags & TERRAIN_HARMFUL);
}

/* Whether a ground or a cloud leaves it alone. */
static inline bool footing_spares(const Actor *actor, const TerrainDef *terrain)
{
    bool underfoot = terrain->lasts == 0;
    return (underfoot && actor_flies(actor)) ||
           ((terrain->flags & TERRAIN_HOT) && actor_has(actor, TRAIT_FIREPROOF)) ||
           ((terrain->flags & TERRAIN_TRAP) && actor_has(actor, TRAIT_SUREFOOTED));
}

static inline bool footing_harms(const Actor *actor, const TerrainDef *terrain)
{
    return (terrain->flags & TERRAIN_HARMFUL) && !footing_spares(actor, terrain);
}

static inline bool footing_is_restless(const TerrainDef *ground)
{
    for (int i = 0; i < ground->perks.action_count; i++) {
        if (ground->perks.actions[i].trigger == TRIGGER_TURN) {
            return true;
        }
    }
    return false;
}

/* Whether it is machinery, such as a turntable's hub, that moves what stands beside it. */
static inline bool footing_is_hub(const TerrainDef *ground)
{
    for (int i = 0; (ground->flags & TERRAIN_SOLID) && i < ground->perks.action_count; i++) {
        const Action *action = &ground->perks.actions[i];
        if (action->trigger == TRIGGER_TURN && action->condition == CONDITION_NONE &&
            action->cooldown == 0) {
            return true;
        }
    }
    return false;
}

#endif
