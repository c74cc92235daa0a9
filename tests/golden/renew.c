/* renew: for each kit, writes the run of the first seed that the careful bot wins. */
#include <stdio.h>

#include "golden/golden.h"
#include "os/file.h"
#include "support/series.h"

static bool renew_kit(const Content *content, DefId kit, int first, int seeds, Error *error)
{
    char path[PATH_SIZE];
    golden_path(content, kit, path, sizeof path);
    Buffer text = {0};
    bool won = false;
    for (int seed = first; seed < first + seeds && !won; seed++) {
        won = golden_record(content, kit, (uint64_t)seed, &text);
    }
    bool written = won ? file_replace(path, text.bytes, text.length, 0, error)
                       : error_set(error, "%s: none of %d seeds was won", path, seeds);
    buffer_free(&text);
    return written;
}

static bool renew(const Content *content, int first, int seeds)
{
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        Error error;
        if (!renew_kit(content, kit, first, seeds, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    Series series = {"renew SEEDS [FIRST]", INT16_MAX, .default_first = 1, .play = renew};
    return series_main(series, argc, argv);
}
