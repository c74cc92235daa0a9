#include "rules/combat/landing.h"

#include "rules/combat/threat.h"
#include "rules/monsters/senses.h"
#include "rules/turn/action.h"
#include "rules/turn/area.h"
#include "rules/turn/effect.h"
#include "rules/turn/foresight.h"
#include "rules/turn/resolve.h"

/* All that lands this turn. Its impacts are in Tools, in the order of their uses. */
typedef struct {
    Use *uses;
    int use_count;
    int impact_count;
    bool struck_hex_left; /* the one that the player began the turn on */
    int evaded_count;     /* the first few monsters that did */
    const Actor *evaded[DIRECTION_COUNT];
} Volley;

/* An attack that follows the player is lost if they are out of its sight or range. */
static bool has_lost_its_mark(Turn *turn, const Use *use)
{
    if (!use->action->follows) {
        return false;
    }
    return turn_distance(turn, use->from, use->target) > use->action->range ||
           !foresight_has_line(turn, use->from) || !senses_sees_player(turn, use->actor);
}

static void gather_attacks(Turn *turn, Volley *volley)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        if (!actor_has_intent(monster) || !(monster->now.announced || turn->phase == PHASE_AFTER)) {
            continue;
        }
        Use use = threat_of_monster(turn, monster);
        monster->cooldowns[monster->intent.attack] = (uint8_t)use.action->cooldown;
        actor_drop_intent(monster);
        monster->now.struck = true;
        if (has_lost_its_mark(turn, &use)) {
            turn_report(turn, monster, NULL, (Event){.kind = EVENT_MISSED});
        } else {
            volley->uses[volley->use_count++] = use;
            if (actor_has(monster, TRAIT_ECHOES) && threat_is_harmful(&use)) {
                resolve_light(turn, &use, 1);
            }
        }
    }
}

static void gather_hazards(Turn *turn, Volley *volley)
{
    World *world = turn->world;
    int kept = 0;
    for (int i = 0; i < world->hazard_count; i++) {
        if (turn->phase == PHASE_AFTER ? world->hazards[i].due <= world->turn
                                       : world->hazards[i].announced) {
            volley->uses[volley->use_count++] = threat_of_hazard(turn, &world->hazards[i]);
        } else {
            world->hazards[kept++] = world->hazards[i];
        }
    }
    world->hazard_count = kept;
}

/* Returns whether the part strikes the hex that the player began the turn on. */
static bool find_victims(Turn *turn, Volley *volley, const Use *use, const Part *part)
{
    Extent extent;
    Actor *victims[HEX_LIST_MAX];
    int count = resolve_aim(turn, use, part, &extent, victims);
    bool marked = threat_is_marked(use, part);
    for (int i = 0; i < count && volley->impact_count < IMPACT_MAX; i++) {
        victims[i]->now.hit |= marked;
        turn->tools->impacts[volley->impact_count++] =
            (Impact){use, part, victims[i], victims[i]->at};
    }
    return marked && extent_foresees(&extent, turn->player_start);
}

/* A miss is told only if the player foiled the attack, by a step or a shove. */
static void aim(Turn *turn, Volley *volley, const Use *use)
{
    int impacts_before = volley->impact_count;
    bool at_player = false;
    for (int i = 0; i < use->action->part_count; i++) {
        if (!area_is_own_body(use, &use->action->parts[i])) {
            at_player |= find_victims(turn, volley, use, &use->action->parts[i]);
        }
    }
    volley->struck_hex_left |= at_player;
    if (at_player && use->actor && volley->evaded_count < DIRECTION_COUNT) {
        volley->evaded[volley->evaded_count++] = use->actor;
    }
    if (!use->actor) {
        return;
    }
    bool foiled = at_player || use->actor->now.staggered;
    if (!threat_is_harmful(use)) {
        turn_report(turn, use->actor, NULL,
                    (Event){.kind = EVENT_ACTED, .verb = use->action->verb});
    } else if (foiled && volley->impact_count == impacts_before) {
        turn_report(turn, use->actor, NULL, (Event){.kind = EVENT_MISSED});
    }
}

static void sweep_ground(Turn *turn, const Use *use)
{
    for (int i = 0; i < use->action->part_count; i++) {
        const Part *part = &use->action->parts[i];
        bool has_any = false;
        for (int j = 0; j < part->effect_count; j++) {
            has_any |= !effect_is_on_creatures(&part->effects[j]);
        }
        if (has_any && !area_is_own_body(use, part)) {
            Extent extent;
            foresight_extent(turn, use, part, &extent);
            effect_on_area(turn, use, part, &extent);
        }
    }
}

static bool leaves_actor_in_place(const Effect *effect)
{
    return EFFECTS[effect->kind].scope != SCOPE_ACTOR;
}

/* A staggered monster does not move, but the rest of its follow-through still happens. */
static void follow_through(Turn *turn, Use use)
{
    Actor *actor = use.actor;
    for (int i = 0; i < use.action->part_count && actor && actor->life > 0; i++) {
        const Part *whole = &use.action->parts[i];
        if (!area_is_own_body(&use, whole)) {
            continue;
        }
        Part part = actor->now.staggered ? part_keeping(whole, leaves_actor_in_place) : *whole;
        use.from = actor->at;
        if (foresight_delays(turn, &use)) {
            foresight_spare(turn, &use, &part, actor);
            foresight_spare_hexes(turn, &use, &part, &use.from, 1);
        } else {
            effect_on_creature(turn, &(Impact){&use, &part, actor, use.from});
            effect_on_area(turn, &use, &part, &(Extent){1, {1, {use.from}}});
            resolve_queue(turn);
        }
    }
}

void landing_resolve(Turn *turn)
{
    Volley volley = {.uses = turn->tools->landing};
    gather_attacks(turn, &volley);
    gather_hazards(turn, &volley);
    for (int i = 0; i < volley.use_count; i++) {
        aim(turn, &volley, &volley.uses[i]);
    }
    for (int i = 0; i < volley.impact_count && !turn_run_is_over(turn); i++) {
        effect_on_creature(turn, &turn->tools->impacts[i]);
    }
    for (int i = 0; i < volley.use_count; i++) {
        sweep_ground(turn, &volley.uses[i]);
    }
    resolve_queue(turn);
    for (int i = 0; i < volley.use_count && !turn_run_is_over(turn); i++) {
        follow_through(turn, volley.uses[i]);
    }
    if (turn->phase != PHASE_AFTER && volley.struck_hex_left && turn->player->now.stepped &&
        !turn->player->now.hit) {
        action_trigger(turn, turn->player, TRIGGER_DODGE, turn->player_start);
        for (int i = 0; i < volley.evaded_count; i++) {
            if (volley.evaded[i]->life > 0 && volley.evaded[i]->now.witnessed) {
                action_trigger_at(turn, turn->player, TRIGGER_EVADE, volley.evaded[i]);
            }
        }
        resolve_queue(turn);
    }
}

void landing_drop_unseen(Turn *turn)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        if (actor_has_intent(monster) && threat_of_monster(turn, monster).action->follows &&
            !turn_sees(turn, monster->at)) {
            actor_drop_intent(monster);
        }
    }
}
