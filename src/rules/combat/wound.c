#include "rules/combat/wound.h"

#include "rules/combat/death.h"
#include "rules/monsters/keeper.h"
#include "rules/monsters/senses.h"
#include "rules/turn/action.h"
#include "rules/turn/foresight.h"

static int melee_force(const Turn *turn, const Impact *impact, int force)
{
    const Use *use = impact->use;
    if (use->means == MEANS_WEAPON) {
        force += actor_stat(use->actor, STAT_POWER);
    }
    if (turn_is_behind(turn, use->from, impact->victim)) {
        force += FLANK_BONUS + actor_stat(use->actor, STAT_BACKSTAB);
    }
    return impact->victim->awareness == AWARENESS_HUNTING ? force : force * AMBUSH_FACTOR;
}

static int force_of(const Turn *turn, const Impact *impact, int amount)
{
    const Use *use = impact->use;
    if (use->side == SIDE_MONSTERS && !actor_is_player(impact->victim)) {
        amount += actor_stat(turn->player, STAT_FEUD);
    }
    if (!use->actor || use->actor == impact->victim) {
        return amount;
    }
    int force = amount + (actor_is(use->actor, STATUS_ENRAGED) ? ENRAGED_BONUS : 0);
    if (use->means == MEANS_MISSILE) {
        force += actor_stat(use->actor, STAT_MISSILE);
    } else if (use->means == MEANS_BUMP || use->means == MEANS_WEAPON) {
        force = melee_force(turn, impact, force);
    }
    return int_max(force, 1);
}

/* A shield meets a blow that comes straight from a seen creature ahead, not a blast about a hex. */
static bool meets_shield(const Turn *turn, const Impact *impact)
{
    const Actor *attacker = impact->use->actor;
    const Actor *victim = impact->victim;
    const Area *area = &impact->part->area;
    if (!attacker || !actor_can_block(victim) ||
        (area->anchor == ANCHOR_TARGET && area->shape != SHAPE_HEX)) {
        return false;
    }
    return hex_is_ahead(turn_offset(turn, impact->at, impact->use->from), victim->facing) &&
           (!actor_is_player(victim) || vision_sees(&turn->at_start, impact->use->from));
}

int wound_damage(const Turn *turn, const Impact *impact, const Effect *effect)
{
    const Actor *victim = impact->victim;
    bool scorches = effect->kind == EFFECT_SCORCH && !actor_has(victim, TRAIT_FIREPROOF);
    if (!scorches && effect->kind != EFFECT_PIERCE && !effect_meets_defence(effect)) {
        return 0;
    }
    bool by_player = impact->use->side == SIDE_PLAYER;
    if (keeper_is_unbreakable(victim) || (by_player && keeper_is_proof(turn, victim))) {
        return 0;
    }
    int force = force_of(turn, impact, effect->amount);
    bool blocked = effect_meets_defence(effect) && meets_shield(turn, impact);
    int block = blocked ? actor_stat(victim, STAT_BLOCK) : 0;
    if (blocked && actor_is_player(victim)) {
        return actor_suffers_through(victim, force, actor_stat(victim, STAT_ARMOUR) + block);
    }
    bool chips = by_player && actor_has(victim, TRAIT_BRITTLE) && !actor_is(victim, STATUS_EXPOSED);
    int damage = chips ? 1 : actor_suffers(victim, force, effect_meets_defence(effect));
    return int_max(damage - block, 0);
}

/* The player feels their own blow land out of sight, but not another's. */
static void report_blow(Turn *turn, const Impact *impact, int damage)
{
    Cause cause = cause_of(impact->use);
    bool is_blow = cause.verb && cause.actor != impact->victim;
    bool felt = is_blow && cause.actor == turn->player;
    if (!turn->events || !(felt || turn_sees(turn, impact->victim->at))) {
        return;
    }
    Event event = {
        .kind = !is_blow     ? EVENT_HURT
                : damage > 0 ? EVENT_BLOW
                             : EVENT_BLOCKED,
        .who = cause_party(turn, cause),
        .whom = turn_party(turn, impact->victim),
        .verb = cause.verb,
        .text = cause.verb && !is_blow && cause.actor != turn->player ? cause.verb : cause.name,
        .amount = damage,
        .means = cause.means,
    };
    bool idle = keeper_is_unbreakable(impact->victim) && cause.actor != turn->player;
    if ((is_blow && !idle) || damage > 0) {
        turn_tell(turn, event);
    }
}

/* Only a creature that is killed before it knows of the player dies quietly. */
static void give_away_player(Turn *turn, const Actor *victim, bool was_unaware)
{
    turn->player->statuses[STATUS_HIDDEN] = 0;
    if (victim->life > 0 || !was_unaware) {
        senses_hear_fight(turn, victim->at);
    }
}

