#include "pilot/stride.h"

#include "model/footing.h"

enum {
    PILLAR_LENGTH = 1 /* a wall any longer than this has an opening where it ends */
};

static bool is_open(const View *view, Direction direction)
{
    const TerrainDef *ground = view_ground(view, hex_step(view->player.at, direction));
    return footing_admits(&view->player, ground->flags) || footing_opens(&view->player, ground);
}

/* Two ways out, with wall between them on both sides. One may be two hexes wide, at a bend. */
static bool is_in_corridor(const View *view)
{
    int open = 0;
    int ways = 0;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        open += is_open(view, direction);
        ways += is_open(view, direction) && !is_open(view, direction_turn(direction, 1));
    }
    return ways == 2 && open <= 3;
}

/* Turns toward the only way forward. False at a fork or a dead end. */
static bool follow_corridor(Stride *stride, const View *view)
{
    Direction left = direction_turn(stride->direction, -1);
    Direction right = direction_turn(stride->direction, 1);
    if (is_open(view, left) + is_open(view, stride->direction) + is_open(view, right) != 1) {
        return false;
    }
    if (!is_open(view, stride->direction)) {
        stride->direction = is_open(view, left) ? left : right;
    }
    return true;
}

static bool passes_opening(Stride *stride, const View *view)
{
    bool opening = false;
    for (int side = 0; side < 2; side++) {
        int turn = side == 0 ? -1 : 1;
        if (stride->steps == 0) {
            stride->walled[side] = !is_open(view, direction_turn(stride->direction, 2 * turn));
        }
        bool open = is_open(view, direction_turn(stride->direction, turn));
        opening |= open && stride->walled[side] > PILLAR_LENGTH;
        stride->walled[side] = open ? 0 : stride->walled[side] + 1;
    }
    return opening;
}

static bool is_of_interest(const View *view, Hex hex)
{
    return (view_flags(view, hex) & (TERRAIN_EXIT | TERRAIN_SHRINE)) || view_item_at(view, hex);
}

/* Underfoot, or about to be passed by. */
static bool meets_interest(const Stride *stride, const View *view)
{
    Hex at = view->player.at;
    return is_of_interest(view, at) ||
           is_of_interest(view, hex_step(at, direction_turn(stride->direction, -1))) ||
           is_of_interest(view, hex_step(at, direction_turn(stride->direction, 1)));
}

/* Picks the direction. False where the player would want to choose it. */
static bool steer(Stride *stride, const View *view)
{
    bool was_in_corridor = stride->in_corridor;
    bool opening = passes_opening(stride, view);
    stride->in_corridor = is_in_corridor(view);
    if (stride->steps == 0) {
        stride->start = view->player.at;
        return true;
    }
    if (meets_interest(stride, view) || hex_equal(view->player.at, stride->start)) {
        return false;
    }
    if (stride->in_corridor) {
        return follow_corridor(stride, view);
    }
    stride->direction = direction_turn(stride->direction, stride->zigzag);
    stride->zigzag = -stride->zigzag;
    return stride->steps == 1 || !(was_in_corridor || (opening && stride->zigzag == 0));
}

bool stride_next(Stride *stride, const Chart *chart)
{
    const View *view = chart->view;
    if (!steer(stride, view)) {
        return false;
    }
    Hex next = hex_step(view->player.at, stride->direction);
    int cost = chart_cost(chart, next, DARING_NONE);
    bool same_ground = view_spot(view, next).terrain == view_spot(view, view->player.at).terrain;
    return cost != PATH_BLOCKED && (stride->steps++ == 0 || cost == CHART_STEP || same_ground);
}
