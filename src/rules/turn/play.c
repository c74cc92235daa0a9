#include "rules/turn/play.h"

#include <string.h>

#include "base/text.h"
#include "rules/combat/death.h"
#include "rules/combat/footwork.h"
#include "rules/combat/landing.h"
#include "rules/combat/missile.h"
#include "rules/combat/pack.h"
#include "rules/combat/restless.h"
#include "rules/combat/status.h"
#include "rules/combat/terrain.h"
#include "rules/combat/thrown.h"
#include "rules/monsters/dance.h"
#include "rules/monsters/monster.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/tracks.h"
#include "rules/run/descent.h"
#include "rules/run/goods.h"
#include "rules/run/landslip.h"
#include "rules/run/shrine.h"
#include "rules/turn/action.h"
#include "rules/turn/foresight.h"
#include "rules/turn/resolve.h"

/* The most turns that pass by themselves while the player is held and nothing is afoot. */
enum {
    QUIET_TURNS_MAX = 8
};

static void give_up(Turn *turn, Command command)
{
    (void)command;
    Ending *ending = &turn->world->ending;
    ending->outcome = OUTCOME_GAVE_UP;
    text_copy(ending->story, sizeof ending->story, "You give up the descent.");
}

static const struct {
    Refusal (*check)(Turn *turn, Command command); /* NULL if it is never refused */
    void (*carry_out)(Turn *turn, Command command);
    bool is_answered;
} COMMANDS[COMMAND_KIND_COUNT] = {
    [COMMAND_STEP] = {footwork_check_step, footwork_step, true},
    [COMMAND_WAIT] = {NULL, footwork_wait, true},
    [COMMAND_PUSH] = {footwork_check_push, footwork_push, true},
    [COMMAND_TAKE] = {pack_check_take, pack_take, true},
    [COMMAND_USE] = {pack_check_use, pack_use, true},
    [COMMAND_EQUIP] = {pack_check_equip, pack_equip, true},
    [COMMAND_DROP] = {pack_check_drop, pack_drop, true},
    [COMMAND_THROW] = {missile_check, missile_loose, true},
    [COMMAND_FIRE] = {missile_check, missile_loose, true},
    [COMMAND_DESCEND] = {descent_check, descent_go, false},
    [COMMAND_CHOOSE] = {shrine_check_choose, shrine_choose, false},
    [COMMAND_TRADE] = {goods_check_trade, goods_trade, false},
    [COMMAND_GIVE_UP] = {NULL, give_up, false},
};

Refusal play_check(Turn *turn, Command command)
{
    if (turn_run_is_over(turn)) {
        return REFUSAL_RUN_OVER;
    }
    if ((unsigned)command.kind >= COMMAND_KIND_COUNT ||
        (command_is_directed(command.kind) && (unsigned)command.direction >= DIRECTION_COUNT)) {
        return REFUSAL_MALFORMED;
    }
    return COMMANDS[command.kind].check ? COMMANDS[command.kind].check(turn, command)
                                        : REFUSAL_NONE;
}

bool play_is_answered(Command command)
{
    return COMMANDS[command.kind].is_answered;
}

static void carry_out(Turn *turn, Command command)
{
    COMMANDS[command.kind].carry_out(turn, command);
    resolve_queue(turn);
    death_dismiss_summons(turn);
}

void play_act(Turn *turn, Command command)
{
    Actor *player = turn->player;
    Hero *hero = &turn->world->hero;
    int breath = player->breath;
    turn->result.breath = -breath;
    foresight_begin(turn);
    if (!play_is_answered(command)) {
        carry_out(turn, command);
        return;
    }
    bool rested = !senses_player_is_hunted(turn);
    foresight_veil(turn);
    dance_hear(turn, command, !rested);
    if (!turn_run_is_over(turn)) {
        carry_out(turn, command);
    }
    if (rested && player->breath == breath) {
        breath_change(player, 1);
    }
    tracks_leave(turn, !rested);
    if (rested && command.kind != COMMAND_THROW) {
        thrown_gather(turn);
    }
    hero->running = command.kind == COMMAND_STEP && player->now.stepped;
    hero->heading = hero->running ? command.direction : DIRECTION_E;
    if (turn->result.hastened) {
        turn_tell(turn, (Event){.kind = EVENT_HASTENED});
    }
    footwork_face_foe(turn);
    level_unveil(turn->level);
}

