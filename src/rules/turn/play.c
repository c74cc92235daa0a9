#include "rules/turn/play.h"

#include <string.h>

#include "base/text.h"
#include "rules/combat/death.h"
#include "rules/combat/footwork.h"
#include "rules/combat/landing.h"
#include "rules/combat/missile.h"
#include "rules/combat/pack.h"
#include "rules/combat/status.h"
#include "rules/combat/terrain.h"
#include "rules/monsters/monster.h"
#include "rules/monsters/rhythm.h"
#include "rules/monsters/senses.h"
#include "rules/run/descent.h"
#include "rules/run/landslip.h"
#include "rules/run/shrine.h"
#include "rules/turn/action.h"

/* The most turns that pass by themselves while the player is held and nothing is afoot. */
enum {
    QUIET_TURNS_MAX = 8
};

Refusal play_check(Turn *turn, Command command)
{
    if (turn_run_is_over(turn)) {
        return REFUSAL_RUN_OVER;
    }
    bool directed = (unsigned)command.direction < DIRECTION_COUNT;
    switch (command.kind) {
    case COMMAND_STEP:
        return directed ? footwork_check_step(turn, command) : REFUSAL_MALFORMED;
    case COMMAND_PUSH:
        return directed ? footwork_check_push(turn, command) : REFUSAL_MALFORMED;
    case COMMAND_TAKE:
        return pack_check_take(turn);
    case COMMAND_USE:
        return pack_check_use(turn, command);
    case COMMAND_EQUIP:
        return pack_check_equip(turn, command);
    case COMMAND_DROP:
        return pack_check_drop(turn, command);
    case COMMAND_THROW:
    case COMMAND_FIRE:
        return missile_check(turn, command);
    case COMMAND_DESCEND:
        return descent_check(turn);
    case COMMAND_CHOOSE:
        return shrine_check_choose(turn, command);
    case COMMAND_WAIT:
    case COMMAND_GIVE_UP:
        return REFUSAL_NONE;
    case COMMAND_KIND_COUNT:
        break;
    }
    return REFUSAL_MALFORMED;
}

static void give_up(Ending *ending)
{
    ending->outcome = OUTCOME_GAVE_UP;
    text_copy(ending->story, sizeof ending->story, "You give up the descent.");
}

static void carry_out(Turn *turn, Command command)
{
    switch (command.kind) {
    case COMMAND_STEP:
        footwork_step(turn, command);
        break;
    case COMMAND_WAIT:
        footwork_wait(turn, command);
        break;
    case COMMAND_PUSH:
        footwork_push(turn, command);
        break;
    case COMMAND_TAKE:
        pack_take(turn);
        break;
    case COMMAND_USE:
        pack_use(turn, command);
        break;
    case COMMAND_EQUIP:
        pack_equip(turn, command);
        break;
    case COMMAND_DROP:
        pack_drop(turn, command);
        break;
    case COMMAND_THROW:
    case COMMAND_FIRE:
        missile_loose(turn, command);
        break;
    case COMMAND_DESCEND:
        descent_go(turn);
        break;
    case COMMAND_CHOOSE:
        shrine_choose(turn, command);
        break;
    case COMMAND_GIVE_UP:
    case COMMAND_KIND_COUNT:
        give_up(&turn->world->ending);
        break;
    }
}

bool play_is_answered(Command command)
{
    return command.kind != COMMAND_DESCEND && command.kind != COMMAND_CHOOSE &&
           command.kind != COMMAND_GIVE_UP;
}

void play_act(Turn *turn, Command command)
{
    Actor *player = turn->player;
    int breath = player->breath;
    turn->result.breath = -breath;
    bool rested = !senses_player_is_hunted(turn);
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        monster->now.witnessed = vision_sees(&turn->at_start, monster->at);
    }
    status_before_act(player);
    carry_out(turn, command);
    action_resolve(turn);
    death_dismiss_summons(turn);
    if (play_is_answered(command)) {
        if (rested && player->breath == breath) {
            breath_change(player, 1);
        }
        if (rested) {
            rhythm_forget(&turn->world->hero);
        } else {
            rhythm_note(&turn->world->hero, command);
        }
        status_after_act(turn, player);
        footwork_face_foe(turn);
    }
}

static void end_turn(Turn *turn)
{
    World *world = turn->world;
    action_trigger(turn, turn->player, TRIGGER_TURN, turn->player->at);
    for (int i = 0; i < world->actor_count && !turn_run_is_over(turn); i++) {
        Actor *actor = &world->actors[i];
        if (actor->life > 0) {
            terrain_stand(turn, actor);
            action_resolve(turn);
            status_bite(turn, actor);
            action_resolve(turn);
        }
    }
    if (!turn_run_is_over(turn)) {
        terrain_tick(turn);
        descent_tick(turn);
        landslip_tick(turn);
        landing_drop_unseen(turn);
    }
}

void play_settle(World *world)
{
    world_sweep(world);
    for (int i = 0; i < world->actor_count; i++) {
        memset(&world->actors[i].now, 0, sizeof world->actors[i].now);
    }
}

static void pass_turn(Turn *turn)
{
    turn->phase = turn->phase == PHASE_PLAYER ? PHASE_LANDING : PHASE_AFTER;
    landing_resolve(turn);
    turn->phase = PHASE_AFTER;
    death_dismiss_summons(turn);
    monsters_act(turn);
    end_turn(turn);
    death_dismiss_summons(turn);
    if (!turn_run_is_over(turn)) {
        turn->world->turn++;
    }
    play_settle(turn->world);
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
    if (play_is_answered(command) && !turn_run_is_over(turn)) {
        pass_turn(turn);
        wait_until_free(turn);
    } else {
        play_settle(turn->world);
    }
    turn->result.breath += turn->player->breath;
}
