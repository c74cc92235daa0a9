/* soak RUNS [FIRST]: reviews bots' runs, and plays each better line in the true game. */
#include <stdio.h>

#include "support/reviewed.h"
#include "support/series.h"

static bool soak(const Content *content, int first, int runs)
{
    ReviewCounts counts = {0};
    int failures = 0;
    for (int seed = first; seed < first + runs; seed++) {
        Error error;
        if (!reviewed_check_seed(content, (uint64_t)seed, &counts, &error)) {
            fprintf(stderr, "seed %d: %s\n", seed, error.text);
            failures++;
        }
    }
    printf("runs=%d moments=%d deaths=%d averted=%d already_lost=%d failures=%d\n", counts.runs,
           counts.moments, counts.deaths, counts.deaths_averted, counts.fights_lost, failures);
    return failures == 0;
}

int main(int argc, char **argv)
{
    Series series = {"soak RUNS [FIRST]", INT16_MAX, .default_first = 1, .play = soak};
    return series_main(series, argc, argv);
}
