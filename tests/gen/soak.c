/* Makes many levels of each stratum, and audits every one. */
#include <stdio.h>

#include "base/text.h"
#include "support/audit.h"

/* The stratum's depths are taken in turn. Returns the number of faults. */
static int soak_stratum(World *world, const Content *content, const StratumDef *stratum,
                        uint64_t count)
{
    uint64_t depths = (uint64_t)stratum->last_depth - (uint64_t)stratum->first_depth + 1;
    int faults = 0;
    for (uint64_t i = 0; i < count; i++) {
        Error error;
        DefId land = (DefId)(stratum - content->strata);
        int depth = stratum->first_depth + (int)(i % depths);
        audit_generate_in(world, content, i / depths, land, depth);
        if (!audit_built_in_level(world, &error) ||
            !audit_adorned_level(content, i / depths, land, depth, &error)) {
            fprintf(stderr, "%s\n", error.text);
            faults++;
        }
    }
    printf("%-10s levels=%llu faults=%d\n", stratum->def.id, (unsigned long long)count, faults);
    fflush(stdout);
    return faults;
}

int main(int argc, char *argv[])
{
    uint64_t count = 0;
    if (argc < 2 || argc > 3 || !text_to_u64(argv[1], &count)) {
        fprintf(stderr, "usage: %s LEVELS-PER-STRATUM [STRATUM]\n", argv[0]);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    World *world = memory_new(1, sizeof *world);
    int faults = 0;
    for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
        if (argc == 2 || text_same(argv[2], content->strata[id].def.id)) {
            faults += soak_stratum(world, content, &content->strata[id], count);
        }
    }
    world_release(world);
    free(world);
    content_free(content);
    return faults > 0;
}
