/* Every input that once broke a target is kept in finds/, under a name that starts with the
 * target's. The seeds are fed too, so that the targets themselves keep working. */
#include <string.h>

#include "fuzz/targets.h"
#include "support/shell.h"
#include "support/stored.h"
#include "support/test.h"

static int feed_folder(const FuzzTarget *target, const char *folder, const char *prefix, int most)
{
    Listing listing;
    Error error;
    int fed = 0;
    REQUIRE(folder_list(folder, &listing, &error) != FILE_FAILED, "%s", error.text);
    for (int i = 0; i < listing.count && fed < most; i++) {
        char path[PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        if (strncmp(listing.names[i], prefix, strlen(prefix)) == 0) {
            const Buffer *input = stored_read(path);
            target->feed((Source){path, input->bytes, input->length});
            fed++;
        }
    }
    listing_free(&listing);
    return fed;
}

TEST_EACH(no_seed_or_past_find_breaks_a_reader, FUZZ_TARGET_COUNT)
{
    const FuzzTarget *target = &FUZZ_TARGETS[nth];
    shell_output("cd \"$top\" && sh tests/fuzz/seed %s \"$HOME/seeds\"", target->name);
    ck_assert_int_gt(feed_folder(target, stored_path("seeds"), "", 3), 0);
    feed_folder(target, "tests/fuzz/finds", target->name, INT32_MAX);
}
