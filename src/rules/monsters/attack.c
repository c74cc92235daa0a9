#include "rules/monsters/attack.h"

#include <limits.h>

#include "rules/combat/threat.h"
#include "rules/lands/lane.h"
#include "rules/turn/action.h"
#include "rules/turn/area.h"
#include "rules/turn/condition.h"

/* What an aim is worth, where to cover the player is worth 1. */
enum {
    WORTH_LEAD = 12,
    WORTH_ESCAPE = 2,
    WORTH_ALLY_HIT = -4,
};

/* What an attack would cover, as a monster weighs it. */
typedef struct {
    bool player;
    bool lead;   /* the hex that the player is expected to step to */
    int escapes; /* hexes beside the player that nothing has marked yet */
    int allies_hit;
    int allies_helped;
    bool wants_allies;
} Cover;

/* Where the player would be if they moved again as they just have. */
static Hex hex_foreseen(const Turn *turn)
{
    Hex moved = turn_offset(turn, turn->player_start, turn->player->at);
    return hex_length(moved) == 0 ? turn->player->at
                                  : level_step(turn->level, turn->player->at, hex_direction(moved));
}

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
            cover->lead |= hex_equal(hex, hex_foreseen(turn));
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
    return attack->range > 0;
}

/* No hex further off than this can be hit. */
static int reach_of(const Action *attack, bool harmful)
{
    if (targets_player(attack) || !harmful) {
        return targets_player(attack) ? attack->range : SIGHT_RADIUS;
    }
    int reach = 0;
    for (int i = 0; i < attack->part_count; i++) {
        const Area *area = &attack->parts[i].area;
        reach = int_max(reach, area->size + (area->anchor == ANCHOR_TARGET));
    }
    return reach;
}

static Use straight_at_player(const Turn *turn, Actor *monster, int attack, Hex from)
{
    return (Use){
        .action = &turn_def(turn, monster)->attacks[attack],
        .actor = monster,
        .side = SIDE_MONSTERS,
        .from = from,
        .target = turn->player->at,
        .direction = turn_direction(turn, from, turn->player->at),
    };
}

/* An attack from one hex, and what is true of it however it is aimed. */
typedef struct {
    Use plain; /* straight at the player */
    bool harmful;
    bool cuts_off; /* a cunning monster leaves a marked player to others, and cuts off an escape */
    bool leads;    /* one that foresees goes for the hex that the player's last step leads to */
    int reach;
} Prospect;

static bool may_aim_off(const Prospect *prospect)
{
    return prospect->cuts_off || prospect->leads;
}

static void survey(const Turn *turn, Actor *monster, int attack, Hex from, Prospect *prospect)
{
    prospect->plain = straight_at_player(turn, monster, attack, from);
    const Action *action = prospect->plain.action;
    prospect->harmful = threat_is_harmful(&prospect->plain);
    const HexSet *marked = &turn->tools->marked;
    bool marks_ground = prospect->harmful && !action->follows;
    prospect->cuts_off =
        marks_ground && actor_has(monster, TRAIT_CUNNING) && hexset_has(marked, turn->player->at);
    prospect->leads = marks_ground && actor_has(monster, TRAIT_FORESEES);
    prospect->reach = reach_of(action, prospect->harmful);
    if (!targets_player(action) && lane_is_carried(turn->level, from, prospect->reach)) {
        prospect->reach = int_max(prospect->reach, SIGHT_RADIUS);
    }
}

/* How many ways of aiming it there are to weigh. */
static int count_aims(const Turn *turn, const Prospect *prospect)
{
    const Use *plain = &prospect->plain;
    if (turn_distance(turn, plain->from, plain->target) > prospect->reach + may_aim_off(prospect) ||
        !condition_holds(turn, plain)) {
        return 0;
    }
    if (!targets_player(plain->action)) {
        return DIRECTION_COUNT;
    }
    return may_aim_off(prospect) ? 1 + DIRECTION_COUNT : 1;
}

