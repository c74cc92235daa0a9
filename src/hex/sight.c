#include "hex/sight.h"

_Static_assert((int)SIGHT_WIDTH <= (int)GRID_MIN_RING_WIDTH, "no hex may be in sight twice");

void sight_mask_add(SightMask *mask, Hex offset)
{
    mask->rows[offset.y + SIGHT_RADIUS] |= (uint16_t)(1U << (offset.x + SIGHT_RADIUS));
}

static void add_target(SightTable *table, Hex target)
{
    sight_mask_add(&table->disc, target);
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        if (hex_length(hex_step(target, direction)) < hex_length(target)) {
            sight_mask_add(&table->inward[direction], target);
        }
    }
    for (LineSide side = LINE_LEFT; side <= LINE_RIGHT; side++) {
        Line line = line_start(target, side);
        while (line_next(&line) && !hex_equal(line.at, target)) {
            Shadow *shadow = &table->shadows[line.at.y + SIGHT_RADIUS][line.at.x + SIGHT_RADIUS];
            sight_mask_add(&shadow->sides[side], target);
            sight_mask_add(&table->casters, line.at);
        }
    }
}

void sight_table_work_out(SightTable *table)
{
    *table = (SightTable){0};
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++) {
            if (hex_length((Hex){x, y}) <= SIGHT_RADIUS) {
                add_target(table, (Hex){x, y});
            }
        }
    }
}

/* Each half fits a vector register, where a compiler can then keep it between calls. */
static void mask_merge(SightMask *mask, const SightMask *more)
{
    for (int row = 0; row < SIGHT_ROWS / 2; row++) {
        mask->rows[row] |= more->rows[row];
        mask->rows[row + SIGHT_ROWS / 2] |= more->rows[row + SIGHT_ROWS / 2];
    }
}

/* A hex is hidden if it is in the shadow of something on the left and of something on the right. */
static SightMask find_seen(const SightTable *table, const SightMask *clear)
{
    SightMask left = {0};
    SightMask right = {0};
    for (int y = 0; y < SIGHT_WIDTH; y++) {
        unsigned opaque = table->casters.rows[y] & ~(unsigned)clear->rows[y];
        for (; opaque != 0; opaque &= opaque - 1) {
            const Shadow *shadow = &table->shadows[y][__builtin_ctz(opaque)];
            mask_merge(&left, &shadow->sides[LINE_LEFT]);
            mask_merge(&right, &shadow->sides[LINE_RIGHT]);
        }
    }
    SightMask seen;
    for (int row = 0; row < SIGHT_ROWS; row++) {
        seen.rows[row] = (uint16_t)(table->disc.rows[row] & ~(left.rows[row] & right.rows[row]));
    }
    return seen;
}

static SightMask find_shown(const SightTable *table, const SightMask *clear, const SightMask *seen)
{
    uint16_t padded[1 + SIGHT_ROWS + 1] = {0};
    uint16_t *lit = padded + 1;
    for (int y = 0; y < SIGHT_ROWS; y++) {
        lit[y] = seen->rows[y] & clear->rows[y];
    }
    const SightMask *inward = table->inward;
    SightMask shown;
    for (int y = 0; y < SIGHT_ROWS; y++) {
        int beside_lit = (inward[DIRECTION_E].rows[y] & lit[y] >> 1) |
                         (inward[DIRECTION_SE].rows[y] & lit[y + 1] >> 1) |
                         (inward[DIRECTION_SW].rows[y] & lit[y + 1]) |
                         (inward[DIRECTION_W].rows[y] & lit[y] << 1) |
                         (inward[DIRECTION_NW].rows[y] & lit[y - 1] << 1) |
                         (inward[DIRECTION_NE].rows[y] & lit[y - 1]);
        shown.rows[y] = (uint16_t)(seen->rows[y] | (beside_lit & ~clear->rows[y]));
    }
    return shown;
}

void sight_compute(const SightTable *table, const HexSet *clear, Hex eye, Vision *vision)
{
    SightMask nearby = {0};
    Hex corner = {eye.x - SIGHT_RADIUS, eye.y - SIGHT_RADIUS};
    hexset_window(clear, corner, SIGHT_WIDTH, nearby.rows);
    vision->grid = clear->grid;
    vision->eye = eye;
    vision->seen = find_seen(table, &nearby);
    vision->shown = find_shown(table, &nearby, &vision->seen);
}

void sight_shorten(Vision *vision, int radius)
{
    SightMask disc = {0};
    for (int y = -radius; y <= radius; y++) {
        for (int x = int_max(y, 0) - radius; x <= int_min(y, 0) + radius; x++) {
            sight_mask_add(&disc, (Hex){x, y});
        }
    }
    for (int row = 0; row < SIGHT_ROWS; row++) {
        vision->seen.rows[row] &= disc.rows[row];
        vision->shown.rows[row] &= disc.rows[row];
    }
}

bool sight_line_is_clear(const HexSet *clear, Hex from, Hex to, LineSide side)
{
    Line line = line_start(grid_offset(&clear->grid, from, to), side);
    while (line_next(&line) && !hex_equal(line.at, line.end)) {
        if (!hexset_has(clear, hex_add(from, line.at))) {
            return false;
        }
    }
    return true;
}

bool sight_between(const HexSet *clear, Hex a, Hex b)
{
    return sight_line_is_clear(clear, a, b, LINE_LEFT) ||
           sight_line_is_clear(clear, a, b, LINE_RIGHT);
}

bool sight_shows(const HexSet *clear, Hex eye, Hex hex, int radius)
{
    int distance = grid_distance(&clear->grid, eye, hex);
    if (distance > radius) {
        return false;
    }
    if (sight_between(clear, eye, hex)) {
        return true;
    }
    if (hexset_has(clear, hex)) {
        return false;
    }
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex beside = hex_step(hex, direction);
        if (hexset_has(clear, beside) && grid_distance(&clear->grid, eye, beside) < distance &&
            sight_between(clear, eye, beside)) {
            return true;
        }
    }
    return false;
}
