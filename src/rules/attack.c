#include "rules/attack.h"

#include <limits.h>

#include "rules/action.h"
#include "rules/area.h"
#include "rules/condition.h"
#include "rules/threat.h"

/* What an attack would cover, as a monster weighs it. */
typedef struct {
    bool player;
    int escapes; /* hexes beside the player that nothing has marked yet */
    int allies_hit;
    int allies_helped;
    bool wants_allies;
} Cover;

static void cover_part(const Turn *turn, const Use *use, const Part *part, Cover *cover)
{
    bool marked = threat_is_marked(use, part);
    bool helps = part->area.whom == WHOM_ALLIES;
    if (!marked && !helps) {
        return;
    }
    HexList hexes;
    area_hexes(turn, use, part, &hexes);
    cover->wants_allies |= helps;
    for (int i = 0; i < hexes.count; i++) {
        Hex hex = hexes.hexes[i];
        const Actor *there = world_actor_at(turn->world, hex);
        if (there == turn->player) {
            cover->player |= marked;
        } else if (there && there != use->actor && area_affects(use, part, there)) {
            cover->allies_hit += marked;
            cover->allies_helped += helps;
        } else if (marked && turn_is_beside_player(turn, hex)) {
            cover->escapes += !hexset_has(&turn->tools->marked, hex) &&
                              !level_is(turn->level, hex, TERRAIN_SOLID | TERRAIN_CHASM);
        }
    }
}

static Cover cover_of(const Turn *turn, const Use *use)
{
    Cover cover = {0};
    for (int i = 0; i < use->action->part_count; i++) {
        cover_part(turn, use, &use->action->parts[i], &cover);
    }
    return cover;
}

static bool targets_player(const Action *attack)
{
    return attack->range > 0 || attack->follows;
}

/* No hex further off than this can be hit. */
static int reach_of(const Use *use)
{
    const Action *attack = use->action;
    if (targets_player(attack) || !threat_is_harmful(use)) {
        return attack->range > 0 ? attack->range : SIGHT_RADIUS;
    }
    int reach = 0;
    for (int i = 0; i < attack->part_count; i++) {
        const Area *area = &attack->parts[i].area;
        reach = int_max(reach, area->size + (area->anchor == ANCHOR_TARGET));
    }
    return reach;
}

/* The use of an attack from a hex, at the player. */
static Use use_from(const Turn *turn, const Action *attack, Actor *monster, Hex from)
{
    Use use = action_use(turn, attack, monster, turn->player->at);
    use.from = from;
    use.direction = turn_direction(turn, from, turn->player->at);
    return use;
}

/* A cunning monster leaves a hex that is already marked to others, and cuts off an escape. */
static bool cuts_off(const Turn *turn, const Use *use)
{
    return actor_has(use->actor, TRAIT_CUNNING) && !use->action->follows &&
           hexset_has(&turn->tools->marked, turn->player->at) && threat_is_harmful(use);
}

/* How good an attack is as it is aimed, or INT_MIN if it does not fit. */
static int weigh(const Turn *turn, const Use *use)
{
    Cover cover = cover_of(turn, use);
    bool at_player = targets_player(use->action)
                         ? hex_equal(use->target, turn->player->at) &&
                               turn_distance(turn, use->from, use->target) <= reach_of(use)
                         : cover.player || !threat_is_harmful(use);
    bool of_use = at_player || (cover.escapes > 0 && cuts_off(turn, use));
    if (!of_use || (cover.wants_allies && !cover.player && cover.allies_helped == 0) ||
        (cover.allies_hit > 0 && actor_has(use->actor, TRAIT_WARY))) {
        return INT_MIN;
    }
    return 2 * cover.escapes + cover.player - 4 * cover.allies_hit;
}

/* The nth way to aim an attack, the plainest first. Returns false if there is no such way. */
static bool nth_aim(const Turn *turn, Use *use, int nth)
{
    static const int TOWARD_PLAYER_FIRST[] = {0, 1, -1, 2, -2, 3};
    if (!targets_player(use->action)) {
        if (nth == DIRECTION_COUNT) {
            return false;
        }
        use->direction = direction_turn(use->direction, TOWARD_PLAYER_FIRST[nth]);
        use->target = level_step(turn->level, use->from, use->direction);
        return true;
    }
    if (nth == 0 || !cuts_off(turn, use)) {
        return nth == 0;
    }
    use->target = level_step(turn->level, use->target, (Direction)(nth - 1));
    use->direction = turn_direction(turn, use->from, use->target);
    int distance = turn_distance(turn, use->from, use->target);
    return distance > 0 && distance <= reach_of(use) &&
           sight_between(&turn->level->clear, use->from, use->target);
}

