#include "preview/previewer.h"

#include <string.h>

#include "preview/imagine.h"
#include "preview/odds.h"
#include "rules/combat/footwork.h"
#include "rules/combat/missile.h"
#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/combat/threat.h"
#include "rules/monsters/senses.h"
#include "rules/run/deeds.h"
#include "rules/turn/area.h"
#include "rules/turn/foresight.h"
#include "rules/turn/play.h"

/* A world, and what the player sees in it. */
typedef struct {
    Vision vision;
    World world; /* last, as most of its length is never touched */
} Slot;

/* Past the slots that callers use. */
enum {
    SLOT_SCRATCH = PREVIEW_SLOTS,
    SLOT_COUNT,
};

struct Previewer {
    const Content *content;
    const View *view;
    Tools *tools;
    bool imagined;           /* whether slot 0 has been made from the view yet */
    Slot *slots[SLOT_COUNT]; /* made when first needed */
    bool listens;
    Events events;
};

Previewer *preview_new(const Content *content)
{
    Previewer *previewer = memory_new(1, sizeof *previewer);
    previewer->content = content;
    previewer->tools = tools_new();
    return previewer;
}

void preview_free(Previewer *previewer)
{
    if (!previewer) {
        return;
    }
    for (int i = 0; i < SLOT_COUNT; i++) {
        if (previewer->slots[i]) {
            world_release(&previewer->slots[i]->world);
            free(previewer->slots[i]);
        }
    }
    tools_free(previewer->tools);
    free(previewer);
}

void preview_begin(Previewer *previewer, const View *view)
{
    previewer->view = view;
    previewer->imagined = false;
}

static Slot *slot_at(Previewer *previewer, int index)
{
    if (!previewer->slots[index]) {
        previewer->slots[index] = memory_new(1, sizeof(Slot));
    }
    Slot *slot = previewer->slots[index];
    if (index == 0 && !previewer->imagined) {
        imagine_world(&slot->world, previewer->content, previewer->view);
        slot->vision = imagine_vision(previewer->view);
        previewer->imagined = true;
    }
    return slot;
}

static void begin_in(Previewer *previewer, int index, Turn *turn)
{
    Slot *slot = slot_at(previewer, index);
    turn_begin_from(turn, &slot->world, previewer->tools, &slot->vision);
    turn->is_imagined = true;
    turn->events = previewer->listens ? &previewer->events : NULL;
}

static void fork_into(Previewer *previewer, int index, Turn *turn)
{
    World *copy = &slot_at(previewer, index)->world;
    world_copy(copy, turn->world);
    turn_move_to(turn, copy);
}

/* The shrine and the way on depend on monsters out of sight, of which the view has the upshot. */
static Refusal check(const Previewer *previewer, Turn *turn, Command command)
{
    const View *view = previewer->view;
    Refusal refusal = play_check(turn, command);
    if (command.kind == COMMAND_DESCEND && refusal == REFUSAL_NONE && view->exit_sealed) {
        return REFUSAL_KEEPER_LIVES;
    }
    if ((command.kind == COMMAND_CHOOSE || command.kind == COMMAND_TRADE) &&
        view->shrine == SHRINE_GUARDED && level_is(turn->level, turn->player->at, TERRAIN_SHRINE) &&
        !turn_run_is_over(turn)) {
        return REFUSAL_SHRINE_GUARDED;
    }
    return refusal;
}

/* Returns false if the command is refused, or if what comes of it, such as the level below, cannot
 * be worked out from here. */
static bool land(Previewer *previewer, int from, int to, Command command, Turn *turn)
{
    begin_in(previewer, from, turn);
    turn->result.refusal = check(previewer, turn, command);
    if (turn->result.refusal != REFUSAL_NONE) {
        return false;
    }
    fork_into(previewer, to, turn);
    if (!play_is_answered(command)) {
        return false;
    }
    play_act(turn, command);
    play_land(turn, command);
    return true;
}

/* A monster known only by its marks is gone once they have landed. */
static void answer(Turn *turn, Command command)
{
    for (int i = 1; i < turn->world->actor_count; i++) {
        Actor *monster = &turn->world->actors[i];
        if (monster->now.announced && !monster->now.witnessed) {
            world_lift_actor(turn->world, monster);
            monster->life = 0;
        }
    }
    play_answer(turn, command);
}

static Forecast forecast_of(const World *world, Preview preview)
{
    return (Forecast){preview, &world->actors[0], &world->hero, world->actor_count - 1,
                      &world->actors[1]};
}

Forecast preview_now(Previewer *previewer)
{
    return forecast_of(&slot_at(previewer, 0)->world, (Preview){0});
}

Forecast preview_branch(Previewer *previewer, int from, int to, Command command)
{
    Turn turn;
    if (land(previewer, from, to, command, &turn)) {
        answer(&turn, command);
    }
    if (turn.result.refusal == REFUSAL_NONE) {
        slot_at(previewer, to)->vision = *turn_vision(&turn);
    }
    return forecast_of(turn.world, turn.result);
}

