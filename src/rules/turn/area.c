#include "rules/turn/area.h"

#include "rules/lands/lane.h"

/* It goes by the trigger, as an item's blast on a fuse has neither actor nor origin. */
static int size_of(const Turn *turn, const Use *use, const Area *area)
{
    Trigger trigger = use->action->trigger;
    bool from_item = trigger == TRIGGER_USE || trigger == TRIGGER_THROW || trigger == TRIGGER_FIRE;
    bool swells = area->shape == SHAPE_DISC || area->shape == SHAPE_WEDGE;
    int bonus = from_item && swells ? actor_stat(turn->player, STAT_BLAST) : 0;
    return int_clamp(area->size + bonus, 1, SHAPE_MAX_SIZE);
}

/* Turns a list of offsets, nearest first, into the hexes that a blast from the middle gets to:
 * those that it would see, were only solids opaque. A disc or a wedge holds the way to each of its
 * hexes, so none is sheltered until one is solid. */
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
        int index = grid_index(&grid, hex);
        bool plain = digs || open || is_small;
        if (!plain && !traced) {
            sight_compute(turn->tools->sight, &level->hollow, middle, &reach);
            traced = true;
        }
        if (index != GRID_OUTSIDE && !(spares_middle && hex_equal(hex, middle)) &&
            (plain || sight_mask_has(&reach.seen, offset))) {
            list->hexes[kept++] = grid_normalise(&grid, hex);
        }
        open = open && index != GRID_OUTSIDE && !(level->tiles[index].flags & TERRAIN_SOLID);
    }
    list->count = kept;
}

void area_hexes(const Turn *turn, const Use *use, const Part *part, HexList *out)
{
    const Level *level = turn->level;
    Hex middle = grid_normalise(&level->grid, area_middle(use, part));
    Direction direction = direction_turn(use->direction, part->area.turn);
    int size = size_of(turn, use, &part->area);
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

/* A monster cannot help walking into its own echoes, or the marks that its steps leave. */
static bool is_own_wake(const Use *use, const Actor *creature)
{
    return use->owner == creature->id &&
           (actor_has(creature, TRAIT_ECHOES) ||
            (use->side == SIDE_MONSTERS && use->action->trigger == TRIGGER_STEP));
}

bool area_affects(const Use *use, const Part *part, const Actor *creature)
{
    if (is_own_wake(use, creature)) {
        return false;
    }
    bool ally = use->side == actor_side(creature);
    return part->area.whom == WHOM_ALL || ally == (part->area.whom == WHOM_ALLIES);
}