/* Turns a use at the player into the best aim that is within `sides` of the monster's facing. */
static bool aim(const Turn *turn, Use *use, int sides)
{
    if (turn_distance(turn, use->from, turn->player->at) > reach_of(use) + cuts_off(turn, use) ||
        !condition_holds(turn, use)) {
        return false;
    }
    const Use plain = *use;
    int best = INT_MIN;
    for (int nth = 0; nth <= DIRECTION_COUNT; nth++) {
        Use candidate = plain;
        if (!nth_aim(turn, &candidate, nth) ||
            abs(direction_difference(use->actor->facing, candidate.direction)) > sides) {
            continue;
        }
        int worth = weigh(turn, &candidate);
        if (worth > best) {
            best = worth;
            *use = candidate;
        }
    }
    return best > INT_MIN;
}

/* The attacks that a monster may choose from, in order of preference. A pattern offers only its
 * next, passing over any whose condition fails. */
static int list_choices(const Turn *turn, Actor *monster, int choices[MONSTER_MAX_ATTACKS])
{
    const MonsterDef *def = turn_def(turn, monster);
    bool pattern = actor_has(monster, TRAIT_PATTERN);
    int count = 0;
    for (int i = 0; i < def->attack_count && !(pattern && count > 0); i++) {
        int attack = pattern ? (monster->next_attack + i) % def->attack_count : i;
        Use use = use_from(turn, &def->attacks[attack], monster, monster->at);
        if (!pattern || condition_holds(turn, &use)) {
            choices[count++] = attack;
        }
    }
    return count;
}

bool attack_is_ready(const Turn *turn, Actor *monster)
{
    int choices[MONSTER_MAX_ATTACKS];
    int count = list_choices(turn, monster, choices);
    for (int i = 0; i < count; i++) {
        if (monster->cooldowns[choices[i]] == 0) {
            return true;
        }
    }
    return false;
}

bool attack_reaches_from(Turn *turn, Actor *monster, Hex from)
{
    if (!turn_sees(turn, from)) {
        return false;
    }
    int choices[MONSTER_MAX_ATTACKS];
    int count = list_choices(turn, monster, choices);
    for (int i = 0; i < count; i++) {
        Use use = use_from(turn, &turn_def(turn, monster)->attacks[choices[i]], monster, from);
        if ((count == 1 || threat_is_harmful(&use)) && aim(turn, &use, DIRECTION_COUNT)) {
            return true;
        }
    }
    return false;
}

/* A foe at arm's length is always about to strike, and so is one that has just struck, unless it
 * goes through a pattern. Saying so each turn would drown the rest. */
static bool is_news(const Turn *turn, const Actor *monster, const Action *attack)
{
    bool repeats = monster->now.struck && !actor_has(monster, TRAIT_PATTERN);
    return attack->fuse > 0 || (!repeats && !turn_is_beside_player(turn, monster->at));
}

static void declare(Turn *turn, Actor *monster, int attack, const Use *use)
{
    const Action *action = use->action;
    monster->facing = use->direction;
    monster->next_attack = (attack + 1) % turn_def(turn, monster)->attack_count;
    threat_note(turn, use);
    if (action->fuse > 0) {
        monster->cooldowns[attack] = (uint8_t)int_min(action->cooldown + action->fuse, UINT8_MAX);
        action_queue(turn, *use);
    } else {
        monster->intent = (Intent){attack, turn_offset(turn, monster->at, use->target)};
    }
    if (is_news(turn, monster, action)) {
        turn_report(turn, monster, NULL, (Event){.kind = EVENT_DECLARED, .text = action->verb});
    }
}

bool attack_declare(Turn *turn, Actor *monster, int sides)
{
    int choices[MONSTER_MAX_ATTACKS];
    int count = list_choices(turn, monster, choices);
    for (int i = 0; i < count; i++) {
        int attack = choices[i];
        Use use = use_from(turn, &turn_def(turn, monster)->attacks[attack], monster, monster->at);
        if (monster->cooldowns[attack] == 0 && aim(turn, &use, sides)) {
            declare(turn, monster, attack, &use);
            return true;
        }
    }
    return false;
}
