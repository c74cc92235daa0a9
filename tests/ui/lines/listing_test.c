#include "ui/lines/listing.h"

#include <string.h>

#include "support/props.h"
#include "support/test.h"

TEST(things_that_share_a_glyph_have_signs_of_their_own_on_the_map)
{
    Game *game = stage("@ ^ . . . ^\n");
    stage_cloud(game, 2, 0, "fire", 3);
    stage_cloud(game, 3, 0, "caltrops", 3);
    stage_cloud(game, 4, 0, "fire", 3);
    stage_look(game);
    Buffer map = {0};
    listing_map(&game->view, &map);
    REQUIRE(strstr(map.bytes, "@ ^ ^2^3^2^"), "%s", map.bytes);
    REQUIRE(strstr(map.bytes, "^ spikes, ^2 fire, ^3 caltrops"), "%s", map.bytes);
    buffer_free(&map);
}

TEST(a_look_tells_the_near_edge_of_each_chasm_and_every_trap)
{
    Buffer told = {0};
    listing_sights(&stage(": : . @ . : : :\n. . . . . : : :\n. . . ^ ^ . . .\n")->view, &told);
    int chasms = 0, traps = 0;
    for (const char *line = told.bytes; *line; line = strchr(line, '\n') + 1) {
        chasms += strstr(line, "Chasm, ") == line;
        traps += strstr(line, "Spikes, ") == line;
    }
    REQUIRE(chasms == 2 && traps == 2 && strstr(told.bytes, "Chasm, 2 east."), "%s", told.bytes);
    buffer_free(&told);
}
