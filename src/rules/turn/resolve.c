#include "rules/turn/resolve.h"

#include "rules/combat/threat.h"
#include "rules/turn/action.h"
#include "rules/turn/area.h"
#include "rules/turn/effect.h"

void resolve_show(Turn *turn, const Use *use, const Part *part, const HexList *hexes)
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
    if (!turn->view || !part_is_harmful(part) || part->area.shape == SHAPE_HEX ||
        (hexes->count == 1 && turn_distance(turn, use->from, hexes->hexes[0]) <= 1)) {
        return;
    }
    bool flies = part->area.shape == SHAPE_LANE || part->area.shape == SHAPE_BEAM;
    for (int i = 0; i < hexes->count; i++) {
        Hex hex = hexes->hexes[i];
        int order = flies ? i + 1 : turn_distance(turn, area_middle(use, part), hex);
        if (!level_is(turn->level, hex, TERRAIN_OPAQUE)) {
            turn_flash(turn, (Flash){hex, order, flies, use->action->owner->color});
        }
    }
}

void resolve_part(Turn *turn, const Use *use, const Part *part)
{
    HexList hexes;
    area_hexes(turn, use, part, &hexes);
    resolve_show(turn, use, part, &hexes);

    /* All are found before any is touched, so that none is shoved along and hit twice. */
    Actor *victims[HEX_LIST_MAX];
    int count = 0;
    for (int i = 0; i < hexes.count; i++) {
        Actor *victim = world_actor_at(turn->world, hexes.hexes[i]);
        if (victim && area_affects(use, part, victim)) {
            victims[count++] = victim;
        }
    }
    if (use->side == SIDE_PLAYER && part_is_harmful(part)) {
        turn_rely_on_all(turn, &hexes);
    }
    for (int i = 0; i < count; i++) {
        effect_on_creature(turn, &(Impact){use, part, victims[i], victims[i]->at});
    }
    effect_on_area(turn, use, part, &hexes);
}

/* Whether a monster could hit the player with this, though they did nothing to it. The target of a
 * step is the hex just left, where nobody is. */
static bool is_unprovoked_blow(const Use *use)
{
    Trigger trigger = use->action->trigger;
    bool unprovoked = trigger == TRIGGER_TURN || trigger == TRIGGER_WAKE;
    for (int i = 0; i < use->action->part_count && use->side == SIDE_MONSTERS; i++) {
        const Part *part = &use->action->parts[i];
        bool stamps = trigger == TRIGGER_STEP && part->area.shape != SHAPE_HEX;
        if ((unprovoked || stamps) && threat_is_marked(use, part)) {
            return true;
        }
    }
    return false;
}

/* Such a blow must be marked before it lands, whatever the data says. */
static int fuse_of(const Use *use)
{
    return int_max(use->action->fuse, is_unprovoked_blow(use) ? 1 : 0);
}

static void light(World *world, const Use *use, int fuse)
{
    if (world->hazard_count < HAZARD_MAX) {
        world->hazards[world->hazard_count++] = (Hazard){
            .action = use->action->index,
            .side = use->side,
            .owner = use->actor ? use->actor->id : NO_ACTOR,
            .from = use->from,
            .target = use->target,
            .direction = use->direction,
            .due = world->turn + fuse,
        };
    }
}

static void perform(Turn *turn, Use use)
{
    Actor *actor = use.actor;
    if (actor && actor->life <= 0 && use.action->trigger != TRIGGER_DEATH) {
        return;
    }
    if (actor && use.quarry) {
        Use aimed = action_use(turn, use.action, actor, use.quarry->at);
        use.target = aimed.target;
        use.direction = aimed.direction;
    }
    int fuse = fuse_of(&use);
    if (fuse > 0) {
        light(turn->world, &use, fuse);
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
        perform(turn, turn->tools->queue[next]);
    }
    turn->queued = 0;
}
