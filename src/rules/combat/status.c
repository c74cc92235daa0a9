#include "rules/combat/status.h"

#include <string.h>

#include "rules/combat/terrain.h"

enum {
    GRUDGE_TURNS = 3
};

/* These count down as they bite, not as their bearer acts. */
static bool bites(Status status)
{
    return status == STATUS_BURNING || status == STATUS_POISONED || status == STATUS_BLEEDING;
}

static bool is_immune(const Turn *turn, const Actor *actor, Status status)
{
    if (actor_has(actor, TRAIT_INERT)) {
        return true;
    }
    if (status == STATUS_BURNING) {
        return actor_has(actor, TRAIT_FIREPROOF) ||
               (level_is(turn->level, actor->at, TERRAIN_WET) && !actor_flies(actor));
    }
    return status == STATUS_HELD && actor_has(actor, TRAIT_SUREFOOTED);
}

void status_inflict(Turn *turn, Actor *actor, Status status, int turns)
{
    if (turns <= 0 || is_immune(turn, actor, status)) {
        return;
    }
    if (!actor_is(actor, status)) {
        turn_report(turn, NULL, actor, (Event){.kind = EVENT_STATUS, .text = status_name(status)});
    }
    if (turns >= actor->statuses[status]) {
        actor->statuses[status] = (uint8_t)int_min(turns, UINT8_MAX);
        actor->now.fresh[status] = true;
    }
    if (status == STATUS_STUNNED || status == STATUS_AFRAID) {
        actor_drop_intent(actor);
    }
    if (actor_is_player(actor) && status_is_harmful(status)) {
        turn_warn(turn, (Warning){.kind = WARNING_STATUS,
                                  .name = status_name(status),
                                  .amount = actor->statuses[status]});
    }
}

/* It outlasts whatever holds the monster now, and loses a turn to the monster's next act. */
void status_bear_grudge(Turn *turn, Actor *monster)
{
    if (monster->now.handled && monster->life > 0 && !actor_is(monster, STATUS_STEADFAST) &&
        !turn_def(turn, monster)->unique && ++monster->grudge >= GRUDGE_LIMIT) {
        int bound = int_max(monster->statuses[STATUS_HELD], monster->statuses[STATUS_STUNNED]);
        monster->grudge = 0;
        status_inflict(turn, monster, STATUS_STEADFAST, bound + GRUDGE_TURNS + 1);
    }
}

void status_before_act(Actor *actor)
{
    memset(actor->now.fresh, 0, sizeof actor->now.fresh);
}

void status_after_act(Turn *turn, Actor *actor)
{
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (!actor_is(actor, status) || bites(status) || actor->now.fresh[status]) {
            continue;
        }
        bool last_support = status == STATUS_FLOATING && actor->statuses[status] == 1 &&
                            level_is(turn->level, actor->at, TERRAIN_CHASM);
        if (!last_support) {
            actor->statuses[status]--;
        }
    }
}

static void bite(Turn *turn, Actor *actor, Status status, const char *name)
{
    if (actor_is(actor, status)) {
        bool hurts = actor_is_bitten(actor, status, actor->now.stepped);
        actor->statuses[status]--;
        if (hurts) {
            wound_hurt(turn, actor, 1, (Cause){.name = name, .means = MEANS_STATUS});
        }
    }
}

void status_bite(Turn *turn, Actor *actor)
{
    if (is_immune(turn, actor, STATUS_BURNING)) {
        actor->statuses[STATUS_BURNING] = 0;
    }
    if (actor_is(actor, STATUS_BURNING) && level_ground(turn->level, actor->at)->burns != NO_DEF) {
        terrain_lay(turn, actor->at, TERRAIN_ID_FIRE);
    }
    bite(turn, actor, STATUS_BURNING, "burning");
    bite(turn, actor, STATUS_POISONED, "poison");
    bite(turn, actor, STATUS_BLEEDING, "bleeding");
}