/* Deeds are counted from events, so while a rite is open the first half is listened to. */
static bool land_minding_rite(Previewer *previewer, Command command, Turn *turn)
{
    const View *view = previewer->view;
    if (view->journey.rite != RITE_OPEN) {
        return land(previewer, 0, 1, command, turn);
    }
    begin_in(previewer, 0, turn);
    bool hunted = senses_player_is_hunted(turn);
    previewer->events.count = previewer->events.hex_count = 0;
    previewer->listens = true;
    bool landed = land(previewer, 0, 1, command, turn);
    previewer->listens = false;
    if (landed && deeds_break_rite(turn, command, hunted) &&
        turn->result.warning_count < PREVIEW_MAX_WARNINGS) {
        turn->result.warnings[turn->result.warning_count++] =
            (Warning){WARNING_RITE, .name = view->rite.name};
    }
    turn->events = NULL;
    return landed;
}

/* The rest of the turn is played only where a floor may yet carry the player round. */
Preview preview_command(Previewer *previewer, Command command)
{
    Turn turn;
    if (!land_minding_rite(previewer, command, &turn)) {
        return turn.result;
    }
    if (!turn.result.hastened && terrain_sweeps(turn.level, turn.player, turn.player->at)) {
        answer(&turn, command);
    }
    return turn.result;
}

void preview_compass(Previewer *previewer, Compass *compass)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Command step = {.kind = COMMAND_STEP, .direction = direction};
        compass->steps[direction] = preview_command(previewer, step);
    }
    compass->steps[COMPASS_WAIT] = preview_command(previewer, (Command){.kind = COMMAND_WAIT});
}

Refusal preview_aim(Previewer *previewer, Command command, Aim *aim)
{
    Turn turn;
    begin_in(previewer, 0, &turn);
    aim->path.count = 0;
    aim->area.count = 0;
    Refusal refusal =
        command_is_aimed(command.kind) ? play_check(&turn, command) : REFUSAL_MALFORMED;
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    fork_into(previewer, SLOT_SCRATCH, &turn);
    foresight_begin(&turn);
    foresight_veil(&turn);
    Use use = missile_aim(&turn, command, &aim->path);
    level_unveil(turn.level);
    for (int i = 0; i < use.action->part_count; i++) {
        const Part *part = &use.action->parts[i];
        HexList hexes = {0};
        if (!part_is_on_self(part)) {
            area_hexes(&turn, &use, part, &hexes);
        }
        for (int j = 0; j < hexes.count; j++) {
            if (!hexlist_has(&aim->area, hexes.hexes[j])) {
                hexlist_add(&aim->area, hexes.hexes[j]);
            }
        }
    }
    return REFUSAL_NONE;
}

static void add_danger(const Turn *turn, const Use *use, const Part *part, int danger[])
{
    HexList hexes;
    threat_hexes(turn, use, part, &hexes);
    for (int i = 0; i < hexes.count; i++) {
        Hex offset = turn_offset(turn, turn->player->at, hexes.hexes[i]);
        if (hex_length(offset) <= 1) {
            int place = hex_length(offset) == 0 ? COMPASS_WAIT : (int)hex_direction(offset);
            danger[place] += int_max(threat_damage(use, part), 1);
        }
    }
}

void preview_danger(Previewer *previewer, int slot, int danger[DIRECTION_COUNT + 1])
{
    Turn turn;
    begin_in(previewer, slot, &turn);
    memset(danger, 0, (COMPASS_WAIT + 1) * sizeof *danger);
    for (Pending pending = {0}; threat_next(&turn, &pending);) {
        const Action *action = pending.use.action;
        for (int i = 0; i < action->part_count && pending.delay == 1 && !action->follows; i++) {
            add_danger(&turn, &pending.use, &action->parts[i], danger);
        }
    }
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (actor_is(turn.player, STATUS_HELD) ||
            !motion_can_step(&turn, turn.player, hex_step(turn.player->at, direction))) {
            danger[direction] = -1;
        }
    }
}

Odds preview_odds(Previewer *previewer, ActorId foe)
{
    Turn turn;
    begin_in(previewer, 0, &turn);
    fork_into(previewer, SLOT_SCRATCH, &turn);
    Actor *monster = world_actor(turn.world, foe);
    Odds odds = {0};
    if (!monster || actor_is_player(monster)) {
        return odds;
    }
    const MonsterDef *def = turn_def(&turn, monster);
    Use use = turn_use(&turn, NULL, monster, turn.player->at);
    odds.its_blows = odds_blows(&turn, use, def->attacks, def->attack_count, turn.player);

    PlainBump bump;
    use = footwork_plain_bump(&turn, monster->at, &bump);
    odds.bumps = odds_blows(&turn, use, &bump.action, 1, monster);
    const Hero *hero = &turn.world->hero;
    int weapon = hero_worn(hero, previewer->content, ITEM_WEAPON);
    if (weapon != NO_SLOT) {
        const Perks *perks = &previewer->content->items[hero->pack[weapon].def].perks;
        use.means = MEANS_WEAPON;
        odds.weapon_steps = odds_blows(&turn, use, perks->actions, perks->action_count, monster);
    }
    return odds;
}
