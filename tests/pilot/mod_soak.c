/* mod_soak MODS [FIRST]: plays random mods, comparing each preview with the real turn. Asked for a
 * single mod, it also prints its data and its level. */
#include <stdio.h>

#include "support/mod.h"
#include "support/series.h"

enum {
    MOST_MODS = 10000000
};

static bool soak(const Content *built_in, int first, int count)
{
    (void)built_in;
    Honesty total = {0};
    int failures = 0;
    for (int seed = first; seed < first + count; seed++) {
        RandomMod mod;
        Error error;
        bool made = mod_make(&mod, (uint64_t)seed, &error);
        if (count == 1) {
            printf("%s\n%s\n", buffer_text(&mod.data), buffer_text(&mod.level));
            fflush(stdout);
        }
        if (!made || !mod_play(&mod, &total, &error)) {
            fprintf(stderr, "mod %d: %s\n", seed, error.text);
            failures++;
        }
        mod_release(&mod);
    }
    printf("mods=%d previews=%ld unsure=%ld failures=%d\n", count, total.tried, total.unsure,
           failures);
    return failures == 0;
}

int main(int argc, char **argv)
{
    Series series = {"mod_soak MODS [FIRST]", MOST_MODS, .default_first = 0, .play = soak};
    return series_main(series, argc, argv);
}
