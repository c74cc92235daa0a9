#include "pilot/chart.h"

#include <limits.h>
#include <string.h>

#include "hex/sight.h"
#include "model/footing.h"
#include "pilot/menace.h"

/* What is added to the cost of a step. */
enum {
    COST_DOOR = CHART_STEP,
    COST_SLOW = 2 * CHART_STEP,
    COST_MACHINE = 6 * CHART_STEP,
    COST_BESIDE_FOE = 4 * CHART_STEP,
    COST_OBSTACLE = 10 * CHART_STEP,
    COST_TOLL_MAX = 25 * CHART_STEP,
    COST_HARM = 40 * CHART_STEP, /* more than all that harmless ground can cost */
};

typedef struct {
    const Chart *chart;
    Daring daring;
    Lure *lure;
} Quest;

static Note *note_at(const Chart *chart, Hex hex)
{
    return &chart->notes[grid_index(&chart->grid, hex)];
}

static bool is_new_level(const Chart *chart, const View *view)
{
    return !chart->notes || !place_equal(view->place, chart->place) || view->turn < chart->turn ||
           !grid_equal(&view->grid, &chart->grid);
}

static void note_machine(Chart *chart, Hex hub)
{
    bool sweeps = footing_is_hub(view_ground(chart->view, hub));
    for (Direction side = DIRECTION_E; sweeps && side <= DIRECTION_NE; side++) {
        if (grid_contains(&chart->grid, hex_step(hub, side))) {
            note_at(chart, hex_step(hub, side))->swept = true;
        }
    }
}

static void begin_level(Chart *chart, const View *view)
{
    free(chart->notes);
    chart->grid = view->grid;
    chart->place = view->place;
    chart->icy = false;
    memset(chart->cargo, CARGO_UNSEEN, sizeof chart->cargo);
    chart->notes = memory_new((size_t)grid_size(&view->grid), sizeof(Note));
    for (int i = 0; i < grid_size(&view->grid); i++) {
        chart->notes[i].seen = view->spots[i].known != KNOWN_NOT;
        note_machine(chart, grid_hex(&view->grid, i));
    }
    if (!chart->paths) {
        chart->paths = paths_new();
    }
}

static bool cloud_is_harmful(const View *view, Spot spot)
{
    return spot.cloud != NO_CLOUD && footing_harms(&view->player, &view->terrain[spot.cloud]);
}

static void note_hex(Chart *chart, Hex hex)
{
    const View *view = chart->view;
    Spot spot = view_spot(view, hex);
    if (spot.known < KNOWN_SHOWN) {
        return;
    }
    Note *note = note_at(chart, hex);
    chart->icy |= view_flags(view, hex) & TERRAIN_SLICK;
    if (!note->seen) {
        note->seen = true;
        chart->progress++;
        note_machine(chart, hex);
        if (view->terrain[spot.terrain].flags & (TERRAIN_EXIT | TERRAIN_SHRINE)) {
            chart->landmark = &view->terrain[spot.terrain];
        }
    }
    note->barred_until = cloud_is_harmful(view, spot) ? view->turn + spot.cloud_turns + 1 : 0;
}

static void note_foes(Chart *chart)
{
    const View *view = chart->view;
    for (int i = 0; i < view->foe_count; i++) {
        const Actor *foe = &view->foes[i].actor;
        if (foe->awareness == AWARENESS_ASLEEP || foe->awareness == AWARENESS_WATCHING ||
            view->content->monsters[foe->def].mind == MIND_ROOTED) {
            note_at(chart, foe->at)->barred_until = INT_MAX;
        }
    }
}

static int count_items(const View *view, Hex hex)
{
    int count = 0;
    for (int i = 0; i < view->item_count; i++) {
        count += hex_equal(view->items[i].floor.at, hex);
    }
    return count;
}

/* Whether it is something to wear, and no twin of what is worn. */
static bool is_new_gear(const View *view, DefId item)
{
    ItemKind kind = view->content->items[item].kind;
    if (!item_kind_is_worn(kind)) {
        return false;
    }
    int worn = hero_worn(&view->hero, view->content, kind);
    return worn == NO_SLOT || view->hero.pack[worn].def != item;
}

/* The ground under it does not say whether it turns, so any wheel in view is taken to carry it. */
static Cargo note_cargo(Chart *chart, const FloorItem *floor)
{
    const View *view = chart->view;
    Cargo before = chart->cargo[floor->item.def];
    if (view->wheel_count > 0) {
        Cargo now = hex_equal(floor->at, view->player.at) ? CARGO_PASSED : CARGO_SEEN;
        chart->cargo[floor->item.def] = (uint8_t)(now > before ? now : before);
    }
    return before;
}

