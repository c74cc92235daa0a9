#include "gen/draft/draft.h"

#include "gen/draft/ground.h"

enum {
    KEEPER_STREAMS = 71000, /* the number of the first */
    TERRAIN_MARKS = MARK_WALKABLE | MARK_SAFE | MARK_OPEN | MARK_FLOOR,
    RIM_MARKS = MARK_RIM | MARK_FIXED | MARK_TAKEN,
};

static uint16_t marks_of_terrain(const Content *content, DefId terrain)
{
    bool safe = ground_is_safe(content, terrain);
    unsigned marks = ground_is_walkable(content, terrain) ? MARK_WALKABLE : 0;
    marks |= safe ? MARK_SAFE : 0;
    marks |= safe && content->terrain[terrain].opens == NO_DEF ? MARK_OPEN : 0;
    return (uint16_t)marks;
}

static void choose_furniture(Draft *draft)
{
    static const struct {
        const char *floor, *machine, *cover;
    } USUAL[GENERATOR_COUNT] = {
#define ROW(id, name, function, ...) {__VA_ARGS__},
#include "content/words/generators.def"
    };
    const StratumDef *land = draft->stratum;
    Generator kind = land->generator;
    draft->floor = land->floor != NO_DEF ? land->floor : draft_terrain(draft, USUAL[kind].floor);
    draft->machine =
        land->machine != NO_DEF ? land->machine : draft_terrain(draft, USUAL[kind].machine);
    draft->cover = land->cover != NO_DEF ? land->cover : draft_terrain(draft, USUAL[kind].cover);
    if (!(draft->terrain_marks[draft->floor] & MARK_OPEN)) {
        draft->floor = TERRAIN_ID_FLOOR;
    }
    if (!(draft->content->terrain[draft->floor].flags & TERRAIN_SLICK)) {
        draft->terrain_marks[draft->floor] |= MARK_FLOOR;
    }
}

Draft draft_begin(const World *world)
{
    const Content *content = world->content;
    const StratumDef *stratum = world_stratum(world);
    Rng run = rng_stream(world->seed, KEEPER_STREAMS + (uint64_t)world->place.stratum);
    Draft draft = {
        .content = content,
        .stratum = stratum,
        .keeper =
            stratum->rival != NO_DEF && rng_percent(&run, 50) ? stratum->rival : stratum->keeper,
        .depth = world->place.depth,
        .rng = place_stream(world->place, world->seed, CHANCE_LEVEL),
        .start = NO_SITE,
        .shrine = NO_SITE,
        .paths = paths_new(),
    };
    for (DefId terrain = 0; terrain < content->counts[DEF_TERRAIN]; terrain++) {
        draft.terrain_marks[terrain] = marks_of_terrain(content, terrain);
    }
    choose_furniture(&draft);
    /* Every stage digs floor and fills with wall, and takes them to be what they are called. */
    draft.terrain_marks[TERRAIN_ID_FLOOR] = TERRAIN_MARKS;
    draft.terrain_marks[TERRAIN_ID_WALL] = 0;
    return draft;
}

static void link_plot(const Draft *draft, Hex hex, Plot *plot)
{
    const Grid *grid = &draft->grid;
    if (grid_is_inland(grid, hex)) {
        for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
            Hex beside = hex_step(hex, side);
            plot->next[side] = (PackedSite)(beside.y * grid->width + beside.x);
        }
        return;
    }
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Site next = grid_contains(grid, hex) ? draft_site(draft, hex_step(hex, side)) : draft->size;
        plot->next[side] = (PackedSite)next;
        plot->marks |= next == draft->size ? RIM_MARKS : 0;
    }
}

void draft_shape(Draft *draft, Grid grid)
{
    draft->grid = grid;
    draft->size = grid_size(&grid);
    draft->plots = memory_new((size_t)draft->size + 1, sizeof(Plot));
    draft->found = memory_new((size_t)draft->size + 2, sizeof(Site)); /* one is spare */
    for (Site site = 0; site <= draft->size; site++) {
        Plot *plot = &draft->plots[site];
        *plot = (Plot){.steps = UNREACHED, .twin = (PackedSite)site};
        plot->marks = draft->terrain_marks[TERRAIN_ID_WALL];
        link_plot(draft, draft_hex(draft, site), plot);
    }
}

void draft_release(Draft *draft)
{
    free(draft->plots);
    free(draft->found);
    paths_free(draft->paths);
}

