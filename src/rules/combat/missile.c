#include "rules/combat/missile.h"

#include "rules/combat/pack.h"
#include "rules/turn/action.h"
#include "rules/turn/foresight.h"

static const Action *action_of(const ItemDef *def, Command command)
{
    return command.kind == COMMAND_THROW ? def->throw : def->fire;
}

static bool is_coordinate(int value)
{
    return value >= -2 * GRID_MAX_SIDE && value <= 2 * GRID_MAX_SIDE;
}

Refusal missile_check(Turn *turn, Command command)
{
    const ItemDef *def = pack_def(turn->world, command.slot);
    if (!def) {
        return REFUSAL_NO_SUCH_ITEM;
    }
    const Action *action = action_of(def, command);
    if (!action) {
        return command.kind == COMMAND_THROW ? REFUSAL_CANNOT_THROW : REFUSAL_CANNOT_FIRE;
    }
    if (turn->world->hero.pack[command.slot].count == 0) {
        return REFUSAL_NO_CHARGES;
    }
    if (!is_coordinate(command.target.x) || !is_coordinate(command.target.y) ||
        !grid_contains(&turn->level->grid, command.target) ||
        !vision_sees(&turn->at_start, command.target)) {
        return REFUSAL_OUT_OF_SIGHT;
    }
    int distance = turn_distance(turn, turn->player->at, command.target);
    if (distance == 0) {
        return REFUSAL_OWN_HEX;
    }
    if (distance > hero_range(turn->player, action)) {
        return REFUSAL_OUT_OF_RANGE;
    }
    return breath_suffices(turn->player, action->cost) ? REFUSAL_NONE : REFUSAL_NO_BREATH;
}

/* Flies along one segment, to the target or the first creature. Returns whether it got there. */
static bool fly(const Turn *turn, const Use *use, LineSide side, HexList *path)
{
    Line line = line_start(turn_offset(turn, use->from, use->target), side);
    path->count = 0;
    while (line_next(&line)) {
        Hex hex = grid_add(&turn->level->grid, use->from, line.at);
        hexlist_add(path, hex);
        if (!use->action->lobbed && world_is_occupied(turn->world, hex)) {
            break;
        }
    }
    return hex_equal(line.at, line.end);
}

/* Of two clear segments it takes the one that reaches the target, else the left. */
static void choose_path(const Turn *turn, const Use *use, HexList *path)
{
    bool right_is_clear = foresight_seems_clear(turn, use->from, use->target, LINE_RIGHT);
    bool left_is_clear =
        !right_is_clear || foresight_seems_clear(turn, use->from, use->target, LINE_LEFT);
    if (left_is_clear && fly(turn, use, LINE_LEFT, path)) {
        return;
    }
    bool right_reaches = right_is_clear && fly(turn, use, LINE_RIGHT, path);
    if (left_is_clear && !right_reaches) {
        fly(turn, use, LINE_LEFT, path);
    }
}

/* A beam or a cone leaves the hand by itself; anything else has to get to its target. */
static bool needs_flight(const Action *action)
{
    for (int i = 0; i < action->part_count; i++) {
        const Part *part = &action->parts[i];
        if (part->area.anchor == ANCHOR_TARGET || part_is_on_self(part)) {
            return true;
        }
    }
    return false;
}

Use missile_aim(Turn *turn, Command command, HexList *path)
{
    const Action *action = action_of(pack_def(turn->world, command.slot), command);
    Hex target = grid_normalise(&turn->level->grid, command.target);
    Use use = turn_use(turn, action, turn->player, target);
    use.means = MEANS_MISSILE;
    path->count = 0;
    if (!needs_flight(action)) {
        return use;
    }
    choose_path(turn, &use, path);
    /* What is thrown at a wall comes down in front of it. */
    while (path->count > 1 && level_is(turn->level, path->hexes[path->count - 1], TERRAIN_SOLID) &&
           !world_is_occupied(turn->world, path->hexes[path->count - 1])) {
        path->count--;
    }
    use.target = path->count > 0 ? path->hexes[path->count - 1] : target;
    return use;
}

void missile_loose(Turn *turn, Command command)
{
    Actor *player = turn->player;
    const ItemDef *def = pack_def(turn->world, command.slot);
    Item one = {.def = turn->world->hero.pack[command.slot].def, .count = 1};
    HexList path;
    Use use = missile_aim(turn, command, &path);
    const Actor *victim = world_actor_at(turn->world, use.target);
    bool thrown = command.kind == COMMAND_THROW;
    turn->world->hero.foe = victim ? victim->id : turn->world->hero.foe;
    turn->result.verb = thrown ? "throw" : "fire";
    turn->result.is_blow = action_is_blow(use.action);
    player->facing = use.direction;
    breath_spend(player, use.action->cost);
    turn_report(turn, player, NULL,
                (Event){.kind = EVENT_USED, .verb = turn->result.verb, .text = def->def.look.name});
    Event flight = {.kind = EVENT_FLEW,
                    .who = turn_party(turn, player),
                    .look = def->def.look,
                    .at = player->at};
    turn_show(turn, flight, path.hexes, path.count);

    bool lands = thrown && def->lands;
    if (!lands || !actor_has(player, TRAIT_RETURNING)) {
        pack_spend(turn->world, command.slot);
        if (lands && level_is(turn->level, use.target, TERRAIN_CHASM)) {
            turn_warn(turn, (Warning){.kind = WARNING_LOST, .name = def->def.look.name});
            turn_tell(turn,
                      (Event){.kind = EVENT_LOST, .text = def->def.look.name, .at = use.target});
        } else if (lands) {
            bool rebounds = level_is(turn->level, use.target, TERRAIN_SOLID) && path.count == 1;
            int count = turn->world->item_count;
            pack_let_fall(turn, one, rebounds ? player->at : use.target);
            if (turn->world->item_count > count) {
                turn->world->items[count].thrown = true;
            }
        }
    }
    action_queue(turn, use);
    action_trigger(turn, player, TRIGGER_SHOOT, use.target);
}
