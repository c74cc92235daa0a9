/* soak GAMES [FIRST]: plays varied games, half of them by random commands, checking the world's
 * invariants and the truth of previews and marks on every turn, and that no bot gets stuck. */
#include <stdio.h>

#include "support/match.h"
#include "support/series.h"

enum {
    MOST_GAMES = 10000000
};

static bool soak(const Content *content, int first, int games)
{
    Honesty honesty = honesty_start(content);
    long turns = 0;
    int failures = 0;
    for (int nth = first; nth < first + games; nth++) {
        MatchSetup setup = match_varied(content, nth);
        setup.honesty = &honesty;
        Match match;
        Error error;
        if (!match_play(content, setup, &match, &error)) {
            fprintf(stderr, "game %d: %s\n", nth, error.text);
            failures++;
        } else if (match.stuck) {
            fprintf(stderr, "game %d: the %s bot is stuck on depth %d\n", nth,
                    BOT_STYLE_NAMES[setup.style], match.depth);
            failures++;
        }
        turns += match.turns;
    }
    printf("games=%d turns=%ld previews=%ld unsure=%ld failures=%d\n", games, turns, honesty.tried,
           honesty.unsure, failures);
    honesty_release(&honesty);
    return failures == 0;
}

int main(int argc, char **argv)
{
    Series series = {"soak GAMES [FIRST]", MOST_GAMES, .default_first = 0, .play = soak};
    return series_main(series, argc, argv);
}