/* The nth of them, the plainest first. Returns false if it is out of range or sight. */
static bool nth_aim(const Turn *turn, const Prospect *prospect, int nth, Use *use)
{
    *use = prospect->plain;
    if (!targets_player(use->action)) {
        use->direction = direction_fan(use->direction, nth);
        use->target = level_step(turn->level, use->from, use->direction);
        return true;
    }
    if (nth == 0) {
        return true;
    }
    use->target = level_step(turn->level, use->target, (Direction)(nth - 1));
    use->direction = turn_direction(turn, use->from, use->target);
    int distance = turn_distance(turn, use->from, use->target);
    return distance > 0 && distance <= prospect->reach &&
           sight_between(&turn->level->clear, use->from, use->target);
}

/* False only if a part clearly points away from the player, which is cheaper to tell than what it
 * covers. A beam may be bent back, a long lane may lap, and the other shapes face all ways. */
static bool may_cover_player(const Turn *turn, const Use *use, const Part *part)
{
    Hex offset = turn_offset(turn, area_middle(use, part), turn->player->at);
    Direction direction = direction_turn(use->direction, part->area.turn);
    switch (part->area.shape) {
    case SHAPE_HEX:
        return hex_length(offset) == 0;
    case SHAPE_LANE:
        return hex_equal(offset, hex_scale(hex_unit(direction), hex_length(offset))) ||
               (grid_wraps_x(&turn->level->grid) && part->area.size >= CARRIED_LENGTH);
    case SHAPE_ARC:
    case SHAPE_WEDGE:
        return hex_is_ahead(offset, direction);
    default:
        return true;
    }
}

/* Whether an aim is of no use unless it covers the player, and cannot. */
static bool is_wide(const Turn *turn, const Prospect *prospect, const Use *use)
{
    if (!prospect->harmful || may_aim_off(prospect) || targets_player(use->action)) {
        return false;
    }
    for (int i = 0; i < use->action->part_count; i++) {
        if (may_cover_player(turn, use, &use->action->parts[i])) {
            return false;
        }
    }
    return true;
}

/* How good an attack is as it is aimed, or INT_MIN if it does not fit. */
static int weigh(const Turn *turn, const Prospect *prospect, const Use *use)
{
    if (is_wide(turn, prospect, use)) {
        return INT_MIN;
    }
    Cover cover = cover_of(turn, use);
    bool at_player = targets_player(use->action)
                         ? hex_equal(use->target, turn->player->at) &&
                               turn_distance(turn, use->from, use->target) <= prospect->reach
                         : cover.player || !prospect->harmful;
    bool heads_off = cover.lead && prospect->leads;
    bool of_use = at_player || heads_off || (cover.escapes > 0 && prospect->cuts_off);
    if (!of_use || (cover.wants_allies && !cover.player && cover.allies_helped == 0) ||
        (cover.allies_hit > 0 && actor_has(use->actor, TRAIT_WARY))) {
        return INT_MIN;
    }
    return (heads_off ? WORTH_LEAD : 0) + WORTH_ESCAPE * cover.escapes + cover.player +
           WORTH_ALLY_HIT * cover.allies_hit;
}

/* Whether it covers the same hexes however it is aimed, so that one aim stands for all. */
static bool is_round(const Action *attack)
{
    bool round = !targets_player(attack);
    for (int i = 0; i < attack->part_count; i++) {
        Area area = attack->parts[i].area;
        round = round && area.anchor == ANCHOR_SELF &&
                (area.shape == SHAPE_RING || area.shape == SHAPE_DISC || area.shape == SHAPE_STAR ||
                 area.shape == SHAPE_HEX);
    }
    return round;
}

static bool any_aim_fits(const Turn *turn, const Prospect *prospect)
{
    int count = count_aims(turn, prospect);
    count = is_round(prospect->plain.action) ? int_min(count, 1) : count;
    for (int nth = 0; nth < count; nth++) {
        Use use;
        if (nth_aim(turn, prospect, nth, &use) && weigh(turn, prospect, &use) > INT_MIN) {
            return true;
        }
    }
    return false;
}

