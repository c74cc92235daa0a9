/* board_bench FOLDER: how long each kind of board takes to read from 100,000 scores. */
#include <stdio.h>

#include "base/rng.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/scores/board.h"

enum {
    SCORES = 100000,
    PLAYERS = 2000,
    FIRST_DAY = 20000,
    TRIES = 5,
};

/* As long as real lines are. Half are of 1.0.0, whose lines lack cells and so cost the most. */
static void add_line(Buffer *text, Rng *rng, int nth)
{
    static const char *const KITS[] = {"warden", "dancer", "breaker", "prowler"};
    const char *kit = KITS[rng_below(rng, COUNT_OF(KITS))];
    const char *result = rng_percent(rng, 10) ? "won" : "died";
    const char *mode = rng_percent(rng, 30) ? "daily" : "random";
    int player = rng_below(rng, PLAYERS), points = rng_below(rng, 30000);
    long start = (FIRST_DAY + nth / 1000L) * SECONDS_A_DAY;
    if (nth < SCORES / 2) {
        buffer_printf(text,
                      "format=1\tversion=1.0.0\tname=player%d\tpoints=%d\tresult=%s\t"
                      "death=killed by bone archer\tkit=%s\tdepth=7\tturns=2414\tkills=190\t"
                      "seed=13407059124340129843\tmode=%s\tmodded=0\tstarttime=%ld\t",
                      player, points, result, kit, mode, start);
    } else {
        buffer_printf(text,
                      "format=2\tname=player%d\tpoints=%d\tresult=%s\tkit=%s\tturns=%d\tmode=%s\t"
                      "starttime=%ld\trank=%d\tshort=%d\tretry=0\tversion=2.0.0\t"
                      "death=killed by bone archer\tdepth=7\tkills=90\tgoods=300\t"
                      "seed=13407059124340129843\tmodded=0\trewound=0\tstreak=3\tlevel=123456789\t"
                      "at=12,14\trealtime=1500\tendtime=%ld\trole=%s\tmaxlvl=7\tdeathlev=7\t",
                      player, points, result, kit, rng_below(rng, 3000), mode, start,
                      rng_below(rng, 11), rng_percent(rng, 20), start, kit);
    }
    buffer_printf(text, "id=20260101-000000-%08x\n", (unsigned)nth);
}

static int best_time(const char *folder, BoardKind kind, int *total)
{
    int best = INT32_MAX;
    for (int i = 0; i < TRIES; i++) {
        ScoreBoard board = {kind, 100, .number = kind == BOARD_RANK ? 3 : FIRST_DAY + 99,
                            .kit = "dancer"};
        Error news;
        int64_t start = clock_milliseconds();
        bool read = boards_read(folder, "player7", &board, 1, &news) && !*news.text;
        best = int_min(best, (int)(clock_milliseconds() - start));
        *total = read ? board.list.total : 0;
        boards_free(&board, 1);
    }
    return best;
}

int main(int argc, char **argv)
{
    static const char *const NAMES[] = {
        [BOARD_BEST] = "best",   [BOARD_RANK] = "rank",       [BOARD_KIT] = "kit",
        [BOARD_DAILY] = "daily", [BOARD_FASTEST] = "fastest", [BOARD_SHORT] = "short",
        [BOARD_OLD] = "1.0.0",   [BOARD_LATEST] = "latest",   [BOARD_OWN] = "own",
    };
    char path[PATH_SIZE];
    Error error = {"usage: board_bench FOLDER"};
    Buffer text = {0};
    Rng rng = rng_stream(1, 0);
    for (int i = 0; i < SCORES; i++) {
        add_line(&text, &rng, i);
    }
    path_join(path, argv[argc - 1], "xlogfile");
    bool good = argc == 2 && file_replace(path, text.bytes, text.length, 0, &error);
    buffer_free(&text);
    if (!good) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    printf("Boards of %d scores, best of %d:", SCORES, TRIES);
    for (BoardKind kind = 0; (int)kind < COUNT_OF(NAMES); kind++) {
        int total = 0;
        printf(" %s %d ms", NAMES[kind], best_time(argv[1], kind, &total));
        good &= total > 0;
    }
    puts(good ? "" : "\nA board was empty.");
    return !good;
}