static void note_items(Chart *chart)
{
    const View *view = chart->view;
    for (int i = view->item_count - 1; i >= 0; i--) {
        const FloorItem *floor = &view->items[i].floor;
        Note *note = note_at(chart, floor->at);
        int count = count_items(view, floor->at);
        Cargo cargo = note_cargo(chart, floor);
        if (count > note->items) {
            note->passed = cargo == CARGO_PASSED;
            if (cargo == CARGO_UNSEEN && is_new_gear(view, floor->item.def) &&
                !hex_equal(floor->at, view->player.at)) {
                chart->gear = &view->items[i];
            }
        }
        note->items = (uint16_t)count;
    }
}

static void note_underfoot(Chart *chart)
{
    const View *view = chart->view;
    Note *note = note_at(chart, view->player.at);
    if (note->items > 0 && !note->passed) {
        chart->progress++;
    }
    note->items = (uint16_t)count_items(view, view->player.at);
    note->passed = note->items > 0 || view->offer_count > 0;
}

bool chart_observe(Chart *chart, const View *view)
{
    bool is_new = is_new_level(chart, view);
    chart->view = view;
    if (is_new) {
        begin_level(chart, view);
    }
    chart->turn = view->turn;
    chart->landmark = NULL;
    chart->gear = NULL;
    HexList disc;
    shape_disc(SIGHT_RADIUS, &disc);
    for (int i = 0; i < disc.count; i++) {
        note_hex(chart, hex_add(view->player.at, disc.hexes[i]));
    }
    note_foes(chart);
    note_items(chart);
    note_underfoot(chart);
    return is_new;
}

void chart_release(Chart *chart)
{
    free(chart->notes);
    paths_free(chart->paths);
    *chart = (Chart){0};
}

bool chart_forget_obstacles(Chart *chart)
{
    bool forgot = false;
    for (int i = 0; i < grid_size(&chart->grid); i++) {
        if (chart->notes[i].barred_until > chart->turn &&
            chart->view->spots[i].known < KNOWN_SHOWN) {
            chart->notes[i].barred_until = 0;
            forgot = true;
        }
    }
    return forgot;
}

void chart_tire(Chart *chart)
{
    Note *note = note_at(chart, chart->view->player.at);
    note->toll = (uint8_t)int_min(note->toll + CHART_STEP, COST_TOLL_MAX);
}

bool chart_is_harmful(const Chart *chart, Hex hex)
{
    const View *view = chart->view;
    Spot spot = view_spot(view, hex);
    return footing_harms(&view->player, &view->terrain[spot.terrain]) ||
           cloud_is_harmful(view, spot);
}

bool chart_will_clear(const Chart *chart, Hex hex, int turns)
{
    const View *view = chart->view;
    return !footing_harms(&view->player, view_ground(view, hex)) && !view_foe_at(view, hex) &&
           note_at(chart, hex)->barred_until <= view->turn + turns;
}

/* Ground that does something, such as turning or ringing a bell, is best left alone. */
int chart_ground_cost(const Chart *chart, Hex hex)
{
    const View *view = chart->view;
    Spot spot = view_spot(view, hex);
    const TerrainDef *ground = &view->terrain[spot.terrain];
    bool chasm = ground->flags & TERRAIN_CHASM;
    if (spot.known == KNOWN_NOT ||
        !(footing_admits(&view->player, ground->flags) || footing_opens(&view->player, ground))) {
        return PATH_BLOCKED;
    }
    const Note *note = note_at(chart, hex);
    return CHART_STEP + note->toll + (ground->flags & TERRAIN_SOLID ? COST_DOOR : 0) +
           (chasm || footing_slows(&view->player, ground->flags) ? COST_SLOW : 0) +
           (ground->perks.action_count > 0 || note->swept ? COST_MACHINE : 0) +
           (footing_harms(&view->player, ground) ? COST_HARM : 0);
}

/* A post is a monster that stays where it is. Were this to depend on what is in sight, the best
 * route could change with each step past a pillar. */
static bool is_beside_post(const Chart *chart, Hex hex)
{
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        int index = grid_index(&chart->grid, hex_step(hex, side));
        if (index != GRID_OUTSIDE && chart->notes[index].barred_until == INT_MAX) {
            return true;
        }
    }
    return false;
}

