#include "rules/turn/resolve.h"

#include "rules/combat/motion.h"
#include "rules/combat/threat.h"
#include "rules/turn/action.h"
#include "rules/turn/area.h"
#include "rules/turn/effect.h"
#include "rules/turn/foresight.h"

static void show(Turn *turn, const Use *use, const Part *part, const HexList *hexes)
{
    if (turn->events && part_is_harmful(part) && !area_is_own_body(use, part)) {
        bool runs = part->area.shape == SHAPE_LANE || part->area.shape == SHAPE_BEAM;
        Hex middle = area_middle(use, part);
        Event event = {
            .kind = runs ? EVENT_BOLT : EVENT_BLAST,
            .who = turn_party(turn, use->actor),
            .verb = use->action->verb,
            .means = use->means,
            .look.color = use->action->owner->color,
            .at = turn_sees(turn, middle) ? middle : turn->player->at,
        };
        turn_show(turn, event, hexes->hexes, hexes->count);
    }
}

int resolve_aim(Turn *turn, const Use *use, const Part *part, Extent *extent, Actor *victims[])
{
    foresight_extent(turn, use, part, extent);
    show(turn, use, part, &extent->list);
    turn->has_swept = true;
    bool kindly = turn->phase == PHASE_AFTER && !part_is_harmful(part);
    int count = 0;
    Veil *veil = level_unveil(turn->level);
    for (int i = 0; i < extent->list.count; i++) {
        Actor *victim = world_actor_at(turn->world, extent->list.hexes[i]);
        if (!victim || !area_affects(use, part, victim)) {
            continue;
        }
        if (i < extent->foreseen && (kindly || foresight_reaches(turn, victim))) {
            victims[count++] = victim;
        } else if (!actor_is_player(victim)) {
            foresight_spare(turn, use, part, victim);
        }
    }
    turn->level->veil = veil;
    return count;
}

/* All are found before any is touched, so that none is shoved along and hit twice. */
static void resolve_part(Turn *turn, const Use *use, const Part *part)
{
    Extent extent;
    Actor *victims[HEX_LIST_MAX];
    int count = resolve_aim(turn, use, part, &extent, victims);
    for (int i = 0; i < count; i++) {
        effect_on_creature(turn, &(Impact){use, part, victims[i], victims[i]->at});
    }
    effect_on_area(turn, use, part, &extent);
}

/* A monster that is wounded thrice by one act answers once, as the act's preview warns. */
static bool is_lit_already(const World *world, const Use *use, int fuse)
{
    for (int i = 0; i < world->hazard_count && use->actor && use->side == SIDE_MONSTERS; i++) {
        const Hazard *hazard = &world->hazards[i];
        if (hazard->action == use->action->index && hazard->owner == use->actor->id &&
            hazard->due == world->turn + fuse) {
            return true;
        }
    }
    return false;
}

/* What comes each turn, or with a monster's own step, comes whatever the player does. */
static bool is_players_doing(const Turn *turn, const Use *use)
{
    Trigger trigger = use->action->trigger;
    return turn->phase != PHASE_AFTER && trigger != TRIGGER_TURN &&
           (trigger != TRIGGER_STEP || use->side != SIDE_MONSTERS);
}

void resolve_light(Turn *turn, const Use *use, int fuse)
{
    World *world = turn->world;
    if (world->hazard_count == HAZARD_MAX || is_lit_already(world, use, fuse)) {
        return;
    }
    world->hazards[world->hazard_count++] = (Hazard){
        .action = use->action->index,
        .side = use->side,
        .owner = use->actor ? use->actor->id : NO_ACTOR,
        .from = use->from,
        .target = use->target,
        .direction = use->direction,
        .due = world->turn + fuse,
    };
    if (is_players_doing(turn, use) && threat_is_harmful(use)) {
        int damage = 0;
        for (int i = 0; i < use->action->part_count; i++) {
            damage = int_max(damage, part_damage(&use->action->parts[i]));
        }
        turn_warn(turn, (Warning){WARNING_FUSE, use->action->owner->name, damage, fuse});
    }
}

static void perform(Turn *turn, Use use)
{
    Actor *actor = use.actor;
    if (actor && actor->life <= 0 && use.action->trigger != TRIGGER_DEATH) {
        return;
    }
    if (actor && use.quarry) {
        Use aimed = turn_use(turn, use.action, actor, use.quarry->at);
        use.target = aimed.target;
        use.direction = aimed.direction;
    } else if (use.quarry) { /* nobody's use goes with whoever set it off */
        use.from = use.quarry->at;
    }
    int fuse = use.action->fuse > 0 ? use.action->fuse : foresight_needs_fuse(turn, &use);
    if (fuse > 0) {
        resolve_light(turn, &use, fuse);
    }
    for (int i = 0; i < use.action->part_count && !turn_run_is_over(turn); i++) {
        const Part *part = &use.action->parts[i];
        use.from = actor ? actor->at : use.from;
        if (fuse == 0 || area_is_own_body(&use, part)) {
            resolve_part(turn, &use, part);
        }
    }
}

void resolve_queue(Turn *turn)
{
    for (int next = 0; next < turn->queued && !turn_run_is_over(turn); next++) {
        turn->cause = &turn->tools->queue[next];
        perform(turn, *turn->cause);
    }
    turn->cause = NULL;
    turn->queued = 0;
}

void resolve_unseen(Turn *turn)
{
    turn->phase = PHASE_AFTER;
    wound_pay_bonds(turn);
    motion_finish_shoves(turn);
    for (int i = 0; i < turn->spared; i++) {
        const Spared *spared = &turn->tools->spared[i];
        Actor *victim = spared->victim;
        if (victim) {
            effect_on_creature(turn, &(Impact){&spared->use, &spared->part, victim, victim->at});
        } else {
            effect_on_area(turn, &spared->use, &spared->part, &spared->extent);
        }
    }
    for (int i = 0; i < turn->delayed; i++) {
        action_queue(turn, turn->tools->delayed[i]);
    }
    resolve_queue(turn);
}
