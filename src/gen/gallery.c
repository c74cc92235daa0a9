/* A ring with the shaft along its top and the rock along its foot. Land is dropped between them in
 * chunks and then eroded. A chunk is as likely in one column as in any other, and every stage
 * looks only at neighbours, so the seam leaves no trace. */
#include "gen/carve.h"

#include "gen/growth.h"
#include "gen/room.h"
#include "gen/tunnel.h"

enum {
    SHAFT_ROWS = 3, /* along the top, that no chunk covers */
    HEXES_PER_CHUNK = 30,
    HEXES_PER_BUTTRESS = 130,
    HEXES_PER_CHAPEL = 600,
    CHAPEL_TRIES = 12,
    EROSIONS = 2,
};

static Hex random_hex(Draft *draft, int top, int bottom)
{
    int x = rng_below(&draft->rng, draft->grid.width);
    int y = rng_between(&draft->rng, top, bottom);
    return (Hex){x, y};
}

static void drop_chunk(Draft *draft, Hex centre, int size, DefId terrain)
{
    HexList chunk;
    growth_blob(draft, draft_site(draft, centre), (Way){.shun = MARK_FIXED}, size, &chunk);
    for (int i = 0; i < chunk.count; i++) {
        if (chunk.hexes[i].y > SHAFT_ROWS) {
            draft_paint(draft, draft_site(draft, chunk.hexes[i]), terrain);
        }
    }
}

/* Each chunk has a share of the columns to itself, so that no stretch is left bare. */
static void drop_chunks(Draft *draft, int count, int size, DefId terrain)
{
    const Grid *grid = &draft->grid;
    int first = rng_below(&draft->rng, grid->width);
    for (int i = 0; i < count; i++) {
        int y = rng_between(&draft->rng, SHAFT_ROWS + 2, grid->height - 4);
        drop_chunk(draft, (Hex){first + i * grid->width / count, y}, size, terrain);
    }
}

/* Rooms hewn from the rock at the back of the gallery. */
static void add_chapel(Draft *draft)
{
    for (int i = 0; i < CHAPEL_TRIES; i++) {
        Room room = room_random(&draft->rng, 3);
        room.centre = random_hex(draft, draft->grid.height * 2 / 3, draft->grid.height - 5);
        if (room_fits(draft, &room)) {
            room_dig(draft, &room);
            room_furnish(draft, &room, DECOR_TOMB);
            return;
        }
    }
}

void carve_gallery(Draft *draft)
{
    for (Site site = 0; site < draft->size; site++) {
        if (draft_hex(draft, site).y <= draft->grid.height / 2) {
            draft_paint(draft, site, TERRAIN_ID_CHASM);
        }
    }
    drop_chunks(draft, draft->size / HEXES_PER_CHUNK, 22, TERRAIN_ID_FLOOR);
    drop_chunks(draft, draft->size / HEXES_PER_BUTTRESS, 9, TERRAIN_ID_WALL);
    for (int i = 0; i < EROSIONS; i++) {
        growth_erode(draft);
    }
    for (int i = 0; i < draft->size / HEXES_PER_CHAPEL; i++) {
        add_chapel(draft);
    }
    growth_break_up(draft, 2, draft_terrain(draft, "pillar"));
    tunnel_round_ring(draft);
}