static void end_own_turn(Turn *turn, Actor *actor)
{
    if (actor->life > 0 && !turn_run_is_over(turn)) {
        terrain_stand(turn, actor);
        resolve_queue(turn);
        status_bite(turn, actor);
        resolve_queue(turn);
    }
}

static bool takes_time(const Turn *turn, Command command)
{
    return play_is_answered(command) && !turn->result.hastened && !turn_run_is_over(turn);
}

void play_land(Turn *turn, Command command)
{
    World *world = turn->world;
    if (takes_time(turn, command)) {
        turn->phase = PHASE_LANDING;
        foresight_veil(turn);
        landing_resolve(turn);
        death_dismiss_summons(turn);
        action_trigger(turn, turn->player, TRIGGER_TURN, turn->player->at);
        end_own_turn(turn, turn->player);
        /* Only now, so that a ward that is shown as the player chooses meets this turn's blows. */
        status_after_act(turn, turn->player);
        level_unveil(turn->level);
    }
    for (int i = 1; i < world->actor_count; i++) {
        status_bear_grudge(turn, &world->actors[i]);
    }
    for (int i = 0; i < PERK_FIRST_BOON + world->hero.boon_count && play_is_answered(command);
         i++) {
        world->hero.rests[i] = (uint8_t)int_max(world->hero.rests[i] - 1, 0);
    }
    turn->result.breath += turn->player->breath;
}

void play_settle(World *world)
{
    world_sweep(world);
    for (int i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        if (actor->now.mired && !actor_is(actor, STATUS_HELD)) {
            actor->statuses[STATUS_HELD] = 1;
        }
        memset(&actor->now, 0, sizeof actor->now);
    }
}

static void pass_turn(Turn *turn)
{
    World *world = turn->world;
    landing_resolve(turn);
    death_dismiss_summons(turn);
    monsters_act(turn);
    for (int i = 1; i < world->actor_count; i++) {
        end_own_turn(turn, &world->actors[i]);
    }
    restless_tick(turn);
    descent_tick(turn);
    if (!turn->is_imagined) {
        landslip_tick(turn);
    }
    landing_drop_unseen(turn);
    death_dismiss_summons(turn);
    world->turn++;
    play_settle(world);
}

/* Whether a turn could pass with nothing to decide and nothing to fear. */
static bool is_quiet(Turn *turn)
{
    const Actor *player = turn->player;
    if (turn_run_is_over(turn) || turn->world->hazard_count > 0 || senses_player_is_hunted(turn) ||
        actor_is(player, STATUS_BURNING) || actor_is(player, STATUS_POISONED) ||
        terrain_harms(turn->level, player, player->at)) {
        return false;
    }
    for (int i = 1; i < turn->world->actor_count; i++) {
        if (actor_has_intent(&turn->world->actors[i])) {
            return false;
        }
    }
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (level_tile(turn->level, hex_step(player->at, direction)).restless) {
            return false;
        }
    }
    return true;
}

/* Wading takes two turns a hex, but in peace it should not take two keys. */
static void wait_until_free(Turn *turn)
{
    for (int i = 0; i < QUIET_TURNS_MAX && actor_is(turn->player, STATUS_HELD) && is_quiet(turn);
         i++) {
        status_after_act(turn, turn->player);
        pass_turn(turn);
    }
}

void play_answer(Turn *turn, Command command)
{
    resolve_unseen(turn);
    descent_enter_vault(turn);
    if (takes_time(turn, command)) {
        pass_turn(turn);
        wait_until_free(turn);
    } else {
        play_settle(turn->world);
    }
    dance_end_with_fight(turn);
}
