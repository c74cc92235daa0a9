/* The free dance fails. `make balance` searches longer cycles, from more starts. */
#include "support/dance.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    SHORT_KEYS = 3
};

TEST(no_short_cycle_of_keys_beats_any_group)
{
    const Content *content = scene_content();
    for (DefId group = 0; group < content->counts[DEF_GROUP]; group++) {
        const GroupDef *def = &content->groups[group];
        for (DefId kit = 0; kit < content->counts[DEF_KIT] && dance_group_counts(def); kit++) {
            Bout bout = {group, kit, (group + kit) % DANCE_STARTS};
            Dances found = dance_search(content, bout, SHORT_KEYS);
            REQUIRE(found.cycles > 0, "no cycle was tried against %s", def->def.id);
            REQUIRE(found.wins == 0, "\"%s\" beats %s", found.keys, def->def.id);
        }
    }
}

TEST(the_search_finds_the_dance_that_beats_a_lone_skeleton)
{
    const Content *content = scene_content();
    Bout bout = {.group = content_find(content, DEF_GROUP, "lone_skeleton"),
                 .kit = content_find(content, DEF_KIT, "dancer")};
    ck_assert_int_gt(dance_search(content, bout, SHORT_KEYS + 1).wins, 0);
}