Hex draft_crop(Draft *draft)
{
    Draft old = *draft;
    Hex least = {old.grid.width, old.grid.height}, most = {0, 0};
    for (Site site = 0; site < old.size; site++) {
        Hex hex = draft_hex(&old, site);
        if (old.plots[site].terrain != TERRAIN_ID_WALL || draft_is(&old, site, MARK_VAULT)) {
            least = (Hex){int_min(least.x, hex.x - 1), int_min(least.y, hex.y - 1)};
            most = (Hex){int_max(most.x, hex.x + 1), int_max(most.y, hex.y + 1)};
        }
    }
    if (grid_wraps_x(&old.grid)) {
        least.x = 0;
        most.x = old.grid.width - 1;
    }
    draft_shape(draft, (Grid){most.x - least.x + 1, most.y - least.y + 1, old.grid.outline});
    for (Site site = 0; site < draft->size; site++) {
        const Plot *was = &old.plots[draft_site(&old, hex_add(draft_hex(draft, site), least))];
        draft_put(draft, site, was->terrain);
        draft->plots[site].marks |= was->marks;
    }
    for (int i = 0; i < draft->stamp_count; i++) {
        draft->stamps[i].centre = hex_subtract(draft->stamps[i].centre, least);
    }
    draft->found_count = 0;
    free(old.plots);
    free(old.found);
    return hex_scale(least, -1);
}

void draft_make_symmetric(Draft *draft)
{
    Hex middle = draft_middle(draft);
    draft->symmetric = true;
    for (Site site = 0; site < draft->size; site++) {
        Hex hex = draft_hex(draft, site);
        if (grid_contains(&draft->grid, hex)) {
            Hex turned = hex_rotate(hex_subtract(hex, middle), 1);
            draft->plots[site].twin = (PackedSite)draft_site(draft, hex_add(middle, turned));
        }
    }
}

int draft_count_around(const Draft *draft, Site site, unsigned marks)
{
    int count = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        count += draft_is(draft, draft->plots[site].next[side], marks);
    }
    return count;
}

int draft_count_arcs(const Draft *draft, Site site, unsigned marks)
{
    const PackedSite *next = draft->plots[site].next;
    int arcs = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        arcs += draft_is(draft, next[side], marks) &&
                !draft_is(draft, next[(side + 1) % DIRECTION_COUNT], marks);
    }
    bool is_whole_ring = arcs == 0 && draft_is(draft, next[0], marks);
    return is_whole_ring ? 1 : arcs;
}

DefId draft_terrain(const Draft *draft, const char *id)
{
    DefId terrain = content_find(draft->content, DEF_TERRAIN, id);
    return terrain == NO_DEF ? TERRAIN_ID_WALL : terrain;
}

bool draft_would_ignite(const Draft *draft, Site site, DefId terrain)
{
    const TerrainDef *here = &draft->content->terrain[terrain];
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        const TerrainDef *there = draft_ground(draft, draft->plots[site].next[side]);
        if (ground_ignites(here, there) || ground_ignites(there, here)) {
            return true;
        }
    }
    return false;
}

void draft_put(Draft *draft, Site site, DefId terrain)
{
    Plot *plot = &draft->plots[site];
    plot->terrain = (uint8_t)terrain;
    plot->marks = (uint16_t)((plot->marks & ~TERRAIN_MARKS) | draft->terrain_marks[terrain]);
}

void draft_paint(Draft *draft, Site site, DefId terrain)
{
    Site twin = site;
    do {
        if (!draft_is(draft, twin, MARK_FIXED)) {
            draft_put(draft, twin, terrain);
        }
        twin = draft->plots[twin].twin;
    } while (twin != site);
}

void draft_overrule(Draft *draft, Site site, DefId terrain)
{
    DefId before = draft->plots[site].terrain;
    Site twin = site;
    do {
        if (draft->plots[twin].terrain == before) {
            draft_put(draft, twin, terrain);
        }
        twin = draft->plots[twin].twin;
    } while (twin != site);
}

void draft_mark(Draft *draft, Site site, unsigned marks)
{
    Site twin = site;
    do {
        draft->plots[twin].marks |= (uint16_t)marks;
        twin = draft->plots[twin].twin;
    } while (twin != site);
}

void draft_mark_disc(Draft *draft, Site centre, int radius, unsigned marks)
{
    draft_spread(draft, centre, (Way){0}, radius);
    for (int i = 0; i < draft->found_count; i++) {
        draft_mark(draft, draft->found[i], marks);
    }
}

void draft_spread(Draft *draft, Site source, Way way, int limit)
{
    Plot *plots = draft->plots;
    Site *found = draft->found;
    for (int i = 0; i < draft->found_count; i++) {
        plots[found[i]].steps = UNREACHED;
    }
    int count = 0;
    found[count++] = source;
    plots[source].steps = 0;
    for (int i = 0; i < count && plots[found[i]].steps < limit; i++) {
        const Plot *from = &plots[found[i]];
        int onward = from->steps + 1;
        /* The hottest loop in making a level. A branch on which neighbours are new would be
         * mispredicted, so each is written to `found`, and counted only if it is new. */
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Site next = from->next[side];
            Plot *to = &plots[next];
            int is_new =
                (to->steps == UNREACHED) & ((to->marks & (way.need | way.shun)) == way.need);
            to->steps += is_new * (onward - UNREACHED);
            found[count] = next;
            count += is_new;
        }
    }
    draft->found_count = count;
}

Site *draft_shuffled(Draft *draft)
{
    Site *order = memory_new((size_t)draft->size, sizeof(Site));
    for (Site site = 0; site < draft->size; site++) {
        int other = rng_below(&draft->rng, site + 1);
        order[site] = order[other];
        order[other] = site;
    }
    return order;
}