int chart_cost(const Chart *chart, Hex hex, Daring daring)
{
    const View *view = chart->view;
    int cost = chart_ground_cost(chart, hex);
    if (cost == PATH_BLOCKED || (cost >= COST_HARM && daring < DARING_BOLD)) {
        return PATH_BLOCKED;
    }
    int index = grid_index(&chart->grid, hex);
    bool in_sight = view->spots[index].known == KNOWN_SEEN;
    int clearance = in_sight ? menace_distance(view, hex) : INT_MAX;
    if (clearance == 0 || chart->notes[index].barred_until > view->turn ||
        (in_sight && view_mark_at(view, hex))) {
        return daring == DARING_NONE ? PATH_BLOCKED : cost + COST_OBSTACLE;
    }
    bool beside_foe = clearance == 1 || (chart->shuns_posts && is_beside_post(chart, hex));
    return beside_foe ? cost + COST_BESIDE_FOE : cost;
}

static int search_cost(const void *context, Hex hex)
{
    const Quest *search = context;
    return chart_cost(search->chart, hex, search->daring);
}

/* A slide is taken to end in any harm that it enters, so that this is paid for. */
static bool search_glides(const void *context, Hex hex, Hex next)
{
    const Chart *chart = ((const Quest *)context)->chart;
    const View *view = chart->view;
    return footing_slides(&view->player, view_flags(view, hex)) && !view_item_at(view, hex) &&
           !chart_is_harmful(chart, hex) &&
           footing_glides_on(&view->player, view_flags(view, next)) && !view_foe_at(view, next);
}

static PathCost quest_cost(const Quest *search)
{
    return (PathCost){search_cost, search, search->chart->icy ? search_glides : NULL};
}

static bool search_wants(const void *context, Hex hex)
{
    const Quest *search = context;
    return !hex_equal(hex, search->chart->view->player.at) && search->lure(search->chart, hex);
}

bool chart_find(Chart *chart, Hex goal, Daring daring)
{
    Quest search = {.chart = chart, .daring = daring};
    return paths_find(chart->paths, &chart->grid, chart->view->player.at, goal, quest_cost(&search),
                      PATH_UNREACHED);
}

bool chart_find_nearest(Chart *chart, Lure *lure, Daring daring, Hex *found)
{
    Quest search = {chart, daring, lure};
    return paths_find_nearest(chart->paths, &chart->grid, chart->view->player.at,
                              quest_cost(&search), search_wants, found);
}

void chart_flood(Chart *chart, Hex goal)
{
    Quest search = {.chart = chart, .daring = DARING_NONE};
    paths_flood(chart->paths, &chart->grid, &goal, 1, quest_cost(&search), PATH_UNREACHED);
}

Hex chart_find_closest(Chart *chart, Hex goal)
{
    Hex best = chart->view->player.at;
    chart_flood(chart, best);
    for (int i = 0; i < grid_size(&chart->grid); i++) {
        Hex hex = grid_hex(&chart->grid, i);
        int cost = paths_distance(chart->paths, hex);
        int gain = grid_distance(&chart->grid, best, goal) - grid_distance(&chart->grid, hex, goal);
        if (cost != PATH_UNREACHED &&
            (gain > 0 || (gain == 0 && cost < paths_distance(chart->paths, best)))) {
            best = hex;
        }
    }
    return best;
}

/* One who flies need not look over every edge, until the floor has begun to fall in. */
bool chart_is_frontier(const Chart *chart, Hex hex)
{
    if ((view_flags(chart->view, hex) & TERRAIN_CHASM) && chart->view->clock != 0) {
        return false;
    }
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        int index = grid_index(&chart->grid, hex_step(hex, direction));
        if (index != GRID_OUTSIDE && chart->view->spots[index].known == KNOWN_NOT) {
            return true;
        }
    }
    return !note_at(chart, hex)->seen;
}

bool chart_has_loot(const Chart *chart, Hex hex)
{
    const View *view = chart->view;
    const Note *note = note_at(chart, hex);
    const KnownItem *known = note->items > 0 && !note->passed ? view_item_at(view, hex) : NULL;
    if (!known) {
        return false;
    }
    DefId def = known->floor.item.def;
    ItemKind kind = view->content->items[def].kind;
    return item_kind_is_worn(kind) ? is_new_gear(view, def)
                                   : hero_has_room(&view->hero, view->content, def);
}

bool chart_is_open_shrine(const Chart *chart, Hex hex)
{
    return chart->view->shrine == SHRINE_OPEN && (view_flags(chart->view, hex) & TERRAIN_SHRINE) &&
           !note_at(chart, hex)->passed;
}

bool chart_is_exit(const Chart *chart, Hex hex)
{
    return view_flags(chart->view, hex) & TERRAIN_EXIT;
}

bool chart_locate_exit(const Chart *chart, Hex *found)
{
    for (int i = 0; i < grid_size(&chart->grid); i++) {
        *found = grid_hex(&chart->grid, i);
        if (chart_is_exit(chart, *found)) {
            return true;
        }
    }
    return false;
}
