#include "preview/previewer.h"

#include "preview/imagine.h"
#include "preview/unexplained.h"
#include "rules/combat/footwork.h"
#include "rules/combat/missile.h"
#include "rules/combat/motion.h"
#include "rules/combat/threat.h"
#include "rules/combat/wound.h"
#include "rules/turn/action.h"
#include "rules/turn/area.h"
#include "rules/turn/play.h"

struct Previewer {
    const Content *content;
    const View *view;
    Tools *tools;
    bool imagined;                         /* whether worlds[0] has been made from the view yet */
    Unexplained unexplained;               /* by worlds[0] */
    World *worlds[PREVIEW_MAX_PLIES + 1];  /* before each ply; made when first needed */
    Vision visions[PREVIEW_MAX_PLIES + 1]; /* the player's, in each of those worlds */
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
    for (int i = 0; i < COUNT_OF(previewer->worlds); i++) {
        if (previewer->worlds[i]) {
            world_release(previewer->worlds[i]);
            free(previewer->worlds[i]);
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

static World *world_before(Previewer *previewer, int ply)
{
    if (!previewer->worlds[ply]) {
        previewer->worlds[ply] = memory_new(1, sizeof(World));
    }
    if (ply == 0 && !previewer->imagined) {
        imagine_world(previewer->worlds[0], previewer->content, previewer->view);
        previewer->visions[0] = imagine_vision(previewer->view);
        Turn turn;
        turn_begin_from(&turn, previewer->worlds[0], previewer->tools, &previewer->visions[0]);
        unexplained_find(&previewer->unexplained, &turn, previewer->view);
        previewer->imagined = true;
    }
    return previewer->worlds[ply];
}

static void begin_ply(Previewer *previewer, int ply, Turn *turn)
{
    World *world = world_before(previewer, ply);
    turn_begin_from(turn, world, previewer->tools, &previewer->visions[ply]);
}

/* The shrine and the way on depend on monsters out of sight, of which the view has the upshot. */
static Refusal check(const Previewer *previewer, Turn *turn, Command command)
{
    const View *view = previewer->view;
    Refusal refusal = play_check(turn, command);
    if (command.kind == COMMAND_DESCEND && refusal == REFUSAL_NONE && view->exit_sealed) {
        return REFUSAL_KEEPER_LIVES;
    }
    if (command.kind == COMMAND_CHOOSE && view->shrine == SHRINE_GUARDED &&
        level_is(turn->level, turn->player->at, TERRAIN_SHRINE) && !turn_run_is_over(turn)) {
        return REFUSAL_SHRINE_GUARDED;
    }
    return refusal;
}

Forecast preview_try(Previewer *previewer, int ply, Command command)
{
    World *world = world_before(previewer, ply);
    Turn turn;
    begin_ply(previewer, ply, &turn);
    Refusal refusal = check(previewer, &turn, command);
    turn.result.refusal = refusal;
    if (refusal == REFUSAL_NONE) {
        World *after = world_before(previewer, ply + 1);
        world_copy(after, world);
        world = after;
        turn_move_to(&turn, world);
        /* What lies below, or is on offer, cannot be worked out from here. */
        if (play_is_answered(command)) {
            play_act(&turn, command);
            if (ply == 0) {
                unexplained_land(&previewer->unexplained, &turn);
            }
            play_answer(&turn, command);
        }
        previewer->visions[ply + 1] = *turn_vision(&turn);
    }
    return (Forecast){turn.result, world_player(world), &world->hero, world->actor_count - 1,
                      &world->actors[1]};
}

Preview preview_command(Previewer *previewer, Command command)
{
    return preview_try(previewer, 0, command).preview;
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
    begin_ply(previewer, 0, &turn);
    aim->path.count = 0;
    aim->area.count = 0;
    bool aimed = command.kind == COMMAND_THROW || command.kind == COMMAND_FIRE;
    Refusal refusal = aimed ? play_check(&turn, command) : REFUSAL_MALFORMED;
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    Use use = missile_aim(&turn, command, &aim->path);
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

typedef struct {
    const Turn *turn;
    int *danger;
} Dangers;

static void add_danger(void *context, const ThreatHex *threat)
{
    const Dangers *dangers = context;
    Hex offset = turn_offset(dangers->turn, dangers->turn->player->at, threat->at);
    if (threat->delay == 1 && hex_length(offset) <= 1) {
        int place = hex_length(offset) == 0 ? COMPASS_WAIT : (int)hex_direction(offset);
        dangers->danger[place] += int_max(threat->damage, 1);
    }
}

void preview_danger(Previewer *previewer, int ply, int danger[DIRECTION_COUNT + 1])
{
    Turn turn;
    begin_ply(previewer, ply + 1, &turn);
    for (int i = 0; i <= COMPASS_WAIT; i++) {
        danger[i] = 0;
    }
    threat_visit(&turn, add_danger, &(Dangers){&turn, danger});
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (actor_is(turn.player, STATUS_HELD) ||
            !motion_can_step(&turn, turn.player, hex_step(turn.player->at, direction))) {
            danger[direction] = -1;
        }
    }
}

/* The damage of an action's worst part, were the two standing face to face. */
static int blow_between(Turn *turn, Use use, const Actor *victim)
{
    Actor facing = *victim;
    facing.at = level_step(turn->level, use.from, DIRECTION_E);
    facing.facing = DIRECTION_W;
    facing.awareness = AWARENESS_HUNTING;
    int most = 0;
    for (int i = 0; i < use.action->part_count; i++) {
        const Part *part = &use.action->parts[i];
        Impact impact = {&use, part, &facing, facing.at};
        int damage = 0;
        for (int j = 0; j < part->effect_count && !part_is_on_self(part); j++) {
            damage += wound_damage(turn, &impact, &part->effects[j]);
        }
        most = int_max(most, damage);
    }
    return most;
}

static int blows_needed(Turn *turn, const Action actions[], int count, Use use, const Actor *victim)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        use.action = &actions[i];
        if (use.means != MEANS_WEAPON || trigger_is_footwork(use.action->trigger)) {
            most = int_max(most, blow_between(turn, use, victim));
        }
    }
    return most > 0 ? (victim->life + most - 1) / most : 0;
}

Odds preview_odds(Previewer *previewer, ActorId foe)
{
    Turn turn;
    turn_begin(&turn, world_before(previewer, 0), previewer->tools);
    Actor *monster = world_actor(turn.world, foe);
    Odds odds = {0};
    if (!monster || actor_is_player(monster)) {
        return odds;
    }
    Action bump;
    Use use = footwork_plain_bump(&turn, monster->at, &bump);
    odds.bumps = blows_needed(&turn, &bump, 1, use, monster);

    const Hero *hero = &turn.world->hero;
    int weapon = hero_worn(hero, previewer->content, ITEM_WEAPON);
    if (weapon != NO_SLOT) {
        const Perks *perks = &previewer->content->items[hero->pack[weapon].def].perks;
        use.means = MEANS_WEAPON;
        odds.weapon_steps = blows_needed(&turn, perks->actions, perks->action_count, use, monster);
    }
    const MonsterDef *def = turn_def(&turn, monster);
    use = action_use(&turn, NULL, monster, turn.player->at);
    odds.its_blows = blows_needed(&turn, def->attacks, def->attack_count, use, turn.player);
    return odds;
}
