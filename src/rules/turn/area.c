#include "rules/turn/area.h"

#include "rules/lands/lane.h"

/* It goes by the trigger, as an item's blast on a fuse has neither actor nor origin. */
int area_size(const Turn *turn, const Use *use, const Area *area)
{
    Trigger trigger = use->action->trigger;
    bool from_item = trigger == TRIGGER_USE || trigger == TRIGGER_THROW || trigger == TRIGGER_FIRE;
    bool swells = area->shape == SHAPE_DISC || area->shape == SHAPE_WEDGE;
    int bonus = from_item && swells ? actor_stat(turn->player, STAT_BLAST) : 0;
    return int_clamp(area->size + bonus, 1, SHAPE_MAX_SIZE);
}

static bool has_hollow_way(const Level *level, Hex middle, Hex offset)
{
    for (LineSide side = LINE_LEFT; side <= LINE_RIGHT; side++) {
        bool hollow = true;
        for (Line line = line_start(offset, side); hollow && line_next(&line);) {
            hollow = hex_equal(line.at, offset) ||
                     !level_is(level, hex_add(middle, line.at), TERRAIN_SOLID);
        }
        if (hollow) {
            return true;
        }
    }
    return false;
}

/* Turns a list of offsets, nearest first, into the hexes that a blast from the middle gets to:
 * those that it would see, were only solids opaque. A disc or a wedge holds the way to each of its
 * hexes, so none is sheltered until one is solid. Level.hollow is quick, but knows of no veil. */
static void spread(const Turn *turn, const Use *use, const Part *part, int size, HexList *list)
{
    const Level *level = turn->level;
    const Grid grid = level->grid;
    Hex middle = grid_normalise(&grid, area_middle(use, part));
    bool spares_middle = part->area.anchor == ANCHOR_SELF && use->actor && use->actor->life > 0;
    bool digs = part_has_effect(part, EFFECT_DIG);
    bool open = part->area.shape == SHAPE_DISC || part->area.shape == SHAPE_WEDGE;
    bool is_small = size <= 1;
    bool traced = false;
    Vision reach;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        Hex offset = list->hexes[i];
        Hex hex = hex_add(middle, offset);
        bool plain = digs || open || is_small;
        if (!plain && !traced && !level->veil) {
            sight_compute(&SIGHT_TABLE, &level->hollow, middle, &reach);
            traced = true;
        }
        if (grid_contains(&grid, hex) && !(spares_middle && hex_equal(hex, middle)) &&
            (plain || (traced ? sight_mask_has(&reach.seen, offset)
                              : has_hollow_way(level, middle, offset)))) {
            list->hexes[kept++] = grid_normalise(&grid, hex);
        }
        open = open && !level_is(level, hex, TERRAIN_SOLID);
    }
    list->count = kept;
}

void area_hexes(const Turn *turn, const Use *use, const Part *part, HexList *out)
{
    const Level *level = turn->level;
    Hex middle = grid_normalise(&level->grid, area_middle(use, part));
    Direction direction = direction_turn(use->direction, part->area.turn);
    int size = area_size(turn, use, &part->area);
    out->count = 0;
    switch (part->area.shape) {
    case SHAPE_LANE:
    case SHAPE_BEAM:
        lane_trace(turn, part, middle, direction, out);
        return;
    case SHAPE_STAR:
        for (int sides = 0; sides < DIRECTION_COUNT; sides++) {
            lane_trace(turn, part, middle, direction_turn(direction, sides), out);
        }
        return;
    case SHAPE_ARC:
        shape_arc(direction, size, out);
        break;
    case SHAPE_WEDGE:
        shape_wedge(direction, size, out);
        break;
    case SHAPE_RING:
        shape_ring(size, out);
        break;
    case SHAPE_DISC:
        shape_disc(size, out);
        break;
    case SHAPE_HEX:
    case SHAPE_COUNT:
        if (grid_contains(&level->grid, middle)) {
            hexlist_add(out, middle);
        }
        return;
    }
    spread(turn, use, part, size, out);
}

void area_course(const Turn *turn, const Use *use, const Part *part, HexList *out)
{
    if (area_runs(&part->area) || part->area.shape == SHAPE_HEX) {
        area_hexes(turn, use, part, out);
        return;
    }
    shape_disc(area_size(turn, use, &part->area), out);
    for (int i = 0; i < out->count; i++) {
        out->hexes[i] = hex_add(area_middle(use, part), out->hexes[i]);
    }
}

/* A monster cannot help walking into its own echoes, or the marks that its steps leave. */
static bool is_own_wake(const Use *use, const Actor *creature)
{
    return use->side == SIDE_MONSTERS && use->owner == creature->id &&
           (actor_has(creature, TRAIT_ECHOES) || use->action->trigger == TRIGGER_STEP);
}

bool area_affects(const Use *use, const Part *part, const Actor *creature)
{
    if (is_own_wake(use, creature)) {
        return false;
    }
    bool ally = use->side == actor_side(creature);
    return part->area.whom == WHOM_ALL || ally == (part->area.whom == WHOM_ALLIES);
}
