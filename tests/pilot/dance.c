/* dance ACTS [BOUTS [FIRST]]: searches for a free dance of up to that many acts. By default each
 * boon and item is tried in one generated encounter and on one keeper. Fails if any cycle wins. */
#include "support/dance.h"

#include <limits.h>
#include <stdio.h>

#include "base/text.h"

static bool search(const Content *content, int acts, int first, int count)
{
    Dances totals = {0};
    int beaten = 0;
    for (int number = first; number < first + count; number++) {
        Bout bout = dance_bout(content, number);
        Dances found = dance_search(bout.game, acts);
        totals.cycles += found.cycles;
        totals.wins += found.wins;
        totals.broken += found.broken;
        totals.solutions += found.solutions;
        beaten += found.wins > 0;
        if (found.wins > 0) {
            printf("bout %d, depth %d, %s with %s: %ld of %ld cycles win; \"%s\" takes %d acts\n",
                   number, bout.game->world.place.depth, bout.foe, bout.gift, found.wins,
                   found.cycles, found.keys, found.longest);
            fflush(stdout);
        }
        game_free(bout.game);
    }
    printf("dance: %ld cycles began unharmed in %d bouts; %ld won, in %d bouts, %ld of them with a "
           "refused key; %ld more won within %d rounds\n",
           totals.cycles, count, totals.wins, beaten, totals.broken, totals.solutions,
           DANCE_LEAST_ROUNDS);
    return totals.wins == 0;
}

int main(int argc, char **argv)
{
    int acts = 0, count = 0, first = 0;
    if (argc < 2 || argc > 4 || !text_to_int(argv[1], 1, DANCE_MAX_ACTS, &acts) ||
        (argc > 2 && !text_to_int(argv[2], 1, INT_MAX / 2, &count)) ||
        (argc > 3 && !text_to_int(argv[3], 0, INT_MAX / 2, &first))) {
        fprintf(stderr, "usage: dance ACTS [BOUTS [FIRST]], with at most %d acts\n",
                DANCE_MAX_ACTS);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    bool closed = search(content, acts, first, count > 0 ? count : dance_count_bouts(content));
    content_free(content);
    return !closed;
}
