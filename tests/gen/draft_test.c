#include "gen/draft.h"
#include "support/scene.h"
#include "support/test.h"

TEST(a_spread_that_shuns_nothing_finds_every_site_and_the_outside_once)
{
    Draft draft = draft_begin(&scene("@ .\n")->world);
    draft_shape(&draft, (Grid){9, 7, OUTLINE_DIAMOND});
    draft_spread(&draft, 0, (Way){0}, draft.size);
    ck_assert_int_eq(draft.found_count, draft.size + 1);
    draft_release(&draft);
}

TEST(a_site_is_reached_only_if_the_way_round_is_within_the_limit)
{
    Draft draft = draft_begin(&scene("@ .\n")->world);
    draft_shape(&draft, (Grid){9, 7, OUTLINE_DIAMOND});
    const Hex way_round[] = {{2, 2}, {3, 3}, {4, 3}, {4, 2}};
    for (int i = 0; i < COUNT_OF(way_round); i++) {
        draft_paint(&draft, draft_site(&draft, way_round[i]), TERRAIN_ID_FLOOR);
    }
    Site from = draft_site(&draft, way_round[0]);
    Site to = draft_site(&draft, way_round[3]);
    ck_assert(draft_reaches(&draft, from, to, (Way){.need = MARK_SAFE}, 3));
    ck_assert(!draft_reaches(&draft, from, to, (Way){.need = MARK_SAFE}, 2));
    ck_assert(draft_reaches(&draft, from, to, (Way){0}, 2));
    draft_release(&draft);
}
