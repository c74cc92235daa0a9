/* soak GAMES [FIRST]: plays varied games, half of them by random commands, checking the world's
 * invariants and the truth of previews and marks on every turn, and that no bot gets stuck. */
#include <stdio.h>

#include "base/text.h"
#include "support/match.h"

enum {
    MOST_GAMES = 10000000
};

int main(int argc, char **argv)
{
    int games = 0;
    int first = 0;
    if (argc < 2 || argc > 3 || !text_to_int(argv[1], 1, MOST_GAMES, &games) ||
        (argc == 3 && !text_to_int(argv[2], 0, MOST_GAMES, &first))) {
        fputs("usage: soak GAMES [FIRST]\n", stderr);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    Honesty honesty = honesty_start(content);
    long turns = 0;
    int failures = 0;
    for (int nth = first; nth < first + games; nth++) {
        MatchSetup setup = match_varied(content, nth);
        setup.honesty = &honesty;
        Match match;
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
    content_free(content);
    return failures > 0;
}
