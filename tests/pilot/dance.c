/* dance KEYS STARTS: searches for a free dance of up to that many keys, against every group with
 * every kit, from that many of the starting arrangements.
 * It fails if one cycle wins unharmed from most of them. */
#include "support/dance.h"

#include <stdio.h>

#include "base/text.h"

typedef struct {
    int keys, searched;
    long cycles, flukes;
    int pairs[DANCE_STARTS + 1]; /* of group and kit, by the most starts that one cycle wins from */
    int free;
} Totals;

static void search(const Content *content, DefId group, DefId kit, Totals *totals)
{
    Dances found = dance_search(content, group, kit, totals->keys, totals->searched);
    totals->cycles += found.cycles;
    totals->flukes += found.flukes;
    totals->pairs[found.best]++;
    if (found.best > DANCE_STARTS / 2) {
        totals->free++;
        printf("%s beats %s from %d of %d starts with \"%s\"\n", content->kits[kit].def.id,
               content->groups[group].def.id, found.best, DANCE_STARTS, found.keys);
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    Totals totals = {0};
    if (argc != 3 || !text_to_int(argv[1], 1, DANCE_MAX_KEYS, &totals.keys) ||
        !text_to_int(argv[2], 1, DANCE_STARTS, &totals.searched)) {
        fprintf(stderr, "usage: dance KEYS STARTS, at most %d and %d\n", DANCE_MAX_KEYS,
                DANCE_STARTS);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    for (DefId group = 0; group < content->counts[DEF_GROUP]; group++) {
        for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
            if (dance_group_counts(&content->groups[group])) {
                search(content, group, kit, &totals);
            }
        }
    }
    printf("dance: %ld cycles began unharmed, and %ld of them won\n", totals.cycles, totals.flukes);
    for (int starts = 0; starts <= DANCE_STARTS; starts++) {
        printf("  best cycle wins from %d of %d starts: %d pairs of group and kit\n", starts,
               DANCE_STARTS, totals.pairs[starts]);
    }
    content_free(content);
    return totals.free > 0;
}
