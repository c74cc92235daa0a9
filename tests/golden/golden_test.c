/* If a change to the rules or the data was meant, `make golden` renews the runs. */
#include <string.h>

#include "golden/golden.h"
#include "os/file.h"
#include "support/scene.h"
#include "support/test.h"

static Buffer read_run(DefId kit)
{
    char path[PATH_SIZE];
    golden_path(scene_content(), kit, path, sizeof path);
    Buffer text = {0};
    Error error;
    REQUIRE(file_read(path, SIZE_MAX, &text, &error) == FILE_READ, "%s", error.text);
    return text;
}

TEST(every_kits_golden_run_plays_the_same_to_its_ending)
{
    const Content *content = scene_content();
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        Buffer text = read_run(kit);
        Error error;
        REQUIRE(golden_replay(content, kit, text.bytes, &error), "the %s's run %s",
                content->kits[kit].def.id, error.text);
        buffer_free(&text);
    }
}

TEST(a_run_that_departs_is_stopped_on_that_very_turn)
{
    Buffer text = read_run(0);
    char *first_digest = strchr(text.bytes, '/') + 1;
    *first_digest = *first_digest == '0' ? '1' : '0';
    Error error;
    ck_assert(!golden_replay(scene_content(), 0, text.bytes, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "first differs at turn=2 "));
    buffer_free(&text);
}

TEST(a_run_that_stops_short_of_the_ending_fails)
{
    Error error;
    ck_assert(!golden_replay(scene_content(), 0, "seed 1\n", &error));
}
