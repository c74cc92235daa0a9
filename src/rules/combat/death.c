#include "rules/combat/death.h"

#include "base/buffer.h"
#include "base/text.h"
#include "rules/combat/pack.h"
#include "rules/run/shrine.h"
#include "rules/turn/action.h"
#include "rules/turn/foresight.h"

/* What kept the player from dodging, striking first or taking less. */
static void tell_handicaps(const Actor *player, Buffer *story)
{
    static const Status HANDICAPS[] = {STATUS_HELD, STATUS_STUNNED, STATUS_EXPOSED};
    for (int i = 0; i < COUNT_OF(HANDICAPS); i++) {
        if (actor_is(player, HANDICAPS[i]) && !player->now.fresh[HANDICAPS[i]]) {
            buffer_printf(story, " You were %s.", status_name(HANDICAPS[i]));
        }
    }
    if (player->breath == 0) {
        buffer_add_text(story, " You were out of breath.");
    }
}

static void tell_story(const Turn *turn, int blow, Cause cause, Buffer *story)
{
    const Actor *player = turn->player;
    if (turn_is_falling(turn, player)) {
        if (cause.actor && cause.actor != player) {
            buffer_printf(story, "The %s sends you into a chasm.", cause.name);
        } else {
            buffer_add_text(story, "You fall into a chasm.");
        }
        return;
    }
    if (cause.verb && cause.actor != player) {
        char verb[64];
        verb_third_person(cause.verb, verb, sizeof verb);
        buffer_printf(story, "The %s %s%s you for %d", cause.name, verb,
                      verb_preposition(cause.verb), blow);
    } else {
        buffer_printf(story, "You take %d from the %s", blow, cause.name);
    }
    buffer_printf(story, "; you had %d life left.", player->life);
    if (turn->result.harm > blow) {
        buffer_printf(story, " That turn cost you %d in all.", turn->result.harm);
    }
    tell_handicaps(player, story);
}

static void end_run(Turn *turn, int blow, Cause cause)
{
    Ending *ending = &turn->world->ending;
    Buffer story = {0};
    tell_story(turn, blow, cause, &story);
    ending->outcome = OUTCOME_DIED;
    text_copy(ending->cause, sizeof ending->cause, cause.name);
    text_copy(ending->story, sizeof ending->story, buffer_text(&story));
    buffer_free(&story);
    bool is_known = !cause.actor || cause.actor->now.witnessed || turn_sees(turn, cause.actor->at);
    turn->result.killer = is_known ? cause.name : NULL;
    turn->result.fatal = true;
    turn->result.falls = turn_is_falling(turn, turn->player);
}

static void remove_monster(Turn *turn, Actor *monster)
{
    monster->life = 0;
    actor_drop_intent(monster);
    world_lift_actor(turn->world, monster);
}

static void dismiss_summons(Turn *turn, const Actor *keeper)
{
    World *world = turn->world;
    for (int i = 1; i < world->actor_count; i++) {
        Actor *summoned = &world->actors[i];
        bool inert = actor_has(summoned, TRAIT_INERT);
        if ((summoned->summoner == keeper->id || inert) && summoned->life > 0) {
            turn_report(turn, NULL, summoned, (Event){.kind = inert ? EVENT_BROKE : EVENT_DIED});
            remove_monster(turn, summoned);
        }
    }
}

static void open_what_it_guarded(Turn *turn, const Actor *monster)
{
    const World *world = turn->world;
    if (monster->role == ROLE_GUARDIAN && shrine_state(world) == SHRINE_OPEN) {
        turn_tell(turn, (Event){.kind = EVENT_SHRINE_OPENED});
    } else if (monster->role == ROLE_KEEPER && world_seal(world) == REFUSAL_NONE) {
        turn_tell(turn, (Event){.kind = EVENT_EXIT_OPENED});
    }
}

static void monster_dies(Turn *turn, Actor *monster, Cause cause)
{
    const MonsterDef *def = turn_def(turn, monster);
    remove_monster(turn, monster);
    if (!turn_is_falling(turn, monster)) {
        action_trigger(turn, monster, TRIGGER_DEATH, monster->at);
    }
    if (def->drops != NO_DEF) {
        const ItemDef *item = &turn->world->content->items[def->drops];
        turn_report(turn, monster, NULL,
                    (Event){.kind = EVENT_DROPPED, .text = item->def.look.name});
        pack_spill(turn, (Item){.def = def->drops, .count = item->count}, monster->at);
    }
    open_what_it_guarded(turn, monster);

    /* Whatever dies of the player's own act is their kill, be it by a wall or a trap. */
    if ((turn->phase == PHASE_PLAYER || cause.actor == turn->player) &&
        foresight_reaches(turn, monster)) {
        breath_change(turn->player, 1);
        action_trigger(turn, turn->player, TRIGGER_KILL, monster->at);
    }
    Actor *killer = cause.actor ? world_actor(turn->world, cause.actor->id) : NULL;
    if (killer && killer != turn->player) {
        action_trigger(turn, killer, TRIGGER_KILL, monster->at);
    }
}

void death_come(Turn *turn, Actor *victim, int blow, Cause cause)
{
    if (actor_has(victim, TRAIT_INERT) && !actor_is_player(victim)) {
        turn_report(turn, NULL, victim, (Event){.kind = EVENT_BROKE});
        remove_monster(turn, victim);
        action_trigger(turn, victim, TRIGGER_DEATH, victim->at);
        return;
    }
    bool falls = turn_is_falling(turn, victim);
    Party seen = turn_party(turn, victim);
    if (seen.id != NO_ACTOR) {
        turn_tell(turn, (Event){.kind = falls ? EVENT_FELL : EVENT_DIED,
                                .who = cause_party(turn, cause),
                                .whom = seen,
                                .text = cause.name,
                                .means = falls ? MEANS_FALL : cause.means});
    }
    if (actor_is_player(victim)) {
        end_run(turn, blow, cause);
        victim->life = 0;
    } else {
        monster_dies(turn, victim, cause);
    }
}

void death_dismiss_summons(Turn *turn)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        const Actor *monster = &turn->world->actors[i];
        if (monster->life <= 0 && turn_def(turn, monster)->unique &&
            foresight_reaches(turn, monster)) {
            dismiss_summons(turn, monster);
        }
    }
}
