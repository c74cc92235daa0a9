/* dance KEYS [GROUP...]: searches for a free dance of up to that many keys, with every kit and from
 * every arrangement, against those groups or all that are met beyond the first depth.
 * It fails if any cycle wins unharmed. */
#include "support/dance.h"

#include <stdio.h>

#include "base/text.h"

static void search_group(const Content *content, DefId group, int keys, Dances *totals)
{
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        for (int start = 0; start < DANCE_STARTS; start++) {
            Dances found = dance_search(content, (Bout){group, kit, start}, keys);
            totals->cycles += found.cycles;
            totals->wins += found.wins;
            if (found.wins > 0) {
                printf("%s beats %s from start %d with %ld cycles, such as \"%s\"\n",
                       content->kits[kit].def.id, content->groups[group].def.id, start, found.wins,
                       found.keys);
                fflush(stdout);
            }
        }
    }
}

/* Returns false if a name is not that of a group. */
static bool choose_groups(const Content *content, char *const names[], bool chosen[DEF_MAX])
{
    for (DefId group = 0; group < content->counts[DEF_GROUP]; group++) {
        chosen[group] = !names[0] && dance_group_counts(&content->groups[group]);
    }
    for (; *names; names++) {
        DefId group = content_find(content, DEF_GROUP, *names);
        if (group == NO_DEF) {
            fprintf(stderr, "dance: there is no group \"%s\"\n", *names);
            return false;
        }
        chosen[group] = true;
    }
    return true;
}

static int search(const Content *content, int keys, char *const names[])
{
    bool chosen[DEF_MAX];
    if (!choose_groups(content, names, chosen)) {
        return 2;
    }
    Dances totals = {0};
    for (DefId group = 0; group < content->counts[DEF_GROUP]; group++) {
        if (chosen[group]) {
            search_group(content, group, keys, &totals);
        }
    }
    printf("dance: %ld cycles began unharmed, and %ld of them won\n", totals.cycles, totals.wins);
    return totals.wins > 0;
}

int main(int argc, char **argv)
{
    int keys;
    if (argc < 2 || !text_to_int(argv[1], 1, DANCE_MAX_KEYS, &keys)) {
        fprintf(stderr, "usage: dance KEYS [GROUP...], with at most %d keys\n", DANCE_MAX_KEYS);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    int status = search(content, keys, &argv[2]);
    content_free(content);
    return status;
}