int wound_strike(Turn *turn, const Impact *impact, const Effect *effect)
{
    Actor *attacker = impact->use->actor;
    Actor *victim = impact->victim;
    int damage = wound_damage(turn, impact, effect);
    if (effect_meets_defence(effect) && meets_shield(turn, impact)) {
        action_trigger_at(turn, victim, TRIGGER_BLOCK, attacker);
    }
    if (damage > 0 && actor_is(victim, STATUS_WARDED)) {
        victim->statuses[STATUS_WARDED] = 0;
        turn_report(turn, NULL, victim, (Event){.kind = EVENT_WARDED});
        if (actor_is_player(victim)) {
            turn_warn(turn, (Warning){.kind = WARNING_WARD, .name = "ward"});
        }
        damage = 0;
    } else {
        report_blow(turn, impact, damage);
    }

    turn->result.foiled |=
        damage == 0 && attacker == turn->player && victim != attacker && turn->phase != PHASE_AFTER;
    int lost = int_min(damage, victim->life);
    bool was_unaware = victim->awareness != AWARENESS_HUNTING;
    wound_lose(turn, victim, damage, cause_of(impact->use));
    if (attacker && attacker != victim) {
        if (damage > 0 && victim->life > 0 && actor_side(attacker) != actor_side(victim)) {
            action_trigger_at(turn, victim, TRIGGER_HURT, attacker);
        }
        if (actor_is_player(attacker)) {
            give_away_player(turn, victim, was_unaware);
        }
    }
    return lost;
}

static void count_loss(Turn *turn, const Actor *victim, int amount, Cause cause)
{
    Preview *result = &turn->result;
    if (actor_is_player(victim)) {
        result->harm += amount;
    }
    if (amount == 0 || turn->phase == PHASE_AFTER || actor_is_player(victim) ||
        !victim->now.witnessed) {
        return;
    }
    Casualty loss = {victim->id, int_min(amount, victim->life), amount >= victim->life};
    int i = 0;
    while (i < result->casualty_count && result->casualties[i].foe != loss.foe) {
        i++;
    }
    if (i < PREVIEW_MAX_CASUALTIES) {
        result->casualties[i] =
            (Casualty){loss.foe, result->casualties[i].lost + loss.lost, loss.dies};
        result->casualty_count = int_max(result->casualty_count, i + 1);
    }
    bool own = turn->phase == PHASE_PLAYER || cause.actor == turn->player;
    if (result->kills == 0 || (own && loss.dies && result->kills == result->crossfire_kills)) {
        bool named = loss.dies || result->casualty_count == 1;
        result->victim = named ? turn_def(turn, victim)->def.look.name : NULL;
    }
    result->crossfire += own ? 0 : loss.lost;
    result->crossfire_kills += !own && loss.dies;
    result->dealt += loss.lost;
    result->kills += loss.dies;
}

static void take_life(Turn *turn, Actor *victim, int amount, Cause cause)
{
    if (amount >= victim->life) {
        death_come(turn, victim, amount, cause);
        return;
    }
    victim->life -= amount;
    if (!actor_is_player(victim)) {
        senses_alert(turn, victim, cause_place(cause, victim));
        keeper_note_loss(turn, victim, amount);
    }
}

void wound_lose(Turn *turn, Actor *victim, int amount, Cause cause)
{
    if (victim->life <= 0 || (actor_is_player(victim) && !foresight_reaches(turn, victim))) {
        return;
    }
    count_loss(turn, victim, amount, cause);
    take_life(turn, victim, amount, cause);
    bool shared = actor_has(victim, TRAIT_BOUND) && !actor_is_player(victim);
    for (int i = 1; shared && i < turn->world->actor_count; i++) {
        Actor *other = &turn->world->actors[i];
        if (other == victim || other->life <= 0 || !actor_has(other, TRAIT_BOUND)) {
            continue;
        }
        if (foresight_reaches(turn, other)) {
            take_life(turn, other, amount, cause);
        } else {
            other->now.owed += amount;
        }
    }
}

void wound_pay_bonds(Turn *turn)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        if (monster->now.owed > 0 && monster->life > 0) {
            take_life(turn, monster, monster->now.owed, (Cause){.name = "bond"});
        }
    }
}

void wound_hurt(Turn *turn, Actor *victim, int amount, Cause cause)
{
    if (victim->life > 0 && (actor_is_player(victim) || amount >= victim->life)) {
        turn_report(
            turn, NULL, victim,
            (Event){
                .kind = EVENT_HURT, .text = cause.name, .amount = amount, .means = cause.means});
    }
    wound_lose(turn, victim, amount, cause);
}

void wound_heal(Turn *turn, Actor *actor, int amount)
{
    int gained = int_min(amount, actor_stat(actor, STAT_LIFE) - actor->life);
    if (actor->life > 0 && gained > 0) {
        actor->life += gained;
        turn_report(turn, NULL, actor, (Event){.kind = EVENT_HEALED, .amount = gained});
    }
}

void wound_fall(Turn *turn, Actor *victim, Cause cause)
{
    if (turn_is_falling(turn, victim)) {
        wound_lose(turn, victim, victim->life, cause);
    }
}