/* Finds the best aim that is within `sides` of the monster's facing. */
static bool find_best_aim(const Turn *turn, const Prospect *prospect, int sides, Use *best)
{
    int count = count_aims(turn, prospect);
    int most = INT_MIN;
    for (int nth = 0; nth < count; nth++) {
        Use use;
        if (!nth_aim(turn, prospect, nth, &use) ||
            abs(direction_difference(use.actor->facing, use.direction)) > sides) {
            continue;
        }
        int worth = weigh(turn, prospect, &use);
        if (worth > most) {
            most = worth;
            *best = use;
        }
        if (is_round(use.action)) {
            break;
        }
    }
    return most > INT_MIN;
}

/* The attacks that a monster may choose from, in order of preference. A pattern offers only its
 * next, passing over any whose condition fails. */
static int list_choices(const Turn *turn, Actor *monster, int choices[MONSTER_MAX_ATTACKS])
{
    const MonsterDef *def = turn_def(turn, monster);
    if (!actor_has(monster, TRAIT_PATTERN)) {
        for (int i = 0; i < def->attack_count; i++) {
            choices[i] = i;
        }
        return def->attack_count;
    }
    for (int i = 0; i < def->attack_count; i++) {
        int attack = (monster->next_attack + i) % def->attack_count;
        Use use = straight_at_player(turn, monster, attack, monster->at);
        if (condition_holds(turn, &use)) {
            choices[0] = attack;
            return 1;
        }
    }
    return 0;
}

/* The declared one will have begun to rest. */
static int turns_to_wait(const Turn *turn, const Actor *monster, int attack)
{
    return attack == monster->intent.attack ? turn_def(turn, monster)->attacks[attack].cooldown
                                            : monster->cooldowns[attack];
}

int attack_next(const Turn *turn, Actor *monster)
{
    int choices[MONSTER_MAX_ATTACKS];
    int count = list_choices(turn, monster, choices);
    int next = NO_ATTACK;
    for (int i = 0; i < count; i++) {
        Use use = straight_at_player(turn, monster, choices[i], monster->at);
        if (condition_holds(turn, &use) &&
            (next == NO_ATTACK ||
             turns_to_wait(turn, monster, choices[i]) < turns_to_wait(turn, monster, next))) {
            next = choices[i];
        }
    }
    return next;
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
        Prospect prospect;
        survey(turn, monster, choices[i], from, &prospect);
        if ((count == 1 || prospect.harmful) && any_aim_fits(turn, &prospect)) {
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

/* Whether it is aimed at where the player is expected, and not at where they are. */
static bool anticipates(const Turn *turn, const Prospect *prospect, const Use *use)
{
    if (!prospect->leads) {
        return false;
    }
    Cover cover = cover_of(turn, use);
    return cover.lead && !cover.player;
}

static void declare(Turn *turn, int attack, const Prospect *prospect, const Use *use)
{
    Actor *monster = use->actor;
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
    if (anticipates(turn, prospect, use)) {
        turn_report(turn, monster, NULL, (Event){.kind = EVENT_ANTICIPATED});
    } else if (is_news(turn, monster, action)) {
        turn_report(turn, monster, NULL, (Event){.kind = EVENT_DECLARED, .text = action->verb});
    }
}

bool attack_declare(Turn *turn, Actor *monster, int sides)
{
    int choices[MONSTER_MAX_ATTACKS];
    int count = list_choices(turn, monster, choices);
    for (int i = 0; i < count; i++) {
        int attack = choices[i];
        if (monster->cooldowns[attack] > 0) {
            continue;
        }
        Prospect prospect;
        survey(turn, monster, attack, monster->at, &prospect);
        Use use;
        if (find_best_aim(turn, &prospect, sides, &use)) {
            declare(turn, attack, &prospect, &use);
            return true;
        }
    }
    return false;
}
